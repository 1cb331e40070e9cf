use std::str::FromStr;

use crate::Error;

/// What stands on a position: open ground, a wall that can be broken, or something solid.
///
/// A cell converts to and from a byte: 0 is open, 1 to 254 a wall of that hardness, 255 solid.
///
/// ```
/// use gridbreach::Cell;
///
/// assert_eq!(Cell::from(3).hardness(), Some(3));
/// assert_eq!(Cell::from(255), Cell::SOLID);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::TransparentWrapper)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(transparent)]
pub struct Cell(u8);

impl Cell {
    /// Entered without a break.
    pub const OPEN: Cell = Cell(0);
    /// A wall or door that takes one break.
    pub const WALL: Cell = Cell(1);
    /// Never entered.
    pub const SOLID: Cell = Cell(SOLID);

    /// The breaks that entering takes: 0 for an open cell, `None` for a solid one.
    pub const fn hardness(self) -> Option<u8> {
        if self.0 == SOLID { None } else { Some(self.0) }
    }

    /// Whether this is a wall of any hardness, so neither open nor solid.
    pub const fn is_wall(self) -> bool {
        self.0 != 0 && self.0 != SOLID
    }
}

/// The byte of a solid cell.
pub(crate) const SOLID: u8 = u8::MAX;

impl From<u8> for Cell {
    fn from(byte: u8) -> Self {
        Cell(byte)
    }
}

/// Takes a byte, or -1 for solid.
impl TryFrom<f64> for Cell {
    type Error = Error;

    fn try_from(number: f64) -> Result<Self, Error> {
        match number as u8 {
            byte if f64::from(byte) == number => Ok(Cell(byte)),
            _ if number == -1.0 => Ok(Cell::SOLID),
            _ => Err(Error::bad_value("a cell", CELLS)),
        }
    }
}

/// Reads `open`, `wall`, `door`, `solid`, a byte or -1.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "open" => Ok(Cell::OPEN),
            "wall" | "door" => Ok(Cell::WALL),
            "solid" => Ok(Cell::SOLID),
            number => number.parse::<i16>().map_or(f64::NAN, f64::from).try_into(),
        }
    }
}

const CELLS: &str = "open (0), wall (1), a hardness up to 254, or solid (255 or -1)";

/// What a character of a text map usually stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Symbol {
    Cell(Cell),
    Start,
    Goal,
    Member,
}

impl Symbol {
    /// `None` if the character has no usual meaning.
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '.' | ' ' => Symbol::Cell(Cell::OPEN),
            '#' => Symbol::Cell(Cell::WALL),
            '0'..='9' => Symbol::Cell(Cell(character as u8 - b'0')),
            '*' => Symbol::Cell(Cell::SOLID),
            'S' => Symbol::Start,
            'G' | 'E' => Symbol::Goal,
            '$' => Symbol::Member,
            _ => return None,
        })
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}
