//! Routes between cells. `docs/route-algorithms.md` explains how the searches fit together.

mod answer;
mod engines;
mod field;
mod fill;
mod general;
mod length;
mod meter;
mod query;
mod searcher;
mod shortcuts;
mod task;
#[cfg(test)]
mod tests;
mod uniform;

pub use answer::{Outcome, Route};
pub use field::Field;
pub use length::Length;
pub use query::{Corners, Moves, Query};
pub use searcher::Searcher;
pub use shortcuts::{Shortcut, Shortcuts};

use crate::{Error, Grid};

/// Questions about routes. Each call uses a new [`Searcher`]; keep one to ask many.
///
/// Every call returns an [`Error`] if a position of the query is off the map, if a start or goal
/// is missing or solid, or if the query has an option that the question does not take.
///
/// In the costs below, *A* is the area that the search explores and *B* the number of ways to
/// reach a cell that no other beats on both length and breaks: at most the budget plus one.
impl Grid {
    /// The best route for the query. It takes O(*A* · *B*) steps under a budget, else O(*A*).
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

    /// One route for each pair of length and breaks that no route beats on both, by rising breaks
    /// and falling length. A budget limits the breaks. One search of O(*A* · *B*) steps finds all.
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

    /// The shortest route from the query's starts to every cell, within its budget (0 if it has
    /// none) and up to its [`max_length`](Query::max_length), in O(*A* · *B*) steps. Any goals
    /// are only checked.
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
