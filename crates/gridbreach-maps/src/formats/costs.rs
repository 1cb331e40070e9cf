//! Costs, as a table, an array or a NumPy file: a map's terrain, or a map of their own.

use std::borrow::Cow;

use super::{array, npy, table};
use crate::Fault;
use crate::message::hint::Message;
use crate::message::wording::counted;
use crate::parse::cells::{Cells, Content};
use crate::parse::decode::{NPY_SIGNATURE, decode};
use crate::parse::source::Source;

pub(crate) fn read(
    bytes: Cow<[u8]>,
    content: Content,
    skip_lines: Option<usize>,
    warnings: &mut Vec<Message>,
) -> Result<Cells, Fault> {
    if bytes.starts_with(NPY_SIGNATURE) {
        return npy::read(&bytes, content);
    }
    let text = decode(bytes)?;
    let source = Source::new(&text, content, skip_lines, warnings)?;
    let lines = source.lines.clone();
    let cells = if array::is_array(&source) { array::read(source) } else { table::read(source) }?;
    if let Content::Terrain { grid, .. } = content
        && cells.rows < grid.rows()
    {
        let (rows, found) = (counted(grid.rows(), "row"), cells.rows);
        let cause = format!("the map has {rows}, but the terrain ends after {found}");
        return Err(lines.locate(lines.rest().len(), Fault::new(cause)));
    }
    Ok(cells)
}
