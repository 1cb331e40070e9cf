use std::fmt;

use super::general::{Paged, Trail};
use super::{Length, Route};
use crate::{Grid, Position};

/// The shortest route to a cell.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub length: u64,
    pub mark: u32,
    pub hardness: u8,
}

impl Arrival {
    pub const NEVER: Arrival = Arrival { length: u64::MAX, mark: 0, hardness: 0 };
}

/// The length from the nearest start to every cell within a budget, and the routes themselves.
///
/// A field describes the grid as it was when [`Grid::field`] made it. It takes 16 bytes for each
/// cell reached and 8 for each way of reaching one that no other beats.
#[derive(Clone)]
pub struct Field {
    rows: usize,
    cols: usize,
    arrivals: Paged<Arrival>,
    trail: Trail,
}

impl Field {
    pub(super) fn new(grid: &Grid, arrivals: Paged<Arrival>, trail: Trail) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), arrivals, trail }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The length to one cell, or `None` if it is out of reach or off the map. Constant time.
    pub fn length(&self, to: impl Into<Position>) -> Option<Length> {
        self.arrival(to.into()).map(|arrival| Length(arrival.length))
    }

    /// The length to every cell, in reading order.
    pub fn lengths(&self) -> impl Iterator<Item = Option<Length>> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.length((row, col))))
    }

    /// The route to one cell, in time proportional to its steps.
    ///
    /// Use this rather than walking downhill: a neighbour's shortest route may have spent the
    /// breaks that this one still needs.
    pub fn route(&self, to: impl Into<Position>) -> Option<Route> {
        let Arrival { length, mark, .. } = self.arrival(to.into())?;
        let cells = self.trail.back_from(mark);
        let mut path: Vec<_> =
            cells.map(|cell| Grid::position_in(self.cols, cell as usize)).collect();
        path.reverse();
        Some(Route::new(path, Length(length), |at| self.arrival(at).map_or(0, |on| on.hardness)))
    }

    #[inline]
    fn arrival(&self, at: Position) -> Option<Arrival> {
        let is_inside = at.row < self.rows && at.col < self.cols;
        let arrival = is_inside.then(|| self.arrivals.get(Grid::index_in(self.cols, at) as u32))?;
        (arrival.length != Arrival::NEVER.length).then_some(arrival)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("rows", &self.rows)
            .field("cols", &self.cols)
            .finish_non_exhaustive()
    }
}
