use std::fmt;

use super::general::{Paged, Trail, Tree};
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

#[derive(Clone)]
pub(super) enum Routes {
    /// Without breaks the routes form a tree. It may reach a cell past the limit.
    Walked { tree: Tree, max_length: Length },
    /// With breaks, a route may pass a cell by another way than that cell's own.
    Broken { arrivals: Paged<Arrival>, trail: Trail },
}

/// The length from the nearest start to every cell within a budget, and the routes themselves.
///
/// A field describes the grid as it was when [`Grid::field`] made it. At budget 0 it takes 8 bytes
/// for each cell reached; otherwise 16, and 8 for each way to a cell that no other way beats.
#[derive(Clone)]
pub struct Field {
    rows: usize,
    cols: usize,
    routes: Routes,
}

impl Field {
    pub(super) fn new(grid: &Grid, routes: Routes) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), routes }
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
        let to = to.into();
        let cell = (to.row < self.rows && to.col < self.cols).then(|| self.cell(to))?;
        let length = match &self.routes {
            Routes::Walked { tree, max_length } => {
                tree.distance(cell).filter(|&length| length <= max_length.0)
            }
            Routes::Broken { arrivals, .. } => {
                Some(arrivals.get(cell).length).filter(|&length| length != Arrival::NEVER.length)
            }
        };
        length.map(Length)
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
        let to = to.into();
        let length = self.length(to)?;
        Some(match &self.routes {
            Routes::Walked { tree, .. } => Route::new(tree.path(to), length, |_| 0),
            Routes::Broken { arrivals, trail } => {
                let cells = trail.back_from(arrivals.get(self.cell(to)).mark);
                let mut path: Vec<_> =
                    cells.map(|cell| Grid::position_in(self.cols, cell as usize)).collect();
                path.reverse();
                Route::new(path, length, |at| arrivals.get(self.cell(at)).hardness)
            }
        })
    }

    #[inline]
    fn cell(&self, at: Position) -> u32 {
        Grid::index_in(self.cols, at) as u32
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
