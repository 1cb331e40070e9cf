//! The plain values that `gridbreach._arguments` makes of what users pass.
//!
//! Packed numbers are little-endian, since pickles hold them.

use gridbreach::internal::fallible::{TryVec, try_collect};
use gridbreach::{Cell, Position, Role};
use gridbreach_frontend::cells::{self, Pair, Shape};
use gridbreach_frontend::options::{self, Kind, Options, Value};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use super::errors::exception;

/// Read from a row and a column of any size.
pub struct Place(pub Pair);

impl FromPyObject<'_, '_> for Place {
    type Error = PyErr;

    fn extract(at: Borrowed<PyAny>) -> PyResult<Self> {
        let [row, col]: [Bound<PyAny>; 2] = at.extract()?;
        let saturated =
            |it: Bound<PyAny>| it.extract().or_else(|_| it.extract().map(|it: f64| it as i64));
        Ok(Self([saturated(row)?, saturated(col)?]))
    }
}

impl Place {
    pub fn on(self, shape: Shape, role: Role) -> PyResult<Position> {
        cells::position(self.0, shape, role).map_err(exception)
    }
}

/// Read from any iterable of `(row, col)`, or from packed 64-bit rows and columns.
pub struct Places(pub Vec<Pair>);

impl FromPyObject<'_, '_> for Places {
    type Error = PyErr;

    fn extract(places: Borrowed<PyAny>) -> PyResult<Self> {
        let Ok(packed) = places.cast::<PyBytes>() else {
            return each(&places, |at| Ok(at.extract::<Place>()?.0)).map(Self);
        };
        let pairs: &[[_; 2]] = packed.as_bytes().as_chunks().0.as_chunks().0;
        try_collect(pairs.iter().map(|pair| pair.map(i64::from_le_bytes)))
            .map(Self)
            .map_err(exception)
    }
}

impl Places {
    pub fn on(self, shape: Shape, role: impl std::fmt::Display) -> PyResult<Vec<Position>> {
        cells::positions(self.0.into_iter(), shape, role).map_err(exception)
    }
}

/// Converts each item of an iterable.
pub fn each<'py, T>(
    items: &Bound<'py, PyAny>,
    convert: impl Fn(Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut converted = Vec::new();
    for item in items.try_iter()? {
        converted.try_push(convert(item?)?).map_err(exception)?;
    }
    Ok(converted)
}

/// `count` packed numbers: bytes, or floats of 4 or 8 bytes, as the length tells.
pub fn numbers(packed: &[u8], count: usize) -> impl ExactSizeIterator<Item = f64> + Clone {
    packed.chunks_exact((packed.len() / count.max(1)).max(1)).map(|number| match *number {
        [byte] => byte.into(),
        [a, b, c, d] => f32::from_le_bytes([a, b, c, d]).into(),
        _ => number.try_into().map_or(f64::NAN, f64::from_le_bytes),
    })
}

pub fn floats(packed: &[u8], count: usize) -> PyResult<Vec<f64>> {
    try_collect(numbers(packed, count)).map_err(exception)
}

/// From a name or a number.
pub fn cell(value: &Bound<PyAny>) -> PyResult<Cell> {
    match value.cast::<PyString>() {
        Ok(name) => cells::named(name.to_str()?),
        Err(_) => cells::numbered(value.extract()?),
    }
    .map_err(exception)
}

/// No budget, one for all of `count` things, or packed floats with one for each.
pub fn budgets(value: &Bound<PyAny>, count: usize, noun: &str) -> PyResult<Vec<u32>> {
    match value.cast::<PyBytes>() {
        Ok(packed) => {
            options::budgets(numbers(packed.as_bytes(), packed.as_bytes().len() / 8), count, noun)
        }
        Err(_) if value.is_none() => Ok(Vec::new()),
        Err(_) => options::budgets([value.extract()?].into_iter(), 1, noun),
    }
    .map_err(exception)
}

/// Sets each option of a dict.
pub fn set_all(options: &mut Options, given: &Bound<PyDict>) -> PyResult<()> {
    for (name, value) in given {
        let (name, (rows, cols)) = (name.cast::<PyString>()?.to_str()?, options.shape());
        let value = match options.kind(name).map_err(exception)? {
            Kind::Flag => Value::Flag(value.extract()?),
            Kind::Whole | Kind::Number => Value::Number(value.extract()?),
            Kind::Word => Value::Word(value.extract()?),
            Kind::Readings => Value::Readings(each(&value, |entry| {
                let (hardness, reading) = entry.extract()?;
                Ok((hardness, cell(&reading)?))
            })?),
            Kind::Places => Value::Places(value.extract::<Places>()?.0),
            Kind::Size => Value::Size(value.extract::<Place>()?.0),
            Kind::CellValues => match value.cast::<PyBytes>() {
                Ok(packed) => Value::EveryCell(floats(packed.as_bytes(), rows * cols)?),
                Err(_) => Value::SomeCells(each(&value, |entry| {
                    entry.extract().map(|(Place(at), value)| (at, value))
                })?),
            },
        };
        options.set(name, value).map_err(exception)?;
    }
    Ok(())
}
