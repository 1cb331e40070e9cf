//! Row and column numbers that pandas, R or a person put around a map.

use super::cells::Cells;
use super::fields::{Separator, whole_number};
use super::lines::Line;
use super::source::{SAMPLE_LINES, Source};
use crate::Fault;
use crate::message::hint::{Hint, Message};

/// A shorter sequence counts up too often by chance to be taken for numbering.
const SHORTEST_SEQUENCE: usize = 3;

/// Whether each row begins with its label. The sign of that is a header that leaves the first
/// column unnamed: either `last_title`, or pandas' `,0,1,2`, which is then taken from the top.
pub(crate) fn take_labels(
    source: &mut Source,
    last_title: Option<Line>,
    separator: Separator,
) -> bool {
    let numeric_header = source.lines.peek().filter(|line| {
        let names = separator.split(line.text).skip(1);
        names.clone().nth(1).is_some() && counts_up(names) && is_unnamed(*line, separator)
    });
    let Some(header) = numeric_header.or(last_title) else { return false };
    let rows = source.rows().take(SAMPLE_LINES).skip(usize::from(numeric_header.is_some()));
    let labels = rows.map(|row| separator.split(row.text).next().unwrap_or_default());
    let has_names = numeric_header.is_none() && separator.split(header.text).nth(2).is_some();
    if !is_unnamed(header, separator) || !(has_names || counts_up(labels)) {
        return false;
    }
    // A title that merely stands further to the right is not as wide as the table.
    let width = |line: Line| separator.split(line.text).count();
    if source.rows().take(SAMPLE_LINES).map(width).max() != Some(width(header)) {
        return false;
    }
    if numeric_header.is_some() {
        source.take_line();
        source.report_skipped(&[header]);
    }
    source.warnings.push("the first column was skipped as row labels".into());
    true
}

/// Refuses a table whose first row or column counts up, or whose first column is empty.
pub(crate) fn check_table(
    source: &Source,
    separator: Separator,
    cells: &Cells,
) -> Result<(), Fault> {
    let is_numbers = |row: &str| counts_up(separator.split(row));
    check_first_row(source, |row| cells.cols >= SHORTEST_SEQUENCE && is_numbers(row))?;
    check_first_column(source, separator)
}

/// Refuses a first row that `is_numbers`, unless the user said that it is a row.
pub(crate) fn check_first_row(
    source: &Source,
    is_numbers: impl Fn(&str) -> bool,
) -> Result<(), Fault> {
    let mut rows = source.rows();
    match rows.next().filter(|row| source.skip_lines.is_none() && is_numbers(row.text)) {
        Some(first) if rows.next().is_some() => {
            Err(source.header_or_row(first, "counts up, so it could be a header or a row"))
        }
        _ => Ok(()),
    }
}

/// Refuses a first column that counts up or is empty. Skipping a header says nothing about the
/// column below it, so only skipping no lines makes it cells.
pub(crate) fn check_first_column(source: &Source, separator: Separator) -> Result<(), Fault> {
    let Some(first) = source.rows().next().filter(|_| source.skip_lines != Some(0)) else {
        return Ok(());
    };
    let column = source.rows().map(|row| {
        let mut fields = separator.split(row.text);
        fields.next().filter(|_| fields.next().is_some())
    });
    let doubt = if column.clone().all(|field| field == Some("")) {
        "is empty, so it could be padding"
    } else if column.clone().nth(SHORTEST_SEQUENCE - 1).is_some()
        && counts_up(column.map(Option::unwrap_or_default))
    {
        "counts up, so it could number the rows"
    } else {
        return Ok(());
    };
    let first_step = if source.skip_lines.is_some() { "delete the skipped lines and " } else { "" };
    let help = Message::from(format!("delete it, or if it holds cells {first_step}pass "))
        + Hint::SkipLines(Some(0));
    Err(first.at_start(Fault::new(format!("the first column {doubt}")).with_help(help)))
}

/// Whether a row of a text map runs 0123 or 1234 and so on, starting over after 9.
pub(crate) fn is_column_numbers(row: &str) -> bool {
    let digits = || row.bytes().filter(|&byte| byte != b' ');
    let runs_from = |first| digits().zip((b'0'..=b'9').cycle().skip(first)).all(|(a, b)| a == b);
    digits().nth(SHORTEST_SEQUENCE - 1).is_some() && (runs_from(0) || runs_from(1))
}

fn is_unnamed(header: Line, separator: Separator) -> bool {
    separator.split(header.text).next() == Some("")
}

/// Whether there are fields, and they run 0, 1, 2 or 1, 2, 3 and so on.
pub(crate) fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.map(|field| whole_number(field).ok());
    let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, wanted)| number == Some(wanted))
}
