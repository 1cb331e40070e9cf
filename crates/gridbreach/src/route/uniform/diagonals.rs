//! A window of the grid stored by diagonals, the layout that the sweep works in.
//!
//! No two cells of a diagonal are neighbours, so a whole block of them can update at once. A
//! cell's *lane* is its row in the window, from 1, and its diagonal is lane + column. Rows are
//! flipped if need be, so that every move towards the goal crosses the diagonals the same way.
//!
//! Diagonals are copied from the grid 32 at a time, when the sweep first comes near them.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x32};

use super::{Trip, window::Window};
use crate::Position;
use crate::grid::SOLID;

/// The cells in a block. It is the same at every vector width, so that work counts are too.
pub(super) const LANES: usize = 32;

/// Spare blocks at both ends of `left`: a block's solid lanes may read past their diagonal.
const GUARD: usize = 3;

pub(super) type Block = [u8; LANES];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub diagonal: usize,
    pub lane: usize,
}

/// Where 32 consecutive diagonals are stored. All have the same blocks.
#[derive(Clone, Copy, Default)]
struct Band {
    first_block: usize,
    /// 0 until the band is gathered.
    blocks: usize,
    offset: usize,
}

/// One diagonal, with its neighbours lined up so that lane `i` touches bytes `i` and `i + 1`.
pub(super) struct Line<'a> {
    pub first_block: usize,
    /// The [`Diagonals::slot`] of that block.
    pub first_slot: usize,
    pub left: &'a mut [Block],
    pub hardness: &'a [Block],
    /// The cells above and to the left.
    pub before: &'a [u8],
    /// The cells to the right and below.
    pub after: &'a [u8],
}

#[derive(Default)]
pub(super) struct Diagonals {
    /// One more than the most breaks left on arrival; 0 if not reached. Even and odd diagonals lie
    /// apart, as each reads only the other.
    left: [Vec<Block>; 2],
    hardness: [Vec<Block>; 2],
    bands: Vec<Band>,
    rows: Range<usize>,
    cols: Range<usize>,
    flipped: bool,
}

impl Diagonals {
    pub fn reset(&mut self, trip: &Trip, window: &Window) {
        (self.rows, self.cols) = (window.rows.clone(), window.cols.clone());
        self.flipped = (trip.goal.row < trip.start.row) != (trip.goal.col < trip.start.col);
        self.bands.clear();
        self.bands.resize(self.count().div_ceil(LANES), Band::default());
        // Growing step by step would copy, and touch twice the pages.
        let expected = (window.area() / LANES + 3 * self.count()).min(window.area() / 8) / 2;
        for blocks in self.left.iter_mut().chain(&mut self.hardness) {
            blocks.clear();
            blocks.reserve(expected);
            blocks.resize(2 * GUARD, [0; LANES]);
        }
    }

    /// The number of diagonals. The first and the last hold no cell.
    pub fn count(&self) -> usize {
        self.rows.len() + self.cols.len() + 1
    }

    pub fn bytes(&self) -> usize {
        4 * LANES * self.left[0].len()
    }

    pub fn spot(&self, at: Position) -> Spot {
        let lane = if self.flipped { self.rows.end - at.row } else { at.row - self.rows.start + 1 };
        Spot { diagonal: lane + at.col - self.cols.start, lane }
    }

    pub fn position(&self, spot: Spot) -> Position {
        Position::new(self.row(spot.lane), self.cols.start + spot.diagonal - spot.lane)
    }

    fn row(&self, lane: usize) -> usize {
        if self.flipped { self.rows.end - lane } else { self.rows.start + lane - 1 }
    }

    /// Where a block of a diagonal lies among those of its parity.
    #[inline(always)]
    pub fn slot(&self, diagonal: usize, block: usize) -> usize {
        let band = self.bands[diagonal / LANES];
        band.offset + diagonal % LANES / 2 * band.blocks + block - band.first_block
    }

    pub fn left(&self, Spot { diagonal, lane }: Spot) -> u8 {
        if self.bands[diagonal / LANES].blocks == 0 {
            return 0;
        }
        self.left[diagonal % 2][self.slot(diagonal, lane / LANES)][lane % LANES]
    }

    pub fn set_left(&mut self, Spot { diagonal, lane }: Spot, left: u8) {
        let slot = self.slot(diagonal, lane / LANES);
        self.left[diagonal % 2][slot][lane % LANES] = left;
    }

    #[inline(always)]
    pub fn line(&mut self, diagonal: usize) -> Line<'_> {
        let Band { first_block, blocks, .. } = self.bands[diagonal / LANES];
        let [before, own, after] =
            [diagonal - 1, diagonal, diagonal + 1].map(|each| self.slot(each, first_block));
        let [even, odd] = &mut self.left;
        let (left, other) = if diagonal.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let other = other.as_flattened();
        Line {
            first_block,
            first_slot: own,
            left: &mut left[own..][..blocks],
            hardness: &self.hardness[diagonal % 2][own..][..blocks],
            before: &other[before * LANES - 1..][..blocks * LANES + 1],
            after: &other[after * LANES..][..blocks * LANES + 1],
        }
    }

    /// A band that `diagonal` or a neighbour lies in, and that is not gathered yet.
    #[inline(always)]
    pub fn missing_band(&self, diagonal: usize) -> Option<usize> {
        let bands = [(diagonal - 1) / LANES, (diagonal + 1) / LANES];
        bands.into_iter().find(|&band| self.bands[band].blocks == 0)
    }

    /// Copies a band from the grid, and returns the number of blocks written.
    #[inline(always)]
    pub fn gather<S: Simd>(&mut self, simd: S, trip: &Trip, band: usize) -> usize {
        // The first lane stored never holds a cell, so it also ends the diagonal stored before.
        let first_diagonal = band * LANES;
        let first_block = first_diagonal.saturating_sub(self.cols.len()) / LANES;
        let last_block = (first_diagonal + LANES - 1).min(self.rows.len() + 1) / LANES;
        let blocks = last_block + 1 - first_block;
        let offset = self.left[0].len() - GUARD;
        self.bands[band] = Band { first_block, blocks, offset };
        for store in self.left.iter_mut().chain(&mut self.hardness) {
            store.resize(offset + blocks * LANES / 2 + GUARD, [0; LANES]);
        }
        for block in 0..blocks {
            let mut tile = [u8x32::splat(simd, SOLID); LANES];
            for (row, lane) in tile.iter_mut().zip((first_block + block) * LANES..) {
                if (1..=self.rows.len()).contains(&lane) {
                    *row = self.stretch(simd, trip, lane, first_diagonal as isize - lane as isize);
                }
            }
            for (nth, diagonal) in transposed(tile).into_iter().enumerate() {
                self.hardness[nth % 2][offset + nth / 2 * blocks + block] = *diagonal;
            }
        }
        for &at in trip.avoid {
            if self.rows.contains(&at.row) && self.cols.contains(&at.col) {
                let Spot { diagonal, lane } = self.spot(at);
                if diagonal / LANES == band {
                    let slot = self.slot(diagonal, lane / LANES);
                    self.hardness[diagonal % 2][slot][lane % LANES] = SOLID;
                }
            }
        }
        blocks * LANES
    }

    /// 32 cells of a lane from column `first` of the window on, solid where they lie outside it.
    #[inline(always)]
    fn stretch<S: Simd>(&self, simd: S, trip: &Trip, lane: usize, first: isize) -> u8x32<S> {
        let row_start = trip.grid.index(Position::new(self.row(lane), self.cols.start));
        let row = &trip.grid.bytes()[row_start..][..self.cols.len()];
        if let Some(inside) = row.get(first as usize..).and_then(<[u8]>::first_chunk) {
            return u8x32::load_array_ref(simd, inside);
        }
        let clip = |col: isize| col.clamp(0, row.len() as isize) as usize;
        let inside = &row[clip(first)..clip(first + LANES as isize)];
        let mut cells = [SOLID; LANES];
        cells[(-first).clamp(0, LANES as isize) as usize..][..inside.len()].copy_from_slice(inside);
        u8x32::load_array(simd, cells)
    }
}

/// Each perfect shuffle rotates the ten bits of (row, column) by one, so five swap the two.
#[inline(always)]
fn transposed<S: Simd>(mut tile: [u8x32<S>; LANES]) -> [u8x32<S>; LANES] {
    for _ in 0..LANES.ilog2() {
        let from = tile;
        for row in 0..LANES / 2 {
            (tile[2 * row], tile[2 * row + 1]) = from[row].interleave(from[row + LANES / 2]);
        }
    }
    tile
}
