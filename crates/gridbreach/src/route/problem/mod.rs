//! A checked query, as the searches see it: its ends, its mover and its objective.

mod check;
mod checked;
mod direction;
mod distance;
mod extras;
mod mover;
mod scale;
mod shape;

pub use check::{Buffers, Question};
pub use checked::{MAX_COST, NO_BUDGET, Origin, Problem, Weights, route_along};
pub use direction::{Direction, Directions, footprint};
pub use distance::{Distance, Metric};
pub use mover::{Move, Mover};
pub use scale::Scale;
