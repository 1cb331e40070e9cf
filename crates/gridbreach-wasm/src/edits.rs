//! Edits as JavaScript's journal holds them: a kind, a row and a column, the same for the other end
//! of a move, and a value.

use gridbreach_frontend::context::Edit;
use wasm_bindgen::prelude::*;

use crate::convert::pairs;
use crate::failure::Result;

pub fn decode(&[kind, row, col, to_row, to_col, value]: &[f64; 6]) -> Edit {
    let ends = [[row, col], [to_row, to_col]].map(|at| at.map(|number| number as i64));
    match kind as u8 {
        0 => Edit::Cell(ends[0], value),
        1 => Edit::Terrain(ends[0], value),
        kind @ (2 | 3) => Edit::Link(ends, (kind == 2).then_some(value)),
        kind => Edit::Forbid(ends, kind == 4),
    }
}

pub fn encode(edits: &mut dyn Iterator<Item = Edit>) -> Vec<f64> {
    let mut numbers = Vec::new();
    for edit in edits {
        let (kind, ends, value) = match edit {
            Edit::Cell(at, value) => (0, [at; 2], value),
            Edit::Terrain(at, value) => (1, [at; 2], value),
            Edit::Link(ends, length) => {
                (2 + u8::from(length.is_none()), ends, length.unwrap_or(0.0))
            }
            Edit::Forbid(ends, is_forbidden) => (4 + u8::from(!is_forbidden), ends, 0.0),
        };
        let [[row, col], [to_row, to_col]] = ends.map(|at| at.map(|number| number as f64));
        numbers.extend([kind.into(), row, col, to_row, to_col, value]);
    }
    numbers
}

/// `method` is the name of the one in JavaScript.
#[wasm_bindgen(js_name = moveEdits)]
pub fn move_edits(
    method: &str,
    from: &[f64],
    to: &[f64],
    lengths: &[f64],
    both: bool,
) -> Result<Vec<f64>> {
    let [from, to] = [from, to].map(|ends| pairs(ends).collect::<Vec<_>>());
    Ok(encode(&mut Edit::of_moves(method, [&from, &to], lengths, both)?.into_iter()))
}
