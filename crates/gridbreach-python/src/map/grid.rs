//! A grid that threads can search and edit at once.

use std::iter;
use std::sync::{Arc, Mutex};

use gridbreach_frontend::{grid_from_costs, memory};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::history::{Edit, History, Version, lock};
use crate::convert::errors::exception;
use crate::convert::values::{Pair, floats, position, words};

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Grid(Mutex<History>);

impl From<gridbreach::Grid> for Grid {
    fn from(grid: gridbreach::Grid) -> Self {
        Self(Mutex::new(History::new(grid.into())))
    }
}

#[pymethods]
impl Grid {
    /// `terrain` is as [`Snapshot::terrain`] gives it.
    #[new]
    fn new(rows: usize, cols: usize, cells: &[u8], terrain: Option<&[u8]>) -> PyResult<Self> {
        let copy = |bytes| memory::copy(bytes).map_err(exception);
        let grid = gridbreach::Grid::from_vec(rows, cols, copy(cells)?).map_err(exception)?;
        let grid = match terrain {
            Some(costs) if costs.len() == cells.len() => grid.with_terrain(copy(costs)?),
            Some(costs) => grid.with_terrain(floats(costs)?),
            None => Ok(grid),
        };
        grid.map(Self::from).map_err(exception)
    }

    #[staticmethod]
    fn from_costs(shape: Pair, costs: &[u8], blocked: Option<f64>) -> PyResult<Self> {
        grid_from_costs(shape, floats(costs)?, blocked).map(Self::from).map_err(exception)
    }

    fn get(&self, at: Pair) -> Option<u8> {
        lock(&self.0).get(at.into())
    }

    fn set(&self, at: Pair, is_terrain: bool, value: f64) -> PyResult<()> {
        let edited = lock(&self.0).edit(iter::once(Edit { at: at.into(), is_terrain, value }));
        edited.map_err(exception)
    }

    /// Gives each of the packed cells its byte of `values`.
    fn set_cells(&self, cells: &[u8], values: &[u8]) -> PyResult<()> {
        let edit = |(&at, &value): (&_, &u8)| Edit {
            at: position(at),
            is_terrain: false,
            value: value.into(),
        };
        let edited = lock(&self.0).edit(words(cells).as_chunks().0.iter().zip(values).map(edit));
        edited.map_err(exception)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot(lock(&self.0).version())
    }

    /// Whether there has been no edit since `snapshot` was taken of this grid.
    fn is_at(&self, snapshot: &Snapshot) -> bool {
        lock(&self.0).is_at(&snapshot.0)
    }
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
    fn shape(&self) -> Pair {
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
