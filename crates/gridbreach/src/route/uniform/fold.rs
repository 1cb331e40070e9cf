//! Jumps along straight corridors by folding runs of equal rows and of equal columns.
//!
//! Inside a run of equal columns, any vertical move can slide to the run's first or last column at
//! no cost, so the columns between need no visit; rows likewise. Aisles, floor plans and enlarged
//! mazes shrink to a small grid of crossings, which the general search solves.

use super::Trip;
use crate::Position;
use crate::route::general::{Space, Step};
use crate::route::length::STRAIGHT;
use crate::route::task::Task;

/// The rows and columns that stay.
#[derive(Default)]
pub(super) struct Fold {
    rows: Vec<usize>,
    cols: Vec<usize>,
    /// For each column but the first, nonzero if it differs from the one before.
    differs: Vec<u8>,
}

impl Fold {
    /// Folds the map, unless that would leave more than `most` crossings.
    pub fn fits(&mut self, trip: &Trip, most: usize) -> bool {
        let grid = trip.grid;
        self.rows.clear();
        self.cols.clear();
        self.differs.clear();
        self.differs.resize(grid.cols() - 1, 0);
        for (at, row) in grid.iter_rows().enumerate() {
            if at > 0 {
                if row == grid.row(at - 1) {
                    continue;
                }
                self.rows.extend([at - 1, at]);
            }
            for (differs, (west, east)) in self.differs.iter_mut().zip(row.iter().zip(&row[1..])) {
                *differs |= west ^ east;
            }
            // An irregular map shows itself within a few rows.
            if self.rows.len() % 64 == 62 {
                let seams = self.differs.iter().filter(|&&differs| differs != 0).count();
                if self.rows.len() / 2 * seams > most {
                    return false;
                }
            }
        }
        let seams = self.differs.iter().enumerate().filter(|&(_, &differs)| differs != 0);
        self.cols.extend(seams.flat_map(|(col, _)| [col, col + 1]));
        // An avoided cell is an obstacle, with a seam on each side.
        for at in trip.avoid {
            self.rows.extend(at.row.saturating_sub(1)..grid.rows().min(at.row + 2));
            self.cols.extend(at.col.saturating_sub(1)..grid.cols().min(at.col + 2));
        }
        self.rows.extend([trip.start.row, trip.goal.row]);
        self.cols.extend([trip.start.col, trip.goal.col]);
        for lines in [&mut self.rows, &mut self.cols] {
            lines.sort_unstable();
            lines.dedup();
        }
        self.rows.len() * self.cols.len() <= most
    }

    pub fn crossings<'a>(&'a self, task: &'a Task<'a>) -> Crossings<'a> {
        Crossings { task, rows: &self.rows, cols: &self.cols }
    }
}

/// The crossings of the kept lines, numbered in reading order.
pub(super) struct Crossings<'a> {
    task: &'a Task<'a>,
    rows: &'a [usize],
    cols: &'a [usize],
}

impl Crossings<'_> {
    fn split(&self, node: u32) -> (usize, usize) {
        let width = self.cols.len() as u32;
        ((node / width) as usize, (node % width) as usize)
    }
}

impl Space for Crossings<'_> {
    fn node_count(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    fn node(&self, at: Position) -> u32 {
        let row = self.rows.partition_point(|&row| row < at.row);
        (row * self.cols.len() + self.cols.partition_point(|&col| col < at.col)) as u32
    }

    fn position(&self, node: u32) -> Position {
        let (row, col) = self.split(node);
        Position::new(self.rows[row], self.cols[col])
    }

    #[inline(always)]
    fn steps(&self, node: u32, mut visit: impl FnMut(Step)) {
        let (row, col) = self.split(node);
        let from = self.position(node);
        for (row, col) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            let (Some(&real_row), Some(&real_col)) = (self.rows.get(row), self.cols.get(col))
            else {
                continue;
            };
            // Every cell on the way equals the one at its end.
            let at = Position::new(real_row, real_col);
            let cell = self.task.index(at);
            let cells = (from.row.abs_diff(at.row) + from.col.abs_diff(at.col)) as u64;
            if self.task.may_enter(cell) {
                let node = (row * self.cols.len() + col) as u32;
                visit(Step {
                    node,
                    at,
                    length: cells * STRAIGHT,
                    breaks: cells * u64::from(self.task.hardness(cell)),
                });
            }
        }
    }
}
