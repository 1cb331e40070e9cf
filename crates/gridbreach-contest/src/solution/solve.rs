use gridbreach::{Error, Plan, PlanOutcome, Position, Route};
use gridbreach_frontend::options::{Options, Question, Request};
use gridbreach_frontend::picture::{self, PlanView};
use gridbreach_maps::Picture;
use gridbreach_maps::internal::{Annotations, annotated};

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
        /// Each prisoner's way to the border.
        ways: Vec<Vec<Position>>,
        /// The cell where the ways join, or `None` if that is outside.
        meeting: Option<Position>,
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
                let alone = [first?, second?].map(Option::unwrap_or_default);
                let ways: Vec<Vec<_>> = plan.try_ways(&case.grid)?.map(Iterator::collect).collect();
                // Ways that have joined go on together.
                let together = ways[0].iter().rev().zip(ways[1].iter().rev());
                let meeting = together.take_while(|(one, other)| one == other).last();
                Solution::Escape { meeting: meeting.map(|(&at, _)| at), plan, ways, alone }
            }
            PlanOutcome::Sealed { cut_off, .. } => Solution::ShutIn(cut_off),
            _ => unreachable!("this crate is released with its engine"),
        })
    }

    /// The same number as [`Case::answer`], without another search.
    pub fn answer(&self, problem: Problem) -> Option<u64> {
        match self {
            Solution::Route(route) if problem.counts_breaks() => Some(route.breaks().into()),
            Solution::Route(route) => {
                Some(route.steps() as u64 + u64::from(problem.counts_cells()))
            }
            Solution::Escape { plan, .. } => Some(plan.breaks()),
            Solution::OverBudget(_) | Solution::ShutIn(_) => None,
        }
    }

    /// The solution drawn on the map of its case, with a mark on the cell of a `mistake`.
    pub fn picture<'a>(
        &self,
        problem: Problem,
        case: &'a Case,
        mistake: Option<Position>,
    ) -> Picture<'a> {
        let grid = &case.grid;
        let picture = match self {
            Solution::Route(route) | Solution::OverBudget(route) => {
                let ((starts, goals), options) =
                    (case.ends.split_at(1), &Options::new(Question::Route, grid));
                picture::route(Request { grid, starts, goals, options }, route.into())
            }
            Solution::Escape { plan, .. } => picture::plan(grid, PlanView::new(plan, grid), &[]),
            Solution::ShutIn(cells) => picture::no_plan(grid, &case.ends, cells),
        };
        let meeting = if let Solution::Escape { meeting, .. } = self { *meeting } else { None };
        let (first_index, labels) = (problem.first_index(), problem.legend());
        annotated(picture, Annotations { first_index, labels, meeting, mistake })
    }
}
