//! What a mover keeps between questions. Threads share it.

use std::any::Any;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::{OnceLock, PoisonError, RwLock};

use super::components::{Components, Passage};
use super::extras::ExtraMap;
use super::ground::Sample;
use super::options::Options;
use crate::collections::fallible::OutOfMemory;
use crate::{Error, Grid};

pub struct Kept {
    options: Options,
    shape: (usize, usize),
    pub readings: Option<[u8; 256]>,
    pub extras: Option<ExtraMap>,
    pub sample: Sample,
    /// What a prepared mover keeps. Its type belongs to the modules above this one.
    pub index: OnceLock<Box<dyn Any + Send + Sync>>,
    /// One for each kind of [`Passage`], from its first use on.
    components: [RwLock<Option<Components>>; 2],
}

impl Kept {
    pub fn new(grid: &Grid, options: &Options) -> Result<Self, Error> {
        options.check(grid)?;
        let mut extras = (!options.extras.as_slice().is_empty()).then(ExtraMap::default);
        extras.iter_mut().try_for_each(|extras| extras.lay_out(grid, &options.extras))?;
        Ok(Self {
            options: options.clone(),
            shape: (grid.rows(), grid.cols()),
            readings: options.readings(),
            extras,
            sample: Sample::default(),
            index: OnceLock::new(),
            components: Default::default(),
        })
    }

    pub fn suits(&self, grid: &Grid) -> bool {
        self.shape == (grid.rows(), grid.cols())
    }

    /// Whether no thread is using the components.
    pub fn is_idle(&self) -> bool {
        self.components.iter().all(|lock| lock.try_write().is_ok())
    }

    /// Reads the components as they are on a grid that this [suits](Kept::suits).
    pub fn with_components<T>(
        &self,
        grid: &Grid,
        passage: Passage,
        read: impl FnOnce(&Components) -> Result<T, OutOfMemory>,
    ) -> Result<T, OutOfMemory> {
        let lock = &self.components[passage as usize];
        if let Some(components) = &*lock.read().unwrap_or_else(PoisonError::into_inner)
            && components.is_up_to_date(grid)
        {
            return read(components);
        }
        let mut slot = lock.write().unwrap_or_else(PoisonError::into_inner);
        // They are taken out, so that a failure leaves none half updated.
        let updated = slot.take().map(|old| old.updated(grid)).transpose()?.flatten();
        let new = || Components::new(grid, &self.options, passage);
        read(slot.insert(updated.map_or_else(new, Ok)?))
    }
}

/// The index lies behind a lock of its own, and is taken out while it changes.
impl RefUnwindSafe for Kept {}

impl fmt::Debug for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kept").field("shape", &self.shape).finish_non_exhaustive()
    }
}
