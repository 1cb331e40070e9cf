//! Searches without the GIL that still stop on Ctrl-C.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};
use std::time::Instant;

use gridbreach_frontend::Result;
use gridbreach_frontend::context::Watcher;
use pyo3::prelude::*;

use crate::convert::errors::exception;

/// Each look at Python's signals needs the GIL, and may wait for another thread to give it up.
const MILLISECONDS_BETWEEN_CHECKS: u64 = 50;

struct Interrupt {
    /// Only the thread that Python called on can run its signal handlers.
    caller: ThreadId,
    began: Instant,
    next_check: AtomicU64,
    /// The exception that a handler raised, once one has.
    raised: OnceLock<PyErr>,
}

impl Interrupt {
    fn watch(&self) -> ControlFlow<()> {
        let now = || self.began.elapsed().as_millis() as u64;
        if thread::current().id() == self.caller && now() >= self.next_check.load(Ordering::Relaxed)
        {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                let _ = self.raised.set(error);
            }
            self.next_check.store(now() + MILLISECONDS_BETWEEN_CHECKS, Ordering::Relaxed);
        }
        if self.raised.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Runs `work` without the GIL, with a watcher that ends it if a signal handler raises.
pub fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(Watcher) -> Result<T> + Send,
) -> PyResult<T> {
    let interrupt = Arc::new(Interrupt {
        caller: thread::current().id(),
        began: Instant::now(),
        next_check: MILLISECONDS_BETWEEN_CHECKS.into(),
        raised: OnceLock::new(),
    });
    let watched = interrupt.clone();
    let result = py.detach(|| work(Arc::new(move || watched.watch())));
    match interrupt.raised.get() {
        Some(error) => Err(error.clone_ref(py)),
        None => result.map_err(exception),
    }
}
