//! One file for each question that a user can ask, with its kind of answer. `all_routes` serves
//! fields and flows, and `partial` and `turns` serve `best_route`.

pub mod all_routes;
pub mod best_route;
pub mod crowd;
pub mod defence;
pub mod field;
pub mod flow;
pub mod matrix;
pub mod partial;
pub mod shortcuts;
pub mod smoothing;
pub mod tradeoff;
mod turns;
