//! Exact, fast pathfinding on grids whose walls can be broken.
//!
//! A [`Grid`] holds open cells, walls that take a number of *breaks* to enter, and solid cells.
//! A [`Query`] says where a route runs and how breaks weigh against length.
//!
//! ```
//! use gridbreach::{Grid, Outcome, Query};
//!
//! let grid = Grid::from_rows([[0, 1, 0], [0, 1, 0]])?;
//! let Outcome::Found(route) = grid.route(&Query::new((0, 0), (1, 2)).budget(1))? else {
//!     panic!("one break is enough");
//! };
//! assert_eq!((route.steps(), route.breaks()), (3, 1));
//! # Ok::<(), gridbreach::Error>(())
//! ```
//!
//! | To find | Call |
//! |---|---|
//! | The best route, or its length alone | [`Grid::route`], [`Grid::length`] |
//! | The budget that a refused route needs | [`Grid::breaks_needed`] |
//! | What each further break buys | [`Grid::tradeoff`] |
//! | The route to every cell | [`Grid::field`] |
//! | The next move from every cell, for every budget | [`Grid::flow`], [`Grid::flee`] |
//! | The lengths between many cells | [`Grid::matrix`] |
//! | Moves that keep a crowd apart | [`Grid::next_exclusive`] |
//! | A route as a few straight lines | [`Grid::smooth`] |
//! | The single walls worth removing | [`Grid::shortcuts`] |
//! | The cells on which one new wall cuts a route | [`Grid::chokepoints`] |
//! | The fewest new walls that shut a base in | [`Grid::seal`] |
//! | The walls that free or join a [`Group`] | [`Grid::escape`], [`Grid::connect`] |
//!
//! To ask many questions about routes, keep a [`Searcher`], and a [`Mover`] for each kind of unit.
//!
//! # Features
//!
//! - `serde`: grids, cells, positions, lengths, routes and the rules for moves can be serialised.
//! - `glam`: a [`Position`] converts to and from `UVec2`, and from `IVec2` where that is not
//!   negative. **`x` is the column and `y` is the row.**

mod collections;
mod error;
mod grid;
mod group;
mod limits;
mod parallel;
mod position;
mod regions;
mod route;
mod stats;

pub use error::{Error, Role};
pub use grid::{Cell, Grid, Link};
pub use group::{Group, Plan, PlanOutcome, Progress};
pub use position::Position;
pub use regions::Regions;
pub use route::{
    Chokepoints, Corners, Field, Flow, Length, Mover, Moves, Outcome, Query, Route, Seal,
    SealOutcome, Searcher, Shortcut, Shortcuts,
};
pub use stats::Stats;

/// For gridbreach's other crates. Any release may change it.
#[doc(hidden)]
pub mod internal {
    pub mod parallel {
        pub use crate::parallel::{answer_all, cores};
    }
    pub use crate::collections::fallible;
    pub use crate::grid::{Symbol, check_cost, check_link_length, check_neighbours};
}
