//! Picks the search for a task.

use super::Moves;
use super::fill::Fill;
use super::general::General;
use super::meter::{Meter, Stop};
use super::query::Objective;
use super::task::{Found, Task};
use super::uniform::{MAX_BUDGET, Trip, Uniform};

/// A fill ignores where the goal lies and may cover the map, so labels get the first try: one for
/// this many cells, which wastes a small part of a whole fill.
const CELLS_PER_LABEL: usize = 256;
/// Up to this many breaks, the fast path beats labels even though it tries every smaller number.
const FEW_BREAKS: u32 = 16;

pub(super) struct Engines {
    pub uniform: Uniform,
    pub general: General,
    fill: Fill,
    /// Tests change these two, to force each search.
    pub labels_only: bool,
    pub least_patience: usize,
}

impl Default for Engines {
    fn default() -> Self {
        let (uniform, general, fill) = Default::default();
        Self { uniform, general, fill, labels_only: false, least_patience: 256 }
    }
}

impl Engines {
    pub fn best(
        &mut self,
        task: &Task,
        wants_path: bool,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Stop> {
        let trip = |budget: u32| match (task.starts, task.goals, task.moves, task.terrain) {
            (&[start], &[goal], Moves::Four, None) => {
                let budget = budget.min(MAX_BUDGET.into()) as u8;
                Some(Trip { grid: task.grid, start, goal, avoid: task.avoid, budget, wants_path })
            }
            _ => None,
        };
        match task.objective {
            _ if self.labels_only => {}
            Objective::Budget(budget) => {
                if let Some(trip) = trip(budget) {
                    // A route without a detour is the best under any larger budget too.
                    let is_clipped = budget > trip.budget.into();
                    let found =
                        self.uniform.search(&trip, task, is_clipped, &mut self.general, meter)?;
                    if found.is_some() || !is_clipped {
                        return Ok(found);
                    }
                } else if budget == 0 {
                    return self.general.best_walk(task, wants_path, meter);
                }
            }
            // Within a budget of the fewest breaks, the shortest route is the one wanted.
            Objective::FewestBreaks if Fill::suits(task) => {
                if let Some(best) = self.try_labels(task, wants_path, meter)? {
                    return Ok(best.map(|(found, _)| found));
                }
                let Some(breaks) = self.fill.fewest_breaks(task, meter)? else { return Ok(None) };
                if breaks == 0 || breaks <= FEW_BREAKS && trip(breaks).is_some() {
                    return self.best(&task.with(Objective::Budget(breaks)), wants_path, meter);
                }
            }
            _ => {}
        }
        Ok(self.general.best(task, task, wants_path, meter)?.map(|(found, _)| found))
    }

    pub fn breaks_needed(&mut self, task: &Task, meter: &mut Meter) -> Result<Option<u32>, Stop> {
        let task = &task.with(Objective::FewestBreaks);
        let best = if self.labels_only || !Fill::suits(task) {
            self.general.best(task, task, false, meter)?
        } else if let Some(best) = self.try_labels(task, false, meter)? {
            best
        } else {
            return self.fill.fewest_breaks(task, meter);
        };
        Ok(best.map(|(_, breaks)| breaks))
    }

    fn try_labels(
        &mut self,
        task: &Task,
        wants_path: bool,
        meter: &mut Meter,
    ) -> Result<Option<Option<(Found, u32)>>, Stop> {
        let patience = self.least_patience + task.grid.bytes().len() / CELLS_PER_LABEL;
        meter.attempt(patience, |meter| self.general.best(task, task, wants_path, meter))
    }
}
