//! Where new walls would cut routes.

mod articulation;
pub mod chokepoints;
mod graph;
mod max_flow;
pub mod seal;
