//! Lower bounds on what remains from a cell to the nearest goal.
//!
//! At first there is only geometry. As the search works, two floods from the goals get a share of
//! its effort: one counts the breaks still needed, which refuses hopeless budgets from the cheaper
//! end, and one the length with every wall gone, which sees mud and solid cells.

use super::flood::{Flood, Measure};
use crate::Position;
use crate::route::meter::{Meter, Stop};
use crate::route::task::Task;

/// More goals than this are estimated by the one box around them all.
const MOST_TARGETS: usize = 16;

/// The corners of a box of cells.
#[derive(Clone, Copy)]
struct Target(Position, Position);

#[derive(Default)]
pub(super) struct Guide {
    targets: Vec<Target>,
    cheapest_terrain: u64,
    pub breaks: Flood,
    pub length: Flood,
}

impl Guide {
    pub fn begin(&mut self, task: &Task) {
        self.breaks.rest();
        self.length.rest();
        self.cheapest_terrain = task.terrain.map_or(1, |terrain| terrain.cheapest().into());
        self.targets.clear();
        let goals = task.goals.iter().map(|&goal| Target(goal, goal));
        if task.goals.len() <= MOST_TARGETS {
            self.targets.extend(goals);
        } else {
            self.targets.extend(goals.reduce(|Target(low, high), Target(goal, _)| {
                Target(
                    Position::new(low.row.min(goal.row), low.col.min(goal.col)),
                    Position::new(high.row.max(goal.row), high.col.max(goal.col)),
                )
            }));
        }
    }

    /// Lets the floods catch up with a search that has expanded `labels` labels on `cells` cells.
    pub fn improve(
        &mut self,
        task: &Task,
        labels: usize,
        cells: usize,
        budget: u64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if self.breaks.is_resting() {
            self.breaks.begin(task, Measure::BreaksToGoal);
        }
        // A flood that has met a wall has shown that it can bound something.
        let share = if self.breaks.radius() == 0 { labels.div_ceil(16) } else { labels / 2 };
        self.breaks.advance(task, share, budget, meter)?;

        // Only on second visits can a better estimate save more than it costs.
        if labels > cells && task.terrain.is_some() {
            if self.length.is_resting() {
                self.length.begin(task, Measure::LengthToGoal);
            }
            self.length.advance(task, (labels - cells) / 2, u64::MAX, meter)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn breaks_left(&self, task: &Task, at: Position) -> u64 {
        self.breaks.at_least(task.index(at))
    }

    #[inline(always)]
    pub fn length_left(&self, task: &Task, at: Position) -> u64 {
        self.beeline(task, at).max(self.length.at_least(task.index(at)))
    }

    /// The length left if the map were open and all of its cheapest terrain.
    #[inline(always)]
    pub fn beeline(&self, task: &Task, at: Position) -> u64 {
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

    pub fn bytes(&self) -> usize {
        self.breaks.bytes() + self.length.bytes()
    }
}
