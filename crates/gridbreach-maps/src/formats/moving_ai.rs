//! The `.map` files of the Moving AI benchmarks: `type`, `height`, `width` and `map`, then rows.

use crate::Fault;
use crate::message::wording::{counted, quoted};
use crate::parse::cells::{Cells, check_limit};
use crate::parse::legend::Meaning;
use crate::parse::lines::Line;
use crate::parse::source::Source;
use crate::parse::symbols::{Symbols, row_of, symbols_of};

const KEYWORDS: [&str; 4] = ["type", "height", "width", "map"];

fn usual_meaning(symbol: char) -> Option<Meaning> {
    match symbol {
        '.' | 'G' | 'S' => Some(Meaning::OPEN),
        'T' => Some(Meaning::WALL),
        '@' | 'O' | 'W' => Some(Meaning::SOLID),
        _ => None,
    }
}

/// The keyword and the value of a line of the header.
fn entry(line: &str) -> Option<(&'static str, &str)> {
    let line = line.trim_start();
    let keyword = KEYWORDS.into_iter().find(|keyword| {
        line.get(..keyword.len()).is_some_and(|start| start.eq_ignore_ascii_case(keyword))
    })?;
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let rest = &line[keyword.len()..];
    let value = rest.trim_matches(is_gap);
    let is_entry = if keyword == "map" { value.is_empty() } else { rest.starts_with(is_gap) };
    is_entry.then_some((keyword, value))
}

/// Three keywords are enough, so that a damaged header still gets this format's error.
pub(crate) fn has_header(source: &Source) -> bool {
    let entries = || source.sample().filter_map(|line| entry(line.text));
    entries().count() >= 3 || entries().any(|entry| entry == ("type", "octile"))
}

pub(crate) fn read(mut source: Source) -> Result<Cells, Fault> {
    let titles = source.take_titles(|line| entry(line).is_none());
    source.report_skipped(&titles);
    let (height, width) = read_header(&mut source)?;
    let (rows, cols) = (height.value, width.value);
    check_limit(rows, cols).map_err(|fault| height.line.at_start(fault))?;

    let legend = source.legend();
    let symbols = Symbols::new(legend, usual_meaning);
    let is_all_there = rows * cols <= source.lines.rest().len();
    let mut cells = if is_all_there { Cells::with_shape(rows, cols)? } else { Cells::default() };
    for line in source.lines.clone() {
        if cells.rows == rows {
            let cause = format!("the header promises {}, but there are more", counted(rows, "row"));
            return Err(line.at_start(Fault::new(cause)));
        }
        let is_indent = |&(_, c): &(usize, char)| c.is_whitespace() && legend.given(c).is_none();
        let row = || symbols_of(row_of(line, legend)).skip_while(is_indent);
        symbols.push_row(line, row(), &mut cells)?;
        if cells.row_len() != cols {
            let found = counted(cells.row_len(), "cell");
            let fault = Fault::new(format!("this row has {found}, but the header promises {cols}"));
            return Err(line.at_or_end(row().nth(cols).map(|(at, _)| &line.text[at..]), fault));
        }
        cells.end_row(source.content)?;
    }
    if cells.rows < rows {
        let (rows, found) = (counted(rows, "row"), cells.rows);
        let cause = format!("the header promises {rows}, but the file ends after {found}");
        return Err(height.line.at_start(Fault::new(cause)));
    }
    Ok(cells)
}

/// A height or a width, and where it was given.
struct Side<'a> {
    value: usize,
    line: Line<'a>,
}

fn read_header<'a>(source: &mut Source<'a>) -> Result<(Side<'a>, Side<'a>), Fault> {
    let incomplete = || {
        Fault::new("the Moving AI header is incomplete").with_help(
            "it has four lines, such as \"type octile\", \"height 3\", \"width 4\" and \"map\"",
        )
    };
    let (mut height, mut width) = (None, None);
    while let Some(line) = source.take_line() {
        let side =
            |text: &str| match text.parse() {
                Ok(value @ 1..) => Ok(Some(Side { value, line })),
                _ => Err(line
                    .at(text, Fault::new(format!("{} is not the length of a side", quoted(text))))),
            };
        match entry(line.text) {
            Some(("type", _)) => {}
            Some(("height", text)) => height = side(text)?,
            Some(("width", text)) => width = side(text)?,
            Some(_) => return height.zip(width).ok_or_else(|| line.at_start(incomplete())),
            None => return Err(line.at_start(incomplete())),
        }
    }
    Err(incomplete())
}
