//! Breadth-first search with dominance, for one start, one goal and 4 moves of equal length.
//!
//! Labels arrive in order of length, so a later one matters only if it has more breaks left, and a
//! cell needs one byte: the most so far. Our trick is that this byte starts at the cell's hardness.
//! Walls, solid cells and dominated labels then fail the same comparison, and the loop has no
//! branch to mispredict. Its time depends little on the map's shape.

use super::neighbours::{Neighbours, offsets_in_span};
use super::{Found, Verdict};
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::limits::{Abort, Memory, Meter};
use crate::route::problem::Problem;

pub const NAME: &str = "breadth-first search";

/// The largest budget that a byte holds.
pub const MAX_BUDGET: u32 = 254;
const LABELS_PER_WORK: usize = 8;

/// A cell's index, shifted over a byte that counts like [`BreadthFirst::best`].
type Label = u64;

#[derive(Default)]
pub struct BreadthFirst {
    /// For each cell, one more than the most breaks that a label had left before it entered.
    best: Vec<u8>,
    /// The labels of this length and of the next. Both lists have room to spare, so that adding to
    /// them needs no branch.
    now: Vec<Label>,
    next: Vec<Label>,
    /// For each label, in the order made, a bit for each neighbour on which it made a new label.
    /// It too has room to spare, past the first `logged`.
    children: Vec<u8>,
    logged: usize,
}

impl BreadthFirst {
    /// A label goes on only if `keeps` accepts its steps, cell and breaks. If it refuses a label, it
    /// must refuse those that this one dominates.
    pub fn search(
        &mut self,
        problem: &Problem,
        keeps: impl Fn(u64, usize, u32) -> bool,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        debug_assert!(mover.has_unit_moves() && problem.price == 0 && problem.budget <= MAX_BUDGET);
        let Some((start, goal)) = problem.only_pair().filter(|(start, goal)| start != goal) else {
            return Ok(Verdict::Unknown);
        };
        meter.record(NAME);
        let (start, goal, map_bytes) = (grid.index(start), grid.index(goal), grid.bytes().len());
        meter.hold(Memory::Search, map_bytes as u64)?;
        mover.read_all(&mut self.best, |hardness| hardness)?;
        meter.spend(1 + grid.bytes().len() / 256)?;
        self.best[start] = u8::MAX;
        self.now.clear();
        self.now.try_push((start as Label) << 8 | Label::from(problem.budget + 1))?;
        self.logged = 0;

        let neighbours = Neighbours::new(grid.stride(), |offset| (offset << 8) as Label);
        let (mut count, mut steps, mut unspent) = (1, 0, 0);
        let goal_hardness = self.best[goal];
        while self.best[goal] == goal_hardness {
            if count == 0 {
                return Ok(Verdict::NoRoute);
            }
            if !problem.wants_path {
                self.logged = 0;
            }
            let keeps =
                |cell, left: u8| keeps(steps as u64, cell, problem.budget + 1 - u32::from(left));
            // No route pays for its start.
            let hardness = |cell| mover.hardness(cell) * u8::from(steps > 0);
            count = self.step(count, grid.stride(), &neighbours, hardness, keeps)?;
            (steps, unspent) = (steps + 1, unspent + count + 1);
            if unspent >= 32 * LABELS_PER_WORK {
                meter.spend(std::mem::take(&mut unspent) / LABELS_PER_WORK)?;
                meter.hold(Memory::Search, (map_bytes + self.logged + 40 * count) as u64)?;
            }
        }
        if problem.wants_path {
            // Each label on a cell beats the one before, so the last has broken least.
            let nth = self.now[..count].iter().rposition(|&label| label >> 8 == goal as Label);
            path.try_resize(steps + 1, 0)?;
            self.trace(nth.expect("the goal has a new label"), goal, grid.stride(), path);
        }
        let breaks = problem.budget - u32::from(self.best[goal] - goal_hardness - 1);
        Ok(Verdict::Found(Found { length: steps as u64 * mover.scale.straight, breaks }))
    }

    /// Moves `count` labels on by one step, and returns the number of new ones.
    #[inline(always)]
    fn step(
        &mut self,
        count: usize,
        stride: usize,
        neighbours: &Neighbours<Label>,
        hardness: impl Fn(usize) -> u8,
        keeps: impl Fn(usize, u8) -> bool,
    ) -> Result<usize, OutOfMemory> {
        let first = self.logged;
        self.logged += count;
        if self.children.len() < self.logged {
            self.children.try_resize(self.logged + 4096, 0)?;
        }
        let (best, children) = (self.best.as_mut_slice(), &mut self.children[first..self.logged]);
        for (label, children) in self.now.iter_mut().zip(&mut *children) {
            let cell = (*label >> 8) as usize;
            let span = &mut best[cell - stride..][..=2 * stride];
            *label -= Label::from(hardness(cell));
            let (left, mut set) = (*label as u8 * u8::from(keeps(cell, *label as u8)), 0);
            for offset in offsets_in_span(stride).into_iter().rev() {
                set = 2 * set + u8::from(left > span[offset]);
                span[offset] = span[offset].max(left);
            }
            *children = set;
        }

        if self.next.len() < 4 * count {
            self.next.try_resize(8 * count, 0)?;
        }
        let (next, mut made) = (self.next.as_mut_slice(), 0);
        for (&label, &children) in self.now.iter().zip(&*children) {
            made += neighbours.write(label, children, &mut next[made..]);
        }
        std::mem::swap(&mut self.now, &mut self.next);
        Ok(made)
    }

    /// Fills `path` with the route to the `nth` newest label. Label `n` was made by the `n`th set
    /// bit in `children`, so one backward pass finds every parent.
    fn trace(&self, nth: usize, goal: usize, stride: usize, path: &mut [u32]) {
        let (mut log, mut cell) = (&self.children[..self.logged], goal);
        let (mut label, mut made) = (log.len() + nth, count_bits(log));
        for place in path[1..].iter_mut().rev() {
            *place = cell as u32;
            while let Some((rest, chunk)) = log.split_last_chunk::<8>()
                && made - count_bits(chunk) >= label
            {
                (log, made) = (rest, made - count_bits(chunk));
            }
            let mut set = 0;
            while made >= label {
                (set, log) = (log[log.len() - 1], &log[..log.len() - 1]);
                made -= set.count_ones() as usize;
            }
            (made + 1..label).for_each(|_| set &= set - 1);
            cell = cell + stride - offsets_in_span(stride)[set.trailing_zeros() as usize];
            label = log.len();
        }
        path[0] = cell as u32;
    }
}

#[inline(always)]
fn count_bits(bytes: &[u8]) -> usize {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_ne_bytes(word).count_ones());
    words.chain(rest.iter().map(|byte| byte.count_ones())).map(|bits| bits as usize).sum()
}
