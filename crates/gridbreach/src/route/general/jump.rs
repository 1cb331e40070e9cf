//! Jump points: with 8 moves, no terrain and no breaks, most cells need never be queued.
//!
//! Among equally short routes it is enough to follow those that take their diagonals first. Such a
//! route turns only at the corner of an obstacle, so a straight move runs on until it meets one.
//! This is Harabor and Grastien's jump point search, with two changes that keep it from scanning
//! far from the route: a diagonal moves one cell, and a straight run is cut into lengths.

use super::flood::{Flood, Reached};
use super::tree::Tree;
use crate::route::task::{Task, WAYS};
use crate::{Corners, Moves, Position};

const LONGEST_JUMP: usize = 24;

/// For each straight way, the two at right angles to it.
const SIDES: [[usize; 2]; 4] = [[2, 3], [2, 3], [0, 1], [0, 1]];

/// The diagonal between two straight ways at right angles.
const fn between(a: usize, b: usize) -> usize {
    let (vertical, horizontal) = if a < b { (a, b) } else { (b, a) };
    2 + 2 * vertical + horizontal
}

/// An avoided cell stops a move but leaves its corners open, which these rules do not cover.
pub(super) fn suits(task: &Task) -> bool {
    task.moves == Moves::Eight
        && task.terrain.is_none()
        && task.avoid.is_empty()
        && task.goals.len() == 1
}

/// Offers the flood the cells worth stopping at, beyond a settled one.
#[inline(always)]
pub(super) fn spread(
    flood: &mut Flood,
    task: &Task,
    from: Reached,
    estimate: impl Fn(Position) -> u64,
) {
    let at = task.grid.position(from.cell as usize);
    let mut ways =
        task.ways(from.cell, Task::may_walk) & onward(task, from.cell, flood.tree.way(from.cell));
    while ways != 0 {
        let way = ways.trailing_zeros() as usize;
        ways &= ways - 1;
        let Some(moves) = (if way < 4 { run(task, at, way) } else { Some(1) }) else { continue };
        let to = WAYS[way].times(moves as isize).from(at);
        let distance = from.distance + moves as u64 * WAYS[way].length;
        flood.reach(task.index(to), distance, way, || estimate(to));
    }
}

/// The ways on from a cell that no route which bypasses the cell does as well.
#[inline(always)]
fn onward(task: &Task, cell: u32, arrived: Option<usize>) -> u8 {
    let Some(way) = arrived else { return u8::MAX };
    let is_blocked = |way: usize| u8::from(task.hardness(task.neighbour(cell, way)) != 0);
    let mut ways = 1 << way;
    if way < 4 {
        for side in SIDES[way] {
            ways |= match task.corners {
                Corners::Never => {
                    is_blocked(between(way ^ 1, side)) * (1 << side | 1 << between(way, side))
                }
                _ => is_blocked(side) << between(way, side),
            };
        }
    } else {
        let (vertical, horizontal) = (way / 2 - 2, 2 + way % 2);
        ways |= 1 << vertical | 1 << horizontal;
        if task.corners != Corners::Never {
            ways |= is_blocked(vertical ^ 1) << between(vertical ^ 1, horizontal);
            ways |= is_blocked(horizontal ^ 1) << between(vertical, horizontal ^ 1);
        }
    }
    ways
}

/// The moves to the next corner or the goal along a straight way. `None` at a dead end.
#[inline(always)]
fn run(task: &Task, from: Position, way: usize) -> Option<usize> {
    let goal = task.goals[0];
    let gap = goal.row.abs_diff(from.row) + goal.col.abs_diff(from.col);
    let limit = if WAYS[way].times(gap as isize).from(from) == goal {
        gap.min(LONGEST_JUMP)
    } else {
        LONGEST_JUMP
    };
    let mut cell = task.index(from);
    // A route that may cut a corner turns one cell before the obstacle ends, not one after.
    let looks_ahead = task.corners != Corners::Never;
    let open_sides = |cell: u32| {
        let beside = if looks_ahead { task.neighbour(cell, way) } else { cell };
        let [a, b] =
            SIDES[way].map(|side| u8::from(task.hardness(task.neighbour(beside, side)) == 0));
        2 * a + b
    };
    let mut were_open = open_sides(cell);
    for moves in 1..=limit {
        cell = task.neighbour(cell, way);
        if task.hardness(cell) != 0 {
            return None;
        }
        let are_open = open_sides(cell);
        if are_open & !were_open != 0 {
            return Some(moves);
        }
        were_open = are_open;
    }
    Some(limit)
}

/// Every cell from the start to a settled one. A jump began where the distances add up.
pub(super) fn path(task: &Task, tree: &Tree, to: Reached) -> Vec<Position> {
    let end = (task.grid.position(to.cell as usize), to.distance, tree.way(to.cell));
    let backwards = std::iter::successors(Some(end), |&(at, distance, way)| {
        let (at, distance) = (WAYS[way?].times(-1).from(at), distance - WAYS[way?].length);
        let is_origin = tree.distance(task.index(at)) == Some(distance);
        Some((at, distance, if is_origin { tree.way(task.index(at)) } else { way }))
    });
    super::reversed(backwards.map(|(at, ..)| at))
}
