//! Puts any query to the engine through its public API, and compares the answers with the plain twin's.
//! Lengths are multiples of a half, since the unit that holds √2 rounds finer ones.

#![no_main]

#[allow(dead_code, reason = "the engine's own tests use the rest")]
#[path = "../../crates/gridbreach/src/route/tests/twin.rs"]
mod twin;

use gridbreach::{Cell, Corners, Grid, Length, Moves, Position, Query, Route};
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use libfuzzer_sys::fuzz_target;

use self::twin::{Twin, arrivals, positions};

fn any_grid(bytes: &mut Unstructured) -> Result<Grid> {
    let (rows, cols) = (bytes.int_in_range(1..=34)?, bytes.int_in_range(1..=34)?);
    // A short pattern that repeats fills several tiles from a few bytes.
    let mut layer = |values: &[u8]| {
        let length = bytes.int_in_range(1..=200)?;
        let pattern: Vec<u8> =
            (0..length).map(|_| bytes.choose(values).copied()).collect::<Result<_>>()?;
        Ok(pattern.into_iter().cycle().take(rows * cols).collect())
    };
    let grid = Grid::from_vec(rows, cols, layer(&[0, 0, 0, 1, 1, 2, 254, 255])?).unwrap();
    let mut grid = grid.with_terrain(layer(&[1, 1, 1, 2, 9, 255])?).unwrap();
    for _ in 0..*bytes.choose(&[0, 0, 2, 20])? {
        let places = any_places(bytes, &grid, 2)?;
        let (from, right) = (places[0], Position::new(places[0].row, places[0].col + 1));
        match *bytes.choose(&[0.0, 0.5, 1.0, 30.0])? {
            0.0 if right.col < cols => grid.forbid(from, right).unwrap(),
            0.0 => {}
            length => grid.link(from, places[1], length).unwrap(),
        }
    }
    Ok(grid)
}

fn any_places(bytes: &mut Unstructured, grid: &Grid, least: usize) -> Result<Vec<Position>> {
    let count = bytes.int_in_range(least..=3)?;
    let mut place =
        |_| Ok(Position::new(bytes.choose_index(grid.rows())?, bytes.choose_index(grid.cols())?));
    (0..count).map(&mut place).collect()
}

fn any_twin<'a>(bytes: &mut Unstructured, grid: &'a Grid) -> Result<Twin<'a>> {
    let extra = *bytes.choose(&[f64::INFINITY, 0.5, 3.0, 70_000.0])?;
    let has_moves = grid.links().next().is_some() || grid.forbidden().next().is_some();
    let largest = if has_moves { 1 } else { grid.rows().min(grid.cols()) };
    Ok(Twin {
        grid,
        starts: any_places(bytes, grid, 1)?,
        goals: any_places(bytes, grid, 1)?,
        budget: *bytes.choose(&[
            None,
            Some(0),
            Some(1),
            Some(3),
            Some(10),
            Some(255),
            Some(600),
        ])?,
        price: *bytes.choose(&[None, None, Some(0.0), Some(0.5), Some(7.0), Some(5000.0)])?,
        moves: *bytes.choose(&[Moves::Four, Moves::Eight])?,
        corners: *bytes.choose(&[Corners::Never, Corners::Cut, Corners::Squeeze])?,
        diagonal: *bytes.choose(&[None, Some(1.0), Some(1.5), Some(2.0)])?,
        size: (*bytes.choose(&[1, 1, 1, 2, 3])?).min(largest),
        walls: bytes
            .choose(&[None, Some((1, 0)), Some((2, 255)), Some((254, 3))])?
            .iter()
            .copied()
            .collect(),
        max_hardness: *bytes.choose(&[255, 255, 1, 0])?,
        extras: any_places(bytes, grid, 0)?.into_iter().map(|at| (at, extra)).collect(),
    })
}

fn mover(twin: &Twin) -> Query {
    let mut query = Query::default()
        .moves(twin.moves)
        .corners(twin.corners)
        .size(twin.size)
        .max_hardness(twin.max_hardness)
        .extra(twin.extras.clone());
    query = twin.diagonal.into_iter().fold(query, Query::diagonal);
    twin.walls.iter().fold(query, |query, (&wall, &reading)| query.wall(wall, reading.into()))
}

fn query(twin: &Twin) -> Query {
    aimed(mover(twin), twin)
}

fn aimed(mover: Query, twin: &Twin) -> Query {
    let mut query = mover.with_ends(twin.starts.clone(), twin.goals.clone());
    query = twin.budget.into_iter().fold(query, Query::budget);
    twin.price.into_iter().fold(query, Query::price)
}

fn check(mut twin: Twin) {
    let grid = twin.grid;
    let is_legal = !matches!(*twin.starts, [start] if !twin.fits(start))
        && !matches!(*twin.goals, [goal] if twin.hardness(goal).is_none());
    let route = grid.route(&query(&twin));
    assert_eq!(route.is_ok(), is_legal);
    let Ok(route) = route else { return };
    assert_eq!(route.found().map(|route| twin.certify_answer(&route)), twin.best());

    twin.budget = twin.budget.or(Some(2));
    let (fronts, towards) =
        (twin.fronts(), twin.fronts_towards(twin.ends().into_iter().map(|at| (at, 0))));
    let field = grid.field(&query(&twin)).unwrap().found().unwrap();
    let flow = grid.flow(&query(&twin)).unwrap().found().unwrap();
    let ends = twin.ends();
    for at in positions(grid).step_by(7) {
        let to = field.route(at).map(|route| twin.certify(&route, &twin.starts, &[at]));
        assert_eq!(to, twin.preferred(arrivals(&fronts, &[at])));
        let from = flow.route(at).map(|route| twin.certify(&route, &[at], &ends));
        assert_eq!(from, twin.preferred(arrivals(&towards, &[at])));
    }

    twin.price = None;
    let mut front = arrivals(&fronts, &ends);
    front.sort_unstable_by_key(|&(length, breaks)| (breaks, length));
    front.dedup_by(|later, kept| later.0 >= kept.0);
    let routes = grid.tradeoff(&query(&twin)).unwrap().found().unwrap_or_default();
    assert!(routes.iter().map(|route| twin.certify_answer(route)).eq(front));
}

/// A prepared mover must follow the edit of each cell.
fn check_prepared(twin: &Twin, edits: &[Position]) {
    let mut grid = twin.grid.clone();
    let kept = grid.mover(mover(twin)).unwrap();
    kept.prepare(&grid, twin.price).unwrap().found().unwrap();
    for &at in edits {
        grid.set(at, u8::from(grid[at] == Cell::OPEN).into()).unwrap();
        let twin = Twin { grid: &grid, ..twin.clone() };
        if let Ok(route) = grid.route(&aimed(kept.query((0, 0), (0, 0)), &twin)) {
            assert_eq!(route.found().map(|route| twin.certify_answer(&route)), twin.best());
        }
    }
}

fuzz_target!(|bytes: &[u8]| {
    let bytes = &mut Unstructured::new(bytes);
    if let Ok(grid) = any_grid(bytes)
        && let Ok(twin) = any_twin(bytes, &grid)
    {
        check_prepared(&twin, &any_places(bytes, &grid, 1).unwrap_or_default());
        check(twin);
    }
});
