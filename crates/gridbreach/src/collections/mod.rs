//! Containers that know nothing about grids.

pub mod bucket_queue;
pub mod fallible;
pub mod marks;
pub mod paged;
pub mod union_find;
