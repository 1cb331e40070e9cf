//! A* over the rims of the tiles. Its queue holds tiles, and a visit is one min-plus product.

use std::sync::atomic::Ordering;

use fearless_simd::{Level, Simd, dispatch};

use super::landmarks::{POTENTIALS, WORK_PER_VISIT};
use super::lattice::{Port, Rim};
use super::queue::TileQueue;
use super::tables::Tables;
use super::tile::rim;
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::limits::{self, Abort, Memory, Meter};
use crate::route::problem::{Metric, Origin, Problem};
use crate::route::search::Found;
use crate::route::search::lanes::{Lane, Row, SIDE};
use crate::route::search::tiles::{LoneTile, Measure};

/// The potentials that one search uses.
const ACTIVE: usize = 8;
/// A visit leaves the cells whose keys are above the least by one part in this many. The bounds are so
/// tight that most of those never get their turn.
const SLACK_SHARE: u64 = 64;

/// Takes a goal's place, and its route's measures if the search reached it.
pub type Visitor<'a> = dyn FnMut(usize, Option<Found>, &mut Meter) -> Result<(), Abort> + 'a;

/// A side that the search has reached.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Side<T> {
    values: [T; SIDE],
    /// Lower bounds on the rest of the way.
    bounds: [T; SIDE],
}

#[derive(Default)]
pub struct RimSearch<T> {
    /// For each side of the map, its place in `sides`. The first is never reached.
    places: Vec<u32>,
    sides: Vec<Side<T>>,
    /// For each of those, its number, and a bit for each value that the tile below or to the right set.
    setters: Vec<(u32, u16)>,
    queue: TileQueue,
}

/// One end of a route, with the routes inside its tile.
struct End<T> {
    tile: usize,
    place: Position,
    cells: LoneTile<T>,
    rim: Rim<T>,
}

/// What the bounds are made of.
struct Aim<T> {
    goal: Position,
    /// `None` where terrain makes the distance too weak to be worth its time.
    metric: Option<Metric>,
    /// Some potentials, each with its least at the goal.
    potentials: [(usize, T); ACTIVE],
}

impl<T: Lane> End<T> {
    #[inline(always)]
    fn new(
        tables: &Tables<T>,
        (level, problem): (Level, &Problem),
        origin: Origin,
        at: Position,
    ) -> Self {
        let (tile, place) = tables.lattice.locate(at);
        let (measure, corner) = (
            Measure { origin, ..tables.measure },
            tables.lattice.position(tile, Position::default()),
        );
        let mut cells = LoneTile::read(level, (&problem.mover, measure), corner);
        cells.search(place);
        Self { tile, place, rim: rim(&cells, tables.tiles[tile].open, |it| it), cells }
    }

    /// The potentials of the nearest cell of the rim, which are near enough to the end's own.
    fn potentials<'a>(&self, tables: &'a Tables<T>) -> impl Iterator<Item = u64> + 'a {
        let port = Port::among([u16::MAX; 4]).min_by_key(|port| self.rim[port.side][port.lane]);
        let Port { side, lane } = port.expect("a rim has cells");
        tables
            .landmarks
            .potentials(tables.lattice.side(self.tile, side))
            .iter()
            .map(move |row| row[lane].into())
    }
}

impl<T: Lane> Aim<T> {
    #[cfg_attr(optimised, inline(always))]
    fn new<S: Simd>(
        simd: S,
        tables: &Tables<T>,
        problem: &Problem,
        [start, goal]: [&End<T>; 2],
    ) -> Self {
        let mut rises = [0; POTENTIALS];
        for (rise, (from, to)) in
            rises.iter_mut().zip(start.potentials(tables).zip(goal.potentials(tables)))
        {
            *rise = to as i64 - from as i64;
        }
        let mut potentials = [(0, T::INFINITE); ACTIVE];
        for (nth, at_goal) in &mut potentials {
            *nth = (0..POTENTIALS).max_by_key(|&nth| rises[nth]).unwrap_or(0);
            rises[*nth] = i64::MIN;
            let mut least = T::Row::splat(simd, T::INFINITE);
            for side in 0..4 {
                let row = &tables.landmarks.potentials(tables.lattice.side(goal.tile, side))[*nth];
                least =
                    least.least(T::Row::load(simd, row).plus(T::Row::load(simd, &goal.rim[side])));
            }
            *at_goal = least.least_lane();
        }
        let metric = Metric::weighted(&problem.mover, tables.measure.weights.length);
        Self {
            goal: problem.goals[0],
            metric: problem.mover.terrain.is_none().then_some(metric),
            potentials,
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn bounds<S: Simd>(&self, simd: S, tables: &Tables<T>, tile: usize, side: usize) -> [T; SIDE] {
        let mut distances = [0.into(); SIDE];
        if let Some(metric) = self.metric {
            let first = tables.lattice.position(tile, Port { side, lane: 0 }.place());
            let ends = [[first.row, self.goal.row], [first.col, self.goal.col]];
            let ([along, goal], [a, b]) =
                (ends[usize::from(side < 2)], ends[usize::from(side >= 2)]);
            for (lane, distance) in distances.iter_mut().enumerate() {
                *distance = T::narrow(metric.across((along + lane).abs_diff(goal), a.abs_diff(b)));
            }
        }
        let (mut bounds, rows) = (
            T::Row::load(simd, &distances),
            tables.landmarks.potentials(tables.lattice.side(tile, side)),
        );
        for &(nth, at_goal) in &self.potentials {
            let at_goal = T::Row::splat(simd, at_goal);
            bounds = bounds
                .most(at_goal.minus(at_goal.least(T::Row::load(simd, &rows[nth % POTENTIALS]))));
        }
        bounds.to_array()
    }
}

impl<T: Lane> RimSearch<T> {
    /// With several goals it floods the map.
    pub fn run(
        &mut self,
        tables: &Tables<T>,
        task @ (level, problem): (Level, &Problem),
        path: &mut Vec<u32>,
        visit: &mut Visitor,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        self.reset(tables)?;
        let start = &End::new(tables, task, Origin::Starts, problem.starts[0]);
        for (nth, &at) in problem.goals.iter().enumerate() {
            meter.spend(4 * WORK_PER_VISIT)?;
            let goal = &End::new(tables, task, Origin::Goals, at);
            if nth == 0 {
                let aim = (problem.goals.len() == 1).then_some(goal);
                dispatch!(level, simd => self.spread(simd, (tables, problem), (start, aim), meter))?;
            }
            let (value, entry) = self.arrival(tables, [start, goal]);
            let found = (value < T::INFINITE.into()).then(|| {
                let weight = tables.measure.weights.length;
                let breaks = value % weight;
                Found { length: value / weight - breaks * problem.price, breaks: breaks as u32 }
            });
            if found.is_some() && problem.wants_path {
                self.trace((tables, problem), [start, goal], entry, path)?;
            }
            visit(nth, found, meter)?;
        }
        Ok(())
    }

    fn reset(&mut self, tables: &Tables<T>) -> Result<(), OutOfMemory> {
        self.setters.drain(..).skip(1).for_each(|(side, _)| self.places[side as usize] = 0);
        self.places.try_resize(self.places.len().max(tables.lattice.sides()), 0)?;
        self.sides.clear();
        self.sides.try_push(Side { values: [T::INFINITE; SIDE], bounds: [0.into(); SIDE] })?;
        self.setters.try_push((0, 0))?;
        self.queue.reset(tables.lattice.tiles())
    }

    #[inline(always)]
    fn place(&self, tables: &Tables<T>, tile: usize, side: usize) -> usize {
        self.places[tables.lattice.side(tile, side)] as usize
    }

    #[inline(always)]
    fn values(&self, tables: &Tables<T>, tile: usize) -> [&[T; SIDE]; 4] {
        let values = |side| &self.sides[self.place(tables, tile, side)].values;
        [values(0), values(1), values(2), values(3)]
    }

    /// The goal's value so far, and the cell at which its route last enters the goal's tile, if it does.
    #[inline(never)]
    fn arrival(&self, tables: &Tables<T>, [start, goal]: [&End<T>; 2]) -> (u64, Option<Port>) {
        let direct = start.cells.values[goal.place.row][goal.place.col];
        let mut best = (if start.tile == goal.tile { direct } else { T::INFINITE }.into(), None);
        let values = self.values(tables, goal.tile);
        for port @ Port { side, lane } in Port::among(tables.tiles[goal.tile].open) {
            let value = values[side][lane].into() + goal.rim[side][lane].into();
            if value < best.0 {
                best = (value, Some(port));
            }
        }
        best
    }

    /// Goes on until the goal's value is exact, or without one until every value is.
    #[cfg_attr(optimised, inline(always))]
    fn spread<S: Simd>(
        &mut self,
        simd: S,
        (tables, problem): (&Tables<T>, &Problem),
        (start, goal): (&End<T>, Option<&End<T>>),
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let mut aim = None;
        if let Some(goal) = goal {
            aim = Some(Aim::new(simd, tables, problem, [start, goal]));
        }
        let (mut tile, mut offers, mut best) = (start.tile, start.rim, T::INFINITE.into());
        let (mut first_key, before) = (None, meter.work());
        loop {
            for (side, offers) in offers.iter().enumerate() {
                self.offer(simd, (tables, aim.as_ref()), (tile, side), offers, best)?;
            }
            if let Some(goal) = goal.filter(|goal| goal.tile == tile) {
                best = self.arrival(tables, [start, goal]).0;
            }
            let Some((key, next, improved)) = self.queue.pop(best) else { break };
            meter.spend(WORK_PER_VISIT)?;
            (tile, first_key) = (next, first_key.or(Some(key)));
            let mut lanes = improved;
            if goal.is_some() {
                let limit = T::narrow(best.min(key + 1 + key / SLACK_SHARE));
                for side in 0..4 {
                    lanes[side] =
                        self.postpone(simd, tables, (tile, side, improved[side]), limit)?;
                }
            }
            offers = tables.tiles[tile].offers_from(simd, self.values(tables, tile), lanes);
        }
        if tables.is_edited && goal.is_some() && first_key < Some(best - best / 8) {
            tables.waste.fetch_add(meter.work() - before, Ordering::Relaxed);
        }
        meter.hold(Memory::Values, tables.bytes + limits::bytes(&self.sides))
    }

    /// Queues those of a side's improved cells again whose keys are not below a limit, and gives the others.
    #[cfg_attr(optimised, inline(always))]
    fn postpone<S: Simd>(
        &mut self,
        simd: S,
        tables: &Tables<T>,
        (tile, side, improved): (usize, usize, u16),
        limit: T,
    ) -> Result<u16, OutOfMemory> {
        if improved == 0 {
            return Ok(0);
        }
        let Side { values, bounds } = &self.sides[self.place(tables, tile, side)];
        let (keys, limit) = (
            T::Row::load(simd, values).plus(T::Row::load(simd, bounds)),
            T::Row::splat(simd, limit),
        );
        let (now, keys) = (improved & keys.least(limit).differences(limit), keys.to_array());
        if let Some(key) = Port::among([improved & !now, 0, 0, 0]).map(|port| keys[port.lane]).min()
        {
            self.queue.push(tile, (side, improved & !now), (key.into(), 0))?;
        }
        Ok(now)
    }

    /// Lowers the values of a tile's side, and queues the neighbour if they may beat the best route.
    #[cfg_attr(optimised, inline(always))]
    fn offer<S: Simd>(
        &mut self,
        simd: S,
        (tables, aim): (&Tables<T>, Option<&Aim<T>>),
        (tile, side): (usize, usize),
        offers: &[T; SIDE],
        best: u64,
    ) -> Result<(), OutOfMemory> {
        let mut place = self.place(tables, tile, side);
        let old = T::Row::load(simd, &self.sides[place].values);
        let new = old.least(T::Row::load(simd, offers));
        let lanes = new.differences(old);
        if lanes == 0 {
            return Ok(());
        }
        if place == 0 {
            let (number, mut blank) = (tables.lattice.side(tile, side), self.sides[0]);
            if let Some(aim) = aim {
                blank.bounds = aim.bounds(simd, tables, tile, side);
            }
            place = self.sides.len();
            self.sides.try_push(blank)?;
            self.setters.try_push((number as u32, 0))?;
            self.places[number] = place as u32;
        }
        self.sides[place].values = new.to_array();
        let setters = &mut self.setters[place].1;
        *setters = if side.is_multiple_of(2) { *setters | lanes } else { *setters & !lanes };

        let (bounds, infinite) =
            (T::Row::load(simd, &self.sides[place].bounds), T::Row::splat(simd, T::INFINITE));
        let keys = new.where_equal(old, infinite, new.plus(bounds));
        let (key, neighbour) = (keys.least_lane(), tables.lattice.neighbour(tile, side));
        let limit = T::Row::splat(simd, T::narrow(best));
        let useful = keys.least(limit).differences(limit);
        if useful != 0 && tables.tiles[neighbour].open[side ^ 1] != 0 {
            // Ties go to the tile that is nearer the goal.
            let rest: u64 =
                keys.where_equal(T::Row::splat(simd, key), bounds, infinite).least_lane().into();
            let tie = (rest as f32).to_bits();
            self.queue.push(neighbour, (side ^ 1, useful), (key.into(), tie))?;
        }
        Ok(())
    }

    /// Fills `path` with the cells of the route that [`RimSearch::arrival`] found.
    fn trace(
        &self,
        (tables, problem): (&Tables<T>, &Problem),
        [start, goal]: [&End<T>; 2],
        entry: Option<Port>,
        path: &mut Vec<u32>,
    ) -> Result<(), OutOfMemory> {
        let (grid, lattice) = (problem.mover.grid, tables.lattice);
        // The lanes of a side whose values a tile has set itself.
        let own = |tile, side: usize| {
            let setters = self.setters[self.place(tables, tile, side)].1;
            if side.is_multiple_of(2) { setters } else { !setters }
        };
        let mut place = entry.map_or(goal.place, Port::place);
        path.clear();
        path.try_push(grid.index(lattice.position(goal.tile, place)) as u32)?;
        if let Some(mut port) = entry {
            let mut tile = goal.tile;
            loop {
                if own(tile, port.side) >> port.lane & 1 == 0 {
                    (tile, port.side) = (lattice.neighbour(tile, port.side), port.side ^ 1);
                }
                let (values, routes) = (self.values(tables, tile), &tables.tiles[tile]);
                let value = values[port.side][port.lane];
                if tile == start.tile && start.rim[port.side][port.lane] == value {
                    break;
                }
                let explains = |&from: &Port| {
                    let before = values[from.side][from.lane];
                    before <= value
                        && before.into() + routes.costs(from)[port.side][port.lane].into()
                            == value.into()
                };
                let entered = std::array::from_fn(|side| routes.open[side] & !own(tile, side));
                let from =
                    Port::among(entered).find(explains).expect("an exact value comes from another");
                routes.parents(from).follow(port.place(), grid.stride(), path)?;
                port = from;
            }
            place = port.place();
        }
        start.cells.parents().follow(place, grid.stride(), path)?;
        path.reverse();
        entry.map_or(Ok(()), |port| goal.cells.parents().follow(port.place(), grid.stride(), path))
    }
}
