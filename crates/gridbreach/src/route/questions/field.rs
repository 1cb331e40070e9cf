//! The best route from the starts to every cell.

use std::fmt;
use std::sync::Arc;

use super::all_routes::AllRoutes;
use crate::route::api::Route;
use crate::route::length::Length;
use crate::{Error, Position};

/// The best route from the nearest start to every cell within a budget: a movement range.
///
/// A field describes the grid as it was when [`Grid::field`](crate::Grid::field) made it, and its
/// copies share their memory. It takes 5 to 7 bytes for each cell reached at budget 0, and about 25
/// at budget 10. To lead many movers *to* one place, use a [`Flow`](crate::Flow).
#[derive(Clone)]
pub struct Field {
    pub(in crate::route) routes: Arc<AllRoutes>,
}

/// A field has only the budget that it was made with.
const WHOLE_BUDGET: u32 = u32::MAX;

impl Field {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.routes.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.routes.cols
    }

    /// The length to one cell, or `None` if it is out of reach or off the map. Like a route's, it
    /// leaves out the price of the breaks.
    #[inline]
    pub fn length(&self, to: impl Into<Position>) -> Option<Length> {
        let to = to.into();
        let routes = self.routes.finest(to, WHOLE_BUDGET);
        match routes.is_unpriced() {
            true => Some(routes.scale.length(routes.cost(to, WHOLE_BUDGET)?)),
            false => Some(routes.length(routes.arrival(to, WHOLE_BUDGET)?)),
        }
    }

    /// The length to every cell, in reading order.
    pub fn lengths(&self) -> impl Iterator<Item = Option<Length>> {
        self.routes.positions().map(|at| self.length(at))
    }

    /// Fills a table with [`Field::lengths`], several times faster, and with infinity out of reach.
    ///
    /// # Panics
    /// Unless the table has one number for each cell.
    pub fn write_lengths(&self, table: &mut [f64]) {
        self.routes.write_costs(WHOLE_BUDGET, table);
        if !self.routes.is_unpriced() {
            let reached =
                table.iter_mut().zip(self.routes.positions()).filter(|(it, _)| it.is_finite());
            reached.for_each(|(slot, at)| *slot = self.length(at).map_or(*slot, Length::as_f64));
        }
    }

    /// The breaks of the route to one cell.
    pub fn breaks(&self, to: impl Into<Position>) -> Option<u32> {
        let to = to.into();
        Some(self.routes.finest(to, WHOLE_BUDGET).arrival(to, WHOLE_BUDGET)?.breaks)
    }

    /// Fills a table with the place, among the query's starts, of the one that each cell's route
    /// begins at, and with -1 out of reach.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    ///
    /// # Panics
    /// Unless the table has one number for each cell.
    pub fn write_nearest(&self, table: &mut [i32]) -> Result<(), Error> {
        Ok(self.routes.write_sources(WHOLE_BUDGET, table)?)
    }

    /// The cells within reach, in reading order. The time follows their number, not the map.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn reached(&self) -> Result<Vec<Position>, Error> {
        Ok(self.routes.reached(WHOLE_BUDGET)?)
    }

    /// The route to one cell, in time proportional to its steps.
    ///
    /// Use this rather than walking downhill: a neighbour's shortest route may have spent the
    /// breaks that this one still needs.
    ///
    /// # Panics
    /// If there is no memory for the route. [`Field::try_route`] returns that as an error.
    pub fn route(&self, to: impl Into<Position>) -> Option<Route> {
        self.try_route(to).expect("memory for one route")
    }

    /// As [`Field::route`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_route(&self, to: impl Into<Position>) -> Result<Option<Route>, Error> {
        let to = to.into();
        Ok(self.routes.finest(to, WHOLE_BUDGET).route(to, WHOLE_BUDGET)?)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("rows", &self.rows())
            .field("cols", &self.cols())
            .finish_non_exhaustive()
    }
}
