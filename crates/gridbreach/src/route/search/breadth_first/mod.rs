//! Breadth-first search with dominance, for one start, one goal and 4 moves of equal length.
//!
//! Labels arrive in order of length, so a later one matters only if it has more breaks left, and a
//! cell needs one byte: the most so far. Our trick is that this byte starts at the cell's hardness.
//! Walls, solid cells and dominated labels then fail the same comparison.
//!
//! The [`plain`] form is the faster for a thin front, or along straight walls. The [`branchless`] form
//! is for a broad front among irregular walls.

mod branchless;
mod plain;
mod window;

use self::window::Window;
use super::{Found, Verdict};
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::route::mover::Mover;
use crate::route::problem::Problem;

pub const NAME: &str = "breadth-first search";
pub const BRANCHLESS_NAME: &str = "branchless breadth-first search";

/// The largest budget that a byte holds.
const MAX_BUDGET: u32 = 254;
const LABELS_PER_WORK: usize = 8;
/// The steps for which the window is made ready at first, and at most.
const FIRST_MARGIN: usize = 16;
const WIDEST_MARGIN: usize = 32;

/// A cell's index, shifted over a byte that counts like [`BreadthFirst::best`].
type Label = u64;

pub fn suits(problem: &Problem) -> bool {
    let is_simple = problem.price == 0 && problem.budget <= MAX_BUDGET;
    is_simple && problem.mover.has_unit_moves() && problem.only_pair().is_some()
}

#[derive(Default)]
pub struct BreadthFirst {
    /// For each cell, one more than the most breaks that a label had left before it entered.
    best: Window,
    /// The labels of this length and of the next, or in the plain form all labels and none. Both
    /// lists have room to spare.
    now: Vec<Label>,
    next: Vec<Label>,
    /// The places in `now` of the labels that a filter lets through.
    kept: Vec<u32>,
    /// For each label, in the order made, a bit for each neighbour on which it made a new label.
    /// It too has room to spare, past the first `logged`.
    children: Vec<u8>,
    logged: usize,
}

impl BreadthFirst {
    /// Puts the first label into `now`, and gives the goal's cell and its hardness.
    fn begin(
        &mut self,
        problem: &Problem,
        (start, goal): (Position, Position),
    ) -> Result<(usize, u8), OutOfMemory> {
        debug_assert!(suits(problem) && start != goal);
        let mover = &problem.mover;
        let (start, goal) = (mover.grid.index(start), mover.grid.index(goal));
        self.best.reset(mover)?;
        self.best.cover(mover, [start as u32].into_iter(), FIRST_MARGIN);
        let hardness = mover.hardness_to_enter(goal);
        (self.best.cells[start], self.best.cells[goal]) = (u8::MAX, hardness);
        self.now.try_resize(self.now.len().max(1), 0)?;
        self.now[0] = (start as Label) << 8 | Label::from(problem.budget + 1);
        Ok((goal, hardness))
    }
}

fn cell(label: Label) -> usize {
    (label >> 8) as u32 as usize
}

/// The verdict on a route of so many steps that comes to its goal with `left` in its label.
fn found(problem: &Problem, steps: usize, left: u8, goal_hardness: u8) -> Verdict {
    let Mover { scale, .. } = problem.mover;
    let breaks = problem.budget - u32::from(left - goal_hardness - 1);
    Verdict::Found(Found { length: steps as u64 * scale.straight, breaks })
}
