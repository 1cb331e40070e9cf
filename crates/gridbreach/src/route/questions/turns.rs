//! Among the routes that tie with the best, one that turns least.
//!
//! A second label-setting search knows each label's heading. The best route's cost and breaks are
//! known by then, so it follows only routes that can tie.

use crate::limits::{Abort, Meter};
use crate::route::api::is_turn;
use crate::route::problem::{Distance, MAX_COST, Origin, Problem};
use crate::route::search::Found;
use crate::route::search::labels::{Dominance, HeadingGraph};
use crate::route::select::Searches;

/// Replaces the route in [`Searches::path`], which a cap on work leaves as it was.
pub fn straighten(
    searches: &mut Searches,
    problem: &Problem,
    best: Found,
    meter: &mut Meter,
) -> Result<(), Abort> {
    let position = |cell: u32| problem.mover.grid.position(cell as usize);
    let is_turn = |it: &&[u32]| is_turn([it[0], it[1], it[2]].map(position));
    let turns = searches.path.windows(3).filter(is_turn).count() as u64;
    if turns == 0 {
        return Ok(());
    }
    let weight = turns + 1;
    if best.length.saturating_mul(weight) >= MAX_COST / 2 {
        return Err(Abort::Overflow);
    }
    let distance = Distance::new(problem, Origin::Starts)?;
    meter.release();
    let (bound, labels, path) = searches.bound(problem, best, meter)?;
    let problem = &Problem { budget: best.breaks, price: 0, ..*problem };
    let graph = HeadingGraph::new(problem, weight).ok_or(Abort::MemoryCap)?;
    let heuristic = |at, cost: u64, breaks: u32| {
        let ahead = bound.from(&problem.mover, at, best.breaks - breaks)?.max(distance.from(at));
        let may_improve =
            cost % weight < turns && (cost / weight).saturating_add(ahead) <= best.length;
        may_improve.then(|| cost + ahead * weight)
    };
    labels.begin(&graph, (problem, Origin::Starts), Dominance::Pareto, &heuristic, meter)?;
    if let Some((_, id)) = labels.next_arrival(&graph, &heuristic, meter)? {
        path.clear();
        labels.append_route(id, &graph, problem, path)?;
    }
    Ok(())
}
