//! One queue of labels, each of which knows its parent.

use super::{BreadthFirst, FIRST_MARGIN, LABELS_PER_WORK, Label, NAME, WIDEST_MARGIN, cell, found};
use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::Mover;
use crate::route::problem::Problem;
use crate::route::search::Verdict;
use crate::route::search::neighbours::offsets_in_span;

/// A label's parent lies above its cell.
const PARENT_SHIFT: u32 = 40;
const MOST_LABELS: usize = 1 << (64 - PARENT_SHIFT);
/// The fewest labels to expand between two looks at the goal.
const RUN: usize = 16;

impl BreadthFirst {
    /// The ends must differ. It gives no verdict if it runs out of numbers for its labels.
    pub fn search_plainly(
        &mut self,
        problem: &Problem,
        ends: (Position, Position),
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        meter.record(NAME);
        let (mover, (goal, goal_hardness)) = (&problem.mover, self.begin(problem, ends)?);
        let (mut done, mut made, mut margin) = (0, 1, FIRST_MARGIN);
        // The place of the first label on the goal.
        let mut arrival = None;
        while done < arrival.unwrap_or(made) {
            // A run of labels goes one step further, or as many as it is long.
            let (run, steps) = if made - done < RUN { (RUN, RUN) } else { (made - done, 1) };
            if made + 4 * run > MOST_LABELS {
                return Ok(Verdict::Unknown);
            } else if margin < steps {
                margin = WIDEST_MARGIN;
                self.best.cover(
                    mover,
                    self.now[done..made].iter().map(|&it| cell(it) as u32),
                    margin,
                );
                meter.hold(Memory::Search, (self.best.area() + 8 * made) as u64)?;
            }
            margin -= steps;
            if self.now.len() < made + 4 * run {
                self.now.try_resize(made + 4 * run + 1024, 0)?;
            }
            let (first, old) = (done, made);
            let last = (done + run).min(arrival.unwrap_or(usize::MAX));
            (done, made) = expand(mover, &mut self.best.cells, &mut self.now, (done, last), made);
            meter.spend(done / LABELS_PER_WORK - first / LABELS_PER_WORK)?;
            if arrival.is_none() && self.best.cells[goal] != goal_hardness {
                arrival = (old..made).find(|&nth| cell(self.now[nth]) == goal);
                if problem.budget == 0 {
                    break;
                }
            }
        }
        let Some(arrival) = arrival else { return Ok(Verdict::NoRoute) };
        // A cell is reached only every second step, so a later label on the goal is just as short
        // if its parent is older than the first. Each beats the one before.
        let parent = |label: Label| (label >> PARENT_SHIFT) as usize;
        let ties =
            self.now[arrival..made].iter().filter(|&&it| cell(it) == goal && parent(it) < arrival);
        let best = ties.fold(0, |_, &label| label);
        path.clear();
        path.try_push(goal as u32)?;
        let mut nth = parent(best);
        loop {
            path.try_push(cell(self.now[nth]) as u32)?;
            if nth == 0 {
                path.reverse();
                return Ok(found(problem, path.len() - 1, best as u8, goal_hardness));
            }
            nth = parent(self.now[nth]);
        }
    }
}

/// Expands the labels from `done` up to `last`, and gives how many are then done and made.
#[inline(never)]
fn expand(
    mover: &Mover,
    best: &mut [u8],
    labels: &mut [Label],
    (mut done, last): (usize, usize),
    mut made: usize,
) -> (usize, usize) {
    let (stride, cells, walls) = (mover.grid.stride(), mover.grid.bytes(), mover.walls);
    while done < last.min(made) {
        let (label, byte) = (labels[done], cells[cell(labels[done])]);
        // No route pays for its start.
        let hardness = walls.map_or(byte, |walls| walls[usize::from(byte)]) * u8::from(done > 0);
        let (span, left) =
            (&mut best[cell(label) - stride..][..=2 * stride], label as u8 - hardness);
        let above = (done as Label) << PARENT_SHIFT
            | ((cell(label) - stride) as Label) << 8
            | Label::from(left);
        for offset in offsets_in_span(stride) {
            if left > span[offset] {
                span[offset] = left;
                labels[made] = above + ((offset as Label) << 8);
                made += 1;
            }
        }
        done += 1;
    }
    (done, made)
}
