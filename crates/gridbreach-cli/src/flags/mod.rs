//! The groups of flags that several commands share.

mod map;
mod query;
mod show;
pub mod values;

pub use map::{GridFlags, MapFlags};
pub use query::{Ends, Objective, Range, Reach, RouteFlags, number, places};
pub use show::Show;
