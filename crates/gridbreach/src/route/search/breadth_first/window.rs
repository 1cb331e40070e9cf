//! A copy of the map's hardness that is filled in only as far as a search spreads.

use std::ops::Range;

use crate::collections::fallible::{self, OutOfMemory};
use crate::route::mover::Mover;

/// Columns come in runs of this many, which cost no more to copy than fewer.
const RUN: usize = 32;

#[derive(Default)]
pub struct Window {
    /// Laid out like the grid's cells. What lies outside the window is left from earlier searches.
    pub cells: Vec<u8>,
    /// These count the border too.
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    pub fn reset(&mut self, mover: &Mover) -> Result<(), OutOfMemory> {
        if self.cells.len() < mover.grid.bytes().len() {
            self.cells = fallible::zeroed(mover.grid.bytes().len())?;
        }
        (self.rows, self.cols) = (0..0, 0..0);
        Ok(())
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// Grows to hold all that lies within `margin` moves of some cells.
    pub fn cover(&mut self, mover: &Mover, cells: impl Iterator<Item = u32>, margin: usize) {
        let (height, stride) = (mover.grid.rows() + 2, mover.grid.stride());
        if (self.rows.len(), self.cols.len()) == (height, stride) {
            return;
        }
        let (mut low, mut high) = ([u32::MAX; 2], [0; 2]);
        for at in cells.map(|cell| [cell / stride as u32, cell % stride as u32]) {
            (low, high) =
                ([0, 1].map(|it| low[it].min(at[it])), [0, 1].map(|it| high[it].max(at[it])));
        }
        let needed = |axis: usize| {
            (low[axis] as usize).saturating_sub(margin)..high[axis] as usize + margin + 1
        };
        let (rows, cols) =
            (grown(&self.rows, needed(0), height), grown(&self.cols, needed(1), stride));
        let cols = match stride <= cols.len() + 2 * RUN {
            true => 0..stride,
            false => cols.start / RUN * RUN..stride.min(cols.end.next_multiple_of(RUN)),
        };
        if self.rows.is_empty() {
            (self.rows, self.cols) = (rows.start..rows.start, cols.clone());
        }
        self.copy(mover, rows.start..self.rows.start, cols.clone());
        self.copy(mover, self.rows.end..rows.end, cols.clone());
        self.copy(mover, self.rows.clone(), cols.start..self.cols.start);
        self.copy(mover, self.rows.clone(), self.cols.end..cols.end);
        (self.rows, self.cols) = (rows, cols);
    }

    fn copy(&mut self, mover: &Mover, rows: Range<usize>, cols: Range<usize>) {
        let stride = mover.grid.stride();
        if rows.is_empty() || cols.is_empty() {
            return;
        } else if cols.len() == stride {
            // The border at the end of a row is the first cell of the next.
            let cells = rows.start * stride..rows.end * stride + 1;
            return mover.read_run(cells.start, &mut self.cells[cells]);
        }
        let len = cols.len() + usize::from(cols.end == stride);
        for first in rows.map(|row| row * stride + cols.start) {
            let (runs, rest) = self.cells[first..][..len].as_chunks_mut::<RUN>();
            runs.iter_mut()
                .zip((first..).step_by(RUN))
                .for_each(|(run, first)| mover.read_run(first, run));
            if !rest.is_empty() {
                mover.read_run(first + len - rest.len(), rest);
            }
        }
    }
}

/// A side that must move does so by half the span more, so that it seldom has to.
fn grown(span: &Range<usize>, needed: Range<usize>, size: usize) -> Range<usize> {
    if span.is_empty() {
        return needed.start..needed.end.min(size);
    }
    let start = if needed.start < span.start {
        needed.start.saturating_sub(span.len() / 2)
    } else {
        span.start
    };
    let end = if needed.end > span.end { needed.end + span.len() / 2 } else { span.end };
    start..end.min(size)
}
