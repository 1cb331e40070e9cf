//! The questions about groups.

use gridbreach::internal::fallible::try_collect;
use gridbreach::{Position, Role};
use gridbreach_frontend::answers::PlanAnswer;
use gridbreach_frontend::cells;
use gridbreach_frontend::context::{GroupRequest, restore_plan};
use gridbreach_frontend::options::{GroupOptions, GroupQuestion, Options, Question};
use gridbreach_frontend::picture::PlanView;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::interrupt::interruptible;
use crate::convert::arguments::{Places, set_all};
use crate::convert::errors::{NoRoute, exception};
use crate::convert::values::{Buffer, pairs, positions};
use crate::map::grid::Snapshot;

/// A plan, kept for tracing and drawing its ways.
#[pyclass(frozen, module = "gridbreach._native")]
pub struct Plan {
    plan: gridbreach::Plan,
    restored: Option<Restored>,
}

/// What an unpickled plan needs beside [`restore_plan`]'s.
struct Restored {
    opened: gridbreach::Grid,
    broken: Vec<Position>,
    breaks: u64,
    lower_bound: u64,
}

impl Plan {
    /// `grid` is the map that was planned on.
    pub fn view<'a>(&'a self, grid: &'a gridbreach::Grid) -> PlanView<'a> {
        match self.restored {
            None => PlanView::new(&self.plan, grid),
            Some(Restored { ref opened, ref broken, breaks, lower_bound }) => {
                PlanView { ways: &self.plan, ways_grid: opened, broken, breaks, lower_bound }
            }
        }
    }
}

#[pymethods]
impl Plan {
    /// Restores a plan from what its pickle holds.
    #[new]
    fn new(
        py: Python,
        map: &Snapshot,
        escape: bool,
        members: Places,
        broken: Places,
        breaks: u64,
        lower_bound: u64,
    ) -> PyResult<Self> {
        let grid = map.grid(py)?;
        let shape = cells::shape(&grid);
        let (members, broken) = (members.on(shape, Role::Member)?, broken.on(shape, "wall")?);
        let restored = py.detach(|| restore_plan(&grid, question(escape), &members, &broken));
        let (opened, plan) = restored.map_err(exception)?;
        Ok(Self { plan, restored: Some(Restored { opened, broken, breaks, lower_bound }) })
    }

    fn ways<'py>(&self, py: Python<'py>, map: &Snapshot) -> PyResult<Bound<'py, PyList>> {
        let grid = map.grid(py)?;
        let (view, list) = (self.view(&grid), PyList::empty(py));
        for way in py.detach(|| view.ways.try_ways(view.ways_grid)).map_err(exception)? {
            list.append(positions(py, &try_collect(way).map_err(exception)?)?)?;
        }
        Ok(list)
    }
}

fn question(escape: bool) -> GroupQuestion {
    if escape { GroupQuestion::Escape } else { GroupQuestion::Connect }
}

/// The breaks, the lower bound, whether it is optimal, the broken walls, the members, the regions
/// left out, and the plan itself.
type PlanParts<'py> = (u64, u64, bool, Buffer<'py>, Buffer<'py>, Bound<'py, PyAny>, Plan);

#[pyfunction]
pub fn plan<'py>(
    py: Python<'py>,
    map: &Snapshot,
    escape: bool,
    members: Option<Places>,
    marked: Places,
    given: &Bound<PyDict>,
) -> PyResult<PlanParts<'py>> {
    let grid = map.grid(py)?;
    let mut options =
        Options::new(if escape { Question::Escape } else { Question::Connect }, &grid);
    set_all(&mut options, given)?;
    let locate = |places: Places| places.on(options.shape(), Role::Member);
    let (options, marked) =
        (GroupOptions::new(members.map(locate).transpose()?, &options), locate(marked)?);
    let reply = interruptible(py, |watcher| {
        GroupRequest::new(&grid, &marked, options)?.solve(question(escape), |_| watcher())
    });
    let answer = match reply? {
        Ok(answer) => answer,
        Err(no_plan) => {
            let cut_off = py.get_type::<PyList>().call1((pairs(py, &no_plan.cut_off)?,))?;
            return Err(NoRoute::new_err((no_plan.to_string(), py.None(), cut_off.unbind())));
        }
    };
    let left_out = pairs(py, answer.left_out_cells())?;
    let PlanAnswer { plan, .. } = answer;
    let (broken, members) = (positions(py, plan.broken())?, positions(py, plan.members())?);
    let (breaks, bound, optimal) = (plan.breaks(), plan.lower_bound(), plan.optimal());
    Ok((breaks, bound, optimal, broken, members, left_out, Plan { plan, restored: None }))
}
