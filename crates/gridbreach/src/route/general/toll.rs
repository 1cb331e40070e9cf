//! Rules out nearly every label of a long search under a budget, by Lagrangian relaxation.
//!
//! Charge a toll for each break, and the cheapest route is a one-label search. A high toll gives a
//! route within the budget, so the best is no longer than that one, and costs at most its length
//! plus the toll on the whole budget. A label that cannot finish under that ceiling is hopeless.
//! The toll that just keeps the cheapest route within the budget leaves only a narrow band.

use super::beeline::Beeline;
use super::flood::{Flood, Measure, Reached};
use super::sort_nodes;
use crate::route::length::STRAIGHT;
use crate::route::meter::{Meter, Stop};
use crate::route::task::Task;

const MOST_TRIES: usize = 9;
const FIRST_TOLL: u64 = 16 * STRAIGHT;
/// Leaves a flood's distances room for any length, and for the toll on a whole budget.
const MOST_ON_A_BUDGET: u64 = 1 << 48;

/// The cheapest route under one toll.
#[derive(Clone, Copy)]
struct Trial {
    toll: u64,
    length: u64,
    breaks: u64,
}

#[derive(Default)]
pub(super) struct Toll {
    /// From the goals, heading for the starts.
    pub flood: Flood,
    to_starts: Beeline,
    starts: Vec<u32>,
    toll: u64,
    ceiling: Option<u64>,
}

impl Toll {
    pub fn rest(&mut self) {
        self.flood.rest();
        self.ceiling = None;
    }

    /// Whether a label with this length and these breaks may still lead to the best route.
    #[inline(always)]
    pub fn admits(&self, cell: u32, length: u64, breaks: u32) -> bool {
        self.ceiling.is_none_or(|ceiling| {
            let paid = length + self.toll * u64::from(breaks);
            self.flood.tree.distance(cell).is_some_and(|rest| paid + rest <= ceiling)
        })
    }

    /// Looks for a good toll. If none keeps a route within the budget, every label stays admitted.
    pub fn settle(&mut self, task: &Task, budget: u64, meter: &mut Meter) -> Result<(), Stop> {
        self.to_starts.aim(task, task.starts);
        sort_nodes(task, task.starts, &mut self.starts);
        let (mut over, mut within): (Option<Trial>, Option<Trial>) = (None, None);
        let (mut toll, mut shortest) = (0, u64::MAX);
        for _ in 0..MOST_TRIES {
            let Some(trial) = self.try_toll(task, toll, meter)? else { return Ok(()) };
            if trial.breaks <= budget {
                (within, shortest) = (Some(trial), shortest.min(trial.length));
            } else {
                over = Some(trial);
            }
            let floor = (trial.length + toll * trial.breaks).saturating_sub(toll * budget);
            toll = match (over, within) {
                _ if shortest - floor <= 2 * toll => break,
                (Some(over), None) => FIRST_TOLL.max(4 * over.toll),
                (Some(over), Some(within)) if within.toll > 2 * over.toll && over.toll > 0 => {
                    over.toll.isqrt() * within.toll.isqrt()
                }
                // The toll at which the two cost the same.
                (Some(over), Some(within)) => {
                    within.length.saturating_sub(over.length) / (over.breaks - within.breaks)
                }
                (None, _) => break,
            };
            if toll == self.toll || toll > MOST_ON_A_BUDGET / (budget + 1) {
                break;
            }
        }
        if within.is_some() {
            let ceiling = shortest + self.toll * budget;
            while self.flood.radius() <= ceiling && self.step(task, meter)?.is_some() {}
            self.ceiling = Some(ceiling);
        }
        Ok(())
    }

    fn try_toll(
        &mut self,
        task: &Task,
        toll: u64,
        meter: &mut Meter,
    ) -> Result<Option<Trial>, Stop> {
        self.toll = toll;
        self.flood.begin_guided(task, Measure::LengthToGoal, |at| self.to_starts.from(task, at));
        while let Some(Reached { distance, cell }) = self.step(task, meter)? {
            if self.starts.binary_search(&cell).is_ok() {
                let at = task.grid.position(cell as usize);
                let entered = self.flood.tree.back_from(at).skip(1);
                let breaks = entered.map(|at| u64::from(task.hardness(task.index(at)))).sum();
                return Ok(Some(Trial { toll, length: distance - toll * breaks, breaks }));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn step(&mut self, task: &Task, meter: &mut Meter) -> Result<Option<Reached>, Stop> {
        let reached = self.flood.settle(meter)?;
        if let Some(reached) = reached {
            self.flood
                .spread_with_toll(task, reached, self.toll, |at| self.to_starts.from(task, at));
        }
        Ok(reached)
    }
}
