//! The maps of level editors, whose layers, tiles and objects are flattened into one grid.

mod canvas;
pub mod document;
pub mod json;
pub mod ldtk;
pub mod links;
mod names;
pub mod tiled;
mod traits;
