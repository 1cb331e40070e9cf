//! Asks the engine, and owns all that outlives one question: a map's history and warm searchers.

mod batch;
mod edit;
mod explain;
mod groups;
mod history;
mod questions;
mod searchers;

pub use batch::{Batch, Ends, matrix};
pub use edit::{Edit, apply};
pub use groups::{GroupRequest, restore_plan};
pub use history::{History, Version, log_capacity};
pub use questions::{Context, Why};
pub use searchers::Watcher;
