//! The best route between one end and every cell, for every budget.
//!
//! Layer `k` holds the least costs with at most `k` breaks. It starts as layer `k - 1`, takes in the
//! moves into walls of hardness `h` from layer `k - h`, and then spreads over open cells. Only the
//! tiles that improve are stored again. Each improved cell also gets the direction of its parent, or
//! the costs that tell it, so the result needs no grid.

mod answers;
mod roots;

use fearless_simd::{Level, Simd, dispatch};

use super::costs::{Costs, Measure, next_hardness};
use super::forbidden::{Barred, read_barred};
use super::search::Offer;
use super::search::{TileSearch, WORK_PER_SWEEP};
use super::sheets::Cached;
use super::store::{NONE, Version};
use super::sweep::{NO_PARENT, Stencil};
use super::visit::Workspace;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::limits::{self, Abort, Memory, Meter};
use crate::route::mover::Mover;
use crate::route::problem::{Origin, Problem, Weights};
use crate::route::search::lanes::{Lane, Page, Row, SIDE, differences, least};
use crate::route::search::values::with_lane;

/// In place of a direction: the cell is as in the version before.
const UNCHANGED: u8 = 9;
/// Without layers, a value is its cost above some bits for its breaks. The fewer keep the lanes
/// narrow, and are tried first.
const BREAK_BITS: [u32; 2] = [10, 20];
/// More than the hardest wall, so that the layers ahead never share a list.
const RING: usize = 256;
const SOURCES_PER_WORK: usize = 8;

/// What a later layer must begin with.
#[derive(Clone, Copy)]
enum Waiting {
    /// A tile with walls to break, and its least value.
    Tile(u32, u64),
    /// A link into a wall.
    Link(Offer),
}

#[derive(Default)]
pub struct Layers {
    search: TileSearch,
    /// For each version, the direction of each cell's parent. A flow with a budget has none: it keeps
    /// all its layers and costs, which tell the parent.
    parents: Vec<Page<u8>>,
    /// The versions that are complete, and the low bits of a value that hold its breaks.
    finished: usize,
    break_bits: u32,
    /// The mover's directions, and the side cells that its diagonals need open.
    directions: u8,
    open_sides: u8,
    /// A list for each of the next layers, as a ring.
    waiting: Vec<Vec<Waiting>>,
    waiting_count: usize,
    keeps_layers: bool,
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
                crate::collections::sort(&mut self.search.arrivals);
                return Ok(());
            }
            let layer = &mut self.search.store.layer;
            while self.waiting[*layer as usize % RING].is_empty() {
                *layer += 1;
            }
            for waiting in self.waiting[*layer as usize % RING].drain(..) {
                self.waiting_count -= 1;
                match waiting {
                    Waiting::Tile(id, least) => self.search.request_seeds(id, least)?,
                    Waiting::Link(offer) => self.search.take(offer)?,
                }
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
        for bits in BREAK_BITS {
            let (shifted, mask) = (|cost: u64| cost.saturating_mul(1 << bits), (1 << bits) - 1);
            let weights =
                Weights { length: shifted(1), breaks: shifted(problem.price).saturating_add(1) };
            self.begin(problem, Measure { origin, weights, breaks_walls: true }, meter)?;
            self.break_bits = bits;
            self.search.advance(level, &problem.mover, shifted(limit) | mask, meter)?;
            // Breaks grow by one wall at a time, so they could not spill into the cost unseen.
            let (room, budget) = (mask - u64::from(SOLID), u64::from(problem.budget));
            let most = dispatch!(level, _simd => self.most_breaks(shifted(limit) | mask, mask));
            if most <= room.min(budget) {
                crate::collections::sort(&mut self.search.arrivals);
                return self.finish_layer(level, &problem.mover, 0, meter).map(|()| true);
            } else if budget <= room {
                break;
            }
        }
        Ok(false)
    }

    /// Among the values up to `limit`.
    #[cfg_attr(optimised, inline(always))]
    fn most_breaks(&self, limit: u64, mask: u64) -> u64 {
        let values = &self.search.store.values;
        with_lane!(values.width, T => {
            let (limit, mask) = (T::narrow(limit).min(T::INFINITE - 1), T::narrow(mask));
            let breaks = values.as_slice::<T>().iter().map(|&value| if value <= limit { value & mask } else { 0 });
            Into::<u64>::into(breaks.fold(0, T::max))
        })
    }

    fn begin(
        &mut self,
        problem: &Problem,
        measure: Measure,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        self.keeps_layers = measure.origin == Origin::Goals;
        let has_layers = problem.budget > 0 && !measure.breaks_walls;
        self.search.sheets.cached = if has_layers { Cached::Costs } else { Cached::Hardness };
        self.directions = problem.mover.directions().count() as u8;
        (self.open_sides, self.finished, self.break_bits) = (problem.mover.open_sides(), 1, 0);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.waiting_count = 0;
        self.parents.clear();
        self.parents.try_push([[UNCHANGED; SIDE]; SIDE])?;
        meter.spend((problem.starts.len() + problem.goals.len()) / SOURCES_PER_WORK)?;
        self.search.begin(problem, measure, false, meter)
    }

    fn has_parents(&self) -> bool {
        !self.keeps_layers || self.search.sheets.cached != Cached::Costs
    }

    /// Completes the versions of the current layer.
    fn finish_layer(
        &mut self,
        level: Level,
        mover: &Mover,
        budget: u32,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        self.search.sheets.grow(self.search.store.tiles.len())?;
        with_lane!(self.search.store.values.width, T => {
            let mut space = Workspace::<T>::BLANK;
            while let Some(&version) = self.search.store.versions.get(self.finished) {
                self.finished += 1;
                dispatch!(level, simd => self.finish_version(simd, &mut space, mover, version, budget))?;
                if mover.links.is_some() {
                    self.delay_links(mover, version, budget)?;
                }
                meter.spend(WORK_PER_SWEEP)?;
                let waiting = 48 * self.waiting_count as u64;
                meter.hold(Memory::Answer, limits::bytes(&self.parents) + waiting)?;
            }
        });
        Ok(())
    }

    /// Leaves the offers of a tile's links into walls for the layers that can pay for them.
    fn delay_links(&mut self, mover: &Mover, version: Version, budget: u32) -> Result<(), Abort> {
        self.search.list_offers(mover, self.search.store.tiles[version.tile as usize])?;
        while let Some(offer) = self.search.offers.pop() {
            if (1..=budget - version.layer).contains(&offer.breaks) {
                self.delay(version.layer + offer.breaks, Waiting::Link(offer))?;
            }
        }
        Ok(())
    }

    fn delay(&mut self, layer: u32, waiting: Waiting) -> Result<(), OutOfMemory> {
        if self.waiting.is_empty() {
            self.waiting.try_resize(RING, Vec::new())?;
        }
        self.waiting_count += 1;
        self.waiting[layer as usize % RING].try_push(waiting)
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
        let (id, corner) =
            (version.tile as usize, self.search.store.tiles[version.tile as usize].corner());
        if self.has_parents() || version.previous == NONE {
            // A tile whose costs do not fit the lanes had no visit, so it has no parents of its own.
            let rules = (mover, self.search.measure.weights);
            if self.search.sheets.read(simd, rules, (id, corner), &mut space.sheet).is_none() {
                space.sheet.costs = Costs::BLANK;
                self.search.sheets.hardness[id] = space.sheet.hardness;
            }
        }
        let barred = read_barred(mover, self.search.measure.origin, corner);
        if self.has_parents() {
            self.add_parents(simd, space, (mover, barred.as_ref()), version)?;
        } else if let Some(barred) = barred {
            let kept = &mut self.search.sheets.barred;
            kept.try_resize(kept.len().max(id + 1), [[0; SIDE]; SIDE])?;
            kept[id] = barred;
        }
        let hardness = self.search.sheets.hardness[id];
        let least = least(simd, self.search.store.page::<T>(version.page)).into();
        let mut wall = 0;
        while let Some(next) = next_hardness(simd, &hardness, wall)
            .filter(|&next| u32::from(next) <= budget - version.layer)
        {
            wall = next;
            self.delay(version.layer + u32::from(wall), Waiting::Tile(version.tile, least))?;
        }
        if !self.keeps_layers {
            // No wall of this tile reaches back that far from the next layer.
            let is_past = |earlier: &Version| {
                version.layer - earlier.layer >= space.sheet.hardest.max(1).into()
            };
            let mut past = (self.search.store)
                .history(version.tile)
                .find(|(_, earlier)| is_past(earlier))
                .map_or(NONE, |(id, _)| id);
            while self.search.store.drop_page(past)? {
                past = self.search.store.versions[past as usize].previous;
            }
        }
        Ok(())
    }

    /// The tile's sheet must have been read.
    #[cfg_attr(optimised, inline(always))]
    fn add_parents<S: Simd, T: Lane>(
        &mut self,
        simd: S,
        space: &mut Workspace<T>,
        (mover, barred): (&Mover, Option<&Barred>),
        version: Version,
    ) -> Result<(), OutOfMemory> {
        let (store, measure) = (&self.search.store, self.search.measure);
        let (stencil, values) =
            (Stencil::new(mover, measure.origin), store.page::<T>(version.page));
        let before = store.page::<T>(store.versions[version.previous as usize].page);
        let mut orphans = differences(simd, values, before);
        space.values = [[NO_PARENT.into(); SIDE]; SIDE];
        space.for_each_layer_before(
            simd,
            (mover, measure),
            (store, version.tile),
            0,
            #[inline(always)]
            |costs, from, found| {
                stencil.find_parents(simd, (costs, barred), [from, values], &mut orphans, found)
            },
        );
        let (unchanged, mut parents) = (T::Row::splat(simd, UNCHANGED.into()), [[0; SIDE]; SIDE]);
        for row in 0..SIDE {
            let (now, before) =
                (T::Row::load(simd, &values[row]), T::Row::load(simd, &before[row]));
            parents[row] = now
                .where_equal(before, unchanged, T::Row::load(simd, &space.values[row]))
                .low_bytes();
        }
        self.parents.try_push(parents)
    }
}
