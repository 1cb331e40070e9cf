//! The groups of flags that several commands share.

mod map;
mod query;
mod show;
pub mod values;

pub use map::{MapFlags, with_terrain};
pub use query::{Ends, Objective, Reach, RouteFlags, number};
pub use show::Show;
