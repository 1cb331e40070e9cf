//! Errors and refusals as exceptions.

use gridbreach::Error as EngineError;
use gridbreach_frontend::Error;
use gridbreach_frontend::answers::Refusal;
use gridbreach_maps::Hint;
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyOSError, PyOverflowError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(gridbreach, LimitReached);
pyo3::import_exception!(gridbreach, NoRoute);

pub fn exception(error: impl Into<Error>) -> PyErr {
    exception_in("", &error.into())
}

/// As [`exception`], with `context` before the message.
pub fn exception_in(context: &str, error: &Error) -> PyErr {
    let message = format!("{context}{error}");
    match error {
        Error::Engine(EngineError::OffMap { .. }) => PyIndexError::new_err(message),
        Error::Engine(EngineError::NeedsMemory { .. }) => LimitReached::new_err(message),
        Error::Engine(EngineError::Overflow) => PyOverflowError::new_err(message),
        // Worded as the package's other errors about an array's values.
        Error::Engine(EngineError::FreeTerrain { at, .. }) => PyValueError::new_err(format!(
            "{context}the terrain has 0 at {at}; a cost must be above 0"
        )),
        Error::ZeroCost(_) => PyValueError::new_err(
            message + "; pass blocked=0 to make such cells solid, or give them a small cost",
        ),
        Error::Engine(EngineError::OutOfMemory) | Error::OutOfMemory => {
            PyMemoryError::new_err(message)
        }
        _ => PyValueError::new_err(message),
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
