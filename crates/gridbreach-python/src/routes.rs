//! The questions about routes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use gridbreach::{Corners, Error, Length, Moves, Outcome, Query, Route, Searcher};
use pyo3::prelude::*;

use crate::convert::{Buffer, LimitReached, Number, Pair, buffer, engine_error, positions};
use crate::grid::Grid;
use crate::interrupt::{BETWEEN_CHECKS, with_searchers};

/// Everything in a query but its ends, read from the attributes of `gridbreach._arguments.Rules`.
#[derive(FromPyObject)]
pub struct Rules {
    budget: Option<u32>,
    price: Option<u32>,
    moves: u8,
    corners: String,
    avoid: Vec<Pair>,
    partial: bool,
    max_length: Option<f64>,
    max_work: Option<u64>,
    max_memory: Option<u64>,
}

impl Rules {
    fn query(&self, starts: &[Pair], goals: &[Pair]) -> Query {
        let mut query = Query::between(starts.iter().copied(), goals.iter().copied())
            .avoid(self.avoid.iter().copied())
            .moves(if self.moves == 8 { Moves::Eight } else { Moves::Four })
            .corners(match self.corners.as_str() {
                "cut" => Corners::Cut,
                "squeeze" => Corners::Squeeze,
                _ => Corners::Never,
            });
        query = self.budget.into_iter().fold(query, Query::budget);
        query = self.price.into_iter().fold(query, Query::price);
        query =
            self.max_length.and_then(Length::from_f64).into_iter().fold(query, Query::max_length);
        query = self.max_work.into_iter().fold(query, Query::max_work);
        query = self.max_memory.into_iter().fold(query, Query::max_memory);
        if self.partial { query.partial() } else { query }
    }
}

/// Read from the attributes of `gridbreach._arguments.Request`.
#[derive(FromPyObject)]
pub struct Request {
    starts: Vec<Pair>,
    goals: Vec<Pair>,
    rules: Rules,
}

/// The length, the breaks, the path, the broken walls, and whether the route is partial.
type RouteParts<'py> = (Number, u32, Buffer<'py>, Buffer<'py>, bool);

fn parts<'py>(py: Python<'py>, route: &Route, partial: bool) -> PyResult<RouteParts<'py>> {
    Ok((
        route.length().into(),
        route.breaks(),
        positions(py, route.path())?,
        positions(py, route.broken())?,
        partial,
    ))
}

fn any_route<'py>(py: Python<'py>, outcome: &Outcome) -> PyResult<Option<RouteParts<'py>>> {
    match outcome {
        Outcome::Found(route) => parts(py, route, false).map(Some),
        Outcome::Partial(route) => parts(py, route, true).map(Some),
        _ => Ok(None),
    }
}

type Question<T> = fn(&mut Searcher, &gridbreach::Grid, &Query) -> Result<Outcome<T>, Error>;

/// Raises if a cap ended the search.
fn ask<T: Send>(
    py: Python,
    grid: &Grid,
    request: &Request,
    question: Question<T>,
) -> PyResult<Outcome<T>> {
    let (grid, query) = (grid.current(), request.rules.query(&request.starts, &request.goals));
    match with_searchers(py, 1, |searchers, _| question(&mut searchers[0], &grid, &query))? {
        Ok(Outcome::LimitReached) => {
            Err(LimitReached::new_err("the search reached its cap on work or memory"))
        }
        other => other.map_err(engine_error),
    }
}

#[pyfunction]
pub fn route<'py>(
    py: Python<'py>,
    grid: &Grid,
    request: Request,
) -> PyResult<Option<RouteParts<'py>>> {
    any_route(py, &ask(py, grid, &request, Searcher::route)?)
}

#[pyfunction]
pub fn breaks_needed(py: Python, grid: &Grid, mut request: Request) -> PyResult<Option<u32>> {
    // The caps are for the route. This search visits each cell once at most.
    (request.rules.max_work, request.rules.max_memory) = (None, Some(u64::MAX));
    Ok(ask(py, grid, &request, Searcher::breaks_needed)?.found())
}

#[pyfunction]
pub fn tradeoff<'py>(
    py: Python<'py>,
    grid: &Grid,
    request: Request,
) -> PyResult<Vec<RouteParts<'py>>> {
    let routes = ask(py, grid, &request, Searcher::tradeoff)?.found().unwrap_or_default();
    routes.iter().map(|route| parts(py, route, false)).collect()
}

type Wall = (Pair, Number, Option<Number>);

#[pyfunction]
pub fn shortcuts(
    py: Python,
    grid: &Grid,
    request: Request,
    top: Option<usize>,
) -> PyResult<(Option<Number>, Vec<Wall>)> {
    let found = ask(py, grid, &request, Searcher::shortcuts)?.found();
    let walls = found.iter().flat_map(|found| found.walls()).take(top.unwrap_or(usize::MAX));
    let walls = walls
        .map(|wall| (wall.at().into(), wall.length().into(), wall.saves().map(Number::from)))
        .collect();
    Ok((found.and_then(|found| found.length()).map(Number::from), walls))
}

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Field(gridbreach::Field);

#[pyfunction]
pub fn field(py: Python, grid: &Grid, request: Request) -> PyResult<Field> {
    Ok(Field(
        ask(py, grid, &request, Searcher::field)?.found().expect("only a cap leaves no field"),
    ))
}

#[pymethods]
impl Field {
    fn lengths<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        let lengths = self.0.lengths().map(|length| length.map_or(f64::INFINITY, Length::as_f64));
        buffer(py, self.0.rows() * self.0.cols(), lengths.map(f64::to_ne_bytes))
    }

    fn route<'py>(&self, py: Python<'py>, to: Pair) -> PyResult<Option<RouteParts<'py>>> {
        self.0.route(to).map(|route| parts(py, &route, false)).transpose()
    }
}

/// Uses plain threads, since a pool's would not survive the fork that `multiprocessing` makes.
#[pyfunction]
pub fn routes<'py>(
    py: Python<'py>,
    grid: &Grid,
    ends: Vec<[usize; 4]>,
    rules: Rules,
    threads: Option<usize>,
) -> PyResult<Vec<Option<RouteParts<'py>>>> {
    let (grid, next) = (grid.current(), AtomicUsize::new(0));
    let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let mut answers = with_searchers(py, threads.min(ends.len()), |searchers, interrupt| {
        let work = |searcher: &mut Searcher| {
            let mut answers = Vec::new();
            while interrupt.flow().is_continue() {
                let nth = next.fetch_add(1, Ordering::Relaxed);
                let Some(&[a, b, c, d]) = ends.get(nth) else { break };
                answers.push((nth, searcher.route(&grid, &rules.query(&[(a, b)], &[(c, d)]))));
            }
            answers
        };
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for searcher in searchers {
                let sender = sender.clone();
                thread::Builder::new()
                    .spawn_scoped(scope, move || drop(sender.send(work(searcher))))?;
            }
            drop(sender);
            let mut answers = Vec::with_capacity(ends.len());
            loop {
                match receiver.recv_timeout(BETWEEN_CHECKS) {
                    Ok(some) => answers.extend(some),
                    Err(RecvTimeoutError::Timeout) => interrupt.check(),
                    Err(RecvTimeoutError::Disconnected) => return std::io::Result::Ok(answers),
                }
            }
        })
    })??;
    answers.sort_unstable_by_key(|&(nth, _)| nth);
    let convert = |(nth, answer): (usize, Result<Outcome, Error>)| match answer {
        Ok(outcome) => any_route(py, &outcome),
        Err(error) => {
            let message = format!("query {nth}: {error}");
            Err(PyErr::from_type(engine_error(error).get_type(py), message))
        }
    };
    answers.into_iter().map(convert).collect()
}
