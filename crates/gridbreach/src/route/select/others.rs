//! The fast searches for matrices, trade-offs, turns and partial routes. Where these decline,
//! the caller falls back on a field or on labels.

use super::features::Features;
use super::plans::Relaxing;
use super::{Searches, unless_overflow};
use crate::Position;
use crate::limits::{Abort, Meter};
use crate::route::bound::Bound;
use crate::route::index;
use crate::route::lagrangian::{self, Method, Wanted};
use crate::route::problem::{NO_BUDGET, Origin, Problem, Weights};
use crate::route::search::labels::{Dominance, GridGraph, LabelSearch};
use crate::route::search::tiles::{self, Measure};
use crate::route::search::{Found, fifo};
use crate::stats::Event;

/// A flood of the index costs about as much as this many of its routes.
const ROUTES_PER_FLOOD: usize = 12;

impl Searches {
    /// Gives `visit` the place and the measures of each goal that has a route, if the mover's index
    /// can tell them all. Tells whether it could.
    pub fn each_by_index(
        &mut self,
        problem: &Problem,
        visit: &mut dyn FnMut(usize, Found),
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        let problem = &Problem {
            wants_path: false,
            price: problem.price * u64::from(problem.budget > 0),
            ..*problem
        };
        if index::obstacles_if_suitable(problem, meter).is_none() {
            if index::is_prepared(problem) {
                meter.note(index::NAME, Event::Declined);
            }
            return Ok(false);
        } else if problem.goals.len() > ROUTES_PER_FLOOD {
            let is_whole = self.kernels.index.search(
                (self.settings.level, problem),
                &mut self.path,
                visit,
                meter,
            )?;
            meter.note(index::NAME, if is_whole { Event::Answered } else { Event::GaveUp });
            return Ok(is_whole);
        }
        for (nth, goals) in problem.goals.chunks(1).enumerate() {
            if let Some(found) = self.best_route(&Problem { goals, ..*problem }, meter)? {
                visit(nth, found);
            }
        }
        Ok(true)
    }

    /// The whole Pareto front, by rising breaks.
    pub fn front<'a>(
        &'a mut self,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<impl Iterator<Item = (Found, &'a [u32])> + use<'a>>, Abort> {
        let has_finished = self.relax(problem, Wanted::WholeFront, meter)?;
        Ok(has_finished.then(|| self.kernels.lagrangian.routes(problem)))
    }

    /// A lower bound on the length from a position with some breaks left, for the routes that tie
    /// with `best`. The buffers for a search under that bound come with it.
    pub fn bound(
        &mut self,
        problem: &Problem,
        best: Found,
        meter: &mut Meter,
    ) -> Result<(Bound<'_>, &mut LabelSearch, &mut Vec<u32>), Abort> {
        // The best route is also the shortest within its own breaks, so the price has done its job.
        let within = &Problem { budget: best.breaks, price: 0, ..*problem };
        let is_relaxed = self.relax(within, Wanted::BestRoute, meter)?
            && unless_overflow(self.kernels.lagrangian.extend_bound(within, best.length, meter))?
                .is_some();
        let bound = match is_relaxed {
            true => Bound::Lagrangian(&self.kernels.lagrangian),
            false => Bound::from_labels(&mut self.reverse_labels, problem, best, meter)?,
        };
        Ok((bound, &mut self.labels, &mut self.path))
    }

    /// Runs the Lagrangian relaxation if it suits, and tells whether it finished.
    fn relax(
        &mut self,
        problem: &Problem,
        wanted: Wanted,
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        let (usual, over_tiles) = (self.settings.lagrangian, Method::Tiles(self.settings.level));
        let (method, raises) = match Relaxing::choose(&Features::of(problem), wanted) {
            _ if !tiles::suits(&problem.mover) => return Ok(false),
            Relaxing::Not => return Ok(false),
            Relaxing::OverFifo if fifo::suits(&problem.mover, meter) => (Method::Fifo, 0),
            Relaxing::OverFifo | Relaxing::OverTiles => (over_tiles, 0),
            Relaxing::Gradually => (over_tiles, usual.raises),
        };
        let settings = lagrangian::Settings { raises, ..usual };
        let finished =
            self.kernels.lagrangian.search((method, settings), None, problem, wanted, meter);
        Ok(unless_overflow(finished)? == Some(true))
    }

    /// Visits every position that some route within the budget reaches.
    pub fn for_each_reachable(
        &mut self,
        problem: &Problem,
        meter: &mut Meter,
        mut visit: impl FnMut(Position) -> Result<(), Abort>,
    ) -> Result<(), Abort> {
        let (mover, origin, budget) = (&problem.mover, Origin::Starts, u64::from(problem.budget));
        if tiles::suits(mover) {
            let weights = Weights { length: 0, breaks: (problem.budget != NO_BUDGET).into() };
            let (tiles, measure) =
                (&mut self.tiles[0], Measure { origin, weights, breaks_walls: budget > 0 });
            tiles.begin(problem, measure, false, meter)?;
            tiles.advance(self.settings.level, mover, budget, meter)?;
            let mut reached = tiles.values(mover).filter(|&(_, breaks)| breaks <= budget);
            return reached.try_for_each(|(at, _)| visit(at));
        }
        let (graph, key) =
            (GridGraph { problem, origin, weights: Weights::BREAKS_ONLY }, |_, cost, _| Some(cost));
        self.labels.begin(&graph, (problem, origin), Dominance::Lexicographic, &key, meter)?;
        self.labels.exhaust(&graph, &key, meter)?;
        self.labels.nodes().try_for_each(|node| visit(mover.grid.position(node)))
    }
}
