//! The label-setting search, and the graphs that it runs on.

mod fronts;
mod graph;
mod headings;
mod search;

pub use fronts::Dominance;
pub use graph::{Graph, GridGraph};
pub use headings::HeadingGraph;
pub use search::{LabelSearch, NAME};
