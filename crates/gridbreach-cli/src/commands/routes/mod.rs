//! The questions about routes.

pub mod batch;
pub mod chokepoints;
pub mod field;
pub mod flow;
pub mod matrix;
pub mod route;
pub mod seal;
pub mod shortcuts;
pub mod tradeoff;
