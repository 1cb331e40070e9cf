//! What has changed in a grid. Whatever keeps something about a map asks here.
//!
//! Every edit of any grid takes a new number, its *revision*, and stamps its block with it. So a
//! block with the same stamp has the same content, even in a copy that has since gone its own way.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Position;
use crate::collections::fallible::{self, OutOfMemory};

/// The cells along a block.
pub const BLOCK: usize = 16;

fn new_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// The default belongs to no grid.
#[derive(Clone, Default)]
pub struct Changes {
    /// The revision at which the whole map was made.
    origin: u64,
    revision: u64,
    /// The newest stamp in each row of blocks, so that most rows can be skipped.
    rows: Vec<u64>,
    /// Each block's stamp, or 0 if it is as it was made.
    blocks: Vec<u64>,
}

impl Changes {
    pub fn new(rows: usize, cols: usize) -> Result<Self, OutOfMemory> {
        let (rows, cols, origin) = (rows.div_ceil(BLOCK), cols.div_ceil(BLOCK), new_revision());
        let (blocks, rows) = (fallible::zeroed(rows * cols)?, fallible::zeroed(rows)?);
        Ok(Self { origin, revision: origin, rows, blocks })
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let (rows, blocks) = (fallible::try_copy(&self.rows)?, fallible::try_copy(&self.blocks)?);
        Ok(Self { rows, blocks, ..*self })
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn note_edit(&mut self, at: Position) {
        let (row, width) = (at.row / BLOCK, self.width());
        self.revision = new_revision();
        self.rows[row] = self.revision;
        self.blocks[row * width + at.col / BLOCK] = self.revision;
    }

    /// The revision of the last change among some rows and columns, or of one close to them. Any two
    /// grids with the same stamp there have the same content there.
    pub fn stamp(&self, rows: Range<usize>, cols: Range<usize>) -> u64 {
        let [rows, cols] = [rows, cols].map(|span| span.start / BLOCK..span.end.div_ceil(BLOCK));
        let stamps = rows.flat_map(|row| &self.blocks[row * self.width()..][cols.clone()]);
        stamps.copied().fold(self.origin, u64::max)
    }

    /// Whether the two come from one grid, by any edits and copies.
    pub fn is_related_to(&self, other: &Self) -> bool {
        self.origin == other.origin
    }

    /// Becomes equal to a related record, and gives `visit` the top-left cell of each block in which
    /// the two differed.
    pub fn catch_up<E>(
        &mut self,
        other: &Self,
        mut visit: impl FnMut(Position) -> Result<(), E>,
    ) -> Result<(), E> {
        debug_assert!(self.is_related_to(other));
        let width = self.width();
        for row in 0..self.rows.len() {
            if self.rows[row] == other.rows[row] {
                continue;
            }
            for (col, block) in (row * width..(row + 1) * width).enumerate() {
                if self.blocks[block] != other.blocks[block] {
                    visit(Position::new(row * BLOCK, col * BLOCK))?;
                    self.blocks[block] = other.blocks[block];
                }
            }
            self.rows[row] = other.rows[row];
        }
        self.revision = other.revision;
        Ok(())
    }

    fn width(&self) -> usize {
        self.blocks.len() / self.rows.len()
    }
}
