//! Counts a route search's work and memory against its caps.

use std::collections::TryReserveError;
use std::ops::ControlFlow;

use crate::collections::fallible::OutOfMemory;
use crate::stats::{Event, Stats};

pub(crate) const MAX_CELLS: usize = 1 << 30;

/// The memory that one search may use unless its caller sets another cap: 4 GiB.
pub(crate) const DEFAULT_MAX_MEMORY: u64 = 4 << 30;

/// About a millisecond's worth at most.
const WORK_BETWEEN_WATCHES: u64 = 1 << 13;

pub(crate) type Watcher = dyn FnMut() -> ControlFlow<()> + Send + Sync;

/// A second search that takes turns with the one that runs. It gives the work until its next turn, if it
/// wants one.
pub(crate) type Companion<'a> = dyn FnMut(&mut Meter) -> Result<Option<u64>, Abort> + 'a;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abort {
    WorkCap,
    MemoryCap,
    Watcher,
    Overflow,
    OutOfMemory,
    /// A companion has found that there is no route.
    Refuted,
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
    /// That of a companion or, during its turn, of the search that waits.
    Paused,
}

pub(crate) struct Meter<'a> {
    stats: &'a mut Stats,
    /// The work of a companion, which counts against the cap but against no allowance.
    aside: u64,
    /// The total work past which anything needs a look, the watcher does, and the cap is reached.
    next_check: u64,
    next_watch: u64,
    max_work: u64,
    /// The same for an attempt's end and a companion's turn, but without the work aside.
    deadline: u64,
    next_turn: u64,
    held: [u64; 4],
    max_memory: u64,
    watcher: Option<&'a mut Watcher>,
    companion: Option<&'a mut Companion<'a>>,
}

impl<'a> Meter<'a> {
    pub fn new(
        max_work: u64,
        max_memory: u64,
        watcher: Option<&'a mut Watcher>,
        stats: &'a mut Stats,
    ) -> Self {
        stats.clear();
        Self {
            stats,
            aside: 0,
            next_check: max_work.min(WORK_BETWEEN_WATCHES),
            next_watch: WORK_BETWEEN_WATCHES,
            max_work,
            deadline: u64::MAX,
            next_turn: u64::MAX,
            held: [0; 4],
            max_memory,
            watcher,
            companion: None,
        }
    }

    /// Notes that a search begins.
    pub fn record(&mut self, search: &'static str) {
        self.stats.add_run(search);
    }

    pub fn note(&mut self, subject: &'static str, event: Event) {
        self.stats.add_event(subject, event);
    }

    /// The work so far, without any companion's.
    pub fn work(&self) -> u64 {
        self.stats.work - self.aside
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
        let outer = self.deadline;
        self.deadline = outer.min(self.work().saturating_add(allowance));
        self.schedule();
        let result = search(self);
        self.deadline = outer;
        match result {
            Err(Abort::WorkCap) if !self.is_spent() => Ok(None),
            other => other.map(Some),
        }
    }

    /// Runs a search, and gives `companion` its first turn after `head_start` work, if at all.
    pub fn alongside<T>(
        &mut self,
        (companion, head_start): (&mut Companion, Option<u64>),
        search: impl FnOnce(&mut Meter) -> Result<T, Abort>,
    ) -> Result<T, Abort> {
        let mut inner = Meter {
            next_turn: head_start.map_or(u64::MAX, |work| self.work().saturating_add(work)),
            stats: self.stats,
            watcher: self.watcher.as_deref_mut(),
            companion: head_start.and(Some(companion)),
            ..*self
        };
        let first_turn = if head_start == Some(0) { inner.give_turn() } else { Ok(()) };
        inner.schedule();
        let result = first_turn.and_then(|()| search(&mut inner));
        (self.aside, self.next_watch, self.held) = (inner.aside, inner.next_watch, inner.held);
        self.held[Memory::Paused as usize] = 0;
        result
    }

    /// Runs something that the watcher may stop, but whose work counts for nothing.
    pub fn uncounted<T>(&mut self, task: impl FnOnce(&mut Meter) -> T) -> T {
        let mut stats = Stats::default();
        task(&mut Meter::new(u64::MAX, self.max_memory, self.watcher.as_deref_mut(), &mut stats))
    }

    /// Allows `work` more, whatever has been spent.
    pub fn renew(&mut self, work: u64) {
        self.max_work = self.stats.work.saturating_add(work);
        self.schedule();
    }

    fn is_spent(&self) -> bool {
        self.stats.work > self.max_work || self.work() > self.deadline
    }

    fn schedule(&mut self) {
        let own = self.deadline.min(self.next_turn).saturating_add(self.aside);
        self.next_check = own.min(self.max_work).min(self.next_watch);
    }

    #[cold]
    fn check(&mut self) -> Result<(), Abort> {
        if self.is_spent() {
            return Err(Abort::WorkCap);
        }
        if self.stats.work > self.next_watch {
            self.next_watch = self.stats.work + WORK_BETWEEN_WATCHES;
            if self.watcher.as_mut().is_some_and(|watcher| watcher().is_break()) {
                return Err(Abort::Watcher);
            }
        }
        if self.work() > self.next_turn {
            self.give_turn()?;
        }
        self.schedule();
        Ok(())
    }

    /// Gives the companion its next turn now, if it wants one.
    pub fn give_turn(&mut self) -> Result<(), Abort> {
        let Some(companion) = self.companion.take() else { return Ok(()) };
        let (before, deadline, held) = (self.stats.work, self.deadline, self.held);
        let paused = self.held() - held[Memory::Paused as usize];
        (self.deadline, self.next_turn, self.held) = (u64::MAX, u64::MAX, [0, 0, 0, paused]);
        let result = companion(self);
        let kept = self.held() - paused;
        (self.deadline, self.held) = (deadline, held);
        self.held[Memory::Paused as usize] = kept;
        self.aside += self.stats.work - before;
        if let Some(pause) = result? {
            (self.companion, self.next_turn) = (Some(companion), self.work().saturating_add(pause));
        }
        self.schedule();
        Ok(())
    }
}

/// The bytes in use in a list of items whose size is the same on every processor.
pub(crate) fn bytes<T>(items: &[T]) -> u64 {
    size_of_val(items) as u64
}
