//! A value for each cell, stored only where a search has been.
//!
//! Small pages come from one pool as they are first written. So memory and the cost of starting
//! afresh follow the area explored and not the map, and a warm pool stays in the cache.

const PAGE: usize = 32;

#[derive(Clone)]
pub(in crate::route) struct Paged<T> {
    /// For each run of cells, its page. Page 0 is shared by all that are still blank.
    directory: Vec<u32>,
    pages: Vec<[T; PAGE]>,
    /// The directory entries in use.
    written: Vec<u32>,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { directory: Vec::new(), pages: Vec::new(), written: Vec::new() }
    }
}

impl<T: Copy> Paged<T> {
    /// Makes all of `cells` cells `blank`.
    pub fn reset(&mut self, cells: usize, blank: T) {
        for entry in self.written.drain(..) {
            self.directory[entry as usize] = 0;
        }
        if self.directory.len() < cells.div_ceil(PAGE) {
            // Fresh zeros cost nothing until they are touched.
            self.directory = vec![0; cells.div_ceil(PAGE)];
        }
        self.pages.clear();
        self.pages.push([blank; PAGE]);
    }

    #[inline(always)]
    pub fn get(&self, cell: u32) -> T {
        let cell = cell as usize;
        self.pages[self.directory[cell / PAGE] as usize][cell % PAGE]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, cell: u32) -> &mut T {
        let cell = cell as usize;
        let page = match self.directory[cell / PAGE] {
            0 => self.add_page(cell / PAGE),
            page => page as usize,
        };
        &mut self.pages[page][cell % PAGE]
    }

    #[inline(never)]
    fn add_page(&mut self, entry: usize) -> usize {
        let page = self.pages.len();
        self.directory[entry] = page as u32;
        self.written.push(entry as u32);
        self.pages.extend_from_within(..1);
        page
    }

    pub fn bytes(&self) -> usize {
        self.written.len() * (size_of::<[T; PAGE]>() + 2 * size_of::<u32>())
    }
}
