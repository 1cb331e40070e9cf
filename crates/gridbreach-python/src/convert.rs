//! Errors and positions, on their way between the languages.

use gridbreach::{Error, Length, Position};
use pyo3::exceptions::{PyIndexError, PyOSError, PyOverflowError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

pyo3::create_exception!(
    gridbreach,
    LimitReached,
    PyRuntimeError,
    "The cap on work or memory ended a search. An answer may still exist."
);

pub type Pair = (usize, usize);

/// Memory that NumPy can view without another copy.
pub type Buffer<'py> = Bound<'py, PyByteArray>;

pub fn engine_error(error: Error) -> PyErr {
    match error {
        Error::OffMap { .. } => PyIndexError::new_err(error.to_string()),
        Error::NeedsMemory { .. } => LimitReached::new_err(error.to_string()),
        Error::Overflow => PyOverflowError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

pub fn file_error(error: gridbreach_maps::Error, name: &str) -> PyErr {
    match &error {
        // With its number, the error becomes the subclass that Python code expects.
        gridbreach_maps::Error::Io { source, .. } => {
            PyOSError::new_err((source.raw_os_error(), error.report(name)))
        }
        _ => {
            let mut report = error.report(name);
            if report.contains(" --") {
                report +=
                    "\nin Python a flag is a keyword, such as skip_lines=1 or legend={'x': 'wall'}";
            }
            PyValueError::new_err(report)
        }
    }
}

pub fn pairs(positions: &[Position]) -> Vec<Pair> {
    positions.iter().map(|&at| at.into()).collect()
}

/// `count` values of 8 bytes each.
pub fn buffer(py: Python, count: usize, values: impl Iterator<Item = [u8; 8]>) -> PyResult<Buffer> {
    PyByteArray::new_with(py, 8 * count, |bytes| {
        bytes.as_chunks_mut().0.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
        Ok(())
    })
}

/// Rows and columns as 64-bit integers.
pub fn positions<'py>(py: Python<'py>, positions: &[Position]) -> PyResult<Buffer<'py>> {
    let numbers = positions.iter().flat_map(|at| [at.row, at.col]);
    buffer(py, 2 * positions.len(), numbers.map(|number| (number as i64).to_ne_bytes()))
}

/// An `int` where the length is whole.
#[derive(IntoPyObject)]
pub enum Number {
    Whole(u64),
    Fraction(f64),
}

impl From<Length> for Number {
    fn from(length: Length) -> Self {
        length.as_whole().map_or(Number::Fraction(length.as_f64()), Number::Whole)
    }
}
