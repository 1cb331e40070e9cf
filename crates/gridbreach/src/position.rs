use std::fmt;

/// A place on a grid, counted from 0, with row 0 on top.
///
/// Wherever a position is taken, a `(row, col)` pair will do. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// `x` is the column and `y` is the row.
#[cfg(feature = "glam")]
impl From<glam::UVec2> for Position {
    fn from(at: glam::UVec2) -> Self {
        Self::new(at.y as usize, at.x as usize)
    }
}

/// `x` is the column and `y` is the row. It fails if either is negative.
#[cfg(feature = "glam")]
impl TryFrom<glam::IVec2> for Position {
    type Error = std::num::TryFromIntError;

    fn try_from(at: glam::IVec2) -> Result<Self, Self::Error> {
        Ok(Self::new(at.y.try_into()?, at.x.try_into()?))
    }
}

/// `x` is the column and `y` is the row. Every position on a grid fits.
#[cfg(feature = "glam")]
impl From<Position> for glam::UVec2 {
    fn from(at: Position) -> Self {
        let fit = |value: usize| value.try_into().unwrap_or(u32::MAX);
        Self::new(fit(at.col), fit(at.row))
    }
}
