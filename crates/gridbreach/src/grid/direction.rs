//! The eight directions, and the cells that a move newly covers.

use crate::Position;

/// A direction's number: up, down, left, right, and then the diagonals in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(pub u8);

/// The change in row and in column for each direction.
const OFFSETS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Which of a cell's moves are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Leaving,
    Entering,
}

/// A set of directions, with a bit for each. It yields them in order.
#[derive(Clone, Copy)]
pub struct Directions(u8);

impl Directions {
    pub const STRAIGHT: Directions = Directions(0x0F);
    pub const ALL: Directions = Directions(0xFF);

    pub fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// Takes out a direction if a condition holds, without a branch.
    #[inline(always)]
    pub fn without(self, direction: Direction, condition: bool) -> Self {
        Self(self.0 & !(u8::from(condition) << direction.0))
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        let first = (self.0 != 0).then(|| Direction(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl Direction {
    pub const UP: Direction = Direction(0);
    pub const DOWN: Direction = Direction(1);
    pub const LEFT: Direction = Direction(2);
    pub const RIGHT: Direction = Direction(3);

    /// The diagonal between up or down and left or right.
    #[inline(always)]
    pub const fn between(vertical: Direction, horizontal: Direction) -> Direction {
        Direction(2 + 2 * vertical.0 + horizontal.0)
    }

    /// The diagonal between two straight directions at right angles.
    #[inline(always)]
    pub fn and(self, other: Direction) -> Direction {
        Self::between(Direction(self.0.min(other.0)), Direction(self.0.max(other.0)))
    }

    /// A diagonal's vertical part and its horizontal one.
    #[inline(always)]
    pub fn parts(self) -> [Direction; 2] {
        [Direction(self.0 >> 1 & 1), Direction(2 + self.0 % 2)]
    }

    /// The direction of the sign of each difference, unless the two are one position.
    pub fn towards(from: Position, to: Position) -> Option<Direction> {
        let signs = (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize);
        OFFSETS.iter().position(|&offset| offset == signs).map(|nth| Direction(nth as u8))
    }

    /// The direction from a position to one of its eight neighbours.
    pub fn to_neighbour(from: Position, to: Position) -> Option<Direction> {
        Self::towards(from, to).filter(|direction| direction.step(from) == to)
    }

    #[inline(always)]
    pub fn offset(self) -> (isize, isize) {
        OFFSETS[usize::from(self.0) % 8]
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    /// The directions that turn from this one by a right angle at most.
    #[inline(always)]
    pub fn onward(self) -> Directions {
        const SETS: [u8; 8] = {
            let (mut sets, mut pair) = ([0; 8], 0);
            while pair < 64 {
                let (a, b) = (OFFSETS[pair / 8], OFFSETS[pair % 8]);
                sets[pair / 8] |= ((a.0 * b.0 + a.1 * b.1 >= 0) as u8) << (pair % 8);
                pair += 1;
            }
            sets
        };
        Directions(SETS[usize::from(self.0) % 8])
    }

    /// The two directions at right angles to a straight one.
    #[inline(always)]
    pub fn perpendiculars(self) -> [Direction; 2] {
        debug_assert!(!self.is_diagonal());
        [Direction(self.0 ^ 2), Direction(self.0 ^ 3)]
    }

    /// The index of the next cell, in a grid whose rows are `stride` apart.
    #[inline(always)]
    pub fn next_cell(self, cell: usize, stride: usize) -> usize {
        let (rows, cols) = self.offset();
        cell.wrapping_add_signed(rows * stride as isize + cols)
    }

    #[inline(always)]
    pub fn opposite(self) -> Direction {
        Direction(if self.is_diagonal() { 11 - self.0 } else { self.0 ^ 1 })
    }

    /// The next position. A step off the top or the left wraps round to a huge coordinate.
    #[inline(always)]
    pub fn step(self, from: Position) -> Position {
        let (rows, cols) = self.offset();
        Position::new(from.row.wrapping_add_signed(rows), from.col.wrapping_add_signed(cols))
    }

    /// The cells that a mover of this size covers at `to` and did not cover one move before, in
    /// reading order.
    pub fn newly_covered(self, to: Position, size: usize) -> impl Iterator<Item = Position> {
        let (rows, cols) = self.offset();
        let leading = move |sign: isize| if sign > 0 { size - 1 } else { 0 };
        (0..size).flat_map(move |row| {
            let new_cols = match cols {
                _ if rows != 0 && row == leading(rows) => 0..size,
                0 => 0..0,
                _ => leading(cols)..leading(cols) + 1,
            };
            new_cols.map(move |col| Position::new(to.row + row, to.col + col))
        })
    }

    /// The two cells that a diagonal move sweeps past: the corners of the box around both
    /// footprints that neither covers.
    pub fn side_cells(self, from: Position, size: usize) -> [Position; 2] {
        let (rows, cols) = self.offset();
        let leading = |at: usize, sign: isize| if sign > 0 { at + size } else { at - 1 };
        let trailing = |at: usize, sign: isize| if sign > 0 { at } else { at + size - 1 };
        [
            Position::new(leading(from.row, rows), trailing(from.col, cols)),
            Position::new(trailing(from.row, rows), leading(from.col, cols)),
        ]
    }
}

/// The cells that a mover of this size covers.
pub fn footprint(at: Position, size: usize) -> impl Iterator<Item = Position> {
    (0..size)
        .flat_map(move |row| (0..size).map(move |col| Position::new(at.row + row, at.col + col)))
}
