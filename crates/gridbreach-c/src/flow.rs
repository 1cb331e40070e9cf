//! Flows.

use std::sync::Arc;

use gridbreach::internal::fallible::try_copy;
use gridbreach::{Flow, Grid, Role};
use gridbreach_frontend::answers::{FlowAnswer, RouteAnswer};
use gridbreach_frontend::cells::Shape;
use gridbreach_frontend::context::Context;
use gridbreach_frontend::options::{self, Question, Request, StartingValues};

use crate::answer::gb_answer;
use crate::error::{Failure, Result, gb_error, guard};
use crate::mover::{NOWHERE, ask, gb_mover, table};
use crate::options::gb_option;
use crate::point::{gb_point, positions};
use crate::raw;

/// For `gb_flow_cost`, `gb_flow_costs` and `gb_flow_route`: the budget that the flow was made with.
pub const GB_OWN_BUDGET: i32 = -1;

/// The best move from every cell to some goals, for every budget up to its own. Later edits do not
/// change it.
pub struct gb_flow {
    answer: FlowAnswer,
    grid: Arc<Grid>,
}

impl gb_flow {
    fn shape(&self) -> Shape {
        (self.answer.flow().rows(), self.answer.flow().cols())
    }

    fn at(&self, budget: i32) -> Result<Flow> {
        let given = if budget == GB_OWN_BUDGET { Vec::new() } else { checked(&[budget], 1)? };
        Ok(self.answer.at(given.first().copied())?)
    }
}

fn checked(budgets: &[i32], count: usize) -> Result<Vec<u32>> {
    Ok(options::budgets(budgets.iter().map(|&budget| budget.into()), count, "mover")?)
}

fn read(flow: *const gb_flow, body: impl FnOnce(&gb_flow) -> Result<()>) -> gb_error {
    guard(|| body(raw::handle(flow, "flow")?))
}

/// `values` is null, or has for each goal a number that is added to the cost of ending there. The
/// budget is 0 unless given. With a price alone the flow has none, and serves no other.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_new(
    mover: *const gb_mover,
    goals: *const gb_point,
    values: *const f64,
    goal_count: usize,
    options: *const gb_option,
    option_count: usize,
    flow: *mut *mut gb_flow,
) -> gb_error {
    let ends = [NOWHERE, (goals, goal_count)];
    let find = || {
        ask((mover, Question::Flow), ends, (options, option_count), |context, request| {
            let mut options = request.options.clone();
            if !values.is_null() {
                let values = try_copy(raw::items(values, goal_count, "values")?)?;
                options.starting_values = StartingValues::Listed(values.into());
            }
            let grid = raw::handle(mover, "mover")?.grid.snapshot();
            let request = Request { grid: &grid, options: &options, ..request };
            Ok(gb_flow { answer: context.flow(request)?.map_err(Failure::capped)?, grid })
        })
    };
    guard(|| raw::give(flow, "flow", find))
}

/// The flow whose goals are all cells, at `-factor` times these costs. With a factor above 1, such as
/// 1.2, a mover will pass the danger to reach a far safer place.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_flee(
    flow: *const gb_flow,
    factor: f64,
    fleeing: *mut *mut gb_flow,
) -> gb_error {
    let find = || {
        let gb_flow { answer, grid } = raw::handle(flow, "flow")?;
        let answer = Context::new(None).flee(grid, answer, factor)?.map_err(Failure::capped)?;
        Ok(gb_flow { answer, grid: grid.clone() })
    };
    guard(|| raw::give(fleeing, "fleeing", find))
}

/// Its memory serves the next flow.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_free(flow: *mut gb_flow) {
    raw::free(flow);
}

/// Moves each mover on. One with no route, or at its route's end, stays. `budgets` has the breaks that
/// each has left, or one number for all, or none for the flow's own. With `exclusive` no two end on one
/// cell, and earlier ones choose first.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_next(
    flow: *const gb_flow,
    movers: *mut gb_point,
    count: usize,
    budgets: *const i32,
    budget_count: usize,
    exclusive: bool,
) -> gb_error {
    read(flow, |flow| {
        let mut places = positions((movers, count), flow.shape(), "mover")?;
        let expected = if budget_count > 1 { count } else { budget_count };
        let budgets = checked(raw::items(budgets, budget_count, "budgets")?, expected)?;
        if exclusive {
            Context::new(None).advance_apart((&flow.grid, &flow.answer), &mut places, &budgets)?;
        } else {
            flow.answer.advance(&mut places, &budgets)?;
        }
        for (mover, place) in raw::buffer(movers, count, "movers")?.iter_mut().zip(places) {
            *mover = place.into();
        }
        Ok(())
    })
}

/// Writes one cell's length, price of breaks and goal's value, added up; infinity out of reach.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_cost(
    flow: *const gb_flow,
    at: gb_point,
    budget: i32,
    cost: *mut f64,
) -> gb_error {
    read(flow, |flow| {
        let found = flow.at(budget)?.cost(at.on(flow.shape(), Role::Cell)?);
        raw::write(cost, "cost", found.unwrap_or(f64::INFINITY))
    })
}

/// The same for every cell.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_costs(
    flow: *const gb_flow,
    budget: i32,
    costs: *mut f64,
    count: usize,
) -> gb_error {
    read(flow, |flow| {
        flow.at(budget)?.write_costs(table(costs, count, flow.shape(), "costs")?);
        Ok(())
    })
}

/// Writes for every cell the index of the goal that its route uses, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_nearest(
    flow: *const gb_flow,
    nearest: *mut i32,
    count: usize,
) -> gb_error {
    read(flow, |flow| {
        Ok(flow.answer.flow().write_nearest(table(nearest, count, flow.shape(), "nearest")?)?)
    })
}

/// The route from one cell.
#[unsafe(no_mangle)]
pub extern "C" fn gb_flow_route(
    flow: *const gb_flow,
    start: gb_point,
    budget: i32,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let find = || {
        let flow = raw::handle(flow, "flow")?;
        let route = flow.at(budget)?.try_route(start.on(flow.shape(), Role::Start)?)?;
        Ok(gb_answer::of_route(route.map(RouteAnswer::whole)))
    };
    guard(|| raw::give(answer, "answer", find))
}
