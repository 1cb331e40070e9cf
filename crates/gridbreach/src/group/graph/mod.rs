//! The map as a node-weighted network, and the searches and containers that the stages share.

mod cells;
mod contraction;
mod dijkstra;
mod network;
mod node_queue;
mod partition;
mod sparse_set;
mod subtrees;
mod terminal_sets;

pub use cells::{adjacent_cells, border_cells};
pub use contraction::{Contraction, Job};
pub use dijkstra::Dijkstra;
pub use network::{Cost, INFINITE, NO_NODE, Network, Node, SteinerTree};
pub use node_queue::NodeQueue;
pub use partition::Partition;
pub use sparse_set::SparseSet;
pub use subtrees::{NO_SUBTREE, Pruning, Subtree, SubtreeId, Subtrees};
pub use terminal_sets::TerminalSets;
