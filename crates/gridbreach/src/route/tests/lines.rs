//! Ranges, sight and smoothing, against lines that are drawn with fractions.

use rand::RngExt;

use super::cases::{Rng, Shaken, any_objective, anything, for_seeds, pick};
use super::twin::{Twin, positions};
use crate::{Cell, Grid, Position, Query};

/// The cells whose inside a line crosses, in order and with its ends.
fn crossed(from: Position, to: Position) -> Vec<Position> {
    // It meets edges only at multiples of one part in `parts`, so each part lies inside one cell.
    let parts = 2 * from.row.abs_diff(to.row).max(1) * from.col.abs_diff(to.col).max(1);
    let along = |from: usize, to: usize, half: usize| {
        (from * (2 * parts - half) + to * half + parts) / (2 * parts)
    };
    let middles = (1..2 * parts).step_by(2);
    let cells =
        middles.map(|it| Position::new(along(from.row, to.row, it), along(from.col, to.col, it)));
    let mut cells: Vec<_> = cells.collect();
    cells.dedup();
    cells
}

fn is_clear(twin: &Twin, cells: &[Position], is_open: impl Fn(Position) -> bool) -> bool {
    let passes = |step: &[Position]| {
        let sides =
            [Position::new(step[0].row, step[1].col), Position::new(step[1].row, step[0].col)];
        sides.contains(&step[0])
            || sides.into_iter().filter(|&it| is_open(it)).count() >= twin.open_sides_needed()
    };
    cells.iter().skip(1).rev().skip(1).all(|&at| is_open(at)) && cells.windows(2).all(passes)
}

pub fn any_range(rng: &mut Rng, query: Query) -> Query {
    let query = query.within(pick(rng, &[0.0, 1.0, 1.5, 13f64.sqrt(), 6.0]));
    if rng.random_bool(0.5) { query.sight() } else { query }
}

pub fn is_in_range(twin: &Twin, query: &Query, cell: Position, goal: Position) -> bool {
    let square = cell.row.abs_diff(goal.row).pow(2) + cell.col.abs_diff(goal.col).pow(2);
    (square as f64).sqrt() <= query.within.unwrap_or(0.0)
        && twin.hardness(cell).is_some()
        && (!query.sight || is_clear(twin, &crossed(cell, goal), |at| twin.hardness(at) == Some(0)))
}

#[test]
fn a_route_ends_within_range_of_a_goal() {
    let (mut searcher, mut hidden) = (Shaken::default(), 0);
    for_seeds(1000, |rng| {
        let (mut grid, query) = anything(rng);
        let goal = query.goals()[0];
        if query.starts().iter().all(|&start| !Twin::new(&grid, &query).covers(start, goal)) {
            grid[goal] = pick(rng, &[Cell::OPEN, Cell::WALL, Cell::SOLID]);
        }
        let query = any_range(rng, query);
        let query = any_objective(rng, query);
        let mut twin = Twin::new(&grid, &query);
        let in_range = |query: &Query| -> Vec<_> {
            let is_goal =
                |&at: &_| query.goals().iter().any(|&goal| is_in_range(&twin, query, at, goal));
            positions(&grid).filter(is_goal).collect()
        };
        let goals = in_range(&query);
        hidden += in_range(&Query { sight: false, ..query.clone() }).len() - goals.len();
        twin.goals = goals;
        let route = searcher.ask(rng, |searcher| searcher.route(&grid, &query)).unwrap().found();
        assert_eq!(route.map(|route| twin.certify_answer(&route)), twin.best());
    });
    assert!(hidden > 1000);
}

/// Whether a line may stand for a stretch of a path.
fn may_replace(twin: &Twin, stretch: &[Position]) -> bool {
    let is_link = |it: &[Position]| twin.step(it[0], it[1]) != twin.plain_step(it[0], it[1]);
    let breaks = |it: &[Position]| twin.step(it[0], it[1]).unwrap().1 > 0;
    let cost = |&at: &Position| {
        let cost = |cell| twin.grid.terrain(cell).unwrap() + twin.extras.get(&cell).unwrap_or(&0.0);
        twin.covered(at).map(cost).fold(0.0, f64::max)
    };
    let (dearest, last) = (stretch[1..].iter().map(cost).fold(0.0, f64::max), stretch.len() - 1);
    let cells = crossed(stretch[0], stretch[last]);
    !stretch.windows(2).any(is_link)
        && !stretch[..last].windows(2).any(breaks)
        && is_clear(twin, &cells, |at| twin.covered(at).all(|cell| twin.hardness(cell) == Some(0)))
        && cells.windows(2).all(|step| !twin.is_forbidden(step[0], step[1]))
        && cells[1..cells.len() - 1]
            .iter()
            .map(cost)
            .all(|cost| cost <= dearest && cost.is_finite())
}

#[test]
fn a_smoothed_route_keeps_just_the_cells_that_it_needs() {
    let mut dropped = 0;
    for_seeds(2000, |rng| {
        let (grid, query) = anything(rng);
        let query = any_objective(rng, query);
        let Some(route) = grid.route(&query).unwrap().found() else { return };
        let (twin, path) = (Twin::new(&grid, &query), route.path());
        let kept = grid.smooth(&query, path).unwrap().found().unwrap();
        let places: Vec<_> =
            kept.iter().map(|at| path.iter().position(|it| it == at).unwrap()).collect();
        assert!(places.is_sorted_by(|a, b| a < b));
        assert_eq!((places[0], places[places.len() - 1]), (0, route.steps()));
        assert!(
            places
                .windows(2)
                .all(|it| it[1] == it[0] + 1 || may_replace(&twin, &path[it[0]..=it[1]]))
        );
        assert!(places.windows(3).all(|it| !may_replace(&twin, &path[it[0]..=it[2]])));
        assert!(kept.len() < 3 || !may_replace(&twin, path));
        dropped += path.len() - kept.len();
    });
    assert!(dropped > 2000, "{dropped}");
}

#[test]
fn a_path_that_the_mover_cannot_take_is_not_smoothed() {
    let (grid, query) = (Grid::from_rows([[0, 255], [0, 0]]).unwrap(), Query::default());
    for (path, cause) in [
        (&[][..], "at least one start"),
        (&[(0, 0), (1, 1)], "the path at (1, 1) must be one legal move"),
        (&[(0, 0), (0, 1)], "the path at (0, 1)"),
        (&[(1, 1), (2, 1), (3, 1)], "the path at (2, 1)"),
        (&[(5, 5)], "off the map"),
    ] {
        let path: Vec<_> = path.iter().map(|&at| at.into()).collect();
        assert!(grid.smooth(&query, &path).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_line_of_sight_takes_work_whichever_way_it_runs() {
    for (rows, cols) in [(1, 5000), (5000, 1)] {
        let query = Query::new((0, 0), (rows - 1, cols - 1)).within(1e9).sight().max_work(6000);
        assert_eq!(Grid::new(rows, cols).unwrap().route(&query), Ok(crate::Outcome::LimitReached));
    }
}
