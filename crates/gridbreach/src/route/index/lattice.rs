//! Numbers the tiles and their sides.
//!
//! A tile's sides are its top, bottom, left and right, in the order of the [directions](Direction).
//! Two neighbours share a side, and a ring of empty tiles lies round the map.

use crate::route::mover::Direction;
use crate::route::search::lanes::SIDE;
use crate::route::search::tiles::{STRIDE, tiles_along};
use crate::{Grid, Position};

/// A value for each cell of each side of a tile. The corners are there twice.
pub type Rim<T> = [[T; SIDE]; 4];

/// A cell of a tile's rim.
#[derive(Clone, Copy)]
pub struct Port {
    pub side: usize,
    pub lane: usize,
}

impl Port {
    /// Those whose bits are set, for each side.
    #[inline(always)]
    pub fn among(lanes: [u16; 4]) -> impl Iterator<Item = Port> {
        let mut bits = lanes.iter().rev().fold(0, |bits, &lanes| bits << SIDE | u64::from(lanes));
        std::iter::from_fn(move || {
            let nth = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Port { side: nth / SIDE, lane: nth % SIDE })
        })
    }

    /// Its row and column in the tile.
    #[inline(always)]
    pub fn place(self) -> Position {
        let edge = self.side % 2 * STRIDE;
        if self.side < 2 { Position::new(edge, self.lane) } else { Position::new(self.lane, edge) }
    }
}

#[derive(Clone, Copy)]
pub struct Lattice {
    /// The rows and the columns of tiles, with the ring.
    rows: usize,
    cols: usize,
}

impl Lattice {
    pub fn of(grid: &Grid) -> Self {
        Self { rows: tiles_along(grid.rows()) + 2, cols: tiles_along(grid.cols()) + 2 }
    }

    pub fn tiles(self) -> usize {
        self.rows * self.cols
    }

    pub fn sides(self) -> usize {
        2 * self.tiles()
    }

    /// The tiles that hold any cell from one position to another, which may be off the map.
    pub fn holders(self, low: Position, high: Position) -> impl Iterator<Item = usize> {
        let along = |low: usize, high: usize, tiles: usize| {
            low.saturating_sub(1) / STRIDE + 1..(high / STRIDE + 2).min(tiles - 1)
        };
        let cols = along(low.col, high.col, self.cols);
        along(low.row, high.row, self.rows)
            .flat_map(move |row| cols.clone().map(move |col| row * self.cols + col))
    }

    /// The first tile that holds a position, and the position's row and column there.
    pub fn locate(self, at: Position) -> (usize, Position) {
        let [row, col] = [at.row, at.col].map(|cell| cell.saturating_sub(1) / STRIDE);
        (
            (row + 1) * self.cols + col + 1,
            Position::new(at.row - row * STRIDE, at.col - col * STRIDE),
        )
    }

    /// Where a cell of a tile lies on the map.
    #[inline(always)]
    pub fn position(self, tile: usize, place: Position) -> Position {
        let (row, col) = (tile as u32 / self.cols as u32 - 1, tile as u32 % self.cols as u32 - 1);
        Position::new(row as usize * STRIDE + place.row, col as usize * STRIDE + place.col)
    }

    /// The tile beyond a side, to which that is side number `side ^ 1`.
    #[inline(always)]
    pub fn neighbour(self, tile: usize, side: usize) -> usize {
        Direction(side as u8).next_cell(tile, self.cols)
    }

    /// A side's number among those of all tiles.
    #[inline(always)]
    pub fn side(self, tile: usize, side: usize) -> usize {
        2 * (tile + [0, self.cols, 0, 1][side % 4]) + side / 2
    }
}
