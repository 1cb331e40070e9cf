//! A checked query, as the searches see it: its ends, its mover and its objective.

mod check;
mod checked;
mod distance;
mod goals;
mod question;
mod range;

pub use check::Buffers;
pub use checked::{MAX_COST, NO_BUDGET, Origin, Problem, Weights, route_along};
pub use distance::{Distance, Metric};
pub use question::Question;
pub use range::Ranges;

pub(crate) use crate::position::BoundingBox;
