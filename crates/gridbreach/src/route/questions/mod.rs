//! One file for each question that a user can ask, with its kind of answer.

pub mod all_routes;
pub mod best_route;
pub mod crowd;
pub mod defence;
pub mod field;
pub mod flow;
pub mod lengths;
pub mod nearest;
pub mod shortcuts;
pub mod smoothing;
pub mod tradeoff;
mod turns;
