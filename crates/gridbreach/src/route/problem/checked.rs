//! The problem that every search solves, and the routes that come of it.

use crate::Position;
use crate::collections::fallible::{self, OutOfMemory};
use crate::grid::Terrain;
use crate::limits::{Abort, Meter};
use crate::route::api::Route;
use crate::route::length::Length;
use crate::route::mover::{Components, Direction, Kept, Move, Mover, Passage, Sample, Sense};

/// Every cost stays below this, so that a few of them add up without overflow.
pub const MAX_COST: u64 = 1 << 62;
/// The budget of a problem that has none.
pub const NO_BUDGET: u32 = u32::MAX;

/// Asks for the route of least *cost*, which is length + price × breaks, within the budget. Ties
/// go to the fewest breaks.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub mover: Mover<'a>,
    pub kept: Option<&'a Kept>,
    pub sample: &'a Sample,
    pub starts: &'a [Position],
    /// The positions at which the mover covers a goal.
    pub goals: &'a [Position],
    /// For a flow, each goal's starting value less `least_value`. Empty if all are 0.
    pub goal_values: &'a [u64],
    pub least_value: i64,
    /// See [`Problem::goal_index`].
    pub goal_indices: &'a [u32],
    pub has_goal_map: bool,
    pub rounded: Rounded,
    pub budget: u32,
    pub price: u64,
    /// The query's own, which went into the choice of the unit.
    pub given_price: Option<f64>,
    /// No route has fewer breaks, as far as is known.
    pub least_breaks: u32,
    /// If not, only the length is asked for.
    pub wants_path: bool,
}

/// Which numbers of the objective are not whole numbers of units.
#[derive(Clone, Copy)]
pub struct Rounded {
    pub price: bool,
    pub values: bool,
}

/// The end that a search begins at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Starts,
    Goals,
}

impl Origin {
    /// The moves of a cell along which the search spreads.
    pub fn sense(self) -> Sense {
        if self == Origin::Starts { Sense::Leaving } else { Sense::Entering }
    }
}

impl<'a> Problem<'a> {
    /// For one of [`Problem::goals`], the place of the query's goal that it comes from, in that
    /// list or in reading order of a map of goals.
    pub fn goal_index(&self, nth: usize) -> u32 {
        let Position { row, col } = self.goals[nth];
        let own = if self.has_goal_map { row * self.mover.grid.cols() + col } else { nth };
        self.goal_indices.get(nth).copied().unwrap_or(own as u32)
    }

    /// The positions that a search begins at, each with its starting value.
    #[inline(always)]
    pub fn sources(&self, origin: Origin) -> impl Iterator<Item = (Position, u64)> {
        let (places, values) = match origin {
            Origin::Starts => (self.starts, &[][..]),
            Origin::Goals => (self.goals, self.goal_values),
        };
        let valued =
            places.iter().enumerate().map(|(nth, &at)| (at, values.get(nth).copied().unwrap_or(0)));
        valued.filter(|&(at, _)| self.mover.fits(at))
    }

    /// The positions that a search from one end looks for.
    pub fn targets(&self, origin: Origin) -> &'a [Position] {
        if origin == Origin::Starts { self.goals } else { self.starts }
    }

    /// The start and the goal, if there is one of each.
    pub fn only_pair(&self) -> Option<(Position, Position)> {
        match (self.starts, self.goals) {
            (&[start], &[goal]) => Some((start, goal)),
            _ => None,
        }
    }

    pub fn map_area(&self) -> u64 {
        (self.mover.grid.rows() * self.mover.grid.cols()) as u64
    }

    pub fn lacks_an_end(&self) -> bool {
        self.starts.is_empty() || self.goals.is_empty()
    }

    /// Whether a route through such cells exists, if the mover keeps its components and they tell.
    pub fn is_joined(&self, passage: Passage, meter: &mut Meter) -> Result<Option<bool>, Abort> {
        let (grid, bytes) = (self.mover.grid, Components::BYTES_PER_CELL * self.map_area());
        let Some(kept) = self.kept.filter(|_| meter.allows(bytes)) else { return Ok(None) };
        meter.record("the mover's regions");
        let joins =
            kept.with_components(grid, passage, |it| it.joins(grid, self.starts, self.goals));
        // A move that leads one way joins a component, but not every two of its cells.
        Ok(joins?.filter(|&joins| !joins || grid.is_regular()))
    }

    /// The units that rounding each number to the nearest can add to a route of this cost.
    pub fn rounding_error(&self, cost: u64) -> u64 {
        /// Allowing for more breaks than this in each move would blur the fifth digit.
        const BREAKS_PER_MOVE: u64 = 4;
        let Mover { terrain, extras, links, scale, size, shortest_moves, .. } = self.mover;
        let has_rounded_extras =
            extras.is_some_and(|it| !scale.holds_multiples_of(it.finest_scale));
        let has_rounded_links = links.is_some_and(|it| !scale.holds_multiples_of(it.finest_scale));
        let per_move =
            u64::from(matches!(terrain, Some(Terrain::Real { .. })) || has_rounded_links)
                + u64::from(has_rounded_extras) * (2 * size as u64 - 1);
        let shortest_link = links.map_or(u64::MAX, |it| self.mover.link_units(it.least_length));
        let moves = (cost / shortest_moves[0].min(shortest_link)).min(self.map_area()) + 1;
        let roundings = moves * per_move
            + u64::from(scale.rounds_diagonal) * (cost / scale.diagonal + 1)
            + u64::from(self.rounded.price) * BREAKS_PER_MOVE * (cost / scale.straight + 1)
            + u64::from(self.rounded.values);
        // Each adds half a unit at most, and `cost` itself may have been rounded down.
        roundings / 2 + u64::from(roundings > 0)
    }

    /// Whether the answer shows which of two routes of equal cost was taken.
    pub fn breaks_ties(&self) -> bool {
        self.wants_path || self.price > 0
    }

    /// A move's cost. It saturates.
    #[inline(always)]
    pub fn cost(&self, step: &Move) -> u64 {
        step.length.saturating_add(step.breaks.saturating_mul(self.price))
    }

    /// An answer's length. It is an overflow if the unit had to grow so much for some other number
    /// that this one has lost its digits.
    pub fn length(&self, units: u64) -> Result<Length, Abort> {
        let scale = self.mover.scale;
        let is_blurred = scale.is_coarse && units > 0 && units / self.map_area() < 10_000;
        if is_blurred { Err(Abort::Overflow) } else { Ok(scale.length(units)) }
    }

    /// The route along some cells, given by their indices in the grid.
    pub fn route(&self, cells: &[u32], length: u64, breaks: u32) -> Result<Route, Abort> {
        let (Mover { grid, size, .. }, length) = (self.mover, self.length(length)?);
        let mut path = fallible::with_capacity(cells.len())?;
        path.extend(cells.iter().map(|&cell| grid.position(cell as usize)));
        if breaks == 0 {
            return Ok(Route { path, broken: Vec::new(), length, breaks });
        }
        Ok(route_along(path, length, size, |at| self.mover.hardness_at(at))?)
    }
}

/// Completes a route with the walls that its path breaks.
pub fn route_along(
    path: Vec<Position>,
    length: Length,
    size: usize,
    hardness: impl Fn(Position) -> u8,
) -> Result<Route, OutOfMemory> {
    // Counting first makes the list one allocation.
    let mut count = 0;
    for_each_newly_covered(&path, size, |at| count += usize::from(hardness(at) > 0));
    let mut broken = fallible::with_capacity(count)?;
    if count > 0 {
        for_each_newly_covered(&path, size, |at| broken.extend((hardness(at) > 0).then_some(at)));
    }
    let breaks = broken.iter().map(|&at| u32::from(hardness(at))).sum();
    Ok(Route { path, broken, length, breaks })
}

#[inline(always)]
fn for_each_newly_covered(path: &[Position], size: usize, mut visit: impl FnMut(Position)) {
    if size == 1 {
        return path[1..].iter().copied().for_each(visit);
    }
    for pair in path.windows(2) {
        if let Some(direction) = Direction::towards(pair[0], pair[1]) {
            direction.newly_covered(pair[1], size).for_each(&mut visit);
        }
    }
}

/// A weighted sum of length and breaks, which turns the two into one measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weights {
    pub length: u64,
    pub breaks: u64,
}

impl Weights {
    pub const BREAKS_ONLY: Weights = Weights { length: 0, breaks: 1 };

    pub fn cost(problem: &Problem) -> Self {
        Self { length: 1, breaks: problem.price }
    }

    /// It saturates.
    #[inline(always)]
    pub fn of(self, length: u64, breaks: u64) -> u64 {
        self.length.saturating_mul(length).saturating_add(self.breaks.saturating_mul(breaks))
    }
}
