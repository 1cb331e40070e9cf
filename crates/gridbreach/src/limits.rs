//! Counts a route search's work and memory against its caps, and records which searches ran.

use std::collections::TryReserveError;
use std::fmt;
use std::ops::ControlFlow;

use crate::collections::fallible::OutOfMemory;

pub(crate) const MAX_CELLS: usize = 1 << 30;

/// The memory that one search may use unless its caller sets another cap: 4 GiB.
pub(crate) const DEFAULT_MAX_MEMORY: u64 = 4 << 30;

/// About a millisecond's worth at most.
const WORK_BETWEEN_WATCHES: u64 = 1 << 13;

pub(crate) type Watcher = dyn FnMut() -> ControlFlow<()> + Send + Sync;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abort {
    WorkCap,
    MemoryCap,
    Watcher,
    Overflow,
    OutOfMemory,
}

impl From<OutOfMemory> for Abort {
    fn from(_: OutOfMemory) -> Self {
        Abort::OutOfMemory
    }
}

impl From<TryReserveError> for Abort {
    fn from(_: TryReserveError) -> Self {
        Abort::OutOfMemory
    }
}

/// The kinds of memory that can be in use at once. The cap applies to their sum.
#[derive(Clone, Copy)]
pub(crate) enum Memory {
    Search,
    Values,
    Answer,
}

/// Which searches answered a question, and how much work they did.
///
/// This is for curiosity and for bug reports. The names and counts may change in any release.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Each search's name and number of runs, in the order of their first runs.
    runs: [(&'static str, u32); 14],
    work: u64,
}

impl Stats {
    /// The searches that ran, in the order in which each first did.
    pub fn searches(&self) -> impl Iterator<Item = &'static str> {
        self.runs().map(|(name, _)| name)
    }

    /// The work done, in the units of [`Query::max_work`](crate::Query::max_work).
    pub fn work(&self) -> u64 {
        self.work
    }

    fn runs(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.runs.into_iter().take_while(|&(_, runs)| runs > 0)
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, runs) in self.runs() {
            match runs {
                1 => write!(f, "{name}, ")?,
                _ => write!(f, "{name} ({runs} runs), ")?,
            }
        }
        write!(f, "{} units of work", self.work)
    }
}

pub(crate) struct Meter<'a> {
    stats: &'a mut Stats,
    /// The work past which the cap or the watcher needs a look.
    next_check: u64,
    next_watch: u64,
    max_work: u64,
    held: [u64; 3],
    max_memory: u64,
    watcher: Option<&'a mut Watcher>,
}

impl<'a> Meter<'a> {
    pub fn new(
        max_work: u64,
        max_memory: u64,
        watcher: Option<&'a mut Watcher>,
        stats: &'a mut Stats,
    ) -> Self {
        *stats = Stats::default();
        let (next_check, next_watch) = (max_work.min(WORK_BETWEEN_WATCHES), WORK_BETWEEN_WATCHES);
        Self { stats, next_check, next_watch, max_work, held: [0; 3], max_memory, watcher }
    }

    /// Notes that a search begins.
    pub fn record(&mut self, search: &'static str) {
        let entry = self.stats.runs.iter_mut().find(|(name, runs)| *runs == 0 || *name == search);
        debug_assert!(entry.is_some(), "there is an entry for every kind of search");
        if let Some(entry) = entry {
            *entry = (search, entry.1.saturating_add(1));
        }
    }

    pub fn work(&self) -> u64 {
        self.stats.work
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Abort> {
        self.stats.work += work as u64;
        if self.stats.work > self.next_check { self.check() } else { Ok(()) }
    }

    /// Takes the bytes in use, never a buffer's capacity or the size of a `usize`: a warm searcher
    /// must stop where a new one does, on every processor.
    #[inline]
    pub fn hold(&mut self, kind: Memory, bytes: u64) -> Result<(), Abort> {
        self.held[kind as usize] = bytes;
        if self.held() > self.max_memory { Err(Abort::MemoryCap) } else { Ok(()) }
    }

    #[inline]
    pub fn held(&self) -> u64 {
        self.held.iter().sum()
    }

    /// Whether the cap on memory is at least this.
    pub fn allows(&self, bytes: u64) -> bool {
        bytes <= self.max_memory
    }

    /// Forgets the memory of the searches so far, whose results are no longer needed.
    pub fn release(&mut self) {
        self.held[Memory::Search as usize] = 0;
        self.held[Memory::Values as usize] = 0;
    }

    /// Runs a search for at most `allowance` more work. `None` if that was not enough.
    pub fn attempt<T>(
        &mut self,
        allowance: u64,
        search: impl FnOnce(&mut Self) -> Result<T, Abort>,
    ) -> Result<Option<T>, Abort> {
        let cap = self.max_work;
        self.max_work = cap.min(self.work().saturating_add(allowance));
        self.next_check = self.next_check.min(self.max_work);
        let result = search(self);
        self.max_work = cap;
        match result {
            Err(Abort::WorkCap) if self.work() <= cap => Ok(None),
            other => other.map(Some),
        }
    }

    /// Allows `work` more, whatever has been spent.
    pub fn renew(&mut self, work: u64) {
        self.max_work = self.work().saturating_add(work);
        self.next_check = self.next_check.min(self.max_work);
    }

    #[cold]
    fn check(&mut self) -> Result<(), Abort> {
        if self.work() > self.max_work {
            return Err(Abort::WorkCap);
        }
        if self.work() > self.next_watch {
            self.next_watch = self.work() + WORK_BETWEEN_WATCHES;
            if self.watcher.as_mut().is_some_and(|watcher| watcher().is_break()) {
                return Err(Abort::Watcher);
            }
        }
        self.next_check = self.max_work.min(self.next_watch);
        Ok(())
    }
}

/// The bytes in use in a list of items whose size is the same on every processor.
pub(crate) fn bytes<T>(items: &[T]) -> u64 {
    size_of_val(items) as u64
}
