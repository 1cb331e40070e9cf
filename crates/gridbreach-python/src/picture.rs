//! Draws a result.

use std::path::PathBuf;

use gridbreach_maps::Picture;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::file_error;
use crate::grid::Grid;
use crate::groups::Outline;

type Cells = Vec<[usize; 2]>;

/// Read from the attributes of `gridbreach._drawing.Layers`.
#[derive(FromPyObject)]
pub struct Layers {
    title: String,
    starts: Cells,
    goals: Cells,
    avoid: Cells,
    cut_off: Cells,
    route: Option<(Cells, Cells)>,
    tradeoff: Vec<(Cells, Cells, f64, u64)>,
    field: Option<PyBackedBytes>,
    shortcuts: Vec<([usize; 2], Option<f64>)>,
    members: Cells,
    plan: Option<Outline>,
}

fn places(cells: Cells) -> impl Iterator<Item = (usize, usize)> {
    cells.into_iter().map(Into::into)
}

/// Saves the picture to `path`, or without one returns it as SVG.
#[pyfunction]
pub fn draw(
    py: Python,
    grid: &Grid,
    layers: Layers,
    path: Option<PathBuf>,
) -> PyResult<Option<String>> {
    let grid = grid.current();
    py.detach(|| {
        let choices = layers
            .tradeoff
            .into_iter()
            .map(|(path, broken, length, breaks)| (places(path), places(broken), length, breaks));
        let mut picture = Picture::new(&grid)
            .title(&layers.title)
            .starts(places(layers.starts))
            .goals(places(layers.goals))
            .avoid(places(layers.avoid))
            .members(places(layers.members))
            .cut_off(places(layers.cut_off))
            .tradeoff(choices)
            .shortcuts(layers.shortcuts.into_iter().map(|([row, col], saves)| ((row, col), saves)));
        if let Some((path, broken)) = layers.route {
            picture = picture.route(places(path), places(broken));
        }
        if let Some(bytes) = layers.field {
            picture = picture.field(
                bytes.as_chunks().0.iter().copied().map(f64::from_ne_bytes).collect::<Vec<_>>(),
            );
        }
        if let Some(outline) = layers.plan {
            let (opened, plan) = outline.carried_out(&grid)?;
            picture = picture.plan(plan.members(), plan.ways(&opened), places(outline.2));
        }
        match path {
            Some(path) => picture.save(path).map(|()| None).map_err(|error| file_error(error, "")),
            None => Ok(Some(picture.svg())),
        }
    })
}
