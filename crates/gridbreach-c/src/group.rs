//! Plans for groups.

use std::ops::ControlFlow;

use gridbreach_frontend::context::GroupRequest;
use gridbreach_frontend::options::{GroupOptions, GroupQuestion, Options, Question};

use crate::answer::gb_answer;
use crate::error::{Result, gb_error, guard};
use crate::grid::gb_grid;
use crate::mover::List;
use crate::options::{self, gb_option};
use crate::point::{gb_point, positions};
use crate::raw;

fn plan(
    (grid, wish): (*const gb_grid, GroupQuestion),
    members: List<gb_point>,
    options: List<gb_option>,
) -> Result<gb_answer> {
    let grid = raw::handle(grid, "grid")?.snapshot();
    let question = if wish == GroupQuestion::Escape { Question::Escape } else { Question::Connect };
    let options = options::with(Options::new(question, &grid), options)?;
    let members = Some(positions(members, options.shape(), "member")?).filter(|it| !it.is_empty());
    let request = GroupRequest::new(&grid, &[], GroupOptions::new(members, &options))?;
    let reply = request.solve(wish, |_| ControlFlow::Continue(()))?;
    Ok(reply.map_or_else(gb_answer::NoPlan, gb_answer::Plan))
}

/// The walls of least total hardness that let every member leave the map, by 4 moves. The answer's
/// cells are the members. If there is no plan, `GB_CUT_OFF` lists those at fault.
#[unsafe(no_mangle)]
pub extern "C" fn gb_escape(
    grid: *const gb_grid,
    members: *const gb_point,
    member_count: usize,
    options: *const gb_option,
    option_count: usize,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let find =
        || plan((grid, GroupQuestion::Escape), (members, member_count), (options, option_count));
    guard(|| raw::give(answer, "answer", find))
}

/// The same to join the members. With `GB_REGIONS`, give none.
#[unsafe(no_mangle)]
pub extern "C" fn gb_connect(
    grid: *const gb_grid,
    members: *const gb_point,
    member_count: usize,
    options: *const gb_option,
    option_count: usize,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let find =
        || plan((grid, GroupQuestion::Connect), (members, member_count), (options, option_count));
    guard(|| raw::give(answer, "answer", find))
}
