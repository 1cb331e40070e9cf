//! Reads a tile from the grid: what it costs to enter each of its cells.

use fearless_simd::{prelude::*, u8x64};

use crate::Position;
use crate::grid::{SOLID, Terrain};
use crate::route::mover::{Corners, Mover, Moves};
use crate::route::problem::{Origin, Weights};
use crate::route::search::lanes::{Lane, Page, Row, SIDE, transpose};

/// Whether a move's cost depends only on the cell entered, as the sweeps assume.
pub fn suits(mover: &Mover) -> bool {
    mover.size == 1
}

/// Whether any side cell can hinder a diagonal. If not, [`Costs::closed_sides`] is never read.
pub fn has_closed_sides(mover: &Mover) -> bool {
    mover.moves == Moves::Eight && mover.corners != Corners::Squeeze
}

/// What a search measures, and from which end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    pub origin: Origin,
    pub weights: Weights,
    /// If not, a route may only start on a wall.
    pub breaks_walls: bool,
}

/// The cost of entering each cell of a tile, which is infinite where that is not allowed.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Costs<T> {
    pub straight: Page<T>,
    pub diagonal: Page<T>,
    /// Infinite for a side cell that hinders a diagonal, else 0.
    pub closed_sides: Page<T>,
}

impl<T: Lane> Costs<T> {
    pub const BLANK: Self =
        Self { straight: Self::PAGE, diagonal: Self::PAGE, closed_sides: Self::PAGE };
    const PAGE: Page<T> = [[T::INFINITE; SIDE]; SIDE];

    /// The dearest move must fit a lane. Walls are priced, whether or not the measure breaks them.
    #[cfg_attr(optimised, inline(always))]
    pub fn read<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        weights: Weights,
        corner: Position,
        hardness: &Page<u8>,
    ) {
        let mut terrain = [[1; SIDE]; SIDE];
        let mut units = [mover.scale.straight, mover.scale.diagonal]
            .map(|units| T::narrow(weights.of(units, 0)));
        match mover.terrain {
            Some(Terrain::Whole { costs, .. }) => read_page(mover, corner, costs, &mut terrain),
            Some(Terrain::Real { .. }) => units = [0.into(); 2],
            None => {}
        }
        let price = T::narrow(weights.breaks);
        fill(simd, &mut self.straight, (&terrain, units[0]), (hardness, price));
        if mover.moves == Moves::Eight {
            fill(simd, &mut self.diagonal, (&terrain, units[1]), (hardness, price));
        }
        self.read_closed_sides(simd, mover, hardness);
        if let Some(Terrain::Real { costs, .. }) = mover.terrain {
            self.add_real_terrain(mover, weights, corner, costs);
        }
        if mover.extras.is_some() {
            self.add_extras(mover, weights, corner);
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn read_closed_sides<S: Simd>(&mut self, simd: S, mover: &Mover, hardness: &Page<u8>) {
        if has_closed_sides(mover) {
            keep(simd, &mut self.closed_sides, &[[0.into(); SIDE]; SIDE], (hardness, 0));
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn add_real_terrain(
        &mut self,
        mover: &Mover,
        weights: Weights,
        corner: Position,
        costs: &[f64],
    ) {
        let mut terrain = [[0.0; SIDE]; SIDE];
        read_page(mover, corner, costs, &mut terrain);
        let pages = [(&mut self.straight, false), (&mut self.diagonal, true)];
        for (page, is_diagonal) in
            pages.into_iter().take(if mover.moves == Moves::Eight { 2 } else { 1 })
        {
            for (cost, &ground) in page.as_flattened_mut().iter_mut().zip(terrain.as_flattened()) {
                let length = mover.ground_length(ground, is_diagonal);
                *cost =
                    T::narrow(length.wrapping_mul(weights.length).saturating_add((*cost).into()));
            }
        }
    }

    fn add_extras(&mut self, mover: &Mover, weights: Weights, corner: Position) {
        let Some(extras) = mover.extras else { return };
        let width = SIDE.min(mover.grid.cols() - corner.col);
        for row in 0..SIDE.min(mover.grid.rows() - corner.row) {
            let first = mover.grid.index(corner) + row * mover.grid.stride();
            let mut marks = extras.marks(first) & u16::MAX >> (SIDE - width);
            while marks != 0 {
                let col = marks.trailing_zeros() as usize;
                marks &= marks - 1;
                let length = extras.lengths.get(first + col);
                let extra = if length.is_finite() {
                    weights.of(mover.scale.units(length), 0)
                } else {
                    u64::MAX
                };
                for page in [&mut self.straight, &mut self.diagonal] {
                    page[row][col] = T::narrow(extra.saturating_add(page[row][col].into()));
                }
            }
        }
    }

    /// Makes the cost of entering each wall infinite.
    #[cfg_attr(optimised, inline(always))]
    pub fn bar_walls<S: Simd>(&mut self, simd: S, hardness: &Page<u8>) {
        for page in [&mut self.straight, &mut self.diagonal] {
            let all = *page;
            keep(simd, page, &all, (hardness, 0));
        }
    }

    /// Takes the costs of the cells of one hardness from `all`, and bars every other cell.
    #[cfg_attr(optimised, inline(always))]
    pub fn select<S: Simd>(
        &mut self,
        simd: S,
        all: &Self,
        hardness: &Page<u8>,
        wanted: u8,
        mover: &Mover,
    ) {
        keep(simd, &mut self.straight, &all.straight, (hardness, wanted));
        if mover.moves == Moves::Eight {
            keep(simd, &mut self.diagonal, &all.diagonal, (hardness, wanted));
        }
        if has_closed_sides(mover) {
            self.closed_sides = all.closed_sides;
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn transpose<S: Simd>(&self, simd: S, moves: Moves, has_closed_sides: bool, to: &mut Self) {
        transpose(simd, &self.straight, &mut to.straight);
        if moves == Moves::Eight {
            transpose(simd, &self.diagonal, &mut to.diagonal);
        }
        if has_closed_sides {
            transpose(simd, &self.closed_sides, &mut to.closed_sides);
        }
    }
}

#[cfg_attr(optimised, inline(always))]
fn fill<S: Simd, T: Lane>(
    simd: S,
    costs: &mut Page<T>,
    (terrain, unit): (&Page<u8>, T),
    (hardness, price): (&Page<u8>, T),
) {
    let (unit, price) = (T::Row::splat(simd, unit), T::Row::splat(simd, price));
    let (solid, infinite) = (T::Row::splat(simd, SOLID.into()), T::Row::splat(simd, T::INFINITE));
    for row in 0..SIDE {
        let hardness = T::Row::widened(simd, &hardness[row]);
        let sum = T::Row::widened(simd, &terrain[row]).times(unit).plus(hardness.times(price));
        costs[row] = hardness.where_equal(solid, infinite, sum).to_array();
    }
}

/// Takes the cells of one hardness from `from`, and makes the others infinite.
#[cfg_attr(optimised, inline(always))]
fn keep<S: Simd, T: Lane>(
    simd: S,
    kept: &mut Page<T>,
    from: &Page<T>,
    (hardness, wanted): (&Page<u8>, u8),
) {
    let (wanted, infinite) = (T::Row::splat(simd, wanted.into()), T::Row::splat(simd, T::INFINITE));
    for row in 0..SIDE {
        let hardness = T::Row::widened(simd, &hardness[row]);
        kept[row] =
            hardness.where_equal(wanted, T::Row::load(simd, &from[row]), infinite).to_array();
    }
}

/// Lowers the cells of one hardness to their values in `from`.
#[cfg_attr(optimised, inline(always))]
pub fn lower_cells<S: Simd, T: Lane>(
    simd: S,
    to: &mut Page<T>,
    from: &Page<T>,
    (hardness, wanted): (&Page<u8>, u8),
) {
    let wanted = T::Row::splat(simd, wanted.into());
    for row in 0..SIDE {
        let (old, hardness) = (T::Row::load(simd, &to[row]), T::Row::widened(simd, &hardness[row]));
        to[row] =
            hardness.where_equal(wanted, old.least(T::Row::load(simd, &from[row])), old).to_array();
    }
}

/// A tile's cells as the mover reads them. Those off the map are solid.
#[cfg_attr(optimised, inline(always))]
pub fn read_hardness(mover: &Mover, corner: Position) -> Page<u8> {
    let mut hardness = [[SOLID; SIDE]; SIDE];
    read_page(mover, corner, mover.grid.bytes(), &mut hardness);
    if let Some(walls) = mover.walls {
        hardness.as_flattened_mut().iter_mut().for_each(|byte| *byte = walls[usize::from(*byte)]);
    }
    hardness
}

/// The hardest wall of a tile, or 0.
#[cfg_attr(optimised, inline(always))]
pub fn hardest<S: Simd>(simd: S, hardness: &Page<u8>) -> u8 {
    // Adding 1 wraps a solid cell round to 0.
    let mut most = u8x64::splat(simd, 1);
    for bytes in hardness.as_flattened().chunks_exact(64) {
        most = most.max(u8x64::from_slice(simd, bytes) + 1);
    }
    most.reduce_max() - 1
}

/// The softest wall of a tile that is harder than `above`.
#[cfg_attr(optimised, inline(always))]
pub fn next_hardness<S: Simd>(simd: S, hardness: &Page<u8>, above: u8) -> Option<u8> {
    // The subtraction wraps the softer cells round to above the solid ones.
    let (first, mut least) = (above + 1, u8x64::splat(simd, u8::MAX));
    for bytes in hardness.as_flattened().chunks_exact(64) {
        least = least.min(u8x64::from_slice(simd, bytes) - first);
    }
    least.reduce_min().checked_add(first).filter(|&wall| wall != SOLID)
}

/// Copies the part of a tile that lies on the map from one of the grid's layers.
#[cfg_attr(optimised, inline(always))]
pub fn read_page<T: Copy>(mover: &Mover, corner: Position, layer: &[T], page: &mut Page<T>) {
    let (grid, width) = (mover.grid, mover.grid.cols() - corner.col);
    for (nth, row) in page.iter_mut().enumerate().take(grid.rows() - corner.row) {
        let cells = &layer[grid.index(corner) + nth * grid.stride()..];
        if width >= SIDE {
            row.copy_from_slice(&cells[..SIDE]);
        } else {
            row[..width].copy_from_slice(&cells[..width]);
        }
    }
}
