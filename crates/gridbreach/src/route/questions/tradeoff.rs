//! The Pareto front of length and breaks.

use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Memory, Meter};
use crate::route::api::Route;
use crate::route::problem::{Distance, Origin, Problem};
use crate::route::search::Found;
use crate::route::search::labels::{Dominance, GridGraph};
use crate::route::select::Searches;

/// What a position of a route counts against the memory cap.
const POSITION_BYTES: u64 = 16;

/// One route for each point of the front, by rising breaks.
pub fn find(
    searches: &mut Searches,
    problem: &Problem,
    meter: &mut Meter,
) -> Result<Vec<Route>, Abort> {
    let (mut routes, mut held) = (Vec::new(), 0);
    let Some(least_breaks) = searches.fewest_breaks(problem, meter)? else { return Ok(routes) };
    let problem = &Problem { least_breaks, ..*problem };
    let mut add = |found: Found, cells: &[u32], meter: &mut Meter| {
        held += POSITION_BYTES * cells.len() as u64;
        meter.hold(Memory::Answer, held)?;
        Ok::<_, Abort>(routes.try_push(problem.route(cells, found.length, found.breaks)?)?)
    };
    if let Some(mut front) = searches.front(problem, meter)? {
        front.try_for_each(|(found, cells)| add(found, cells, meter))?;
        return Ok(routes);
    }

    // Labels arrive by rising length. Each lowers the budget below its own breaks.
    let (graph, labels) = (GridGraph::forward(problem), &mut searches.labels);
    let distance = Distance::new(problem, Origin::Starts)?;
    let heuristic = |at, cost: u64, _| Some(cost + distance.from(at));
    labels.begin(&graph, (problem, Origin::Starts), Dominance::Pareto, &heuristic, meter)?;
    while let Some((_, id)) = labels.next_arrival(&graph, &heuristic, meter)? {
        searches.path.clear();
        let found = labels.append_route(id, &graph, problem, &mut searches.path)?;
        add(found, &searches.path, meter)?;
        if found.breaks == least_breaks {
            break;
        }
        labels.budget = found.breaks - 1;
    }
    routes.reverse();
    Ok(routes)
}
