//! Many questions on all cores.
//!
//! It uses plain threads, since a pool's would not survive the fork that `multiprocessing` makes.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridbreach::internal::fallible::try_collect;

use super::questions::Context;
use super::searchers::Watcher;
use crate::cells::each;
use crate::error::{Error, Result};
use crate::options::Options;

/// How often the calling thread asks the watcher while it waits for the others.
const BETWEEN_WATCHES: Duration = Duration::from_millis(10);

/// The threads that a long batch uses.
pub fn threads(options: &Options) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    options.number("threads").map_or_else(cores, |threads| threads as usize)
}

/// The answers to `count` questions, in order. Once the watcher has answered `Break`, it must go on
/// doing so.
pub fn answer_all<T: Send + Sync>(
    (options, watcher): (&Options, &Option<Watcher>),
    count: usize,
    answer: impl Fn(&mut Context, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let results = try_collect((0..count).map(|_| OnceLock::new()))?;
    let next = AtomicUsize::new(0);
    let goes_on = || watcher.as_ref().is_none_or(|watcher| watcher().is_continue());
    let work = || {
        let mut context = Context::new(watcher.clone());
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&nth| nth < count);
        while let Some(nth) = take().filter(|_| goes_on()) {
            results[nth].get_or_init(|| answer(&mut context, nth));
        }
    };
    if cfg!(target_family = "wasm") {
        work();
    } else {
        in_parallel(threads(options).min(count), &work, &goes_on);
    }
    each(results.into_iter(), |_, result| result.into_inner().unwrap_or(Err(Error::Interrupted)))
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
