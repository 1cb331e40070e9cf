//! Positions, cells and grids from the numbers that users give.

use std::fmt::Display;

use gridbreach::internal::fallible;
use gridbreach::{Cell, Grid, Position};

use crate::error::{Error, Result};

/// The rows and the columns of a map.
pub type Shape = (usize, usize);
/// A row and a column that may lie off the map.
pub type Pair = [i64; 2];

/// A grid's shape.
pub fn shape(grid: &Grid) -> Shape {
    (grid.rows(), grid.cols())
}

/// A position on the map. `role` says what it was given as.
#[inline]
pub fn position(at: Pair, shape: Shape, role: impl Display) -> Result<Position> {
    match at.map(usize::try_from) {
        [Ok(row), Ok(col)] if row < shape.0 && col < shape.1 => Ok(Position::new(row, col)),
        _ => Err(Error::OffMap { role: role.to_string(), at, shape }),
    }
}

/// As [`position`], for many.
pub fn positions(
    pairs: impl ExactSizeIterator<Item = Pair>,
    shape: Shape,
    role: impl Display,
) -> Result<Vec<Position>> {
    each(pairs, |_, at| position(at, shape, &role))
}

/// A position as two numbers. They saturate.
pub fn pair(at: Position) -> Pair {
    [at.row, at.col].map(|it| it.try_into().unwrap_or(i64::MAX))
}

/// A cell from its name or its number.
pub fn named(text: &str) -> Result<Cell> {
    text.parse().map_err(|error| Error::BadValue(format!("{error}, not {text:?}")))
}

/// A cell from its number.
pub fn numbered(number: f64) -> Result<Cell> {
    number.try_into().map_err(|error| Error::BadValue(format!("{error}, not {number}")))
}

/// The bytes of a map's cells, from their numbers in reading order.
pub fn bytes(numbers: impl ExactSizeIterator<Item = f64>, cols: usize) -> Result<Vec<u8>> {
    each(numbers, |nth, number| {
        let bad = |error| format!("the map has {number} at {}; {error}", nth_cell(nth, cols));
        Cell::try_from(number).map(u8::from).map_err(|error| Error::BadValue(bad(error)))
    })
}

/// The same from truth values, of which true is open and false is `blocked`.
pub fn walkable(
    numbers: impl ExactSizeIterator<Item = f64>,
    cols: usize,
    blocked: Cell,
) -> Result<Vec<u8>> {
    each(numbers, |nth, value| match value {
        0.0 => Ok(blocked.into()),
        0.0..f64::INFINITY => Ok(Cell::OPEN.into()),
        // Arrays of costs mark obstacles so, yet as truth values these would be walkable.
        _ => Err(Error::DoubtfullyWalkable { value, at: nth_cell(nth, cols) }),
    })
}

/// As [`Grid::from_costs`], where the cost `blocked` is solid too.
pub fn grid_from_costs(
    (rows, cols): Shape,
    mut costs: Vec<f64>,
    blocked: Option<f64>,
) -> Result<Grid> {
    if let Some(blocked) = blocked {
        costs.iter_mut().filter(|cost| **cost == blocked).for_each(|cost| *cost = f64::INFINITY);
    }
    Grid::from_costs(rows, cols, costs).map_err(|error| match error {
        gridbreach::Error::FreeTerrain { at, .. } => Error::ZeroCost(at),
        other => other.into(),
    })
}

/// The position that comes so many places after the first in reading order.
pub(crate) fn nth_cell(nth: usize, cols: usize) -> Position {
    Position::new(nth / cols, nth % cols)
}

/// Converts each item, which comes with its place in the list.
#[inline]
pub(crate) fn each<T, U>(
    items: impl ExactSizeIterator<Item = T>,
    convert: impl Fn(usize, T) -> Result<U>,
) -> Result<Vec<U>> {
    let mut converted = fallible::with_capacity(items.len())?;
    for (nth, item) in items.enumerate() {
        converted.push(convert(nth, item)?);
    }
    Ok(converted)
}
