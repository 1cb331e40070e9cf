//! Flows. A budget of `None` is the flow's own. A `question` is the one that made the flow, or the
//! first flow that it flees.

use std::sync::Mutex;

use gridbreach::Role;
use gridbreach_frontend::answers::FlowAnswer;
use gridbreach_frontend::cells::Shape;
use gridbreach_frontend::context::Context;
use pyo3::prelude::*;

use super::interrupt::interruptible;
use super::question::Question;
use crate::convert::arguments::{Place, Places, budgets};
use crate::convert::errors::{exception, refusal_exception};
use crate::convert::values::{
    Buffer, RouteParts, breaks_bytes, floats, indices, positions, route_parts, table,
};
use crate::map::grid::{Snapshot, lock};

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Flow(Mutex<FlowAnswer>);

#[pyfunction]
pub fn flow(py: Python, question: Question) -> PyResult<Flow> {
    question.ask(py, |context, request| context.flow(request)).map(|answer| Flow(answer.into()))
}

impl Flow {
    pub fn answer(&self) -> FlowAnswer {
        lock(&self.0).clone()
    }

    fn shape(&self) -> Shape {
        let answer = lock(&self.0);
        (answer.flow().rows(), answer.flow().cols())
    }

    /// The flow, able to serve these budgets.
    fn serving(&self, question: &Bound<PyAny>, budgets: &[u32]) -> PyResult<FlowAnswer> {
        let answer = self.answer();
        let Some(&most) = budgets.iter().max().filter(|&&most| answer.needs_search(most)) else {
            return Ok(answer);
        };
        let (py, question) = (question.py(), question.extract::<Question>()?);
        let answer =
            question.ask(py, |context, request| context.add_budget(request, &answer, most))?;
        *lock(&self.0) = answer.clone();
        Ok(answer)
    }
}

#[pymethods]
impl Flow {
    fn flee(&self, py: Python, map: &Snapshot, factor: f64) -> PyResult<Self> {
        let (grid, from) = (map.grid(py)?, self.answer());
        let reply =
            interruptible(py, |watcher| Context::new(Some(watcher)).flee(&grid, &from, factor));
        reply?.map(|answer| Self(answer.into())).map_err(refusal_exception)
    }

    fn costs<'py>(
        &self,
        question: &Bound<'py, PyAny>,
        budget: &Bound<PyAny>,
    ) -> PyResult<Buffer<'py>> {
        let budget = budgets(budget, 1, "flow")?;
        let flow =
            self.serving(question, &budget)?.at(budget.first().copied()).map_err(exception)?;
        floats(question.py(), self.shape(), |table| flow.write_costs(table))
    }

    fn cost(&self, at: (usize, usize)) -> f64 {
        lock(&self.0).flow().cost(at).unwrap_or(f64::INFINITY)
    }

    fn breaks<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        let answer = self.answer();
        table(py, self.shape(), |at| breaks_bytes(answer.flow().breaks(at)))
    }

    fn nearest<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        let answer = self.answer();
        indices(py, self.shape(), |table| answer.flow().write_nearest(table))
    }

    /// Where each mover goes, which is where it stands if it has no move. With the flow's map, no
    /// two go to one cell.
    fn next<'py>(
        &self,
        question: &Bound<'py, PyAny>,
        movers: Places,
        budget: &Bound<PyAny>,
        map: Option<&Snapshot>,
    ) -> PyResult<Buffer<'py>> {
        let mut movers = movers.on(self.shape(), "mover")?;
        let budgets = budgets(budget, movers.len(), "mover")?;
        let answer = self.serving(question, &budgets)?;
        match map.map(|map| map.grid(question.py())).transpose()? {
            Some(grid) => Context::new(None).advance_apart((&grid, &answer), &mut movers, &budgets),
            None => answer.advance(&mut movers, &budgets),
        }
        .map_err(exception)?;
        positions(question.py(), &movers)
    }

    fn route<'py>(
        &self,
        question: &Bound<'py, PyAny>,
        start: Place,
        budget: &Bound<PyAny>,
    ) -> PyResult<Option<RouteParts<'py>>> {
        let (start, budget) = (start.on(self.shape(), Role::Start)?, budgets(budget, 1, "route")?);
        let answer = self.serving(question, &budget)?.route(start, budget.first().copied());
        answer.map_err(exception)?.map(|answer| route_parts(question.py(), &answer)).transpose()
    }

    /// The exception for a cell from which there is no route.
    fn explain(
        &self,
        py: Python,
        question: Question,
        start: Place,
        budget: Option<u32>,
    ) -> PyResult<PyErr> {
        let (start, answer) = (start.on(self.shape(), Role::Start)?, self.answer());
        let refusal = question
            .run(py, |context, request| context.explain_flow(request, &answer, start, budget));
        refusal.map(refusal_exception)
    }
}
