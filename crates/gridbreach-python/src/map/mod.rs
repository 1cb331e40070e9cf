//! Maps: reading them, editing them, and keeping their past states for results.

pub mod grid;
pub mod read;
