//! The questions about routes. A refusal is raised as its exception.

use gridbreach::Role;
use gridbreach::internal::fallible::try_collect;
use gridbreach_frontend::answers::{Refusal, SealAnswer, as_float};
use gridbreach_frontend::context::{self, Batch, Ends, Why};
use gridbreach_frontend::{cells, options};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::interrupt::interruptible;
use super::question::Question;
use crate::convert::arguments::{self, Places};
use crate::convert::errors::{exception, refusal_exception};
use crate::convert::values::{
    Buffer, Number, RouteParts, buffer, pairs, position_bytes, positions, route_parts,
};
use crate::map::grid::Snapshot;

/// The starts, or else the goals, and any warning about them.
#[pyfunction]
pub fn default_ends<'py>(
    py: Python<'py>,
    map: &Snapshot,
    are_starts: bool,
    marked: Places,
) -> PyResult<(Bound<'py, PyAny>, Option<String>)> {
    let (grid, role) = (map.grid(py)?, if are_starts { Role::Start } else { Role::Goal });
    let marked = marked.on(cells::shape(&grid), role)?;
    let (ends, warning) = options::default_ends(&grid, role, &marked).map_err(exception)?;
    Ok((pairs(py, &ends)?, warning))
}

#[pyfunction]
pub fn prepare(py: Python, question: Question) -> PyResult<()> {
    question.run(py, |context, request| context.prepare(request))
}

/// `None` if there is no route, which [`explain`] then says more about.
#[pyfunction]
pub fn route(py: Python, question: Question) -> PyResult<Option<RouteParts>> {
    match question.run(py, |context, request| context.route(request, Why::Skip))? {
        Ok(answer) => route_parts(py, &answer).map(Some),
        Err(Refusal::Unexplained) => Ok(None),
        Err(refusal) => Err(refusal_exception(refusal)),
    }
}

#[pyfunction]
pub fn explain(py: Python, question: Question) -> PyResult<PyErr> {
    question.run(py, |context, request| context.explain(request)).map(refusal_exception)
}

#[pyfunction]
pub fn smooth(py: Python, question: Question, path: Places) -> PyResult<Buffer> {
    let path = path.on(question.options.shape(), Role::Cell)?;
    positions(py, &question.run(py, |context, request| context.smooth(request, &path))?)
}

/// `ends` holds each query's start and then its goals: as many as `counts` says, or else one. A
/// query that gets no route gives `None`, or with `why` its exception.
#[pyfunction]
pub fn routes<'py>(
    question: Question,
    ends: Places,
    counts: Vec<usize>,
    budgets: &Bound<'py, PyAny>,
    why: bool,
) -> PyResult<Bound<'py, PyList>> {
    let (py, Question { grid, options, .. }) = (budgets.py(), &question);
    let counts = counts.into_iter().chain(std::iter::repeat(1));
    let ends = &Ends::new(ends.0.into_iter(), counts, options.shape()).map_err(exception)?;
    let budgets = arguments::budgets(budgets, ends.count(), "query")?;
    let budgets =
        &try_collect(budgets.into_iter().cycle().take(ends.count())).map_err(exception)?;
    let replies = interruptible(py, |watcher| {
        let why = if why { Why::Count } else { Why::Skip };
        Batch { grid, options, ends, budgets, why, watcher: Some(watcher) }.run(|_, reply, _| reply)
    });
    let list = PyList::empty(py);
    for reply in replies? {
        match reply {
            Ok(answer) => list.append(route_parts(py, &answer)?),
            Err(refusal) => list.append(why.then(|| refusal_exception(refusal).into_value(py))),
        }?;
    }
    Ok(list)
}

/// The lengths as floats, row by row.
#[pyfunction]
pub fn matrix(py: Python, question: Question) -> PyResult<Buffer> {
    let request = question.request();
    let reply = interruptible(py, |watcher| context::matrix(request, Some(watcher), &|_| {}))?;
    let lengths = reply.map_err(refusal_exception)?.rows.into_iter().flatten();
    let count = request.starts.len() * request.goals.len();
    buffer(py, count, lengths.map(|length| as_float(length).to_ne_bytes()))
}

#[pyfunction]
pub fn tradeoff(py: Python, question: Question) -> PyResult<Bound<PyList>> {
    let answer = question.ask(py, |context, request| context.tradeoff(request))?;
    let routes = PyList::empty(py);
    answer.routes.iter().try_for_each(|route| routes.append(route_parts(py, route)?))?;
    Ok(routes)
}

/// The length without a break, and for each wall its row and column as integers, then its length
/// and its saving as floats. No saving is infinite.
#[pyfunction]
pub fn shortcuts(py: Python, question: Question) -> PyResult<(Option<Number>, Buffer)> {
    let answer = question.ask(py, |context, request| context.shortcuts(request))?;
    let values = answer.walls().iter().flat_map(|wall| {
        let lengths = [wall.length().as_f64(), as_float(wall.saves())].map(f64::to_ne_bytes);
        position_bytes(wall.at()).into_iter().chain(lengths)
    });
    Ok((answer.length().map(Number::from), buffer(py, 4 * answer.walls().len(), values)?))
}

#[pyfunction]
pub fn chokepoints(py: Python, question: Question) -> PyResult<Buffer> {
    positions(py, &question.ask(py, |context, request| context.chokepoints(request))?.cells)
}

/// The cells and the ways. If there is no seal, the message and the way that cannot be cut.
#[pyfunction]
pub fn seal(
    py: Python,
    question: Question,
    from_border: bool,
) -> PyResult<(Option<String>, Buffer, Vec<Buffer>)> {
    let answer = question.ask(py, |context, request| context.seal(request, from_border))?;
    Ok(match &answer {
        SealAnswer::Found(seal) => {
            let ways = seal.ways().iter().map(|way| positions(py, way));
            (None, positions(py, seal.cells())?, ways.collect::<PyResult<_>>()?)
        }
        SealAnswer::Uncuttable(way) => (Some(answer.to_string()), positions(py, way)?, Vec::new()),
    })
}
