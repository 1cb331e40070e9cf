//! Dijkstra's algorithm over tiles of 16 × 16 cells, with vector sweeps inside each tile (a block
//! method like Jeong and Whitaker's "A fast iterative method for eikonal equations", SIAM Journal
//! on Scientific Computing 30(5), 2008).
//!
//! Neighbouring tiles share a row or a column, so every move lies inside some tile:
//!
//! ```text
//! column   0 1 2 … 14 15 16 … 29 30 31 …
//! tile     └──── 0 ────┘
//!                     └──── 1 ────┘
//!                                └─ 2 …
//! ```
//!
//! The queue holds tiles, not cells. A visit [sweeps](sweep) a tile until its values settle, and
//! queues each neighbour whose shared cells improved. Tiles are the same at every vector width, so
//! answers and work counts are too. [`Layers`] repeats the search for each number of breaks.
//!
//! A visit also follows the tile's [links]. A tile with [forbidden] moves takes a slower sweep.

mod content;
mod costs;
mod forbidden;
mod layers;
mod links;
mod lone;
mod search;
mod sheets;
mod store;
mod sweep;
mod visit;

pub use content::Content;
pub use costs::{Measure, suits};
pub use layers::Layers;
pub use lone::{LoneTile, Parents};
pub use search::TileSearch;
pub use store::{STRIDE, tiles_along};
