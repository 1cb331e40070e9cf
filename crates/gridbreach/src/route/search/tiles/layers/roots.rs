//! The source of every cell's route, for a search of one layer.
//!
//! Vector shuffles first take each cell to its *root*: the first cell of its route that the tile
//! does not know the parent of. Only the roots are then followed from tile to tile.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::{Layers, UNCHANGED};
use crate::Position;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::route::mover::Direction;
use crate::route::search::lanes::{Lane, Page, SIDE};
use crate::route::search::tiles::sweep::NO_PARENT;
use crate::route::search::values::with_lane;

/// For each cell of a tile its root, in reading order, and for each row a bit for each reached root.
type Roots = (Page<u8>, [u16; SIDE]);

impl Layers {
    pub fn has_one_layer(&self) -> bool {
        self.search.store.layer == 0 && self.has_parents()
    }

    /// Gives each cell whose cost is at most `limit` the number of the source that its route begins
    /// or ends at. Every number in the table must be negative before.
    pub fn write_sources(
        &self,
        (level, limit): (Level, u64),
        number: &dyn Fn(Position) -> i32,
        (table, cols): (&mut [i32], usize),
    ) -> Result<(), OutOfMemory> {
        let tiles = &self.search.store.tiles;
        let mut roots = fallible::with_capacity(tiles.len())?;
        dispatch!(level, simd => for id in 0..tiles.len() {
            roots.push(find_roots(simd, &self.own_parents(id, limit)));
        });
        let mut trail = Vec::new();
        for (tile, (own_roots, reached)) in tiles.iter().zip(&roots).skip(1) {
            let (corner, mut numbers) = (tile.corner(), [-1; SIDE * SIDE]);
            for (row, mut bits) in reached.iter().copied().enumerate() {
                while bits != 0 {
                    let col = bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    let mut at = Position::new(corner.row + row, corner.col + col);
                    while table[at.row * cols + at.col] < 0 {
                        trail.try_push(at.row * cols + at.col)?;
                        match self.ancestor(&roots, at) {
                            Some(ancestor) => at = ancestor,
                            None => table[at.row * cols + at.col] = number(at),
                        }
                    }
                    let found = table[at.row * cols + at.col];
                    trail.drain(..).for_each(|cell| table[cell] = found);
                    numbers[row * SIDE + col] = found;
                }
            }
            let width = SIDE.min(cols - corner.col);
            for (row, roots) in table[corner.row * cols..].chunks_mut(cols).zip(own_roots) {
                let slots = row[corner.col..][..width].iter_mut();
                slots.zip(roots).for_each(|(slot, &root)| *slot = numbers[usize::from(root)]);
            }
        }
        Ok(())
    }

    /// A tile's parents, with none for the cells that are unreached or that an earlier tile holds.
    #[inline(always)]
    fn own_parents(&self, id: usize, limit: u64) -> Page<u8> {
        let (store, tile) = (&self.search.store, self.search.store.tiles[id]);
        let mut page = self.parents[tile.version as usize];
        if tile.row > 0 {
            page[0] = [NO_PARENT; SIDE];
        }
        if tile.col > 0 {
            page.iter_mut().for_each(|row| row[0] = NO_PARENT);
        }
        let hardness = self.search.sheets.hardness[id].as_flattened();
        with_lane!(store.values.width, T => {
            let (most, values) = (self.greatest_value::<T>(limit), store.page::<T>(tile.page));
            for ((parent, &value), &hardness) in page.as_flattened_mut().iter_mut().zip(values.as_flattened()).zip(hardness) {
                *parent = if (value <= most) & (hardness != SOLID) { *parent } else { UNCHANGED };
            }
        });
        page
    }

    /// The greatest value that stands for a cost of at most `limit`.
    #[inline(always)]
    pub(super) fn greatest_value<T: Lane>(&self, limit: u64) -> T {
        let value = limit.saturating_mul(1 << self.break_bits) | ((1 << self.break_bits) - 1);
        T::narrow(value.min(Into::<u64>::into(T::INFINITE) - 1))
    }

    /// Some cell farther along a reached cell's route, unless that is a source.
    #[inline(always)]
    fn ancestor(&self, roots: &[Roots], at: Position) -> Option<Position> {
        let (store, (id, row, col)) = (&self.search.store, self.search.store.locate(at));
        let root = usize::from(roots[id as usize].0[row][col]);
        if root != row * SIDE + col {
            return Some(Position::new(at.row - row + root / SIDE, at.col - col + root % SIDE));
        }
        let parent_in = |tile| {
            let (id, row, col) = store.locate_in(tile, at);
            let direction = self.parents[store.tiles[id as usize].version as usize][row][col];
            (direction < NO_PARENT).then(|| Direction(direction).step(at))
        };
        store.holders(at).find_map(parent_in).or_else(|| self.search.arrival(at, 0))
    }
}

#[inline(always)]
fn find_roots<S: Simd>(simd: S, parents: &Page<u8>) -> Roots {
    const BACK: u8 = u8::MAX;
    let vector = |bytes: [u8; SIDE]| u8x16::from_slice(simd, &bytes);
    // For each direction, its change of row, and of column along a row and between rows.
    let rises = vector([BACK, 1, 0, 0, BACK, BACK, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    let along = vector([0, 0, BACK, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let across = vector([0, 0, 0, 0, BACK, 1, BACK, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    let own_cols = vector([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

    // For each cell, where its route leaves the row: towards which row, and into which column.
    let (mut exits, mut roots) = ([(own_cols, own_cols); SIDE], [own_cols; SIDE]);
    let mut reached = [0; SIDE];
    for row in 0..SIDE {
        let directions = vector(parents[row]);
        reached[row] = directions.simd_eq(NO_PARENT).to_bitmask() as u16;
        let mut cols = own_cols + along.swizzle_dyn(directions);
        for _ in 0..SIDE.ilog2() {
            cols = cols.swizzle_dyn(cols);
        }
        let directions = directions.swizzle_dyn(cols);
        exits[row] = (rises.swizzle_dyn(directions), cols + across.swizzle_dyn(directions));
        roots[row] = cols + (row * SIDE) as u8;
    }
    loop {
        let mut changes = vector([0; SIDE]);
        for nth in 1..SIDE {
            for (row, from, rise) in [(nth, nth - 1, BACK), (SIDE - 1 - nth, SIDE - nth, 1)] {
                let (rises, cols) = exits[row];
                let new = rises.simd_eq(rise).select(roots[from].swizzle_dyn(cols), roots[row]);
                (changes, roots[row]) = (changes | (new ^ roots[row]), new);
            }
        }
        if changes.simd_eq(0).all_true() {
            return (roots.map(|row| *row), reached);
        }
    }
}
