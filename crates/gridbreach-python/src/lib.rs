//! The compiled half of the Python package, `gridbreach._native`.
//!
//! It takes plain values and returns plain values. The Python half checks the arguments' types and
//! makes the objects that users see. Any release may change this module.
//!
//! Every lock in this crate is taken only while the GIL is held, and never across a call into
//! Python. A fork holds the GIL too, so the child never inherits a locked one.

mod convert;
mod map;
mod picture;
mod questions;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use gridbreach_frontend::options::Question;
    use pyo3::prelude::*;
    use pyo3::types::IntoPyDict;

    #[pymodule_export]
    use crate::{
        map::grid::{Grid, Snapshot},
        map::read::{read_map, read_terrain},
        picture::{
            draw_chokepoints, draw_field, draw_flow, draw_map, draw_plan, draw_regions, draw_route,
            draw_seal, draw_shortcuts, draw_tradeoff,
        },
        questions::fields::{Field, explain_field, field},
        questions::flows::{Flow, flow},
        questions::groups::{Plan, plan},
        questions::movers::{Mover, regions},
        questions::routes::{
            chokepoints, default_ends, explain, matrix, prepare, route, routes, seal, shortcuts,
            smooth, tradeoff,
        },
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MAX_CELLS: usize = gridbreach::Grid::MAX_CELLS;

    #[pymodule_init]
    fn add_options(module: &Bound<PyModule>) -> PyResult<()> {
        let options = Question::ALL.into_iter().flat_map(|(_, question)| question.options(false));
        let kinds = options.map(|(name, kind)| (name, kind.name()));
        module.add("OPTION_KINDS", kinds.into_py_dict(module.py())?)
    }

    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| gridbreach_cli::run(arguments))
    }
}
