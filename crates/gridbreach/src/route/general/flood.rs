//! Dijkstra's search on one measure, breaks or length, that can pause and go on.
//!
//! At any moment it bounds the distance of every cell from below, so it is useful long before it
//! is finished.

use super::Paged;
use super::queue::{Queue, Ranked};
use crate::Position;
use crate::route::meter::{Meter, Stop};
use crate::route::task::Task;

pub(super) const UNREACHED: u64 = u64::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reached {
    pub distance: u64,
    pub cell: u32,
}

impl Ranked for Reached {
    type Rank = u64;

    fn rank(&self) -> u64 {
        self.distance
    }

    fn key(&self) -> u128 {
        self.distance.into()
    }
}

/// What a flood adds up. A move is charged to the cell that a route would enter, which for a flood
/// from the goals is the cell that the flood leaves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Measure {
    #[default]
    BreaksToGoal,
    BreaksFromStart,
    LengthToGoal,
    LengthFromStart,
}

#[derive(Default)]
pub(super) struct Flood {
    measure: Measure,
    distances: Paged<u64>,
    queue: Queue<Reached>,
    /// No cell that is still to come lies nearer than this.
    radius: u64,
    settled: usize,
}

impl Flood {
    pub fn begin(&mut self, task: &Task, measure: Measure) {
        let (sources, rise): (&[Position], u64) = match measure {
            Measure::BreaksToGoal => (task.goals, 0),
            Measure::BreaksFromStart => (task.starts, 0),
            Measure::LengthToGoal => (task.goals, task.longest_move()),
            Measure::LengthFromStart => (task.starts, task.longest_move()),
        };
        (self.measure, self.radius, self.settled) = (measure, 0, 0);
        self.distances.reset(task.grid.bytes().len(), UNREACHED);
        self.queue.reset(rise);
        for cell in sources.iter().map(|&at| task.index(at)).filter(|&cell| task.may_enter(cell)) {
            self.offer(cell, 0);
        }
    }

    /// The nearest cell that has not come yet. It leads on only if [`Flood::spread`] is called.
    #[inline(always)]
    pub fn settle(&mut self, meter: &mut Meter) -> Result<Option<Reached>, Stop> {
        while let Some(reached) = self.queue.pop() {
            if self.distances.get(reached.cell) == reached.distance {
                self.radius = reached.distance;
                self.settled += 1;
                meter.spend(1)?;
                meter.hold(self.bytes())?;
                return Ok(Some(reached));
            }
        }
        self.radius = UNREACHED;
        Ok(None)
    }

    #[inline(always)]
    pub fn spread(&mut self, task: &Task, Reached { distance, cell }: Reached) {
        task.neighbours(
            cell,
            #[inline(always)]
            |to, _, length| {
                let cost = match self.measure {
                    Measure::BreaksToGoal => task.hardness(cell).into(),
                    Measure::BreaksFromStart => task.hardness(to).into(),
                    Measure::LengthToGoal => length * task.terrain_cost(cell),
                    Measure::LengthFromStart => length * task.terrain_cost(to),
                };
                self.offer(to, distance + cost);
            },
        );
    }

    /// Goes on until `cells` cells are settled in all, or the radius is past `limit`.
    pub fn advance(
        &mut self,
        task: &Task,
        cells: usize,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        while self.settled < cells && self.radius <= limit {
            let Some(reached) = self.settle(meter)? else { break };
            self.spread(task, reached);
        }
        Ok(())
    }

    #[inline(always)]
    fn offer(&mut self, cell: u32, distance: u64) {
        let known = self.distances.get_mut(cell);
        if distance < *known {
            *known = distance;
            self.queue.push(Reached { distance, cell });
        }
    }

    /// The cell's distance if it is settled, else the radius. Between neighbours it differs by no
    /// more than the move, which is what A* needs of an estimate.
    #[inline(always)]
    pub fn at_least(&self, cell: u32) -> u64 {
        if self.radius == 0 { 0 } else { self.distances.get(cell).min(self.radius) }
    }

    /// Forgets the last search, so that the flood bounds nothing and holds nothing.
    pub fn rest(&mut self) {
        (self.radius, self.settled) = (0, 0);
    }

    pub fn is_resting(&self) -> bool {
        self.radius == 0 && self.settled == 0
    }

    pub fn radius(&self) -> u64 {
        self.radius
    }

    pub fn bytes(&self) -> usize {
        if self.is_resting() { 0 } else { self.distances.bytes() + self.queue.bytes() }
    }
}
