//! Reads costs, breaks and parents from the finished layers.

use super::{Layers, UNCHANGED};
use crate::Position;
use crate::grid::SOLID;
use crate::route::mover::Direction;
use crate::route::problem::Origin;
use crate::route::search::lanes::{Lane, SIDE};
use crate::route::search::tiles::search::TileSearch;
use crate::route::search::tiles::store::{NONE, Version};
use crate::route::search::tiles::sweep::NO_PARENT;
use crate::route::search::values::with_lane;

impl Layers {
    /// The breaks of the best route at a reached position.
    #[inline]
    pub fn breaks(&self, at: Position, budget: u32) -> Option<u32> {
        let (id, row, col) = self.search.store.locate(at);
        match self.search.measure.breaks_walls {
            true => Some((self.search.value(at)? % (1 << self.break_bits)) as u32),
            false => Some(self.last_change(id, (row, col), budget)?.0),
        }
    }

    /// The best route's cost. After a forward search, the budget must be the problem's.
    #[inline]
    pub fn cost(&self, at: Position, budget: u32) -> Option<u64> {
        let (id, row, col) = self.search.store.locate(at);
        let value = self.search.store.value_in(self.page(id, budget), row, col)?;
        (self.search.sheets.hardness[id as usize][row][col] != SOLID)
            .then_some(value >> self.break_bits)
    }

    /// Fills a table of the map with each cost up to `limit`, plus `offset` and over `unit`. The other
    /// cells are infinite.
    #[inline(always)]
    pub fn write_costs(
        &self,
        (budget, limit): (u32, u64),
        (offset, unit): (i64, f64),
        (table, cols): (&mut [f64], usize),
    ) {
        let (TileSearch { store, sheets, .. }, bits) = (&self.search, self.break_bits);
        if !store.has_every_tile() {
            table.fill(f64::INFINITY);
        }
        with_lane!(store.values.width, T => for (id, tile) in (0..).zip(&store.tiles).skip(1) {
            let most = self.greatest_value::<T>(limit);
            let (corner, page) = (tile.corner(), store.page::<T>(self.page(id, budget)));
            let rows = table[corner.row * cols..].chunks_mut(cols).zip(&sheets.hardness[id as usize]);
            for ((row, hardness), values) in rows.zip(page) {
                let mut numbers = [0.0; SIDE];
                for col in 0..SIDE {
                    let cost = Into::<u64>::into(values[col] >> bits);
                    // Every processor can convert 32 bits in vectors.
                    let sum = match T::LIMIT <= i32::MAX as u64 && i32::try_from(offset).is_ok() {
                        true => f64::from(cost as i32) + offset as f64,
                        false => (cost as i64).wrapping_add(offset) as f64,
                    };
                    let is_reached = (values[col] <= most) & (hardness[col] != SOLID);
                    numbers[col] = if is_reached { sum / unit } else { f64::INFINITY };
                }
                match row[corner.col..].first_chunk_mut() {
                    Some(whole) => *whole = numbers,
                    None => row[corner.col..].copy_from_slice(&numbers[..cols - corner.col]),
                }
            }
        })
    }

    #[inline(always)]
    fn page(&self, id: u32, budget: u32) -> u32 {
        let store = &self.search.store;
        if budget >= store.layer {
            return store.tiles[id as usize].page;
        }
        store
            .history(id)
            .find(|(_, version)| version.layer <= budget)
            .map_or(NONE, |(_, version)| version.page)
    }

    /// The position from which a reached position has its value, and the budget there.
    pub fn parent(&self, at: Position, budget: u32) -> Option<(Position, u32)> {
        let store = &self.search.store;
        let by_step = store.holders(at).find_map(|tile| {
            let (id, row, col) = store.locate_in(tile, at);
            let (layer, direction) = self.last_change(id, (row, col), budget)?;
            match self.has_parents() {
                true => (direction != NO_PARENT).then_some((layer, direction)),
                false => Some((layer, self.explain(id, Position::new(row, col), layer)?)),
            }
        });
        let (layer, parent) = match by_step {
            Some((layer, direction)) => (layer, Direction(direction).step(at)),
            None => {
                let (id, row, col) = store.locate(at);
                let layer = self.last_change(id, (row, col), budget)?.0;
                (layer, self.search.arrival(at, layer)?)
            }
        };
        let entered = if self.search.measure.origin == Origin::Starts { at } else { parent };
        Some((parent, layer.saturating_sub(self.hardness(entered).into())))
    }

    /// A number that two positions and budgets share only if they have the same route, and a bound
    /// on all such numbers.
    pub fn state(&self, at: Position, budget: u32) -> (usize, usize) {
        let (store, (id, row, col)) = (&self.search.store, self.search.store.locate(at));
        let layer = self.last_change(id, (row, col), budget).map_or(0, |(layer, _)| layer);
        let version = store.history(id).find(|(_, it)| it.layer <= layer).map_or(NONE, |it| it.0);
        ((version as usize * SIDE + row) * SIDE + col, store.versions.len() * SIDE * SIDE)
    }

    /// The hardness of a reached position.
    pub fn hardness(&self, at: Position) -> u8 {
        let (id, row, col) = self.search.store.locate(at);
        self.search.sheets.hardness[id as usize][row][col]
    }

    /// Some positions of a map of this size, among them all that were reached.
    pub fn positions(&self, rows: usize, cols: usize) -> impl Iterator<Item = Position> {
        self.search.store.positions(rows, cols)
    }

    /// The last layer within a budget in which a cell changed, and its parent's direction there.
    #[inline]
    fn last_change(&self, id: u32, (row, col): (usize, usize), budget: u32) -> Option<(u32, u8)> {
        let versions = self.search.store.history(id).filter(|(_, version)| version.layer <= budget);
        if !self.has_parents() {
            let value = |version: &Version| self.search.store.value_in(version.page, row, col);
            let mut versions = versions.map(|(_, version)| version).peekable();
            let own = value(versions.peek()?)?;
            return Some((
                versions.take_while(|it| value(it) == Some(own)).last()?.layer,
                NO_PARENT,
            ));
        }
        let mut changes =
            versions.map(|(nth, version)| (version.layer, self.parents[nth as usize][row][col]));
        changes.find(|&(_, direction)| direction != UNCHANGED)
    }

    /// The first direction in which a move inside a tile gives a cell its value in a layer.
    fn explain(&self, id: u32, at: Position, layer: u32) -> Option<u8> {
        let (TileSearch { store, sheets, .. }, page) = (&self.search, self.page(id, layer));
        let (own, hardness) = (store.value_in(page, at.row, at.col), &sheets.hardness[id as usize]);
        let barred = sheets.barred.get(id as usize).map_or(0, |it| it[at.row][at.col]);
        let offer = |direction: Direction| {
            let to = direction.step(at);
            let wall = *hardness.get(to.row)?.get(to.col)?;
            let open_sides =
                u8::from(hardness[at.row][to.col] == 0) + u8::from(hardness[to.row][at.col] == 0);
            if direction.is_diagonal() && open_sides < self.open_sides
                || barred >> direction.0 & 1 == 1
            {
                return None;
            }
            let page =
                if wall == 0 { page } else { self.page(id, layer.checked_sub(wall.into())?) };
            Some(store.value_in(page, to.row, to.col)? + sheets.cost(id as usize, to, direction)?)
        };
        (0..self.directions).find(|&nth| offer(Direction(nth)) == own)
    }
}
