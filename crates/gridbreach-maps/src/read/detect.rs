//! Tells the format of a text from its first lines.

use super::fields::{Separator, is_number};
use super::head::{SAMPLE_WIDTH, Source};
use super::legend::{Legend, Meaning, lone_symbol};
use super::{Format, json, moving_ai};

pub(super) fn format(source: &Source) -> Format {
    if moving_ai::has_header(source) {
        Format::MovingAi
    } else if json::has_opening(source) {
        Format::Json
    } else if is_table(source) {
        Format::Table
    } else {
        Format::Text
    }
}

/// The lines vote, so that a file with one bad line still gets the error of its own format.
fn is_table<'a>(source: &Source<'a>) -> bool {
    let legend = source.legend();
    let trimmed = |line: &'a str| line.trim_end_matches(|c| legend.is_padding(c));
    let rows: Vec<&str> = source.sample_data().into_iter().map(trimmed).collect();
    // The first line may be a size, which looks like a table above any kind of map.
    let rows = &rows[usize::from(rows.len() > 1 && is_separated(rows[0], legend))..];
    let (separated, drawn): (Vec<&str>, Vec<&str>) =
        rows.iter().partition(|row| is_separated(row, legend));

    // In a maze of digits and spaces, only the unbroken outer wall may show that it is drawn.
    let widest = separated.iter().map(|row| row.len()).max().unwrap_or(0);
    let is_unbroken = |row: &&str| row.len() >= widest && row.bytes().all(|b| b.is_ascii_digit());
    let only_spaces = || separated.iter().all(|row| Separator::of(row) == Separator::SPACES);
    separated.len() >= drawn.len() && !(drawn.iter().any(is_unbroken) && only_spaces())
}

/// Whether a line looks like a row of a table.
fn is_separated(line: &str, legend: &Legend) -> bool {
    let separator = Separator::of(line);
    if separator != Separator::SPACES {
        return legend.given(char::from(separator.0)).is_none();
    }
    if memchr::memchr(b' ', line.trim_start().as_bytes()).is_none() {
        // Alone on its line, a number such as -1 or 1.0e+00 cannot be a row of symbols.
        let is_foreign = |c| legend.symbol(c).is_none();
        let field = || separator.split(line).all(is_number);
        return line.len() <= SAMPLE_WIDTH && line.chars().any(is_foreign) && field();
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
