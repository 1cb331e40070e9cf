//! A grid that threads can search and edit at once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridbreach::Role;
use gridbreach::internal::fallible::try_copy;
use gridbreach_frontend::cells::{self, Pair, Shape};
use gridbreach_frontend::context::{Edit, History, Version};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::arguments::{Place, Places, cell, floats, numbers};
use crate::convert::errors::exception;
use crate::convert::values::{Buffer, buffer, position_bytes};

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Grid(Mutex<History>);

impl From<gridbreach::Grid> for Grid {
    fn from(grid: gridbreach::Grid) -> Self {
        Self(Mutex::new(History::new(grid.into())))
    }
}

#[pymethods]
impl Grid {
    /// The cells and the terrain are packed numbers. With `blocked`, the cells are truth values.
    #[new]
    #[pyo3(signature = (shape, values, terrain, blocked = None))]
    fn new(
        shape: Shape,
        values: &[u8],
        terrain: Option<&[u8]>,
        blocked: Option<Bound<PyAny>>,
    ) -> PyResult<Self> {
        let ((rows, cols), count) = (shape, shape.0.saturating_mul(shape.1));
        let bytes = match blocked {
            Some(blocked) => cells::walkable(numbers(values, count), cols, cell(&blocked)?),
            None if values.len() == count => try_copy(values).map_err(Into::into),
            None => cells::bytes(numbers(values, count), cols),
        };
        let grid =
            gridbreach::Grid::from_vec(rows, cols, bytes.map_err(exception)?).map_err(exception)?;
        let grid = match terrain {
            Some(costs) if costs.len() == count => {
                grid.with_terrain(try_copy(costs).map_err(exception)?)
            }
            Some(costs) => grid.with_terrain(floats(costs, count)?),
            None => Ok(grid),
        };
        grid.map(Self::from).map_err(exception)
    }

    #[staticmethod]
    fn from_costs(shape: Shape, costs: &[u8], blocked: Option<f64>) -> PyResult<Self> {
        let costs = floats(costs, shape.0 * shape.1)?;
        cells::grid_from_costs(shape, costs, blocked).map(Self::from).map_err(exception)
    }

    fn get(&self, at: Place) -> PyResult<u8> {
        let grid = lock(&self.0).latest();
        Ok(grid[at.on(cells::shape(&grid), Role::Cell)?].into())
    }

    fn get_many<'py>(&self, py: Python<'py>, places: Places) -> PyResult<Bound<'py, PyBytes>> {
        let grid = lock(&self.0).latest();
        let places = places.on(cells::shape(&grid), Role::Cell)?;
        PyBytes::new_with(py, places.len(), |bytes| {
            bytes.iter_mut().zip(places).for_each(|(byte, at)| *byte = grid[at].into());
            Ok(())
        })
    }

    fn set(&self, at: Place, is_terrain: bool, value: f64) -> PyResult<()> {
        lock(&self.0).edit([edit(is_terrain)(at.0, value)].into_iter()).map_err(exception)
    }

    /// `values` are packed numbers, one for each place.
    fn set_many(&self, places: Places, is_terrain: bool, values: &[u8]) -> PyResult<()> {
        let values = numbers(values, places.0.len());
        let edits = places.0.iter().zip(values).map(|(&at, value)| edit(is_terrain)(at, value));
        lock(&self.0).edit(edits).map_err(exception)
    }

    /// `method` is the name of the one in Python, and `lengths` are packed floats of 8 bytes.
    fn edit_moves(
        &self,
        method: &str,
        ends: [Places; 2],
        lengths: &[u8],
        both: bool,
    ) -> PyResult<()> {
        let lengths = floats(lengths, lengths.len() / 8)?;
        let edits = Edit::of_moves(method, [&ends[0].0, &ends[1].0], &lengths, both);
        edits.and_then(|edits| lock(&self.0).edit(edits.into_iter())).map_err(exception)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot(lock(&self.0).version())
    }

    /// Whether there has been no edit since `snapshot` was taken of this grid.
    fn is_at(&self, snapshot: &Snapshot) -> bool {
        lock(&self.0).is_at(&snapshot.0)
    }
}

fn edit(is_terrain: bool) -> fn(Pair, f64) -> Edit {
    if is_terrain { Edit::Terrain } else { Edit::Cell }
}

/// A grid as it once was. No edit reaches it.
#[pyclass(frozen, module = "gridbreach._native")]
pub struct Snapshot(Version);

impl Snapshot {
    /// This takes a lock, so it asks for proof that the GIL is held.
    pub fn grid(&self, _: Python) -> PyResult<Arc<gridbreach::Grid>> {
        self.0.grid().map_err(exception)
    }
}

#[pymethods]
impl Snapshot {
    #[getter]
    fn shape(&self) -> Shape {
        self.0.shape()
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let grid = self.grid(py)?;
        PyBytes::new_with(py, grid.rows() * grid.cols(), |bytes| {
            let rows = bytes.chunks_mut(grid.cols()).zip(grid.iter_rows());
            rows.for_each(|(slots, row)| slots.copy_from_slice(row));
            Ok(())
        })
    }

    /// The links' ends, their lengths, and the forbidden moves' ends.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<[Buffer<'py>; 3]> {
        let grid = self.grid(py)?;
        let (links, forbidden) = (grid.links(), grid.forbidden());
        let count = links.clone().count();
        let ends = links.clone().flat_map(|link| [link.from, link.to]).flat_map(position_bytes);
        let barred = forbidden.clone().flat_map(<[_; 2]>::from).flat_map(position_bytes);
        Ok([
            buffer(py, 4 * count, ends)?,
            buffer(py, count, links.map(|link| link.length.to_ne_bytes()))?,
            buffer(py, 4 * forbidden.count(), barred)?,
        ])
    }

    /// A byte for each cost, or a packed float if any is real, or `None` if all are 1.
    fn terrain<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        let grid = self.grid(py)?;
        match (grid.has_terrain(), grid.has_real_terrain()) {
            (false, _) => return Ok(None),
            (true, false) => costs(py, &grid, |cost| [cost as u8]),
            (true, true) => costs(py, &grid, f64::to_le_bytes),
        }
        .map(Some)
    }
}

fn costs<'py, const WIDTH: usize>(
    py: Python<'py>,
    grid: &gridbreach::Grid,
    encode: impl Fn(f64) -> [u8; WIDTH],
) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, WIDTH * grid.rows() * grid.cols(), |bytes| {
        for (row, slots) in bytes.as_chunks_mut().0.chunks_mut(grid.cols()).enumerate() {
            for (col, slot) in slots.iter_mut().enumerate() {
                *slot = encode(grid.terrain((row, col)).expect("a cell of this map"));
            }
        }
        Ok(())
    })
}
