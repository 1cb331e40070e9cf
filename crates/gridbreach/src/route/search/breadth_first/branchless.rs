//! One step at a time, in loops that have no branch to mispredict. It keeps a byte for each label.

use super::{
    BRANCHLESS_NAME, BreadthFirst, FIRST_MARGIN, LABELS_PER_WORK, Label, WIDEST_MARGIN, cell, found,
};
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::limits::{Abort, Memory, Meter};
use crate::route::problem::Problem;
use crate::route::search::Verdict;
use crate::route::search::neighbours::{Neighbours, offsets_in_span};

impl BreadthFirst {
    /// The ends must differ.
    pub fn search(
        &mut self,
        problem: &Problem,
        ends: (Position, Position),
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        self.search_among(problem, ends, None::<fn(u64, usize, u32) -> bool>, path, meter)
    }

    /// A label goes on only if `filter` accepts its steps, cell and breaks. If it refuses a label, it
    /// must refuse those that this one dominates.
    #[inline(always)]
    pub fn search_among(
        &mut self,
        problem: &Problem,
        ends: (Position, Position),
        filter: Option<impl Fn(u64, usize, u32) -> bool>,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        meter.record(BRANCHLESS_NAME);
        let ((goal, goal_hardness), mut next_check) = (self.begin(problem, ends)?, FIRST_MARGIN);
        self.logged = 0;

        let neighbours = Neighbours::new(grid.stride(), |offset| (offset << 8) as Label);
        let (mut count, mut steps, mut unspent) = (1, 0, 0);
        while self.best.cells[goal] == goal_hardness {
            if count == 0 {
                return Ok(Verdict::NoRoute);
            } else if steps == next_check {
                let cells = self.now[..count].iter().map(|&label| cell(label) as u32);
                self.best.cover(mover, cells, WIDEST_MARGIN);
                next_check += WIDEST_MARGIN;
            }
            if !problem.wants_path {
                self.logged = 0;
            }
            let keeps = filter.as_ref().map(|filter| {
                move |cell, left: u8| {
                    filter(steps as u64, cell, problem.budget + 1 - u32::from(left))
                }
            });
            // No route pays for its start.
            let hardness = |cell| mover.hardness(cell) * u8::from(steps > 0);
            count = self.step(count, grid.stride(), &neighbours, hardness, keeps)?;
            (steps, unspent) = (steps + 1, unspent + count + 1);
            if unspent >= 32 * LABELS_PER_WORK {
                meter.spend(std::mem::take(&mut unspent) / LABELS_PER_WORK)?;
                meter.hold(Memory::Search, (self.best.area() + self.logged + 40 * count) as u64)?;
            }
        }
        if problem.wants_path {
            // Each label on a cell beats the one before, so the last has broken least.
            let nth = self.now[..count].iter().rposition(|&label| label >> 8 == goal as Label);
            path.try_resize(steps + 1, 0)?;
            self.trace(nth.expect("the goal has a new label"), goal, grid.stride(), path);
        }
        Ok(found(problem, steps, self.best.cells[goal], goal_hardness))
    }

    /// Moves `count` labels on by one step, and returns the number of new ones.
    #[inline(always)]
    fn step(
        &mut self,
        count: usize,
        stride: usize,
        neighbours: &Neighbours<Label>,
        hardness: impl Fn(usize) -> u8,
        keeps: Option<impl Fn(usize, u8) -> bool>,
    ) -> Result<usize, OutOfMemory> {
        let first = self.logged;
        self.logged += count;
        if self.children.len() < self.logged {
            self.children.try_resize(self.logged + 4096, 0)?;
        }
        if self.next.len() < 4 * count {
            self.next.try_resize(8 * count, 0)?;
        }
        if keeps.is_some() && self.kept.len() < count {
            self.kept.try_resize(2 * count, 0)?;
        }
        let (best, children) = (&mut self.best.cells[..], &mut self.children[first..self.logged]);
        let (now, next, mut made) = (&mut self.now[..count], &mut self.next[..], 0);
        let mut offer = |label: Label| {
            let (span, mut set) = (&mut best[(label >> 8) as usize - stride..][..=2 * stride], 0);
            for offset in offsets_in_span(stride).into_iter().rev() {
                set = 2 * set + u8::from(label as u8 > span[offset]);
                span[offset] = span[offset].max(label as u8);
            }
            set
        };
        let pay = |label: &mut Label| *label -= Label::from(hardness((*label >> 8) as usize));
        if let Some(keeps) = keeps {
            // A filter refuses most labels, so it runs in a loop of its own.
            let mut kept = 0;
            for (nth, label) in now.iter_mut().enumerate() {
                pay(label);
                self.kept[kept] = nth as u32;
                kept += usize::from(keeps((*label >> 8) as usize, *label as u8));
            }
            children.fill(0);
            let kept = self.kept[..kept].iter().map(|&nth| nth as usize);
            kept.clone().for_each(|nth| children[nth] = offer(now[nth]));
            kept.for_each(|nth| {
                made += neighbours.write(now[nth], children[nth], &mut next[made..])
            });
        } else {
            for (label, children) in now.iter_mut().zip(&mut *children) {
                pay(label);
                *children = offer(*label);
            }
            for (&label, &children) in now.iter().zip(&*children) {
                made += neighbours.write(label, children, &mut next[made..]);
            }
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
