//! The groups of flags that several commands share.

mod map;
mod rules;
mod show;
pub mod values;

pub use map::MapOptions;
pub use rules::{Ends, Objective, Rules};
pub use show::Show;
