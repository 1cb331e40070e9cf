//! A grid that threads can search and edit at once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridbreach_maps::{Reader, Terrain};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{Pair, engine_error, file_error, pairs};

/// A search holds its own reference to the cells. An edit meanwhile works on a copy, so the search
/// goes on with the map that it began on, and no lock is held for long.
#[pyclass(frozen, module = "gridbreach._native")]
pub struct Grid(Mutex<Arc<gridbreach::Grid>>);

impl Grid {
    fn holding(grid: Arc<gridbreach::Grid>) -> Self {
        Self(Mutex::new(grid))
    }

    fn lock(&self) -> MutexGuard<'_, Arc<gridbreach::Grid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn current(&self) -> Arc<gridbreach::Grid> {
        self.lock().clone()
    }
}

#[pymethods]
impl Grid {
    #[new]
    fn new(rows: usize, cols: usize, cells: &[u8], terrain: Option<&[u8]>) -> PyResult<Self> {
        let mut grid = gridbreach::Grid::from_vec(rows, cols, cells.to_vec());
        if let Some(costs) = terrain {
            grid = grid.and_then(|grid| grid.with_terrain(costs.to_vec()));
        }
        Ok(Self::holding(grid.map_err(engine_error)?.into()))
    }

    fn copy(&self) -> Self {
        Self::holding(self.current())
    }

    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, &self.current().iter_rows().collect::<Vec<_>>().concat())
    }

    fn terrain<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyBytes>> {
        let grid = &*self.current();
        let row = |row| (0..grid.cols()).filter_map(move |col| grid.terrain((row, col)));
        grid.has_terrain()
            .then(|| PyBytes::new(py, &(0..grid.rows()).flat_map(row).collect::<Vec<_>>()))
    }

    fn get(&self, at: Pair, is_terrain: bool) -> Option<u8> {
        let grid = self.lock();
        if is_terrain { grid.terrain(at) } else { grid.get(at).map(u8::from) }
    }

    fn set(&self, at: Pair, is_terrain: bool, value: u8) -> PyResult<()> {
        let mut shared = self.lock();
        let grid = Arc::make_mut(&mut shared);
        if is_terrain { grid.set_terrain(at, value) } else { grid.set(at, value.into()) }
            .map_err(engine_error)
    }

    /// The costs in a terrain file for this grid, and the warnings.
    fn read_terrain(&self, data: &[u8], name: &str) -> PyResult<(Vec<u8>, Vec<String>)> {
        let terrain =
            Terrain::read(data, &self.current()).map_err(|error| file_error(error, name))?;
        let warnings = terrain.warnings().to_vec();
        Ok((terrain.into_costs(), warnings))
    }
}

/// The grid, its shape, its starts, goals and members, and the warnings.
type Map = (Grid, Pair, [Vec<Pair>; 3], Vec<String>);

#[pyfunction]
pub fn read_map(
    py: Python,
    data: &[u8],
    name: &str,
    format: Option<&str>,
    legend: Vec<String>,
    skip_lines: Option<usize>,
    cell_size: usize,
) -> PyResult<Map> {
    let read = || {
        let mut reader =
            legend.iter().try_fold(Reader::new(), |reader, entry| reader.legend(entry))?;
        reader = format.map(str::parse).transpose()?.into_iter().fold(reader, Reader::format);
        skip_lines.into_iter().fold(reader, Reader::skip_lines).cell_size(cell_size).read(data)
    };
    let map = py.detach(read).map_err(|error| file_error(error, name))?;
    let (marks, warnings) =
        ([map.starts(), map.goals(), map.members()].map(pairs), map.warnings().to_vec());
    let shape = (map.grid().rows(), map.grid().cols());
    Ok((Grid::holding(map.into_grid().into()), shape, marks, warnings))
}
