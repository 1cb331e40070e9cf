//! Draws a map or a result. Each function takes a [`Target`].

use std::path::PathBuf;

use gridbreach::internal::fallible::try_collect;
use gridbreach::{Grid, Position};
use gridbreach_frontend::Result;
use gridbreach_frontend::picture::{self, Draw, RouteView};
use gridbreach_maps::Picture;
use gridbreach_maps::internal::{Figure, FigureItem, check_memory, figure};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::arguments::{Places, each};
use crate::convert::errors::{exception, file_exception};
use crate::convert::values::positions;
use crate::map::grid::Snapshot;
use crate::questions::fields::Field;
use crate::questions::flows::Flow;
use crate::questions::groups::Plan;
use crate::questions::question::Question;

/// Read from a `pathlib.Path`, or from the string `svg` or `figure`.
pub enum Target {
    File(PathBuf),
    Svg,
    Figure,
}

impl FromPyObject<'_, '_> for Target {
    type Error = PyErr;

    fn extract(target: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(match target.cast::<PyString>() {
            Ok(kind) if *kind == "svg" => Target::Svg,
            Ok(_) => Target::Figure,
            Err(_) => Target::File(target.extract()?),
        })
    }
}

enum Output {
    Saved,
    Svg(String),
    Figure(Figure),
}

type Drawn<'py> = PyResult<Bound<'py, PyAny>>;

/// Positions to draw. A picture leaves out any that are off its map.
pub struct Cells(Vec<Position>);

impl FromPyObject<'_, '_> for Cells {
    type Error = PyErr;

    fn extract(cells: Borrowed<PyAny>) -> PyResult<Self> {
        let position = |[row, col]: [i64; 2]| Position::new(row as usize, col as usize);
        try_collect(cells.extract::<Places>()?.0.into_iter().map(position))
            .map(Self)
            .map_err(exception)
    }
}

/// The path, the broken walls, the length and the breaks.
type Route = (Cells, Cells, f64, u32);

fn view((path, broken, length, breaks): &Route) -> RouteView<'_> {
    RouteView { path: &path.0, broken: &broken.0, length: *length, breaks: *breaks }
}

fn render<'py, 'g>(
    py: Python<'py>,
    target: Target,
    draw: impl FnOnce() -> Result<Picture<'g>> + Send,
) -> Drawn<'py> {
    let output = py.detach(|| {
        let picture = draw().map_err(exception)?;
        let output = check_memory(&picture).and_then(|()| match target {
            Target::File(path) => picture.save(path).map(|()| Output::Saved),
            Target::Svg => Ok(Output::Svg(picture.svg())),
            Target::Figure => Ok(Output::Figure(figure(&picture))),
        });
        output.map_err(|error| file_exception(error, ""))
    });
    match output? {
        Output::Saved => Ok(py.None().into_bound(py)),
        Output::Svg(svg) => Ok(PyString::from_bytes(py, svg.as_bytes())?.into_any()),
        Output::Figure(figure) => figure_parts(py, figure),
    }
}

/// The fields of a figure in order, as `gridbreach._plot` reads them.
fn figure_parts(
    py: Python<'_>,
    Figure { title, window, block, pixels, items }: Figure,
) -> Drawn<'_> {
    let item = |FigureItem { label, kind, colours, cells }| {
        let cells: PyResult<Vec<_>> = cells.iter().map(|cells| positions(py, cells)).collect();
        Ok((label, kind, colours, cells?))
    };
    let items = items.into_iter().map(item).collect::<PyResult<Vec<_>>>()?;
    (title, window, block, pixels, items).into_bound_py_any(py)
}

#[pyfunction]
pub fn draw_map<'py>(
    py: Python<'py>,
    map: &Snapshot,
    marks: [Cells; 3],
    target: Target,
) -> Drawn<'py> {
    let grid: &Grid = &*map.grid(py)?;
    render(py, target, || Ok(picture::map(grid, marks.each_ref().map(|it| &it.0[..]))))
}

#[pyfunction]
pub fn draw_route(py: Python, question: Question, route: Route, target: Target) -> Drawn {
    render(py, target, || Ok(picture::route(question.request(), view(&route))))
}

#[pyfunction]
pub fn draw_tradeoff<'py>(
    question: Question,
    routes: &Bound<'py, PyAny>,
    target: Target,
) -> Drawn<'py> {
    let (py, routes) = (routes.py(), each(routes, |route| route.extract::<Route>())?);
    render(py, target, || Ok(picture::tradeoff(question.request(), routes.iter().map(view))))
}

#[pyfunction]
pub fn draw_field<'py>(
    py: Python<'py>,
    question: Question,
    field: &Field,
    target: Target,
) -> Drawn<'py> {
    render(py, target, || field.0.picture(question.request()))
}

#[pyfunction]
pub fn draw_flow<'py>(
    py: Python<'py>,
    question: Question,
    flow: &Flow,
    target: Target,
) -> Drawn<'py> {
    let answer = flow.answer();
    render(py, target, || answer.picture(question.request()))
}

#[pyfunction]
pub fn draw_chokepoints(py: Python, question: Question, cells: Cells, target: Target) -> Drawn {
    render(py, target, || Ok(picture::chokepoints(question.request(), &cells.0)))
}

#[pyfunction]
pub fn draw_seal(
    py: Python,
    question: Question,
    cells: Cells,
    ways: Vec<Cells>,
    target: Target,
) -> Drawn {
    let ways: Vec<_> = ways.into_iter().map(|way| way.0).collect();
    render(py, target, || Ok(picture::seal(question.request(), &cells.0, &ways)))
}

/// `labels` are packed as little-endian integers of 4 bytes.
#[pyfunction]
pub fn draw_regions<'py>(
    py: Python<'py>,
    map: &Snapshot,
    labels: &[u8],
    target: Target,
) -> Drawn<'py> {
    let (grid, labels) =
        (&*map.grid(py)?, labels.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    render(py, target, || Ok(picture::regions(grid, try_collect(labels)?)))
}

/// `walls` gives each wall's position and saving.
#[pyfunction]
pub fn draw_shortcuts<'py>(
    question: Question,
    walls: &Bound<'py, PyAny>,
    target: Target,
) -> Drawn<'py> {
    let (py, walls) =
        (walls.py(), each(walls, |wall| wall.extract::<((usize, usize), Option<f64>)>())?);
    let walls = walls.into_iter().map(|(at, saves)| (at.into(), saves));
    render(py, target, || picture::shortcuts(question.request(), walls))
}

/// `left_out` is `None` unless the members are the open areas.
#[pyfunction]
pub fn draw_plan<'py>(
    py: Python<'py>,
    map: &Snapshot,
    plan: &Plan,
    left_out: Option<Cells>,
    target: Target,
) -> Drawn<'py> {
    let grid: &Grid = &*map.grid(py)?;
    render(py, target, || match left_out {
        Some(left_out) => picture::tunnels(grid, plan.view(grid), &left_out.0),
        None => Ok(picture::plan(grid, plan.view(grid), &[])),
    })
}
