//! What our own best-first peers share: whole-number costs, the queue and the answer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

/// Their ratio is √2 to eleven decimals.
pub const STRAIGHT: u64 = 470_832;
pub const DIAGONAL: u64 = 665_857;

/// The cost of crossing so many rows and columns of open ground.
pub fn distance<const MOVES: usize>(rows: isize, cols: isize) -> u64 {
    let (rows, cols) = (rows.unsigned_abs() as u64, cols.unsigned_abs() as u64);
    let diagonals = if MOVES == 8 { rows.min(cols) } else { 0 };
    diagonals * DIAGONAL + (rows + cols - 2 * diagonals) * STRAIGHT
}

/// A binary heap by estimated total. A tie goes to the entry nearer the goal.
#[derive(Default)]
pub struct Frontier(BinaryHeap<Reverse<u128>>);

impl Frontier {
    pub fn restart(&mut self, left: u64, id: usize) {
        self.0.clear();
        self.push(0, left, id);
    }

    pub fn push(&mut self, cost: u64, left: u64, id: usize) {
        let low = (left >> 8 << 32) | id as u64;
        self.0.push(Reverse(u128::from(cost + left) << 64 | u128::from(low)));
    }

    /// The least estimated total, and its id.
    pub fn pop(&mut self) -> Option<(u64, usize)> {
        self.0.pop().map(|Reverse(entry)| ((entry >> 64) as u64, entry as u32 as usize))
    }
}

pub struct Path {
    pub length: f64,
    pub cells: Vec<u32>,
}

impl Path {
    pub fn new(cost: u64, cells: Vec<u32>) -> Self {
        Self { length: cost as f64 / STRAIGHT as f64, cells }
    }

    /// Keeps the compiler from skipping the work on the cells.
    pub fn into_length(self) -> f64 {
        black_box(self.cells);
        self.length
    }
}
