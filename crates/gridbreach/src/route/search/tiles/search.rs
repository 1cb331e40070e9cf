//! The queue of tiles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch};

use super::costs::{Measure, suits};
use super::sheets::Sheets;
use super::store::{Store, Tile};
use super::visit::{Report, Workspace};
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::limits::{self, Abort, Memory, Meter};
use crate::route::mover::{Direction, Mover, Moves};
use crate::route::problem::{Distance, Problem};
use crate::route::search::lanes::{Lane, SIDE};
use crate::route::search::values::with_lane;

const NAME: &str = "tiled Dijkstra";

/// A sweep covers eight blocks of 32 cells.
pub(super) const WORK_PER_SWEEP: usize = 8;
const NOT_QUEUED: u64 = u64::MAX;
/// Above any finite value with its heuristic, and safe to add a heuristic to.
const UNREACHED: u64 = 1 << 63;
const LAST: usize = SIDE - 1;

#[derive(Clone, Copy)]
struct State {
    key: u64,
    /// Whether the next visit must take in the walls that this layer can pay for.
    needs_seeds: bool,
}

/// The value that one end of a link offers to the other.
#[derive(Clone, Copy)]
pub struct Offer {
    pub to: Position,
    pub from: Position,
    pub value: u64,
    pub breaks: u32,
}

/// The offers that were taken, as the cell, the layer, the value and the link's other end.
type Arrivals = Vec<([u32; 3], u64, [u32; 2])>;

#[derive(Default)]
pub struct TileSearch {
    pub(super) store: Store,
    pub(super) measure: Measure,
    pub(super) sheets: Sheets,
    /// For each tile.
    states: Vec<State>,
    /// Key, heuristic and tile, packed so that they compare without a branch. The heuristic sends
    /// ties to the tile nearer a target.
    queue: BinaryHeap<Reverse<u128>>,
    pub(super) heuristic: Distance,
    /// If the heuristic is weak anyway, a side takes that of its middle, less this much.
    slack: Option<u64>,
    /// Each target, under each tile that holds it, sorted.
    targets: Vec<((u32, u32), Position)>,
    nearest: Option<(u64, Position)>,
    pub(super) offers: Vec<Offer>,
    /// Only a field or a flow keeps them.
    pub(super) arrivals: Arrivals,
}

impl TileSearch {
    /// Begins at the measure's origin. If the search `is_aimed`, it is A* towards the other end.
    pub fn begin(
        &mut self,
        problem: &Problem,
        measure: Measure,
        is_aimed: bool,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        debug_assert!(suits(&problem.mover));
        meter.record(NAME);
        let (mover, targets) =
            (&problem.mover, if is_aimed { problem.targets(measure.origin) } else { &[] });
        let greatest = problem.goal_values.iter().copied().max().unwrap_or(0);
        self.store.reset(
            mover.grid,
            measure.weights.of(greatest.saturating_add(mover.longest_move), 0),
        )?;
        self.sheets.reset(self.store.values.width, mover.moves)?;
        (self.measure, self.nearest) = (measure, None);
        self.heuristic = match is_aimed {
            true => Distance::weighted(problem, measure.origin, measure.weights.length)?,
            false => Distance::default(),
        };
        let is_weak = !self.heuristic.has_target() || mover.terrain.is_some();
        self.slack = is_weak.then(|| {
            measure.weights.of(mover.shortest_moves[0], 0).saturating_mul(SIDE as u64 / 2)
        });
        self.states.clear();
        self.queue.clear();
        self.targets.clear();
        self.arrivals.clear();
        for &at in targets.iter().filter(|&&at| mover.fits(at)) {
            self.targets.try_extend(self.store.holders(at).map(|tile| (tile, at)))?;
        }
        crate::collections::sort(&mut self.targets);
        with_lane!(self.store.values.width, T => self.add_sources::<T>(problem))?;
        meter.hold(Memory::Values, self.bytes())
    }

    fn add_sources<T: Lane>(&mut self, problem: &Problem) -> Result<(), OutOfMemory> {
        let Measure { origin, weights, .. } = self.measure;
        for (at, value) in problem.sources(origin) {
            self.store.lower(at, T::narrow(weights.of(value, 0)))?;
        }
        // A flow may start on every cell, so each tile is queued once, by its middle.
        let radius = weights.of(problem.mover.shortest_moves[0], 0).saturating_mul(SIDE as u64);
        for id in 1..self.store.tiles.len() {
            let (tile, middle) = (self.store.tiles[id], SIDE / 2);
            let values = self.store.page::<T>(tile.page).as_flattened().iter();
            let least: u64 = values.fold(T::INFINITE, |least, &value| least.min(value)).into();
            let Position { row, col } = tile.corner();
            let ahead = self.heuristic.from(Position::new(row + middle, col + middle));
            self.enqueue(id as u32, (least + ahead.saturating_sub(radius), ahead))?;
        }
        Ok(())
    }

    /// Goes on until the nearest target's value is exact, and gives it if it is at most `limit`.
    pub fn reach_target(
        &mut self,
        level: Level,
        mover: &Mover,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<Option<(u64, Position)>, Abort> {
        let is_needed = |search: &Self, key: u64| {
            key <= limit && search.nearest.is_none_or(|(value, _)| key < value)
        };
        self.run(level, mover, &is_needed, meter)?;
        Ok(self.nearest.filter(|&(value, _)| value <= limit))
    }

    /// Goes on until every value is exact that, with its heuristic, is at most `limit`.
    pub fn advance(
        &mut self,
        level: Level,
        mover: &Mover,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        self.run(level, mover, &|_, key| key <= limit, meter)
    }

    /// The least value found so far. A backward search gives values to solid cells too.
    #[inline(always)]
    pub fn value(&self, at: Position) -> Option<u64> {
        self.store.value(at)
    }

    /// Every position with a value, and that value.
    pub fn values(&self, mover: &Mover) -> impl Iterator<Item = (Position, u64)> {
        let positions = self.store.positions(mover.grid.rows(), mover.grid.cols());
        positions.filter_map(|at| Some((at, self.value(at)?)))
    }

    pub fn bytes(&self) -> u64 {
        self.store.bytes()
            + self.sheets.bytes()
            + limits::bytes(&self.arrivals)
            + 16 * (self.states.len() + self.queue.len()) as u64
    }

    /// Queues a tile to take in the walls that the current layer can pay for.
    pub(super) fn request_seeds(&mut self, id: u32, key: u64) -> Result<(), OutOfMemory> {
        self.enqueue(id, (key, 0))?;
        self.states[id as usize].needs_seeds = true;
        Ok(())
    }

    fn run(
        &mut self,
        level: Level,
        mover: &Mover,
        is_needed: &dyn Fn(&Self, u64) -> bool,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        // Even setting up a workspace counts in a short search.
        while self.first().is_some_and(|(key, _)| is_needed(self, key)) {
            with_lane!(self.store.values.width, T => self.run_in_lanes::<T>(level, mover, is_needed, meter))?;
        }
        Ok(())
    }

    pub(super) fn widen(&mut self) -> Result<(), Abort> {
        self.store.values.widen(0)?;
        self.sheets.costs.widen(0)
    }

    /// It stops early if the lanes have had to widen.
    fn run_in_lanes<T: Lane>(
        &mut self,
        level: Level,
        mover: &Mover,
        is_needed: &dyn Fn(&Self, u64) -> bool,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let (mut space, width) = (Workspace::<T>::BLANK, self.store.values.width);
        while self.store.values.width == width
            && let Some((key, id)) = self.first().filter(|&(key, _)| is_needed(self, key))
        {
            let State { key: current_key, needs_seeds } = self.states[id as usize];
            if key != current_key {
                self.queue.pop();
                continue;
            }
            self.sheets.grow(self.store.tiles.len())?;
            let (rules, store) = ((mover, self.measure), (&self.store, &mut self.sheets));
            let Some(report) =
                dispatch!(level, simd => space.visit(simd, rules, store, id, needs_seeds))
            else {
                return self.widen();
            };
            self.queue.pop();
            self.states[id as usize] = State { key: NOT_QUEUED, needs_seeds: false };
            let tile = self.store.tiles[id as usize];
            if report.improved != [0; SIDE] {
                *self.store.page_mut(id)? = space.values;
                self.share_borders(tile, &space, &report, mover.moves)?;
            }
            self.check_targets(tile);
            if mover.links.is_some() {
                self.follow_links(mover, id)?;
            }
            meter.spend(WORK_PER_SWEEP * report.sweeps)?;
            meter.hold(Memory::Values, self.bytes())?;
        }
        Ok(())
    }

    /// Copies the improved borders into the neighbouring tiles, and queues those.
    #[inline(always)]
    fn share_borders<T: Lane>(
        &mut self,
        tile: Tile,
        Workspace { values, lowered, .. }: &Workspace<T>,
        report: &Report<T>,
        moves: Moves,
    ) -> Result<(), OutOfMemory> {
        let corner = tile.corner();
        let neighbour = |store: &mut Store, direction: Direction| {
            let (rows, cols) = direction.offset();
            store.add_tile(
                tile.row.wrapping_add_signed(rows as i32),
                tile.col.wrapping_add_signed(cols as i32),
            )
        };
        let (top, bottom) = (report.improved[0], report.improved[LAST]);
        let columns = report.improved.iter().fold(0, |all, row| all | row);
        for (side, improved) in [top, bottom, columns & 1, columns >> LAST].into_iter().enumerate()
        {
            if improved != 0
                && let Some(id) = neighbour(&mut self.store, Direction(side as u8))?
            {
                let (page, line) = (self.store.page_mut::<T>(id)?, side % 2 * LAST);
                if side < 2 {
                    page[LAST - line] = values[line];
                } else {
                    (0..SIDE).for_each(|row| page[row][LAST - line] = values[row][line]);
                }
                let cell = |nth: usize| {
                    let (row, col) = if side < 2 { (line, nth) } else { (nth, line) };
                    (Position::new(corner.row + row, corner.col + col), lowered[row][col])
                };
                match self.slack {
                    _ if report.least[side] == T::INFINITE => {}
                    Some(slack) => {
                        let ahead = self.heuristic.from(cell(SIDE / 2).0);
                        self.enqueue(
                            id,
                            (report.least[side].into() + ahead.saturating_sub(slack), ahead),
                        )?;
                    }
                    None => self.enqueue_for(id, std::array::from_fn::<_, SIDE, _>(cell))?,
                }
            }
        }
        for (nth, (row, col)) in
            [(0, 0), (0, LAST), (LAST, 0), (LAST, LAST)].into_iter().enumerate()
        {
            if report.improved[row] >> col & 1 == 1
                && let Some(id) = neighbour(&mut self.store, Direction(4 + nth as u8))?
            {
                self.store.page_mut(id)?[LAST - row][LAST - col] = values[row][col];
                // A straight move from a corner also lies in a tile at the side.
                if moves == Moves::Eight {
                    let at = Position::new(corner.row + row, corner.col + col);
                    self.enqueue_for(id, [(at, lowered[row][col])])?;
                }
            }
        }
        Ok(())
    }

    /// The key and the tile at the head of the queue.
    #[inline(always)]
    fn first(&self) -> Option<(u64, u32)> {
        self.queue.peek().map(|&Reverse(entry)| ((entry >> 64) as u64, entry as u32))
    }

    fn check_targets(&mut self, tile: Tile) {
        let own =
            &self.targets[self.targets.partition_point(|target| target.0 < (tile.row, tile.col))..];
        for &(_, at) in own.iter().take_while(|target| target.0 == (tile.row, tile.col)) {
            let arrival = self.store.value(at).map(|value| (value, at));
            self.nearest = self.nearest.into_iter().chain(arrival).min();
        }
    }

    /// Queues a tile in which some cells have new values, unless all those are infinite.
    #[inline(always)]
    fn enqueue_for<T: Lane, const N: usize>(
        &mut self,
        id: u32,
        cells: [(Position, T); N],
    ) -> Result<(), OutOfMemory> {
        let values =
            cells.map(|(_, value)| if value == T::INFINITE { UNREACHED } else { value.into() });
        let key = self.heuristic.least_sum(cells.map(|(at, _)| at), values);
        if key >= UNREACHED {
            return Ok(());
        }
        self.enqueue(id, (key, self.heuristic.from(cells[N / 2].0)))
    }

    #[inline(always)]
    pub(super) fn enqueue(&mut self, id: u32, (key, ahead): (u64, u64)) -> Result<(), OutOfMemory> {
        if self.states.len() <= id as usize {
            self.states
                .try_resize(id as usize + 1, State { key: NOT_QUEUED, needs_seeds: false })?;
        }
        if key < self.states[id as usize].key {
            self.states[id as usize].key = key;
            self.queue.try_reserve(1)?;
            let tie = ahead.min(u32::MAX.into()) << 32 | u64::from(id);
            self.queue.push(Reverse(u128::from(key) << 64 | u128::from(tie)));
        }
        Ok(())
    }
}
