//! The values that all JSON shapes are made of.

use gridbreach::{Length, Position};
use serde::{Serialize, Serializer};

/// An array that is written as it is made, so that a large answer needs no second copy.
pub struct Array<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A position as `[row, col]`.
pub fn pair(at: Position) -> [usize; 2] {
    [at.row, at.col]
}

pub fn pairs(cells: &[Position]) -> impl Serialize {
    Array(move || cells.iter().copied().map(pair))
}

/// A length, with no decimals if it is whole.
pub struct Number(pub Length);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_whole() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.0.as_f64()),
        }
    }
}

/// Any other number, with no decimals if it is whole.
pub struct Real(pub f64);

impl Serialize for Real {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 as i64 {
            whole if whole as f64 == self.0 => serializer.serialize_i64(whole),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

/// An array of rows, with a value for each cell.
pub struct Table<F>(pub (usize, usize), pub F);

impl<F: Fn(Position) -> T, T: Serialize> Serialize for Table<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Table((rows, cols), ref value) = self;
        let row = |row| Array(move || (0..cols).map(move |col| value(Position::new(row, col))));
        serializer.collect_seq((0..rows).map(row))
    }
}

/// A table of indices, with null for -1.
pub fn indices(shape: (usize, usize), table: &[i32]) -> impl Serialize {
    Table(shape, move |at: Position| u32::try_from(table[at.row * shape.1 + at.col]).ok())
}

/// A length as a picture or an array holds it: infinite where there is none.
pub fn as_float(length: Option<Length>) -> f64 {
    length.map_or(f64::INFINITY, Length::as_f64)
}
