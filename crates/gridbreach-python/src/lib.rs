//! The compiled half of the Python package, `gridbreach._native`.
//!
//! It takes checked, plain values and returns plain values. The Python half checks arguments and
//! makes the objects that users see. Any release may change this module.

mod convert;
mod grid;
mod groups;
mod interrupt;
mod picture;
mod routes;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        convert::LimitReached,
        grid::{Grid, read_map},
        groups::{plan, regions, ways},
        picture::draw,
        routes::{Field, breaks_needed, field, route, routes, shortcuts, tradeoff},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| gridbreach_cli::run(arguments))
    }
}
