//! Positions with x first, where the engine has the row first.

use gridbreach::{Position, Role};
use gridbreach_frontend::cells::{self, Pair, Shape};

use crate::error::Result;
use crate::raw;

/// A cell's column and row, counted from 0.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct gb_point {
    pub x: i32,
    pub y: i32,
}

impl gb_point {
    pub fn pair(self) -> Pair {
        [self.y.into(), self.x.into()]
    }

    pub fn on(self, shape: Shape, role: Role) -> Result<Position> {
        Ok(cells::position(self.pair(), shape, role)?)
    }
}

/// A map has at most 2³⁰ cells, so its positions fit.
impl From<Position> for gb_point {
    fn from(at: Position) -> Self {
        Self { x: at.col as i32, y: at.row as i32 }
    }
}

/// A list of points, each of which must be on the map.
pub fn positions(
    (first, count): (*const gb_point, usize),
    shape: Shape,
    name: &str,
) -> Result<Vec<Position>> {
    let pairs = raw::items(first, count, name)?.iter().map(|at| at.pair());
    Ok(cells::positions(pairs, shape, name)?)
}

/// Respells each `(row, col)` and `map of rows x cols` in one of the engine's messages.
pub fn with_x_first(message: &str) -> String {
    let respell = |piece: &str| {
        let (inside, rest) = piece.split_once(')')?;
        let (row, col) = inside.split_once(", ")?;
        Some(format!("x={}, y={}){rest}", col.parse::<i64>().ok()?, row.parse::<i64>().ok()?))
    };
    let pieces = message.split('(').map(|piece| respell(piece).unwrap_or_else(|| piece.into()));
    let message = pieces.collect::<Vec<_>>().join("(");
    let resize = || {
        let (before, size) = message.split_once("map of ")?;
        let (rows, rest) = size.split_once(" x ")?;
        let (cols, after) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
        Some(format!("{before}map of {cols} x {}{after}", rows.parse::<u64>().ok()?))
    };
    resize().unwrap_or(message)
}
