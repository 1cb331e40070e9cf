//! Many questions on all cores.
//!
//! It uses plain threads, since a pool's would not survive the fork that `multiprocessing` makes.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::collections::fallible::{OutOfMemory, try_collect};

/// How often the calling thread asks whether to go on while it waits for the others.
const BETWEEN_WATCHES: Duration = Duration::from_millis(10);

/// The threads to use by default.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The answers to `count` questions, in order. Each thread has its own `tools`. Those that were not
/// begun before `goes_on` became false are `None`.
pub fn answer_all<Tools, T: Send + Sync>(
    (count, threads): (usize, usize),
    goes_on: &(dyn Fn() -> bool + Sync),
    tools: impl Fn() -> Tools + Sync,
    answer: impl Fn(&mut Tools, usize) -> T + Sync,
) -> Result<impl ExactSizeIterator<Item = Option<T>>, OutOfMemory> {
    let results = try_collect((0..count).map(|_| OnceLock::new()))?;
    let next = AtomicUsize::new(0);
    let work = || {
        let mut tools = tools();
        let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&nth| nth < count);
        while let Some(nth) = take().filter(|_| goes_on()) {
            results[nth].get_or_init(|| answer(&mut tools, nth));
        }
    };
    if cfg!(target_family = "wasm") {
        work();
    } else {
        in_parallel(threads.min(count), &work, goes_on);
    }
    Ok(results.into_iter().map(OnceLock::into_inner))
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
