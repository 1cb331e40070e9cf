//! Warm searchers, lent to one question or one thread at a time.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use gridbreach::{Grid, Outcome, Query, Searcher};

use crate::error::Result;

/// Called about every millisecond of a long search, on the thread that runs it. `Break` ends it.
pub type Watcher = Arc<dyn Fn() -> ControlFlow<()> + Send + Sync>;

pub type Search<T> =
    fn(&mut Searcher, &Grid, &Query) -> std::result::Result<Outcome<T>, gridbreach::Error>;

/// A longer search may have grown large buffers, and gains little from warm ones.
const MOST_WORK: u64 = 1 << 22;
const MOST_IDLE: usize = 64;

/// Nobody waits for this lock, since a forked process may have inherited it locked.
#[allow(clippy::vec_box, reason = "a searcher is large, and moves with every question")]
static IDLE: Mutex<Vec<Box<Searcher>>> = Mutex::new(Vec::new());

/// A searcher that goes back to the idle ones when it is dropped.
#[derive(Debug)]
pub struct Loan {
    searcher: Option<Box<Searcher>>,
    is_worth_keeping: bool,
}

impl Loan {
    pub fn new(watcher: Option<Watcher>) -> Self {
        let mut searcher = IDLE.try_lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
        searcher.set_watcher(watcher.map(|watcher| Box::new(move || watcher()) as _));
        Self { searcher: Some(searcher), is_worth_keeping: true }
    }

    pub fn searcher(&self) -> &Searcher {
        self.searcher.as_ref().expect("it is taken only on drop")
    }

    /// After an error, which may be a lack of memory, the buffers are not kept.
    pub fn run<T>(
        &mut self,
        search: impl FnOnce(&mut Searcher) -> std::result::Result<T, gridbreach::Error>,
    ) -> Result<T> {
        let searcher = self.searcher.as_mut().expect("it is taken only on drop");
        let result = search(searcher);
        self.is_worth_keeping &= result.is_ok() && searcher.stats().work() <= MOST_WORK;
        Ok(result?)
    }

    pub fn ask<T>(&mut self, search: Search<T>, grid: &Grid, query: &Query) -> Result<Outcome<T>> {
        self.run(|searcher| search(searcher, grid, query))
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(mut searcher) = self.searcher.take().filter(|_| self.is_worth_keeping)
            && let Ok(mut idle) = IDLE.try_lock()
            && idle.len() < MOST_IDLE
        {
            searcher.set_watcher(None);
            idle.push(searcher);
        }
    }
}
