//! The map: one byte a cell, inside a solid border so that no search checks for the edge.

mod cell;
mod changes;
mod costs;
mod direction;
mod forbidden;
mod links;
#[cfg(feature = "serde")]
mod serialise;
mod terrain;

use std::fmt;
use std::ops::{Index, IndexMut};

use bytemuck::TransparentWrapper;

pub(crate) use cell::SOLID;
pub use cell::{Cell, Symbol};
pub(crate) use changes::{BLOCK, Changes};
pub use costs::check_cost;
pub(crate) use direction::{Direction, Directions, Sense, footprint};
pub use forbidden::check_neighbours;
pub use links::{Link, check_link_length};
pub(crate) use terrain::Terrain;

use self::forbidden::Forbidden;
use self::links::Links;
use crate::collections::fallible::{self, OutOfMemory};
use crate::{Error, Position, Role};

/// A rectangular map of [`Cell`]s, each with a terrain cost that is 1 unless set. It may have
/// [links](Grid::link) and [forbidden moves](Grid::forbid).
///
/// A grid takes one byte a cell, and a second once it has terrain, or eight more for real costs.
/// Searches only read it, so threads can share one.
///
/// ```
/// use gridbreach::{Cell, Grid};
///
/// let mut grid = Grid::from_rows([[0, 1, 0], [0, 255, 0]])?;
/// assert_eq!(grid.get((1, 1)), Some(Cell::SOLID));
/// grid.set((0, 1), Cell::OPEN)?;
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    terrain: Option<Terrain>,
    pub(crate) links: Links,
    pub(crate) forbidden: Forbidden,
    changes: Changes,
    /// The revision of the last edit to a link or a forbidden move, or 0.
    moves_revision: u64,
}

impl Grid {
    /// The most cells that a grid may have: 2³⁰.
    pub const MAX_CELLS: usize = crate::limits::MAX_CELLS;

    /// A grid of open cells.
    ///
    /// # Errors
    /// If a side is 0 or the grid would exceed [`Grid::MAX_CELLS`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::from_vec(rows, cols, fallible::zeroed(cell_count(rows, cols)?)?)
    }

    /// A grid from rows of bytes: 0 open, 1 to 254 a wall of that hardness, 255 solid.
    ///
    /// # Errors
    /// If the rows differ in width, hold no cell, or exceed [`Grid::MAX_CELLS`].
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Self, Error> {
        let (mut height, mut width, mut cells) = (0, 0, Vec::new());
        for row in rows {
            let row = row.as_ref();
            if height == 0 {
                width = row.len();
            } else if row.len() != width {
                return Err(Error::Ragged { row: height, found: row.len(), expected: width });
            }
            height += 1;
            cell_count(height, width)?;
            cells.try_reserve(width).map_err(OutOfMemory::from)?;
            cells.extend_from_slice(row);
        }
        Self::from_vec(height, width, cells)
    }

    /// A grid from its bytes in reading order, with the meanings of [`Grid::from_rows`].
    /// The grid keeps the allocation.
    ///
    /// # Errors
    /// As [`Grid::new`], and if `cells` does not hold `rows * cols` bytes.
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<u8>) -> Result<Self, Error> {
        let cells = padded(rows, cols, cells, SOLID)?;
        let ((links, forbidden), changes) = (Default::default(), Changes::new(rows, cols)?);
        Ok(Self { rows, cols, cells, terrain: None, links, forbidden, changes, moves_revision: 0 })
    }

    /// A grid whose cells come from a function of their position.
    ///
    /// # Errors
    /// As [`Grid::new`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(Position) -> Cell,
    ) -> Result<Self, Error> {
        let positions =
            (0..cell_count(rows, cols)?).map(|nth| Position::new(nth / cols, nth % cols));
        Self::from_vec(rows, cols, fallible::try_collect(positions.map(|at| cell(at).into()))?)
    }

    /// A copy, as `clone` makes, but without aborting if there is no room for it.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Self, Error> {
        let terrain = self.terrain.as_ref().map(Terrain::try_clone).transpose()?;
        let (cells, changes) = (fallible::try_copy(&self.cells)?, self.changes.try_clone()?);
        let (links, forbidden) = (self.links.try_clone()?, self.forbidden.try_clone()?);
        Ok(Self { cells, terrain, links, forbidden, changes, ..*self })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cell at a position, or `None` off the map.
    pub fn get(&self, at: impl Into<Position>) -> Option<Cell> {
        let index = self.locate(at.into(), Role::Cell).ok()?;
        Some(self.cells[index].into())
    }

    /// Changes one cell, in constant time.
    ///
    /// # Errors
    /// If the position is off the map.
    pub fn set(&mut self, at: impl Into<Position>, cell: Cell) -> Result<(), Error> {
        let at = at.into();
        self.locate(at, Role::Cell)?;
        if self[at] != cell {
            self[at] = cell;
        }
        Ok(())
    }

    /// A number that changes with every edit. Within one process, two grids of the same revision
    /// are equal, so keep it beside a field or a flow to tell whether that is out of date.
    pub fn revision(&self) -> u64 {
        self.changes.revision()
    }

    /// The rows from the top, as the bytes that [`Grid::from_rows`] takes.
    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.rows).map(|row| self.row(row))
    }
}

/// The searches' view: a cell is an index into [`Grid::bytes`], and its neighbours lie 1 and
/// [`Grid::stride`] away. Every index fits a `u32`.
impl Grid {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn changes(&self) -> &Changes {
        &self.changes
    }

    /// Whether it has neither a link nor a forbidden move.
    #[inline(always)]
    pub(crate) fn is_regular(&self) -> bool {
        self.links.is_empty() && self.forbidden.is_empty()
    }

    /// Two grids for which this is the same have the same links and forbidden moves.
    pub(crate) fn moves_revision(&self) -> u64 {
        self.moves_revision
    }

    fn note_edit_of_move(&mut self, ends: [Position; 2]) {
        ends.into_iter().for_each(|at| self.changes.note_edit(at));
        self.moves_revision = self.revision();
    }

    /// Whether a cell's move to its neighbour, and the move back, are both forbidden.
    #[inline(always)]
    pub(crate) fn is_parted(&self, cell: usize, direction: Direction) -> bool {
        self.forbidden.contains(cell, direction)
            && self
                .forbidden
                .contains(direction.next_cell(cell, self.stride()), direction.opposite())
    }

    /// The cells that a link joins to this one, in either direction.
    pub(crate) fn linked_cells(&self, at: Position) -> impl Iterator<Item = usize> {
        let leaving = self.links.at(at, Sense::Leaving).iter().map(|link| link.to);
        let entering = self.links.at(at, Sense::Entering).iter().map(|link| link.from);
        leaving.chain(entering).map(|at| self.index(at))
    }

    /// Refuses links and forbidden moves to something that cannot honour them.
    pub(crate) fn check_regular(&self, question: &'static str) -> Result<(), Error> {
        let option = "a map with links or forbidden moves";
        if self.is_regular() { Ok(()) } else { Err(Error::Unsupported { question, option }) }
    }

    /// Whether every link and every forbidden move has its reverse. It reads them all.
    pub(crate) fn is_two_way(&self) -> bool {
        self.links().all(|link| self.link_length(link.to, link.from).is_some())
            && self.forbidden.masks(Sense::Leaving) == self.forbidden.masks(Sense::Entering)
    }

    pub(crate) fn row(&self, row: usize) -> &[u8] {
        &self.cells[self.index(Position::new(row, 0))..][..self.cols]
    }

    pub(crate) fn terrain_layer(&self) -> Option<&Terrain> {
        self.terrain.as_ref().filter(|terrain| !terrain.is_all_ones())
    }

    /// One border cell serves as the end of a row and the start of the next.
    pub(crate) fn stride(&self) -> usize {
        self.cols + 1
    }

    pub(crate) fn index(&self, at: Position) -> usize {
        Self::index_in(self.cols, at)
    }

    pub(crate) fn position(&self, index: usize) -> Position {
        Self::position_in(self.cols, index)
    }

    /// As [`Grid::index`], for any grid of `cols` columns.
    pub(crate) fn index_in(cols: usize, at: Position) -> usize {
        (at.row + 1) * (cols + 1) + at.col + 1
    }

    pub(crate) fn position_in(cols: usize, index: usize) -> Position {
        let (index, stride) = (index as u32, cols as u32 + 1);
        Position::new((index / stride - 1) as usize, (index % stride - 1) as usize)
    }

    /// The index of a position that a user gave.
    pub(crate) fn locate(&self, at: Position, role: Role) -> Result<usize, Error> {
        if at.row < self.rows && at.col < self.cols {
            Ok(self.index(at))
        } else {
            Err(Error::OffMap { role, at, rows: self.rows, cols: self.cols })
        }
    }

    #[track_caller]
    fn locate_or_panic(&self, at: Position) -> usize {
        match self.locate(at, Role::Cell) {
            Ok(index) => index,
            Err(error) => panic!("{error}"),
        }
    }

    /// As [`Grid::locate`], for someone who must stand there.
    pub(crate) fn locate_standing(&self, at: Position, role: Role) -> Result<usize, Error> {
        let index = self.locate(at, role)?;
        if self.cells[index] == SOLID { Err(Error::OnSolid { role, at }) } else { Ok(index) }
    }
}

/// `grid[(row, col)]`. It panics off the map, where [`Grid::get`] gives `None`.
impl<P: Into<Position>> Index<P> for Grid {
    type Output = Cell;

    #[track_caller]
    fn index(&self, at: P) -> &Cell {
        Cell::wrap_ref(&self.cells[self.locate_or_panic(at.into())])
    }
}

impl<P: Into<Position>> IndexMut<P> for Grid {
    #[track_caller]
    fn index_mut(&mut self, at: P) -> &mut Cell {
        let at = at.into();
        let index = self.locate_or_panic(at);
        self.changes.note_edit(at);
        Cell::wrap_mut(&mut self.cells[index])
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.cols == other.cols
            && self.cells == other.cells
            && self.terrain_layer() == other.terrain_layer()
            && self.links().eq(other.links())
            && self.forbidden().eq(other.forbidden())
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut debug = f.debug_struct("Grid");
        debug.field("rows", &self.rows).field("cols", &self.cols);
        if self.rows * self.cols <= 10_000 {
            debug.field("cells", &self.iter_rows().collect::<Vec<_>>());
        }
        debug.field("has_terrain", &self.has_terrain());
        debug.field("links", &self.links().count());
        debug.field("forbidden", &self.forbidden().count()).finish()
    }
}

fn cell_count(rows: usize, cols: usize) -> Result<usize, Error> {
    match rows.checked_mul(cols) {
        Some(0) => Err(Error::Empty),
        Some(count @ ..=Grid::MAX_CELLS) => Ok(count),
        _ => Err(Error::TooLarge { rows, cols }),
    }
}

/// Spreads the rows out in place and fills the gaps with `border`.
fn padded<T: Copy>(
    rows: usize,
    cols: usize,
    mut values: Vec<T>,
    border: T,
) -> Result<Vec<T>, Error> {
    if values.len() != cell_count(rows, cols)? {
        return Err(Error::WrongSize { found: values.len(), rows, cols });
    }
    let stride = cols + 1;
    let size = (rows + 2) * stride + 1;
    values.try_reserve_exact(size - values.len()).map_err(OutOfMemory::from)?;
    values.resize(size, border);
    for row in (0..rows).rev() {
        let before_row = (row + 1) * stride;
        values.copy_within(row * cols..(row + 1) * cols, before_row + 1);
        values[before_row] = border;
    }
    values[..stride].fill(border);
    Ok(values)
}
