//! Allocations that can fail.
//!
//! The standard collections abort the process when memory runs out. Everything that grows with the
//! map or the search is allocated through this module instead, and reports [`OutOfMemory`].

use std::collections::TryReserveError;

use bytemuck::Zeroable;

/// The system refused an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        OutOfMemory
    }
}

/// As `Vec::with_capacity`.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// Checks that `bytes` could be allocated now. This goes before code whose own allocations
/// cannot fail, with a generous estimate of their sum.
pub fn check_room(bytes: usize) -> Result<(), OutOfMemory> {
    // Without `black_box` the compiler may drop an allocation that nothing uses.
    std::hint::black_box(with_capacity::<u8>(bytes)).map(drop)
}

/// As `vec![value; len]`.
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// As `vec![0; len]`: the system provides each page only when it is first touched.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, OutOfMemory> {
    bytemuck::allocation::try_zeroed_vec(len).map_err(|()| OutOfMemory)
}

/// As `items.to_vec()`.
pub fn try_copy<T: Clone>(items: &[T]) -> Result<Vec<T>, OutOfMemory> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// As `items.collect()`.
pub fn try_collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut all = Vec::new();
    all.try_extend(items)?;
    Ok(all)
}

/// The growing methods of `Vec`, with an error in place of an abort.
pub trait TryVec<T> {
    /// As `push`.
    fn try_push(&mut self, item: T) -> Result<(), OutOfMemory>;

    /// As `resize`.
    fn try_resize(&mut self, len: usize, value: T) -> Result<(), OutOfMemory>
    where
        T: Clone;

    /// As `extend`.
    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<(), OutOfMemory>;
}

impl<T> TryVec<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, item: T) -> Result<(), OutOfMemory> {
        if self.len() == self.capacity() {
            grow(self)?;
        }
        self.push(item);
        Ok(())
    }

    #[inline]
    fn try_resize(&mut self, len: usize, value: T) -> Result<(), OutOfMemory>
    where
        T: Clone,
    {
        self.try_reserve(len.saturating_sub(self.len()))?;
        self.resize(len, value);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<(), OutOfMemory> {
        let mut items = items.into_iter();
        let (least, most) = items.size_hint();
        self.try_reserve(least)?;
        if most == Some(least) {
            self.extend(items);
            return Ok(());
        }
        items.try_for_each(|item| self.try_push(item))
    }
}

#[cold]
fn grow<T>(items: &mut Vec<T>) -> Result<(), OutOfMemory> {
    Ok(items.try_reserve(1)?)
}
