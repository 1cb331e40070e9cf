//! Seeded square maps of every kind that the benchmarks use.

use clap::ValueEnum;
use gridbreach::{Cell, Grid, Position};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::peers::SOLID;

/// The budget of the corner-to-corner benchmarks. The vaults are built around it.
pub const BUDGET: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    Empty,
    /// 20% walls.
    Sparse,
    /// 40% walls, where open ground barely connects.
    Critical,
    /// 45% walls.
    Dense,
    /// 10% walls, and the goal behind more layers than the budget.
    Sealed,
    /// 30% walls, and the goal behind layers that take nearly all of it.
    Vault,
    Caves,
    Rooms,
    Maze,
    /// A maze drawn with 16 cells to a corridor, as a picture of one is.
    WideMaze,
    /// One corridor that winds along the rows.
    Serpentine,
    /// The same along the columns.
    Columns,
    /// A serpentine with notches in its corridor, so that no two columns are equal.
    Notched,
    /// A maze whose corridors and walls are 3 cells wide.
    Corridors,
    /// Half the cells are walls, of hardness 1 to 9.
    Hard,
    /// Caves in rock that cannot be broken, with 15% walls inside them.
    Bedrock,
}

impl Kind {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// The map, with its top-left and bottom-right cells open.
    pub fn grid(self, side: usize, seed: u64) -> Grid {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let winding = |along: usize, line: usize| {
            line % 2 == 1 && line + 1 < side && along != if line % 4 == 1 { side - 1 } else { 0 }
        };
        let mut cells = match self {
            Kind::Empty => vec![0; side * side],
            Kind::Sparse => noise(side, 0.2, rng),
            Kind::Critical => noise(side, 0.4, rng),
            Kind::Dense => noise(side, 0.45, rng),
            Kind::Sealed => vault(side, 0.1, BUDGET as usize + 1, rng),
            Kind::Vault => vault(side, 0.3, BUDGET as usize - 1, rng),
            Kind::Caves => caves(side, 0.47, rng),
            Kind::Rooms => rooms(side, rng),
            Kind::Maze => maze(side, rng),
            Kind::WideMaze => enlarged_maze(side, 16, rng),
            Kind::Corridors => enlarged_maze(side, 3, rng),
            Kind::Hard => {
                noise(side, 0.5, rng).iter().map(|wall| wall * rng.random_range(1..=9)).collect()
            }
            Kind::Bedrock => {
                let rock = caves(side, 0.47, rng).into_iter().map(|rock| rock * SOLID);
                rock.zip(noise(side, 0.15, rng)).map(|(rock, wall)| rock.max(wall)).collect()
            }
            Kind::Serpentine => draw(side, |row, col| winding(col, row)),
            Kind::Columns => draw(side, winding),
            Kind::Notched => draw(side, |row, col| match row % 3 {
                0 => false,
                1 => winding(col, row / 3 * 2 + 1) && rng.random_bool(0.9),
                _ => winding(col, row / 3 * 2 + 1) && row + 1 < side,
            }),
        };
        (cells[0], cells[side * side - 1]) = (0, 0);
        Grid::from_vec(side, side, cells).expect("a square of a valid size")
    }
}

fn draw(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Vec<u8> {
    (0..side * side).map(|nth| u8::from(is_wall(nth / side, nth % side))).collect()
}

pub fn noise(side: usize, walls: f64, rng: &mut ChaCha8Rng) -> Vec<u8> {
    draw(side, |_, _| rng.random_bool(walls))
}

fn vault(side: usize, walls: f64, layers: usize, rng: &mut ChaCha8Rng) -> Vec<u8> {
    draw(side, |row, col| match side - 1 - row.min(col) {
        ring if ring < layers + 4 => (1..=layers).contains(&ring),
        _ => rng.random_bool(walls),
    })
}

/// Noise, smoothed three times by a vote among each cell's nine.
pub fn caves(side: usize, rock: f64, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let near = |at: usize| at.saturating_sub(1)..side.min(at + 2);
    (0..3).fold(noise(side, rock, rng), |cells, _| {
        draw(side, |row, col| {
            near(row).flat_map(|row| &cells[row * side..][near(col)]).sum::<u8>() >= 5
        })
    })
}

/// Rooms of 15 x 15, with a doorway in six sides of ten.
fn rooms(side: usize, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let is_line = |at: usize| at % 16 == 15 && at + 1 < side;
    let mut cells = draw(side, |row, col| is_line(row) || is_line(col));
    for line in (0..side).filter(|&at| is_line(at)) {
        for room in (0..side).step_by(16) {
            for (along, across) in [(1, side), (side, 1)] {
                let doorway = room + rng.random_range(0..15);
                if doorway < side && rng.random_bool(0.6) {
                    cells[line * across + doorway * along] = 0;
                }
            }
        }
    }
    cells
}

/// Carved depth first, so its corridors are long.
fn maze(side: usize, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut cells = vec![1; side * side];
    let mut stack = vec![(0usize, 0usize)];
    cells[0] = 0;
    while let Some(&(row, col)) = stack.last() {
        let next = [
            (row + 2, col),
            (row, col + 2),
            (row.wrapping_sub(2), col),
            (row, col.wrapping_sub(2)),
        ];
        let uncarved = next
            .into_iter()
            .filter(|&(row, col)| row < side && col < side && cells[row * side + col] == 1);
        match uncarved.choose(rng) {
            Some(to) => {
                cells[to.0 * side + to.1] = 0;
                cells[(row + to.0) / 2 * side + (col + to.1) / 2] = 0;
                stack.push(to);
            }
            None => drop(stack.pop()),
        }
    }
    cells[side * side - 2] = 0;
    cells
}

fn enlarged_maze(side: usize, width: usize, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let small = side.div_ceil(width);
    let narrow = maze(small, rng);
    draw(side, |row, col| narrow[row / width * small + col / width] == 1)
}

/// Patches of 4 x 4 cells that cost from 1 to 9.
pub fn with_terrain(grid: Grid, seed: u64) -> Grid {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (rows, cols) = (grid.rows(), grid.cols());
    let patches: Vec<u8> = (0..rows * cols).map(|_| rng.random_range(1..=9)).collect();
    let costs = (0..rows * cols).map(|nth| patches[nth / cols / 4 * cols + nth % cols / 4]);
    grid.with_terrain(costs.collect()).expect("a cost for each cell")
}

/// Pairs of open cells that a route without breaks joins.
pub fn joined_pairs(grid: &Grid, count: usize, seed: u64) -> Vec<(Position, Position)> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    if !grid.iter_rows().any(|row| row.contains(&0)) {
        return Vec::new();
    }
    let mut open_cell = || loop {
        let at = Position::new(rng.random_range(0..grid.rows()), rng.random_range(0..grid.cols()));
        if grid.get(at) == Some(Cell::OPEN) {
            return at;
        }
    };
    let is_joined = |&(start, goal): &(Position, Position)| {
        let query = gridbreach::Query::new(start, goal).budget(0);
        grid.length(&query).is_ok_and(|outcome| outcome.found().is_some())
    };
    (0..100 * count).map(|_| (open_cell(), open_cell())).filter(is_joined).take(count).collect()
}
