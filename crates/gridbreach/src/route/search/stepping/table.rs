//! The best offer so far for each cell and number of breaks, stored only where a search has been.

use crate::collections::fallible::{self, OutOfMemory, TryVec};

/// The cells of a page. It holds their offers with no break, then with one, and so on.
pub const PAGE: usize = 8;
pub const UNREACHED: u64 = u64::MAX;

#[derive(Default)]
pub struct Table {
    /// For each run of cells, where its page begins, or 0 if it has none.
    directory: Vec<u32>,
    /// For each page, its run of cells.
    runs: Vec<u32>,
    /// All past the pages in use are unreached.
    offers: Vec<u64>,
    pages: usize,
    page_len: usize,
}

/// A table with room for some more pages, which a loop can keep in registers.
pub struct View<'a> {
    directory: &'a mut [u32],
    runs: &'a mut [u32],
    pub offers: &'a mut [u64],
    pages: &'a mut usize,
    page_len: usize,
}

impl Table {
    pub fn reset(&mut self, cells: usize, layers: usize) -> Result<(), OutOfMemory> {
        self.runs.iter().take(self.pages).for_each(|&run| self.directory[run as usize] = 0);
        self.offers.iter_mut().take(self.pages * self.page_len).for_each(|it| *it = UNREACHED);
        // No page may begin at 0, so the first stays empty.
        (self.pages, self.page_len) = (1, PAGE * layers);
        if self.directory.len() < cells.div_ceil(PAGE) {
            self.runs.clear();
            self.directory = fallible::zeroed(cells.div_ceil(PAGE))?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn with_room(&mut self, more: usize) -> Result<View<'_>, OutOfMemory> {
        let pages = self.pages + more;
        if self.offers.len() < pages * self.page_len || self.runs.len() < pages {
            self.grow(pages + 32)?;
        }
        let Self { directory, runs, offers, pages, page_len } = self;
        Ok(View { directory, runs, offers, pages, page_len: *page_len })
    }

    pub fn bytes(&self) -> u64 {
        self.pages as u64 * (8 * self.page_len as u64 + 8)
    }

    #[cold]
    fn grow(&mut self, pages: usize) -> Result<(), OutOfMemory> {
        let len = u32::try_from(pages * self.page_len).map_err(|_| OutOfMemory)?;
        self.offers.try_resize(self.offers.len().max(len as usize), UNREACHED)?;
        self.runs.try_resize(self.runs.len().max(pages), 0)
    }
}

impl View<'_> {
    /// Where the offer to a cell with so many breaks is. The cell must have a page.
    #[inline(always)]
    pub fn slot(&self, cell: usize, breaks: usize) -> usize {
        self.directory[cell / PAGE] as usize + cell % PAGE + PAGE * breaks
    }

    /// The same for any cell.
    #[inline(always)]
    pub fn new_slot(&mut self, cell: usize, breaks: usize) -> usize {
        let page = &mut self.directory[cell / PAGE];
        if *page == 0 {
            *page = (*self.pages * self.page_len) as u32;
            self.runs[*self.pages] = (cell / PAGE) as u32;
            *self.pages += 1;
        }
        *page as usize + cell % PAGE + PAGE * breaks
    }
}
