//! A question about routes, from `gridbreach._question.Question`.

use std::sync::Arc;

use gridbreach::{Grid, Position};
use gridbreach_frontend::answers::Reply;
use gridbreach_frontend::context::Context;
use gridbreach_frontend::options::{self, Options, Request, StartingValues};
use gridbreach_frontend::{Result, cells};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};

use super::interrupt::interruptible;
use super::movers::Mover;
use crate::convert::arguments::{Places, floats, set_all};
use crate::convert::errors::refusal_exception;
use crate::map::grid::Snapshot;

pub struct Question {
    pub grid: Arc<Grid>,
    starts: Vec<Position>,
    goals: Vec<Position>,
    pub options: Options,
}

impl FromPyObject<'_, '_> for Question {
    type Error = PyErr;

    fn extract(question: Borrowed<PyAny>) -> PyResult<Self> {
        let (py, fields) = (question.py(), question.cast::<PyTuple>()?);
        let field = |nth| fields.get_borrowed_item(nth);
        let grid = field(0)?.getattr(intern!(py, "native"))?.cast::<Snapshot>()?.get().grid(py)?;
        let shape = cells::shape(&grid);
        let name = options::Question::named(field(1)?.extract()?);
        let name =
            name.ok_or_else(|| PyValueError::new_err("this question needs a newer gridbreach"))?;
        let [start, goal] = name.roles();
        let starts = field(2)?.extract::<Places>()?.on(shape, start)?;
        let goals = field(3)?.extract::<Places>()?.on(shape, goal)?;
        let mut options = match field(5)?.extract::<Option<Bound<Mover>>>()? {
            Some(mover) => mover.get().options(&grid)?.ask(name),
            None => Options::new(name, &grid),
        };
        set_all(&mut options, &*field(4)?.cast::<PyDict>()?)?;
        let values = field(6)?;
        options.starting_values = match values.cast::<PyBytes>() {
            Ok(packed) => {
                StartingValues::EveryCell(floats(packed.as_bytes(), shape.0 * shape.1)?.into())
            }
            Err(_) if values.is_none() => StartingValues::Zero,
            Err(_) => StartingValues::Listed(Arc::new(values.extract()?)),
        };
        Ok(Self { grid, starts, goals, options })
    }
}

impl Question {
    pub fn request(&self) -> Request<'_, '_> {
        let Self { grid, starts, goals, options } = self;
        Request { grid, starts, goals, options }
    }

    /// Asks without the GIL.
    pub fn run<T: Send>(
        &self,
        py: Python,
        ask: impl FnOnce(&mut Context, Request) -> Result<T> + Send,
    ) -> PyResult<T> {
        interruptible(py, |watcher| ask(&mut Context::new(Some(watcher)), self.request()))
    }

    /// The same, where a refusal is raised as its exception.
    pub fn ask<T: Send>(
        &self,
        py: Python,
        ask: impl FnOnce(&mut Context, Request) -> Result<Reply<T>> + Send,
    ) -> PyResult<T> {
        self.run(py, ask)?.map_err(refusal_exception)
    }
}
