//! The length to the nearest of some cells, if the map were open and all of its cheapest terrain.

use crate::Position;
use crate::route::task::Task;

/// More cells than this are estimated by the one box around them all.
const MOST_TARGETS: usize = 16;

/// The corners of a box of cells.
#[derive(Clone, Copy)]
struct Target(Position, Position);

#[derive(Default)]
pub(super) struct Beeline {
    targets: Vec<Target>,
    cheapest_terrain: u64,
}

impl Beeline {
    pub fn aim(&mut self, task: &Task, cells: &[Position]) {
        self.cheapest_terrain = task.terrain.map_or(1, |terrain| terrain.cheapest().into());
        self.targets.clear();
        let each = cells.iter().map(|&cell| Target(cell, cell));
        if cells.len() <= MOST_TARGETS {
            self.targets.extend(each);
        } else {
            self.targets.extend(each.reduce(|Target(low, high), Target(cell, _)| {
                Target(
                    Position::new(low.row.min(cell.row), low.col.min(cell.col)),
                    Position::new(high.row.max(cell.row), high.col.max(cell.col)),
                )
            }));
        }
    }

    #[inline(always)]
    pub fn from(&self, task: &Task, at: Position) -> u64 {
        let gap = |at: usize, low: usize, high: usize| at.abs_diff(at.max(low).min(high));
        let span = |Target(low, high): &Target| {
            task.span(gap(at.row, low.row, high.row), gap(at.col, low.col, high.col))
        };
        let least = match self.targets.as_slice() {
            [only] => span(only),
            all => all.iter().map(span).min().unwrap_or(0),
        };
        least * self.cheapest_terrain
    }
}
