//! The routes that stay inside one tile, from one of its cells or to one.

use fearless_simd::{Level, dispatch};

use super::costs::{Costs, Measure, read_hardness};
use super::forbidden::{Barred, read_barred};
use super::sweep::{NO_PARENT, Stencil, Transposed};
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::route::mover::{Direction, Mover};
use crate::route::search::lanes::{Lane, Page, Row, SIDE, exceeds};

/// The direction of each cell's parent, in four bits. Two rows share each byte.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Parents([[u8; SIDE]; SIDE / 2]);

impl Parents {
    /// Appends the cells from the parent of a reached one to the source. `path` must end with that
    /// cell's index in a grid of this stride.
    #[inline(always)]
    pub fn follow(
        &self,
        mut at: Position,
        stride: usize,
        path: &mut Vec<u32>,
    ) -> Result<(), OutOfMemory> {
        let mut cell = path[path.len() - 1] as usize;
        loop {
            let direction =
                self.0[at.row / 2 % (SIDE / 2)][at.col % SIDE] >> (at.row % 2 * 4) & 0x0F;
            if direction == NO_PARENT {
                return Ok(());
            }
            (at, cell) =
                (Direction(direction).step(at), Direction(direction).next_cell(cell, stride));
            path.try_push(cell as u32)?;
        }
    }
}

#[repr(C, align(64))]
pub struct LoneTile<T> {
    pub values: Page<T>,
    costs: Costs<T>,
    transposed: Transposed<T>,
    barred: Option<Barred>,
    stencil: Stencil,
    level: Level,
}

impl<T: Lane> LoneTile<T> {
    /// The dearest move must fit a lane. A value that does not fit is infinite.
    #[inline(never)]
    pub fn read(level: Level, (mover, measure): (&Mover, Measure), corner: Position) -> Self {
        let mut tile = Self {
            values: [[T::INFINITE; SIDE]; SIDE],
            costs: Costs::BLANK,
            transposed: Transposed::BLANK,
            barred: read_barred(mover, measure.origin, corner),
            stencil: Stencil::new(mover, measure.origin),
            level,
        };
        let hardness = read_hardness(mover, corner);
        dispatch!(level, simd => {
            tile.costs.read(simd, mover, measure.weights, corner, &hardness);
            if !measure.breaks_walls {
                tile.costs.bar_walls(simd, &hardness);
            }
        });
        tile
    }

    #[inline(always)]
    pub fn may_enter(&self, at: Position) -> bool {
        self.costs.straight[at.row][at.col] != T::INFINITE
    }

    /// Finds every cell's value from a source.
    #[inline(never)]
    pub fn search(&mut self, source: Position) {
        self.values = [[T::INFINITE; SIDE]; SIDE];
        self.values[source.row][source.col] = 0.into();
        let rules = (&self.costs, self.barred.as_ref());
        dispatch!(self.level, simd => self.stencil.converge(simd, rules, &mut self.values, &mut self.transposed));
    }

    /// Whether any finite value is above a limit.
    #[inline(never)]
    pub fn exceeds(&self, limit: T) -> bool {
        limit < T::INFINITE && dispatch!(self.level, simd => exceeds(simd, &self.values, limit))
    }

    #[inline(never)]
    pub fn parents(&self) -> Parents {
        let (mut found, mut packed) = ([[NO_PARENT.into(); SIDE]; SIDE], [[0; SIDE]; SIDE / 2]);
        let (rules, orphans) = ((&self.costs, self.barred.as_ref()), &mut [u16::MAX; SIDE]);
        dispatch!(self.level, simd => {
            self.stencil.find_parents(simd, rules, [&self.values; 2], orphans, &mut found);
            for (bytes, rows) in packed.iter_mut().zip(found.as_chunks::<2>().0) {
                let [even, odd] = [T::Row::load(simd, &rows[0]).low_bytes(), T::Row::load(simd, &rows[1]).low_bytes()];
                *bytes = (u128::from_ne_bytes(even) | u128::from_ne_bytes(odd) << 4).to_ne_bytes();
            }
        });
        Parents(packed)
    }
}
