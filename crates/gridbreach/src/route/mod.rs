//! Routes between cells. `docs/route-algorithms.md` explains how the searches fit together.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`length`] | Exact lengths |
//! | [`mover`] | The moves that a mover's options allow, and what it keeps about its grid |
//! | [`api`] | Queries, routes and outcomes |
//! | [`problem`] | A checked query: its ends, its mover and its objective |
//! | [`search`] | The algorithms |
//! | [`count`] | The fewest breaks, from both ends in turn |
//! | [`lagrangian`] | The bound that lets a search without a budget answer for one |
//! | [`bound`] | The bound that keeps a search to the best routes |
//! | [`select`] | Which searches run: one table of plans |
//! | [`questions`] | Best route, trade-off, field, flow, shortcuts, chokepoints |
//! | [`searcher`] | The buffers, and the way in |

mod api;
mod bound;
mod count;
mod lagrangian;
mod length;
mod mover;
mod problem;
mod questions;
mod search;
mod searcher;
mod select;
#[cfg(test)]
mod tests;

pub use api::{Mover, Outcome, Query, Route};
pub use length::Length;
pub use mover::{Corners, Moves};
pub use questions::chokepoints::Chokepoints;
pub use questions::field::Field;
pub use questions::flow::Flow;
pub use questions::shortcuts::{Shortcut, Shortcuts};
pub use searcher::Searcher;

use crate::{Error, Grid};

/// Questions about routes. Each call uses a new [`Searcher`]; keep one to ask many.
///
/// Every call returns an [`Error`] if a position of the query is off the map, if the only start
/// or goal is solid, if a value is out of range, if the query has an option that the question
/// does not take, or if the system runs out of memory.
///
/// In the costs below, *A* is the area that the search explores and *B* the size of a cell's
/// Pareto front of length and breaks: at most the budget plus one.
impl Grid {
    /// The best route for the query. It usually takes O(*A*) steps, and under a budget
    /// O(*A* · *B*) at worst.
    ///
    /// Within a release, the same grid and query give the same route on every processor.
    ///
    /// ```
    /// use gridbreach::{Grid, Position, Query};
    ///
    /// let grid = Grid::from_rows([[0, 1, 0], [0, 2, 0]])?;
    /// let route = grid.route(&Query::new((0, 0), (1, 2)).budget(1))?.found().unwrap();
    /// assert_eq!(route.steps(), 3);
    /// assert_eq!(route.broken(), [Position::new(0, 1)]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn route(&self, query: &Query) -> Result<Outcome<Route>, Error> {
        Searcher::new().route(self, query)
    }

    /// The length of [`Grid::route`]'s answer, without the time and memory that a path takes.
    pub fn length(&self, query: &Query) -> Result<Outcome<Length>, Error> {
        Searcher::new().length(self, query)
    }

    /// The smallest budget that allows a route, whatever budget or price the query has, in O(*A*)
    /// steps. [`Outcome::NoRoute`] means that solid or avoided cells cut every way.
    ///
    /// ```
    /// use gridbreach::{Grid, Outcome, Query};
    ///
    /// let grid = Grid::from_rows([[0, 5, 0]])?;
    /// let query = Query::new((0, 0), (0, 2)).budget(3);
    /// assert_eq!(grid.route(&query)?, Outcome::NoRoute);
    /// assert_eq!(grid.breaks_needed(&query)?, Outcome::Found(5));
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn breaks_needed(&self, query: &Query) -> Result<Outcome<u32>, Error> {
        Searcher::new().breaks_needed(self, query)
    }

    /// The Pareto front: one route for each pair of length and breaks that no route beats on both,
    /// by rising breaks and falling length. A budget limits the breaks.
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let grid = Grid::from_rows([[0, 1, 0], [0, 0, 0]])?;
    /// let routes = grid.tradeoff(&Query::new((0, 0), (0, 2)))?.found().unwrap();
    /// let pairs: Vec<_> = routes.iter().map(|route| (route.breaks(), route.steps())).collect();
    /// assert_eq!(pairs, [(0, 4), (1, 2)]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn tradeoff(&self, query: &Query) -> Result<Outcome<Vec<Route>>, Error> {
        Searcher::new().tradeoff(self, query)
    }

    /// The best route from the query's starts to every cell, up to its
    /// [`max_length`](Query::max_length), in O(*A* · *B*) steps. The budget is 0 unless given; with a
    /// price alone there is none. Any goals are only checked.
    ///
    /// ```
    /// use gridbreach::{Grid, Length, Query};
    ///
    /// let grid = Grid::from_rows([[0, 1, 0, 1]])?;
    /// let field = grid.field(&Query::around([(0, 0)]).budget(1))?.found().unwrap();
    /// assert_eq!(field.length((0, 2)), Some(Length::from(2)));
    /// assert_eq!(field.length((0, 3)), None);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn field(&self, query: &Query) -> Result<Outcome<Field>, Error> {
        Searcher::new().field(self, query)
    }

    /// The best route from every cell to the query's goals, for its budget and every smaller one,
    /// in O(*A* · *B*) steps. The budget is as for [`Grid::field`]. Any starts are only checked.
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let grid = Grid::from_rows([[0, 0, 1, 0, 1]])?;
    /// let flow = grid.flow(&Query::towards([(0, 4)]).budget(2))?.found().unwrap();
    /// assert_eq!((flow.cost((0, 0)), flow.breaks((0, 0))), (Some(4.0), Some(2)));
    /// assert_eq!(flow.at_budget(1)?.cost((0, 0)), None);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn flow(&self, query: &Query) -> Result<Outcome<Flow>, Error> {
        Searcher::new().flow(self, query)
    }

    /// The flow whose starting values are `-factor` times the costs of another, for the same mover
    /// and budget. With a factor of about 1.2, a mover runs from the other flow's goals, but slips
    /// past them rather than be cornered.
    ///
    /// ```
    /// use gridbreach::{Grid, Position, Query};
    ///
    /// let grid = Grid::new(1, 5)?;
    /// let chase = grid.flow(&Query::towards([(0, 0)]))?.found().unwrap();
    /// let escape = grid.flee(&chase, 1.2)?.found().unwrap();
    /// assert_eq!(escape.next((0, 2)), Position::new(0, 3));
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn flee(&self, flow: &Flow, factor: f64) -> Result<Outcome<Flow>, Error> {
        Searcher::new().flee(self, flow, factor)
    }

    /// The open cells, other than the ends, on which one new wall would leave some start without a
    /// break-free route to any goal. [`Outcome::NoRoute`] means that some start has none already.
    /// It takes 4 moves only, and O(*A*) steps.
    ///
    /// ```
    /// use gridbreach::{Grid, Position, Query};
    ///
    /// let grid = Grid::from_rows([[0, 0, 0], [0, 1, 0]])?;
    /// let chokepoints = grid.chokepoints(&Query::new((0, 0), (0, 2)))?.found().unwrap();
    /// assert_eq!(chokepoints.cells(), [Position::new(0, 1)]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn chokepoints(&self, query: &Query) -> Result<Outcome<Chokepoints>, Error> {
        Searcher::new().chokepoints(self, query)
    }

    /// Every wall, of any hardness, whose removal alone shortens the route without a break or
    /// makes one possible. It takes 4 moves only, and two searches of O(*A*) steps.
    ///
    /// ```
    /// use gridbreach::{Grid, Length, Position, Query};
    ///
    /// let grid = Grid::from_rows([[0, 9, 0], [0, 0, 0]])?;
    /// let shortcuts = grid.shortcuts(&Query::new((0, 0), (0, 2)))?.found().unwrap();
    /// let best = shortcuts.walls()[0];
    /// assert_eq!((best.at(), best.saves()), (Position::new(0, 1), Some(Length::from(2))));
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn shortcuts(&self, query: &Query) -> Result<Outcome<Shortcuts>, Error> {
        Searcher::new().shortcuts(self, query)
    }
}
