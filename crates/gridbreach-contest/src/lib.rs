//! The contest problems that gridbreach grew from: their formats, inputs made to catch mistakes,
//! the search for a small input on which a program fails, and the mistake behind the failure.
//!
//! It compiles to WebAssembly, where everything but a [`Session`] runs: that needs a clock.
//!
//! This crate is internal to the `gridbreach` command: any release may change its API.

mod case;
mod format;
mod generate;
mod mistakes;
mod problem;
mod run;
mod solution;
mod stress;

pub use case::Case;
pub use format::{answer_line, input_text, output_text, read};
pub use generate::{Generator, Kind, Size};
pub use mistakes::{Diagnosis, Mistake, likely_causes};
pub use problem::{Limits, Problem};
pub use run::{Run, Verdict};
pub use solution::Solution;
pub use stress::{Counterexample, Session, Stress, Usage};
