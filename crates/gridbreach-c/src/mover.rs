//! Movers, and their questions about routes.

use gridbreach::{Length, Role};
use gridbreach_frontend::cells::Shape;
use gridbreach_frontend::context::{Context, Why, matrix};
use gridbreach_frontend::options::{Options, Question, Request};

use crate::answer::gb_answer;
use crate::error::{Failure, Result, gb_error, guard};
use crate::grid::gb_grid;
use crate::options::{self, gb_option};
use crate::point::{gb_point, positions};
use crate::raw;

pub type List<T> = (*const T, usize);
pub const NOWHERE: List<gb_point> = (std::ptr::null(), 0);

/// One kind of unit on one grid. It follows the grid's edits.
pub struct gb_mover {
    pub grid: gb_grid,
    options: Options,
}

/// Checks a question's arguments, and gives it to `solve`.
pub fn ask<T>(
    (mover, question): (*const gb_mover, Question),
    [starts, goals]: [List<gb_point>; 2],
    options: List<gb_option>,
    solve: impl FnOnce(&mut Context, Request) -> Result<T>,
) -> Result<T> {
    let mover = raw::handle(mover, "mover")?;
    let options = &options::with(mover.options.ask(question), options)?;
    let [start, goal] = question.roles().map(Role::name);
    let starts = &positions(starts, options.shape(), start)?;
    let goals = &positions(goals, options.shape(), goal)?;
    solve(&mut Context::new(None), Request { grid: &mover.grid.snapshot(), starts, goals, options })
}

/// A caller's array that must have one item for each cell of a table.
pub fn table<'a, T: Copy>(
    first: *mut T,
    count: usize,
    (rows, cols): Shape,
    name: &str,
) -> Result<&'a mut [T]> {
    if rows.checked_mul(cols) != Some(count) {
        return Err(Failure::bad_value(format!(
            "{name} must have {cols} x {rows} items, not {count}"
        )));
    }
    raw::buffer(first, count, name)
}

/// Checks and copies a mover's options.
#[unsafe(no_mangle)]
pub extern "C" fn gb_mover_new(
    grid: *const gb_grid,
    options: *const gb_option,
    option_count: usize,
    mover: *mut *mut gb_mover,
) -> gb_error {
    let make = || {
        let grid = raw::handle(grid, "grid")?;
        let map = grid.snapshot();
        let options = options::with(Options::new(Question::Mover, &map), (options, option_count))?;
        Ok(gb_mover { grid: grid.clone(), options: options.keep(&map)? })
    };
    guard(|| raw::give(mover, "mover", make))
}

#[unsafe(no_mangle)]
pub extern "C" fn gb_mover_free(mover: *mut gb_mover) {
    raw::free(mover);
}

/// Builds an index that makes long routes several times faster: those at `GB_PRICE`, or without it
/// those with a budget of 0. Lengths and breaks stay exact, through edits too.
#[unsafe(no_mangle)]
pub extern "C" fn gb_mover_prepare(
    mover: *mut gb_mover,
    options: *const gb_option,
    option_count: usize,
) -> gb_error {
    guard(|| {
        ask(
            (mover, Question::Prepare),
            [NOWHERE; 2],
            (options, option_count),
            |context, request| Ok(context.prepare(request)?),
        )
    })
}

/// Labels each cell with its area, from 1, or with 0 where the mover cannot stand. Different labels
/// prove that there is no route without a break.
#[unsafe(no_mangle)]
pub extern "C" fn gb_mover_regions(
    mover: *const gb_mover,
    labels: *mut u32,
    count: usize,
) -> gb_error {
    guard(|| {
        let gb_mover { grid, options } = raw::handle(mover, "mover")?;
        let labels = table(labels, count, options.shape(), "labels")?;
        labels.copy_from_slice(options.regions(&grid.snapshot())?.labels());
        Ok(())
    })
}

/// The best route from any start to any goal. By default it has the fewest breaks. With `GB_BUDGET`
/// it is the shortest with at most so many, and with `GB_PRICE` each counts as that much length.
#[unsafe(no_mangle)]
pub extern "C" fn gb_route(
    mover: *const gb_mover,
    starts: *const gb_point,
    start_count: usize,
    goals: *const gb_point,
    goal_count: usize,
    options: *const gb_option,
    option_count: usize,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let ends = [(starts, start_count), (goals, goal_count)];
    let find = || {
        ask((mover, Question::Route), ends, (options, option_count), |context, request| {
            Ok(gb_answer::of(context.route(request, Why::Skip)?, gb_answer::Route))
        })
    };
    guard(|| raw::give(answer, "answer", find))
}

/// The few cells of one of this mover's paths that clear lines join.
#[unsafe(no_mangle)]
pub extern "C" fn gb_smooth(
    mover: *const gb_mover,
    path: *const gb_point,
    count: usize,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let find = || {
        ask((mover, Question::Route), [NOWHERE; 2], (std::ptr::null(), 0), |context, request| {
            let path = positions((path, count), request.options.shape(), "cell")?;
            Ok(gb_answer::Cells(if count == 0 { path } else { context.smooth(request, &path)? }))
        })
    };
    guard(|| raw::give(answer, "answer", find))
}

/// Writes the length of the best route from each source to each target, or infinity for none.
/// `lengths` has a row of `target_count` for each source.
#[unsafe(no_mangle)]
pub extern "C" fn gb_matrix(
    mover: *const gb_mover,
    sources: *const gb_point,
    source_count: usize,
    targets: *const gb_point,
    target_count: usize,
    options: *const gb_option,
    option_count: usize,
    lengths: *mut f64,
    count: usize,
) -> gb_error {
    let ends = [(sources, source_count), (targets, target_count)];
    guard(|| {
        ask((mover, Question::Matrix), ends, (options, option_count), |_, request| {
            let lengths = table(lengths, count, (source_count, target_count), "lengths")?;
            let rows = matrix(request, None, &|_| {})?.map_err(Failure::capped)?.rows;
            for (place, length) in lengths.iter_mut().zip(rows.into_iter().flatten()) {
                *place = length.map_or(f64::INFINITY, Length::as_f64);
            }
            Ok(())
        })
    })
}

/// The cells on which a new wall, or a block of `GB_FOOTPRINT` by its least x and y, would cut some
/// start off from every goal. It is `GB_STATUS_NOT_FOUND` if one is cut off already.
#[unsafe(no_mangle)]
pub extern "C" fn gb_chokepoints(
    mover: *const gb_mover,
    starts: *const gb_point,
    start_count: usize,
    goals: *const gb_point,
    goal_count: usize,
    options: *const gb_option,
    option_count: usize,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let ends = [(starts, start_count), (goals, goal_count)];
    let find = || {
        ask((mover, Question::Chokepoints), ends, (options, option_count), |context, request| {
            Ok(gb_answer::of(context.chokepoints(request)?, |found| gb_answer::Cells(found.cells)))
        })
    };
    guard(|| raw::give(answer, "answer", find))
}

/// The fewest open cells whose walling shuts the inside off. A null `outside` means the border. If it
/// is `GB_STATUS_NOT_FOUND`, its cells are a route that cannot be cut.
#[unsafe(no_mangle)]
pub extern "C" fn gb_seal(
    mover: *const gb_mover,
    inside: *const gb_point,
    inside_count: usize,
    outside: *const gb_point,
    outside_count: usize,
    options: *const gb_option,
    option_count: usize,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let ends = [(outside, outside_count), (inside, inside_count)];
    let find = || {
        ask((mover, Question::Seal), ends, (options, option_count), |context, request| {
            Ok(gb_answer::of(context.seal(request, outside.is_null())?, gb_answer::Seal))
        })
    };
    guard(|| raw::give(answer, "answer", find))
}
