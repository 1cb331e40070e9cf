//! Row and column numbers that pandas, R or a person put around a map.

use super::cells::{Cells, Content};
use super::fields::{Separator, whole_number};
use super::lines::Line;
use super::source::Source;

/// A shorter sequence counts up too often by chance to be taken for numbering.
const SHORTEST_SEQUENCE: usize = 3;

/// Whether each row begins with its number. The sign of that is a header that leaves the first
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
    let rows = source.sample().skip(usize::from(numeric_header.is_some()));
    let labels = rows.map(|row| separator.split(row.text).next().unwrap_or_default());
    if !is_unnamed(header, separator) || !counts_up(labels) {
        return false;
    }
    // A title that merely stands further to the right is not as wide as the table.
    let width = |line: Line| separator.split(line.text).count();
    if source.sample().last().map(width) != Some(width(header)) {
        return false;
    }
    if numeric_header.is_some() {
        source.take_line();
        source.report_skipped(&[header]);
    }
    source.warnings.push("the first column was skipped as row numbers".into());
    true
}

/// Warns of a first row or column that counts up, which is read as cells if no header marks it.
pub(crate) fn warn_if_numbered(source: &mut Source, separator: Separator, cells: &Cells) {
    let is_map = matches!(source.content, Content::Map(_) | Content::Costs(_));
    let Some(first) = source.lines.peek().filter(|_| is_map) else { return };
    if cells.cols >= SHORTEST_SEQUENCE && cells.rows > 1 && counts_up(separator.split(first.text)) {
        source.warn_of_first_row("counts up");
    }
    let labels = source.sample().filter_map(|row| separator.split(row.text).next());
    if cells.rows >= SHORTEST_SEQUENCE && cells.cols > 1 && counts_up(labels) {
        let help = "if it numbers the rows, delete it";
        source
            .warnings
            .push(format!("the first column counts up, but was read as cells; {help}").into());
    }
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
