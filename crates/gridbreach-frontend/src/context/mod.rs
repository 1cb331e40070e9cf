//! Asks the engine, and owns all that outlives one question: a map's history and warm searchers.

mod batch;
mod explain;
mod groups;
mod history;
mod questions;
mod searchers;

pub use batch::Batch;
pub use groups::{GroupRequest, restore_plan};
pub use history::{Edit, History, Version, apply, log_capacity};
pub use questions::{Context, Why};
pub use searchers::Watcher;
