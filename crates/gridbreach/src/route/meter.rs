//! Counts a search's work and memory against its caps.

use std::ops::ControlFlow;

use super::{Outcome, Query};
use crate::Error;

pub(super) type Watcher = dyn FnMut() -> ControlFlow<()> + Send + Sync;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    Limit,
    Overflow,
}

impl Stop {
    pub fn into_outcome<T>(self) -> Result<Outcome<T>, Error> {
        match self {
            Stop::Limit => Ok(Outcome::LimitReached),
            Stop::Overflow => Err(Error::Overflow),
        }
    }
}

/// A few milliseconds' worth at most.
const WORK_BETWEEN_WATCHES: u64 = 1 << 16;

pub(super) struct Meter<'a> {
    work: u64,
    /// The work past which the cap or the watcher needs a look.
    alarm: u64,
    max_work: u64,
    max_memory: u64,
    watcher: Option<&'a mut Watcher>,
}

impl<'a> Meter<'a> {
    pub fn new(query: &Query, watcher: Option<&'a mut Watcher>) -> Self {
        let &Query { max_work, max_memory, .. } = query;
        Self { work: 0, alarm: max_work.min(WORK_BETWEEN_WATCHES), max_work, max_memory, watcher }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work as u64;
        if self.work > self.alarm { self.ring() } else { Ok(()) }
    }

    /// Takes the bytes in use, never a buffer's capacity: a warm searcher must stop where a new
    /// one does.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Result<(), Stop> {
        if bytes as u64 > self.max_memory { Err(Stop::Limit) } else { Ok(()) }
    }

    /// Runs a search for at most `allowance` more work. `None` if that was not enough.
    pub fn attempt<T>(
        &mut self,
        allowance: usize,
        search: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let cap = self.max_work;
        let limit = cap.min(self.work + allowance as u64);
        (self.max_work, self.alarm) = (limit, self.alarm.min(limit));
        let result = search(self);
        self.max_work = cap;
        match result {
            Err(Stop::Limit) if limit < self.work && self.work <= cap => Ok(None),
            other => other.map(Some),
        }
    }

    #[cold]
    fn ring(&mut self) -> Result<(), Stop> {
        self.alarm = self.max_work.min(self.work + WORK_BETWEEN_WATCHES);
        let stop = self.work > self.max_work
            || self.watcher.as_mut().is_some_and(|watcher| watcher().is_break());
        if stop { Err(Stop::Limit) } else { Ok(()) }
    }
}
