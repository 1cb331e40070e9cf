//! Forbidden moves: ledges, one-way doors and thin walls.

use super::{Direction, Directions, Grid, Sense};
use crate::collections::fallible::{self, OutOfMemory};
use crate::{Error, Position, Role};

#[derive(Clone, Default)]
pub struct Forbidden {
    /// For each [`Sense`] and each cell, a bit for the direction of each neighbour with which that
    /// move is forbidden. The diagonals follow from the straight moves. Empty until the first.
    masks: [Vec<u8>; 2],
    /// The straight ones.
    count: usize,
}

impl Forbidden {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Laid out like the grid's cells, unless no move is forbidden.
    #[inline(always)]
    pub fn masks(&self, sense: Sense) -> &[u8] {
        &self.masks[sense as usize]
    }

    /// Whether a cell's move to its neighbour is forbidden.
    #[inline(always)]
    pub fn contains(&self, cell: usize, direction: Direction) -> bool {
        self.masks[0].get(cell).is_some_and(|mask| mask >> direction.0 & 1 == 1)
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let masks = [fallible::try_copy(&self.masks[0])?, fallible::try_copy(&self.masks[1])?];
        Ok(Self { masks, count: self.count })
    }

    fn mark(&mut self, (cell, stride): (usize, usize), direction: Direction, is_set: bool) {
        let ends = [(cell, direction), (direction.next_cell(cell, stride), direction.opposite())];
        for (masks, (cell, direction)) in self.masks.iter_mut().zip(ends) {
            masks[cell] = masks[cell] & !(1 << direction.0) | u8::from(is_set) << direction.0;
        }
    }

    /// Marks a straight move, and the four diagonals that it is a way round.
    fn set(&mut self, (cell, stride): (usize, usize), straight: Direction, is_set: bool) {
        self.mark((cell, stride), straight, is_set);
        for turn in straight.perpendiculars() {
            for origin in [cell, turn.opposite().next_cell(cell, stride)] {
                let is_cut = |first: Direction, second| {
                    self.contains(origin, first)
                        || self.contains(first.next_cell(origin, stride), second)
                };
                let is_set = is_cut(straight, turn) || is_cut(turn, straight);
                self.mark((origin, stride), straight.and(turn), is_set);
            }
        }
    }
}

impl Grid {
    /// Forbids the straight move from a cell to its neighbour. Call this twice for a thin wall. A
    /// diagonal needs both ways round it, of two straight moves each, to be allowed.
    ///
    /// The first call takes two bytes for each cell. A question or a mover that cannot honour
    /// forbidden moves is an [`Error::Unsupported`].
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let mut grid = Grid::new(2, 2)?;
    /// grid.forbid((1, 0), (0, 0))?;
    /// let steps = |from, to| grid.route(&Query::new(from, to)).unwrap().found().unwrap().steps();
    /// assert_eq!((steps((0, 0), (1, 0)), steps((1, 0), (0, 0))), (1, 3));
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a cell is off the map, or the two share no side.
    pub fn forbid(
        &mut self,
        from: impl Into<Position>,
        to: impl Into<Position>,
    ) -> Result<(), Error> {
        self.set_forbidden([from.into(), to.into()], true)
    }

    /// Undoes [`Grid::forbid`], and fails as that does.
    pub fn allow(
        &mut self,
        from: impl Into<Position>,
        to: impl Into<Position>,
    ) -> Result<(), Error> {
        self.set_forbidden([from.into(), to.into()], false)
    }

    /// Whether [`Grid::forbid`] has forbidden this straight move.
    pub fn is_forbidden(&self, from: impl Into<Position>, to: impl Into<Position>) -> bool {
        let ends = [from.into(), to.into()];
        let both = self.locate(ends[0], Role::Forbidden).ok().zip(straight_move(ends).ok());
        both.is_some_and(|(cell, direction)| self.forbidden.contains(cell, direction))
    }

    /// Each forbidden straight move, as the cell that it leaves and the one that it enters, in
    /// reading order of the first.
    pub fn forbidden(&self) -> impl Iterator<Item = (Position, Position)> + Clone {
        let masks =
            if self.forbidden.is_empty() { &[] } else { self.forbidden.masks(Sense::Leaving) };
        let marked = masks.iter().enumerate().filter(|(_, mask)| **mask & 0x0F != 0);
        marked.flat_map(|(cell, mask)| {
            let from = self.position(cell);
            Directions::from_bits(mask & 0x0F).map(move |direction| (from, direction.step(from)))
        })
    }

    fn set_forbidden(&mut self, ends: [Position; 2], is_set: bool) -> Result<(), Error> {
        let cell = self.locate(ends[0], Role::Forbidden)?;
        self.locate(ends[1], Role::Forbidden)?;
        let (direction, stride) = (straight_move(ends)?, self.stride());
        if self.forbidden.contains(cell, direction) == is_set {
            return Ok(());
        }
        if self.forbidden.masks[0].is_empty() {
            let cells = self.cells.len();
            self.forbidden.masks = [fallible::zeroed(cells)?, fallible::zeroed(cells)?];
        }
        self.forbidden.set((cell, stride), direction, is_set);
        self.forbidden.count = self.forbidden.count + 2 * usize::from(is_set) - 1;
        self.note_edit_of_move(ends);
        Ok(())
    }
}

fn straight_move([from, to]: [Position; 2]) -> Result<Direction, Error> {
    let direction = Direction::to_neighbour(from, to).filter(|it| !it.is_diagonal());
    direction.ok_or(Error::NotNeighbours { from, to })
}

/// Refuses two cells of a map that [`Grid::forbid`] would.
pub fn check_neighbours(ends: [Position; 2]) -> Result<(), Error> {
    straight_move(ends).map(drop)
}
