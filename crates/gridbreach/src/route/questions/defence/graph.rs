//! The moves that break nothing, as a graph over the grid's cells.

use crate::collections::fallible;
use crate::limits::{Abort, Meter};
use crate::route::mover::{Direction, Directions, Mover, Sense};

pub struct OpenGraph<'a> {
    pub mover: &'a Mover<'a>,
    /// For each cell, a bit for the direction of each move that leaves it.
    moves: Vec<u8>,
    directions: Directions,
}

/// Whether any diagonal joins what straight moves do not. One that needs an open side cell can go
/// through that cell instead, unless it is avoided.
pub fn needs_diagonals(mover: &Mover) -> bool {
    mover.directions().count() > 4 && (mover.open_sides() == 0 || mover.has_avoided_cells())
}

impl<'a> OpenGraph<'a> {
    pub fn new(mover: &'a Mover<'a>, meter: &mut Meter) -> Result<Self, Abort> {
        let directions =
            if needs_diagonals(mover) { Directions::ALL } else { Directions::STRAIGHT };
        let (grid, stride) = (mover.grid, mover.grid.stride());
        let mut moves = fallible::zeroed(grid.bytes().len())?;
        let mut hardness = fallible::zeroed(moves.len())?;
        mover.read_run(0, &mut hardness);
        let inner = stride + 1..moves.len() - stride - 1;
        for direction in directions {
            meter.spend(inner.len() / 64)?;
            let ahead = &hardness[direction.next_cell(inner.start, stride)..];
            for (bits, &hardness) in moves[inner.clone()].iter_mut().zip(ahead) {
                *bits |= u8::from(hardness == 0) << direction.0;
            }
            if direction.is_diagonal() && mover.open_sides() > 0 {
                let sides = |cell| direction.parts().map(|part| part.next_cell(cell, stride));
                let hindered = inner.clone().filter(|&cell| !mover.may_pass(sides(cell)));
                hindered.for_each(|cell| moves[cell] &= !(1 << direction.0));
            }
        }
        moves
            .iter_mut()
            .zip(grid.forbidden.masks(Sense::Leaving))
            .for_each(|(bits, it)| *bits &= !it);
        Ok(Self { mover, moves, directions })
    }

    /// Visits the cells that a move from a cell of the map leads to. A link has no direction.
    #[inline(always)]
    pub fn for_each_successor(&self, cell: usize, mut visit: impl FnMut(usize, Option<Direction>)) {
        for direction in Directions::from_bits(self.moves[cell]) {
            visit(direction.next_cell(cell, self.mover.grid.stride()), Some(direction));
        }
        if self.mover.links.is_some() {
            self.for_each_link(cell, Sense::Leaving, &mut |other| visit(other, None));
        }
    }

    /// Visits the cells from which a move leads to a cell of the map. Some may be solid.
    #[inline(always)]
    pub fn for_each_predecessor(&self, cell: usize, mut visit: impl FnMut(usize)) {
        for direction in self.directions {
            let other = direction.opposite().next_cell(cell, self.mover.grid.stride());
            if self.moves[other] >> direction.0 & 1 == 1 {
                visit(other);
            }
        }
        if self.mover.links.is_some() {
            self.for_each_link(cell, Sense::Entering, &mut visit);
        }
    }

    #[inline(never)]
    fn for_each_link(&self, cell: usize, sense: Sense, visit: &mut dyn FnMut(usize)) {
        let links = self.mover.link_moves(self.mover.grid.position(cell), sense);
        links.filter(|link| link.breaks == 0).for_each(|link| visit(link.cell));
    }
}
