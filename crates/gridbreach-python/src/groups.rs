//! The questions about groups.

use std::time::Duration;

use gridbreach::{Group, PlanOutcome};
use pyo3::prelude::*;

use crate::convert::{Buffer, Pair, engine_error, pairs, positions};
use crate::grid::Grid;
use crate::interrupt::Interrupt;

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Plan(gridbreach::Plan);

#[pymethods]
impl Plan {
    /// The breaks, the lower bound, whether it is optimal, the broken walls and the members.
    fn parts<'py>(&self, py: Python<'py>) -> PyResult<(u64, u64, bool, Buffer<'py>, Buffer<'py>)> {
        let plan = &self.0;
        Ok((
            plan.breaks(),
            plan.lower_bound(),
            plan.optimal(),
            positions(py, plan.broken())?,
            positions(py, plan.members())?,
        ))
    }

    fn ways<'py>(&self, py: Python<'py>, grid: &Grid) -> PyResult<Vec<Buffer<'py>>> {
        let grid = grid.current();
        py.detach(|| self.0.ways(&grid)).iter().map(|way| positions(py, way)).collect()
    }
}

#[derive(IntoPyObject)]
pub enum Planned {
    Found(Plan),
    CutOff(Vec<Pair>),
}

#[pyfunction]
pub fn plan(
    py: Python,
    grid: &Grid,
    escape: bool,
    members: Vec<Pair>,
    quick: bool,
    time_limit: Option<f64>,
    max_memory: Option<u64>,
) -> PyResult<Planned> {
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
        PlanOutcome::Found(plan) => Planned::Found(Plan(plan)),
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
