//! The best routes inside one tile, between every two cells of its rim.

use fearless_simd::Simd;

use super::lattice::{Port, Rim};
use crate::collections::fallible::{self, OutOfMemory};
use crate::route::search::lanes::{Lane, Row, SIDE};
use crate::route::search::tiles::{LoneTile, Parents, STRIDE};

/// The cells of a rim.
const MOST_PORTS: usize = 4 * STRIDE;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Costs<T>(Rim<T>);

pub struct Tile<T> {
    /// For each side, a bit for each cell that may be entered. Only those have routes.
    pub open: [u16; 4],
    /// Each such cell's place in the two lists.
    places: Rim<u8>,
    costs: Vec<Costs<T>>,
    parents: Vec<Parents>,
}

/// The values on a tile's rim, infinite where it may not be entered.
#[inline(always)]
pub fn rim<U: Lane, T: Lane>(
    tile: &LoneTile<U>,
    open: [u16; 4],
    convert: impl Fn(U) -> T,
) -> Rim<T> {
    let mut rim = [[T::INFINITE; SIDE]; 4];
    for port in Port::among(open) {
        let value = tile.values[port.place().row][port.place().col];
        rim[port.side][port.lane] = if value == U::INFINITE { T::INFINITE } else { convert(value) };
    }
    rim
}

impl<T: Lane> Tile<T> {
    pub const EMPTY: Self =
        Self { open: [0; 4], places: [[0; SIDE]; 4], costs: Vec::new(), parents: Vec::new() };
    pub const MOST_BYTES: usize = MOST_PORTS * (size_of::<Costs<T>>() + size_of::<Parents>());

    /// Searches the tile in lanes of its own, whose values `convert` turns into the index's. `None`
    /// if a value is above `most`, so that others may have overflowed.
    pub fn new<U: Lane>(
        cells: &mut LoneTile<U>,
        most: U,
        convert: impl Fn(U) -> T,
    ) -> Result<Option<Self>, OutOfMemory> {
        let mut tile = Self::EMPTY;
        for port in Port::among([u16::MAX; 4]).filter(|port| cells.may_enter(port.place())) {
            tile.open[port.side] |= 1 << port.lane;
        }
        // The top and the bottom have the corners first.
        let twin = |Port { side, lane }| {
            (side >= 2 && lane % STRIDE == 0)
                .then(|| Port { side: lane / STRIDE, lane: side % 2 * STRIDE })
        };
        let count = Port::among(tile.open).filter(|&port| twin(port).is_none()).count();
        (tile.costs, tile.parents) =
            (fallible::with_capacity(count)?, fallible::with_capacity(count)?);
        for port in Port::among(tile.open) {
            tile.places[port.side][port.lane] = match twin(port) {
                Some(twin) => tile.places[twin.side][twin.lane],
                None => {
                    cells.search(port.place());
                    if cells.exceeds(most) {
                        return Ok(None);
                    }
                    tile.costs.push(Costs(rim(cells, tile.open, &convert)));
                    tile.parents.push(cells.parents());
                    tile.costs.len() as u8 - 1
                }
            };
        }
        Ok(Some(tile))
    }

    /// From an open cell of the rim.
    #[inline(always)]
    pub fn costs(&self, from: Port) -> &Rim<T> {
        &self.costs[usize::from(self.places[from.side % 4][from.lane % SIDE])].0
    }

    #[inline(always)]
    pub fn parents(&self, from: Port) -> &Parents {
        &self.parents[usize::from(self.places[from.side][from.lane])]
    }

    /// The least that some cells of the rim, with their values, offer to each: a min-plus product.
    #[cfg_attr(optimised, inline(always))]
    pub fn offers_from<S: Simd>(
        &self,
        simd: S,
        values: [&[T; SIDE]; 4],
        lanes: [u16; 4],
    ) -> Rim<T> {
        let mut offers = [[T::INFINITE; SIDE]; 4];
        // Two sides at a time fit the registers.
        for first in [0, 2] {
            let mut least = [T::Row::splat(simd, T::INFINITE); 2];
            for port in Port::among(lanes) {
                let (value, costs) =
                    (T::Row::splat(simd, values[port.side % 4][port.lane]), self.costs(port));
                for nth in 0..2 {
                    least[nth] =
                        least[nth].least(value.plus(T::Row::load(simd, &costs[first + nth])));
                }
            }
            (offers[first], offers[first + 1]) = (least[0].to_array(), least[1].to_array());
        }
        offers
    }

    /// The same against the moves, for values that are costs from each cell onward. Only the sides
    /// with some lanes set take part.
    #[cfg_attr(optimised, inline(always))]
    pub fn offers_to<S: Simd>(&self, simd: S, values: [&[T; SIDE]; 4], lanes: [u16; 4]) -> Rim<T> {
        let mut offers = [[T::INFINITE; SIDE]; 4];
        for port in Port::among(self.open) {
            let (costs, mut least) = (self.costs(port), T::Row::splat(simd, T::INFINITE));
            for side in 0..4 {
                if lanes[side] != 0 {
                    least = least.least(
                        T::Row::load(simd, values[side]).plus(T::Row::load(simd, &costs[side])),
                    );
                }
            }
            offers[port.side][port.lane] = least.least_lane();
        }
        offers
    }
}
