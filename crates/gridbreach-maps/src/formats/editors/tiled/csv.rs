//! Tiled's CSV export of one layer. It holds the IDs of tiles within their tilesets, and -1 for none.

use gridbreach::internal::fallible::TryVec;

use super::data::ID_MASK;
use super::model::{Chunk, Data, Document, Layer};
use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::message::wording::{counted, quoted};
use crate::parse::fields::{Separator, is_number, whole_number};
use crate::parse::source::{Source, is_blank, is_prose};

/// A map of one layer, whose global IDs are those of the file plus 1.
pub(super) fn map(source: &mut Source, layer_name: &str) -> Result<Document, Fault> {
    let legend = source.legend();
    let separator = Separator::of_most(source.sample().map(|line| line.text));
    // A row with one bad tile is no title, and nor is a row of tiles that have names.
    let has_numbers = |line: &str| separator.split(line).filter(|it| is_number(it)).count() > 1;
    let width = |line: &str| separator.split(line).filter(|it| !it.is_empty()).count();
    let row_width = source.sample().last().map(|line| width(line.text));
    let is_row = |line: &str| has_numbers(line) || Some(width(line)) == row_width;
    let titles = source.take_titles(|line| is_prose(line, legend) && !is_row(line));
    source.report_skipped(&titles);
    let (mut ids, mut rows, mut cols) = (Vec::new(), 0, None);
    for line in source.lines.clone().filter(|line| !is_blank(line.text, legend)) {
        let before = ids.len();
        for field in separator.split(line.text) {
            let id = match whole_number(field) {
                Err(fault) if field.contains(char::is_alphabetic) => {
                    Err(fault.with_help(name_help()))
                }
                number => number.and_then(|number| global_id(number, field)),
            };
            ids.try_push(id.map_err(|fault| line.at(field, fault))?)?;
        }
        let (found, wanted) = (ids.len() - before, *cols.get_or_insert(ids.len()));
        if found != wanted {
            let found = counted(found, "tile");
            let cause = format!("this row has {found}, but the first row has {wanted}");
            return Err(line.at_or_end(separator.split(line.text).nth(wanted), Fault::new(cause)));
        }
        rows += 1;
    }
    let size = [cols.unwrap_or(0), rows].map(|side| side.try_into().unwrap_or(u32::MAX));
    let chunks = vec![Chunk { corner: [0, 0], size, data: Data::Ids(ids) }];
    let layer = Layer { path: layer_name.into(), has_tiles: true, chunks, ..Layer::default() };
    Ok(Document { size, tile_size: [1.0; 2], layers: vec![layer], ..Document::default() })
}

fn name_help() -> Message {
    let names = "if Tiled has written the tiles' names, read the TMX or JSON map instead";
    Message::from(names) + "; for a header, pass " + Hint::SkipLines(Some(1))
}

fn global_id(number: i64, field: &str) -> Result<u32, Fault> {
    /// A tile that is flipped horizontally has the sign bit set, so it is far below 0.
    const LAST_FLIPPED: i64 = -2 - ID_MASK as i64 / 2;
    match number {
        -1 => Ok(0),
        -0x8000_0000..=LAST_FLIPPED | 0..=0xffff_ffff => Ok((number as u32 & ID_MASK) + 1),
        _ => Err(Fault::new(format!("{} is not a tile's number", quoted(field)))),
    }
}
