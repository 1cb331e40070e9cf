//! The mover: its options, the moves that they allow on a grid, and what it keeps about that grid.

mod components;
mod extras;
mod ground;
mod kept;
mod line;
mod links;
mod moves;
mod options;
mod rules;
mod scale;

pub use components::{Components, Passage};
pub use extras::ExtraMap;
pub use ground::{Ground, Sample};
pub use kept::Kept;
pub use line::line;
pub use links::{LinkGroup, LinkSummary};
pub use moves::{Move, Mover};
pub use options::Options;
pub use rules::{Corners, Moves};
pub use scale::{Scale, finest_scale};

pub(crate) use crate::grid::{Direction, Directions, Sense, footprint};
