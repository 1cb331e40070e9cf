//! Checks a question, and keeps the buffers that answer it.

use std::fmt;
use std::ops::ControlFlow;

use super::engines::Engines;
use super::general::Paged;
use super::meter::{Meter, Stop, Watcher};
use super::query::{Objective, Question};
use super::task::{Found, Task};
use super::{Field, Length, Outcome, Query, Route, Shortcuts};
use crate::{Error, Grid, Position};

/// Answers the same questions as a [`Grid`], but keeps its buffers between them.
///
/// Once warm, a search for a route allocates nothing but its result, and its cost follows the area
/// that it explores, not the size of the map. A searcher remembers nothing else: it gives the same
/// answers as a new one, on any grid. Keep one for each thread.
///
/// ```
/// use gridbreach::{Cell, Grid, Query, Searcher};
///
/// let mut grid = Grid::from_rows([[0, 1, 0], [0, 1, 0]])?;
/// let query = Query::new((0, 0), (1, 2)).budget(0);
/// let mut searcher = Searcher::new();
/// assert!(searcher.route(&grid, &query)?.found().is_none());
/// grid.set((0, 1), Cell::OPEN)?;
/// assert!(searcher.route(&grid, &query)?.found().is_some());
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Default)]
pub struct Searcher {
    pub(super) engines: Engines,
    avoided: Paged<bool>,
    nearest: Vec<Position>,
    watcher: Option<Box<Watcher>>,
}

impl Searcher {
    /// A searcher with no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `watcher` every few milliseconds of a long search. If it answers `Break`, the search
    /// ends with [`Outcome::LimitReached`].
    #[must_use]
    pub fn watch(self, watcher: impl FnMut() -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// As [`Grid::route`].
    pub fn route(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Route>, Error> {
        Ok(self.best(grid, query, true)?.map(|found| found.into_route(grid)))
    }

    /// As [`Grid::length`].
    pub fn length(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Length>, Error> {
        Ok(self.best(grid, query, false)?.map(|found| found.length))
    }

    /// As [`Grid::breaks_needed`].
    pub fn breaks_needed(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<u32>, Error> {
        query.suits(Question::Route)?;
        self.ask(grid, query, |engines, task, meter| {
            Ok(engines.breaks_needed(task, meter)?.map_or(Outcome::NoRoute, Outcome::Found))
        })
    }

    /// As [`Grid::tradeoff`].
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Vec<Route>>, Error> {
        query.suits(Question::Tradeoff)?;
        self.ask(grid, query, |engines, task, meter| {
            let task = task.with(Objective::Budget(task.budget().unwrap_or(u32::MAX)));
            let routes = engines.general.tradeoff(&task, meter)?;
            Ok(if routes.is_empty() { Outcome::NoRoute } else { Outcome::Found(routes) })
        })
    }

    /// As [`Grid::field`].
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Field>, Error> {
        query.suits(Question::Field)?;
        self.ask(grid, query, |engines, task, meter| {
            let task = task.with(Objective::Budget(task.budget().unwrap_or(0)));
            let max_length = query.max_length.unwrap_or(Length(u64::MAX));
            engines.general.field(&task.towards(&[]), max_length, meter).map(Outcome::Found)
        })
    }

    /// As [`Grid::shortcuts`].
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Shortcuts>, Error> {
        query.suits(Question::Shortcuts)?;
        self.ask(grid, query, |engines, task, meter| {
            engines.general.shortcuts(task, meter).map(Outcome::Found)
        })
    }

    fn best(
        &mut self,
        grid: &Grid,
        query: &Query,
        wants_path: bool,
    ) -> Result<Outcome<Found>, Error> {
        query.suits(Question::Route)?;
        let mut nearest = std::mem::take(&mut self.nearest);
        let outcome = self.ask(grid, query, |engines, task, meter| {
            match engines.best(task, wants_path, meter)? {
                Some(found) => Ok(Outcome::Found(found)),
                None if query.partial => {
                    engines.general.nearest_reachable(task, &mut nearest, meter)?;
                    let found = engines.best(&task.towards(&nearest), wants_path, meter)?;
                    Ok(found.map_or(Outcome::NoRoute, Outcome::Partial))
                }
                None => Ok(Outcome::NoRoute),
            }
        });
        self.nearest = nearest;
        outcome
    }

    fn ask<T>(
        &mut self,
        grid: &Grid,
        query: &Query,
        search: impl FnOnce(&mut Engines, &Task, &mut Meter) -> Result<Outcome<T>, Stop>,
    ) -> Result<Outcome<T>, Error> {
        let task = Task::new(grid, query, &mut self.avoided)?;
        let mut meter = Meter::new(query, self.watcher.as_deref_mut());
        search(&mut self.engines, &task, &mut meter).or_else(Stop::into_outcome)
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
