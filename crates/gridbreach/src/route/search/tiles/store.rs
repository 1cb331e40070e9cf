//! The values of the tiles that a search has reached.
//!
//! A cell that several tiles share has the same value in all. A tile has a *version* for each layer
//! in which it changed; a search without layers has only layer 0.

use std::ops::Range;

use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::limits::{self, Abort};
use crate::route::search::lanes::{Lane, Page, SIDE};
use crate::route::search::values::{Values, Width};
use crate::{Grid, Position};

/// The cells from one tile to the next.
pub const STRIDE: usize = SIDE - 1;
/// The id of no tile and of no version, and the page that is infinite everywhere.
pub const NONE: u32 = 0;
const CELLS: usize = SIDE * SIDE;

#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub row: u32,
    pub col: u32,
    /// The newest version, and its page.
    pub version: u32,
    pub page: u32,
}

impl Tile {
    pub fn corner(self) -> Position {
        Position::new(self.row as usize * STRIDE, self.col as usize * STRIDE)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Version {
    pub tile: u32,
    pub layer: u32,
    pub previous: u32,
    pub page: u32,
}

#[derive(Default)]
pub struct Store {
    /// The rows and columns of tiles.
    size: (u32, u32),
    /// For each tile of the map, its id.
    directory: Vec<u32>,
    pub tiles: Vec<Tile>,
    pub versions: Vec<Version>,
    /// The layer that writes go to.
    pub layer: u32,
    /// The pages, end to end.
    pub values: Values,
    free_pages: Vec<u32>,
}

/// The tiles that cover so many rows or columns.
pub fn tiles_along(cells: usize) -> usize {
    (cells - 1).div_ceil(STRIDE).max(1)
}

impl Store {
    /// Makes every value infinite, in the narrowest lanes that hold `greatest`.
    pub fn reset(&mut self, grid: &Grid, greatest: u64) -> Result<(), Abort> {
        for tile in self.tiles.drain(..).skip(1) {
            self.directory[(tile.row * self.size.1 + tile.col) as usize] = NONE;
        }
        let [rows, cols] = [grid.rows(), grid.cols()].map(tiles_along);
        if self.directory.len() < rows * cols {
            self.directory = fallible::zeroed(rows * cols)?;
        }
        (self.size, self.layer) = ((rows as u32, cols as u32), 0);
        self.tiles.try_push(Tile::default())?;
        self.versions.clear();
        self.versions.try_push(Version::default())?;
        self.free_pages.clear();
        Ok(self.values.reset(Width::holding(greatest)?, CELLS)?)
    }

    pub fn has_every_tile(&self) -> bool {
        self.tiles.len() > (self.size.0 * self.size.1) as usize
    }

    pub fn bytes(&self) -> u64 {
        self.values.bytes() + limits::bytes(&self.tiles) + limits::bytes(&self.versions)
    }

    #[inline(always)]
    pub fn page<T: Lane>(&self, page: u32) -> &Page<T> {
        &self.values.as_slice().as_chunks().0.as_chunks().0[page as usize]
    }

    /// A tile's page in the current layer, which is copied from its last version if need be.
    #[inline(always)]
    pub fn page_mut<T: Lane>(&mut self, id: u32) -> Result<&mut Page<T>, OutOfMemory> {
        let version = self.tiles[id as usize].version;
        if version == NONE || self.versions[version as usize].layer != self.layer {
            self.add_version::<T>(id)?;
        }
        let pages = self.values.as_mut_slice().as_chunks_mut().0.as_chunks_mut().0;
        Ok(&mut pages[self.tiles[id as usize].page as usize])
    }

    #[inline(never)]
    fn add_version<T: Lane>(&mut self, id: u32) -> Result<(), OutOfMemory> {
        let (values, tile) = (self.values.as_mut_slice::<T>(), &mut self.tiles[id as usize]);
        let old = tile.page as usize * CELLS..(tile.page as usize + 1) * CELLS;
        let page = self.free_pages.pop().unwrap_or((values.len() / CELLS) as u32);
        if page as usize * CELLS == values.len() {
            self.values.extend_from_within::<T>(old)?;
        } else {
            values.copy_within(old, page as usize * CELLS);
        }
        self.versions.try_push(Version {
            tile: id,
            layer: self.layer,
            previous: tile.version,
            page,
        })?;
        (tile.version, tile.page) = (self.versions.len() as u32 - 1, page);
        Ok(())
    }

    /// Lowers a position's value in each tile that holds it.
    #[inline(always)]
    pub fn lower<T: Lane>(&mut self, at: Position, value: T) -> Result<(), OutOfMemory> {
        let (rows, cols) = self.holding(at);
        for row in rows {
            for col in cols.clone() {
                let id = self.add_tile(row, col)?.expect("a holder lies on the map");
                let (row, col) = (at.row - row as usize * STRIDE, at.col - col as usize * STRIDE);
                let own = &mut self.page_mut::<T>(id)?[row % SIDE][col % SIDE];
                *own = value.min(*own);
            }
        }
        Ok(())
    }

    /// Gives up the values of a version that is not the newest. Tells whether it still had them.
    pub fn drop_page(&mut self, version: u32) -> Result<bool, OutOfMemory> {
        match std::mem::take(&mut self.versions[version as usize].page) {
            NONE => Ok(false),
            page => self.free_pages.try_push(page).map(|()| true),
        }
    }

    /// A tile's versions with their ids, the newest first.
    #[inline(always)]
    pub fn history(&self, id: u32) -> impl Iterator<Item = (u32, Version)> {
        let version = |id: u32| (id != NONE).then(|| (id, self.versions[id as usize]));
        std::iter::successors(version(self.tiles[id as usize].version), move |(_, last)| {
            version(last.previous)
        })
    }

    /// The id of the tile in a row and column of tiles, or `None` off the map. It is added if new.
    #[inline(always)]
    pub fn add_tile(&mut self, row: u32, col: u32) -> Result<Option<u32>, OutOfMemory> {
        if row >= self.size.0 || col >= self.size.1 {
            return Ok(None);
        }
        let entry = &mut self.directory[(row * self.size.1 + col) as usize];
        if *entry == NONE {
            self.tiles.try_push(Tile { row, col, ..Tile::default() })?;
            *entry = self.tiles.len() as u32 - 1;
        }
        Ok(Some(*entry))
    }

    /// The row and column of each tile that holds a position.
    #[inline(always)]
    pub fn holders(&self, at: Position) -> impl Iterator<Item = (u32, u32)> + use<> {
        let (rows, cols) = self.holding(at);
        rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    /// The rows and the columns of those tiles.
    #[inline(always)]
    fn holding(&self, at: Position) -> (Range<u32>, Range<u32>) {
        let along = |cell: usize, tiles: u32| {
            (cell as u32).saturating_sub(1) / STRIDE as u32
                ..tiles.min(cell as u32 / STRIDE as u32 + 1)
        };
        (along(at.row, self.size.0), along(at.col, self.size.1))
    }

    /// A tile's id, and the row and column of a position inside it.
    #[inline(always)]
    pub fn locate_in(&self, (row, col): (u32, u32), at: Position) -> (u32, usize, usize) {
        let id = self.directory[(row * self.size.1 + col) as usize];
        (id, (at.row - row as usize * STRIDE) % SIDE, (at.col - col as usize * STRIDE) % SIDE)
    }

    /// As [`Store::locate_in`], for the first tile that holds the position.
    #[inline(always)]
    pub fn locate(&self, at: Position) -> (u32, usize, usize) {
        let first = |cell: usize| (cell as u32).saturating_sub(1) / STRIDE as u32;
        self.locate_in((first(at.row), first(at.col)), at)
    }

    /// `None` if the value is infinite.
    #[inline(always)]
    pub fn value_in(&self, page: u32, row: usize, col: usize) -> Option<u64> {
        self.values.get(page as usize * CELLS + row * SIDE + col)
    }

    /// A position's newest value.
    #[inline(always)]
    pub fn value(&self, at: Position) -> Option<u64> {
        let (id, row, col) = self.locate(at);
        self.value_in(self.tiles[id as usize].page, row, col)
    }

    /// Each position of a map of this size that lies in a tile with values, once.
    pub fn positions(&self, rows: usize, cols: usize) -> impl Iterator<Item = Position> {
        let own =
            |first: usize, cells: usize| first + usize::from(first > 0)..cells.min(first + SIDE);
        let corners =
            self.tiles.iter().filter(|tile| tile.version != NONE).map(|tile| tile.corner());
        corners.flat_map(move |corner| {
            own(corner.row, rows)
                .flat_map(move |row| own(corner.col, cols).map(move |col| Position::new(row, col)))
        })
    }
}
