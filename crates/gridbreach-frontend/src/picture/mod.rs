//! An answer to its picture, with a title. On a large map, a picture is cropped to its answer.
//!
//! The functions take plain values, so they can also draw an answer that was stored.

mod answers;
mod groups;
mod routes;

pub use answers::Draw;
pub use groups::{PlanView, map, no_plan, plan, regions, tunnels};
pub use routes::{RouteView, chokepoints, question, route, seal, shortcuts, tradeoff};
