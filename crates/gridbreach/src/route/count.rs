//! Counts the fewest breaks of any route, from both ends in turn.
//!
//! A count is far cheaper than a search for a route, and ends soon if either end is walled in. It can
//! pause, so that it can also take turns with such a search.

use fearless_simd::Level;

use super::problem::{Distance, NO_BUDGET, Origin, Problem, Weights};
use super::search::labels::{Dominance, GridGraph, LabelSearch};
use super::search::tiles::{self, Measure, TileSearch};
use super::search::zero_one::{self, ZeroOne};
use crate::limits::{Abort, Memory, Meter};

pub const NAME: &str = "count of breaks";

/// The end that is more likely to be walled in gets this many times the work of the other.
const FAVOUR: u64 = 4;

/// The count from one end, by the first of its searches that suits the mover.
#[derive(Default)]
struct Side {
    bits: ZeroOne,
    tiles: TileSearch,
    labels: LabelSearch,
    has_begun: bool,
    /// The breaks that it has come to, if it can tell, and its memory.
    breaks: u32,
    bytes: u64,
}

#[derive(Default)]
pub struct Count {
    /// From the starts, and from the goals.
    sides: [Side; 2],
}

impl Count {
    pub fn reset(&mut self) {
        for side in &mut self.sides {
            (side.has_begun, side.breaks, side.bytes) = (false, 0, 0);
        }
    }

    /// No route has fewer breaks.
    pub fn least_breaks(&self) -> u32 {
        self.sides[0].breaks.max(self.sides[1].breaks)
    }

    /// Counts on for about `allowance` work. If that was enough, it gives the fewest breaks, or `None`
    /// if they are over the problem's budget.
    pub fn advance(
        &mut self,
        level: Level,
        problem: &Problem,
        allowance: u64,
        meter: &mut Meter,
    ) -> Result<Option<Option<u32>>, Abort> {
        let favoured = usize::from(self.sides[1].breaks > self.sides[0].breaks);
        for (nth, allowance) in [(favoured, allowance), (1 - favoured, allowance / FAVOUR)] {
            let (others, origin) =
                (self.sides[1 - nth].bytes, [Origin::Starts, Origin::Goals][nth]);
            meter.release();
            let (side, held) = (&mut self.sides[nth], meter.held());
            let count =
                meter.attempt(allowance, |meter| side.count(level, problem, origin, meter))?;
            if count.is_some() {
                meter.release();
                return Ok(count);
            }
            side.bytes = side.bytes.max(meter.held() - held);
            meter.release();
            meter.hold(Memory::Search, side.bytes + others)?;
        }
        Ok(None)
    }
}

impl Side {
    fn count(
        &mut self,
        level: Level,
        problem: &Problem,
        origin: Origin,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Abort> {
        let (mover, is_new) = (&problem.mover, !std::mem::replace(&mut self.has_begun, true));
        let weights = Weights::BREAKS_ONLY;
        if zero_one::suits(mover) {
            if is_new {
                self.bits.begin(level, problem, origin, meter)?;
            }
            let breaks = self.bits.finish(level, problem, meter);
            self.breaks = self.bits.level;
            breaks
        } else if tiles::suits(mover) {
            if is_new {
                self.tiles.begin(
                    problem,
                    Measure { origin, weights, breaks_walls: true },
                    true,
                    meter,
                )?;
            }
            let limit = if problem.budget == NO_BUDGET { u64::MAX } else { problem.budget.into() };
            let nearest = self.tiles.reach_target(level, mover, limit, meter)?;
            nearest.map(|(breaks, _)| breaks.try_into().map_err(|_| Abort::Overflow)).transpose()
        } else {
            // Ties go towards the target, or the search would wander over all the open ground.
            let distance = Distance::without_links(problem.targets(origin), mover, 1);
            let moves = |at| (distance.from(at) / mover.scale.straight).min(u32::MAX.into());
            let key = |at, _, breaks: u32| Some(u64::from(breaks) << 32 | moves(at));
            let graph = GridGraph { problem, origin, weights };
            if is_new {
                // Placing the sources can take more than a turn, and must then be done again.
                self.has_begun = false;
                self.labels.begin(
                    &graph,
                    (problem, origin),
                    Dominance::Lexicographic,
                    &key,
                    meter,
                )?;
                self.has_begun = true;
            }
            let arrival = self.labels.next_arrival(&graph, &key, meter)?;
            Ok(arrival.map(|(_, id)| self.labels.label(id).breaks))
        }
    }
}
