//! The contest problems that gridbreach grew from.
//!
//! This crate is internal to the `gridbreach` command: any release may change its API.

mod case;
mod problem;
mod read;

pub use case::Case;
pub use problem::Problem;
pub use read::read;
