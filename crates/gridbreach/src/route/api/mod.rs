//! What users write and read: queries, movers, routes and outcomes.

mod lists;
mod mover;
mod outcome;
mod query;
mod route;

pub(super) use lists::{GoalValues, Places};
pub use mover::Mover;
pub use outcome::Outcome;
pub use query::Query;
pub use route::Route;
pub(super) use route::is_turn;
