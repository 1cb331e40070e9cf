//! The questions about groups.

use std::time::Duration;

use gridbreach::{Cell, Group, Plan, PlanOutcome};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::{Buffer, Pair, engine_error, pairs, positions};
use crate::grid::Grid;
use crate::interrupt::Interrupt;

/// Enough of a plan to find its ways again: whether it escapes, its members and its walls.
#[derive(FromPyObject)]
pub struct Outline(pub bool, pub Vec<[usize; 2]>, pub Vec<[usize; 2]>);

impl Outline {
    /// The map with the walls gone, and the plan of no breaks there, whose ways are the original's.
    pub fn carried_out(&self, grid: &gridbreach::Grid) -> PyResult<(gridbreach::Grid, Plan)> {
        let (Outline(escape, members, broken), mut opened) = (self, grid.clone());
        for &[row, col] in broken {
            opened.set((row, col), Cell::OPEN).map_err(engine_error)?;
        }
        let group =
            Group::new(members.iter().map(|&[row, col]| (row, col))).quick().max_memory(u64::MAX);
        let outcome = if *escape { opened.escape(&group) } else { opened.connect(&group) };
        let plan = outcome.map_err(engine_error)?.found();
        Ok((opened, plan.ok_or_else(|| PyValueError::new_err("the plan does not fit its map"))?))
    }
}

#[pyfunction]
pub fn ways<'py>(py: Python<'py>, grid: &Grid, outline: Outline) -> PyResult<Vec<Buffer<'py>>> {
    let grid = grid.current();
    let (opened, plan) = py.detach(|| outline.carried_out(&grid))?;
    plan.ways(&opened).map(|way| positions(py, &way.collect::<Vec<_>>())).collect()
}

#[derive(IntoPyObject)]
pub enum Planned<'py> {
    /// The breaks, the lower bound, whether it is optimal, the broken walls and the members.
    Found(u64, u64, bool, Buffer<'py>, Buffer<'py>),
    CutOff(Vec<Pair>),
}

#[pyfunction]
pub fn plan<'py>(
    py: Python<'py>,
    grid: &Grid,
    escape: bool,
    members: Vec<Pair>,
    quick: bool,
    time_limit: Option<f64>,
    max_memory: Option<u64>,
) -> PyResult<Planned<'py>> {
    let (grid, interrupt) = (grid.current(), Interrupt::default());
    let mut watcher = interrupt.watcher();
    let outcome = py.detach(|| {
        let mut group = Group::new(members).watch(|_| watcher());
        let time_limit =
            time_limit.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        group = time_limit.into_iter().fold(group, Group::time_limit);
        group = max_memory.into_iter().fold(group, Group::max_memory);
        group = if quick { group.quick() } else { group };
        if escape { grid.escape(&group) } else { grid.connect(&group) }
    });
    interrupt.raise(py)?;
    Ok(match outcome.map_err(engine_error)? {
        PlanOutcome::Found(plan) => Planned::Found(
            plan.breaks(),
            plan.lower_bound(),
            plan.optimal(),
            positions(py, plan.broken())?,
            positions(py, plan.members())?,
        ),
        PlanOutcome::Sealed { cut_off, .. } => Planned::CutOff(pairs(&cut_off)),
        _ => unreachable!("the package is released with its engine"),
    })
}

/// A member for each open area that can be joined, and one for each that cannot.
#[pyfunction]
pub fn regions(py: Python, grid: &Grid) -> (Vec<Pair>, Vec<Pair>) {
    let grid = grid.current();
    let regions = py.detach(|| grid.regions());
    (pairs(regions.members()), pairs(regions.cut_off()))
}
