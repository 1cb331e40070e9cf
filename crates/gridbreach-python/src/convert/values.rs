//! Positions, lengths and routes for Python. A conversion that runs out of memory raises
//! `MemoryError`.

use gridbreach::{Length, Position};
use gridbreach_frontend::answers::RouteAnswer;
use gridbreach_frontend::cells::Shape;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyByteArray;

use super::errors::exception;

/// Memory that NumPy can view without another copy.
pub type Buffer<'py> = Bound<'py, PyByteArray>;

/// `count` values of 8 bytes each.
pub fn buffer(py: Python, count: usize, values: impl Iterator<Item = [u8; 8]>) -> PyResult<Buffer> {
    PyByteArray::new_with(py, 8 * count, |bytes| {
        bytes.as_chunks_mut().0.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
        Ok(())
    })
}

/// A float for each cell of a map, which `fill` writes in reading order.
pub fn floats(py: Python, (rows, cols): Shape, fill: impl FnOnce(&mut [f64])) -> PyResult<Buffer> {
    PyByteArray::new_with(py, 8 * rows * cols, |bytes| {
        fill(bytemuck::cast_slice_mut(bytes));
        Ok(())
    })
}

/// The same with integers of 4 bytes.
pub fn indices(
    py: Python,
    (rows, cols): Shape,
    fill: impl FnOnce(&mut [i32]) -> Result<(), gridbreach::Error>,
) -> PyResult<Buffer> {
    PyByteArray::new_with(py, 4 * rows * cols, |bytes| {
        fill(bytemuck::cast_slice_mut(bytes)).map_err(exception)
    })
}

/// A value of 8 bytes for each cell of a map, in reading order.
pub fn table(
    py: Python,
    (rows, cols): Shape,
    value: impl Fn(Position) -> [u8; 8],
) -> PyResult<Buffer> {
    PyByteArray::new_with(py, 8 * rows * cols, |bytes| {
        for (row, slots) in bytes.as_chunks_mut().0.chunks_mut(cols).enumerate() {
            (0..).zip(slots).for_each(|(col, slot)| *slot = value(Position::new(row, col)));
        }
        Ok(())
    })
}

/// Breaks as a 64-bit integer, with -1 where there is no route.
pub fn breaks_bytes(breaks: Option<u32>) -> [u8; 8] {
    breaks.map_or(-1, i64::from).to_ne_bytes()
}

/// A position as two 64-bit integers.
pub fn position_bytes(at: Position) -> [[u8; 8]; 2] {
    [at.row, at.col].map(|number| (number as i64).to_ne_bytes())
}

/// Rows and columns as 64-bit integers.
pub fn positions<'py>(py: Python<'py>, positions: &[Position]) -> PyResult<Buffer<'py>> {
    buffer(py, 2 * positions.len(), positions.iter().copied().flat_map(position_bytes))
}

/// An iterator over `(row, col)` tuples. Python makes them, since PyO3 panics where it cannot.
pub fn pairs<'py>(py: Python<'py>, cells: &[Position]) -> PyResult<Bound<'py, PyAny>> {
    static ITER_UNPACK: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    ITER_UNPACK.import(py, "struct", "iter_unpack")?.call1(("qq", positions(py, cells)?))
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

/// The length, the breaks, the path, the broken walls, and whether the route is partial.
pub type RouteParts<'py> = (Number, u32, Buffer<'py>, Buffer<'py>, bool);

pub fn route_parts<'py>(py: Python<'py>, answer: &RouteAnswer) -> PyResult<RouteParts<'py>> {
    let route = &answer.route;
    let (path, broken) = (positions(py, route.path())?, positions(py, route.broken())?);
    Ok((route.length().into(), route.breaks(), path, broken, answer.is_partial))
}
