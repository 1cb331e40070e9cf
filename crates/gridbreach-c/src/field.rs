//! Fields.

use gridbreach::{Length, Role};
use gridbreach_frontend::answers::FieldAnswer;
use gridbreach_frontend::cells::Shape;
use gridbreach_frontend::options::Question;

use crate::answer::gb_answer;
use crate::error::{Failure, Result, gb_error, guard};
use crate::mover::{NOWHERE, ask, gb_mover, table};
use crate::options::gb_option;
use crate::point::gb_point;
use crate::raw;

/// The best route from some starts to every cell: a movement range. Later edits do not change it.
pub struct gb_field(FieldAnswer);

fn read(field: *const gb_field, body: impl FnOnce(&FieldAnswer, Shape) -> Result<()>) -> gb_error {
    guard(|| {
        let gb_field(answer) = raw::handle(field, "field")?;
        body(answer, (answer.field.rows(), answer.field.cols()))
    })
}

/// Its budget is 0 unless given; with a price alone it has none.
#[unsafe(no_mangle)]
pub extern "C" fn gb_field_new(
    mover: *const gb_mover,
    starts: *const gb_point,
    start_count: usize,
    options: *const gb_option,
    option_count: usize,
    field: *mut *mut gb_field,
) -> gb_error {
    let ends = [(starts, start_count), NOWHERE];
    let find = || {
        ask((mover, Question::Field), ends, (options, option_count), |context, request| {
            context.field(request)?.map(gb_field).map_err(Failure::capped)
        })
    };
    guard(|| raw::give(field, "field", find))
}

#[unsafe(no_mangle)]
pub extern "C" fn gb_field_free(field: *mut gb_field) {
    raw::free(field);
}

/// Writes the length to one cell, which is infinite out of reach.
#[unsafe(no_mangle)]
pub extern "C" fn gb_field_length(
    field: *const gb_field,
    at: gb_point,
    length: *mut f64,
) -> gb_error {
    read(field, |answer, shape| {
        let found = answer.field.length(at.on(shape, Role::Cell)?);
        raw::write(length, "length", found.map_or(f64::INFINITY, Length::as_f64))
    })
}

/// The same for every cell.
#[unsafe(no_mangle)]
pub extern "C" fn gb_field_lengths(
    field: *const gb_field,
    lengths: *mut f64,
    count: usize,
) -> gb_error {
    read(field, |answer, shape| {
        table(lengths, count, shape, "lengths").map(|it| answer.field.write_lengths(it))
    })
}

/// Writes for every cell the index of the start that its route begins at, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn gb_field_nearest(
    field: *const gb_field,
    nearest: *mut i32,
    count: usize,
) -> gb_error {
    read(field, |answer, shape| {
        Ok(answer.field.write_nearest(table(nearest, count, shape, "nearest")?)?)
    })
}

/// The cells in reach. This takes time by their number, not by the map's size.
#[unsafe(no_mangle)]
pub extern "C" fn gb_field_reached(
    field: *const gb_field,
    answer: *mut *mut gb_answer,
) -> gb_error {
    guard(|| {
        raw::give(answer, "answer", || {
            Ok(gb_answer::Cells(raw::handle(field, "field")?.0.field.reached()?))
        })
    })
}

/// The route to one cell.
#[unsafe(no_mangle)]
pub extern "C" fn gb_field_route(
    field: *const gb_field,
    goal: gb_point,
    answer: *mut *mut gb_answer,
) -> gb_error {
    let find = || {
        let gb_field(found) = raw::handle(field, "field")?;
        let goal = goal.on((found.field.rows(), found.field.cols()), Role::Goal)?;
        Ok(gb_answer::of_route(found.route(goal)?))
    };
    guard(|| raw::give(answer, "answer", find))
}
