//! Freeing or joining a group by breaking the least: the node-weighted Steiner tree problem.
//!
//! `docs/group-algorithms.md` teaches the methods. Each module imports only those below it.
//!
//! | Module | Job |
//! |---|---|
//! | [`api`] | What callers see |
//! | [`solve`] | Makes the first plan, and shares the work between the later stages |
//! | [`heuristics`] | Builds and improves trees |
//! | [`exact`] | Finds the best tree, and proves it |
//! | [`bounds`] | Proves that no tree is cheaper than some cost |
//! | [`graph`] | The map as a network, and the searches and containers that the stages share |
//! | [`effort`] | Counts work and memory, and calls the watcher |

mod api;
mod bounds;
mod effort;
mod exact;
mod graph;
mod heuristics;
mod solve;
#[cfg(test)]
mod tests;

pub use api::{Group, Plan, PlanOutcome};
pub use effort::Progress;
