//! Movers, and the regions of a mover or a map.

use std::process;
use std::sync::Mutex;

use gridbreach::Grid;
use gridbreach_frontend::options::{Options, Question};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::arguments::set_all;
use crate::convert::errors::exception;
use crate::convert::values::{Buffer, buffer, positions};
use crate::map::grid::{Snapshot, lock};

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Mover {
    /// The process that made what the mover keeps, and its options.
    kept: Mutex<(u32, Options)>,
    /// The options as Python gave them, for pickles.
    #[pyo3(get)]
    given: Py<PyDict>,
}

#[pymethods]
impl Mover {
    #[new]
    fn new(map: &Snapshot, given: Bound<PyDict>) -> PyResult<Self> {
        let grid = map.grid(given.py())?;
        let mut options = Options::new(Question::Mover, &grid);
        set_all(&mut options, &given)?;
        let kept = Mutex::new((process::id(), options.keep(&grid).map_err(exception)?));
        Ok(Self { kept, given: given.unbind() })
    }
}

impl Mover {
    /// A forked process starts afresh if another thread had the regions or the index locked.
    pub fn options(&self, grid: &Grid) -> PyResult<Options> {
        let mut kept = lock(&self.kept);
        if kept.0 != process::id() {
            if !kept.1.kept().is_some_and(gridbreach::Mover::is_idle) {
                kept.1 = kept.1.clone().keep(grid).map_err(exception)?;
            }
            kept.0 = process::id();
        }
        Ok(kept.1.clone())
    }
}

/// Each cell's label and each area's size, as 64-bit integers, and each area's first cell.
#[pyfunction]
pub fn regions<'py>(
    py: Python<'py>,
    map: &Snapshot,
    mover: Option<&Mover>,
) -> PyResult<[Buffer<'py>; 3]> {
    let grid = map.grid(py)?;
    let options = mover.map(|mover| mover.options(&grid)).transpose()?;
    let options = options.unwrap_or_else(|| Options::new(Question::Mover, &grid));
    let regions = py.detach(|| options.regions(&grid)).map_err(exception)?;
    let integers = |numbers: &[u32]| {
        buffer(py, numbers.len(), numbers.iter().map(|&number| i64::from(number).to_ne_bytes()))
    };
    Ok([integers(regions.labels())?, integers(regions.sizes())?, positions(py, regions.cells())?])
}
