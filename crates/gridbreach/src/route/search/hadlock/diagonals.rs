//! A window of the grid stored by diagonals, so that vectors can update it.
//!
//! No two cells of a diagonal are neighbours, so a whole block of them can update at once. A
//! cell's *lane* is its row in the window, from 1, and its diagonal is lane + column. Rows are
//! flipped if need be, so that every move towards the goal crosses the diagonals the same way.
//!
//! ```text
//!    the window          stored      lane 1  2  3
//!
//!    a  b  c  d          diagonal 1       a  .  .      The neighbours of f lie at fixed places:
//!    e  f  g  h          diagonal 2       b  e  .      b and e on the diagonal before, in its own
//!    i  j  k  l          diagonal 3       c  f  i      lane and the one before; g and j on the
//!                        diagonal 4       d  g  j      diagonal after, in its own lane and the
//!                        diagonal 5       .  h  k      one after.
//!                        diagonal 6       .  .  l
//! ```
//!
//! Diagonals are copied from the grid 32 at a time, when the search first comes near them.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::count::{Block, Count, LANES};
use super::window::Window;
use crate::Position;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::route::mover::Mover;

/// Sixteen rows of this many bytes can be transposed without leaving the registers.
const HALF: usize = LANES / 2;

/// Spare blocks at both ends of `left`: a block's solid lanes may read past their diagonal.
const GUARD: usize = 3;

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

/// One diagonal, and its four neighbours lined up lane for lane.
pub(super) struct Line<'a, T> {
    pub first_block: usize,
    pub left: &'a mut [Block<T>],
    pub hardness: &'a [Block<u8>],
    /// The breaks left above, to the left, to the right and below.
    pub neighbours: [&'a [Block<T>]; 4],
}

#[derive(Default)]
pub(super) struct Diagonals<T> {
    /// The breaks left. Even and odd diagonals lie apart, as each reads only the other.
    left: [Vec<Block<T>>; 2],
    hardness: [Vec<Block<u8>>; 2],
    bands: Vec<Band>,
    /// The blocks of each parity that the whole window takes.
    expected: usize,
    rows: Range<usize>,
    cols: Range<usize>,
    flipped: bool,
}

impl<T: Count> Diagonals<T> {
    pub fn reset(&mut self, window: &Window) -> Result<(), OutOfMemory> {
        (self.rows, self.cols) = (window.rows.clone(), window.cols.clone());
        self.flipped = (window.goal.row < window.start.row) != (window.goal.col < window.start.col);
        self.bands.clear();
        self.bands.try_resize(self.count().div_ceil(LANES), Band::default())?;
        self.expected = (window.area() / LANES + 3 * self.count()).min(window.area() / 8) / 2;
        self.left.iter_mut().for_each(Vec::clear);
        self.hardness.iter_mut().for_each(Vec::clear);
        self.resize(2 * GUARD)
    }

    #[cfg_attr(optimised, inline(always))]
    fn resize(&mut self, slots: usize) -> Result<(), OutOfMemory> {
        if slots > self.left[0].capacity() {
            self.grow(slots)?;
        }
        self.left.iter_mut().try_for_each(|left| left.try_resize(slots, [T::default(); LANES]))?;
        self.hardness.iter_mut().try_for_each(|hardness| hardness.try_resize(slots, [0; LANES]))
    }

    /// A search either ends early or takes the whole window, so two sizes spare most copying.
    #[cold]
    fn grow(&mut self, slots: usize) -> Result<(), OutOfMemory> {
        fn move_to<B: Copy>(blocks: &mut Vec<B>, capacity: usize) -> Result<(), OutOfMemory> {
            let old = std::mem::replace(blocks, fallible::with_capacity(capacity)?);
            blocks.extend(old);
            Ok(())
        }
        let sizes = [self.expected / 4, self.expected];
        let capacity = sizes.into_iter().find(|&size| size >= slots).unwrap_or(2 * slots);
        self.left.iter_mut().try_for_each(|blocks| move_to(blocks, capacity))?;
        self.hardness.iter_mut().try_for_each(|blocks| move_to(blocks, capacity))
    }

    /// The number of diagonals. The first and the last hold no cell.
    pub fn count(&self) -> usize {
        self.rows.len() + self.cols.len() + 1
    }

    /// The blocks stored for each parity.
    pub fn slots(&self) -> usize {
        self.left[0].len()
    }

    pub fn bytes(&self) -> u64 {
        (2 * (size_of::<Block<T>>() + LANES) * self.slots()) as u64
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
    #[cfg_attr(optimised, inline(always))]
    pub fn slot(&self, diagonal: usize, block: usize) -> usize {
        let band = self.bands[diagonal / LANES];
        band.offset + diagonal % LANES / 2 * band.blocks + block - band.first_block
    }

    pub fn left(&self, Spot { diagonal, lane }: Spot) -> u32 {
        if self.bands[diagonal / LANES].blocks == 0 {
            return 0;
        }
        self.left[diagonal % 2][self.slot(diagonal, lane / LANES)][lane % LANES].into()
    }

    pub fn set_left(&mut self, Spot { diagonal, lane }: Spot, left: T) {
        let slot = self.slot(diagonal, lane / LANES);
        self.left[diagonal % 2][slot][lane % LANES] = left;
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn line(&mut self, diagonal: usize) -> Line<'_, T> {
        let Band { first_block, blocks, .. } = self.bands[diagonal / LANES];
        let [before, own, after] =
            [diagonal - 1, diagonal, diagonal + 1].map(|each| self.slot(each, first_block));
        let [even, odd] = &mut self.left;
        let (left, other) = if diagonal.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let from = |lane: usize| &other.as_flattened()[lane..].as_chunks().0[..blocks];
        Line {
            first_block,
            left: &mut left[own..][..blocks],
            hardness: &self.hardness[diagonal % 2][own..][..blocks],
            neighbours: [
                from(before * LANES - 1),
                from(before * LANES),
                from(after * LANES),
                from(after * LANES + 1),
            ],
        }
    }

    /// A band that `diagonal` or a neighbour lies in, and that is not gathered yet.
    #[cfg_attr(optimised, inline(always))]
    pub fn missing_band(&self, diagonal: usize) -> Option<usize> {
        let bands = [(diagonal - 1) / LANES, (diagonal + 1) / LANES];
        bands.into_iter().find(|&band| self.bands[band].blocks == 0)
    }

    /// Copies a band from the grid, and returns the number of blocks written.
    #[cfg_attr(optimised, inline(always))]
    pub fn gather<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        band: usize,
    ) -> Result<usize, OutOfMemory> {
        // The first lane stored never holds a cell, so it also ends the diagonal stored before.
        let first_diagonal = band * LANES;
        let first_block = first_diagonal.saturating_sub(self.cols.len()) / LANES;
        let last_block = (first_diagonal + LANES - 1).min(self.rows.len() + 1) / LANES;
        let blocks = last_block + 1 - first_block;
        let offset = self.left[0].len() - GUARD;
        self.bands[band] = Band { first_block, blocks, offset };
        self.resize(offset + blocks * LANES / 2 + GUARD)?;
        for block in 0..blocks {
            let square = self.square(mover, (first_block + block) * LANES, first_diagonal);
            let [even, odd] = self.hardness.each_mut().map(|all| &mut all[offset + block..]);
            for (lanes, diagonals) in [(0, 0), (0, HALF), (HALF, 0), (HALF, HALF)] {
                let quarter = from_fn(|nth| {
                    u8x16::from_slice(simd, &square[lanes + nth][diagonals..][..HALF])
                });
                for (nth, pair) in transposed(quarter).as_chunks::<2>().0.iter().enumerate() {
                    let slot = (diagonals / 2 + nth) * blocks;
                    pair[0].store_slice(&mut even[slot][lanes..][..HALF]);
                    pair[1].store_slice(&mut odd[slot][lanes..][..HALF]);
                }
            }
        }
        Ok(blocks * LANES)
    }

    /// For each of 32 lanes, its cells on 32 diagonals; solid where they lie outside the window.
    #[cfg_attr(optimised, inline(always))]
    fn square(
        &self,
        mover: &Mover,
        first_lane: usize,
        first_diagonal: usize,
    ) -> [Block<u8>; LANES] {
        let mut square = [[SOLID; LANES]; LANES];
        let width = self.cols.len() as isize;
        for lane in first_lane.max(1)..(first_lane + LANES).min(self.rows.len() + 1) {
            let row_start = mover.grid.index(Position::new(self.row(lane), self.cols.start));
            let (first_col, stretch) =
                (first_diagonal as isize - lane as isize, &mut square[lane % LANES]);
            if (0..=width - LANES as isize).contains(&first_col) {
                mover.read_run(row_start + first_col as usize, stretch);
            } else if (1 - LANES as isize..width).contains(&first_col) {
                let (from, to) = (first_col.max(0), width.min(first_col + LANES as isize));
                let inside = &mut stretch[(from - first_col) as usize..(to - first_col) as usize];
                mover.read_run(row_start + from as usize, inside);
            }
        }
        square
    }
}

/// Each perfect shuffle rotates the eight bits of (row, column) by one, so four swap the two.
#[cfg_attr(optimised, inline(always))]
fn transposed<S: Simd>(rows: [u8x16<S>; HALF]) -> [u8x16<S>; HALF] {
    shuffled(shuffled(shuffled(shuffled(rows))))
}

#[cfg_attr(optimised, inline(always))]
fn shuffled<S: Simd>(rows: [u8x16<S>; HALF]) -> [u8x16<S>; HALF] {
    let mut mixed = rows;
    for nth in 0..HALF / 2 {
        (mixed[2 * nth], mixed[2 * nth + 1]) = rows[nth].interleave(rows[nth + HALF / 2]);
    }
    mixed
}
