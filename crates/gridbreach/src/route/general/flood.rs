//! The search for a single measure, which needs one label a cell: Dijkstra's, or A* if it is given
//! an estimate.
//!
//! It can pause and go on. Without an estimate it bounds the distance of every cell from below at
//! any moment, so it is useful long before it is finished.

use super::queue::{Queue, Ranked};
use super::tree::{Slot, Tree};
use crate::Position;
use crate::route::meter::{Meter, Stop};
use crate::route::task::{Task, WAYS};

pub(super) const UNREACHED: u64 = u64::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: u64,
    cell: u32,
}

impl Ranked for Entry {
    type Rank = u64;

    fn rank(&self) -> u64 {
        self.rank
    }

    fn key(&self) -> u128 {
        self.rank.into()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub distance: u64,
    pub cell: u32,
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
    pub tree: Tree,
    queue: Queue<Entry>,
    /// No cell that is still to come ranks lower than this.
    radius: u64,
    settled: usize,
}

impl Flood {
    pub fn begin(&mut self, task: &Task, measure: Measure) {
        self.begin_guided(task, measure, |_| 0);
    }

    pub fn begin_guided(
        &mut self,
        task: &Task,
        measure: Measure,
        estimate: impl Fn(Position) -> u64,
    ) {
        let (sources, rise) = match measure {
            Measure::BreaksToGoal => (task.goals, 0),
            Measure::BreaksFromStart => (task.starts, 0),
            Measure::LengthToGoal => (task.goals, task.longest_move()),
            Measure::LengthFromStart => (task.starts, task.longest_move()),
        };
        (self.measure, self.radius, self.settled) = (measure, 0, 0);
        self.tree.reset(task.grid);
        self.queue.reset(4 * rise);
        for &at in sources.iter().filter(|&&at| task.may_enter(task.index(at))) {
            *self.tree.slots.get_mut(task.index(at)) = Slot::SOURCE;
            self.queue.push(Entry { rank: estimate(at), cell: task.index(at) });
        }
    }

    /// The best cell that has not come yet. It leads on only if it is then spread from.
    #[inline(always)]
    pub fn settle(&mut self, meter: &mut Meter) -> Result<Option<Reached>, Stop> {
        while let Some(Entry { rank, cell }) = self.queue.pop() {
            let slot = self.tree.slots.get_mut(cell);
            if slot.settle() {
                let distance = slot.distance();
                if self.settled.is_multiple_of(32) {
                    meter.hold(self.bytes())?;
                }
                (self.radius, self.settled) = (rank, self.settled + 1);
                meter.spend(1)?;
                return Ok(Some(Reached { distance, cell }));
            }
        }
        self.radius = UNREACHED;
        Ok(None)
    }

    #[inline(always)]
    pub fn spread(&mut self, task: &Task, from: Reached) {
        let (ways, leaving) = (|| task.ways(from.cell, Task::may_enter), from.cell);
        match self.measure {
            Measure::BreaksToGoal => {
                self.offer(task, from, ways(), |_, _| task.hardness(leaving).into(), |_| 0)
            }
            Measure::BreaksFromStart => {
                self.offer(task, from, ways(), |to, _| task.hardness(to).into(), |_| 0)
            }
            Measure::LengthToGoal => self.spread_with_toll(task, from, 0, |_| 0),
            Measure::LengthFromStart => {
                self.offer(task, from, ways(), |to, length| length * task.terrain_cost(to), |_| 0)
            }
        }
    }

    /// Spreads length from the start, to open cells only.
    #[inline(always)]
    pub fn walk(&mut self, task: &Task, from: Reached, estimate: impl Fn(Position) -> u64) {
        let (ways, at) =
            (task.ways(from.cell, Task::may_walk), task.grid.position(from.cell as usize));
        self.offer(
            task,
            from,
            ways,
            |to, length| length * task.terrain_cost(to),
            |way| estimate(WAYS[way].from(at)),
        );
    }

    /// Spreads length to the goal, with `toll` more for each break.
    #[inline(always)]
    pub fn spread_with_toll(
        &mut self,
        task: &Task,
        from: Reached,
        toll: u64,
        estimate: impl Fn(Position) -> u64,
    ) {
        let (ways, at) =
            (task.ways(from.cell, Task::may_enter), task.grid.position(from.cell as usize));
        let (terrain, toll) =
            (task.terrain_cost(from.cell), toll * u64::from(task.hardness(from.cell)));
        self.offer(
            task,
            from,
            ways,
            |_, length| length * terrain + toll,
            |way| estimate(WAYS[way].from(at)),
        );
    }

    /// Which neighbours improve is a toss-up, so they are first gathered without a branch.
    #[inline(always)]
    fn offer(
        &mut self,
        task: &Task,
        from: Reached,
        ways: u8,
        cost: impl Fn(u32, u64) -> u64,
        estimate: impl Fn(usize) -> u64,
    ) {
        let step = |way: usize| {
            let cell = task.neighbour(from.cell, way);
            (cell, from.distance + cost(cell, WAYS[way].length))
        };
        let mut better = ways
            & task.each_way(
                #[inline(always)]
                |way| {
                    let (cell, distance) = step(way);
                    distance < self.tree.slots.get(cell).distance()
                },
            );
        while better != 0 {
            let way = better.trailing_zeros() as usize;
            better &= better - 1;
            let (cell, distance) = step(way);
            self.reach(cell, distance, way, || estimate(way));
        }
    }

    /// Queues a cell if this is the best way to it so far.
    #[inline(always)]
    pub fn reach(&mut self, cell: u32, distance: u64, way: usize, estimate: impl Fn() -> u64) {
        let slot = self.tree.slots.get_mut(cell);
        if distance < slot.distance() {
            *slot = Slot::new(distance, way);
            self.queue.push(Entry { rank: distance + estimate(), cell });
        }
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

    /// The cell's distance if it is settled, else the radius. Between neighbours it differs by no
    /// more than the move, which is what A* needs of an estimate.
    #[inline(always)]
    pub fn at_least(&self, cell: u32) -> u64 {
        if self.radius == 0 { 0 } else { self.tree.distance(cell).unwrap_or(self.radius) }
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

    pub fn settled(&self) -> usize {
        self.settled
    }

    pub fn bytes(&self) -> usize {
        if self.is_resting() { 0 } else { self.tree.slots.bytes() + self.queue.bytes() }
    }
}
