//! Why there is no route. These searches visit each cell once at most, and ignore the caps.

use std::slice;

use gridbreach::internal::fallible::try_collect;
use gridbreach::{Cell, Outcome, Position, Searcher};

use super::searchers::Loan;
use crate::answers::Refusal;
use crate::cells::nth_cell;
use crate::error::Result;
use crate::options::{Request, StartingValues};

/// Why no goal was reached within `budget`, for a request that is known to have no route. Unless it
/// `counts`, this does not find out what budget would do.
pub fn route(
    loan: &mut Loan,
    request: Request,
    budget: Option<u32>,
    counts: bool,
) -> Result<Refusal> {
    let Request { grid, options, .. } = request;
    match (request.starts, request.goals) {
        (_, []) => return Ok(Refusal::NoGoal),
        ([], _) => return Ok(Refusal::NoStart),
        (starts, _) if !starts.iter().any(|&start| request.has_room(start)) => {
            return Ok(Refusal::NoRoom(starts[0]));
        }
        _ if options.is_set("within") => {}
        (_, &[goal]) if request.reading(goal) == Cell::SOLID => {
            return Ok(Refusal::SolidGoal(goal));
        }
        (_, &[goal]) if options.avoided().binary_search(&goal).is_ok() => {
            return Ok(Refusal::AvoidedGoal(goal));
        }
        _ => {}
    }
    if budget.is_none() && !options.is_set("max_length") && !options.is_set("best_effort") {
        return Ok(Refusal::Sealed);
    }
    let query = &request.uncapped();
    Ok(match budget.filter(|_| !counts) {
        Some(budget) => match loan.ask(Searcher::is_sealed, grid, query)? {
            Outcome::Found(true) => Refusal::Sealed,
            Outcome::Found(false) => Refusal::OverBudget { budget, breaks_needed: None },
            _ => Refusal::LimitReached,
        },
        None => match loan.ask(Searcher::breaks_needed, grid, query)? {
            Outcome::LimitReached => Refusal::LimitReached,
            outcome => refusal(request, budget, outcome.found()),
        },
    })
}

/// Why the field of a request does not reach a cell.
pub fn field(loan: &mut Loan, request: Request, goal: Position) -> Result<Refusal> {
    let budget = request.options.field_budget();
    if request.options.size() == 1 {
        return route(loan, Request { goals: &[goal], ..request }, budget, true);
    } else if !request.has_room(goal) {
        return Ok(Refusal::NoRoom(goal));
    }
    // A route would end as soon as it covered the goal, but a field is of positions. At this price,
    // its routes have the fewest breaks.
    let outcome = loan.ask(Searcher::field, request.grid, &request.uncapped().price(u32::MAX))?;
    Ok(match outcome.map(|field| field.breaks(goal)) {
        Outcome::Found(needed) => refusal(request, budget, needed),
        _ => Refusal::LimitReached,
    })
}

/// Why the flow of a request has no route from a cell within a budget.
pub fn flow(
    loan: &mut Loan,
    request: Request,
    start: Position,
    budget: Option<u32>,
) -> Result<Refusal> {
    let finite =
        |values: &'_ [f64]| try_collect((0..values.len()).filter(|&nth| values[nth].is_finite()));
    let goals = match &request.options.starting_values {
        StartingValues::Zero => try_collect(request.goals.iter().copied()),
        StartingValues::Listed(values) => {
            try_collect(finite(values)?.into_iter().map(|nth| request.goals[nth]))
        }
        StartingValues::EveryCell(values) => {
            try_collect(finite(values)?.into_iter().map(|nth| nth_cell(nth, request.grid.cols())))
        }
    }?;
    let budget = budget.or(request.options.field_budget());
    route(loan, Request { starts: &[start], goals: &goals, ..request }, budget, true)
}

/// The refusal of the first start that has no route without a break.
pub fn stranded_start(loan: &mut Loan, request: Request) -> Result<Refusal> {
    let query = Request { starts: &[], ..request }.uncapped();
    let flow = loan.ask(Searcher::flow, request.grid, &query)?.found();
    match flow.and_then(|flow| request.starts.iter().find(|&at| flow.cost(at).is_none())) {
        Some(start) => {
            route(loan, Request { starts: slice::from_ref(start), ..request }, Some(0), true)
        }
        None => Ok(Refusal::LimitReached),
    }
}

/// The cause of a miss, given the fewest breaks of any route.
fn refusal(request: Request, budget: Option<u32>, needed: Option<u32>) -> Refusal {
    match (needed, budget, request.options.max_length()) {
        (None, ..) => Refusal::Sealed,
        (Some(needed), Some(budget), _) if needed > budget => {
            Refusal::OverBudget { budget, breaks_needed: Some(needed) }
        }
        (Some(breaks_needed), _, Some(max_length)) => Refusal::TooFar { max_length, breaks_needed },
        (Some(_), _, None) => Refusal::LimitReached,
    }
}
