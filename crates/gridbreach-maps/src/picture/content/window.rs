//! The part of the map that a picture shows.

use gridbreach::{Grid, Position};

/// A rectangle of cells on the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    pub fn whole(grid: &Grid) -> Self {
        Self { top: 0, left: 0, rows: grid.rows(), cols: grid.cols() }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn contains(self, at: Position) -> bool {
        at.row.wrapping_sub(self.top) < self.rows && at.col.wrapping_sub(self.left) < self.cols
    }

    /// A cell's place in the window's reading order.
    pub fn index(self, at: Position) -> usize {
        (at.row - self.top) * self.cols + at.col - self.left
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        let row = move |row| (self.left..self.left + self.cols).map(move |col| (row, col).into());
        (self.top..self.top + self.rows).flat_map(row)
    }

    /// The bytes of each row.
    pub fn rows_of(self, grid: &Grid) -> impl Iterator<Item = &[u8]> {
        let rows = grid.iter_rows().skip(self.top).take(self.rows);
        rows.map(move |row| &row[self.left..][..self.cols])
    }

    /// Each cell with its byte, in reading order.
    pub fn cells(self, grid: &Grid) -> impl Iterator<Item = (Position, u8)> {
        self.positions().zip(self.rows_of(grid).flatten().copied())
    }
}

pub(crate) fn is_on_border(grid: &Grid, at: Position) -> bool {
    [0, grid.rows() - 1].contains(&at.row) || [0, grid.cols() - 1].contains(&at.col)
}
