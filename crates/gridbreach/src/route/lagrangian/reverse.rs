//! The search from the goals that gives each cell its bound.

use fearless_simd::Level;

use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::limits::{Abort, Meter};
use crate::route::mover::{Direction, Move, Mover, Sense};
use crate::route::problem::Problem;
use crate::route::search::fifo::FifoSearch;
use crate::route::search::tiles::{Measure, TileSearch};

/// Which search runs.
#[derive(Clone, Copy, Default)]
pub enum Method {
    Tiles(Level),
    /// Only for 4 moves of equal length.
    #[default]
    Fifo,
}

#[derive(Default)]
pub struct ReverseSearch {
    tiles: TileSearch,
    fifo: FifoSearch,
    method: Method,
    measure: Measure,
}

impl ReverseSearch {
    /// The least value of any start, and that start.
    pub fn reach_start(
        &mut self,
        method: Method,
        problem: &Problem,
        measure: Measure,
        meter: &mut Meter,
    ) -> Result<Option<(u64, Position)>, Abort> {
        (self.method, self.measure) = (method, measure);
        match method {
            Method::Tiles(level) => {
                self.tiles.begin(problem, measure, true, meter)?;
                self.tiles.reach_target(level, &problem.mover, u64::MAX, meter)
            }
            Method::Fifo => {
                self.fifo.begin(problem, measure, meter)?;
                self.fifo.reach_start(&problem.mover, meter)
            }
        }
    }

    /// Goes on until the values are exact along every route that weighs at most `limit`.
    pub fn advance(&mut self, mover: &Mover, limit: u64, meter: &mut Meter) -> Result<(), Abort> {
        match self.method {
            Method::Tiles(level) => self.tiles.advance(level, mover, limit, meter),
            Method::Fifo => self.fifo.advance(mover, limit, meter),
        }
    }

    #[inline(always)]
    pub fn value(&self, mover: &Mover, at: Position) -> Option<u64> {
        match self.method {
            Method::Tiles(_) => self.tiles.value(at),
            Method::Fifo => self.fifo.value(mover.grid.index(at)),
        }
    }

    /// The method must have been [`Method::Fifo`].
    pub fn fifo(&self) -> &FifoSearch {
        assert!(matches!(self.method, Method::Fifo));
        &self.fifo
    }

    /// Appends the route from a position whose value is exact to `path`,
    /// and returns its length and breaks. Ties go to the softer cell, and then to going straight on.
    pub fn trace(
        &self,
        mover: &Mover,
        (mut value, mut at): (u64, Position),
        path: &mut Vec<u32>,
    ) -> Result<(u64, u64), OutOfMemory> {
        let Measure { weights, breaks_walls, .. } = self.measure;
        debug_assert!(weights.length > 0);
        let (mut length, mut breaks, mut heading) = (0, 0, Direction::UP);
        path.try_push(mover.grid.index(at) as u32)?;
        while value > 0 {
            let descend = |step: Move| {
                let rest = value.checked_sub(weights.of(step.length, step.breaks))?;
                let is_allowed = breaks_walls || step.breaks == 0;
                (is_allowed && self.value(mover, step.at) == Some(rest)).then_some((step, rest))
            };
            let best = match mover.step(at, heading).and_then(descend) {
                Some((step, rest)) if step.breaks == 0 => Some((step, rest)),
                _ => mover
                    .all_moves(at, Sense::Leaving)
                    .filter_map(descend)
                    .min_by_key(|(step, _)| step.breaks),
            };
            let (step, rest) = best.expect("an exact value comes from a neighbour's");
            (at, value, heading) = (step.at, rest, step.direction.unwrap_or(heading));
            (length, breaks) = (length + step.length, breaks + step.breaks);
            path.try_push(step.cell as u32)?;
        }
        Ok((length, breaks))
    }
}
