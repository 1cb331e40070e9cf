//! The open areas of a map: their labels and sizes, and a member for each.

mod flood_fill;

pub(crate) use flood_fill::FloodFill;

use crate::collections::fallible::{OutOfMemory, TryVec, try_collect, zeroed};
use crate::grid::SOLID;
use crate::{Error, Grid, Position};

/// The connected open areas of a map. Each is represented by its first cell in reading order, and
/// they are labelled from 1 in that order.
///
/// ```
/// use gridbreach::{Grid, Position};
///
/// let regions = Grid::from_rows([[0, 1, 0], [0, 1, 1]])?.regions();
/// assert_eq!(regions.labels(), [1, 0, 2, 1, 0, 0]);
/// assert_eq!(regions.sizes(), [2, 1]);
/// assert_eq!(regions.cells(), [Position::new(0, 0), Position::new(0, 2)]);
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    labels: Vec<u32>,
    sizes: Vec<u32>,
    cells: Vec<Position>,
    members: Vec<Position>,
    cut_off: Vec<Position>,
}

impl Regions {
    /// The label of each cell's area, row by row, or 0 for a wall or a solid cell.
    pub fn labels(&self) -> &[u32] {
        &self.labels
    }

    /// The number of cells in each area. The area labelled `n` is at index `n - 1`.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The first cell of each area. The area labelled `n` is at index `n - 1`.
    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    /// The largest area and all that breaking walls can join to it, in reading order. Of equally
    /// large areas the first counts. Empty only if the map has no open cell.
    ///
    /// This and [`Regions::cut_off`] are for [`Grid::connect`], so even for a mover's regions they go
    /// by 4 moves and by the grid's own walls.
    pub fn members(&self) -> &[Position] {
        &self.members
    }

    /// The areas that solid cells cut off from the largest, in reading order.
    pub fn cut_off(&self) -> &[Position] {
        &self.cut_off
    }
}

impl Grid {
    /// Lists the open areas, as joined by moves in 4 directions and by links, in either direction.
    /// It takes time linear in the map and about five bytes a cell.
    ///
    /// # Panics
    /// If memory runs out. [`Grid::try_regions`] returns that as an error.
    ///
    /// # Examples
    /// ```
    /// use gridbreach::{Grid, Group, Position};
    ///
    /// let mut grid = Grid::from_rows([[0, 0, 1, 0, 255, 0]])?;
    /// let regions = grid.regions();
    /// assert_eq!(regions.cut_off(), [Position::new(0, 5)]);
    ///
    /// let plan = grid.connect(&Group::new(regions.members()).quick())?.found().unwrap();
    /// grid.open(&plan)?;
    /// assert_eq!(grid.regions().members().len(), 1);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn regions(&self) -> Regions {
        self.try_regions().expect("memory for a label a cell")
    }

    /// As [`Grid::regions`].
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_regions(&self) -> Result<Regions, Error> {
        let mut flood = FloodFill::new(self)?;
        let mut labels = zeroed(self.rows() * self.cols())?;
        let (mut sizes, mut cells) = (Vec::new(), Vec::new());
        for cell in 0..flood.bytes.len() {
            if flood.bytes[cell] == 0 {
                let (label, mut size) = (cells.len() as u32 + 1, 0);
                flood.fill::<OutOfMemory>(cell, 0, |run| {
                    let Position { row, col } = self.position(run.start);
                    labels[row * self.cols() + col..][..run.len()].fill(label);
                    size += run.len() as u32;
                    Ok(())
                })?;
                sizes.try_push(size)?;
                cells.try_push(self.position(cell))?;
            }
        }

        drop(flood);
        Ok(Regions::new(self, labels, sizes, cells)?)
    }
}

impl Regions {
    pub(crate) fn new(
        grid: &Grid,
        labels: Vec<u32>,
        sizes: Vec<u32>,
        cells: Vec<Position>,
    ) -> Result<Self, OutOfMemory> {
        let mut flood = FloodFill::new(grid)?;
        if let Some(largest) = (0..sizes.len()).rev().max_by_key(|&area| sizes[area]) {
            flood.fill::<OutOfMemory>(grid.index(cells[largest]), SOLID - 1, |_| Ok(()))?;
        }
        let areas = |joined: bool| {
            let is_chosen = |&at: &Position| (flood.bytes[grid.index(at)] == SOLID) == joined;
            try_collect(cells.iter().copied().filter(is_chosen))
        };
        let (members, cut_off) = (areas(true)?, areas(false)?);
        Ok(Regions { labels, sizes, cells, members, cut_off })
    }
}
