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

/// The smallest box around some positions, given by two of its corners.
#[derive(Clone, Copy, Default)]
pub(crate) struct BoundingBox {
    pub low: Position,
    pub high: Position,
}

impl BoundingBox {
    #[inline]
    pub fn around(positions: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        let boxes = positions.into_iter().map(Into::into).map(|at| Self { low: at, high: at });
        let join = |a: Self, b: Self| Self {
            low: Position::new(a.low.row.min(b.low.row), a.low.col.min(b.low.col)),
            high: Position::new(a.high.row.max(b.high.row), a.high.col.max(b.high.col)),
        };
        boxes.reduce(join).unwrap_or_default()
    }

    /// The number of rows and of columns.
    pub fn size(self) -> (usize, usize) {
        (self.high.row - self.low.row + 1, self.high.col - self.low.col + 1)
    }

    /// The rows and the columns between the nearest positions of two boxes.
    #[inline(always)]
    pub fn gap(self, other: Self) -> (usize, usize) {
        let gap = |own: [usize; 2], other: [usize; 2]| {
            own[0].max(other[0]).saturating_sub(own[1].min(other[1]))
        };
        (
            gap([self.low.row, self.high.row], [other.low.row, other.high.row]),
            gap([self.low.col, self.high.col], [other.low.col, other.high.col]),
        )
    }
}
