//! A lower bound on the length that remains, for a search that follows only the best routes.

use super::lagrangian::Lagrangian;
use super::mover::Mover;
use super::problem::{Distance, MAX_COST, NO_BUDGET, Origin, Problem, Weights};
use super::search::Found;
use super::search::labels::{Dominance, GridGraph, LabelSearch};
use crate::Position;
use crate::limits::{Abort, Memory, Meter};

#[derive(Clone, Copy)]
pub enum Bound<'a> {
    Lagrangian(&'a Lagrangian),
    /// Each position's Pareto front towards the goals.
    Fronts(&'a LabelSearch),
    /// Each position's least cost towards the goals, at this price.
    Priced(&'a LabelSearch, u64),
}

impl<'a> Bound<'a> {
    /// Searches from the goals until every position of a route that ties with `best` is settled.
    pub fn from_labels(
        labels: &'a mut LabelSearch,
        problem: &Problem,
        best: Found,
        meter: &mut Meter,
    ) -> Result<Self, Abort> {
        // Where a price selects the best routes, one label for each position is enough.
        let price = match problem.budget {
            _ if best.breaks == problem.least_breaks => Some(best.length + 1),
            NO_BUDGET => Some(problem.price),
            _ => None,
        };
        let cost_at =
            |price| Weights { length: 1, breaks: price }.of(best.length, best.breaks.into());
        let price = price.filter(|&price| cost_at(price) < MAX_COST / 2);
        let budget = if price.is_some() { NO_BUDGET } else { best.breaks };
        let problem = &Problem { budget, price: price.unwrap_or(0), ..*problem };

        let graph = GridGraph { problem, origin: Origin::Goals, weights: Weights::cost(problem) };
        let (distance, most) = (Distance::new(problem, Origin::Goals)?, cost_at(problem.price));
        let key = |at, cost: u64, _| Some(cost + distance.from(at)).filter(|&key| key <= most);
        labels.begin(&graph, (problem, Origin::Goals), Dominance::under(budget), &key, meter)?;
        labels.exhaust(&graph, &key, meter)?;
        meter.hold(Memory::Values, labels.bytes())?;
        Ok(price.map_or(Bound::Fronts(labels), |price| Bound::Priced(labels, price)))
    }

    /// `None` if no best route passes the position.
    pub fn from(self, mover: &Mover, at: Position, breaks_left: u32) -> Option<u64> {
        let node = mover.grid.index(at);
        match self {
            Bound::Lagrangian(lagrangian) => lagrangian.bound(mover, at, breaks_left),
            Bound::Fronts(labels) => Some(labels.best_at(node, breaks_left)?.cost),
            Bound::Priced(labels, price) => {
                let cost = labels.best_at(node, NO_BUDGET)?.cost;
                Some(cost.saturating_sub(price * u64::from(breaks_left)))
            }
        }
    }
}
