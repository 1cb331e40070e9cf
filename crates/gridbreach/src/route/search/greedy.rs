//! A greedy probe: it walks straight at the goal. A route as short as the distance heuristic is
//! optimal, so on open ground no search is set up.

use super::{Found, Verdict};
use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Meter};
use crate::route::mover::{Direction, Move, Moves};
use crate::route::problem::{Distance, Metric, Origin, Problem};

pub const NAME: &str = "greedy probe";

pub fn search(
    problem: &Problem,
    (start, goal): (Position, Position),
    path: &mut Vec<u32>,
    meter: &mut Meter,
) -> Result<Verdict, Abort> {
    meter.record(NAME);
    let (mover, metric) = (&problem.mover, Metric::weighted(&problem.mover, 1));
    // Ties go to fewer breaks, so a greedy path is provably best only if it breaks nothing.
    let budget = if problem.breaks_ties() { 0 } else { problem.budget.into() };
    let (mut at, length, mut breaks) = (start, metric.between(start, goal), 0);
    let mut remaining = length;
    path.clear();
    path.try_push(mover.grid.index(at) as u32)?;
    while at != goal {
        let (rows, cols) = (at.row.abs_diff(goal.row), at.col.abs_diff(goal.col));
        let vertical = if at.row < goal.row { Direction::DOWN } else { Direction::UP };
        let horizontal = if at.col < goal.col { Direction::RIGHT } else { Direction::LEFT };
        // On a tie the first wins, which keeps the most choices open.
        let [longer, shorter] =
            if rows > cols { [vertical, horizontal] } else { [horizontal, vertical] };
        let other = if mover.moves == Moves::Eight {
            Direction::between(vertical, horizontal)
        } else {
            shorter
        };
        let mut step = None;
        for direction in [longer, other] {
            if let Some(next) = mover.step(at, direction)
                && remaining.checked_sub(next.length) == Some(metric.between(next.at, goal))
                && step.is_none_or(|first: Move| next.breaks < first.breaks)
            {
                step = Some(next);
                if next.breaks == 0 {
                    break;
                }
            }
        }
        let Some(step) = step.filter(|step| breaks + step.breaks <= budget) else {
            return Ok(Verdict::Unknown);
        };
        (at, remaining, breaks) = (step.at, remaining - step.length, breaks + step.breaks);
        path.try_push(step.cell as u32)?;
    }
    meter.spend((path.len() - 1) * mover.size)?;
    if mover.links.is_some() && Distance::new(problem, Origin::Starts)?.from(start) < length {
        return Ok(Verdict::Unknown);
    }
    Ok(Verdict::Found(Found { length, breaks: breaks as u32 }))
}
