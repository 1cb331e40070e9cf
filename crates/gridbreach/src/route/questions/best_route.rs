//! The best route for a query's objective, or else a partial one.

use super::partial::Nearest;
use super::turns::straighten;
use crate::limits::{Abort, Meter};
use crate::route::api::{Outcome, Query};
use crate::route::problem::{Distance, MAX_COST, Origin, Problem};
use crate::route::search::Found;
use crate::route::search::labels::{Dominance, Graph, GridGraph};
use crate::route::select::Searches;

/// The route's cells are left in [`Searches::path`].
pub fn find(
    searches: &mut Searches,
    nearest: &mut Nearest,
    problem: &Problem,
    query: &Query,
    meter: &mut Meter,
) -> Result<Outcome<Found>, Abort> {
    if problem.lacks_an_end() {
        return Ok(Outcome::NoRoute);
    }
    match find_exactly(searches, nearest, problem, query, meter) {
        Err(Abort::WorkCap) if query.best_effort => {
            meter.release();
            best_effort(searches, nearest, problem, query, meter)
        }
        other => other,
    }
}

fn find_exactly(
    searches: &mut Searches,
    nearest: &mut Nearest,
    problem: &Problem,
    query: &Query,
    meter: &mut Meter,
) -> Result<Outcome<Found>, Abort> {
    let may_arrive = !query.partial || problem.sources(Origin::Goals).next().is_some();
    if may_arrive && let Some(found) = optimise(searches, problem, query, meter)? {
        let is_exact = try_straighten(searches, problem, found, query, meter)?;
        return Ok(if is_exact { Outcome::Found(found) } else { Outcome::Partial(found) });
    } else if !query.partial {
        return Ok(Outcome::NoRoute);
    }
    meter.release();
    let problem = &Problem { goals: nearest.reachable(searches, problem, meter)?, ..*problem };
    let Some(found) = optimise(searches, problem, query, meter)? else {
        return Ok(Outcome::NoRoute);
    };
    try_straighten(searches, problem, found, query, meter)?;
    Ok(Outcome::Partial(found))
}

fn optimise(
    searches: &mut Searches,
    problem: &Problem,
    query: &Query,
    meter: &mut Meter,
) -> Result<Option<Found>, Abort> {
    match minimises_breaks(problem, query) {
        true => searches.with_fewest_breaks(problem, meter),
        false => searches.best_route(problem, meter),
    }
}

/// Straightens the best route if the query asks for that. Tells whether it finished: a best effort
/// keeps the route as it was when the work runs out.
#[inline]
fn try_straighten(
    searches: &mut Searches,
    problem: &Problem,
    found: Found,
    query: &Query,
    meter: &mut Meter,
) -> Result<bool, Abort> {
    if !query.fewest_turns || !problem.wants_path {
        return Ok(true);
    }
    let least_breaks = if minimises_breaks(problem, query) { found.breaks } else { 0 };
    match straighten(searches, &Problem { least_breaks, ..*problem }, found, meter) {
        Err(Abort::WorkCap) if query.best_effort => Ok(false),
        other => other.map(|()| true),
    }
}

/// That is the default objective, and also what a price above any route's length comes to.
pub fn minimises_breaks(problem: &Problem, query: &Query) -> bool {
    query.budget.is_none() && query.price.is_none()
        || problem.price >= problem.mover.longest_route()
}

/// A plain A* search for as much work again. Unlike the fast searches, it always has a route to the
/// cells that it has met.
fn best_effort(
    searches: &mut Searches,
    nearest: &mut Nearest,
    problem: &Problem,
    query: &Query,
    meter: &mut Meter,
) -> Result<Outcome<Found>, Abort> {
    meter.renew(u64::MAX);
    nearest.prepare(problem, query.max_work, meter)?;
    meter.renew(query.max_work);
    let (prohibitive, highest_price) = (problem.mover.longest_route(), MAX_COST >> 16);
    let price = if minimises_breaks(problem, query) { prohibitive } else { problem.price };
    let is_exact = price <= highest_price && !query.fewest_turns;
    let problem = &Problem { price: price.min(highest_price), ..*problem };

    let (graph, labels) = (GridGraph::forward(problem), &mut searches.labels);
    let distance = Distance::new(problem, Origin::Starts)?;
    let heuristic = |at, cost: u64, _| Some(cost + distance.from(at));
    labels.begin(
        &graph,
        (problem, Origin::Starts),
        Dominance::under(problem.budget),
        &heuristic,
        meter,
    )?;
    // Every start is a route too, whatever the cap.
    let gap = |node: u32| nearest.gap(problem, graph.position(node));
    let mut best = labels.sources().map(|id| (gap(labels.label(id).node), id)).min();
    let has_finished = loop {
        match labels.settle(meter) {
            Ok(Some((_, id))) if gap(labels.label(id).node) == 0 => {
                best = Some((0, id));
                break true;
            }
            Ok(Some((_, id))) => {
                best = best.min(Some((gap(labels.label(id).node), id)));
                labels.expand(id, &graph, &heuristic)?;
            }
            Ok(None) if !query.partial => return Ok(Outcome::NoRoute),
            Ok(None) | Err(Abort::WorkCap) => break false,
            Err(other) => return Err(other),
        }
    };
    let Some((_, id)) = best else { return Ok(Outcome::NoRoute) };
    searches.path.clear();
    let found = labels.append_route(id, &graph, problem, &mut searches.path)?;
    Ok(if has_finished && is_exact { Outcome::Found(found) } else { Outcome::Partial(found) })
}
