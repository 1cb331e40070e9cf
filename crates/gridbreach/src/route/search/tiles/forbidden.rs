//! The sweep for a tile with forbidden moves, which tries each direction on its own.

use fearless_simd::Simd;

use super::costs::{Costs, read_page};
use super::sweep::Stencil;
use crate::Position;
use crate::route::mover::{Direction, Mover, Sense};
use crate::route::problem::Origin;
use crate::route::search::lanes::{Lane, Page, Row, SIDE};

/// For each cell of a tile, a bit for each direction from which its value may not come.
pub type Barred = Page<u8>;

/// `None` if the tile has no forbidden move.
#[inline(always)]
pub fn read_barred(mover: &Mover, origin: Origin, corner: Position) -> Option<Barred> {
    if mover.grid.forbidden.is_empty() { None } else { read(mover, origin, corner) }
}

#[inline(never)]
fn read(mover: &Mover, origin: Origin, corner: Position) -> Option<Barred> {
    let sense = if origin == Origin::Starts { Sense::Entering } else { Sense::Leaving };
    let mut barred = [[0; SIDE]; SIDE];
    read_page(mover, corner, mover.grid.forbidden.masks(sense), &mut barred);
    (barred != [[0; SIDE]; SIDE]).then_some(barred)
}

/// The same for the transposed tile, where up is left, down is right, and two diagonals swap.
#[inline(never)]
pub fn transposed(barred: &Barred) -> Barred {
    let mut turned: Barred = std::array::from_fn(|row| std::array::from_fn(|col| barred[col][row]));
    for bits in turned.as_flattened_mut() {
        let straight = (*bits & 0b0011) << 2 | (*bits & 0b1100) >> 2;
        *bits = straight | *bits & 0x90 | (*bits & 0x20) << 1 | (*bits & 0x40) >> 1;
    }
    turned
}

impl Stencil {
    /// Lowers `values` by every allowed move from the values in `from`. Without those it sweeps
    /// down and up. Where a move gives just a cell's value, it writes that direction into `parents`.
    /// Tells whether any value changed.
    #[inline(never)]
    pub fn relax_allowed<S: Simd, T: Lane>(
        self,
        simd: S,
        (costs, barred): (&Costs<T>, &Barred),
        from: Option<&Page<T>>,
        values: &mut Page<T>,
        mut parents: Option<&mut Page<T>>,
    ) -> bool {
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || {
                let (infinite, mut changes) = (T::Row::splat(simd, T::INFINITE), 0);
                for nth in 0..if from.is_some() { SIDE } else { 2 * SIDE - 1 } {
                    let to = nth.min(2 * SIDE - 2 - nth);
                    let old = T::Row::load(simd, &values[to]);
                    let (bits, mut new) = (T::Row::widened(simd, &barred[to]), old);
                    for direction in (0..self.direction_count()).rev().map(Direction) {
                        let from = from.unwrap_or(values);
                        let Some(offer) = self.offer(simd, costs, from, to, direction) else {
                            continue;
                        };
                        let bit = T::Row::splat(simd, (1 << direction.0).into());
                        let offer = bits.or(bit).where_equal(bits, infinite, offer);
                        new = new.least(offer);
                        if let Some(parents) = &mut parents {
                            let way = T::Row::splat(simd, direction.0.into());
                            let known = T::Row::load(simd, &parents[to]);
                            parents[to] = offer.where_equal(old, way, known).to_array();
                        }
                    }
                    changes |= new.differences(old);
                    values[to] = new.to_array();
                }
                changes != 0
            },
        )
    }
}
