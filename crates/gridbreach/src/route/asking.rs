//! The questions about routes, as methods of a grid or a mover.

use super::api::Places;
use super::{
    Chokepoints, Field, Flow, Length, Mover, Outcome, Query, Route, SealOutcome, Searcher,
    Shortcuts, index,
};
use crate::collections::fallible::TryVec;
use crate::{Error, Grid, Position, parallel};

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
    /// With a [`Query::footprint`], they are the top-left cells of such blocks of walls.
    ///
    /// It takes O(*A* log *A*) steps at most. Every link and forbidden move must have its reverse.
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

    /// The fewest open cells whose walling leaves no break-free route from the query's starts, the
    /// *outside*, to its goals, the *inside*. None is an end, or a cell to [keep](Query::keep).
    /// Without starts, the outside is the open cells of the border.
    ///
    /// With 8 moves and cells to avoid, the corners must be [`Corners::Squeeze`](crate::Corners).
    ///
    /// ```
    /// use gridbreach::{Grid, Position, Query};
    ///
    /// let grid = Grid::from_rows([[1, 1, 1, 1], [1, 0, 0, 0], [1, 1, 1, 1]])?;
    /// let seal = grid.seal(&Query::towards([(1, 1)]))?.found().unwrap();
    /// assert_eq!(seal.cells(), [Position::new(1, 2)]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn seal(&self, query: &Query) -> Result<SealOutcome, Error> {
        Searcher::new().seal(self, query)
    }

    /// For each start, the length of the best route to each goal, or `None` where there is no route
    /// or an end is solid. It takes one field for each start, on all cores, and a second where the
    /// default objective needs a break. The caps hold for each start.
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let (grid, sites) = (Grid::from_rows([[0, 0, 1, 0]])?, [(0, 0), (0, 1), (0, 3)]);
    /// let rows = grid.matrix(&Query::between(sites, sites).budget(0))?.found().unwrap();
    /// assert_eq!(rows[1], [Some(1.into()), Some(0.into()), None]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn matrix(&self, query: &Query) -> Result<Outcome<Vec<Vec<Option<Length>>>>, Error> {
        let starts = query.starts();
        if starts.is_empty() {
            return Ok(Searcher::new().matrix_row(self, query)?.map(|_| Vec::new()));
        }
        let row = |searcher: &mut Searcher, nth: usize| {
            let query = Query { starts: Places::new([starts[nth]])?, ..query.clone() };
            searcher.matrix_row(self, &query)
        };
        let (task, mut rows) = ((starts.len(), parallel::cores()), Vec::new());
        for row in parallel::answer_all(task, &|| true, Searcher::new, row)?.flatten() {
            let Some(row) = row?.found() else { return Ok(Outcome::LimitReached) };
            rows.try_push(row)?;
        }
        Ok(Outcome::Found(rows))
    }

    /// Moves each mover on along a flow, so that no two end on one cell. The grid must be as it was
    /// when the flow was made, and `budgets` is as for [`Flow::advance`].
    ///
    /// Each takes the best free move that it can pay for and that lowers its cost. It waits only if
    /// every such cell ends up taken, or if its route has ended. Earlier movers choose first, and two
    /// that meet head on swap. Movers that begin on one cell spread out as far as they can, and no
    /// other enters that cell in this turn.
    ///
    /// ```
    /// use gridbreach::{Grid, Position, Query};
    ///
    /// let grid = Grid::new(1, 4)?;
    /// let flow = grid.flow(&Query::towards([(0, 0)]))?.found().unwrap();
    /// let mut movers = [3, 1, 0].map(|col| Position::new(0, col));
    /// grid.next_exclusive(&flow, &mut movers, &[])?;
    /// assert_eq!(movers.map(|at| at.col), [2, 1, 0]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn next_exclusive(
        &self,
        flow: &Flow,
        movers: &mut [Position],
        budgets: &[u32],
    ) -> Result<(), Error> {
        Searcher::new().next_exclusive(self, flow, movers, budgets)
    }

    /// Some cells of a path that the query's mover can take, joined by [clear](Query::sight) lines.
    /// None could be dropped, and they are only its ends if those see each other.
    ///
    /// It keeps each cell at which a wall is broken, and both ends of each link. No line crosses a
    /// forbidden move, an avoided cell, or a cell dearer than all on the stretch that it replaces.
    ///
    /// ```
    /// use gridbreach::{Grid, Position, Query};
    ///
    /// let (grid, query) = (Grid::new(3, 5)?, Query::new((0, 0), (2, 4)));
    /// let route = grid.route(&query)?.found().unwrap();
    /// let corners = grid.smooth(&query, route.path())?.found().unwrap();
    /// assert_eq!(corners, [Position::new(0, 0), Position::new(2, 4)]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn smooth(
        &self,
        query: &Query,
        path: &[Position],
    ) -> Result<Outcome<Vec<Position>>, Error> {
        Searcher::new().smooth(self, query, path)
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

impl Mover {
    /// Builds an index that makes this mover's long routes and its matrices several times faster, for
    /// queries with this price and no budget, or else with a budget of 0. Copies of the mover share it.
    ///
    /// Lengths and breaks stay exactly the same, and the index follows the grid's edits. A query that it
    /// does not suit, as on a map with links, gets the ordinary search. It takes about 240 bytes for
    /// each cell, and [`Outcome::LimitReached`] means that the cap on memory has no room for that.
    ///
    /// ```
    /// use gridbreach::{Cell, Grid, Query};
    ///
    /// let mut grid = Grid::new(100, 100)?;
    /// let sapper = grid.mover(Query::default())?;
    /// sapper.prepare(&grid, Some(20.0))?.found().expect("room for the index");
    /// grid.set((99, 99), Cell::WALL)?;
    /// let route = grid.route(&sapper.query((0, 0), (99, 99)).price(20))?.found().unwrap();
    /// assert_eq!(route.breaks(), 1);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the grid is not of the size that the mover was made for, or memory runs out.
    pub fn prepare(&self, grid: &Grid, price: Option<f64>) -> Result<Outcome<()>, Error> {
        Searcher::new().prepare(grid, &Query { price, ..self.template.clone() })
    }

    /// Whether no thread is using what it keeps. A forked process must not touch it otherwise.
    #[doc(hidden)]
    pub fn is_idle(&self) -> bool {
        self.template.kept.as_ref().is_none_or(|kept| kept.is_idle() && index::is_idle(kept))
    }
}
