//! Number tables: maps and terrain from spreadsheets, NumPy, pandas, R and tile editors.

use super::cells::{Cells, Content};
use super::fields::{Separator, whole_number};
use super::head::{SizeLine, Source, is_blank, is_words};
use super::legend::Meaning;
use crate::Fault;
use crate::lines::Line;

pub(super) fn read(mut source: Source) -> Result<Cells, Fault> {
    let (content, legend) = (source.content, source.legend());
    let data = || source.sample().map(|line| line.text).filter(|line| !is_words(line, legend));
    let separator = Separator::of_most(data());
    let width = data().last().map_or(0, |line| separator.split(line).count());

    let titles = source.take_titles(|line| is_title(separator.split(line), width, content));
    source.report_skipped(&titles);
    let size = take_size(&mut source, separator, width)?;
    let has_labels = take_labels(&mut source, titles.last().copied(), separator, width);
    let cells = read_rows(&mut source, separator, has_labels)?;
    if let Some(size) = size {
        size.check(cells.rows, cells.cols)?;
    }
    if !source.start_is_given && !has_labels {
        warn_of_numbering(&mut source, &cells);
    }
    Ok(cells)
}

/// A title or header has few values. Its names differ, unlike a row of `X` or of `NaN`.
fn is_title<'a>(fields: impl Iterator<Item = &'a str>, width: usize, content: Content) -> bool {
    let (values, names): (Vec<&str>, Vec<&str>) =
        fields.filter(|field| !field.is_empty()).partition(|field| content.is_value(field));
    let has_letters = |name: &&str| name.chars().any(|c| c.is_alphabetic() || c == '\u{fffd}');
    let differ = names.len() == 1 || names.iter().any(|name| *name != names[0]);
    2 * values.len() < width.max(1) && names.iter().any(has_letters) && differ
}

/// Takes a `rows cols` line from the top, to be checked once the rows are counted.
fn take_size<'a>(
    source: &mut Source<'a>,
    separator: Separator,
    width: usize,
) -> Result<Option<SizeLine<'a>>, Fault> {
    let Some(size) = source.peek_size().filter(SizeLine::is_pair) else { return Ok(None) };
    if separator.split(size.line.text).count() == width {
        let below = source.lines.clone().skip(1);
        let rows_below = below.filter(|line| !is_blank(line.text, source.legend())).count();
        match source.content {
            _ if !size.matches(rows_below, width) || source.start_is_given => return Ok(None),
            Content::Terrain { rows, .. } if rows != rows_below => return Ok(None),
            Content::Terrain { .. } => {}
            _ => return Err(size.ambiguous()),
        }
    }
    source.take_line();
    Ok(Some(size))
}

/// Whether each row begins with its number, as pandas and R write by default. Their sign is a
/// header that leaves the first column unnamed; if it is pandas' `,0,1,2`, it is taken here.
fn take_labels(
    source: &mut Source,
    header: Option<Line>,
    separator: Separator,
    width: usize,
) -> bool {
    let numeric_header = source.lines.peek().filter(|line| {
        let mut fields = separator.split(line.text);
        fields.next() == Some("") && counts_up(fields.map(|field| whole_number(field).ok()))
    });
    let Some(header) = numeric_header.or(header) else { return false };
    let names = separator.split(header.text).skip_while(|name| name.is_empty());
    let rows = source.sample().skip(usize::from(numeric_header.is_some()));
    let labels = rows.map(|row| whole_number(separator.split(row.text).next()?).ok());
    // Any title has as many fields as a table of two columns has names.
    let is_unnamed = width > 2 || separator.split(header.text).next() == Some("");
    if !is_unnamed || names.count() + 1 != width || !counts_up(labels) {
        return false;
    }
    if numeric_header.is_some() {
        source.take_line();
        source.report_skipped(&[header]);
    }
    source.warnings.push("the first column was skipped as row numbers".into());
    true
}

/// Whether there are numbers, and they run 0, 1, 2 or 1, 2, 3 and so on.
fn counts_up(mut numbers: impl Iterator<Item = Option<i64>>) -> bool {
    let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, wanted)| number == Some(wanted))
}

/// Numbering without a sign of it is data, but the user should hear of the doubt.
fn warn_of_numbering(source: &mut Source, cells: &Cells) {
    const TELLING: usize = 3;
    let (Content::Map(_), Some(first)) = (source.content, source.lines.peek()) else { return };
    let numbers =
        |step, count| cells.values.iter().step_by(step).take(count).map(|&v| Some(v.into()));
    if cells.cols >= TELLING && cells.rows > 1 && counts_up(numbers(1, cells.cols)) {
        let (number, mend) = (first.number, source.skip_mend(first));
        source.warnings.push(format!("line {number} counts up but was read as a row; {mend}"));
    }
    if cells.rows >= TELLING && cells.cols > 1 && counts_up(numbers(cells.cols, cells.rows)) {
        let warning =
            "the first column counts up but was read as cells; if it numbers the rows, delete it";
        source.warnings.push(warning.into());
    }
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
                let doubt =
                    |fault| source.doubt_first_line(line.blame(field, fault), cells.rows == 0);
                cells.push(content.meaning(field).map_err(doubt)?);
            }
        }
        cells.end_row(content).map_err(|fault| {
            let fault = line.blame_or_end(fields().nth(cells.cols), fault);
            source.doubt_first_line(fault, cells.rows <= 1)
        })?;
    }
    source.warnings.extend(
        first_gap.map(|at| format!("blank lines between rows were skipped, first line {at}")),
    );
    Ok(cells)
}

/// The fast path for a row of bare numbers up to 255: one pass, with a table for their meanings.
struct SmallNumbers([Option<u8>; 256]);

impl SmallNumbers {
    fn new(content: Content) -> Self {
        Self(std::array::from_fn(|number| match content.number(number as i64) {
            Some(Meaning::Value(value)) => Some(value),
            _ => None,
        }))
    }

    /// Appends the row, or leaves `values` alone and returns false if the row is not so simple.
    fn push_row(&self, line: &str, separator: Separator, values: &mut Vec<u8>) -> bool {
        let before = values.len();
        let is_simple = self.try_row(line.as_bytes(), separator.0, values).is_some();
        if !is_simple {
            values.truncate(before);
        }
        is_simple
    }

    fn try_row(&self, mut rest: &[u8], separator: u8, values: &mut Vec<u8>) -> Option<()> {
        let digit = |byte: &u8| usize::from(byte - b'0');
        loop {
            let number;
            (number, rest) = match rest {
                [] => return Some(()),
                [b' ', after @ ..] => {
                    rest = after;
                    continue;
                }
                [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', after @ ..] => {
                    (100 * digit(a) + 10 * digit(b) + digit(c), after)
                }
                [a @ b'0'..=b'9', b @ b'0'..=b'9', after @ ..] => (10 * digit(a) + digit(b), after),
                [a @ b'0'..=b'9', after @ ..] => (digit(a), after),
                _ => return None,
            };
            values.push((*self.0.get(number)?)?);
            if !rest.is_empty() {
                rest = rest.strip_prefix(&[separator])?;
            }
        }
    }
}
