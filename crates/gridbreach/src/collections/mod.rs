//! Containers that know nothing about grids.

pub mod bucket_queue;
pub mod fallible;
pub mod marks;
pub mod paged;
mod sort;
pub mod undoable_sets;
pub mod union_find;

pub use sort::sort;
