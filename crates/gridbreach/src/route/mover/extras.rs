//! A query's extra lengths and avoided cells, laid out like the grid's cells.

use super::options::Extras;
use super::scale::finest_scale;
use crate::collections::fallible;
use crate::collections::paged::Paged;
use crate::{Error, Grid, Role};

#[derive(Default)]
pub struct ExtraMap {
    /// Infinite for an avoided cell.
    pub lengths: Paged<f64>,
    /// A bit for each cell that has an extra.
    marks: Vec<u8>,
    /// The greatest that is finite.
    pub greatest: f64,
    pub has_avoided: bool,
    pub finest_scale: u64,
    /// The list and the map's size that this was made from. Queries that share it skip the work.
    source: Option<(Extras, usize, usize)>,
}

impl ExtraMap {
    /// A bit for each of the 16 cells from `first` on that has an extra.
    #[inline(always)]
    pub fn marks(&self, first: usize) -> u16 {
        let bytes = self.marks[first / 8..].first_chunk().copied().expect("the marks are padded");
        (u32::from_le_bytes(bytes) >> (first % 8)) as u16
    }

    pub fn lay_out(&mut self, grid: &Grid, extras: &Extras) -> Result<(), Error> {
        if self.source.as_ref().is_some_and(|(list, rows, cols)| {
            list.is_same_list(extras) && (*rows, *cols) == (grid.rows(), grid.cols())
        }) {
            return Ok(());
        }
        (self.source, self.greatest, self.has_avoided) = (None, 0.0, false);
        self.lengths.iter().for_each(|(cell, _)| self.marks[cell / 8] = 0);
        let bytes = grid.bytes().len() / 8 + size_of::<u32>();
        if self.marks.len() < bytes {
            self.marks = fallible::zeroed(bytes)?;
        }
        self.lengths.reset(grid.bytes().len())?;
        for &(at, extra) in extras.as_slice() {
            let role = if extra.is_finite() { Role::Extra } else { Role::Avoid };
            let cell = grid.locate(at, role)?;
            let length = self.lengths.get_mut(cell)?;
            self.marks[cell / 8] |= 1 << (cell % 8);
            *length += extra;
            if length.is_finite() {
                self.greatest = self.greatest.max(*length);
            } else {
                self.has_avoided = true;
            }
        }
        self.finest_scale = finest_scale(extras.as_slice().iter().map(|&(_, extra)| extra));
        self.source = Some((extras.clone(), grid.rows(), grid.cols()));
        Ok(())
    }
}
