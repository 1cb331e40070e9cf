//! The other solvers, each used as well as it can be. All return the path and its length.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use gridbreach::{Grid, Moves, Position};
use pathfinding::prelude::astar;

pub const SOLID: u8 = 255;
/// A straight and a diagonal move, small enough for 32-bit costs.
const STRAIGHT: u32 = 408;
const DIAGONAL: u32 = 577;

/// The map as flat arrays with a solid border, built before the clock starts.
pub struct Flat {
    pub stride: usize,
    pub hardness: Vec<u8>,
    pub terrain: Vec<u8>,
}

impl Flat {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.cols() + 2;
        let size = (grid.rows() + 2) * stride;
        let mut flat = Self { stride, hardness: vec![SOLID; size], terrain: vec![1; size] };
        for (row, cells) in grid.iter_rows().enumerate() {
            let first = flat.index(Position::new(row, 0));
            flat.hardness[first..][..cells.len()].copy_from_slice(cells);
            for col in (0..cells.len()).filter(|_| grid.has_terrain()) {
                flat.terrain[first + col] = grid.terrain((row, col)).map_or(1, |cost| cost as u8);
            }
        }
        flat
    }

    pub fn index(&self, at: Position) -> usize {
        (at.row + 1) * self.stride + at.col + 1
    }

    /// What a strong contestant writes: a breadth-first search that keeps one byte a cell, the
    /// most breaks left. It finds the length alone, with 4 moves and no terrain.
    pub fn scalar(&self, start: Position, goal: Position, budget: u8) -> Option<f64> {
        let (start, goal) = (self.index(start), self.index(goal));
        let mut most_left = vec![0; self.hardness.len()];
        most_left[start] = budget + 1;
        let (mut now, mut next) = (vec![(start as u32, budget + 1)], Vec::new());
        let mut steps = 0;
        while most_left[goal] == 0 {
            if now.is_empty() {
                return None;
            }
            for (cell, left) in now.drain(..) {
                let cell = cell as usize;
                for to in [cell + 1, cell + self.stride, cell - 1, cell - self.stride] {
                    let left = left.saturating_sub(self.hardness[to]);
                    if left > most_left[to] {
                        most_left[to] = left;
                        next.push((to as u32, left));
                    }
                }
            }
            std::mem::swap(&mut now, &mut next);
            steps += 1;
        }
        Some(steps.into())
    }

    /// The `pathfinding` crate's A* over (cell, breaks). Diagonals may squeeze between walls.
    pub fn pathfinding(
        &self,
        start: Position,
        goal: Position,
        budget: u8,
        moves: Moves,
    ) -> Option<f64> {
        let stride = self.stride as i32;
        let straight = [1, stride, -1, -stride].map(|offset| (offset, STRAIGHT));
        let diagonal =
            [stride + 1, stride - 1, 1 - stride, -1 - stride].map(|offset| (offset, DIAGONAL));
        let (ways, saving) = match moves {
            Moves::Four => (straight.to_vec(), 0),
            _ => ([straight, diagonal].concat(), 2 * STRAIGHT - DIAGONAL),
        };
        let goal = self.index(goal) as i32;
        let successors = |&(cell, breaks): &(i32, u8)| {
            ways.iter().filter_map(move |&(offset, length)| {
                let to = cell + offset;
                let breaks = breaks.saturating_add(self.hardness[to as usize]);
                (breaks <= budget)
                    .then(|| ((to, breaks), length * u32::from(self.terrain[to as usize])))
            })
        };
        let estimate = |&(cell, _): &(i32, u8)| {
            let rows = (cell / stride).abs_diff(goal / stride);
            let cols = (cell % stride).abs_diff(goal % stride);
            (rows + cols) * STRAIGHT - rows.min(cols) * saving
        };
        let start = (self.index(start) as i32, 0);
        let (_, cost) = astar(&start, successors, estimate, |&(cell, _)| cell == goal)?;
        Some(f64::from(cost) / f64::from(STRAIGHT))
    }
}

/// `grid_pathfinding`'s jump point search, with its tables and components built beforehand.
pub struct JumpPoints(PathingGrid);

impl JumpPoints {
    pub fn new(grid: &Grid, moves: Moves) -> Self {
        let mut pathing = PathingGrid::new(grid.cols(), grid.rows(), false);
        pathing.allow_diagonal_move = moves == Moves::Eight;
        for (row, cells) in grid.iter_rows().enumerate() {
            for (col, _) in cells.iter().enumerate().filter(|&(_, &cell)| cell != 0) {
                pathing.set(col as i32, row as i32, true);
            }
        }
        // With it, some routes come out longer than the shortest.
        pathing.improved_pruning = false;
        pathing.initialize();
        pathing.generate_components();
        Self(pathing)
    }

    pub fn route(&self, start: Position, goal: Position) -> Option<f64> {
        let point = |at: Position| Point::new(at.col as i32, at.row as i32);
        let path = self.0.get_path_single_goal(point(start), point(goal), false)?;
        let is_diagonal = |pair: &&[Point]| pair[0].x != pair[1].x && pair[0].y != pair[1].y;
        let diagonals = path.windows(2).filter(is_diagonal).count() as f64;
        Some((path.len() - 1) as f64 + diagonals * (std::f64::consts::SQRT_2 - 1.0))
    }
}
