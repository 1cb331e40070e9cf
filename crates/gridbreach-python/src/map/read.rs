//! Maps and terrain from the bytes of files.

use std::path::PathBuf;

use gridbreach_frontend::options::ReadOptions;
use gridbreach_maps::Terrain;
use gridbreach_maps::internal::read_linked;
use pyo3::prelude::*;

use super::grid::{Grid, Snapshot};
use crate::convert::errors::{exception, file_exception, keyword};
use crate::convert::values::pairs;

/// The grid; its starts, goals and members; the options that the file may give; and the warnings.
type Map<'py> = (Grid, [Bound<'py, PyAny>; 3], [(&'static str, Option<u32>); 2], Vec<String>);

/// The format, the legend, the lines to skip, the cell size, the layers and the level.
type Options =
    (Option<String>, Vec<String>, Option<usize>, Option<usize>, Vec<String>, Option<String>);

/// `path` is the file that held `data`, beside which the files that it refers to lie.
#[pyfunction]
pub fn read_map<'py>(
    py: Python<'py>,
    data: &[u8],
    name: &str,
    path: Option<PathBuf>,
    options: Options,
) -> PyResult<Map<'py>> {
    let (format, legend, skip_lines, cell_size, layers, level) = options;
    let read = || {
        let format = format.as_deref().map(str::parse).transpose()?;
        let reader =
            ReadOptions { format, legend, skip_lines, cell_size, layers, level }.reader()?;
        match &path {
            Some(path) => reader.read_with(data, |link| read_linked(path, link)),
            None => reader.read(data),
        }
    };
    let map = py.detach(read).map_err(|error| file_exception(error, name))?;
    let marks = [pairs(py, map.starts())?, pairs(py, map.goals())?, pairs(py, map.members())?];
    let warnings = map.warnings_with(keyword);
    let moves = map.moves().map(|moves| moves.count().into());
    let options = [("budget", map.budget()), ("moves", moves)];
    Ok((map.into_grid().into(), marks, options, warnings))
}

/// This map with the costs in a terrain file, and the warnings.
#[pyfunction]
pub fn read_terrain(
    py: Python,
    map: &Snapshot,
    data: &[u8],
    name: &str,
) -> PyResult<(Grid, Vec<String>)> {
    let grid = map.grid(py)?.try_clone().map_err(exception)?;
    let read = py.detach(|| Terrain::read_into(data, grid));
    let (grid, warnings) = read.map_err(|error| file_exception(error, name))?;
    Ok((grid.into(), warnings))
}
