//! The contest problems that gridbreach grew from: their formats, inputs made to catch mistakes,
//! and the search for a small input on which a program fails.
//!
//! This crate is internal to the `gridbreach` command: any release may change its API.

mod case;
mod generate;
mod problem;
mod read;
mod solution;
mod stress;
mod write;

pub use case::Case;
pub use generate::{Generator, Kind, Size};
pub use problem::Problem;
pub use read::read;
pub use solution::Solution;
pub use stress::{Counterexample, Run, Stress, Verdict};
pub use write::{input_text, output_text};
