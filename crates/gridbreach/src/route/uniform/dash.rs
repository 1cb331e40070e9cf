//! Walks straight at the goal. On open ground that is the answer, and no search is set up.

use super::Trip;
use crate::Position;

/// Whether always taking the softer of the moves towards the goal arrives within `budget`.
/// `visit` sees each cell entered.
pub(super) fn arrives(trip: &Trip, mut budget: u8, mut visit: impl FnMut(Position)) -> bool {
    let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    let hardness = |at: Position| trip.grid.bytes()[trip.grid.index(at)];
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
            Some(left) if !trip.avoid.contains(&at) => budget = left,
            _ => return false,
        }
        visit(at);
    }
    true
}
