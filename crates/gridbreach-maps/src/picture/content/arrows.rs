//! The next move from each cell, in one byte a cell.

use gridbreach::internal::fallible::{self, OutOfMemory};
use gridbreach::{Grid, Position};

use super::window::Window;

/// The change of row and of column, each -1, 0 or 1.
pub(crate) type Direction = [i8; 2];

/// A cell holds 3 × (row change + 1) + column change + 1.
#[derive(Clone, Default)]
pub(crate) struct Arrows {
    codes: Vec<u8>,
    cols: usize,
}

const STAY: u8 = 4;

impl Arrows {
    pub fn new(
        grid: &Grid,
        moves: impl Iterator<Item = (Position, Position)>,
    ) -> Result<Self, OutOfMemory> {
        let whole = Window::whole(grid);
        let mut codes = fallible::filled(STAY, whole.area())?;
        let change = |from: usize, to: usize| (to.cmp(&from) as i8 + 1) as u8;
        for (from, to) in moves.filter(|&(from, _)| whole.contains(from)) {
            codes[whole.index(from)] = 3 * change(from.row, to.row) + change(from.col, to.col);
        }
        Ok(Self { codes, cols: whole.cols })
    }

    pub fn is_empty(&self) -> bool {
        self.codes.is_empty()
    }

    pub fn get(&self, at: Position) -> Option<Direction> {
        let code = *self.codes.get(at.row * self.cols + at.col)?;
        (code != STAY).then(|| [code / 3, code % 3].map(|change| change as i8 - 1))
    }

    /// The arrows of every `step`th row and column of a window.
    pub fn spaced(
        &self,
        window: Window,
        step: usize,
    ) -> impl Iterator<Item = (Position, Direction)> {
        let along = move |first: usize, count: usize| {
            (first + (step / 2).min(count / 2)..first + count).step_by(step)
        };
        let row = move |row| along(window.left, window.cols).map(move |col| (row, col).into());
        along(window.top, window.rows).flat_map(row).filter_map(|at| Some((at, self.get(at)?)))
    }
}
