//! Jump point search, for every kind of move, and its bitmaps through edits.

use rand::prelude::*;

use super::JUMP_POINTS;
use super::cases::{self, NO_COUNT, Rng, for_seeds, levels, only_plan, pick};
use super::twin::Twin;
use crate::route::select::steps::Step;
use crate::{Cell, Corners, Grid, Moves, Query, Searcher};

fn jumper() -> Searcher {
    let mut searcher = Searcher::new();
    searcher.searches.settings.plans = only_plan(&[Step::JumpPoints], NO_COUNT);
    searcher
}

/// Any mover on plain ground, with ends that may be walls.
fn trip(rng: &mut Rng, grid: &mut Grid) -> Query {
    let mut query = Query::default().moves(pick(rng, &[Moves::Four, Moves::Eight, Moves::Eight]));
    query = query.corners(pick(rng, &[Corners::Never, Corners::Cut, Corners::Squeeze])).budget(0);
    if rng.random_bool(0.4) {
        query = query.diagonal(pick(rng, &[1.0, 1.5, 2.0]));
    }
    if rng.random_bool(0.2) {
        query = query.wall(pick(rng, &[1, 2]), Cell::OPEN);
    }
    let [start, goal] = [(); 2].map(|()| cases::stand(rng, grid, &query));
    if rng.random_bool(0.9) {
        grid[goal] = Cell::OPEN;
    }
    query.with_ends([start], [goal])
}

/// Tells whether the search jumped and found a route.
fn check(searcher: &mut Searcher, grid: &Grid, query: &Query) -> bool {
    let (twin, route) = (Twin::new(grid, query), searcher.route(grid, query).unwrap().found());
    assert_eq!(route.as_ref().map(|route| twin.certify_answer(route)), twin.best());
    route.is_some() && searcher.stats().searches().last() == Some(JUMP_POINTS)
}

#[test]
fn jumps_agree_with_the_twin_around_block_boundaries() {
    const SIDES: [usize; 10] = [1, 2, 5, 9, 20, 30, 61, 62, 63, 125];
    let (mut searcher, mut jumped) = (jumper(), 0);
    for_seeds(3000, |rng| {
        let (rows, cols) = (pick(rng, &SIDES), pick(rng, &SIDES[..9]));
        let (rows, cols) = pick(rng, &[(rows, cols), (cols, rows)]);
        let mut grid = cases::grid(rng, rows, cols);
        let query = trip(rng, &mut grid);
        searcher.searches.settings.level = pick(rng, &levels());
        jumped += usize::from(check(&mut searcher, &grid, &query));
    });
    assert!(jumped > 300, "{jumped}");
}

#[test]
fn long_jumps_pause_and_go_on() {
    let (mut searcher, mut jumped) = (jumper(), 0);
    for_seeds(60, |rng| {
        // The only gap in a long wall lies far from both ends.
        let (gap, is_upright) = (pick(rng, &[0, 310, 372, 899]), rng.random_bool(0.5));
        let place = |across: usize, along: usize| {
            if is_upright { (along, across) } else { (across, along) }
        };
        let mut grid = Grid::new(place(5, 900).0, place(5, 900).1).unwrap();
        (0..900).filter(|&along| along != gap).for_each(|along| grid[place(2, along)] = Cell::WALL);
        let query = trip(rng, &mut grid.clone()).wall(1, Cell::WALL);
        let along = pick(rng, &[3, 800]);
        jumped += usize::from(check(
            &mut searcher,
            &grid,
            &query.with_ends([place(0, along)], [place(4, along)]),
        ));
    });
    assert_eq!(jumped, 60);
}

#[test]
fn the_bitmaps_follow_edits_of_a_grid_and_of_its_copies() {
    let mut jumped = 0;
    for_seeds(12, |rng| {
        let first = Grid::from_fn(70, 66, |_| u8::from(rng.random_bool(0.25)).into()).unwrap();
        let (mut grids, mut warm) = ([first.clone(), first], jumper());
        let mover = trip(rng, &mut grids[0]);
        for _ in 0..40 {
            let grid = &mut grids[rng.random_range(0..2)];
            let [start, goal] = [(); 2].map(|()| cases::cell(rng, grid));
            let query = mover.clone().with_ends([start], [goal]);
            // The cells of the last route are those whose change matters.
            if let Some(route) = warm.route(grid, &query).unwrap().found() {
                grid[*route.path().choose(rng).unwrap()] = Cell::WALL;
            }
            grid[(rng.random_range(60..64), rng.random_range(60..64))] = pick(rng, &[0, 1]).into();
            jumped += usize::from(check(&mut warm, grid, &query));
            let mut new = jumper();
            assert_eq!(new.route(grid, &query), warm.route(grid, &query));
            assert_eq!(new.stats().work(), warm.stats().work());
        }
    });
    assert!(jumped > 100, "{jumped}");
}
