//! Counts work and memory, and is the only place that looks at the clock or calls the watcher.
//!
//! The stages decide by the counts alone, so the clock and the watcher can end a search but never
//! steer it. The counts do not depend on the width of a pointer, and the clock is read only under
//! a time limit, so WebAssembly gives the same plans.

use std::collections::TryReserveError;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use web_time::Instant;

use crate::collections::fallible::{OutOfMemory, with_capacity};

/// The work between two checks of the limits. A unit of work is about one look along an arc.
const CHECK_EVERY: u64 = 1 << 14;
/// The work between two calls of the watcher that bring no news: about 10 ms.
const WATCH_EVERY: u64 = 1 << 20;

/// A caller's callback. The lock lets a shared group call a closure that changes its captures.
pub type Watcher<'a> = Mutex<dyn FnMut(Progress) -> ControlFlow<()> + Send + 'a>;

/// How far a search has come, as told to [`Group::watch`](crate::Group::watch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    breaks: u64,
    lower_bound: u64,
    has_plan: bool,
}

impl Progress {
    /// Whether there is a plan yet, which ending the search would return.
    pub fn has_plan(&self) -> bool {
        self.has_plan
    }

    /// The breaks of the best plan so far. They never rise. Until there is a plan, this is a
    /// number that no plan on a map of this size exceeds.
    pub fn breaks(&self) -> u64 {
        self.breaks
    }

    /// No plan takes fewer breaks than this. It never falls.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }
}

/// Why a stage ended early.
#[derive(Debug)]
pub enum Halt {
    /// The allowance of work, time or memory is spent.
    Limit,
    /// The watcher ended the search.
    Interrupted,
    /// The system refused an allocation.
    OutOfMemory,
    /// A cost or an index does not fit its type.
    Overflow,
}

impl From<OutOfMemory> for Halt {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

impl From<TryReserveError> for Halt {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// The memory of `len` items. `T` must hold no pointer or `usize`, whose size varies.
pub fn bytes_of<T>(len: usize) -> u64 {
    len as u64 * size_of::<T>() as u64
}

/// What a whole search may spend. Work and time are limited only once there is a plan.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub work: u64,
    pub time: Option<Duration>,
    pub memory: u64,
}

pub struct Effort<'a> {
    work: u64,
    /// Work that brings the next check nearer but counts against no limit.
    uncharged_work: u64,
    next_check: u64,
    max_work: u64,
    spare_memory: u64,
    deadline: Option<Instant>,
    watcher: Option<&'a Watcher<'a>>,
    /// The work, charged or not, at which the watcher is next called.
    next_watch: u64,
    cancelled: bool,
    progress: Progress,
    prepaid: u64,
}

/// Work and time.
impl<'a> Effort<'a> {
    /// No plan may take more than `max_breaks`.
    pub fn new(allowance: Allowance, watcher: Option<&'a Watcher<'a>>, max_breaks: u64) -> Self {
        Self {
            work: 0,
            uncharged_work: 0,
            next_check: 0,
            max_work: allowance.work,
            spare_memory: allowance.memory,
            deadline: allowance.time.and_then(|limit| Instant::now().checked_add(limit)),
            watcher,
            next_watch: WATCH_EVERY,
            cancelled: false,
            progress: Progress { breaks: max_breaks, lower_bound: 0, has_plan: false },
            prepaid: 0,
        }
    }

    /// The work spent since the first plan.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether the limit on work leaves this much more.
    pub fn allows(&self, work: u64) -> bool {
        self.work.saturating_add(work) <= self.max_work
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work += work as u64;
        if self.work < self.next_check { Ok(()) } else { self.check() }
    }

    /// As [`Effort::spend`], for work that counts against no limit.
    #[inline]
    pub fn poll(&mut self, work: usize) -> Result<(), Halt> {
        self.uncharged_work += work as u64;
        self.next_check = self.next_check.saturating_sub(work as u64);
        self.spend(0)
    }

    /// As `vec![value; len]`, with checks on the way.
    pub fn filled<T: Clone>(&mut self, value: T, len: usize) -> Result<Vec<T>, Halt> {
        let mut list = with_capacity(len)?;
        while list.len() < len {
            let more = (len - list.len()).min(CHECK_EVERY as usize);
            self.poll(more / 2)?;
            list.resize(list.len() + more, value.clone());
        }
        Ok(list)
    }

    /// Runs a stage, and then lifts the limit that it set and frees the memory that it claimed.
    /// `None` means that the stage gave up but the search may go on.
    pub fn attempt<T>(
        &mut self,
        stage: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let before = (self.max_work, self.spare_memory);
        let result = stage(self);
        (self.max_work, self.spare_memory) = before;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(_) => self.check().map(|()| None),
        }
    }

    /// Allows the current attempt at most this much more work.
    pub fn limit_work(&mut self, work: u64) {
        self.max_work = self.max_work.min(self.work.saturating_add(work));
        self.next_check = self.next_check.min(self.max_work);
    }

    /// Collects a list that may be as long as the map, without a long gap between two checks.
    pub fn collect<T>(
        &mut self,
        mut items: impl ExactSizeIterator<Item = T>,
    ) -> Result<Vec<T>, Halt> {
        let mut list = with_capacity(items.len())?;
        while items.len() > 0 {
            let more = items.len().min(CHECK_EVERY as usize);
            self.spend(more / 8)?;
            list.extend(items.by_ref().take(more));
        }
        Ok(list)
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.work + self.uncharged_work >= self.next_watch {
            self.call_watcher();
        }
        let has_plan = self.progress.has_plan;
        let max_work = if has_plan { self.max_work } else { u64::MAX };
        if self.cancelled {
            return Err(Halt::Interrupted);
        }
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.work >= max_work || has_plan && is_late() {
            return Err(Halt::Limit);
        }
        self.next_check = max_work.min(self.work + CHECK_EVERY);
        Ok(())
    }
}

/// Memory.
impl Effort<'_> {
    /// Notes memory that is in use already, whether or not it fits.
    pub fn keep(&mut self, bytes: u64) {
        self.spare_memory = self.spare_memory.saturating_sub(bytes);
    }

    /// Stops unless this much more would fit.
    pub fn fit(&self, bytes: u64) -> Result<(), Halt> {
        if bytes <= self.spare_memory { Ok(()) } else { Err(Halt::Limit) }
    }

    /// Takes memory for the rest of the current attempt.
    pub fn claim(&mut self, bytes: u64) -> Result<(), Halt> {
        self.fit(bytes).map(|()| self.keep(bytes))
    }

    /// Claims and reserves room for more items in a list, whose places must fit a `u32`.
    #[inline]
    pub fn make_room<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Halt> {
        if list.capacity() - list.len() >= more { Ok(()) } else { self.enlarge(list, more) }
    }

    #[cold]
    fn enlarge<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<(), Halt> {
        let capacity = (list.len() + more).max(list.len() / 2 * 3).max(16);
        u32::try_from(capacity).map_err(|_| Halt::Overflow)?;
        // While the list moves, it may be in memory twice.
        self.fit(bytes_of::<T>(capacity))?;
        self.keep(bytes_of::<T>(capacity - list.capacity()));
        Ok(list.try_reserve_exact(capacity - list.len())?)
    }

    /// Drops a list that grew by [`Effort::make_room`].
    pub fn release<T>(&mut self, list: Vec<T>) {
        let bytes = bytes_of::<T>(list.capacity());
        self.spare_memory = self.spare_memory.saturating_add(bytes);
    }
}

/// The watcher.
impl Effort<'_> {
    /// Makes the watcher's figures include breaks that the network does not hold.
    pub fn add_to_reports(&mut self, breaks: u64) {
        self.prepaid = breaks;
    }

    /// Tells the watcher, if this is news.
    pub fn report(&mut self, cost: u32, lower_bound: u32) {
        let progress = Progress {
            breaks: self.prepaid + u64::from(cost),
            lower_bound: self.prepaid + u64::from(lower_bound),
            has_plan: true,
        };
        if !self.progress.has_plan {
            // The first plan is not charged, so that a huge map still gets a bound.
            self.work = 0;
        }
        if std::mem::replace(&mut self.progress, progress) != progress {
            self.call_watcher();
            self.next_check = 0;
        }
    }

    fn call_watcher(&mut self) {
        if let Some(watcher) = self.watcher.filter(|_| !self.cancelled) {
            let mut watcher = watcher.lock().unwrap_or_else(PoisonError::into_inner);
            self.cancelled = watcher(self.progress).is_break();
            self.next_watch = self.work + self.uncharged_work + WATCH_EVERY;
        }
    }
}
