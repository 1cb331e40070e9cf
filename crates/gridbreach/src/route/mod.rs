//! Routes between cells. `docs/route-algorithms.md` explains how the searches fit together.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`length`] | Exact lengths |
//! | [`mover`] | The moves that a mover's options allow, and what it keeps about its grid |
//! | [`api`] | Queries, routes and outcomes |
//! | [`problem`] | A checked query: its ends, its mover and its objective |
//! | [`search`] | The algorithms |
//! | [`count`] | The fewest breaks, from both ends in turn |
//! | [`lagrangian`] | The bound that lets a search without a budget answer for one |
//! | [`bound`] | The bound that keeps a search to the best routes |
//! | [`index`] | The index of a prepared mover |
//! | [`select`] | Which searches run: one table of plans |
//! | [`questions`] | One module for each question |
//! | [`searcher`] | The buffers, and the way in |
//! | [`asking`] | The questions as methods of a grid |

mod api;
mod asking;
mod bound;
mod count;
mod index;
mod lagrangian;
mod length;
mod mover;
mod problem;
mod questions;
mod search;
mod searcher;
mod select;
#[cfg(test)]
mod tests;

pub use api::{Mover, Outcome, Query, Route};
pub use length::Length;
pub use mover::{Corners, Moves};
pub use questions::defence::chokepoints::Chokepoints;
pub use questions::defence::seal::{Seal, SealOutcome};
pub use questions::field::Field;
pub use questions::flow::Flow;
pub use questions::shortcuts::{Shortcut, Shortcuts};
pub use searcher::Searcher;
