//! The forbidden moves of a tile.

use super::costs::read_page;
use crate::Position;
use crate::route::mover::{Mover, Sense};
use crate::route::problem::Origin;
use crate::route::search::lanes::{Page, SIDE};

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
