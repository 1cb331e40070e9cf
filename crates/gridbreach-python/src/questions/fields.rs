//! Fields. Their arrays are made only when Python asks for them.

use gridbreach::Role;
use gridbreach_frontend::answers::{FieldAnswer, as_float};
use pyo3::prelude::*;

use super::question::Question;
use crate::convert::arguments::Place;
use crate::convert::errors::{exception, refusal_exception};
use crate::convert::values::{
    Buffer, RouteParts, breaks_bytes, floats, indices, positions, route_parts, table,
};

#[pyclass(frozen, module = "gridbreach._native")]
pub struct Field(pub FieldAnswer);

#[pyfunction]
pub fn field(py: Python, question: Question) -> PyResult<Field> {
    question.ask(py, |context, request| context.field(request)).map(Field)
}

/// The exception for a cell that the field of a question does not reach.
#[pyfunction]
pub fn explain_field(py: Python, question: Question, goal: Place) -> PyResult<PyErr> {
    let goal = goal.on(question.options.shape(), Role::Goal)?;
    question.run(py, |context, request| context.explain_field(request, goal)).map(refusal_exception)
}

#[pymethods]
impl Field {
    fn length(&self, at: (usize, usize)) -> f64 {
        as_float(self.0.field.length(at))
    }

    fn lengths<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        let field = &self.0.field;
        floats(py, (field.rows(), field.cols()), |table| field.write_lengths(table))
    }

    fn breaks<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        let field = &self.0.field;
        table(py, (field.rows(), field.cols()), |at| breaks_bytes(field.breaks(at)))
    }

    fn nearest<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        let field = &self.0.field;
        indices(py, (field.rows(), field.cols()), |table| field.write_nearest(table))
    }

    fn reached<'py>(&self, py: Python<'py>) -> PyResult<Buffer<'py>> {
        positions(py, &self.0.field.reached().map_err(exception)?)
    }

    fn route<'py>(&self, py: Python<'py>, goal: Place) -> PyResult<Option<RouteParts<'py>>> {
        let goal = goal.on((self.0.field.rows(), self.0.field.cols()), Role::Goal)?;
        let answer = self.0.route(goal).map_err(exception)?;
        answer.map(|answer| route_parts(py, &answer)).transpose()
    }
}
