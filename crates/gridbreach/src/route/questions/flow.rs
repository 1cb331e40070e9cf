//! The best route from every cell to the goals, for every budget.

use std::fmt;
use std::sync::Arc;

use super::all_routes::AllRoutes;
use crate::collections::fallible;
use crate::route::api::{GoalValues, Query, Route};
use crate::{Error, Grid, Position};

/// The best route from every cell to the goals, for a budget and for every smaller one. One flow
/// leads any number of movers, whatever breaks each has left.
///
/// A *cost* is the route's length + price × breaks + the starting value of its goal. A flow
/// describes the grid as it was when [`Grid::flow`](crate::Grid::flow) made it, and its copies share
/// their memory.
///
/// ```
/// use gridbreach::{Grid, Position, Query};
///
/// let grid = Grid::from_rows([[0, 1, 0], [0, 0, 0]])?;
/// let flow = grid.flow(&Query::towards([(0, 2)]).budget(1))?.found().unwrap();
/// assert_eq!(flow.next((0, 0)), Position::new(0, 1));
/// assert_eq!(flow.at_budget(0)?.next((0, 0)), Position::new(1, 0));
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Clone)]
pub struct Flow {
    pub(in crate::route) routes: Arc<AllRoutes>,
    /// Without goals, and with this flow's budget.
    pub(in crate::route) query: Query,
    /// The greatest budget that the routes serve, or `None` if they were made without one.
    pub(in crate::route) greatest_budget: Option<u32>,
}

impl Flow {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.routes.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.routes.cols
    }

    /// The budget, or `None` if the flow has only a price.
    pub fn budget(&self) -> Option<u32> {
        self.query.budget
    }

    /// This flow for a mover with fewer breaks left. It takes constant time and allocates nothing.
    ///
    /// # Errors
    /// If the flow was made with a smaller budget, or with none.
    pub fn at_budget(&self, budget: u32) -> Result<Flow, Error> {
        match self.greatest_budget {
            Some(greatest) if budget <= greatest => {
                let mut flow = self.clone();
                flow.query.budget = Some(budget);
                Ok(flow)
            }
            Some(_) => {
                Err(Error::bad_value("the budget", "at most the one that the flow was made with"))
            }
            None => Err(Error::Unsupported {
                question: "a flow that was made with only a price",
                option: "a budget",
            }),
        }
    }

    /// The cost from one cell, or `None` if it has no route or is off the map.
    #[inline]
    pub fn cost(&self, from: impl Into<Position>) -> Option<f64> {
        self.routes.real_cost(from.into(), self.breaks_left())
    }

    /// The cost from every cell in reading order, infinite where there is no route.
    pub fn costs(&self) -> impl Iterator<Item = f64> {
        self.routes.positions().map(|at| self.cost(at).unwrap_or(f64::INFINITY))
    }

    /// Fills a table with [`Flow::costs`], several times faster.
    ///
    /// # Panics
    /// Unless the table has one number for each cell.
    pub fn write_costs(&self, table: &mut [f64]) {
        self.routes.write_costs(self.breaks_left(), table);
    }

    /// Fills a table with the place, among the query's goals, of the one that each cell's route
    /// uses, and with -1 where there is no route. In a [map of goals](Query::goal_map), that is the
    /// goal's place among all cells.
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let grid = Grid::from_rows([[0, 0, 0, 0, 255]])?;
    /// let flow = grid.flow(&Query::towards([(0, 3), (0, 0)]))?.found().unwrap();
    /// let mut nearest = [0; 5];
    /// flow.write_nearest(&mut nearest)?;
    /// assert_eq!(nearest, [1, 1, 0, 0, -1]);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    ///
    /// # Panics
    /// Unless the table has one number for each cell.
    pub fn write_nearest(&self, table: &mut [i32]) -> Result<(), Error> {
        Ok(self.routes.write_sources(self.breaks_left(), table)?)
    }

    /// The breaks of the route from one cell.
    pub fn breaks(&self, from: impl Into<Position>) -> Option<u32> {
        let (from, budget) = (from.into(), self.breaks_left());
        Some(self.routes.finest(from, budget).arrival(from, budget)?.breaks)
    }

    /// Where the route from a cell leads first. A mover with no route, or at its route's end, stays
    /// where it is. This allocates nothing.
    ///
    /// Following it, and paying for each wall from the budget, achieves the cost.
    pub fn next(&self, from: impl Into<Position>) -> Position {
        self.next_within(from.into(), self.breaks_left())
    }

    /// Moves each of many movers on, as [`Flow::next`] would. `budgets` holds the breaks that each
    /// has left, or one number for all, or none for the flow's own. This allocates nothing.
    ///
    /// # Errors
    /// As [`Flow::at_budget`], and for any other number of budgets. Then no mover has moved.
    pub fn advance(&self, movers: &mut [Position], budgets: &[u32]) -> Result<(), Error> {
        let budget = self.budgets(movers.len(), budgets)?;
        movers
            .iter_mut()
            .enumerate()
            .for_each(|(nth, at)| *at = self.next_within(*at, budget(nth)));
        Ok(())
    }

    /// Checks those budgets, and gives each mover's.
    pub(in crate::route) fn budgets<'a>(
        &self,
        movers: usize,
        budgets: &'a [u32],
    ) -> Result<impl Fn(usize) -> u32 + use<'a>, Error> {
        if budgets.len() > 1 && budgets.len() != movers {
            return Err(Error::bad_value("the budgets", "none, one, or one for each mover"));
        }
        budgets.iter().max().map(|&most| self.at_budget(most)).transpose()?;
        let for_all = budgets.first().copied().unwrap_or(self.breaks_left());
        Ok(move |nth| budgets.get(nth).copied().unwrap_or(for_all))
    }

    pub(in crate::route) fn next_within(&self, from: Position, budget: u32) -> Position {
        let routes = self.routes.finest(from, budget);
        routes.cost(from, budget).and_then(|_| routes.walk(from, budget).nth(1)).unwrap_or(from)
    }

    /// The whole route from one cell, in time proportional to its steps.
    ///
    /// # Panics
    /// If there is no memory for the route. [`Flow::try_route`] returns that as an error.
    pub fn route(&self, from: impl Into<Position>) -> Option<Route> {
        self.try_route(from).expect("memory for one route")
    }

    /// As [`Flow::route`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_route(&self, from: impl Into<Position>) -> Result<Option<Route>, Error> {
        let (from, budget) = (from.into(), self.breaks_left());
        Ok(self.routes.finest(from, budget).route(from, budget)?)
    }

    /// About the memory that the flow holds.
    #[doc(hidden)]
    pub fn bytes(&self) -> u64 {
        self.routes.bytes
    }

    /// Whether a copy holds that memory too.
    #[doc(hidden)]
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.routes) > 1
    }

    /// The query for the flow whose starting values are `-factor` times this one's costs.
    #[doc(hidden)]
    pub fn fleeing(&self, factor: f64) -> Result<Query, Error> {
        if !(0.0..f64::INFINITY).contains(&factor) {
            return Err(Error::bad_value("the factor for fleeing", "a finite number, 0 or more"));
        }
        let mut values = fallible::zeroed(self.rows() * self.cols())?;
        self.write_costs(&mut values);
        for value in &mut values {
            *value = if value.is_finite() { -factor * *value } else { *value };
        }
        let goal_values = Some(GoalValues::ByPosition(values.into()));
        Ok(Query {
            max_length: None,
            within: None,
            sight: false,
            goal_values,
            ..self.query.clone()
        })
    }

    pub(in crate::route) fn check_size(&self, grid: &Grid) -> Result<(), Error> {
        let is_same = (self.rows(), self.cols()) == (grid.rows(), grid.cols());
        if is_same { Ok(()) } else { Err(Error::bad_value("the flow", "of the grid's size")) }
    }

    fn breaks_left(&self) -> u32 {
        self.query.budget.unwrap_or(u32::MAX)
    }
}

impl fmt::Debug for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut debug = f.debug_struct("Flow");
        debug.field("rows", &self.rows()).field("cols", &self.cols());
        debug.field("budget", &self.budget()).finish_non_exhaustive()
    }
}
