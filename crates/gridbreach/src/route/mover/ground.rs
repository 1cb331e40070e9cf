//! What kind of map a mover sees, judged from a sample of its squares of four cells.

use std::sync::atomic::{AtomicU64, Ordering};

use super::moves::Mover;

const SQUARES: u32 = 128;

struct Thresholds {
    /// Open squares for every open cell, below which the ways are one cell wide, or cramped.
    corridors: f64,
    cramped: f64,
    /// Corners (squares with one wall) for every open cell, above which they are many.
    many_corners: f64,
    /// A cramped map also has more than this share of walls. Random walls disconnect a map at 0.41.
    many_walls: f64,
}

const THRESHOLDS: Thresholds =
    Thresholds { corridors: 0.05, cramped: 0.36, many_corners: 0.23, many_walls: 0.36 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Rooms, caves, fields and wide ways: few corners.
    Open,
    /// Open ground with many small obstacles.
    Cluttered,
    /// So many that the ways wind.
    Cramped,
    /// Corridors one cell wide that often turn.
    Maze,
    /// Such corridors that run straight.
    Lanes,
}

/// A mover's ground as of one revision of a grid, which is held above the ground's number.
#[derive(Default)]
pub struct Sample(AtomicU64);

impl Sample {
    pub fn ground(&self, mover: &Mover) -> Ground {
        use Ground::*;
        let (revision, mut known) = (mover.grid.revision(), self.0.load(Ordering::Relaxed));
        if known >> 8 != revision {
            known = revision << 8 | measure(mover) as u64;
            self.0.store(known, Ordering::Relaxed);
        }
        [Open, Cluttered, Cramped, Maze, Lanes][usize::from(known as u8)]
    }
}

fn measure(mover: &Mover) -> Ground {
    let (grid, mut squares) = (mover.grid, [0u32; 5]);
    for nth in 1..=SQUARES {
        // Multiples of these two irrational shares spread evenly, and fall in step with no pattern.
        let along = |share: u32, side: usize| {
            ((u64::from(nth.wrapping_mul(share)) * (side as u64 - 1)) >> 32) as usize
        };
        let cell =
            grid.index((along(0xC13F_A9A9, grid.rows()), along(0x91E1_0DA5, grid.cols())).into());
        let square =
            [0, 1, grid.stride(), grid.stride() + 1].map(|offset| mover.hardness(cell + offset));
        squares[square.iter().filter(|&&hardness| hardness == 0).count()] += 1;
    }
    let open_cells = (0..).zip(squares).map(|(open, count)| open * count).sum::<u32>();
    let [open, corners] =
        [4, 3].map(|open| f64::from(4 * squares[open]) / f64::from(open_cells.max(1)));
    let walls = 1.0 - f64::from(open_cells) / f64::from(4 * SQUARES);
    match corners > THRESHOLDS.many_corners {
        true if open < THRESHOLDS.corridors => Ground::Maze,
        false if open < THRESHOLDS.corridors => Ground::Lanes,
        _ if open < THRESHOLDS.cramped && walls > THRESHOLDS.many_walls => Ground::Cramped,
        true => Ground::Cluttered,
        false => Ground::Open,
    }
}
