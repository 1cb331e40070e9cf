//! Many routes, and matrices, on all cores.

use gridbreach::internal::fallible::{self, TryVec};
use gridbreach::internal::parallel;
use gridbreach::{Error as EngineError, Grid, Position, Stats};

use super::questions::{Context, Why};
use super::searchers::Watcher;
use crate::answers::{MatrixAnswer, Refusal, Reply, RouteAnswer};
use crate::cells::{self, Pair, Shape};
use crate::error::{Error, Result};
use crate::options::{Options, Request};

/// The start and the goals of each query of a batch.
#[derive(Clone, Debug, Default)]
pub struct Ends {
    places: Vec<Position>,
    /// Where each query's places begin.
    firsts: Vec<usize>,
}

impl Ends {
    /// `pairs` holds each query's start and then its goals, of which `counts` says how many it has.
    pub fn new(
        mut pairs: impl ExactSizeIterator<Item = Pair>,
        counts: impl Iterator<Item = usize>,
        shape: Shape,
    ) -> Result<Self> {
        let mut ends = Self { places: fallible::with_capacity(pairs.len())?, firsts: Vec::new() };
        for (nth, count) in counts.enumerate() {
            let Some(start) = pairs.next() else { break };
            ends.firsts.try_push(ends.places.len())?;
            ends.places.push(cells::position(start, shape, format_args!("start of query {nth}"))?);
            for goal in pairs.by_ref().take(count) {
                ends.places.push(cells::position(
                    goal,
                    shape,
                    format_args!("goal of query {nth}"),
                )?);
            }
        }
        Ok(ends)
    }

    /// The number of queries.
    pub fn count(&self) -> usize {
        self.firsts.len()
    }

    fn of(&self, nth: usize) -> (&[Position], &[Position]) {
        let end = self.firsts.get(nth + 1).copied().unwrap_or(self.places.len());
        self.places[self.firsts[nth]..end].split_at(1)
    }
}

/// Routes with the same options. An end on which the mover cannot stand refuses its query alone.
#[derive(Clone)]
#[allow(missing_docs, reason = "the other fields are as for one route")]
pub struct Batch<'a> {
    pub grid: &'a Grid,
    pub options: &'a Options,
    pub ends: &'a Ends,
    /// Empty, or one for each query.
    pub budgets: &'a [u32],
    pub why: Why,
    /// Once it has answered `Break`, it must go on doing so.
    pub watcher: Option<Watcher>,
}

impl Batch<'_> {
    /// The threads that a long batch uses.
    pub fn threads(options: &Options) -> usize {
        options.number("threads").map_or_else(parallel::cores, |threads| threads as usize)
    }

    /// What `finish` makes of each query's place in the batch, its reply and its statistics.
    pub fn run<T: Send + Sync>(
        &self,
        finish: impl Fn(usize, Reply<RouteAnswer>, &Stats) -> T + Sync,
    ) -> Result<Vec<T>> {
        self.options.check(self.grid)?;
        answer_all((self.options, &self.watcher), self.ends.count(), |context, nth| {
            let reply = self.route(context, nth).map_err(|error| Error::InQuery(nth, error.into()));
            Ok(finish(nth, reply?, context.stats()))
        })
    }

    fn route(&self, context: &mut Context, nth: usize) -> Result<Reply<RouteAnswer>> {
        let ((starts, goals), budget) = (self.ends.of(nth), self.budgets.get(nth).copied());
        let request = Request { grid: self.grid, starts, goals, options: self.options };
        match context.route_within(request, budget, self.why) {
            Err(Error::Engine(EngineError::OnSolid { .. } | EngineError::DoesNotFit { .. })) => {
                context.explain_within(request, budget, self.why).map(Err)
            }
            other => other,
        }
    }
}

/// The length of the best route from each start to each goal. `report` gets each row's statistics.
pub fn matrix(
    request: Request,
    watcher: Option<Watcher>,
    report: &(dyn Fn(&Stats) + Sync),
) -> Result<Reply<MatrixAnswer>> {
    request.options.check(request.grid)?;
    let rows = answer_all((request.options, &watcher), request.starts.len(), |context, nth| {
        let row = context.matrix_row(Request { starts: &request.starts[nth..=nth], ..request });
        report(context.stats());
        row
    })?;
    let is_whole = rows.iter().all(Option::is_some);
    let rows = fallible::try_collect(rows.into_iter().flatten())?;
    Ok(if is_whole { Ok(MatrixAnswer { rows }) } else { Err(Refusal::LimitReached) })
}

fn answer_all<T: Send + Sync>(
    (options, watcher): (&Options, &Option<Watcher>),
    count: usize,
    answer: impl Fn(&mut Context, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let goes_on = || watcher.as_ref().is_none_or(|watcher| watcher().is_continue());
    let context = || Context::new(watcher.clone());
    let results =
        parallel::answer_all((count, Batch::threads(options)), &goes_on, context, answer)?;
    cells::each(results, |_, result| result.unwrap_or(Err(Error::Interrupted)))
}
