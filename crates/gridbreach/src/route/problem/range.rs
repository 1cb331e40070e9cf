//! Makes a goal of every cell within a distance of one, and if need be in sight of it.

use super::checked::Problem;
use super::goals::covering;
use crate::Position;
use crate::collections::fallible::TryVec;
use crate::collections::paged::Paged;
use crate::grid::SOLID;
use crate::limits::{Abort, Memory, Meter};
use crate::route::api::Query;

/// Lets a distance such as √13 take in its own cells, however it was rounded.
const TOLERANCE: f64 = 1e-12;
const CELLS_PER_WORK: usize = 8;
/// What a position counts against the memory cap.
const POSITION_BYTES: u64 = 28;

#[derive(Default)]
pub struct Ranges {
    positions: Vec<Position>,
    values: Vec<u64>,
    indices: Vec<u32>,
    /// For each position, one more than its place in those lists.
    places: Paged<u32>,
}

impl Ranges {
    /// The problem with those goals. Of several goals in range, a position takes the first that has
    /// the least starting value.
    pub fn widen<'a>(
        &'a mut self,
        problem: &Problem<'a>,
        (query, distance): (&Query, f64),
        meter: &mut Meter,
    ) -> Result<Problem<'a>, Abort> {
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        self.positions.clear();
        self.values.clear();
        self.indices.clear();
        self.places.reset(grid.bytes().len())?;
        let square = distance * distance * (1.0 + TOLERANCE);
        let span = |middle: usize, taken: usize, side: usize| {
            let reach = (square - (taken as f64).powi(2)).sqrt() as usize;
            middle.saturating_sub(reach)..middle.saturating_add(reach).min(side - 1) + 1
        };
        for (nth, &goal) in problem.goals.iter().enumerate() {
            let value = problem.goal_values.get(nth).copied().unwrap_or(0);
            for row in span(goal.row, 0, grid.rows()) {
                let cols = span(goal.col, row.abs_diff(goal.row), grid.cols());
                let line = usize::from(query.sight) * (cols.len() + row.abs_diff(goal.row));
                let per_cell = mover.size.pow(2) + line / 4;
                meter.spend(cols.len().saturating_mul(per_cell) / CELLS_PER_WORK + 1)?;
                for cell in cols.map(|col| Position::new(row, col)) {
                    // A partial route needs something to aim at, even if no cell is in range.
                    let may_end = mover.hardness_at(cell) != SOLID || query.partial && cell == goal;
                    let is_seen = || mover.is_clear([cell, goal], |at| mover.hardness_at(at) == 0);
                    if may_end && (!query.sight || is_seen()) {
                        for at in covering(grid, cell, mover.size) {
                            self.add((at, grid.index(at)), value, problem.goal_index(nth))?;
                        }
                    }
                }
                let bytes = POSITION_BYTES * self.positions.len() as u64 + self.places.bytes();
                meter.hold(Memory::Search, bytes)?;
            }
        }
        meter.release();
        let goal_values = if problem.goal_values.is_empty() { &[] } else { &self.values[..] };
        Ok(Problem { goals: &self.positions, goal_values, goal_indices: &self.indices, ..*problem })
    }

    fn add(&mut self, (at, cell): (Position, usize), value: u64, index: u32) -> Result<(), Abort> {
        let place = self.places.get_mut(cell)?;
        match (*place as usize).checked_sub(1) {
            Some(nth) if value < self.values[nth] => {
                (self.values[nth], self.indices[nth]) = (value, index)
            }
            Some(_) => {}
            None => {
                self.positions.try_push(at)?;
                self.values.try_push(value)?;
                self.indices.try_push(index)?;
                *place = self.positions.len() as u32;
            }
        }
        Ok(())
    }
}
