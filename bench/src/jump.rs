//! Routes over plain ground with 8 moves, beside jump point search.

use anyhow::{Result, ensure};
use gridbreach::{Grid, Moves, Query, Searcher};

use crate::frontier::Path;
use crate::jump_search::JumpSearch;
use crate::maps::{self, Kind};
use crate::report::{agree, figure, geometric_mean, heading, over_seeds, row, timed};
use crate::routes::{WALKABLE, route};

const QUERIES: usize = 100;

/// `files` are named maps to add to the generated ones.
pub fn beside_jump_points(side: usize, files: &[(String, Grid)], seeds: &[u64]) -> Result<()> {
    let title = format!("8 moves, no breaks, {QUERIES} random pairs of joined cells");
    heading(&title, &["Map", "Jump points, µs a query", "Ours, µs", "vs jump points"]);
    let mut by_map: Vec<Vec<f64>> = Vec::new();
    for kind in WALKABLE.into_iter().chain([Kind::Corridors, Kind::WideMaze]) {
        by_map.push(report(&kind.name(), |seed| kind.grid(side, seed), seeds)?);
    }
    for (name, grid) in files {
        by_map.push(report(name, |_| grid.clone(), seeds)?);
    }
    let of_seed =
        |nth: usize| geometric_mean(&by_map.iter().map(|map| map[nth]).collect::<Vec<f64>>());
    let means: Vec<_> = (0..seeds.len()).map(of_seed).collect();
    row(&["**geometric mean**".into(), String::new(), String::new(), over_seeds(&means)]);
    Ok(())
}

/// Prints a map's row, and returns its ratio for each seed.
fn report(name: &str, make: impl Fn(u64) -> Grid, seeds: &[u64]) -> Result<Vec<f64>> {
    let (mut their_times, mut our_times, mut ratios) = (Vec::new(), Vec::new(), Vec::new());
    for &seed in seeds {
        let (their_ms, ms) = race(name, &make(seed), seed)?;
        their_times.push(their_ms);
        our_times.push(ms);
        ratios.push(their_ms / ms);
    }
    let [theirs, ours] = [their_times, our_times].map(|times| figure(1e3 * geometric_mean(&times)));
    row(&[name.into(), theirs, ours, over_seeds(&ratios)]);
    Ok(ratios)
}

/// The peer's milliseconds a query, and ours.
fn race(name: &str, grid: &Grid, seed: u64) -> Result<(f64, f64)> {
    ensure!(!grid.has_terrain(), "{name}: jump point search cannot take terrain");
    let pairs = maps::joined_pairs(grid, QUERIES, seed);
    ensure!(!pairs.is_empty(), "{name}: found no joined cells");
    let queries: Vec<_> = pairs
        .iter()
        .map(|&(from, to)| Query::new(from, to).budget(0).moves(Moves::Eight))
        .collect();
    let (mut searcher, mut peer) = (Searcher::new(), JumpSearch::new(grid));
    let mut ours = || queries.iter().map(|query| route(&mut searcher, grid, query)).collect();
    let mut theirs =
        || pairs.iter().map(|&(from, to)| peer.route(from, to).map(Path::into_length)).collect();
    // The check also warms both sides.
    let (mine, right): (Vec<_>, Vec<_>) = (ours(), theirs());
    let is_same = mine.into_iter().zip(right).all(|(a, b)| agree(a, b));
    ensure!(is_same, "{name}, seed {seed}: the answers differ");
    Ok((timed(theirs).1 / pairs.len() as f64, timed(ours).1 / pairs.len() as f64))
}
