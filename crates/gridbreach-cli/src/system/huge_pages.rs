//! An allocator that serves large buffers from huge pages.
//!
//! On a map of a million cells the command spends longer on page faults, one for every 4 KiB that
//! it touches, than on the search. A huge page takes one fault for 2 MiB. The first few buffers
//! share an arena, since each is too small for a page of its own. Small allocations go to the
//! system's allocator untouched, so a small map needs no huge page.
//!
//! Implementing an allocator and calling `madvise` both need `unsafe` code.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const HUGE_PAGE: usize = 2 << 20;
const CAPACITY: usize = 3 * HUGE_PAGE;
const SMALLEST: usize = 32 << 10;
/// Every buffer starts on a cache line.
const ALIGNMENT: usize = 64;

/// The command's allocator. It never reuses a byte of its arena, so unused bytes are zero.
pub struct HugePages {
    /// A page longer than needed, since a loader need not honour so large an alignment.
    arena: UnsafeCell<[u8; CAPACITY + HUGE_PAGE]>,
    used: AtomicUsize,
}

// SAFETY: the arena is reached only through ranges that `used` hands out atomically, each once.
unsafe impl Sync for HugePages {}

impl HugePages {
    /// An allocator whose arena is untouched.
    #[allow(clippy::new_without_default, reason = "it is only ever a static")]
    pub const fn new() -> Self {
        Self { arena: UnsafeCell::new([0; CAPACITY + HUGE_PAGE]), used: AtomicUsize::new(0) }
    }

    fn base(&self) -> *mut u8 {
        self.arena.get().cast::<u8>().map_addr(|start| start.next_multiple_of(HUGE_PAGE))
    }

    /// Where a pointer lies in the arena, if it does.
    fn offset(&self, pointer: *mut u8) -> Option<usize> {
        Some(pointer.addr().wrapping_sub(self.base().addr())).filter(|&offset| offset < CAPACITY)
    }

    fn take(&self, layout: Layout) -> Option<*mut u8> {
        if layout.size() < SMALLEST || layout.align() > ALIGNMENT {
            return None;
        }
        let offset =
            self.used.fetch_update(Relaxed, Relaxed, |used| end(used, layout.size())).ok()?;
        if offset == 0 {
            // SAFETY: the range lies in the arena, and this advice changes no byte. It may fail.
            unsafe { libc::madvise(self.base().cast(), CAPACITY, libc::MADV_HUGEPAGE) };
        }
        Some(self.base().wrapping_add(offset))
    }
}

/// Where the next buffer would start after this one, if this one fits.
fn end(offset: usize, size: usize) -> Option<usize> {
    Some(offset + size.next_multiple_of(ALIGNMENT)).filter(|&end| end <= CAPACITY)
}

/// Asks for huge pages under a buffer that is large enough.
///
/// # Safety
/// `buffer` is null or came from the system's allocator.
unsafe fn advised(buffer: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !buffer.is_null() {
        // Advice on only a part would split the mapping, and growing it would then have to copy.
        let before = buffer.addr() % 4096;
        // SAFETY: the buffer is `malloc`'s, and this advice changes no byte. It may fail.
        unsafe {
            let length = before + libc::malloc_usable_size(buffer.cast());
            libc::madvise(buffer.wrapping_sub(before).cast(), length, libc::MADV_HUGEPAGE);
        }
    }
    buffer
}

// SAFETY: a buffer is either a range of the arena that no other overlaps, aligned as `take` checks,
// or the system's; `offset` tells which, so the system only ever gets its own pointers back.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.take(layout).unwrap_or_else(|| unsafe { advised(System.alloc(layout), layout.size()) })
    }

    /// Large zeroed buffers are often touched only here and there, so they get no advice.
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.take(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        if self.offset(pointer).is_none() {
            unsafe { System.dealloc(pointer, layout) }
        }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // The newest buffer can grow where it lies.
        let grows = |offset: usize| {
            let grow =
                |used| end(offset, size).filter(|_| Some(used) == end(offset, layout.size()));
            size <= layout.size() || self.used.fetch_update(Relaxed, Relaxed, grow).is_ok()
        };
        match self.offset(pointer) {
            Some(offset) if grows(offset) => return pointer,
            // A buffer that has just become large enough moves to the arena.
            None if !(layout.size() + 1..=size).contains(&SMALLEST) => {
                return unsafe { advised(System.realloc(pointer, layout, size), size) };
            }
            _ => {}
        }
        // SAFETY: the caller vouches for the layout, and the new buffer is the longer of the two.
        unsafe {
            let grown = Layout::from_size_align_unchecked(size, layout.align());
            // Buffers that grow in turns would fill the arena with their old copies.
            let moved = match self.offset(pointer) {
                Some(_) => advised(System.alloc(grown), size),
                None => self.alloc(grown),
            };
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(pointer, layout.size());
                self.dealloc(pointer, layout);
            }
            moved
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[global_allocator]
    static ALLOCATOR: HugePages = HugePages::new();

    #[test]
    fn buffers_keep_their_bytes_as_they_grow_shrink_and_overflow_the_arena() {
        let mut buffers: Vec<Vec<u8>> = Vec::new();
        for nth in 0..40 {
            let mut buffer = vec![0; SMALLEST + 9001 * usize::from(nth)];
            assert!(buffer.iter().all(|&byte| byte == 0));
            assert!(nth > 0 || ALLOCATOR.offset(buffer.as_mut_ptr()).is_some());
            buffer.fill(nth);
            buffers.push(buffer);
            for (which, more) in [(nth, 50_000), (nth / 2, 70_000)] {
                let buffer = &mut buffers[usize::from(which)];
                buffer.reserve_exact(more);
                buffer.resize(buffer.len() + more, which);
                buffer.truncate(buffer.len() - 10 * usize::from(nth % 2));
                buffer.shrink_to_fit();
            }
        }
        assert!(ALLOCATOR.offset(buffers[39].as_mut_ptr()).is_none());
        for (nth, buffer) in (0..).zip(&buffers) {
            assert!(buffer.iter().all(|&byte| byte == nth));
        }
    }
}
