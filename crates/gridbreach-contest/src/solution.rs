//! What lies behind an answer, for people to look at.

use gridbreach::{Error, Plan, PlanOutcome, Position, Route};
use gridbreach_maps::Picture;

use crate::case::group;
use crate::{Case, Problem};

/// Why a case has its answer.
#[derive(Clone, Debug)]
pub enum Solution {
    /// The best route.
    Route(Route),
    /// No route fits the budget. This one has the fewest breaks.
    OverBudget(Route),
    /// The best escape.
    Escape {
        /// The doors to open.
        plan: Plan,
        /// The doors that each prisoner would need without the other.
        alone: [u64; 2],
    },
    /// Solid cells shut in these prisoners, or this start.
    ShutIn(Vec<Position>),
}

impl Solution {
    /// Solves a case in full, which costs more than [`Case::answer`].
    pub fn of(problem: Problem, case: &Case) -> Result<Self, Error> {
        if problem == Problem::Jailbreak {
            return Self::escape(case);
        }
        if let Some(route) = case.grid.route(&case.query())?.found() {
            return Ok(Solution::Route(route));
        }
        let route = case.grid.route(&case.query_without_budget())?.found();
        Ok(route.map_or_else(|| Solution::ShutIn(vec![case.ends[0]]), Solution::OverBudget))
    }

    fn escape(case: &Case) -> Result<Self, Error> {
        Ok(match case.grid.escape(&group(&case.ends))? {
            PlanOutcome::Found(plan) => {
                let [first, second] = case.ends.map(|prisoner| case.doors_to_free(&[prisoner]));
                Solution::Escape { plan, alone: [first?, second?].map(Option::unwrap_or_default) }
            }
            PlanOutcome::Sealed { cut_off, .. } => Solution::ShutIn(cut_off),
            _ => unreachable!("this crate is released with its engine"),
        })
    }

    /// The solution drawn on the map of its case.
    pub fn picture<'a>(&self, case: &'a Case) -> Picture<'a> {
        let map = Picture::new(&case.grid);
        match self {
            Solution::Route(route) | Solution::OverBudget(route) => {
                map.route(route.path(), route.broken())
            }
            Solution::Escape { plan, .. } => {
                map.plan(case.ends, plan.ways(&case.grid), plan.broken())
            }
            Solution::ShutIn(cells) => map.members(case.ends).cut_off(cells),
        }
    }
}
