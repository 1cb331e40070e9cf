//! The length of the best route to each goal: one row of a matrix.

use std::sync::Arc;

use super::all_routes::AllRoutes;
use super::best_route::minimises_breaks;
use crate::collections::fallible;
use crate::limits::{Abort, Meter};
use crate::route::api::Query;
use crate::route::length::Length;
use crate::route::problem::{NO_BUDGET, Origin, Problem};
use crate::route::search::Found;
use crate::route::select::{Searches, unless_overflow};

/// `spare` lends its memory to the fields, and takes it back.
pub fn find(
    (searches, spare): (&mut Searches, &mut Option<Arc<AllRoutes>>),
    problem: &Problem,
    query: &Query,
    meter: &mut Meter,
) -> Result<Vec<Option<Length>>, Abort> {
    let mut best = fallible::filled(None::<(u64, u32, u64)>, query.goals().len())?;
    let goals = || (0..problem.goals.len()).map(|nth| (problem.goal_index(nth) as usize, nth));
    let mut read_field = |problem: &Problem, best: &mut [Option<_>], meter: &mut Meter| {
        meter.release();
        let visit = &mut |nth, Found { length, breaks }| {
            let cost = length + problem.price * u64::from(breaks);
            best[problem.goal_index(nth) as usize] = Some((cost, breaks, length));
        };
        if searches.each_by_index(problem, visit, meter)? {
            return Ok(());
        }
        let routes =
            AllRoutes::find(spare.take(), searches, (problem, Origin::Starts), None, meter)?;
        for (index, nth) in goals() {
            // A larger mover may cover a goal from several positions.
            let arrival = routes.arrival(problem.goals[nth], NO_BUDGET);
            let length = |cost, breaks| cost - problem.price * u64::from(breaks);
            let figures = arrival.map(|it| (it.cost, it.breaks, length(it.cost, it.breaks)));
            best[index] = best[index].into_iter().chain(figures).min();
        }
        *spare = Some(routes);
        Ok(())
    };
    if !minimises_breaks(problem, query) {
        read_field(problem, &mut best, meter)?;
    } else {
        // Most routes break nothing, and a field without breaks is far cheaper.
        read_field(&Problem { budget: 0, price: 0, ..*problem }, &mut best, meter)?;
        let prohibitive = &Problem { price: problem.mover.longest_route(), ..*problem };
        let is_whole = problem.budget == 0 || goals().all(|(index, _)| best[index].is_some());
        if !is_whole && unless_overflow(read_field(prohibitive, &mut best, meter))?.is_none() {
            best.fill(None);
            for (index, nth) in goals() {
                let pair = &Problem { goals: &problem.goals[nth..=nth], ..*problem };
                let found = searches.with_fewest_breaks(pair, meter)?;
                let figures = found.map(|it| (it.breaks.into(), 0, it.length));
                best[index] = best[index].into_iter().chain(figures).min();
            }
        }
    }
    let mut lengths = fallible::with_capacity(best.len())?;
    for figures in best {
        lengths.push(figures.map(|(_, _, length)| problem.length(length)).transpose()?);
    }
    Ok(lengths)
}
