//! Scanline flood fill over a grid's padded bytes: a horizontal run of cells at a time.

use std::ops::Range;

use crate::Grid;
use crate::collections::fallible::{OutOfMemory, TryVec, try_copy};
use crate::grid::{Directions, SOLID};

/// A copy of a grid's bytes in which every filled cell turns solid, so no cell is filled twice.
pub struct FloodFill<'a> {
    pub bytes: Vec<u8>,
    grid: &'a Grid,
    seeds: Vec<u32>,
}

impl<'a> FloodFill<'a> {
    pub fn new(grid: &'a Grid) -> Result<Self, OutOfMemory> {
        Ok(Self { bytes: try_copy(grid.bytes())?, grid, seeds: Vec::new() })
    }

    /// Fills the cells no harder than `hardest` that are joined to `start`, and shows `visit` each
    /// run of them.
    pub fn fill<E: From<OutOfMemory>>(
        &mut self,
        start: usize,
        hardest: u8,
        mut visit: impl FnMut(Range<usize>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { bytes, grid, seeds } = self;
        let stride = grid.stride();
        seeds.try_push(start as u32)?;
        while let Some(seed) = seeds.pop() {
            let mut run = seed as usize..seed as usize;
            if bytes[run.start] > hardest {
                continue;
            }
            if !grid.is_regular() {
                // Any move may be forbidden, so a run is one cell.
                let cell = run.start;
                let ways = Directions::STRAIGHT.filter(|&way| !grid.is_parted(cell, way));
                let joined = ways.map(|way| way.next_cell(cell, stride));
                let joined = joined.chain(grid.linked_cells(grid.position(cell)));
                seeds.try_extend(joined.map(|cell| cell as u32))?;
                bytes[cell] = SOLID;
                visit(cell..cell + 1)?;
                continue;
            }
            while bytes[run.start - 1] <= hardest {
                run.start -= 1;
            }
            while bytes[run.end] <= hardest {
                run.end += 1;
            }
            bytes[run.clone()].fill(SOLID);
            for first in [run.start - stride, run.start + stride] {
                let mut in_run = false;
                for (cell, &byte) in (first..).zip(&bytes[first..first + run.len()]) {
                    if byte <= hardest && !in_run {
                        seeds.try_push(cell as u32)?;
                    }
                    in_run = byte <= hardest;
                }
            }
            visit(run)?;
        }
        Ok(())
    }
}
