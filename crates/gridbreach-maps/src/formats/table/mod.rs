//! Number tables: maps and terrain from spreadsheets, NumPy, pandas, R and tile editors.

mod raster;
mod rows;

use self::raster::Header;
use self::rows::{Layout, as_text};
use crate::message::hint::{Hint, Message};
use crate::parse::cells::{Cells, Content};
use crate::parse::fields::{Separator, is_number};
use crate::parse::legend::{Legend, Meaning, lone_symbol};
use crate::parse::numbering;
use crate::parse::source::{
    SAMPLE_WIDTH, SIZE_OR_ROW, SizeLine, Source, is_comment, is_letter, is_prose,
};
use crate::{Fault, Format};

/// Decides by the majority of the first lines, so that
/// a file with one bad line still gets the error of its own format.
pub(crate) fn is_table<'a>(source: &Source<'a>) -> bool {
    if Header(source.sample().collect()).has_origin() {
        return true;
    }
    let legend = source.legend();
    let trimmed = |line: &'a str| line.trim_end_matches(|c| legend.is_padding(c));
    let rows: Vec<&str> = source.sample_data().into_iter().map(trimmed).collect();
    // The first line may be a size, which looks like a table above any kind of map.
    let rows = &rows[usize::from(rows.len() > 1 && is_separated(rows[0], legend))..];
    let (separated, others): (Vec<&str>, Vec<&str>) =
        rows.iter().partition(|row| is_separated(row, legend));

    // In a maze of digits and spaces, only the unbroken outer wall may show that it is a text map.
    let widest = separated.iter().map(|row| row.len()).max().unwrap_or(0);
    let is_unbroken = |row: &&str| row.len() >= widest && row.bytes().all(|b| b.is_ascii_digit());
    let only_spaces = || separated.iter().all(|row| Separator::of(row) == Separator::SPACES);
    separated.len() >= others.len() && !(others.iter().any(is_unbroken) && only_spaces())
}

/// Whether a line looks like a row of a table.
fn is_separated(line: &str, legend: &Legend) -> bool {
    let separator = Separator::of(line);
    if separator != Separator::SPACES {
        return legend.given(char::from(separator.0)).is_none();
    }
    if memchr::memchr(b' ', line.trim_start().as_bytes()).is_none() {
        // Alone on its line, a number such as -1 or 1.0e+00 cannot be a row of symbols.
        let is_no_symbol = |c| legend.symbol(c).is_none();
        let field = || separator.split(line).all(is_number);
        return line.len() <= SAMPLE_WIDTH && line.chars().any(is_no_symbol) && field();
    }
    let is_mark = |field| {
        matches!(
            lone_symbol(field).and_then(|symbol| legend.symbol(symbol)),
            Some(Meaning::Mark(_))
        )
    };
    // A leading dot, as in ".1", is more likely an open cell beside a wall.
    let is_numeral = |field: &str| is_number(field) && !field.starts_with('.');
    let mut fields = separator.split(line).take(SAMPLE_WIDTH);
    fields.clone().any(is_numeral) && fields.all(|field| is_numeral(field) || is_mark(field))
}

pub(crate) fn read(mut source: Source) -> Result<Cells, Fault> {
    let Content::Map(legend) = source.content else { return read_table(&mut source) };
    let data = source.sample_data();
    let could_be_tiled = legend.given_number(-1).is_none()
        && !source.format_is_given
        && Separator::of_most(data.iter().copied()) != Separator::SPACES;
    let empty_tiles = |source: &Source| {
        let text = if could_be_tiled { source.lines.rest() } else { "" };
        let is_whole = |at: &usize| !text[at + 2..].starts_with(|c: char| c.is_ascii_digit());
        memchr::memmem::find_iter(text.as_bytes(), "-1").filter(is_whole).count()
    };
    let as_tiled = || {
        Message::from("if this is Tiled's CSV export, where -1 is empty, pass ")
            + Hint::Format(Some(Format::Tiled))
    };
    let result = read_table(&mut source);
    // A maze whose passages are spaces has no use for 0.
    let is_maze = |row: &&str| row.chars().all(|c| c != '0' && legend.symbol(c).is_some());
    match result {
        Err(fault) if data.iter().all(is_maze) && data.iter().any(|row| row.contains(' ')) => {
            Err(fault.with_help(as_text()))
        }
        Err(fault) if fault.legend_key().is_some() && empty_tiles(&source) > 0 => {
            Err(fault.add_help(as_tiled()))
        }
        Ok(cells) if outnumber_open_cells(empty_tiles(&source), &cells) => {
            let help = as_tiled() + "; if -1 is solid, pass " + Hint::Format(Some(Format::Table));
            Err(Fault::new("the table has more cells of -1 than open ones").with_help(help))
        }
        other => other,
    }
}

fn outnumber_open_cells(count: usize, cells: &Cells) -> bool {
    count > 0 && count > memchr::memchr_iter(0, &cells.values).count()
}

/// Costs may also be digits with nothing between them.
fn separator_of(data: &[&str], content: Content) -> Separator {
    let is_digits = |row: &&&str| {
        let row = row.trim_matches(|c| content.legend().is_padding(c));
        row.len() > 1 && row.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_unseparated = 2 * data.iter().filter(is_digits).count() >= data.len();
    match content {
        Content::Terrain { grid, .. } if grid.cols() > 1 && is_unseparated => Separator::NONE,
        Content::Costs(_) if is_unseparated => Separator::NONE,
        // A row of costs may have one field that is not empty, and then shows no separator.
        _ if content.has_costs() => {
            let has_several = |row: &&str| Separator::of(row).split(row).nth(1).is_some();
            let none_has = !data.iter().any(has_several);
            Separator::of_most(data.iter().copied().filter(|row| none_has || has_several(row)))
        }
        _ => Separator::of_most(data.iter().copied()),
    }
}

fn read_table(source: &mut Source) -> Result<Cells, Fault> {
    let (content, data) = (source.content, source.sample_data());
    let separator = separator_of(&data, content);
    let mut widths = data.iter().map(|line| separator.split(line).count());
    let width = match content {
        Content::Terrain { grid, .. } => grid.cols(),
        // The last rows may end in empty fields, and the first line may be a size.
        Content::Costs(_) => widths.skip(usize::from(data.len() > 1)).max().unwrap_or(0),
        _ => widths.next_back().unwrap_or(0),
    };

    let is_entry = |line: &str| raster::entry(line).is_some();
    let titles = source.take_titles(|line| {
        is_entry(line)
            || is_comment(line, content.legend())
            || is_title(line, separator, width, content)
    });
    let (entries, titles): (_, Vec<_>) = titles.into_iter().partition(|line| is_entry(line.text));
    source.report_skipped(&titles);
    let header = Header(entries);
    let size = if header.has_size() { None } else { take_size(source, separator, width)? };
    let has_labels = numbering::take_labels(source, titles.last().copied(), separator);
    let has_size =
        size.is_some() || header.has_size() || matches!(content, Content::Terrain { .. });
    let mut cells =
        rows::read(source, &Layout { separator, has_labels, has_size, no_data: header.no_data() })?;
    header.check(&cells)?;
    if let Some(size) = size {
        cells.budget = size.check(cells.rows, cells.cols)?;
    }
    if !has_labels && !has_size {
        numbering::check_table(source, separator, &cells)?;
    }
    Ok(cells)
}

/// A title or header has few values, or several words. Its names differ, unlike a row of `NaN`.
fn is_title(line: &str, separator: Separator, width: usize, content: Content) -> bool {
    let fields = separator.split(line).take(SAMPLE_WIDTH).filter(|field| !field.is_empty());
    let (values, names): (Vec<&str>, Vec<&str>) = fields.partition(|field| content.is_value(field));
    let differ = names.iter().any(|name| *name != names[0]);
    let has_letters = names.iter().any(|name| name.chars().any(is_letter));
    let has_few_values = 2 * values.len() < width.clamp(1, SAMPLE_WIDTH);
    let is_sentence = differ && is_prose(line, content.legend());
    is_sentence || (has_few_values && has_letters && (differ || names.len() == 1))
}

/// Takes a `rows cols` or `rows cols K` line from the top, to be checked once the rows are counted.
fn take_size<'a>(
    source: &mut Source<'a>,
    separator: Separator,
    width: usize,
) -> Result<Option<SizeLine<'a>>, Fault> {
    let Some(size) = source.peek_size() else { return Ok(None) };
    let fits_as_row = separator.split(size.line.text).count() == width
        || (source.content.has_costs() && separator.empty_end(size.line.text) > 0);
    if fits_as_row || !size.is_pair() {
        let below = source.rows().skip(1).count();
        match source.content {
            _ if !size.matches(below, width) => return Ok(None),
            Content::Terrain { grid, .. } if grid.rows() != below => return Ok(None),
            Content::Terrain { .. } => {}
            _ if !fits_as_row => {}
            _ if source.skip_lines.is_some() => return Ok(None),
            _ => return Err(source.header_or_row(size.line, SIZE_OR_ROW)),
        }
    }
    source.take_line();
    Ok(Some(size))
}
