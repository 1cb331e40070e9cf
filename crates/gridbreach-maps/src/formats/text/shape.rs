//! Measures a text map, and works out what its spaces are.

use crate::Fault;
use crate::parse::cells::check_limit;
use crate::parse::legend::Legend;
use crate::parse::lines::Lines;
use crate::parse::source::is_comment;
use crate::parse::symbols::{row_of, symbols_of, width_of};

/// How the characters of a text map are laid out.
pub(crate) struct Shape {
    pub rows: usize,
    /// In characters, without the padding at the ends of the lines.
    pub width: usize,
    /// Some row is narrower than that.
    pub is_ragged: bool,
    /// Every second character is a space that separates.
    pub is_spaced: bool,
    /// Spaces stand for cells between symbols, so an editor may have trimmed some rows.
    pub has_space_cells: bool,
    /// The spaces or tabs that every row begins with, which are no cells.
    pub indent: usize,
    /// Every line goes on past the widest row.
    pub has_margin: bool,
    pub has_comments: bool,
    pub has_empty_rows: bool,
    /// The budget in the size line above the map.
    pub budget: Option<u32>,
}

impl Shape {
    pub fn of(lines: Lines, legend: &Legend) -> Self {
        let (mut rows, mut width, mut shortest_line) = (0, 0, usize::MAX);
        let (mut narrowest, mut has_spaces, mut has_comments) = (usize::MAX, false, false);
        let mut indent: Option<&str> = None;
        for line in lines.clone() {
            if is_comment(line.text, legend) {
                has_comments = true;
                continue;
            }
            let row = row_of(line, legend);
            let symbols = row.trim_start_matches([' ', '\t']);
            let row_width = width_of(row);
            rows += 1;
            width = width.max(row_width);
            narrowest = narrowest.min(row_width);
            shortest_line = shortest_line.min(row_width + line.text.len() - row.len());
            has_spaces |= memchr::memchr(b' ', symbols.as_bytes()).is_some();
            if !symbols.is_empty() {
                let own = &row[..row.len() - symbols.len()];
                let common = own.bytes().zip(indent.unwrap_or(own).bytes());
                indent = Some(&own[..common.take_while(|(a, b)| a == b).count()]);
            }
        }
        let indent = indent.map_or(0, str::len);
        let lines = lines.filter(|line| !is_comment(line.text, legend));
        let rows_of_symbols = || lines.clone().map(|line| symbols_of(row_of(line, legend)));
        let is_spaced = has_spaces
            && rows_of_symbols().all(|row| row.skip(indent + 1).step_by(2).all(|(_, c)| c == ' '));
        let has_wide_gaps = || lines.clone().any(|line| row_of(line, legend).trim().contains("  "));
        let has_space_cells = if is_spaced { has_wide_gaps() } else { has_spaces };
        let (is_ragged, has_margin) = (narrowest < width, shortest_line > width);
        Self {
            rows,
            width,
            is_ragged,
            is_spaced,
            has_space_cells,
            indent,
            has_margin,
            has_comments,
            has_empty_rows: narrowest == 0,
            budget: None,
        }
    }

    pub fn cols(&self) -> usize {
        (self.width - self.indent).div_ceil(self.step())
    }

    /// The characters from one cell to the next.
    pub fn step(&self) -> usize {
        if self.is_spaced { 2 } else { 1 }
    }

    /// Padding must not blow a small file up into a huge map.
    pub fn check_size(&self, bytes: usize) -> Result<(), Fault> {
        const ALWAYS_ALLOWED: usize = 1 << 24;
        let (rows, cols) = (self.rows, self.cols());
        if self.is_ragged && !self.has_space_cells {
            return Ok(());
        }
        if rows.saturating_mul(cols) > ALWAYS_ALLOWED.max(bytes.saturating_mul(16)) {
            let cause =
                format!("a map of {rows} x {cols} would be almost all padding of short rows");
            return Err(Fault::new(cause).with_help("write its open cells as dots"));
        }
        check_limit(rows, cols)
    }
}
