//! Δ-stepping (Meyer and Sanders, "Δ-stepping: a parallelizable shortest path algorithm", Journal of
//! Algorithms 49(1), 2003), backwards from the goals and without breaks.
//!
//! Cells within Δ of the least waiting value are expanded first in, first out, and again whenever
//! they improve. Only the others wait in a heap. In narrow corridors a cell is seldom reached in two
//! ways, so Δ can be many moves, and few cells ever see the heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::{Corners, Mover, Moves};
use crate::route::problem::{MAX_COST, Origin, Problem};

pub const NAME: &str = "Δ-stepping";

/// Δ, as a number of the shortest moves.
const MOVES_PER_PHASE: u64 = 160;
const CELLS_PER_WORK: usize = 4;

/// A cell holds its value plus one, so that no offer can improve a barred cell.
const BARRED: u64 = 0;
const UNREACHED: u64 = u64::MAX;

#[derive(Default)]
pub struct DeltaStepping {
    values: Vec<u64>,
    later: BinaryHeap<Reverse<(u64, u32)>>,
    /// The cells of this phase. The list has room to spare, so that adding to it needs no branch.
    phase: Vec<u32>,
}

impl DeltaStepping {
    /// Reads the whole map, and begins at the goals.
    pub fn begin(&mut self, problem: &Problem, meter: &mut Meter) -> Result<(), Abort> {
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        debug_assert!(mover.size == 1 && problem.goal_values.is_empty());
        meter.record(NAME);
        meter.hold(Memory::Values, 8 * grid.bytes().len() as u64)?;
        mover.read_all(
            &mut self.values,
            |hardness| if hardness == 0 { UNREACHED } else { BARRED },
        )?;
        meter.spend(grid.bytes().len() / 64)?;
        problem.starts.iter().for_each(|&at| self.values[grid.index(at)] = UNREACHED);
        self.later.clear();
        self.later.try_reserve(problem.goals.len())?;
        for (at, _) in problem.sources(Origin::Goals) {
            self.values[grid.index(at)] = 1;
            self.later.push(Reverse((1, grid.index(at) as u32)));
        }
        Ok(())
    }

    /// Goes on until the least value of any start is exact, and gives the two.
    pub fn reach_start(
        &mut self,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<(u64, Position)>, Abort> {
        loop {
            let value = |&at: &Position| Some((self.value(problem.mover.grid.index(at))?, at));
            let nearest = problem.starts.iter().filter_map(value).min();
            meter.spend(problem.starts.len() / CELLS_PER_WORK)?;
            match self.least_waiting() {
                Some(least) if nearest.is_none_or(|(value, _)| least < value) => {
                    self.run_phase(&problem.mover, least, meter)?;
                }
                _ => return Ok(nearest),
            }
        }
    }

    /// Goes on until every value up to `limit` is exact.
    pub fn advance(&mut self, mover: &Mover, limit: u64, meter: &mut Meter) -> Result<(), Abort> {
        while let Some(least) = self.least_waiting().filter(|&least| least < limit) {
            self.run_phase(mover, least, meter)?;
        }
        Ok(())
    }

    /// The least value found so far.
    #[inline(always)]
    pub fn value(&self, cell: usize) -> Option<u64> {
        self.values[cell].checked_sub(1).filter(|&value| value != UNREACHED - 1)
    }

    fn least_waiting(&self) -> Option<u64> {
        self.later.peek().map(|&Reverse((value, _))| value - 1)
    }

    fn run_phase(&mut self, mover: &Mover, least: u64, meter: &mut Meter) -> Result<(), Abort> {
        let end = least.saturating_add(mover.shortest_moves[0].saturating_mul(MOVES_PER_PHASE));
        if end.saturating_add(mover.longest_move) >= MAX_COST {
            return Err(Abort::Overflow);
        }
        let (mut taken, mut count) = (0, 0);
        while let Some(&Reverse((value, cell))) = self.later.peek().filter(|entry| entry.0.0 <= end)
        {
            self.later.pop();
            self.make_room(count)?;
            self.phase[count] = cell;
            count += usize::from(value == self.values[cell as usize]);
        }
        while taken < count {
            self.make_room(count)?;
            let cell = self.phase[taken];
            taken += 1;
            if self.values[cell as usize] > end {
                self.later.try_reserve(1)?;
                self.later.push(Reverse((self.values[cell as usize], cell)));
            } else {
                count += expand(mover, &mut self.values, cell as usize, &mut self.phase[count..]);
            }
            if taken % 256 == 0 {
                meter.spend(256 / CELLS_PER_WORK)?;
            }
        }
        meter.spend(1 + taken % 256 / CELLS_PER_WORK)?;
        let waiting = 16 * self.later.len() + 4 * count;
        meter.hold(Memory::Values, 8 * self.values.len() as u64 + waiting as u64)
    }

    #[inline(always)]
    fn make_room(&mut self, count: usize) -> Result<(), Abort> {
        if self.phase.len() < count + 8 {
            self.phase.try_resize(2 * count + 1024, 0)?;
        }
        Ok(())
    }
}

/// Offers a cell's value to its neighbours, lists those that improve, and returns their number.
#[inline(always)]
fn expand(mover: &Mover, values: &mut [u64], cell: usize, improved: &mut [u32]) -> usize {
    let Some(straight) = mover.length_to_enter(cell, false).filter(|_| mover.hardness(cell) == 0)
    else {
        return 0;
    };
    let (own, stride, improved, mut count) =
        (values[cell], mover.grid.stride(), &mut improved[..8], 0);
    let mut offer = |to: usize, value: u64| {
        improved[count % 8] = to as u32;
        count += usize::from(value < values[to]);
        values[to] = values[to].min(value);
    };
    let (rows, cols) = ([cell - stride, cell + stride], [cell - 1, cell + 1]);
    for to in [rows[0], cols[0], cols[1], rows[1]] {
        offer(to, own + straight);
    }
    if mover.moves == Moves::Eight
        && let Some(diagonal) = mover.length_to_enter(cell, true)
    {
        for row in rows {
            for col in cols {
                let may_pass = mover.corners == Corners::Squeeze || mover.may_pass([row, col]);
                offer(
                    row + col - cell,
                    std::hint::select_unpredictable(may_pass, own + diagonal, UNREACHED),
                );
            }
        }
    }
    count
}
