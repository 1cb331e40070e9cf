//! Number tables: maps and terrain from spreadsheets, NumPy, pandas, R and tile editors.

use crate::message::hint::{Hint, Message};
use crate::parse::cells::{Cells, Content};
use crate::parse::fields::{Separator, is_number};
use crate::parse::legend::{Legend, Meaning, lone_symbol};
use crate::parse::numbering;
use crate::parse::small_numbers::SmallNumbers;
use crate::parse::source::{SAMPLE_WIDTH, SizeLine, Source, is_blank, is_letter, is_prose};
use crate::{Fault, Format};

/// Decides by the majority of the first lines, so that
/// a file with one bad line still gets the error of its own format.
pub(crate) fn is_table<'a>(source: &Source<'a>) -> bool {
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
    let has_empty_tiles = legend.given_number(-1).is_none()
        && data.iter().any(|row| row.starts_with("-1,") || row.contains(",-1"));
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
        Err(fault) if has_empty_tiles && fault.legend_key().is_some() => {
            Err(fault.add_help(as_tiled()))
        }
        Ok(cells) if has_empty_tiles && has_little_room(&cells.values) => {
            source.warnings.push(Message::from("-1 was read as solid; ") + as_tiled());
            Ok(cells)
        }
        other => other,
    }
}

fn as_text() -> Message {
    Message::from("if the spaces are open cells, pass ") + Hint::Format(Some(Format::Text))
}

/// Whether there is no open cell, or there are few among solid cells and hard walls. In Tiled's
/// export, 0 is just one tile among many.
fn has_little_room(values: &[u8]) -> bool {
    let count = |wanted: fn(u8) -> bool| values.iter().filter(|&&value| wanted(value)).count();
    let open = count(|value| value == 0);
    open == 0
        || (4 * open < count(|value| value == u8::MAX)
            && count(|it| (2..u8::MAX).contains(&it)) > 0)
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
        _ => Separator::of_most(data.iter().copied()),
    }
}

fn read_table(source: &mut Source) -> Result<Cells, Fault> {
    let (content, data) = (source.content, source.sample_data());
    let separator = separator_of(&data, content);
    let width = data.last().map_or(0, |line| separator.split(line).count());

    let titles = source.take_titles(|line| is_title(line, separator, width, content));
    source.report_skipped(&titles);
    let size = take_size(source, separator, width)?;
    let has_labels = numbering::take_labels(source, titles.last().copied(), separator);
    let cells = read_rows(source, separator, has_labels)?;
    if let Some(size) = size {
        source.check_size(&size, cells.rows, cells.cols)?;
    }
    if !has_labels {
        numbering::warn_if_numbered(source, separator, &cells);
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
    let legend = source.legend();
    let below = source.lines.clone().skip(1).filter(|line| !is_blank(line.text, legend));
    let fits_as_row = separator.split(size.line.text).count() == width;
    if !size.is_pair() {
        if !size.begins_with(below.count(), width) {
            return Ok(None);
        }
        if fits_as_row {
            source.warn_of_first_row("could be a size and a budget");
            return Ok(None);
        }
    } else if fits_as_row {
        let rows_below = below.count();
        match source.content {
            _ if !size.matches(rows_below, width) || source.start_is_given => return Ok(None),
            Content::Terrain { grid, .. } if grid.rows() != rows_below => return Ok(None),
            Content::Terrain { .. } => {}
            _ => return Err(size.ambiguous()),
        }
    }
    source.take_line();
    Ok(Some(size))
}

fn read_rows(source: &mut Source, separator: Separator, has_labels: bool) -> Result<Cells, Fault> {
    let content = source.content;
    let small_numbers = SmallNumbers::new(content);
    let (mut cells, mut first_gap) = (Cells::default(), None);
    for line in source.lines.clone() {
        if is_blank(line.text, source.legend()) {
            first_gap.get_or_insert(line.number);
            continue;
        }
        let fields = || separator.split(line.text).skip(usize::from(has_labels));
        if has_labels || !small_numbers.push_row(line.text, separator, &mut cells.values) {
            for field in fields() {
                let is_first = cells.rows == 0;
                let with_hint = |fault| {
                    let is_row = matches!(content, Content::Costs(_))
                        && content.is_value(field)
                        && !numbering::counts_up(fields());
                    source.suggest_header(line.at(field, fault), is_first && !is_row)
                };
                cells.push_field(content, field).map_err(with_hint)?;
            }
        }
        cells.end_row(content).map_err(|fault| {
            let fault = line.at_or_end(fields().nth(cells.cols), fault);
            let fault = source.suggest_header(fault, cells.rows <= 1);
            let could_be_text =
                matches!(content, Content::Map(_)) && line.text.trim().contains("  ");
            if could_be_text { fault.add_help(as_text()) } else { fault }
        })?;
    }
    if let Some(number) = first_gap {
        source.warnings.push(
            format!("line {number} is blank; the rows around it were read as one table").into(),
        );
    }
    Ok(cells)
}
