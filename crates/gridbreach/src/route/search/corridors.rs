//! [Δ-stepping](super::stepping) to every cell, from either end and without breaks.
//!
//! In corridors a cell is seldom reached in two ways, so Δ can be many moves, and few cells ever wait
//! in the heap. It keeps one number for each cell of the map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use super::rules::{self, Rules};
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::{Direction, Mover, Moves};
use crate::route::problem::{Origin, Problem};

pub const NAME: &str = "Δ-stepping in corridors";

/// Δ, as a number of the shortest moves.
const MOVES_PER_PHASE: u64 = 160;
const CELLS_PER_WORK: usize = 4;
/// The cells that are expanded between two looks at the meter.
const BATCH: usize = 256;

/// A value is one more than a cost, above these two flags and the direction of the cell's parent.
const COST_SHIFT: u32 = 5;
const LOW_BITS: u64 = (1 << COST_SHIFT) - 1;
const IS_SOURCE: u64 = 8;
/// A route may start on the cell, but not enter it.
const IS_CLOSED: u64 = 16;
/// No offer is low enough for a barred cell.
const BARRED: u64 = 0;
const UNREACHED: u64 = !LOW_BITS;
const MOST_COST: u64 = 1 << (62 - COST_SHIFT);

#[derive(Default)]
pub struct Corridors {
    values: Vec<u64>,
    later: BinaryHeap<Reverse<(u64, u32)>>,
    /// The cells of this phase. The list has room to spare, so that adding to it needs no branch.
    phase: Vec<u32>,
}

/// Whether the search is exact, and fits the cap on memory.
pub fn suits(problem: &Problem, meter: &Meter) -> bool {
    let bytes = 8 * problem.mover.grid.bytes().len() as u64;
    problem.budget == 0
        && problem.mover.size == 1
        && problem.mover.grid.is_regular()
        && meter.allows(2 * bytes)
}

impl Corridors {
    /// Finds every route that costs at most `limit`.
    pub fn search(
        &mut self,
        problem: &Problem,
        origin: Origin,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        meter.record(NAME);
        let (problem, mover) = (&Problem { price: 0, ..*problem }, &problem.mover);
        let greatest = problem.goal_values.iter().copied().max().unwrap_or(0);
        if mover.longest_route().saturating_add(greatest) >= MOST_COST {
            return Err(Abort::Overflow);
        }
        meter.hold(Memory::Values, 8 * mover.grid.bytes().len() as u64)?;
        meter.spend(mover.grid.bytes().len() / 64)?;
        self.read_map(mover, origin)?;
        let sources = || problem.sources(origin).map(|(at, value)| (mover.grid.index(at), value));
        for (cell, value) in sources() {
            let known = &mut self.values[cell];
            let value = (value + 1) << COST_SHIFT | IS_SOURCE | *known & IS_CLOSED;
            *known = if *known == BARRED { value } else { value.min(*known) };
        }
        // A source that a neighbour will improve need not wait. That spares most of a map to flee by.
        self.later.clear();
        let stride = mover.grid.stride();
        for (cell, _) in sources().filter(|&(cell, _)| self.values[cell] & IS_CLOSED == 0) {
            let beats = |other: usize| {
                let (value, length) = (self.values[other], mover.length_to_enter(other, false));
                let offer = value.saturating_add(length.unwrap_or(0) << COST_SHIFT) | LOW_BITS;
                (value & (IS_SOURCE | IS_CLOSED) == IS_SOURCE) & (offer < self.values[cell])
            };
            if !(beats(cell - stride) | beats(cell - 1) | beats(cell + 1) | beats(cell + stride)) {
                self.later.try_reserve(1)?;
                self.later.push(Reverse((self.values[cell], cell as u32)));
            }
        }
        match rules::is_simple(mover) {
            true => self.run(&Rules::<true>::new(problem), origin, limit, meter),
            false => self.run(&Rules::<false>::new(problem), origin, limit, meter),
        }
    }

    /// The costs of the cells from `first` on, where `u64::MAX` stands for no route.
    #[inline(always)]
    pub fn costs(&self, first: usize) -> impl Iterator<Item = u64> {
        // An unreached cell is negative as a signed number.
        self.values[first..]
            .iter()
            .map(|&value| ((value as i64).max(0) as u64 >> COST_SHIFT).wrapping_sub(1))
    }

    /// The direction of a reached cell's parent, unless the search began there.
    pub fn parent(&self, cell: usize) -> Option<Direction> {
        (self.values[cell] & IS_SOURCE == 0).then_some(Direction(self.values[cell] as u8 % 8))
    }

    fn read_map(&mut self, mover: &Mover, origin: Origin) -> Result<(), OutOfMemory> {
        let closed = if origin == Origin::Starts { BARRED } else { UNREACHED | IS_CLOSED };
        let (cells, mut buffer) = (mover.grid.bytes().len(), [0; 1024]);
        self.values.clear();
        self.values.try_reserve_exact(cells)?;
        while self.values.len() < cells {
            let run = &mut buffer[..(cells - self.values.len()).min(1024)];
            mover.read_run(self.values.len(), run);
            let kinds = [UNREACHED, closed, BARRED];
            self.values.extend(
                run.iter().map(|&it| kinds[usize::from(it > 0) + usize::from(it == SOLID)]),
            );
        }
        // An avoided cell was read as solid, but a route may start there.
        for (cell, length) in mover.extras.iter().flat_map(|extras| extras.lengths.iter()) {
            if length.is_infinite() && mover.hardness(cell) != SOLID {
                self.values[cell] = closed;
            }
        }
        Ok(())
    }

    fn run<const IS_SIMPLE: bool>(
        &mut self,
        rules: &Rules<IS_SIMPLE>,
        origin: Origin,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let Self { values, later, phase } = self;
        let delta = rules.mover.shortest_moves[0].saturating_mul(MOVES_PER_PHASE << COST_SHIFT);
        while let Some(&Reverse((least, _))) =
            later.peek().filter(|top| (top.0.0 >> COST_SHIFT) - 1 <= limit)
        {
            let (end, mut done, mut count) = (least.saturating_add(delta), 0, 0);
            phase.try_resize(phase.len().max(later.len()), 0)?;
            while let Some(&Reverse((value, cell))) = later.peek().filter(|top| top.0.0 <= end) {
                later.pop();
                phase[count] = cell;
                count += usize::from(value == values[cell as usize]);
            }
            while done < count {
                phase.try_resize(phase.len().max(count + 8 * BATCH + 8), 0)?;
                later.try_reserve(BATCH)?;
                let (first, values, phase) = (done, &mut values[..], &mut phase[..]);
                while done < count.min(first + BATCH) {
                    let cell = phase[done];
                    done += 1;
                    if values[cell as usize] > end {
                        later.push(Reverse((values[cell as usize], cell)));
                    } else {
                        let improved = phase[count..].first_chunk_mut().expect("a batch has room");
                        count += expand(rules, origin, values, cell as usize, improved);
                    }
                }
                meter.spend(1 + (done - first) / CELLS_PER_WORK)?;
            }
            meter.hold(Memory::Search, (16 * later.len() + 4 * count) as u64)?;
        }
        Ok(())
    }
}

/// Offers a cell's value to its neighbours, lists those that must pass it on, and gives their number.
#[inline(always)]
fn expand<const IS_SIMPLE: bool>(
    rules: &Rules<IS_SIMPLE>,
    origin: Origin,
    values: &mut [u64],
    cell: usize,
    improved: &mut [u32; 8],
) -> usize {
    let (own, stride, mut count) = (values[cell] | LOW_BITS, rules.mover.grid.stride(), 0);
    let mut offer_to = std::convert::identity(
        #[inline(always)]
        |way: Direction, is_legal: bool| {
            let to = way.next_cell(cell, stride);
            let entered = if origin == Origin::Starts { to } else { cell };
            let length = rules.toll(entered).0
                + if way.is_diagonal() { rules.surcharge(entered) } else { 0 };
            let (offer, known) = (own + (length << COST_SHIFT), values[to]);
            let is_better = is_legal & (offer < known);
            let new = offer & !LOW_BITS | known & IS_CLOSED | u64::from(way.opposite().0);
            values[to] = select_unpredictable(is_better, new, known);
            improved[count % 8] = to as u32;
            count += usize::from(is_better & (known & IS_CLOSED == 0));
        },
    );
    offer_to(Direction::UP, true);
    offer_to(Direction::LEFT, true);
    offer_to(Direction::RIGHT, true);
    offer_to(Direction::DOWN, true);
    if rules.mover.moves == Moves::Eight {
        let open = |side: usize| u8::from(rules.is_open(side, rules.cells[side]));
        let [up, down, left, right] = [cell - stride, cell + stride, cell - 1, cell + 1].map(open);
        offer_to(Direction(4), up + left >= rules.open_sides);
        offer_to(Direction(5), up + right >= rules.open_sides);
        offer_to(Direction(6), down + left >= rules.open_sides);
        offer_to(Direction(7), down + right >= rules.open_sides);
    }
    count
}
