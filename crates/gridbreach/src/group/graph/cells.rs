//! A grid's cells as a group sees them.

use crate::{Grid, Position};

/// The four cells beside one, in reading order.
pub fn adjacent_cells(cell: usize, stride: usize) -> [usize; 4] {
    [cell - stride, cell - 1, cell + 1, cell + stride]
}

/// The cells that touch the outside, each once, in reading order.
pub fn border_cells(grid: &Grid) -> impl Iterator<Item = usize> {
    let (rows, cols) = (grid.rows(), grid.cols());
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(step).map(move |col| grid.index(Position::new(row, col)))
    })
}
