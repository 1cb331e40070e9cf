//! A grid that can be edited in amortised constant time, and still gives back its past states.
//!
//! A past state is a place in an undo log. Once a log has grown to a fraction of the map's size, it
//! keeps the map as it then is, and editing goes on with a copy and a new log. So a [`Version`]
//! holds little more than one copy of the map, however many edits follow it.
//!
//! A search holds its own reference to the cells. An edit meanwhile goes to a copy.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridbreach::{Grid, Position};
use gridbreach_frontend::Result;

/// A log holds one edit for this many cells, which makes it at most half of the map's size.
const CELLS_PER_EDIT: usize = 128;
/// Small maps get a log of this many edits.
const FEWEST_EDITS: usize = 32;

/// A new value for one cell, or for its terrain.
#[derive(Clone, Copy)]
pub struct Edit {
    pub at: Position,
    pub is_terrain: bool,
    pub value: f64,
}

impl Edit {
    fn apply(self, grid: &mut Grid) -> Result<()> {
        Ok(match self.is_terrain {
            true => grid.set_terrain(self.at, self.value),
            false => grid.set(self.at, (self.value as u8).into()),
        }?)
    }
}

fn value_at(grid: &Grid, at: Position, is_terrain: bool) -> Option<f64> {
    if is_terrain { grid.terrain(at) } else { grid.get(at).map(|cell| u8::from(cell).into()) }
}

struct Log {
    latest: Arc<Grid>,
    /// The edits that lead back from `latest`, oldest first.
    undo: Vec<Edit>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct History(Arc<Mutex<Log>>);

impl History {
    pub fn new(latest: Arc<Grid>) -> Self {
        Self(Arc::new(Mutex::new(Log { latest, undo: Vec::new() })))
    }

    fn latest(&self) -> Arc<Grid> {
        lock(&self.0).latest.clone()
    }

    pub fn get(&self, at: Position) -> Option<u8> {
        lock(&self.0).latest.get(at).map(u8::from)
    }

    pub fn version(&self) -> Version {
        Version { log: self.0.clone(), edits: lock(&self.0).undo.len() }
    }

    pub fn is_at(&self, version: &Version) -> bool {
        Arc::ptr_eq(&self.0, &version.log) && lock(&self.0).undo.len() == version.edits
    }

    /// A failed edit changes nothing, and a lack of memory stops the first or none.
    pub fn edit(&mut self, edits: impl ExactSizeIterator<Item = Edit>) -> Result<()> {
        if self.has_versions() && !lock(&self.0).has_room_for(edits.len()) {
            *self = Self::new(self.latest());
        }
        let has_versions = self.has_versions();
        let Log { latest, undo } = &mut *lock(&self.0);
        if has_versions {
            undo.try_reserve(edits.len())?;
        } else {
            undo.clear();
        }
        let grid = unshared(latest)?;
        for edit in edits {
            let old = value_at(grid, edit.at, edit.is_terrain);
            edit.apply(grid)?;
            undo.extend(old.filter(|_| has_versions).map(|value| Edit { value, ..edit }));
        }
        Ok(())
    }

    fn has_versions(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

impl Log {
    fn has_room_for(&self, edits: usize) -> bool {
        let cells = self.latest.rows() * self.latest.cols();
        self.undo.len() + edits <= FEWEST_EDITS.max(cells / CELLS_PER_EDIT)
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
            since.iter().rev().try_for_each(|edit| edit.apply(grid))?;
        }
        Ok(grid)
    }

    pub fn shape(&self) -> (usize, usize) {
        let grid = &lock(&self.log).latest;
        (grid.rows(), grid.cols())
    }
}
