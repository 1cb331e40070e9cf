//! Exact pathfinding on grids whose walls can be broken.

mod error;
mod grid;
mod group;
mod route;

pub use error::{Error, Role};
pub use grid::{Cell, Grid, Position};
pub use group::{Group, Plan, PlanOutcome, Progress, Regions};
pub use route::{
    Corners, Field, Length, Moves, Outcome, Query, Route, Searcher, Shortcut, Shortcuts,
};

/// The memory that one search may use unless its caller sets another cap: 4 GiB.
const DEFAULT_MAX_MEMORY: u64 = 4 << 30;
