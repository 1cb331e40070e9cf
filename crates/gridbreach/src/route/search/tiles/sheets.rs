//! What a field or a flow has read of each tile, kept for later visits and for its answers.

use fearless_simd::Simd;

use super::costs::{Costs, hardest, read_hardness};
use super::forbidden::Barred;
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::limits;
use crate::route::mover::{Direction, Mover, Moves};
use crate::route::problem::Weights;
use crate::route::search::lanes::{Lane, Page, SIDE};
use crate::route::search::values::{Values, Width};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Cached {
    #[default]
    Nothing,
    Hardness,
    /// The costs too, which pays only where each tile has several layers.
    Costs,
}

/// A tile as a visit needs it.
#[repr(C, align(64))]
pub struct Sheet<T> {
    pub costs: Costs<T>,
    pub hardness: Page<u8>,
    pub hardest: u8,
}

impl<T: Lane> Sheet<T> {
    pub const BLANK: Self = Self { costs: Costs::BLANK, hardness: [[0; SIDE]; SIDE], hardest: 0 };
}

#[derive(Default)]
pub struct Sheets {
    pub cached: Cached,
    /// For each tile, its hardest wall once it has been read, and its cells as the mover read them.
    hardest: Vec<Option<u8>>,
    pub hardness: Vec<Page<u8>>,
    /// For each tile, a page for the straight moves and, with 8 moves, one for the diagonals.
    pub costs: Values,
    pages: usize,
    /// With the costs, and up to the last tile that has a forbidden move.
    pub barred: Vec<Barred>,
}

impl Sheets {
    pub fn reset(&mut self, width: Width, moves: Moves) -> Result<(), OutOfMemory> {
        self.hardest.clear();
        self.hardness.clear();
        self.barred.clear();
        self.pages = if moves == Moves::Eight { 2 } else { 1 };
        self.costs.reset(width, 0)
    }

    /// Makes room for so many tiles.
    #[inline(always)]
    pub fn grow(&mut self, tiles: usize) -> Result<(), OutOfMemory> {
        if self.cached != Cached::Nothing && self.hardest.len() < tiles {
            self.hardest.try_resize(tiles, None)?;
            self.hardness.try_resize(tiles, [[SOLID; SIDE]; SIDE])?;
            if self.cached == Cached::Costs {
                self.costs.grow(tiles * self.pages * SIDE * SIDE)?;
            }
        }
        Ok(())
    }

    /// Fills `sheet`, and gives the greatest value from which the dearest move still fits a lane.
    /// `None` if there is none.
    #[cfg_attr(optimised, inline(always))]
    pub fn read<S: Simd, T: Lane>(
        &mut self,
        simd: S,
        (mover, weights): (&Mover, Weights),
        (id, corner): (usize, Position),
        sheet: &mut Sheet<T>,
    ) -> Option<T> {
        let known = self.hardest.get(id).copied().flatten();
        if let Some(hardest) = known {
            (sheet.hardness, sheet.hardest) = (self.hardness[id], hardest);
        } else {
            sheet.hardness = read_hardness(mover, corner);
            sheet.hardest = hardest(simd, &sheet.hardness);
        }
        let room =
            (T::LIMIT - 1).checked_sub(weights.of(mover.longest_move, sheet.hardest.into()))?;
        let pages: &mut [Page<T>] = self.costs.as_mut_slice().as_chunks_mut().0.as_chunks_mut().0;
        let mut pages = pages.iter_mut().skip(id * self.pages).take(self.pages);
        if known.is_some() && self.cached == Cached::Costs {
            let own = [&mut sheet.costs.straight, &mut sheet.costs.diagonal];
            own.into_iter().zip(pages).for_each(|(own, kept)| *own = *kept);
            sheet.costs.read_closed_sides(simd, mover, &sheet.hardness);
        } else {
            sheet.costs.read(simd, mover, weights, corner, &sheet.hardness);
            let own = [&sheet.costs.straight, &sheet.costs.diagonal];
            own.into_iter().zip(&mut pages).for_each(|(own, kept)| *kept = *own);
        }
        if known.is_none() && self.cached != Cached::Nothing {
            (self.hardness[id], self.hardest[id]) = (sheet.hardness, Some(sheet.hardest));
        }
        Some(T::narrow(room))
    }

    /// The cost of a move into a cell of a tile whose costs are kept, unless that is barred.
    pub fn cost(&self, id: usize, to: Position, direction: Direction) -> Option<u64> {
        let page = id * self.pages + usize::from(direction.is_diagonal());
        self.hardest[id].and_then(|_| self.costs.get((page * SIDE + to.row) * SIDE + to.col))
    }

    pub fn bytes(&self) -> u64 {
        limits::bytes(&self.hardness) + limits::bytes(&self.barred) + self.costs.bytes()
    }
}
