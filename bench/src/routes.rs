//! Searches beside the Rust peers. Building a map is outside the clock on every side.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use gridbreach::{Corners, Grid, Moves, Position, Query, Searcher};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::maps::{self, BUDGET, Kind};
use crate::peers::{Flat, JumpPoints};
use crate::report::{agree, figure, geometric_mean, heading, ratio, row, timed};

/// The kinds of map on which most cells are joined without a break.
pub const WALKABLE: [Kind; 5] = [Kind::Empty, Kind::Sparse, Kind::Caves, Kind::Rooms, Kind::Maze];

pub fn route(searcher: &mut Searcher, grid: &Grid, query: &Query) -> Option<f64> {
    searcher.route(grid, query).ok()?.found().map(|route| route.length().as_f64())
}

pub fn with_budget(side: usize, seed: u64) -> Result<()> {
    let title = format!("Budget {BUDGET}, corner to corner on {side} × {side}");
    heading(&title, &["Map", "Length alone, ms", "vs scalar", "With path, ms", "vs `pathfinding`"]);
    let (start, goal) = (Position::new(0, 0), Position::new(side - 1, side - 1));
    let query = Query::new(start, goal).budget(BUDGET);
    let (mut over_scalar, mut over_crate) = (Vec::new(), Vec::new());
    let left_out = [Kind::Corridors, Kind::Hard, Kind::Bedrock];
    for kind in Kind::value_variants().iter().filter(|kind| !left_out.contains(kind)) {
        let grid = kind.grid(side, seed);
        let flat = Flat::new(&grid);
        // The peers keep no buffers, so neither do we.
        let (length, length_ms) =
            timed(|| grid.length(&query).ok()?.found().map(|length| length.as_f64()));
        let (ours, path_ms) = timed(|| route(&mut Searcher::new(), &grid, &query));
        let (scalar, scalar_ms) = timed(|| flat.scalar(start, goal, BUDGET as u8));
        let (theirs, crate_ms) = timed(|| flat.pathfinding(start, goal, BUDGET as u8, Moves::Four));
        ensure!([length, scalar, theirs] == [ours; 3], "{kind:?}: the answers differ");
        over_scalar.push(scalar_ms / length_ms);
        over_crate.push(crate_ms / path_ms);
        row(&[
            kind.name(),
            figure(length_ms),
            ratio(scalar_ms / length_ms),
            figure(path_ms),
            ratio(crate_ms / path_ms),
        ]);
    }
    let [scalar, theirs] = [over_scalar, over_crate].map(|ratios| ratio(geometric_mean(&ratios)));
    row(&["**geometric mean**".into(), String::new(), scalar, String::new(), theirs]);
    Ok(())
}

/// `maps` are named maps without terrain.
pub fn without_breaks(maps: &[(String, Grid)], seed: u64) -> Result<()> {
    const QUERIES: usize = 40;
    let title = format!("Budget 0, {QUERIES} random pairs of joined cells");
    heading(&title, &["Map", "Rules", "ms a query", "vs `pathfinding`", "vs `grid_pathfinding`"]);
    for (name, plain) in maps {
        let pairs = maps::joined_pairs(plain, QUERIES, seed);
        let muddy = maps::with_terrain(plain.clone(), seed);
        for (rules, grid, moves) in [
            ("4 moves", plain, Moves::Four),
            ("8 moves", plain, Moves::Eight),
            ("4 moves, terrain", &muddy, Moves::Four),
            ("8 moves, terrain", &muddy, Moves::Eight),
        ] {
            let answer_all = |answer: &mut dyn FnMut(Position, Position) -> Option<f64>| {
                timed(|| pairs.iter().map(|&(start, goal)| answer(start, goal)).collect::<Vec<_>>())
            };
            let mut searcher = Searcher::new();
            let (ours, ms) = answer_all(&mut |start, goal| {
                let query =
                    Query::new(start, goal).budget(0).moves(moves).corners(Corners::Squeeze);
                route(&mut searcher, grid, &query)
            });
            let compare = |(theirs, their_ms): (Vec<Option<f64>>, f64)| {
                ensure!(
                    ours.iter().zip(theirs).all(|(&a, b)| agree(a, b)),
                    "{name}, {rules}: the answers differ"
                );
                Ok(ratio(their_ms / ms))
            };
            let flat = Flat::new(grid);
            let over_crate =
                compare(answer_all(&mut |start, goal| flat.pathfinding(start, goal, 0, moves)))?;
            let over_jumps = if grid.has_terrain() {
                "–".into()
            } else {
                let jumps = JumpPoints::new(grid, moves);
                let (theirs, their_ms) = answer_all(&mut |start, goal| jumps.route(start, goal));
                // This peer's routes are not always the shortest, which the other has just confirmed.
                let differing = || ours.iter().zip(&theirs).filter(|&(&a, &b)| !agree(a, b));
                ensure!(
                    differing().all(|(a, b)| a < b),
                    "{name}, {rules}: a peer's route is shorter"
                );
                match differing().count() {
                    0 => ratio(their_ms / ms),
                    longer => format!("{} (longer in {longer})", ratio(their_ms / ms)),
                }
            };
            row(&[
                name.clone(),
                rules.into(),
                figure(ms / pairs.len() as f64),
                over_crate,
                over_jumps,
            ]);
        }
    }
    Ok(())
}

/// Shows that a query's cost follows the area that it explores.
pub fn short_queries(seed: u64) -> Result<()> {
    const QUERIES: usize = 100_000;
    let title = "100,000 queries up to 30 steps apart, budget 3, 30% walls, one searcher";
    heading(title, &["Rules", "400 × 400, ms", "4000 × 4000, ms", "Ratio"]);
    for (rules, moves) in [("4 moves", Moves::Four), ("8 moves", Moves::Eight)] {
        let [small, large] = [400, 4000].map(|side| {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed);
            let grid =
                Grid::from_vec(side, side, maps::noise(side, 0.3, rng)).expect("a valid size");
            let mut query = || {
                let (row, col) = (rng.random_range(15..side - 15), rng.random_range(15..side - 15));
                let goal =
                    (row + rng.random_range(0..=30) - 15, col + rng.random_range(0..=30) - 15);
                Query::new((row, col), goal).budget(3).moves(moves)
            };
            let queries: Vec<_> = (0..QUERIES).map(|_| query()).collect();
            let mut searcher = Searcher::new();
            timed(|| {
                queries.iter().filter_map(|query| route(&mut searcher, &grid, query)).sum::<f64>()
            })
            .1
        });
        row(&[rules.into(), figure(small), figure(large), figure(large / small)]);
    }
    Ok(())
}
