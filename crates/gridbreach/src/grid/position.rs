use std::fmt;

/// A place on a grid, counted from 0, with row 0 on top.
///
/// Wherever a position is taken, a `(row, col)` pair will do. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Counted downwards.
    pub row: usize,
    /// Counted to the right.
    pub col: usize,
}

impl Position {
    /// The position in row `row` and column `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl From<(usize, usize)> for Position {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<&Position> for Position {
    fn from(at: &Position) -> Self {
        *at
    }
}

impl From<Position> for (usize, usize) {
    fn from(at: Position) -> Self {
        (at.row, at.col)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
