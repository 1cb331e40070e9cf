//! Positions, tables and answers in the forms that cross to JavaScript.

use gridbreach::Position;
use gridbreach_frontend::answers::Reply;
use gridbreach_frontend::cells::{self, Pair, Shape};
use serde::Serialize;

use crate::failure::Result;

pub fn pairs(numbers: &[f64]) -> impl ExactSizeIterator<Item = Pair> {
    numbers.as_chunks().0.iter().map(|at| at.map(|number| number as i64))
}

/// `role` says what they were given as.
pub fn positions(numbers: &[f64], shape: Shape, role: &str) -> Result<Vec<Position>> {
    Ok(cells::positions(pairs(numbers), shape, role)?)
}

pub fn position(numbers: &[f64], shape: Shape, role: &str) -> Result<Position> {
    Ok(positions(numbers, shape, role)?[0])
}

pub fn numbers(cells: &[Position]) -> Vec<i32> {
    cells.iter().flat_map(|at| [at.row as i32, at.col as i32]).collect()
}

/// A value for each cell, in reading order.
pub fn table<T>(rows: usize, cols: usize, value: impl Fn(Position) -> T) -> Vec<T> {
    let mut values = Vec::with_capacity(rows * cols);
    for row in 0..rows {
        values.extend((0..cols).map(|col| value(Position::new(row, col))));
    }
    values
}

/// The breaks of a route, or -1 if there is none.
pub fn breaks_or_none(breaks: Option<u32>) -> i32 {
    breaks.map_or(-1, |breaks| i32::try_from(breaks).unwrap_or(i32::MAX))
}

pub fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("answers have only strings for keys")
}

pub fn reply_json(reply: &Reply<impl Serialize>) -> String {
    reply.as_ref().map_or_else(json, json)
}
