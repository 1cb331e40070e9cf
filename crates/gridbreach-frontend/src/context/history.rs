//! A grid that can be edited in amortised constant time, and still gives back its past states.
//!
//! A past state is a place in an undo log. Once a log has grown to a fraction of the map's size, it
//! keeps the map as it then is, and editing goes on with a copy and a new log. So a [`Version`]
//! holds little more than one copy of the map, however many edits follow it.
//!
//! A search holds its own reference to the cells. An edit meanwhile goes to a copy.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridbreach::Grid;
use gridbreach::internal::fallible::OutOfMemory;

use super::edit::{Edit, apply};
use crate::cells::{self, Shape};
use crate::error::Result;

/// The edits that are worth logging before a copy of the map is cheaper to keep.
pub fn log_capacity((rows, cols): Shape) -> usize {
    (rows * cols / 128).max(32)
}

struct Log {
    latest: Arc<Grid>,
    /// The edits that lead back from `latest`, oldest first.
    undo: Vec<Edit>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A grid with its past states.
pub struct History(Arc<Mutex<Log>>);

impl History {
    /// A history that begins with this grid.
    pub fn new(latest: Arc<Grid>) -> Self {
        Self(Arc::new(Mutex::new(Log { latest, undo: Vec::new() })))
    }

    /// The grid as it is now.
    pub fn latest(&self) -> Arc<Grid> {
        lock(&self.0).latest.clone()
    }

    /// The present state, to come back to.
    pub fn version(&self) -> Version {
        Version { log: self.0.clone(), edits: lock(&self.0).undo.len() }
    }

    /// Whether there has been no edit since a version was taken.
    pub fn is_at(&self, version: &Version) -> bool {
        Arc::ptr_eq(&self.0, &version.log) && lock(&self.0).undo.len() == version.edits
    }

    /// If one edit is bad, none is made.
    pub fn edit(&mut self, edits: impl ExactSizeIterator<Item = Edit> + Clone) -> Result<()> {
        let shape = cells::shape(&self.latest());
        if self.has_versions() && lock(&self.0).undo.len() + edits.len() > log_capacity(shape) {
            *self = Self::new(self.latest());
        }
        let has_versions = self.has_versions();
        let Log { latest, undo } = &mut *lock(&self.0);
        if !has_versions {
            undo.clear();
            return apply(unshared(latest)?, edits);
        }
        edits.clone().try_for_each(|edit| edit.check(shape))?;
        undo.try_reserve(edits.len()).map_err(OutOfMemory::from)?;
        let grid = unshared(latest)?;
        edits.into_iter().try_for_each(|edit| edit.apply(grid).map(|back| undo.push(back)))
    }

    fn has_versions(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// As [`Arc::make_mut`], with a copy that can fail.
fn unshared(grid: &mut Arc<Grid>) -> Result<&mut Grid> {
    if Arc::get_mut(grid).is_none() {
        *grid = grid.try_clone()?.into();
    }
    Ok(Arc::make_mut(grid))
}

/// One state of a grid.
pub struct Version {
    log: Arc<Mutex<Log>>,
    /// The length of the log in that state.
    edits: usize,
}

impl Version {
    /// The grid in this state. It is a copy only if there have been edits since.
    pub fn grid(&self) -> Result<Arc<Grid>> {
        let log = lock(&self.log);
        let mut grid = log.latest.clone();
        if let since @ [_, ..] = &log.undo[self.edits..] {
            let grid = unshared(&mut grid)?;
            since.iter().rev().try_for_each(|edit| edit.apply(grid).map(drop))?;
        }
        Ok(grid)
    }

    /// The grid's shape, which no edit changes.
    pub fn shape(&self) -> Shape {
        cells::shape(&lock(&self.log).latest)
    }
}
