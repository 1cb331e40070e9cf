//! Walks straight at the goal. On open ground that is the answer, and no search is set up.

use super::Trip;
use crate::Position;
use crate::route::task::{Found, Task};

pub(super) fn run(trip: &Trip, task: &Task) -> Option<Found> {
    // Among routes of equal length the fewest breaks win, and a dash is only sure of none.
    let budget = if trip.wants_path { 0 } else { trip.budget };
    let path = || {
        let mut path = Vec::with_capacity(trip.distance() + 1);
        path.push(trip.start);
        arrives(trip, task, budget, |at| path.push(at));
        path
    };
    arrives(trip, task, budget, |_| ()).then(|| trip.found(trip.distance(), path))
}

/// Whether always taking the softer of the moves towards the goal arrives within `budget`.
/// `visit` sees each cell entered.
fn arrives(trip: &Trip, task: &Task, mut budget: u8, mut visit: impl FnMut(Position)) -> bool {
    let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    let hardness = |at: Position| task.hardness(task.index(at));
    let (mut at, goal) = (trip.start, trip.goal);
    while at != goal {
        let down = || Position::new(towards(at.row, goal.row), at.col);
        let across = || Position::new(at.row, towards(at.col, goal.col));
        // On a tie, keep the most choices open.
        at = match (at.row.abs_diff(goal.row), at.col.abs_diff(goal.col)) {
            (0, _) => across(),
            (_, 0) => down(),
            (rows, cols) if (hardness(down()), cols) < (hardness(across()), rows) => down(),
            _ => across(),
        };
        match budget.checked_sub(hardness(at)) {
            Some(left) if task.may_enter(task.index(at)) => budget = left,
            _ => return false,
        }
        visit(at);
    }
    true
}
