//! Many routes on all cores.
//!
//! It uses plain threads, since a pool's would not survive the fork that `multiprocessing` makes.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridbreach::internal::fallible::try_collect;
use gridbreach::{Error as EngineError, Grid, Position, Stats};

use super::questions::{Context, Why};
use super::searchers::Watcher;
use crate::answers::{Reply, RouteAnswer};
use crate::cells::each;
use crate::error::{Error, Result};
use crate::options::{Options, Request};

/// How often the calling thread asks the watcher while it waits for the others.
const BETWEEN_WATCHES: Duration = Duration::from_millis(10);

/// Routes with the same options. An end on which the mover cannot stand refuses its query alone.
#[derive(Clone)]
#[allow(missing_docs, reason = "the other fields are as for one route")]
pub struct Batch<'a> {
    pub grid: &'a Grid,
    pub options: &'a Options,
    /// Each query's start and goal.
    pub ends: &'a [[Position; 2]],
    /// Empty, or one for each query.
    pub budgets: &'a [u32],
    pub why: Why,
    /// Once it has answered `Break`, it must go on doing so.
    pub watcher: Option<Watcher>,
}

impl Batch<'_> {
    /// The threads that a long batch uses.
    pub fn threads(options: &Options) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        options.number("threads").map_or_else(cores, |threads| threads as usize)
    }

    /// What `finish` makes of each query's place in the batch, its reply and its statistics.
    pub fn run<T: Send + Sync>(
        &self,
        finish: impl Fn(usize, Reply<RouteAnswer>, &Stats) -> T + Sync,
    ) -> Result<Vec<T>> {
        self.options.check(self.grid)?;
        let results = try_collect(self.ends.iter().map(|_| OnceLock::new()))?;
        let next = AtomicUsize::new(0);
        let goes_on = || self.watcher.as_ref().is_none_or(|watcher| watcher().is_continue());
        let work = || {
            let mut context = Context::new(self.watcher.clone());
            let take =
                || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&nth| nth < results.len());
            while let Some(nth) = take().filter(|_| goes_on()) {
                let reply = self.route(&mut context, nth);
                results[nth].get_or_init(|| reply.map(|reply| finish(nth, reply, context.stats())));
            }
        };
        if cfg!(target_family = "wasm") {
            work();
        } else {
            in_parallel(Self::threads(self.options).min(results.len()), &work, &goes_on);
        }
        each(results.into_iter(), |nth, result| match result.into_inner() {
            Some(result) => result.map_err(|error| Error::InQuery(nth, error.into())),
            None => Err(Error::Interrupted),
        })
    }

    fn route(&self, context: &mut Context, nth: usize) -> Result<Reply<RouteAnswer>> {
        let ((starts, goals), budget) =
            (self.ends[nth].split_at(1), self.budgets.get(nth).copied());
        let request = Request { grid: self.grid, starts, goals, options: self.options };
        match context.route_within(request, budget, self.why) {
            Err(Error::Engine(EngineError::OnSolid { .. } | EngineError::DoesNotFit { .. })) => {
                context.explain_within(request, budget, self.why).map(Err)
            }
            other => other,
        }
    }
}

/// Runs `work` on so many threads, this one among them. If one cannot start, the others do its share.
fn in_parallel(threads: usize, work: &(dyn Fn() + Sync), watch: &dyn Fn() -> bool) {
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last thread drops its end.
        let (running, all_ended) = mpsc::channel::<()>();
        for _ in 1..threads {
            let running = running.clone();
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                work();
                drop(running);
            });
        }
        drop(running);
        work();
        while all_ended.recv_timeout(BETWEEN_WATCHES) == Err(RecvTimeoutError::Timeout) {
            watch();
        }
    });
}
