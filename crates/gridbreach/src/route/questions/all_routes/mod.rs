//! The best routes between one end and every cell: what a field and a flow are made of.

mod sources;

use std::hint::select_unpredictable;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use self::sources::Sources;
use crate::collections::fallible::{self, OutOfMemory};
use crate::collections::paged::Paged;
use crate::limits::{Abort, Memory, Meter};
use crate::route::api::Route;
use crate::route::length::Length;
use crate::route::mover::{Scale, footprint};
use crate::route::problem::{MAX_COST, Origin, Problem, Weights, route_along};
use crate::route::search::corridors::Corridors;
use crate::route::search::labels::{Dominance, GridGraph, LabelSearch};
use crate::route::search::tiles::Layers;
use crate::route::select::Searches;
use crate::route::select::fields::Holder;
use crate::{Grid, Position};

/// The measures of a best route.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub cost: u64,
    pub breaks: u32,
}

/// It needs no grid, so it outlives edits.
#[derive(Default)]
pub struct AllRoutes {
    pub rows: usize,
    pub cols: usize,
    pub scale: Scale,
    /// The value that a cost of 0 stands for.
    pub least_value: i64,
    /// The most memory that any search has filled here.
    pub bytes: u64,
    origin: Origin,
    size: usize,
    price: u64,
    /// A cost above this is out of reach. `None` if all are.
    limit: Option<u64>,
    level: Option<Level>,
    holder: Holder,
    pub sources: Sources,
    layers: Layers,
    corridors: Corridors,
    labels: LabelSearch,
    /// The walls that the labels' routes enter.
    hardness: Paged<u8>,
    /// If the costs overflowed and the unit had to grow, the cheap routes again in a finer one.
    pub nearer: Option<Arc<AllRoutes>>,
}

impl AllRoutes {
    /// Reuses the buffers of `spare`, which nothing else may hold.
    pub fn find(
        spare: Option<Arc<Self>>,
        searches: &Searches,
        (problem, origin): (&Problem, Origin),
        max_length: Option<Length>,
        meter: &mut Meter,
    ) -> Result<Arc<Self>, Abort> {
        if spare.is_none() {
            fallible::check_room(2 * size_of::<Self>())?;
        }
        let mut shared = spare.unwrap_or_default();
        let routes = Arc::get_mut(&mut shared).expect("a spare has no other holder");
        let mover = &problem.mover;
        (routes.rows, routes.cols, routes.scale, routes.size) =
            (mover.grid.rows(), mover.grid.cols(), mover.scale, mover.size);
        (routes.least_value, routes.origin, routes.price) =
            (problem.least_value, origin, problem.price);
        routes.limit = match max_length.map(|length| length.units(mover.scale.straight)) {
            None => Some(u64::MAX),
            Some(units) => {
                let cost = i128::from(units) - i128::from(problem.least_value);
                let error = problem.rounding_error(cost.clamp(0, MAX_COST.into()) as u64);
                (cost + i128::from(error)).min(u64::MAX.into()).try_into().ok()
            }
        };
        routes.nearer = None;
        let limit = routes.limit.unwrap_or(0);
        routes.level = Some(searches.settings.level);
        let holders = (&mut routes.layers, &mut routes.corridors);
        routes.holder = searches.all_routes(holders, (problem, origin, limit), meter)?;
        if routes.holder == Holder::Labels {
            routes.search_labels(problem, limit, meter)?;
        }
        routes.bytes = routes.bytes.max(meter.held());
        Ok(shared)
    }

    fn search_labels(
        &mut self,
        problem: &Problem,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let (mover, graph) = (
            &problem.mover,
            GridGraph { problem, origin: self.origin, weights: Weights::cost(problem) },
        );
        let heuristic = |_, cost: u64, _| (cost <= limit).then_some(cost);
        self.labels.begin(
            &graph,
            (problem, self.origin),
            Dominance::under(problem.budget),
            &heuristic,
            meter,
        )?;
        self.labels.exhaust(&graph, &heuristic, meter)?;
        self.hardness.reset(mover.grid.bytes().len())?;
        for node in self.labels.nodes() {
            for cell in
                footprint(mover.grid.position(node), mover.size).map(|at| mover.grid.index(at))
            {
                if mover.hardness(cell) > 0 {
                    *self.hardness.get_mut(cell)? = mover.hardness(cell);
                }
            }
            meter.spend(mover.size * mover.size / 32)?;
        }
        meter.hold(Memory::Answer, self.hardness.bytes())
    }

    /// The routes that hold a position's in the finest unit.
    #[inline]
    pub fn finest(&self, at: Position, budget: u32) -> &Self {
        let mut routes = self;
        while let Some(nearer) = routes.nearer.as_ref().filter(|it| it.cost(at, budget).is_some()) {
            routes = nearer;
        }
        routes
    }

    /// Every position of the map, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Position::new(row, col)))
    }

    /// The positions within reach, in reading order.
    pub fn reached(&self, budget: u32) -> Result<Vec<Position>, OutOfMemory> {
        let is_reached = |&at: &Position| self.cost(at, budget).is_some();
        let mut reached = match self.holder {
            Holder::Corridors => fallible::try_collect(self.positions().filter(is_reached))?,
            Holder::Layers => fallible::try_collect(
                self.layers.positions(self.rows, self.cols).filter(is_reached),
            )?,
            Holder::Labels => fallible::try_collect(
                self.labels.nodes().map(|node| self.position(node as u32)).filter(is_reached),
            )?,
        };
        reached.sort_unstable();
        Ok(reached)
    }

    /// The least cost within a budget, or `None` out of reach or off the map.
    #[inline]
    pub fn cost(&self, at: Position, budget: u32) -> Option<u64> {
        let cost = match self.holder {
            _ if at.row >= self.rows || at.col >= self.cols => None,
            Holder::Layers => self.layers.cost(at, budget),
            Holder::Corridors => {
                self.corridors.costs(self.cell(at)).next().filter(|&it| it < u64::MAX)
            }
            Holder::Labels => self.labels.best_at(self.cell(at), budget).map(|label| label.cost),
        };
        cost.filter(|&cost| Some(cost) <= self.limit)
    }

    /// The number that a cost stands for.
    #[inline]
    fn real(&self, cost: u64) -> f64 {
        (cost as i64).wrapping_add(self.least_value) as f64 / self.scale.straight as f64
    }

    /// That number for one position.
    #[inline]
    pub fn real_cost(&self, at: Position, budget: u32) -> Option<f64> {
        let routes = self.finest(at, budget);
        routes.cost(at, budget).map(|cost| routes.real(cost))
    }

    /// Fills a table of the map with that number, or with infinity where there is no route.
    pub fn write_costs(&self, budget: u32, table: &mut [f64]) {
        assert_eq!(table.len(), self.rows * self.cols, "the table needs a number for each cell");
        let Some(limit) = self.limit else { return table.fill(f64::INFINITY) };
        let real = |cost| {
            select_unpredictable(cost <= limit.min(MAX_COST), self.real(cost), f64::INFINITY)
        };
        match (self.holder, self.level.filter(|_| self.nearer.is_none())) {
            (Holder::Layers, Some(level)) => {
                let scale = (self.least_value, self.scale.straight as f64);
                dispatch!(level, _simd => self.layers.write_costs((budget, limit), scale, (table, self.cols)));
            }
            (Holder::Corridors, Some(level)) => dispatch!(level, _simd => {
                for (row, slots) in table.chunks_mut(self.cols).enumerate() {
                    let costs = self.corridors.costs(self.cell(Position::new(row, 0)));
                    slots.iter_mut().zip(costs).for_each(|(slot, cost)| *slot = real(cost));
                }
            }),
            _ => {
                for (slot, at) in table.iter_mut().zip(self.positions()) {
                    *slot = self.real_cost(at, budget).unwrap_or(f64::INFINITY);
                }
            }
        }
    }

    #[inline]
    pub fn arrival(&self, at: Position, budget: u32) -> Option<Arrival> {
        let cost = self.cost(at, budget)?;
        let breaks = match self.holder {
            Holder::Layers => self.layers.breaks(at, budget)?,
            Holder::Corridors => 0,
            Holder::Labels => self.labels.best_at(self.cell(at), budget)?.breaks,
        };
        Some(Arrival { cost, breaks })
    }

    /// The length of the route whose measures these are, if it begins at no starting value.
    pub fn length(&self, Arrival { cost, breaks }: Arrival) -> Length {
        self.scale.length(cost - self.price * u64::from(breaks))
    }

    /// Whether a cost is a length.
    pub fn is_unpriced(&self) -> bool {
        self.price == 0
    }

    /// The best route's positions, from a reached one to the end that the search began at.
    pub fn walk(&self, at: Position, budget: u32) -> impl Iterator<Item = Position> {
        let has_labels = self.holder == Holder::Labels;
        // Each position is found only when it is asked for.
        let mut last = None;
        let by_parents = std::iter::from_fn(move || {
            last = Some(match last {
                _ if has_labels => return None,
                None => (at, budget),
                Some(step) => self.parent(step)?,
            });
            last.map(|(at, _)| at)
        });
        let label = has_labels.then(|| self.labels.best_at(self.cell(at), budget)).flatten();
        let by_labels = label.into_iter().flat_map(|label| self.labels.lineage(label));
        by_parents.chain(by_labels.map(|label| self.position(label.node)))
    }

    /// The position before one on that way, and the budget there. Labels have none.
    #[inline]
    fn parent(&self, (at, budget): (Position, u32)) -> Option<(Position, u32)> {
        match self.holder {
            Holder::Layers => self.layers.parent(at, budget),
            _ => Some((self.corridors.parent(self.cell(at))?.step(at), 0)),
        }
    }

    pub fn route(&self, at: Position, budget: u32) -> Result<Option<Route>, OutOfMemory> {
        let Some(mut arrival) = self.arrival(at, budget) else { return Ok(None) };
        let mut path = fallible::try_collect(self.walk(at, budget))?;
        match self.origin {
            Origin::Starts => path.reverse(),
            // A route ends on a goal only if nothing beats the goal's starting value without a break.
            Origin::Goals => arrival.cost -= self.cost(path[path.len() - 1], 0).unwrap_or(0),
        }
        let hardness = |at| match self.holder {
            Holder::Layers => self.layers.hardness(at),
            Holder::Corridors => 0,
            Holder::Labels => self.hardness.get(self.cell(at)),
        };
        route_along(path, self.length(arrival), self.size, hardness).map(Some)
    }

    fn cell(&self, at: Position) -> usize {
        Grid::index_in(self.cols, at)
    }

    fn position(&self, node: u32) -> Position {
        Grid::position_in(self.cols, node as usize)
    }
}
