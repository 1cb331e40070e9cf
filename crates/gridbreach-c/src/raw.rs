//! Turns C's pointers into references. Null and misaligned ones are errors. For the rest, the header
//! asks that a pointer be valid for the whole call and that no list be both read and written, and no
//! reference from here outlives its call.

use std::ptr;

use crate::error::{Failure, Result, gb_error};

fn check<T>(pointer: *const T, count: usize, name: &str) -> Result<()> {
    if pointer.is_null() {
        Err(Failure::new(gb_error::GB_ERROR_NULL, format!("{name} is null")))
    } else if !pointer.is_aligned() {
        Err(Failure::bad_value(format!("{name} is misaligned")))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Failure::bad_value(format!("{name} cannot have {count} items")))
    } else {
        Ok(())
    }
}

pub fn items<'a, T>(first: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(first, count, name)?;
    // SAFETY: it is checked, and the caller vouches for so many items.
    Ok(unsafe { std::slice::from_raw_parts(first, count) })
}

/// Only for items that are plain numbers, of which any bytes are a value.
pub fn buffer<'a, T: Copy>(first: *mut T, count: usize, name: &str) -> Result<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check(first, count, name)?;
    // SAFETY: as in `items`, and nothing else refers to them during the call.
    Ok(unsafe { std::slice::from_raw_parts_mut(first, count) })
}

pub fn handle<'a, T>(handle: *const T, name: &str) -> Result<&'a T> {
    Ok(&items(handle, 1, name)?[0])
}

pub fn write<T>(out: *mut T, name: &str, value: T) -> Result<()> {
    check(out, 1, name)?;
    // SAFETY: it is checked, and this does not read or drop what was there.
    unsafe { out.write(value) };
    Ok(())
}

/// Writes a new handle, or null if `make` fails.
pub fn give<T>(out: *mut *mut T, name: &str, make: impl FnOnce() -> Result<T>) -> Result<()> {
    write(out, name, ptr::null_mut())?;
    write(out, name, Box::into_raw(Box::new(make()?)))
}

pub fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: a handle comes from `give`, and the caller frees it once.
        drop(unsafe { Box::from_raw(handle) });
    }
}
