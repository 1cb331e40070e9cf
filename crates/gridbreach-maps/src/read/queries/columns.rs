//! Tells from the top of a query file which column holds what.

use crate::Fault;
use crate::message::wording::quoted;
use crate::parse::fields::{Separator, is_number};
use crate::parse::lines::Line;
use crate::parse::source::{Source, is_letter};

const NAMES: [&str; 4] = ["from_row", "from_col", "to_row", "to_col"];
const START_WORDS: [&str; 7] = ["from", "start", "source", "src", "origin", "s", "1"];
const GOAL_WORDS: [&str; 10] =
    ["to", "goal", "end", "target", "destination", "dest", "dst", "g", "t", "2"];
const ROW_WORDS: [&str; 2] = ["row", "r"];
const COL_WORDS: [&str; 3] = ["column", "col", "c"];

#[derive(Clone, Copy)]
pub(super) enum Columns {
    Scenario,
    /// Where each of [`NAMES`] stands among `width` columns.
    Table {
        places: [usize; 4],
        width: usize,
    },
}

impl Columns {
    /// Takes the titles and the header from the top.
    pub fn take(source: &mut Source, separator: Separator) -> Result<Self, Fault> {
        let has_no_data =
            |line: &str| separator.split(line).filter(|field| is_number(field)).count() < 2;
        let is_title = |line: &str| has_no_data(line) && line.chars().any(is_letter);
        let has_names = |line: &str| named(line, separator).iter().any(Option::is_some);
        // Above four columns, "Version 2" is only a title.
        let is_narrow =
            source.sample().last().is_some_and(|line| separator.split(line.text).count() == 4);
        let is_header =
            |line: &str| is_title(line) && (has_names(line) || (is_version(line) && !is_narrow));
        let mut titles = source.take_titles(is_title);
        if titles.is_empty() && source.lines.peek().is_some_and(|line| is_header(line.text)) {
            titles.extend(source.take_line());
        }
        let header =
            titles.iter().rposition(|line| is_header(line.text)).map(|at| titles.remove(at));
        source.report_skipped(&titles);

        let is_scenario = |line: Line| {
            let fields: Vec<&str> = separator.split(line.text).collect();
            fields.len() >= 9 && is_number(fields[0]) && !is_number(fields[1])
        };
        match header {
            Some(header) if is_version(header.text) => Ok(Self::Scenario),
            Some(header) => Self::by_name(header, separator),
            None if source.lines.peek().is_some_and(is_scenario) => Ok(Self::Scenario),
            None => {
                titles.iter().try_for_each(|&title| refuse_unknown_names(title, separator))?;
                refuse_numbering(source, separator)?;
                Ok(Self::Table { places: [0, 1, 2, 3], width: 4 })
            }
        }
    }

    fn by_name(header: Line, separator: Separator) -> Result<Self, Fault> {
        let found = named(header.text, separator);
        let mut places = [0; 4];
        for (nth, name) in NAMES.iter().enumerate() {
            let mut matches = (0..found.len()).filter(|&place| found[place] == Some(nth));
            let problem = match (matches.next(), matches.next()) {
                (Some(place), None) => {
                    places[nth] = place;
                    continue;
                }
                (None, _) => "no column",
                _ => "more than one column",
            };
            return Err(header.at_start(with_names(format!("the header has {problem} for {name}"))));
        }
        Ok(Self::Table { places, width: found.len() })
    }
}

/// The separator of most lines, unless only the header's own separator gives the four names: notes
/// can hold other separators, and then outvote it.
pub(super) fn separator_of(source: &Source) -> Separator {
    let lines = || source.sample().map(|line| line.text);
    let common = Separator::of_most(lines());
    let has_all_names =
        |line, separator| named(line, separator).iter().flatten().count() >= NAMES.len();
    let of_header = lines().zip(lines().skip(1)).find_map(|(header, first)| {
        let own = Separator::of(header);
        let is_better = has_all_names(header, own) && !has_all_names(header, common);
        (is_better && !common.split(first).all(is_number)).then_some(own)
    });
    of_header.unwrap_or(common)
}

fn is_version(line: &str) -> bool {
    let line = letters_and_digits(line);
    line.strip_prefix("version").is_some_and(|rest| rest.parse::<u32>().is_ok())
}

/// For each field of a line, which of [`NAMES`] it is another spelling of.
fn named(line: &str, separator: Separator) -> Vec<Option<usize>> {
    let spells = |name: &str, ends: &[&str], axes: &[&str]| {
        let rest = |axis| name.strip_suffix(axis).or_else(|| name.strip_prefix(axis));
        axes.iter().any(|&axis| rest(axis).is_some_and(|end| ends.contains(&end)))
    };
    let spellings: [(&[&str], &[&str]); 4] = [
        (&START_WORDS, &ROW_WORDS),
        (&START_WORDS, &COL_WORDS),
        (&GOAL_WORDS, &ROW_WORDS),
        (&GOAL_WORDS, &COL_WORDS),
    ];
    // numpy.savetxt writes its header as a comment.
    let names = separator.split(line.trim_start_matches('#')).map(letters_and_digits);
    names.map(|name| spellings.iter().position(|(ends, axes)| spells(&name, ends, axes))).collect()
}

/// pandas names columns by their numbers unless it is told otherwise.
fn refuse_numbering(source: &Source, separator: Separator) -> Result<(), Fault> {
    let mut rows = source.rows();
    match rows.next().filter(|line| separator.split(line.text).eq(["0", "1", "2", "3"])) {
        Some(first) if rows.next().is_some() => {
            let fault =
                Fault::new("this line could be a query, or the header that pandas makes up");
            let help =
                format!("write {} in its place, or above it if it is a query", NAMES.join(","));
            Err(first.at_start(fault.with_help(help)))
        }
        _ => Ok(()),
    }
}

/// Refuses a title that names the columns in other words, since their order could be any. Some
/// people's x is the column and others' the row, so neither is assumed.
fn refuse_unknown_names(title: Line, separator: Separator) -> Result<(), Fault> {
    let along = |axis| {
        let is_along = move |name: String| name.starts_with(axis) || name.ends_with(axis);
        separator.split(title.text).filter(move |name| is_along(letters_and_digits(name)))
    };
    match along('x').next() {
        Some(name) if along('x').count() >= 2 && along('y').count() >= 2 => {
            Err(title.at(name, with_names("x could be the row or the column".into())))
        }
        _ => {
            // A header in a comment need not have the separator of the rows.
            let names = title.text.trim_start_matches(['#', ' ']);
            let separator =
                if names.len() < title.text.len() { Separator::of(names) } else { separator };
            if separator.split(names).count() != NAMES.len() {
                return Ok(());
            }
            let fault =
                with_names(format!("{} could name the columns in any order", quoted(names)));
            Err(title.at_start(fault.add_help("if the line is a title, delete it".into())))
        }
    }
}

fn with_names(cause: String) -> Fault {
    Fault::new(cause).with_help(format!("name the columns {}, in any order", NAMES.join(", ")))
}

fn letters_and_digits(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
