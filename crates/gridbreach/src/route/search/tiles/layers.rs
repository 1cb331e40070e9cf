//! The best route between one end and every cell, for every budget.
//!
//! Layer `k` holds the least costs with at most `k` breaks. It starts as layer `k - 1`, takes in the
//! moves into walls of hardness `h` from layer `k - h`, and then spreads over open cells. Only the
//! tiles that improve are stored again. Each improved cell also gets the direction of its parent, so
//! the result needs no grid.

use fearless_simd::{Level, Simd, dispatch};

use super::costs::{Measure, hardest, next_hardness, read_hardness};
use super::search::{TileSearch, WORK_PER_SWEEP};
use super::store::{NONE, Version};
use super::sweep::{NO_PARENT, Stencil};
use super::visit::Workspace;
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::limits::{self, Abort, Memory, Meter};
use crate::route::mover::{Direction, Mover};
use crate::route::problem::{Origin, Problem, Weights};
use crate::route::search::lanes::{Lane, Page, Row, SIDE, differences, least};
use crate::route::search::values::with_lane;

/// In place of a direction: the cell is as in the version before.
const UNCHANGED: u8 = 9;
/// Without layers, a value is its cost shifted by this many bits, plus its breaks.
const BREAK_BITS: u32 = 20;
const MOST_BREAKS: u64 = (1 << BREAK_BITS) - 1;
/// More than the hardest wall, so that the layers ahead never share a list.
const RING: usize = 256;

#[derive(Default)]
pub struct Layers {
    search: TileSearch,
    /// For each version, the direction of each cell's parent.
    parents: Vec<Page<u8>>,
    /// For each tile, its cells as the mover read them.
    hardness: Vec<Page<u8>>,
    /// For each of the next layers, as a ring, the tiles with walls to break and their least values.
    waiting: Vec<Vec<(u32, u64)>>,
    waiting_count: usize,
    keeps_costs: bool,
}

impl Layers {
    /// Finds every route that costs at most `limit`. A backward search keeps the costs of all its
    /// layers, and a forward one only those of the last.
    pub fn search(
        &mut self,
        level: Level,
        problem: &Problem,
        origin: Origin,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let weights = if problem.budget == 0 {
            Weights { length: 1, breaks: 0 }
        } else {
            Weights::cost(problem)
        };
        self.begin(problem, Measure { origin, weights, breaks_walls: false }, meter)?;
        loop {
            self.search.advance(level, &problem.mover, limit, meter)?;
            self.finish_layer(level, &problem.mover, problem.budget, meter)?;
            if self.waiting_count == 0 {
                return Ok(());
            }
            let layer = &mut self.search.store.layer;
            while self.waiting[*layer as usize % RING].is_empty() {
                *layer += 1;
            }
            for (id, least) in self.waiting[*layer as usize % RING].drain(..) {
                self.waiting_count -= 1;
                self.search.request_seeds(id, least)?;
            }
        }
    }

    /// Finds the routes that would be best without a budget, in one layer. Tells whether all of
    /// them keep to the budget.
    pub fn search_at_once(
        &mut self,
        level: Level,
        problem: &Problem,
        origin: Origin,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        let shifted = |cost: u64| cost.saturating_mul(1 << BREAK_BITS);
        let weights =
            Weights { length: shifted(1), breaks: shifted(problem.price).saturating_add(1) };
        self.begin(problem, Measure { origin, weights, breaks_walls: true }, meter)?;
        self.search.advance(level, &problem.mover, shifted(limit) | MOST_BREAKS, meter)?;
        // Breaks grow by one wall at a time, so they could not spill into the cost unseen.
        let most = u64::from(problem.budget).min(MOST_BREAKS - u64::from(SOLID));
        let fits = |(_, value): (Position, u64)| {
            value >> BREAK_BITS > limit || value & MOST_BREAKS <= most
        };
        if !self.search.values(&problem.mover).all(fits) {
            return Ok(false);
        }
        self.finish_layer(level, &problem.mover, 0, meter).map(|()| true)
    }

    /// The breaks of the best route at a reached position.
    #[inline]
    pub fn breaks(&self, at: Position, budget: u32) -> Option<u32> {
        let (id, row, col) = self.search.store.locate(at);
        match self.search.measure.breaks_walls {
            true => Some((self.search.value(at)? & MOST_BREAKS) as u32),
            false => Some(self.last_change(id, (row, col), budget)?.0),
        }
    }

    /// The best route's cost. After a forward search, the budget must be the problem's.
    #[inline]
    pub fn cost(&self, at: Position, budget: u32) -> Option<u64> {
        let (id, row, col) = self.search.store.locate(at);
        let value = self.search.store.value_in(self.page(id, budget), row, col)?;
        (self.hardness[id as usize][row][col] != SOLID).then_some(value >> self.shift())
    }

    /// The same for one row of a tile, from a column that is a multiple of its stride. `u64::MAX`
    /// stands for no route.
    #[inline]
    pub fn run_of_costs(&self, at: Position, budget: u32, costs: &mut [u64]) {
        let (store, shift) = (&self.search.store, self.shift());
        let (id, row, last) = store.locate(Position::new(at.row, at.col + costs.len() - 1));
        let (page, cols) = (self.page(id, budget), last + 1 - costs.len()..last + 1);
        let hardness = &self.hardness[id as usize][row][cols.clone()];
        with_lane!(store.values.width, T => {
            let cells = store.page::<T>(page)[row][cols].iter().zip(hardness);
            for (cost, (&value, &hardness)) in costs.iter_mut().zip(cells) {
                let is_reached = (value != T::INFINITE) & (hardness != SOLID);
                *cost = if is_reached { Into::<u64>::into(value) >> shift } else { u64::MAX };
            }
        })
    }

    /// The low bits of a value that hold its breaks.
    #[inline(always)]
    fn shift(&self) -> u32 {
        if self.search.measure.breaks_walls { BREAK_BITS } else { 0 }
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

    /// The neighbour from which a reached position has its value, and the budget there.
    pub fn parent(&self, at: Position, budget: u32) -> Option<(Position, u32)> {
        let store = &self.search.store;
        let (layer, direction) = store.holders(at).find_map(|tile| {
            let (id, row, col) = store.locate_in(tile, at);
            self.last_change(id, (row, col), budget)
                .filter(|&(_, direction)| direction != NO_PARENT)
        })?;
        let parent = Direction(direction).step(at);
        let entered = if self.search.measure.origin == Origin::Starts { at } else { parent };
        Some((parent, layer.saturating_sub(self.hardness(entered).into())))
    }

    /// The hardness of a reached position.
    pub fn hardness(&self, at: Position) -> u8 {
        let (id, row, col) = self.search.store.locate(at);
        self.hardness[id as usize][row][col]
    }

    /// Some positions of a map of this size, among them all that were reached.
    pub fn positions(&self, rows: usize, cols: usize) -> impl Iterator<Item = Position> {
        self.search.store.positions(rows, cols)
    }

    /// The last layer within a budget in which a cell changed, and its parent's direction there.
    #[inline]
    fn last_change(&self, id: u32, (row, col): (usize, usize), budget: u32) -> Option<(u32, u8)> {
        let versions = self.search.store.history(id).filter(|(_, version)| version.layer <= budget);
        let mut changes =
            versions.map(|(nth, version)| (version.layer, self.parents[nth as usize][row][col]));
        changes.find(|&(_, direction)| direction != UNCHANGED)
    }

    fn begin(
        &mut self,
        problem: &Problem,
        measure: Measure,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        self.keeps_costs = measure.origin == Origin::Goals;
        self.waiting.iter_mut().for_each(Vec::clear);
        self.waiting_count = 0;
        self.hardness.clear();
        self.parents.clear();
        self.parents.try_push([[UNCHANGED; SIDE]; SIDE])?;
        self.search.begin(problem, measure, false, meter)
    }

    /// Completes the versions of the current layer.
    fn finish_layer(
        &mut self,
        level: Level,
        mover: &Mover,
        budget: u32,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        self.hardness.try_resize(self.search.store.tiles.len(), [[SOLID; SIDE]; SIDE])?;
        with_lane!(self.search.store.values.width, T => {
            let mut space = Workspace::<T>::BLANK;
            while let Some(&version) = self.search.store.versions.get(self.parents.len()) {
                dispatch!(level, simd => self.finish_version(simd, &mut space, mover, version, budget))?;
                meter.spend(WORK_PER_SWEEP)?;
                let waiting = 16 * self.waiting_count as u64;
                meter.hold(Memory::Answer, limits::bytes(&self.parents) + limits::bytes(&self.hardness) + waiting)?;
            }
        });
        Ok(())
    }

    #[inline(always)]
    fn finish_version<S: Simd, T: Lane>(
        &mut self,
        simd: S,
        space: &mut Workspace<T>,
        mover: &Mover,
        version: Version,
        budget: u32,
    ) -> Result<(), OutOfMemory> {
        let (store, measure) = (&self.search.store, self.search.measure);
        let (corner, stencil) =
            (store.tiles[version.tile as usize].corner(), Stencil::new(mover, measure.origin));
        let (hardness, values) = (read_hardness(mover, corner), store.page::<T>(version.page));
        let before = store.page::<T>(store.versions[version.previous as usize].page);
        let (mut orphans, least) = (differences(simd, values, before), least(simd, values).into());
        let hardest = hardest(&hardness);
        self.hardness[version.tile as usize] = hardness;

        space.all_costs.read(mover, measure.weights, corner, &hardness);
        space.values = [[NO_PARENT.into(); SIDE]; SIDE];
        space.for_each_layer_before(
            simd,
            (mover, measure),
            (store, version.tile),
            (&hardness, 0..=hardest),
            #[inline(always)]
            |costs, from, found| {
                stencil.find_parents(simd, costs, [from, values], &mut orphans, found)
            },
        );
        let found = &mut space.values;
        let unchanged = T::Row::splat(simd, UNCHANGED.into());
        for ((found, now), before) in found.iter_mut().zip(values).zip(before) {
            let (now, before) = (T::Row::load(simd, now), T::Row::load(simd, before));
            *found = now.where_equal(before, unchanged, T::Row::load(simd, found)).to_array();
        }
        let mut parents = [[0; SIDE]; SIDE];
        for (parent, found) in parents.as_flattened_mut().iter_mut().zip(found.as_flattened()) {
            *parent = found.low_byte();
        }
        self.parents.try_push(parents)?;

        let mut wall = 0;
        while let Some(next) = next_hardness(simd, &hardness, wall)
            .filter(|&next| u32::from(next) <= budget - version.layer)
        {
            wall = next;
            self.waiting.try_resize(RING, Vec::new())?;
            let layer = version.layer + u32::from(wall);
            self.waiting[layer as usize % RING].try_push((version.tile, least))?;
            self.waiting_count += 1;
        }
        if !self.keeps_costs {
            // No wall of this tile reaches back that far from the next layer.
            let is_past =
                |earlier: &Version| version.layer - earlier.layer >= hardest.max(1).into();
            let mut past = store
                .history(version.tile)
                .find(|(_, earlier)| is_past(earlier))
                .map_or(NONE, |(id, _)| id);
            while self.search.store.drop_page(past)? {
                past = self.search.store.versions[past as usize].previous;
            }
        }
        Ok(())
    }
}
