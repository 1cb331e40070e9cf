//! Seeded maps and queries. A failure names its seed.

use std::collections::BTreeMap;

use fearless_simd::Level;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::twin::Twin;
use crate::route::mover::{Direction, Options};
use crate::route::problem::Origin;
use crate::route::select::Settings;
use crate::route::select::fields::FieldStep;
use crate::route::select::plans::{FIELD_PLANS, FieldPlan, PLANS, Pace, Plan};
use crate::route::select::steps::{Allowance, Step};
use crate::{Cell, Corners, Grid, Moves, Position, Query, Searcher};

pub type Rng = ChaCha8Rng;

impl<'a> Twin<'a> {
    pub fn new(grid: &'a Grid, query: &Query) -> Self {
        let mut extras = BTreeMap::new();
        for &(at, extra) in query.mover.extras.as_slice() {
            *extras.entry(at).or_default() += extra;
        }
        let readings = query.mover.walls.iter().flat_map(|walls| (0..=u8::MAX).zip(**walls));
        let Query { budget, price, .. } = *query;
        let Options { moves, corners, diagonal, size, max_hardness, .. } = query.mover;
        Self {
            grid,
            starts: query.starts().to_vec(),
            goals: query.goals().to_vec(),
            walls: readings.filter_map(|(byte, reading)| Some((byte, reading?))).collect(),
            budget,
            price,
            moves,
            corners,
            diagonal,
            size,
            max_hardness,
            extras,
        }
    }
}

pub fn for_seeds(count: u64, mut check: impl FnMut(&mut Rng)) {
    struct NameOnPanic(u64);
    impl Drop for NameOnPanic {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("failed on seed {}", self.0);
            }
        }
    }
    for seed in 0..count {
        let _name = NameOnPanic(seed);
        check(&mut Rng::seed_from_u64(seed));
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    *options.choose(rng).unwrap()
}

/// Noise of some density and hardness, sometimes enlarged so that it has corridors to compress.
pub fn grid(rng: &mut Rng, rows: usize, cols: usize) -> Grid {
    let density = pick(rng, &[0.0, 0.1, 0.25, 0.35, 0.45, 0.6, 0.9]);
    let walls: &[u8] =
        pick(rng, &[&[1][..], &[1], &[255], &[1, 1, 255], &[1, 2, 3, 255], &[1, 100, 254]]);
    let (tall, wide) = (pick(rng, &[1, 1, 1, 2, 5]), pick(rng, &[1, 1, 1, 3, 7]));
    let noise: Vec<u8> = (0..rows * cols)
        .map(|_| if rng.random_bool(density) { pick(rng, walls) } else { 0 })
        .collect();
    let cells = (0..rows * cols).map(|nth| noise[nth / cols / tall * cols + nth % cols / wide]);
    Grid::from_vec(rows, cols, cells.collect()).unwrap()
}

pub fn cell(rng: &mut Rng, grid: &Grid) -> Position {
    let mut along = |size: usize| match rng.random_range(0..6) {
        0 => 0,
        1 => size - 1,
        _ => rng.random_range(0..size),
    };
    Position::new(along(grid.rows()), along(grid.cols()))
}

/// A position at which a mover of this size fits: cells that might be solid to it are opened.
pub fn stand(rng: &mut Rng, grid: &mut Grid, query: &Query) -> Position {
    let (at, size) = (cell(rng, grid), query.mover.size);
    let at = Position::new(at.row.min(grid.rows() - size), at.col.min(grid.cols() - size));
    for cell in (0..size * size).map(|nth| (at.row + nth / size, at.col + nth % size)) {
        if query.reading(grid[cell]) == Cell::SOLID {
            grid[cell] = Cell::OPEN;
        }
    }
    at
}

pub fn avoiding(rng: &mut Rng, grid: &Grid, query: Query) -> Query {
    let count = pick(rng, &[0, 0, 1, 6]);
    query.avoid((0..count).map(|_| cell(rng, grid)))
}

/// Adds some links and forbidden moves, and takes some away.
pub fn edit_moves(rng: &mut Rng, grid: &mut Grid) {
    let lengths: &[f64] = pick(rng, &[&[1.0][..], &[0.5, 3.0, 12.0], &[1.0, 70_000.0]]);
    let (links, forbidden) = pick(rng, &[(1, 0), (6, 0), (150, 0), (0, 3), (0, 300), (6, 40)]);
    let is_two_way = rng.random_bool(0.4);
    let ways =
        |[a, b]: [Position; 2]| [(a, b), (b, a)].into_iter().take(1 + usize::from(is_two_way));
    let beside = |rng: &mut Rng, grid: &Grid, at: Position| {
        let to = Direction(rng.random_range(0..4)).step(at);
        grid.get(to).map(|_| to)
    };
    for _ in 0..links {
        let (from, length) = (cell(rng, grid), pick(rng, lengths));
        let to =
            beside(rng, grid, from).filter(|_| rng.random_bool(0.2)).unwrap_or(cell(rng, grid));
        ways([from, to]).for_each(|(from, to)| grid.link(from, to, length).unwrap());
    }
    for _ in 0..forbidden {
        let from = cell(rng, grid);
        let Some(to) = beside(rng, grid, from) else { continue };
        let edit = if rng.random_bool(0.8) { Grid::forbid } else { Grid::allow };
        ways([from, to]).for_each(|(from, to)| edit(grid, from, to).unwrap());
    }
    for link in grid.links().filter(|_| rng.random_bool(0.1)).collect::<Vec<_>>() {
        ways([link.from, link.to]).for_each(|(from, to)| grid.unlink(from, to).unwrap());
    }
}

/// As [`anything`], on a map of fewer than 300 cells and for a mover of one.
pub fn anything_small(rng: &mut Rng) -> (Grid, Query) {
    let is_small = |(grid, _): &(Grid, _)| grid.rows() * grid.cols() < 300;
    let (grid, query) = std::iter::repeat_with(|| anything(rng)).find(is_small).unwrap();
    (grid, query.size(1))
}

/// A map of up to nine tiles with any terrain and links, and a query with any mover and ends, but no objective.
pub fn anything(rng: &mut Rng) -> (Grid, Query) {
    let side = pick(rng, &[3, 8, 14, 17, 24, 35]);
    let [rows, cols] = [(); 2].map(|()| rng.random_range(1..=side).max(rng.random_range(1..=side)));
    let mut grid = grid(rng, rows, cols);
    if rng.random_bool(0.5) {
        let (low, high) = pick(rng, &[(1, 2), (1, 9), (3, 5), (1, 255)]);
        let unit = pick(rng, &[1.0, 1.0, 0.5]);
        let mut costs: Vec<_> =
            (0..rows * cols).map(|_| unit * f64::from(rng.random_range(low..=high))).collect();
        // So cheap a cell makes the engine's unit fine enough to hold half a diagonal exactly.
        if unit < 1.0 {
            costs[0] = unit;
        }
        grid = grid.with_terrain(costs).unwrap();
    }
    let mut query = Query::around([(0, 0)])
        .moves(pick(rng, &[Moves::Four, Moves::Eight]))
        .corners(pick(rng, &[Corners::Never, Corners::Cut, Corners::Squeeze]));
    if rng.random_bool(0.3) {
        query = query.diagonal(pick(rng, &[1.0, 1.5, 2.0]));
    }
    if rng.random_bool(0.2) {
        query = query.wall(pick(rng, &[1, 2, 3, 100]), pick(rng, &[0, 3, 255]).into());
    }
    if rng.random_bool(0.1) {
        query = query.max_hardness(pick(rng, &[0, 1, 2]));
    }
    if rng.random_bool(0.2) {
        let count = pick(rng, &[1, 20]);
        query =
            query.extra((0..count).map(|_| (cell(rng, &grid), pick(rng, &[0.5, 3.0, 70_000.0]))));
    }
    if rng.random_bool(0.15) {
        query = query.size(pick(rng, &[2, 2, 3]).min(rows).min(cols));
    }
    if query.mover.size == 1 && rng.random_bool(0.3) {
        edit_moves(rng, &mut grid);
    }
    let [starts, goals] = [(); 2].map(|()| {
        let count = pick(rng, &[1, 1, 1, 1, 2, 3, 18]);
        (0..count).map(|_| stand(rng, &mut grid, &query)).collect::<Vec<_>>()
    });
    let query = avoiding(rng, &grid, query.with_ends(starts, goals));
    (grid, query)
}

pub fn budget(rng: &mut Rng) -> u32 {
    pick(rng, &[0, 0, 1, 2, 3, 10, 14, 15, 253, 254, 255, 300, 65_534, u32::MAX])
}

pub fn any_objective(rng: &mut Rng, query: Query) -> Query {
    let price = pick(rng, &[0.0, 0.5, 1.0, 2.0, 7.0, 100.0, 5000.0, u32::MAX.into()]);
    match rng.random_range(0..5) {
        0 => query,
        1 => query.price(price),
        2 => query.budget(budget(rng)).price(price),
        _ => query.budget(budget(rng)),
    }
}

/// Every instruction set that this processor has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has more than one")]
    let mut levels = vec![best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(fearless_simd::Simd::level));
        levels.extend(best.as_sse4_2().map(fearless_simd::Simd::level));
        levels.extend(best.as_avx2().map(fearless_simd::Simd::level));
    }
    levels
}

pub const ANY: Allowance = Allowance::UNLIMITED;
pub const NO_COUNT: Pace = Pace { head_start: ANY, first_turn: ANY, ratio: 1 };
pub const EVERY_DETOUR: Step = Step::Detours { free: ANY, worth: 0.0 };
pub const RELAXATION: Step = Step::Relaxation { raises: 3, allowance: ANY };

/// A table with one plan for every query.
pub fn only_plan(steps: &[Step], count: Pace) -> &'static [Plan] {
    vec![Plan { name: "forced", suits: |_| true, steps: steps.to_vec().leak(), count }].leak()
}

/// Any plan of the table whether or not it suits, or any two steps, with a count that often interrupts.
fn any_plans(rng: &mut Rng) -> &'static [Plan] {
    let mut work = |amounts: &[f64]| Allowance::fixed(pick(rng, amounts));
    let count =
        Pace { head_start: work(&[0.0, 5.0, 1e9]), first_turn: work(&[1.0, 30.0]), ratio: 1 };
    let allowance = work(&[10.0, 1e9, 1e9]);
    let steps = [
        Step::JumpPoints,
        Step::Detours { free: allowance, worth: 0.0 },
        Step::Compression(allowance),
        Step::BreadthFirst(allowance),
        Step::Branchless,
        Step::Stepping(allowance),
        Step::Relaxation { raises: pick(rng, &[0, 3]), allowance },
        Step::FifoRelaxation(allowance),
        Step::Labels(allowance),
        Step::PricedLabels,
    ];
    match rng.random_range(0..4) {
        0 => PLANS,
        1 => only_plan(pick(rng, PLANS).steps, count),
        _ => only_plan(&[pick(rng, &steps), pick(rng, &steps), RELAXATION], count),
    }
}

fn any_field_plans(rng: &mut Rng) -> &'static [FieldPlan] {
    const CORRIDORS: FieldPlan =
        FieldPlan { name: "forced", suits: |it, _| it.budget == 0, steps: &[FieldStep::Corridors] };
    const ONE_LAYER: FieldPlan = FieldPlan {
        name: "forced",
        suits: |_, origin| origin == Origin::Starts,
        steps: &[FieldStep::OneLayer],
    };
    const LABELS: FieldPlan = FieldPlan { name: "forced", suits: |_, _| true, steps: &[] };
    let first = pick(
        rng,
        &[None, None, None, Some(CORRIDORS), Some(CORRIDORS), Some(ONE_LAYER), Some(LABELS)],
    );
    first.into_iter().chain(FIELD_PLANS.iter().copied()).collect::<Vec<_>>().leak()
}

/// A warm searcher whose plans and settings change between questions. It counts the searches that ran.
#[derive(Default)]
pub struct Shaken {
    searcher: Searcher,
    runs: BTreeMap<&'static str, u32>,
}

impl Shaken {
    pub fn ask<T>(&mut self, rng: &mut Rng, question: impl FnOnce(&mut Searcher) -> T) -> T {
        let settings = &mut self.searcher.searches.settings;
        *settings = Settings {
            level: pick(rng, &levels()),
            plans: any_plans(rng),
            field_plans: any_field_plans(rng),
            ..Settings::default()
        };
        settings.lagrangian.first_guess *= pick(rng, &[0.01, 1.0, 100.0]);
        settings.lagrangian.raises = pick(rng, &[0, 3]);
        settings.lagrangian.work_per_label = pick(rng, &[1, 16, u64::MAX]);
        let answer = question(&mut self.searcher);
        self.searcher.stats().searches().for_each(|name| *self.runs.entry(name).or_default() += 1);
        answer
    }

    #[track_caller]
    pub fn assert_ran(&self, searches: &[&str]) {
        for name in searches {
            assert!(
                self.runs.get(name).is_some_and(|&runs| runs >= 10),
                "{name} seldom ran: {:?}",
                self.runs
            );
        }
    }
}
