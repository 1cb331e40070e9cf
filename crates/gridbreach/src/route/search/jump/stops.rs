//! Bitmaps of the cells at which a straight jump stops, so that it scans a word at a time (after
//! Harabor and Grastien, "Improving jump point search", ICAPS 2014).
//!
//! They come in square blocks, which are read from the grid when a search first needs them, and kept
//! until an edit touches them. So the cost follows the area searched, and never the map.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::Position;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::route::mover::{Mover, Sense};

/// The cells along a block. A word holds them and the one beyond each end.
const SIDE: usize = 62;
const INSIDE: u64 = (u64::MAX >> 2) << 1;

/// One row or column of a block.
#[derive(Clone, Copy, Default)]
struct Line {
    open: u64,
    /// The closed cells and those with a forced neighbour or a link, going backwards and going forwards.
    stops: [u64; 2],
}

struct Block {
    /// The grid's revision when this was last found to be right, and the stamp of its cells then.
    revision: u64,
    stamp: u64,
    /// Its rows, and its columns.
    lines: [[Line; SIDE]; 2],
}

#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
struct Entry {
    /// The last search that used the block, or 0 if none has.
    search: u64,
    place: usize,
}

/// All that the bitmaps depend on, apart from the cells.
#[derive(PartialEq)]
struct Subject {
    shape: (usize, usize),
    walls: Option<[u8; 256]>,
    cuts_corners: bool,
}

#[derive(Default)]
pub struct Stops {
    subject: Option<Subject>,
    level: Option<Level>,
    directory: Vec<Entry>,
    width: usize,
    blocks: Vec<Block>,
    search: u64,
    /// The blocks that this search has used.
    used: u64,
}

/// Where a straight jump ends.
pub struct Stop {
    pub steps: usize,
    pub is_open: bool,
}

impl Stops {
    pub fn begin(
        &mut self,
        level: Level,
        mover: &Mover,
        cuts_corners: bool,
    ) -> Result<(), OutOfMemory> {
        let shape = (mover.grid.rows(), mover.grid.cols());
        let is_known = self.subject.as_ref().is_some_and(|it| {
            (it.shape, it.walls.as_ref(), it.cuts_corners) == (shape, mover.walls, cuts_corners)
        });
        if !is_known {
            // A jump may look at the cell beyond the last.
            self.width = shape.1 / SIDE + 1;
            let (entries, walls) = ((shape.0 / SIDE + 1) * self.width, mover.walls.copied());
            self.subject = None;
            self.blocks.clear();
            self.directory.clear();
            match self.directory.capacity() < entries {
                true => self.directory = fallible::zeroed(entries)?,
                false => self.directory.resize(entries, Entry::default()),
            }
            self.subject = Some(Subject { shape, walls, cuts_corners });
        }
        (self.level, self.search, self.used) = (Some(level), self.search + 1, 0);
        Ok(())
    }

    pub fn bytes(&self) -> u64 {
        self.used * size_of::<Block>() as u64
    }

    /// The first stop after a position, along its column or its row. Past about `limit` steps, the
    /// end of a block is a stop too.
    #[inline(always)]
    pub fn next(
        &mut self,
        mover: &Mover,
        from: Position,
        (is_vertical, is_forward): (bool, bool),
        limit: usize,
    ) -> Result<Stop, OutOfMemory> {
        let (line, along) = if is_vertical { (from.col, from.row) } else { (from.row, from.col) };
        let (mut nth, mut bit, mut steps) = (along / SIDE, along % SIDE + 1, 0);
        loop {
            let place = if is_vertical { (nth, line / SIDE) } else { (line / SIDE, nth) };
            let block = self.block(mover, place)?;
            let Line { open, stops } = block.lines[usize::from(is_vertical)][line % SIDE];
            let ahead = if is_forward { stops[1] >> bit >> 1 } else { stops[0] << (63 - bit) << 1 };
            if ahead != 0 {
                let gap =
                    1 + if is_forward { ahead.trailing_zeros() } else { ahead.leading_zeros() }
                        as usize;
                let stop = if is_forward { bit + gap } else { bit - gap };
                return Ok(Stop { steps: steps + gap, is_open: open >> stop & 1 == 1 });
            }
            steps += if is_forward { SIDE - bit } else { bit - 1 };
            if !is_forward && nth == 0 {
                return Ok(Stop { steps: steps + 1, is_open: false });
            } else if steps > limit {
                return Ok(Stop { steps, is_open: true });
            }
            (nth, bit) = if is_forward { (nth + 1, 0) } else { (nth - 1, SIDE + 1) };
        }
    }

    #[inline(always)]
    fn block(&mut self, mover: &Mover, (row, col): (usize, usize)) -> Result<&Block, OutOfMemory> {
        let entry = self.directory[row * self.width + col];
        let place =
            if entry.search == self.search { entry.place } else { self.fetch(mover, row, col)? };
        Ok(&self.blocks[place])
    }

    /// Brings a block up to date, and gives its place.
    #[inline(never)]
    fn fetch(&mut self, mover: &Mover, row: usize, col: usize) -> Result<usize, OutOfMemory> {
        let (grid, entry) = (mover.grid, &mut self.directory[row * self.width + col]);
        if entry.search == 0 {
            let lines = [[Line::default(); SIDE]; 2];
            self.blocks.try_push(Block { revision: 0, stamp: 0, lines })?;
            entry.place = self.blocks.len() - 1;
        }
        (entry.search, self.used) = (self.search, self.used + 1);
        let block = &mut self.blocks[entry.place];
        if block.revision == grid.revision() {
            return Ok(entry.place);
        }
        let span =
            |nth: usize, side: usize| (nth * SIDE).max(1) - 1..side.min((nth + 1) * SIDE + 1);
        let (rows, cols) = (span(row, grid.rows()), span(col, grid.cols()));
        let stamp = grid.changes().stamp(rows.clone(), cols.clone());
        if block.stamp != stamp {
            let (mut open, mut cells) = ([0; 64], [SOLID; 64]);
            let level = self.level.expect("a search has begun");
            dispatch!(level, simd => for (word, line) in open[usize::from(row == 0)..].iter_mut().zip(rows.clone()) {
                let run = &mut cells[usize::from(col == 0)..][..cols.len()];
                mover.read_run(grid.index(Position::new(line, cols.start)), run);
                *word = u8x64::load_array(simd, cells).simd_eq(0).to_bitmask();
            });
            let cuts_corners = self.subject.as_ref().is_some_and(|it| it.cuts_corners);
            fill(&mut block.lines[0], &open, cuts_corners);
            transpose(&mut open);
            fill(&mut block.lines[1], &open, cuts_corners);
            let own = [row, col].map(|nth| nth * SIDE..(nth + 1) * SIDE);
            for link in grid.links.among(own.into(), Sense::Leaving) {
                let place = [link.from.row % SIDE, link.from.col % SIDE];
                for (lines, axis) in block.lines.iter_mut().zip([0, 1]) {
                    let stops = &mut lines[place[axis]].stops;
                    *stops = stops.map(|bits| bits | 2 << place[1 - axis]);
                }
            }
        }
        (block.revision, block.stamp) = (grid.revision(), stamp);
        Ok(entry.place)
    }
}

/// A neighbour is forced where a wall beside the line ends. A mover that cuts corners can turn one
/// cell sooner.
fn fill(lines: &mut [Line; SIDE], open: &[u64; 64], cuts_corners: bool) {
    for (line, three) in lines.iter_mut().zip(open.windows(3)) {
        let forced = |side: u64| match cuts_corners {
            true => [!side & side << 1, !side & side >> 1],
            false => [side & !side >> 1, side & !side << 1],
        };
        let (before, after) = (forced(three[0]), forced(three[2]));
        let stops = [0, 1].map(|way| (!three[1] | before[way] | after[way]) & INSIDE);
        *line = Line { open: three[1], stops };
    }
}

/// Swaps ever smaller squares across the diagonal.
fn transpose(words: &mut [u64; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for rows in words.chunks_exact_mut(2 * side) {
            let (upper, lower) = rows.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> side ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ differences << side, *lower ^ differences);
            }
        }
    }
}
