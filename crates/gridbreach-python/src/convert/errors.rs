//! Errors and refusals as exceptions.

use gridbreach::Error as EngineError;
use gridbreach_frontend::answers::Refusal;
use gridbreach_frontend::{Error, ErrorKind};
use gridbreach_maps::Hint;
use pyo3::exceptions::{
    PyIndexError, PyMemoryError, PyOSError, PyOverflowError, PyTypeError, PyValueError,
};
use pyo3::prelude::*;

pyo3::import_exception!(gridbreach, LimitReached);
pyo3::import_exception!(gridbreach, NoRoute);

pub fn exception(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let help = match error {
        Error::ZeroCost(_) => {
            "; pass blocked=0 to make such cells solid, or give them a small cost"
        }
        Error::DoubtfullyWalkable { .. } => {
            "; pass a bool array of the walkable cells, or give costs to Grid.from_costs"
        }
        Error::Engine(EngineError::NeedsMemory { .. }) => ", with max_memory",
        _ => "",
    };
    let message = format!("{error}{help}");
    match error.kind() {
        ErrorKind::UnknownOption => PyTypeError::new_err(message),
        ErrorKind::BadValue => PyValueError::new_err(message),
        ErrorKind::OffMap => PyIndexError::new_err(message),
        ErrorKind::Overflow => PyOverflowError::new_err(message),
        ErrorKind::LimitReached => LimitReached::new_err(message),
        ErrorKind::OutOfMemory => PyMemoryError::new_err(message),
    }
}

pub fn refusal_exception(refusal: Refusal) -> PyErr {
    match refusal {
        Refusal::LimitReached => LimitReached::new_err(refusal.to_string()),
        _ => NoRoute::new_err((refusal.to_string(), refusal.breaks_needed())),
    }
}

pub fn file_exception(error: gridbreach_maps::Error, name: &str) -> PyErr {
    let report = error.report_with(name, keyword);
    match error {
        // With its number, the error becomes the subclass that Python code expects.
        gridbreach_maps::Error::Io { source, .. } => {
            PyOSError::new_err((source.raw_os_error(), report))
        }
        gridbreach_maps::Error::OutOfMemory => PyMemoryError::new_err(report),
        _ => PyValueError::new_err(report),
    }
}

/// A reader's setting as a keyword argument.
pub fn keyword(hint: &Hint) -> String {
    let quoted = |text: &str| format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"));
    let entry =
        |(key, meaning): &(String, String)| format!("{{{}: {}}}", quoted(key), quoted(meaning));
    let (name, value) = match hint {
        Hint::Format(format) => ("format", format.map(|format| quoted(format.name()))),
        Hint::Legend(legend) => ("legend", legend.as_ref().map(entry)),
        Hint::SkipLines(count) => ("skip_lines", count.map(|count| count.to_string())),
        Hint::CellSize(pixels) => ("cell_size", pixels.map(|pixels| pixels.to_string())),
        Hint::Layer(name) => ("layer", name.as_deref().map(quoted)),
        Hint::Level(name) => ("level", name.as_deref().map(quoted)),
        other => return other.to_string(),
    };
    value.map_or(name.into(), |value| format!("{name}={value}"))
}
