//! A mover's options, as the user gave them.

use std::sync::Arc;

use super::rules::{Corners, Moves};
use crate::collections::fallible::{self, TryVec};
use crate::grid::SOLID;
use crate::{Error, Grid, Position};

#[derive(Clone, Debug)]
pub struct Options {
    pub moves: Moves,
    pub corners: Corners,
    pub diagonal: Option<f64>,
    /// For each cell byte, the reading that it was given.
    pub walls: Option<Arc<[Option<u8>; 256]>>,
    pub max_hardness: u8,
    pub extras: Extras,
    pub size: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            moves: Moves::default(),
            corners: Corners::default(),
            diagonal: None,
            walls: None,
            max_hardness: SOLID,
            extras: Extras::default(),
            size: 1,
        }
    }
}

impl Options {
    pub fn check(&self, grid: &Grid) -> Result<(), Error> {
        if self.diagonal.is_some_and(|length| !(1.0..=2.0).contains(&length)) {
            return Err(Error::bad_value("diagonal", "from 1 to 2"));
        }
        if !(1..=grid.rows().min(grid.cols())).contains(&self.size) {
            return Err(Error::bad_value("size", "from 1 to the map's shorter side"));
        }
        if self.size > 1 {
            grid.check_regular("a mover larger than one cell")?;
        }
        Ok(())
    }

    /// A cell's byte as the mover reads it.
    pub fn reading(&self, byte: u8) -> u8 {
        let given = self.walls.as_ref().and_then(|walls| walls[usize::from(byte)]);
        given.unwrap_or(if byte > self.max_hardness { SOLID } else { byte })
    }

    /// The reading of every byte, unless each is read as itself.
    pub fn readings(&self) -> Option<[u8; 256]> {
        let rereads_walls = self.walls.is_some() || self.max_hardness < SOLID - 1;
        rereads_walls.then(|| std::array::from_fn(|byte| self.reading(byte as u8)))
    }
}

/// The length added for entering some cells. An avoided cell's is infinite.
#[derive(Clone, Debug, Default)]
pub struct Extras(Option<Arc<Vec<(Position, f64)>>>);

impl Extras {
    pub fn as_slice(&self) -> &[(Position, f64)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    /// Whether the two are copies of one list. A shared list never changes.
    pub fn is_same_list(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    pub fn extend(&mut self, more: impl Iterator<Item = (Position, f64)>) -> Result<(), Error> {
        let mut more = more.filter(|&(_, extra)| extra != 0.0).peekable();
        if more.peek().is_none() {
            return Ok(());
        }
        let mut all = match self.0.take().map(Arc::try_unwrap) {
            Some(Ok(own)) => own,
            Some(Err(shared)) => fallible::try_copy(&shared)?,
            None => Vec::new(),
        };
        for (at, extra) in more {
            if extra.is_nan() || extra < 0.0 {
                return Err(Error::BadValue { what: "extra", at: Some(at), allowed: "0 or more" });
            }
            all.try_push((at, extra))?;
        }
        self.0 = Some(all.into());
        Ok(())
    }
}
