//! The fast path for a text map that is a full rectangle of the usual symbols.
//!
//! Its loops have no branch and no table, so the compiler turns them into vector code, and the
//! file's own buffer becomes the grid: touching a fresh one would cost more than all the parsing.

use std::borrow::Cow;

use gridbreach::internal::fallible::{self, TryVec};

use super::shape::Shape;
use crate::Fault;
use crate::parse::cells::{Cells, capacity_for};
use crate::parse::legend::{Mark, Meaning};
use crate::parse::lines::{line_end, offset_in};
use crate::parse::source::Source;
use crate::parse::symbols::row_of;

/// A range of the text that is known to hold nothing but valid rows.
pub(crate) struct Rectangle {
    start: usize,
    end: usize,
    rows: usize,
    cols: usize,
    marks: Vec<(usize, Mark)>,
    is_all_digits: bool,
    budget: Option<u32>,
}

impl Rectangle {
    /// `None` leaves the map, and any error in it, to the general reader.
    pub fn find(source: &Source, shape: &Shape) -> Option<Self> {
        let is_tidy =
            !shape.is_ragged && !shape.is_spaced && !shape.has_comments && shape.indent == 0;
        if !is_tidy || source.legend().has_symbols() {
            return None;
        }
        let (rows, cols) = (shape.rows, shape.width);
        let (mut marks, mut is_all_digits) = (Vec::new(), true);
        for (row, line) in source.lines.clone().enumerate() {
            let bytes = row_of(line, source.legend()).as_bytes();
            is_all_digits = is_all_digits && is_digits(bytes);
            if !is_all_digits && !all(bytes, is_unmarked) {
                find_marks(bytes, row * cols, &mut marks)?;
            }
        }
        // Digits with no open cell may be costs, and finding that out needs the text.
        memchr::memchr3(b'0', b'.', b'#', source.lines.rest().as_bytes())?;
        let start = offset_in(source.text, source.lines.rest());
        Some(Self {
            start,
            end: start + source.lines.rest().len(),
            rows,
            cols,
            marks,
            is_all_digits,
            budget: shape.budget,
        })
    }

    pub fn into_cells(self, text: Cow<str>) -> Result<Cells, Fault> {
        let Self { start, end, rows, cols, marks, is_all_digits, budget } = self;
        let (mut values, mut from) = match text {
            Cow::Owned(text) => (text.into_bytes(), start),
            Cow::Borrowed(text) => {
                let mut copy = fallible::with_capacity(capacity_for(rows, cols).max(end - start))?;
                copy.extend_from_slice(&text.as_bytes()[start..end]);
                (copy, 0)
            }
        };
        for row in 0..rows {
            values.copy_within(from..from + cols, row * cols);
            from += cols;
            from += line_end(&values[from..]).1;
            let symbols = values[row * cols..][..cols].iter_mut();
            if is_all_digits {
                symbols.for_each(|byte| *byte -= b'0');
            } else {
                symbols.for_each(|byte| *byte = cell(*byte));
            }
        }
        values.truncate(rows * cols);
        Ok(Cells { values, marks, rows, cols, budget, ..Cells::default() })
    }
}

/// Appends the marks of a row whose first cell has index `first`. `None` if a symbol is unknown
/// or memory runs out.
fn find_marks(row: &[u8], first: usize, marks: &mut Vec<(usize, Mark)>) -> Option<()> {
    const CHUNK: usize = 64;
    let chunks = row.chunks(CHUNK).zip((first..).step_by(CHUNK));
    for (chunk, first) in chunks.filter(|(chunk, _)| !all(chunk, is_unmarked)) {
        for (&byte, index) in chunk.iter().zip(first..).filter(|&(&byte, _)| !is_unmarked(byte)) {
            let Meaning::Mark(mark) = Meaning::of_symbol(byte.into())? else { return None };
            marks.try_push((index, mark)).ok()?;
        }
    }
    Some(())
}

/// Unlike [`Iterator::all`], it never stops early, which would keep it from being vectorised.
fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(0, |failed, &byte| failed | u8::from(!test(byte))) == 0
}

fn is_digits(bytes: &[u8]) -> bool {
    bytes.iter().fold(0, |most, byte| byte.wrapping_sub(b'0').max(most)) <= 9
}

/// Whether a byte is one of the usual symbols, and no mark.
fn is_unmarked(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.') | (byte == b'#') | (byte == b'*') | (byte == b' ')
}

fn cell(symbol: u8) -> u8 {
    let digit = if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
    digit | u8::from(symbol == b'#') | u8::from(symbol == b'*').wrapping_neg()
}
