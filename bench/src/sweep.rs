//! Families of everyday queries, with a warm `Searcher` beside a plain search.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridbreach::{Grid, Position, Searcher};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::families::Family;
use crate::frontier::Path;
use crate::maps::{self, Kind};
use crate::plain::Plain;
use crate::report::{agree, figure, geometric_mean, heading, over_seeds, ratio, row, timed_for};
use crate::routes::route;

pub const KINDS: [Kind; 10] = [
    Kind::Sparse,
    Kind::Critical,
    Kind::Dense,
    Kind::Hard,
    Kind::Caves,
    Kind::Bedrock,
    Kind::Rooms,
    Kind::Maze,
    Kind::Corridors,
    Kind::Serpentine,
];
/// Above this side, only a share of the families run.
const LARGEST_IN_FULL: usize = 256;
const SAMPLED_SHARE: f64 = 0.05;
/// A family takes queries until the plain search has spent `ENOUGH` on them.
const FEWEST_QUERIES: usize = 2;
const MOST_QUERIES: usize = 100;
const ENOUGH: Duration = Duration::from_millis(3);
/// Added to a query's time on both sides, so that a few nanoseconds are no win or loss.
const ALLOWANCE_MICROS: f64 = 1.0;
const LOSS: f64 = 0.8;
const WORST_SHOWN: usize = 5;

/// The microseconds a query for the part of a family that has routes, or that has none.
struct Timing {
    seed: u64,
    name: String,
    theirs: f64,
    ours: f64,
}

impl Timing {
    fn ratio(&self) -> f64 {
        (self.theirs + ALLOWANCE_MICROS) / (self.ours + ALLOWANCE_MICROS)
    }
}

pub fn beside_plain(kinds: &[Kind], sides: &[u16], seeds: &[u64]) -> Result<()> {
    let columns = ["Map", "Families", "vs plain", &format!("Under {LOSS}×"), "Worst"];
    heading("Everyday queries beside a plain search", &columns);
    let mut all = Vec::new();
    for &kind in kinds {
        let first = all.len();
        for &seed in seeds {
            for &side in sides {
                all.extend(time_families(kind, side.into(), seed)?);
            }
        }
        summarise(kind.name(), &all[first..], seeds);
    }
    summarise("**all**".into(), &all, seeds);

    heading("The worst families", &["Family", "Seed", "Plain, µs", "Ours, µs", "vs plain"]);
    all.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    for worst in all.iter().take(WORST_SHOWN) {
        let (theirs, ours) = (figure(worst.theirs), figure(worst.ours));
        row(&[worst.name.clone(), worst.seed.to_string(), theirs, ours, ratio(worst.ratio())]);
    }
    Ok(())
}

fn summarise(name: String, timings: &[Timing], seeds: &[u64]) {
    let mean_of = |&seed: &u64| {
        let ratios: Vec<_> = timings.iter().filter(|t| t.seed == seed).map(Timing::ratio).collect();
        (!ratios.is_empty()).then(|| geometric_mean(&ratios))
    };
    let means: Vec<_> = seeds.iter().filter_map(mean_of).collect();
    let Some(worst) = timings.iter().map(Timing::ratio).reduce(f64::min) else { return };
    let losses = timings.iter().filter(|timing| timing.ratio() < LOSS).count();
    let share = format!("{:.1}%", 100.0 * losses as f64 / timings.len() as f64);
    row(&[name, timings.len().to_string(), over_seeds(&means), share, ratio(worst)]);
}

fn time_families(kind: Kind, side: usize, seed: u64) -> Result<Vec<Timing>> {
    let bare = kind.grid(side, seed);
    let muddy = maps::with_terrain(bare.clone(), seed);
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream((side as u64) << 8 | kind as u64);
    let mut timings = Vec::new();
    for (ground, grid) in [("", &bare), (" with terrain", &muddy)] {
        let (mut plain, mut searcher) = (Plain::new(grid), Searcher::new());
        for family in Family::all() {
            if side > LARGEST_IN_FULL && !rng.random_bool(SAMPLED_SHARE) {
                continue;
            }
            let ends = family.ends(grid, MOST_QUERIES, rng);
            let mut peer =
                |ends| plain.route(ends, family.moves, family.budget).map(Path::into_length);
            let groups = by_outcome(ends, &mut peer);
            for (outcome, cases) in ["no route", "a route"].into_iter().zip(groups) {
                if cases.is_empty() {
                    continue;
                }
                let name = format!("{} {side}{ground}, {family}, {outcome}", kind.name());
                let theirs = micros_each(&cases, |case| peer(case.ends));
                let ours = check_and_time(&mut searcher, grid, family, &cases)
                    .map_err(|error| error.context(format!("{name}, seed {seed}")))?;
                timings.push(Timing { seed, name, theirs, ours });
            }
        }
    }
    Ok(timings)
}

/// A query, and the plain search's answer.
struct Case {
    ends: (Position, Position),
    length: Option<f64>,
}

/// The cases without a route, and those with one.
fn by_outcome(
    ends: Vec<(Position, Position)>,
    mut peer: impl FnMut((Position, Position)) -> Option<f64>,
) -> [Vec<Case>; 2] {
    let (began, mut groups) = (Instant::now(), [Vec::new(), Vec::new()]);
    for (nth, ends) in ends.into_iter().enumerate() {
        if nth >= FEWEST_QUERIES && began.elapsed() > ENOUGH {
            break;
        }
        let length = peer(ends);
        groups[usize::from(length.is_some())].push(Case { ends, length });
    }
    groups
}

/// The check also warms the searcher.
fn check_and_time(
    searcher: &mut Searcher,
    grid: &Grid,
    family: Family,
    cases: &[Case],
) -> Result<f64> {
    let queries: Vec<_> = cases.iter().map(|case| family.query(case.ends)).collect();
    for (query, Case { ends, length }) in queries.iter().zip(cases) {
        let ours = searcher.route(grid, query)?.found().map(|route| route.length().as_f64());
        ensure!(agree(ours, *length), "the answers differ for {ends:?}: {ours:?}, {length:?}");
    }
    Ok(micros_each(&queries, |query| route(searcher, grid, query)))
}

fn micros_each<T>(queries: &[T], mut answer: impl FnMut(&T) -> Option<f64>) -> f64 {
    let ((), ms) = timed_for(ENOUGH, || {
        for query in queries {
            black_box(answer(query));
        }
    });
    ms * 1e3 / queries.len() as f64
}
