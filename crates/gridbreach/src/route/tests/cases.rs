//! Seeded maps and queries. A failure names its seed.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::{Cell, Corners, Grid, Moves, Position, Query};

pub type Rng = ChaCha8Rng;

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

/// Noise of some density and hardness, sometimes enlarged so that it has corridors to fold.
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

/// A cell to stand on; a solid one is opened.
pub fn stand(rng: &mut Rng, grid: &mut Grid) -> Position {
    let at = cell(rng, grid);
    if grid.get(at) == Some(Cell::SOLID) {
        grid.set(at, Cell::OPEN).unwrap();
    }
    at
}

pub fn avoiding(rng: &mut Rng, grid: &Grid, query: Query) -> Query {
    let count = pick(rng, &[0, 0, 1, 6]);
    query.avoid((0..count).map(|_| cell(rng, grid)))
}

/// A small map with any terrain, and a query with any moves and ends, but no objective.
pub fn anything(rng: &mut Rng) -> (Grid, Query) {
    let side = pick(rng, &[3, 8, 14, 24]);
    let (rows, cols) = (rng.random_range(1..=side), rng.random_range(1..=side));
    let mut grid = grid(rng, rows, cols);
    if rng.random_bool(0.4) {
        let (low, high) = pick(rng, &[(1, 2), (1, 9), (3, 5), (1, 255)]);
        grid = grid
            .with_terrain((0..rows * cols).map(|_| rng.random_range(low..=high)).collect())
            .unwrap();
    }
    let [starts, goals] = [(); 2].map(|()| {
        let count = pick(rng, &[1, 1, 1, 1, 2, 3, 18]);
        (0..count).map(|_| stand(rng, &mut grid)).collect::<Vec<_>>()
    });
    let query = Query::between(starts, goals)
        .moves(pick(rng, &[Moves::Four, Moves::Eight]))
        .corners(pick(rng, &[Corners::Never, Corners::Cut, Corners::Squeeze]));
    let query = avoiding(rng, &grid, query);
    (grid, query)
}

pub fn budget(rng: &mut Rng) -> u32 {
    pick(rng, &[0, 0, 1, 2, 3, 10, 14, 15, 253, 254, 255, 300, u32::MAX])
}

pub fn any_objective(rng: &mut Rng, query: Query) -> Query {
    match rng.random_range(0..4) {
        0 => query,
        1 => query.price(pick(rng, &[0, 1, 2, 7, 100, 5000, u32::MAX])),
        _ => query.budget(budget(rng)),
    }
}
