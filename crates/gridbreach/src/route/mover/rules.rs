//! The rules for a move.

use std::str::FromStr;

use crate::Error;

/// The neighbours that one move can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Four,
    /// The diagonals too, at √2 times the length unless [`Query::diagonal`](crate::Query::diagonal)
    /// says otherwise.
    Eight,
}

/// What a diagonal move needs of the two side cells that it passes.
///
/// Side cells count as the mover reads them on the grid, even if the route broke one or starts on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Corners {
    /// Both are open.
    #[default]
    Never,
    /// At least one is open.
    Cut,
    /// Nothing: the move may slip between two walls.
    Squeeze,
}

impl Moves {
    /// 4 or 8.
    pub fn count(self) -> u8 {
        if self == Moves::Eight { 8 } else { 4 }
    }
}

impl Corners {
    /// The side cells that a diagonal needs open.
    pub(crate) fn open_sides(self) -> u8 {
        match self {
            Corners::Never => 2,
            Corners::Cut => 1,
            Corners::Squeeze => 0,
        }
    }
}

/// Reads `4` or `8`.
impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "4" => Ok(Moves::Four),
            "8" => Ok(Moves::Eight),
            _ => Err(Error::bad_value("moves", "4 or 8")),
        }
    }
}

/// Reads `never`, `cut` or `squeeze`.
impl FromStr for Corners {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "never" => Ok(Corners::Never),
            "cut" => Ok(Corners::Cut),
            "squeeze" => Ok(Corners::Squeeze),
            _ => Err(Error::bad_value("corners", "never, cut or squeeze")),
        }
    }
}
