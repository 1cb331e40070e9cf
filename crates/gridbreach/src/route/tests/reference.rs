//! The plain twin of every search: Dijkstra over (cell, breaks), written from the model alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::route::length::{DIAGONAL, STRAIGHT};
use crate::route::query::Objective;
use crate::{Cell, Corners, Grid, Moves, Position, Query, Route};

/// Pairs of length and breaks that no other beats, by rising length.
pub type Front = Vec<(u64, u32)>;

/// The length and breaks of one move, if it is allowed.
fn price_move(grid: &Grid, query: &Query, from: Position, to: Position) -> Option<(u64, u32)> {
    let hardness = grid.get(to)?.hardness().filter(|_| !query.avoid.contains(&to))?;
    let sides = [(from.row, to.col), (to.row, from.col)];
    let open_sides = sides.iter().filter(|&&side| grid.get(side) == Some(Cell::OPEN)).count();
    let length =
        match (from.row.abs_diff(to.row), from.col.abs_diff(to.col), query.moves, query.corners) {
            (0, 1, ..) | (1, 0, ..) => STRAIGHT,
            (1, 1, Moves::Eight, Corners::Never) if open_sides == 2 => DIAGONAL,
            (1, 1, Moves::Eight, Corners::Cut) if open_sides >= 1 => DIAGONAL,
            (1, 1, Moves::Eight, Corners::Squeeze) => DIAGONAL,
            _ => return None,
        };
    Some((length * u64::from(grid.terrain(to)?), hardness.into()))
}

/// The front of every cell within the query's budget.
pub fn fronts(grid: &Grid, query: &Query) -> BTreeMap<Position, Front> {
    let budget = if let Objective::Budget(budget) = query.objective { budget } else { u32::MAX };
    let mut fronts = BTreeMap::<_, Front>::new();
    let mut queue: BinaryHeap<_> =
        query.starts.as_slice().iter().map(|&at| Reverse((0, 0, at))).collect();
    while let Some(Reverse((length, breaks, at))) = queue.pop() {
        let front = fronts.entry(at).or_default();
        if front.iter().any(|&(_, known)| known <= breaks) {
            continue;
        }
        front.push((length, breaks));
        for row in at.row.saturating_sub(1)..=at.row + 1 {
            for to in (at.col.saturating_sub(1)..=at.col + 1).map(|col| Position::new(row, col)) {
                if let Some((more, hardness)) = price_move(grid, query, at, to)
                    && breaks + hardness <= budget
                {
                    queue.push(Reverse((length + more, breaks + hardness, to)));
                }
            }
        }
    }
    fronts
}

/// Every pair of length and breaks that the fronts hold for any of `goals`.
pub fn arrivals(fronts: &BTreeMap<Position, Front>, goals: &[Position]) -> Front {
    goals.iter().filter_map(|goal| fronts.get(goal)).flatten().copied().collect()
}

/// The pair that the objective prefers.
pub fn preferred(query: &Query, pairs: Front) -> Option<(u64, u32)> {
    pairs.into_iter().min_by_key(|&(length, breaks)| {
        let (length, breaks) = (u128::from(length), u128::from(breaks));
        match query.objective {
            Objective::FewestBreaks => (breaks, length),
            Objective::Budget(_) => (length, breaks),
            Objective::Price(price) => {
                (length + u128::from(price) * u128::from(STRAIGHT) * breaks, breaks)
            }
        }
    })
}

pub fn best(grid: &Grid, query: &Query) -> Option<(u64, u32)> {
    preferred(query, arrivals(&fronts(grid, query), query.goals.as_slice()))
}

/// Walks a route, checks all that it claims, and returns its length and breaks.
pub fn certify(grid: &Grid, query: &Query, route: &Route, ends: &[Position]) -> (u64, u32) {
    let path = route.path();
    assert!(query.starts.as_slice().contains(&path[0]), "starts at {}", path[0]);
    assert!(ends.contains(&path[route.steps()]), "ends at {}", path[route.steps()]);
    let (mut length, mut breaks, mut broken) = (0, 0, Vec::new());
    for pair in path.windows(2) {
        let (more, hardness) = price_move(grid, query, pair[0], pair[1]).expect("a legal move");
        length += more;
        breaks += hardness;
        broken.extend((hardness > 0).then_some(pair[1]));
    }
    assert_eq!((route.length().0, route.breaks(), route.broken()), (length, breaks, &*broken));
    (length, breaks)
}
