//! Column generation over full components, for any number of terminals.
//!
//! A *full component* is a tree whose leaves are terminals and whose inner nodes are not. Every
//! Steiner tree splits into such components, and they form a spanning tree of a hypergraph on the
//! terminals. The linear relaxation of that is very tight: see Chakrabarty, Könemann and Pritchard,
//! "Hypergraphic LP relaxations for Steiner trees", arXiv:0910.0281.
//!
//! Our trick is to write its dual as [`heights`] on a spanning tree of the terminals. The heights
//! then need no LP solver ([`relaxation`]), and they prune the search for components ([`pricing`])
//! so hard that it visits each node only ten or twenty times.

mod column_generation;
mod concatenation;
mod heights;
mod node_lists;
mod pool;
mod pricing;
mod relaxation;
mod sets;
mod traceback;
mod voronoi;

pub use column_generation::ColumnGeneration;
#[cfg(test)]
pub use {
    heights::{Height, Heights, Link, ONE_BREAK, height_of},
    pool::Pool,
    pricing::{Pricing, Scope},
    voronoi::Voronoi,
};
