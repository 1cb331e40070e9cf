//! Lower bounds on what remains from a cell to the nearest goal.
//!
//! At first there is only geometry. As the search works, a flood from the goals gets a share of its
//! effort and counts the breaks still needed, which refuses hopeless budgets from the cheaper end.

use super::beeline::Beeline;
use super::flood::{Flood, Measure};
use crate::Position;
use crate::route::meter::{Meter, Stop};
use crate::route::task::Task;

#[derive(Default)]
pub(super) struct Guide {
    beeline: Beeline,
    pub breaks: Flood,
}

impl Guide {
    pub fn begin(&mut self, task: &Task) {
        self.breaks.rest();
        self.beeline.aim(task, task.goals);
    }

    /// Lets the flood catch up with a search that has done `work`.
    pub fn improve(
        &mut self,
        task: &Task,
        work: usize,
        budget: u64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        if self.breaks.is_resting() {
            self.breaks.begin(task, Measure::BreaksToGoal);
        }
        // A flood that has met a wall has shown that it can bound something.
        let share = if self.breaks.radius() == 0 { work.div_ceil(16) } else { work / 2 };
        self.breaks.advance(task, share, budget, meter)
    }

    #[inline(always)]
    pub fn breaks_left(&self, task: &Task, at: Position) -> u64 {
        self.breaks.at_least(task.index(at))
    }

    #[inline(always)]
    pub fn length_left(&self, task: &Task, at: Position) -> u64 {
        self.beeline.from(task, at)
    }
}
