//! Counts work, and is the only place that looks at the clock or calls the watcher.
//!
//! The stages decide by work alone, so the clock and the watcher can end a search but never steer it.

use std::sync::PoisonError;
use std::time::{Duration, Instant};

use super::graph::Cost;
use super::options::{Group, Progress, Watcher};

/// The work of a search with no time limit. A unit is about one look along an edge.
const DEFAULT_WORK: u64 = 1_000_000_000;
/// The work between two looks at the clock.
const CHECK_EVERY: u64 = 1 << 15;
const WATCH_EVERY: Duration = Duration::from_millis(20);

/// The effort is spent, or the watcher has had enough.
#[derive(Debug)]
pub struct Stop;

pub struct Effort<'a> {
    work: u64,
    next_check: u64,
    max_work: u64,
    deadline: Option<Instant>,
    watcher: Option<&'a Watcher<'a>>,
    watch_again: Option<Instant>,
    /// `None` until the first plan, before which nothing stops.
    progress: Option<Progress>,
    prepaid: u64,
    stopped: bool,
}

impl<'a> Effort<'a> {
    pub fn new<'w: 'a>(group: &'a Group<'w>) -> Self {
        Self {
            work: 0,
            next_check: 0,
            max_work: if group.time_limit.is_some() { u64::MAX } else { DEFAULT_WORK },
            deadline: group.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            watcher: group.watcher.as_deref().map(|watcher| watcher as _),
            watch_again: None,
            progress: None,
            prepaid: 0,
            stopped: false,
        }
    }

    /// Makes the watcher's figures include breaks that the graph does not hold.
    pub fn add_to_reports(&mut self, breaks: u64) {
        self.prepaid = breaks;
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work as u64;
        if self.work < self.next_check { Ok(()) } else { self.check() }
    }

    /// Tells the watcher, if this is news.
    pub fn report(&mut self, cost: Cost, lower_bound: Cost) {
        let progress = Progress {
            breaks: self.prepaid + u64::from(cost),
            lower_bound: self.prepaid + u64::from(lower_bound),
        };
        if self.progress.replace(progress) != Some(progress) {
            self.call_watcher();
            self.next_check = 0;
        }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        let has_come = |time: Option<Instant>| time.is_some_and(|time| Instant::now() >= time);
        if has_come(self.watch_again) {
            self.call_watcher();
        }
        self.stopped |=
            self.progress.is_some() && (self.work >= self.max_work || has_come(self.deadline));
        if self.stopped {
            return Err(Stop);
        }
        self.next_check = self.work + CHECK_EVERY;
        Ok(())
    }

    fn call_watcher(&mut self) {
        if let (Some(watcher), Some(progress), false) = (self.watcher, self.progress, self.stopped)
        {
            let mut watcher = watcher.lock().unwrap_or_else(PoisonError::into_inner);
            self.stopped = watcher(progress).is_break();
            self.watch_again = Some(Instant::now() + WATCH_EVERY);
        }
    }
}
