//! Checks a question, and keeps the buffers that answer it.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::api::{Outcome, Query, Route};
use super::index;
use super::length::Length;
use super::mover::Passage;
use super::problem::{Buffers, MAX_COST, NO_BUDGET, Origin, Problem, Question, Ranges};
use super::questions::all_routes::AllRoutes;
use super::questions::crowd::Crowd;
use super::questions::defence::chokepoints::{self, Chokepoints};
use super::questions::defence::seal::{self, SealOutcome};
use super::questions::field::Field;
use super::questions::flow::Flow;
use super::questions::partial::Nearest;
use super::questions::shortcuts::{self, Shortcuts};
use super::questions::{best_route, matrix, smoothing, tradeoff};
use super::select::Searches;
use crate::limits::{Abort, Meter, Watcher};
use crate::{Error, Grid, Position, Role, Stats};

/// Answers the same questions as a [`Grid`], but keeps its buffers between them.
///
/// Once warm, a search for a route on a map without links allocates nothing but its result. Its
/// cost follows the area that it explores, not the size of the map. Whatever else it keeps only saves time: it gives
/// the same answers as a new one, on any grid. Keep one for each thread.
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
    pub(super) searches: Searches,
    buffers: Buffers,
    ranges: Ranges,
    nearest: Nearest,
    crowd: Crowd,
    /// The memory of fields and flows that were given back.
    spares: Vec<Arc<AllRoutes>>,
    stats: Stats,
    watcher: Option<Box<Watcher>>,
}

/// What a question may use, apart from its problem and the meter.
struct Tools<'a> {
    searches: &'a mut Searches,
    nearest: &'a mut Nearest,
    spares: &'a mut Vec<Arc<AllRoutes>>,
}

impl Searcher {
    /// A searcher with no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `watcher` about every millisecond of a long search. If it answers `Break`, the search
    /// ends with [`Outcome::LimitReached`].
    #[must_use]
    pub fn watch(self, watcher: impl FnMut() -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..self }
    }

    /// As [`Searcher::watch`], in place.
    #[doc(hidden)]
    pub fn set_watcher(&mut self, watcher: Option<Box<Watcher>>) {
        self.watcher = watcher;
    }

    /// Which plan and searches answered the last question.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// As [`Grid::route`].
    pub fn route(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Route>, Error> {
        self.ask(grid, query, Question::Route, |tools, problem, meter| {
            let outcome = best_route::find(tools.searches, tools.nearest, &problem, query, meter)?;
            outcome.try_map(|found| problem.route(&tools.searches.path, found.length, found.breaks))
        })
    }

    /// As [`Grid::length`].
    pub fn length(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Length>, Error> {
        self.ask(grid, query, Question::Route, |tools, problem, meter| {
            let problem = Problem { wants_path: false, ..problem };
            let outcome = best_route::find(tools.searches, tools.nearest, &problem, query, meter)?;
            outcome.try_map(|found| problem.length(found.length))
        })
    }

    /// As [`Grid::breaks_needed`].
    pub fn breaks_needed(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<u32>, Error> {
        self.ask(grid, query, Question::Route, |tools, problem, meter| {
            let breaks =
                tools.searches.fewest_breaks(&Problem { budget: NO_BUDGET, ..problem }, meter)?;
            Ok(breaks.map_or(Outcome::NoRoute, Outcome::Found))
        })
    }

    /// Whether no budget allows a route. A [`Mover`](crate::Mover) mostly knows without a search.
    #[doc(hidden)]
    pub fn is_sealed(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<bool>, Error> {
        self.ask(grid, query, Question::Route, |tools, problem, meter| {
            let problem = Problem { budget: NO_BUDGET, ..problem };
            Ok(Outcome::Found(match problem.is_joined(Passage::ThroughWalls, meter)? {
                Some(is_joined) => !is_joined,
                None => tools.searches.fewest_breaks(&problem, meter)?.is_none(),
            }))
        })
    }

    /// As [`Grid::tradeoff`].
    pub fn tradeoff(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Vec<Route>>, Error> {
        self.ask(grid, query, Question::Tradeoff, |tools, problem, meter| {
            let routes = tradeoff::find(tools.searches, &problem, meter)?;
            Ok(if routes.is_empty() { Outcome::NoRoute } else { Outcome::Found(routes) })
        })
    }

    /// As [`Grid::field`].
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Field>, Error> {
        let budget = budget_for_all_routes(query).unwrap_or(NO_BUDGET);
        let outcome = self.all_routes(grid, query, Origin::Starts, budget)?;
        Ok(outcome.map(|routes| Field { routes }))
    }

    /// As [`Grid::flow`].
    pub fn flow(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Flow>, Error> {
        let budget = budget_for_all_routes(query);
        // Even the largest budget must serve the smaller ones, so it may not pass for none.
        let outcome = self.all_routes(
            grid,
            query,
            Origin::Goals,
            budget.map_or(NO_BUDGET, |budget| budget.min(NO_BUDGET - 1)),
        )?;
        let query = Query { budget, ..query.clone() }.with_ends(None::<Position>, None::<Position>);
        Ok(outcome.map(|routes| Flow { routes, query, greatest_budget: budget }))
    }

    /// As [`Grid::flee`].
    pub fn flee(&mut self, grid: &Grid, flow: &Flow, factor: f64) -> Result<Outcome<Flow>, Error> {
        flow.check_size(grid)?;
        self.flow(grid, &flow.fleeing(factor)?)
    }

    /// As [`Grid::shortcuts`].
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<Shortcuts>, Error> {
        self.ask(grid, query, Question::Shortcuts, |tools, problem, meter| {
            shortcuts::find(tools.searches, &problem, meter).map(Outcome::Found)
        })
    }

    /// As [`Grid::chokepoints`].
    pub fn chokepoints(
        &mut self,
        grid: &Grid,
        query: &Query,
    ) -> Result<Outcome<Chokepoints>, Error> {
        self.ask(grid, query, Question::Chokepoints, |_, problem, meter| {
            let found = chokepoints::find(&problem, query.footprint.unwrap_or((1, 1)), meter)?;
            Ok(found.map_or(Outcome::NoRoute, Outcome::Found))
        })
    }

    /// As [`Mover::prepare`](crate::Mover::prepare), for the mover that made the query and for the
    /// query's price and cap on memory.
    ///
    /// # Errors
    /// As that, and if no mover for a grid of this size made the query.
    pub fn prepare(&mut self, grid: &Grid, query: &Query) -> Result<Outcome<()>, Error> {
        if !query.kept.as_ref().is_some_and(|kept| kept.suits(grid)) {
            return Err(Error::bad_value("the query to prepare", "from a mover of this grid"));
        }
        let query = &Query { price: query.price, max_work: u64::MAX, ..query.only_mover() };
        self.ask(grid, query, Question::Route, |tools, problem, meter| {
            index::prepare(tools.searches.settings.level, &problem, meter).map(Outcome::Found)
        })
    }

    /// As [`Grid::seal`].
    pub fn seal(&mut self, grid: &Grid, query: &Query) -> Result<SealOutcome, Error> {
        let outcome = self.ask(grid, query, Question::Seal, |_, problem, meter| {
            seal::find(&problem, query, meter).map(Outcome::Found)
        });
        Ok(outcome?.found().unwrap_or(SealOutcome::LimitReached))
    }

    /// One row of [`Grid::matrix`]: for each goal, the length of the best route from any start.
    pub fn matrix_row(
        &mut self,
        grid: &Grid,
        query: &Query,
    ) -> Result<Outcome<Vec<Option<Length>>>, Error> {
        let row = self.ask(grid, query, Question::Matrix, |tools, problem, meter| {
            let mut spare = tools.spares.pop();
            let lengths = matrix::find((tools.searches, &mut spare), &problem, query, meter);
            tools.spares.extend(spare);
            lengths.map(Outcome::Found)
        });
        if row != Err(Error::Overflow) {
            return row;
        }
        // Lengths too far apart to share a unit get one each.
        let mut row = crate::collections::fallible::with_capacity(query.goals().len())?;
        let mut rest = query.clone();
        for goal in query.goals() {
            rest.max_work = rest.max_work.saturating_sub(self.stats.work);
            row.push(match self.length(grid, &rest.clone().with_ends(query.starts(), [goal])) {
                Ok(Outcome::LimitReached) => return Ok(Outcome::LimitReached),
                Err(Error::OnSolid { .. }) => None,
                outcome => outcome?.found(),
            });
        }
        Ok(Outcome::Found(row))
    }

    /// As [`Grid::smooth`].
    pub fn smooth(
        &mut self,
        grid: &Grid,
        query: &Query,
        path: &[Position],
    ) -> Result<Outcome<Vec<Position>>, Error> {
        let start = path.first().ok_or(Error::Missing { role: Role::Start })?;
        let query = &query.only_mover().with_ends([start], None::<Position>);
        let mover = self.buffers.check(grid, query, Question::Route, 0)?.mover;
        let is_illegal =
            |it: &&[Position]| smoothing::move_between(&mover, [it[0], it[1]]).is_none();
        if let Some(&[_, at]) = path.windows(2).find(is_illegal) {
            let allowed = "one legal move from the cell before";
            return Err(Error::BadValue { what: "the path", at: Some(at), allowed });
        }
        self.ask(grid, query, Question::Route, |_, problem, meter| {
            smoothing::smooth(&problem.mover, path, meter).map(Outcome::Found)
        })
    }

    /// As [`Grid::next_exclusive`].
    pub fn next_exclusive(
        &mut self,
        grid: &Grid,
        flow: &Flow,
        movers: &mut [Position],
        budgets: &[u32],
    ) -> Result<(), Error> {
        flow.check_size(grid)?;
        if flow.query.mover.size > 1 {
            return Err(Error::Unsupported {
                question: "an exclusive move",
                option: "a larger mover",
            });
        }
        movers.iter().try_for_each(|&at| grid.locate(at, Role::Cell).map(drop))?;
        let budget = flow.budgets(movers.len(), budgets)?;
        let query = Query { price: flow.query.price, ..flow.query.only_mover() };
        let problem = self.buffers.check(grid, &query, Question::Route, 0)?;
        Ok(self.crowd.advance((flow, &problem), movers, &budget)?)
    }

    /// Keeps a field's memory for a later field or flow, unless a copy still uses it.
    pub fn recycle_field(&mut self, field: Field) {
        self.recycle(field.routes);
    }

    /// Keeps a flow's memory for a later field or flow, unless a copy still uses it.
    pub fn recycle_flow(&mut self, flow: Flow) {
        self.recycle(flow.routes);
    }

    fn recycle(&mut self, mut routes: Arc<AllRoutes>) {
        if Arc::get_mut(&mut routes).is_some() {
            self.spares.push(routes);
        }
    }

    fn all_routes(
        &mut self,
        grid: &Grid,
        query: &Query,
        origin: Origin,
        budget: u32,
    ) -> Result<Outcome<Arc<AllRoutes>>, Error> {
        let question = if origin == Origin::Starts { Question::Field } else { Question::Flow };
        let mut nearer = None;
        self.ask(grid, query, question, |tools, problem, meter| {
            let (scale, problem) = (problem.mover.scale, (&Problem { budget, ..problem }, origin));
            let mut find = |spare, max_length| {
                let mut routes =
                    AllRoutes::find(spare, tools.searches, problem, max_length, meter)?;
                let new = Arc::get_mut(&mut routes).expect("the routes are new");
                new.nearer = nearer.take();
                new.sources.note(problem, query.starts())?;
                Ok(routes)
            };
            match find(tools.spares.pop(), query.max_length) {
                Err(Abort::Overflow) if scale.may_coarsen => {
                    // The next unit would blur the cheap routes, so they are kept in this one.
                    nearer = Some(find(None, Some(scale.length(MAX_COST / 4)))?);
                    Err(Abort::Overflow)
                }
                other => other.map(Outcome::Found),
            }
        })
    }

    /// If real costs overflow, `answer` is asked again with a larger unit.
    fn ask<T>(
        &mut self,
        grid: &Grid,
        query: &Query,
        question: Question,
        mut answer: impl FnMut(Tools, Problem, &mut Meter) -> Result<Outcome<T>, Abort>,
    ) -> Result<Outcome<T>, Error> {
        let mut meter = Meter::new(
            query.max_work,
            query.max_memory,
            self.watcher.as_deref_mut(),
            &mut self.stats,
        );
        let mut coarseness = 0;
        loop {
            let problem = self.buffers.check(grid, query, question, coarseness)?;
            let tools = Tools {
                searches: &mut self.searches,
                nearest: &mut self.nearest,
                spares: &mut self.spares,
            };
            let widened = match query.within {
                Some(distance) => self.ranges.widen(&problem, (query, distance), &mut meter),
                None => Ok(problem),
            };
            match widened.and_then(|problem| answer(tools, problem, &mut meter)) {
                Ok(outcome) => return Ok(outcome),
                Err(Abort::Overflow) if problem.mover.scale.may_coarsen => coarseness += 1,
                Err(Abort::Overflow) => return Err(Error::Overflow),
                Err(Abort::OutOfMemory) => return Err(Error::OutOfMemory),
                Err(Abort::Refuted) => return Ok(Outcome::NoRoute),
                Err(Abort::WorkCap | Abort::MemoryCap | Abort::Watcher) => {
                    return Ok(Outcome::LimitReached);
                }
            }
            meter.release();
        }
    }
}

/// A field's or a flow's budget is 0 unless given; with a price alone there is none.
fn budget_for_all_routes(query: &Query) -> Option<u32> {
    query.budget.or(query.price.is_none().then_some(0))
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
