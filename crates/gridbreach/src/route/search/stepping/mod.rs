//! A* by Δ-stepping (Meyer and Sanders, "Δ-stepping: a parallelizable shortest path algorithm",
//! Journal of Algorithms 49(1), 2003), for a mover of one cell.
//!
//! A label is a cell, a cost and a number of breaks. In each *phase*, the labels whose keys lie within
//! Δ of the least are expanded in no order, and a cell is expanded again if it improves. That needs no
//! heap and hardly a branch. Δ adapts: it grows in corridors, where a cell is seldom reached in two
//! ways, and shrinks on open ground.
//!
//! Entering a cell costs the same from every side, apart from a diagonal's surcharge. So a label makes
//! all its neighbours one *offer*, and only those that take it pay their toll.

mod table;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use self::table::{PAGE, Table, UNREACHED, View};
use super::rules::{self, Rules};
use super::{Found, Verdict};
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::collections::marks::Marks;
use crate::grid::SOLID;
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::{Direction, Moves};
use crate::route::problem::{Distance, NO_BUDGET, Origin, Problem};

pub const NAME: &str = "Δ-stepping A*";

/// Each cell takes a number for every count of breaks up to the budget.
const MAX_BUDGET: u32 = 32;
/// Past this, or half the cap on memory, it gives way to the searches that keep less for each cell.
const MOST_BYTES: u64 = 1 << 30;
const LABELS_PER_WORK: usize = 2;
/// The labels that are expanded before their offers are taken up.
const BATCH: usize = 32;
/// A label that is this many Δ ahead waits in a heap, so that it is not looked at in every phase.
const HORIZON: u64 = 32;

/// An offer is a cost, above [`IS_OWN`] and the direction of its move.
const COST_SHIFT: u32 = 4;
/// Not set where the cost is that of a label with fewer breaks.
const IS_OWN: u64 = 8;
const MOST_COST: u64 = 1 << (63 - COST_SHIFT);
/// What a start holds. Its label costs 1, so that no offer equals this.
const START: u64 = 0;

pub fn suits(problem: &Problem) -> bool {
    let fits_budget = problem.budget <= MAX_BUDGET || problem.budget == NO_BUDGET;
    problem.mover.size == 1 && problem.mover.grid.is_regular() && fits_budget
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    cost: u64,
    /// Always 0 without a budget, since the cost then includes them.
    breaks: u32,
    cell: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    key: u64,
    label: Label,
    /// The place and the last digits of the label's offer, which change if it is beaten.
    slot: u32,
    offer: u32,
}

/// A list with room to spare, so that adding to it needs no branch.
#[derive(Default)]
struct List<T> {
    items: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> List<T> {
    #[inline(always)]
    fn room(&mut self, more: usize) -> Result<&mut [T], OutOfMemory> {
        if self.items.len() < self.len + more {
            self.items.try_resize(self.len + more + 64, T::default())?;
        }
        Ok(&mut self.items[self.len..])
    }

    fn push(&mut self, item: T) -> Result<(), OutOfMemory> {
        self.room(1)?[0] = item;
        self.len += 1;
        Ok(())
    }
}

#[derive(Default)]
pub struct Stepping {
    table: Table,
    goals: Marks,
    /// The labels of this phase, in the order in which they are expanded.
    ready: List<Label>,
    /// The cells that took a batch's offers, each below the breaks so far.
    takers: Vec<u64>,
    waiting: List<Waiting>,
    distant: BinaryHeap<Reverse<Waiting>>,
}

impl Stepping {
    pub fn search(
        &mut self,
        problem: &Problem,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        debug_assert!(suits(problem));
        meter.record(NAME);
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        let layers = if problem.budget == NO_BUDGET { 1 } else { problem.budget as usize + 1 };
        self.table.reset(grid.bytes().len(), layers)?;
        self.goals.reset(grid.bytes().len(), problem.goals.iter().map(|&at| grid.index(at)))?;
        self.takers.try_resize(8 * BATCH + 8, 0)?;
        (self.ready.len, self.waiting.len) = (0, 0);
        self.distant.clear();
        for cell in problem.starts.iter().map(|&at| grid.index(at)) {
            if self.goals.contains(cell) {
                path.clear();
                path.try_push(cell as u32)?;
                return Ok(Verdict::Found(Found { length: 0, breaks: 0 }));
            }
            let mut table = self.table.with_room(1)?;
            let slot = table.new_slot(cell, 0);
            (0..layers).for_each(|layer| table.offers[slot + PAGE * layer] = START);
            self.ready.push(Label { cost: 1, breaks: 0, cell: cell as u32 })?;
            if !self.fits(meter) {
                return Ok(Verdict::Unknown);
            }
        }
        match (mover.moves, rules::is_simple(mover)) {
            (Moves::Four, true) => self.run::<false, true>(problem, path, meter),
            (_, true) => self.run::<true, true>(problem, path, meter),
            (Moves::Four, false) => self.run::<false, false>(problem, path, meter),
            (_, false) => self.run::<true, false>(problem, path, meter),
        }
    }

    #[inline(never)]
    fn run<const HAS_DIAGONALS: bool, const IS_SIMPLE: bool>(
        &mut self,
        problem: &Problem,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        let rules = &Rules::<IS_SIMPLE>::new(problem);
        let (mover, weights) = (rules.mover, rules.weights);
        let distance = Distance::weighted(problem, Origin::Starts, weights.length)?;
        let dearest = weights.of(mover.longest_move.saturating_mul(2), SOLID.into());
        let shortest = weights.of(mover.shortest_moves[0], 0);
        // The best label on a goal, and the key from which no label matters.
        let (mut best, mut bound) = (None::<Label>, u64::MAX);
        // The first phase expands only the starts.
        let (mut delta, mut end) = (shortest.div_ceil(2), 0u64);
        let mut least = u64::MAX;
        while end.saturating_add(dearest) < MOST_COST {
            let (mut done, most) = (0, 4 * few(self.waiting.len));
            while done < self.ready.len {
                let batch = done..self.ready.len.min(done + BATCH);
                meter.spend(batch.end / LABELS_PER_WORK - done / LABELS_PER_WORK)?;
                if !self.fits(meter) {
                    return Ok(Verdict::Unknown);
                }
                done = batch.end;
                let mut table = self.table.with_room(6 * batch.len())?;
                let count = offer::<HAS_DIAGONALS, _>(
                    rules,
                    &self.ready.items[batch],
                    &mut table,
                    &mut self.takers,
                );
                // A phase that runs long has too wide a Δ.
                let end = if done > most { 0 } else { end.min(bound) };
                let (ready, waiting) = (self.ready.room(count)?, self.waiting.room(count)?);
                let (mut now, mut later) = (0, 0);
                for &taker in &self.takers[..count] {
                    let Some((label, slot, offer)) = pay(rules, &mut table, taker) else {
                        continue;
                    };
                    let ahead = distance.from(mover.grid.position(label.cell as usize));
                    if ahead == 0 && self.goals.contains(label.cell as usize) {
                        let label = *best.insert(best.map_or(label, |best| best.min(label)));
                        // A label that ties may still have fewer breaks.
                        bound = label.cost + u64::from(label.breaks > 0);
                        continue;
                    }
                    let key = label.cost + ahead;
                    (ready[now], waiting[later]) = (label, Waiting { key, label, slot, offer });
                    (now, later) = (now + usize::from(key < end), later + usize::from(key >= end));
                    least = least.min(select_unpredictable(key < end, u64::MAX, key));
                }
                (self.ready.len, self.waiting.len) =
                    (self.ready.len + now, self.waiting.len + later);
            }
            meter.hold(Memory::Search, self.bytes())?;
            least = least.min(self.distant.peek().map_or(u64::MAX, |top| top.0.key));
            if least >= bound {
                let Some(best) = best else { return Ok(Verdict::NoRoute) };
                return Ok(Verdict::Found(trace(rules, self.table.with_room(0)?, best, path)?));
            } else if done > most {
                delta = delta.div_ceil(2);
            } else if done < few(self.waiting.len) {
                delta = shortest.saturating_mul(256).min(delta.saturating_mul(2));
            }
            end = least.saturating_add(delta).min(bound);
            least = self.begin_phase(
                end,
                end.saturating_add(delta.max(shortest).saturating_mul(HORIZON)),
            )?;
        }
        Err(Abort::Overflow)
    }

    /// Makes the labels ready whose keys are below `end`, and gives the least key that still waits.
    fn begin_phase(&mut self, end: u64, horizon: u64) -> Result<u64, OutOfMemory> {
        let (count, offers) = (self.waiting.len, self.table.with_room(0)?.offers);
        self.ready.len = 0;
        let (ready, waiting) = (self.ready.room(count)?, &mut self.waiting.items[..count]);
        let (mut now, mut later, mut least) = (0, 0, u64::MAX);
        for nth in 0..count {
            let entry @ Waiting { key, label, slot, offer } = waiting[nth];
            if key > horizon {
                self.distant.try_reserve(1)?;
                self.distant.push(Reverse(entry));
                continue;
            }
            let is_alive = offers[slot as usize] as u32 == offer;
            (ready[now], waiting[later]) = (label, entry);
            now += usize::from(is_alive & (key < end));
            later += usize::from(is_alive & (key >= end));
            least = least.min(select_unpredictable(is_alive & (key >= end), key, u64::MAX));
        }
        (self.ready.len, self.waiting.len) = (now, later);
        while let Some(&Reverse(entry)) = self.distant.peek().filter(|top| top.0.key < end) {
            self.distant.pop();
            self.ready.push(entry.label)?;
        }
        Ok(least)
    }

    #[inline(always)]
    fn fits(&self, meter: &Meter) -> bool {
        self.bytes() <= MOST_BYTES && meter.allows(2 * self.bytes())
    }

    fn bytes(&self) -> u64 {
        self.table.bytes()
            + 16 * (self.ready.len + 2 * (self.waiting.len + self.distant.len())) as u64
    }
}

/// A phase with fewer labels than this is not worth its look at those that wait.
fn few(waiting: usize) -> usize {
    32 + waiting / 2
}

/// Makes each label's offer to its neighbours, lists those that take it, and gives their number.
#[inline(always)]
fn offer<const HAS_DIAGONALS: bool, const IS_SIMPLE: bool>(
    rules: &Rules<IS_SIMPLE>,
    labels: &[Label],
    table: &mut View,
    takers: &mut [u64],
) -> usize {
    let (stride, mut count) = (rules.mover.grid.stride(), 0);
    for &Label { cost, breaks, cell } in labels {
        let (cell, breaks) = (cell as usize, breaks as usize);
        let hardest = rules.budget.map_or(SOLID - 1, |budget| (budget - breaks) as u8);
        let row = |middle: usize| -> [u8; 3] {
            *rules.cells[middle - 1..].first_chunk().expect("the grid has a border")
        };
        let rows = [row(cell - stride), row(cell), row(cell + stride)];
        let (takers, mut taken) =
            (takers[count..].first_chunk_mut::<8>().expect("a batch has room"), 0);
        let mut offer_to = std::convert::identity(
            #[inline(always)]
            |way: Direction, is_legal: bool| {
                let ((down, right), to) = (way.offset(), way.next_cell(cell, stride));
                let byte = rows[(1 + down) as usize][(1 + right) as usize];
                let is_legal = is_legal & (rules.hardness_to_enter(to, byte) <= hardest);
                let cost = cost + if way.is_diagonal() { rules.surcharge(to) } else { 0 };
                // With its last digits set, an offer beats only a greater cost.
                let offer =
                    select_unpredictable(is_legal, cost << COST_SHIFT | IS_OWN | 7, UNREACHED);
                let slot = table.new_slot(to, breaks);
                let known = &mut table.offers[slot];
                takers[taken % 8] = (breaks as u64) << 32 | to as u64;
                taken += usize::from(offer < *known);
                *known = select_unpredictable(offer < *known, offer ^ u64::from(7 ^ way.0), *known);
            },
        );
        offer_to(Direction::UP, true);
        offer_to(Direction::LEFT, true);
        offer_to(Direction::RIGHT, true);
        offer_to(Direction::DOWN, true);
        if HAS_DIAGONALS {
            let open = |side: usize, byte: u8| u8::from(rules.is_open(side, byte));
            let (up, down) = (open(cell - stride, rows[0][1]), open(cell + stride, rows[2][1]));
            let (left, right) = (open(cell - 1, rows[1][0]), open(cell + 1, rows[1][2]));
            // In a corridor no diagonal is legal.
            if (up | down) + (left | right) >= rules.open_sides {
                offer_to(Direction(4), up + left >= rules.open_sides);
                offer_to(Direction(5), up + right >= rules.open_sides);
                offer_to(Direction(6), down + left >= rules.open_sides);
                offer_to(Direction(7), down + right >= rules.open_sides);
            }
        }
        count += taken;
    }
    count
}

/// The label of a cell that took an offer, with the offer's place and last digits, unless a label
/// with fewer breaks has beaten it since.
#[inline(always)]
fn pay<const IS_SIMPLE: bool>(
    rules: &Rules<IS_SIMPLE>,
    table: &mut View,
    taker: u64,
) -> Option<(Label, u32, u32)> {
    let (cell, breaks) = (taker as u32 as usize, (taker >> 32) as usize);
    let slot = table.slot(cell, breaks);
    let offer = Some(table.offers[slot]).filter(|offer| offer & IS_OWN != 0)?;
    let cost = offer >> COST_SHIFT;
    for more in 1..=rules.budget.unwrap_or(0) - breaks {
        let other = &mut table.offers[slot + PAGE * more];
        if *other <= cost << COST_SHIFT {
            break;
        }
        *other = cost << COST_SHIFT;
    }
    let (toll, hardness) = rules.toll(cell);
    let breaks = breaks as u32 + rules.budget.map_or(0, |_| hardness.into());
    Some((Label { cost: cost + toll, breaks, cell: cell as u32 }, slot as u32, offer as u32))
}

/// Follows the offers' directions back to a start.
#[inline(always)]
fn trace<const IS_SIMPLE: bool>(
    rules: &Rules<IS_SIMPLE>,
    table: View,
    Label { cell, mut breaks, .. }: Label,
    path: &mut Vec<u32>,
) -> Result<Found, Abort> {
    let (mut cell, mut found) = (cell as usize, Found { length: 0, breaks: 0 });
    let steps: [usize; 8] =
        std::array::from_fn(|way| Direction(way as u8).next_cell(0, rules.mover.grid.stride()));
    path.clear();
    path.try_push(cell as u32)?;
    loop {
        let hardness = u32::from(rules.mover.hardness(cell));
        breaks = breaks.saturating_sub(hardness);
        let offer = table.offers[table.slot(cell, breaks as usize)];
        if offer == START {
            path.reverse();
            return Ok(found);
        }
        found.length += rules.length(cell, Direction(offer as u8 % 8).is_diagonal());
        found.breaks = found.breaks.checked_add(hardness).ok_or(Abort::Overflow)?;
        cell = cell.wrapping_sub(steps[offer as usize % 8]);
        path.try_push(cell as u32)?;
    }
}
