//! A set of cells, with a bit for each. Emptying it costs as much as filling it did.

use super::fallible::{self, OutOfMemory, TryVec};

#[derive(Default)]
pub struct Marks {
    words: Vec<u64>,
    /// The places of the words that are not 0, some of them more than once.
    used: Vec<u32>,
}

impl Marks {
    /// Marks just these cells, which must lie below `cells`.
    pub fn reset(
        &mut self,
        cells: usize,
        marked: impl ExactSizeIterator<Item = usize>,
    ) -> Result<(), OutOfMemory> {
        self.used.drain(..).for_each(|word| self.words[word as usize] = 0);
        if self.words.len() < cells.div_ceil(64) {
            self.words = fallible::zeroed(cells.div_ceil(64))?;
        }
        let words = &mut self.words;
        self.used.try_extend(marked.map(|cell| {
            words[cell / 64] |= 1 << (cell % 64);
            (cell / 64) as u32
        }))
    }

    #[inline(always)]
    pub fn contains(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 == 1
    }
}
