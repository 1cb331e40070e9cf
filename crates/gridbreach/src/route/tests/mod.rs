//! Every objective, move rule and question against one plain reference search.

mod cases;
mod kernels;
mod reference;

use rand::RngExt;

use self::cases::{Rng, anything, for_seeds, pick};
use self::reference::{arrivals, certify, fronts, preferred};
use super::length::{DIAGONAL, Length, STRAIGHT};
use super::query::Objective;
use crate::{Cell, Corners, Grid, Moves, Outcome, Position, Query, Searcher};

/// Sets a warm searcher to take stock early or late, with or without the fast paths.
fn shake(rng: &mut Rng, searcher: &mut Searcher) {
    searcher.engines.general.first_review = pick(rng, &[1, 1, 16, 512]);
    searcher.engines.labels_only = pick(rng, &[true, false, false]);
    searcher.engines.least_patience = pick(rng, &[0, 0, 1000]);
}

fn positions(grid: &Grid) -> impl Iterator<Item = Position> {
    (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Position::new(row, col)))
}

#[test]
fn routes_are_the_best_for_their_objective() {
    let mut searcher = Searcher::new();
    for_seeds(6000, |rng| {
        let (grid, query) = anything(rng);
        let query = cases::any_objective(rng, query);
        shake(rng, &mut searcher);
        let expected = reference::best(&grid, &query);
        let route = searcher.route(&grid, &query).unwrap().found();
        assert_eq!(
            route.map(|route| certify(&grid, &query, &route, query.goals.as_slice())),
            expected
        );
        let length = searcher.length(&grid, &query).unwrap().found();
        assert_eq!(length, expected.map(|(length, _)| Length(length)));
    });
}

#[test]
fn a_toll_rules_out_no_best_route() {
    let mut searcher = Searcher::new();
    searcher.engines.labels_only = true;
    // Mud and many walls make each break worth something, which crowds the cells with labels.
    for_seeds(200, |rng| {
        let (side, hardest) = (pick(rng, &[25, 40]), pick(rng, &[1, 3]));
        let cells = (0..side * side)
            .map(|_| u8::from(rng.random_bool(0.4)) * rng.random_range(1..=hardest));
        let grid = Grid::from_vec(side, side, cells.collect()).unwrap();
        let grid = grid
            .with_terrain((0..side * side).map(|_| rng.random_range(1..=30)).collect())
            .unwrap();
        let query = Query::between([(0, 0), (0, 3)], [(side - 1, side - 1), (side - 4, side - 1)])
            .moves(pick(rng, &[Moves::Four, Moves::Eight]))
            .budget(pick(rng, &[5, 9, 14, 20, 1000]));
        let query = cases::avoiding(rng, &grid, query);
        searcher.engines.general.first_review = pick(rng, &[1, 3]);
        let route = searcher.route(&grid, &query).unwrap().found();
        let claimed = route.map(|route| certify(&grid, &query, &route, query.goals.as_slice()));
        assert_eq!(claimed, reference::best(&grid, &query));
    });
}

#[test]
fn jumps_skip_no_best_route() {
    let mut searcher = Searcher::new();
    for_seeds(3000, |rng| {
        let side = pick(rng, &[6, 20, 60]);
        let mut grid = cases::grid(rng, side, side + 3);
        let query = Query::new(cases::stand(rng, &mut grid), cases::stand(rng, &mut grid));
        let corners = pick(rng, &[Corners::Never, Corners::Cut, Corners::Squeeze]);
        let query = query.budget(0).moves(Moves::Eight).corners(corners);
        let route = searcher.route(&grid, &query).unwrap().found();
        let claimed = route.map(|route| certify(&grid, &query, &route, query.goals.as_slice()));
        assert_eq!(claimed, reference::best(&grid, &query));
    });
}

#[test]
fn a_warm_searcher_answers_like_a_new_one_even_at_its_caps() {
    let mut searcher = Searcher::new();
    for_seeds(2000, |rng| {
        let (grid, query) = anything(rng);
        let query = cases::any_objective(rng, query)
            .max_work(pick(rng, &[10, 100, u64::MAX]))
            .max_memory(pick(rng, &[3000, 10_000, u64::MAX]));
        assert_eq!(searcher.route(&grid, &query), grid.route(&query));
    });
}

#[test]
fn breaks_needed_ignores_the_objective() {
    let mut searcher = Searcher::new();
    for_seeds(1000, |rng| {
        let (grid, query) = anything(rng);
        shake(rng, &mut searcher);
        let expected = reference::best(&grid, &query).map(|(_, breaks)| breaks);
        let query = cases::any_objective(rng, query);
        assert_eq!(searcher.breaks_needed(&grid, &query).unwrap().found(), expected);
    });
}

#[test]
fn partial_routes_end_nearest_a_goal() {
    let (mut searcher, mut partial_routes) = (Searcher::new(), 0);
    for_seeds(2500, |rng| {
        let (grid, query) = anything(rng);
        let query = cases::any_objective(rng, query).partial();
        shake(rng, &mut searcher);
        let (fronts, goals) = (fronts(&grid, &query), query.goals.as_slice());
        let gap = |at: &Position| {
            let gaps = goals
                .iter()
                .map(|goal| (at.row.abs_diff(goal.row) as u64, at.col.abs_diff(goal.col) as u64));
            let spans = gaps.map(|(rows, cols)| match query.moves {
                Moves::Four => (rows + cols) * STRAIGHT,
                Moves::Eight => rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT,
            });
            spans.min().unwrap()
        };
        let least = fronts.keys().map(gap).min().unwrap();
        let ends: Vec<_> = fronts.keys().copied().filter(|at| gap(at) == least).collect();
        let route = match searcher.route(&grid, &query).unwrap() {
            Outcome::Found(route) if least == 0 => route,
            Outcome::Partial(route) if least > 0 => route,
            other => panic!("{other:?} at a gap of {least}"),
        };
        partial_routes += usize::from(least > 0);
        assert_eq!(
            Some(certify(&grid, &query, &route, &ends)),
            preferred(&query, arrivals(&fronts, &ends))
        );
    });
    assert!(partial_routes > 100);
}

#[test]
fn a_tradeoff_is_every_unbeaten_pair() {
    let mut searcher = Searcher::new();
    for_seeds(2500, |rng| {
        let (grid, query) = anything(rng);
        let query =
            if pick(rng, &[true, false]) { query.budget(cases::budget(rng)) } else { query };
        shake(rng, &mut searcher);
        let goals = query.goals.as_slice();
        let mut expected = arrivals(&fronts(&grid, &query), goals);
        expected.sort_unstable_by_key(|&(length, breaks)| (breaks, length));
        expected.dedup_by(|later, kept| later.0 >= kept.0);
        let routes = searcher.tradeoff(&grid, &query).unwrap().found().unwrap_or_default();
        let pairs: Vec<_> =
            routes.iter().map(|route| certify(&grid, &query, route, goals)).collect();
        assert_eq!(pairs, expected);
    });
}

#[test]
fn a_field_has_the_best_route_to_every_cell() {
    let mut searcher = Searcher::new();
    for_seeds(1000, |rng| {
        let (grid, query) = anything(rng);
        let limit = Length::from(pick(rng, &[0, 4, 20, u32::MAX, u32::MAX]));
        let query = query.budget(cases::budget(rng)).max_length(limit);
        let fronts = fronts(&grid, &query);
        let field = searcher.field(&grid, &query).unwrap().found().unwrap();
        for (at, length) in positions(&grid).zip(field.lengths()) {
            let expected = fronts.get(&at).map(|front| front[0]).filter(|best| best.0 <= limit.0);
            assert_eq!(length, expected.map(|best| Length(best.0)));
            assert_eq!(
                field.route(at).map(|route| certify(&grid, &query, &route, &[at])),
                expected
            );
        }
    });
}

#[test]
fn shortcuts_match_removing_each_wall_in_turn() {
    let mut searcher = Searcher::new();
    for_seeds(700, |rng| {
        let (grid, query) = anything(rng);
        let query = query.moves(Moves::Four);
        let no_breaks = Query { objective: Objective::Budget(0), ..query.clone() };
        let length_on = |grid: &Grid| reference::best(grid, &no_breaks).map(|best| Length(best.0));
        let direct = length_on(&grid);
        let mut expected = Vec::new();
        for at in positions(&grid).filter(|&at| grid.get(at).unwrap().is_wall()) {
            let mut opened = grid.clone();
            opened.set(at, Cell::OPEN).unwrap();
            let better =
                length_on(&opened).filter(|&length| direct.is_none_or(|direct| length < direct));
            expected.extend(
                better.map(|length| (length, at, direct.map(|direct| Length(direct.0 - length.0)))),
            );
        }
        expected.sort_unstable();
        let shortcuts = searcher.shortcuts(&grid, &query).unwrap().found().unwrap();
        let walls = shortcuts.walls().iter().map(|wall| (wall.length(), wall.at(), wall.saves()));
        assert_eq!((shortcuts.length(), walls.collect()), (direct, expected));
    });
}
