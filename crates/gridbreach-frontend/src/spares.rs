//! The memory of flows that were dropped, kept for the next ones. A game makes a few flows in each
//! turn, and fresh memory would cost it hundreds of page faults.

use std::ops::Deref;
use std::sync::Mutex;

use gridbreach::Flow;

const MOST_BYTES: u64 = 64 << 20;
const MOST_FLOWS: usize = 16;

/// Nobody waits for this lock, since a forked process may have inherited it locked.
static SPARES: Mutex<Vec<Flow>> = Mutex::new(Vec::new());

/// A flow whose memory becomes a spare when its last copy is dropped.
#[derive(Clone, Debug)]
pub(crate) struct Reused(pub Flow);

impl Deref for Reused {
    type Target = Flow;

    fn deref(&self) -> &Flow {
        &self.0
    }
}

impl Drop for Reused {
    fn drop(&mut self) {
        if !self.is_shared()
            && let Ok(mut spares) = SPARES.try_lock()
            && spares.len() < MOST_FLOWS
            && spares.iter().map(Flow::bytes).sum::<u64>() + self.bytes() <= MOST_BYTES
        {
            spares.push(self.0.clone());
        }
    }
}

pub(crate) fn take() -> Option<Flow> {
    SPARES.try_lock().ok()?.pop()
}

/// About the memory that waits for the next flows.
pub fn spare_bytes() -> u64 {
    SPARES.try_lock().map_or(0, |spares| spares.iter().map(Flow::bytes).sum())
}
