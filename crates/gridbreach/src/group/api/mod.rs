//! The public types, and the methods of [`Grid`](crate::Grid) that take or return them.

mod options;
mod plan;
mod planning;
mod ways;

pub use options::Group;
pub use plan::{Plan, PlanOutcome};
