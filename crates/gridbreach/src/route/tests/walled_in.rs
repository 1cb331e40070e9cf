//! A walled-in end must not make a search flood the open ground around it.

use super::ZERO_ONE;
use super::twin::Twin;
use crate::{Cell, Corners, Grid, Moves, Outcome, Position, Query, Searcher};

const INSIDE: (usize, usize) = (10, 10);
const OUTSIDE: (usize, usize) = (24, 21);
/// A lone wall in the open.
const PILLAR: (usize, usize) = (21, 24);

/// Open ground with one room of 11 × 11 cells.
fn map(side: usize, wall: Cell, has_terrain: bool) -> Grid {
    let cell = |Position { row, col }| match row.abs_diff(INSIDE.0).max(col.abs_diff(INSIDE.1)) {
        6 => wall,
        _ => u8::from((row, col) == PILLAR).into(),
    };
    let grid = Grid::from_fn(side, side, cell).unwrap();
    let costs = (0..side * side).map(|cell| 1 + (cell / side * 7 + cell % side * 3) as u8 % 4);
    if has_terrain { grid.with_terrain(costs.collect()).unwrap() } else { grid }
}

fn queries() -> impl Iterator<Item = Query> {
    let ends = [(INSIDE, OUTSIDE), (OUTSIDE, INSIDE), (INSIDE, PILLAR)];
    let plain = ends.into_iter().map(|(start, goal)| Query::new(start, goal));
    let movers = plain.flat_map(|query| {
        let diagonal = query.clone().moves(Moves::Eight);
        [query.clone().size(2), query, diagonal.clone().corners(Corners::Squeeze), diagonal]
    });
    movers.flat_map(|query| {
        let [none, one, three] = [0, 1, 3].map(|budget| query.clone().budget(budget));
        [none, one, three, query.clone().price(5), query]
    })
}

#[test]
fn the_work_between_near_ends_does_not_grow_with_the_map() {
    let mut searcher = Searcher::new();
    for (wall, has_terrain) in [(1.into(), false), (3.into(), true), (Cell::SOLID, true)] {
        let [small, large, larger] = [40, 1000, 1400].map(|side| map(side, wall, has_terrain));
        // Only the count by bits pays for a goal's wall in advance.
        let counts_by_bits =
            |query: &Query| query.mover.size == 1 && query.mover.corners != Corners::Squeeze;
        for query in
            queries().filter(|query| query.goals()[0] != PILLAR.into() || counts_by_bits(query))
        {
            let [on_large, on_larger] = [&large, &larger].map(|grid| {
                let route = searcher.route(grid, &query).unwrap().found();
                let work = searcher.stats().work();
                let front_work = query.price.is_none().then(|| {
                    drop(searcher.tradeoff(grid, &query).unwrap());
                    searcher.stats().work()
                });
                (work + front_work.unwrap_or(0), route)
            });
            // The larger map has twice the cells. A long jump may end at the edge of the smaller.
            assert!(on_larger.0.abs_diff(on_large.0) <= on_large.0 / 20, "{query:?}");
            let twin = Twin::new(&small, &query);
            assert_eq!(on_large.1.map(|route| twin.certify_answer(&route)), twin.best());
        }
    }
}

#[test]
fn a_look_around_either_end_refuses_a_distant_route() {
    let (grid, mut searcher) = (map(1000, 1.into(), true), Searcher::new());
    for (start, goal) in [(INSIDE, (999, 999)), ((999, 999), INSIDE)] {
        let query = Query::new(start, goal).budget(0).moves(Moves::Eight);
        assert!(searcher.route(&grid, &query).unwrap().found().is_none());
        assert_eq!(searcher.stats().searches().last(), Some(ZERO_ONE));
    }
}

#[test]
fn the_work_of_a_near_partial_route_does_not_grow_with_the_map() {
    let mut searcher = Searcher::new();
    let [large, larger] = [1000, 1400].map(|side| map(side, Cell::SOLID, false));
    // A goal on the room's wall, and one inside.
    for (goal, end) in [((16, 10), (17, 10)), ((14, 10), (17, 10))] {
        for query in [Query::new(OUTSIDE, goal), Query::new(OUTSIDE, goal).budget(0)] {
            let [on_large, on_larger] = [&large, &larger].map(|grid| {
                let Ok(Outcome::Partial(route)) = searcher.route(grid, &query.clone().partial())
                else {
                    panic!("the goal is out of reach");
                };
                assert_eq!(route.path().last(), Some(&end.into()));
                searcher.stats().work()
            });
            assert_eq!(on_large, on_larger, "{query:?}");
        }
    }
}
