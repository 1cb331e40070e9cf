//! An array of rows: JSON, or a literal as a programming language writes or prints it.

mod budget;
mod find;
mod lexer;
mod recognise;
mod rows;

pub(crate) use self::recognise::is_array;

use self::budget::Assignment;
use self::find::{Layout, find};
use self::lexer::{Kind, Lexer};
use self::recognise::{depth_change, has_opening, opens};
use self::rows::EXAMPLE;
use crate::Fault;
use crate::message::wording::quoted;
use crate::parse::cells::Cells;
use crate::parse::lines::{Line, offset_in};
use crate::parse::source::{SAMPLE_LINES, Source, is_prose};

pub(crate) fn read(mut source: Source) -> Result<Cells, Fault> {
    let (legend, with_titles) = (source.legend(), source.lines.clone());
    if has_opening(&source) {
        let holds_rows = |line: &str| opens(line) || line.contains("[[") || depth_change(line) > 0;
        source.take_titles(|line| !holds_rows(line) && is_prose(line, legend));
    }
    let size = source.peek_size();
    if size.is_some() {
        source.take_line();
    }
    let (mut cells, [start, end]) = read_only_map(&source, size.is_some())?;
    if let Some(size) = &size {
        cells.budget = size.check(cells.rows, cells.cols)?;
    }
    let lines =
        with_titles.filter(|line| size.as_ref().is_none_or(|it| it.line.number != line.number));
    read_surroundings(&mut source, lines, [start, end], &mut cells.budget)?;
    Ok(cells)
}

/// The one array that is a map, and the text from its start on and from its end on.
///
/// A JSON object may hold other arrays too. One that cannot be read is passed over only if it is
/// smaller than the map, or else a typo in the map would make a list of positions the map.
fn read_only_map<'a>(source: &Source<'a>, has_size: bool) -> Result<(Cells, [&'a str; 2]), Fault> {
    let (lines, text) = (&source.lines, source.lines.rest());
    let mut lexer = Lexer::new(text, source.legend());
    let is_object = {
        let mut ahead = lexer;
        ahead.next().text == "{"
            && ahead.next().kind == Kind::Quoted
            && ahead.next().text.starts_with(':')
    };
    let (mut map, mut unread) = (None, Vec::new());
    while let Some(array) = find(lexer, text.len()) {
        let may_be_other =
            is_object && array.layout == Layout::Enclosed && unread.len() < SAMPLE_LINES;
        match rows::read(array, source, has_size) {
            Err(fault) if may_be_other => {
                let cells;
                (cells, lexer) = find::skip(array);
                unread.push((cells, fault));
            }
            _ if map.is_some() => {
                let fault =
                    Fault::new("there is a second array here").with_help("keep only the map");
                return Err(lines.locate(offset_in(text, array.lexer.peek().text), fault));
            }
            read => {
                let cells;
                (cells, lexer) = read?;
                map = Some((cells, [array.lexer.rest, lexer.rest]));
            }
        }
    }
    match (map, unread.into_iter().max_by_key(|&(cells, _)| cells)) {
        (Some(map), None) => Ok(map),
        (Some(map), Some((cells, _))) if cells < map.0.values.len() => Ok(map),
        (_, Some((_, fault))) => Err(fault),
        (None, None) => {
            Err(lines.locate(0, Fault::new("there is no array of rows here").with_help(EXAMPLE)))
        }
    }
}

/// Takes the budget from the text before `start` and from `end` on, and reports the rest of that
/// text as skipped, unless it is punctuation.
fn read_surroundings<'a>(
    source: &mut Source<'a>,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    [start, end]: [&'a str; 2],
    budget: &mut Option<u32>,
) -> Result<(), Fault> {
    let is_punctuation = |c: char| c.is_whitespace() || "[]{}(),;".contains(c);
    let (legend, mut skipped) = (source.legend(), 0);
    let mut skip = |number: usize, side: &str, part: &str| {
        if part.chars().all(is_punctuation) {
            return;
        }
        let part = part.trim_start_matches(|c| is_punctuation(c) && !"[{(".contains(c));
        let part = part.trim_end_matches(|c| is_punctuation(c) && !"]})".contains(c));
        skipped += 1;
        if skipped <= SAMPLE_LINES {
            let warning = format!("line {number}: skipped {} {side} the array", quoted(part));
            source.warnings.push(warning.into());
        } else if skipped == SAMPLE_LINES + 1 {
            source.warnings.push(format!("more text was skipped from line {number} on").into());
        }
    };
    for side in ["before", "after"] {
        let parts = lines.clone().map(|line| {
            let within = |rest| offset_in(line.text, rest).min(line.text.len());
            let is_before = side == "before";
            (line, if is_before { &line.text[..within(start)] } else { &line.text[within(end)..] })
        });
        // LeetCode's test cases put k alone on the line after the array.
        let alone = Assignment::bare(end.trim_matches(is_punctuation)).filter(|_| side == "after");
        let assigned = budget::assignments(parts.clone().map(|(_, part)| part), legend)?;
        let mut assigned = alone.into_iter().chain(assigned).peekable();
        for (line, mut part) in parts {
            while let Some(k) = assigned.next_if(|k| offset_in(part, k.clause) < part.len()) {
                if *budget.get_or_insert(k.value) != k.value {
                    let fault = Fault::new("there is a second k here").with_help("keep only one");
                    return Err(line.at(k.clause, fault));
                }
                let (before, rest) = part.split_at(offset_in(part, k.clause));
                skip(line.number, side, before);
                part = &rest[k.clause.len()..];
            }
            skip(line.number, side, part);
        }
    }
    Ok(())
}
