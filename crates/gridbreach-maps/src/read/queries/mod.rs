//! Files of many queries: Moving AI scenarios, and tables of starts and goals.

mod columns;
mod record;

use std::borrow::Cow;

use gridbreach::internal::fallible::TryVec;
use gridbreach::{Grid, Position, Role};

use self::columns::{Columns, separator_of};
use self::record::Record;
use crate::message::hint::texts;
use crate::parse::cells::Content;
use crate::parse::decode::decode;
use crate::parse::fields::{Separator, is_number};
use crate::parse::lines::{Line, Lines, offset_in};
use crate::parse::source::{Source, is_blank, is_comment};
use crate::{Error, Fault};

/// The queries of a Moving AI `.scen` file, or of a table of `from_row, from_col, to_row, to_col`.
///
/// A table with those names in its header may have them in any order, among other columns.
///
/// ```
/// use gridbreach::{Grid, Position};
/// use gridbreach_maps::Queries;
///
/// let queries = Queries::read(b"from_row,from_col,to_row,to_col\n0,0,2,3\n", &Grid::new(3, 4)?)?;
/// let first = queries.as_slice()[0];
/// assert_eq!((first.line(), first.goal()), (2, Position::new(2, 3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queries {
    queries: Vec<QueryLine>,
    is_scenario: bool,
    warnings: Vec<String>,
}

/// One of the [`Queries`]. Both ends are on the map, though either may be solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueryLine {
    start: Position,
    goal: Position,
    line: usize,
}

impl QueryLine {
    /// Where the route begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the route ends.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Queries {
    /// Reads the queries and checks each against `grid`. A header alone gives no queries.
    ///
    /// # Errors
    /// [`Error::Input`] at the first line that is malformed, has an end off the map, or was
    /// made for a map of another size.
    pub fn read<'a>(bytes: impl Into<Cow<'a, [u8]>>, grid: &Grid) -> Result<Self, Error> {
        Self::parse(bytes.into(), grid).map_err(Fault::into_error)
    }

    /// Reads the queries from a file.
    ///
    /// # Errors
    /// As [`Queries::read`], and [`Error::Io`] if the file cannot be read.
    #[cfg(feature = "files")]
    pub fn read_file(path: impl AsRef<std::path::Path>, grid: &Grid) -> Result<Self, Error> {
        Self::read(crate::file::read(path)?, grid)
    }

    /// The queries in the file's order.
    pub fn as_slice(&self) -> &[QueryLine] {
        &self.queries
    }

    /// Whether this was a Moving AI scenario, whose lengths assume 8 moves and no breaks.
    pub fn is_scenario(&self) -> bool {
        self.is_scenario
    }

    /// As [`Map::warnings`](crate::Map::warnings).
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn parse(bytes: Cow<[u8]>, grid: &Grid) -> Result<Self, Fault> {
        let (text, mut warnings) = (decode(bytes)?, Vec::new());
        let mut source = Source::new(&text, Content::Queries, None, &mut warnings)?;
        let separator = separator_of(&source);
        let columns = Columns::take(&mut source, separator)?;
        let mut lines = source.lines.clone();
        let (mut queries, mut fields, mut scratch) = (Vec::new(), Vec::new(), Vec::new());
        let is_filled = |line: &Line| !is_blank(line.text, source.legend());
        while let Some(line) = lines.find(is_filled) {
            let mut record = Record::of(line);
            split(separator, line.text, &mut fields);
            if is_comment(line.text, source.legend()) && !record.is_query(&fields, columns, grid) {
                continue;
            }
            if separator.leaves_quote_open(line.text) {
                // An open quote runs on, unless this line and the next are each a whole query.
                let mut is_stray = record.is_query(&fields, columns, grid);
                if is_stray && let Some(next) = lines.clone().find(is_filled) {
                    split(separator, next.text, &mut scratch);
                    is_stray = Record::of(next).is_query(&scratch, columns, grid);
                }
                // Not `lines`, which have lost a last line that holds only the closing quote.
                let rest = &source.text[offset_in(source.text, line.text)..];
                if !is_stray && let Some(length) = separator.record_len(rest) {
                    record.text = &rest[..length];
                    split(separator, record.text, &mut fields);
                    Lines::new(record.text).skip(1).for_each(|_| _ = lines.next());
                }
            }
            let could_be_header =
                || queries.is_empty() && !fields.first().is_some_and(|f| is_number(f));
            let [from_row, from_col, to_row, to_col] = record
                .ends(&fields, columns, grid)
                .map_err(|fault| source.suggest_header(fault, could_be_header()))?;
            let end = |role, at| record.position(role, at, grid);
            let start = end(Role::Start, [from_row, from_col])?;
            let goal = end(Role::Goal, [to_row, to_col])?;
            queries.try_push(QueryLine { start, goal, line: line.number })?;
        }
        Ok(Self {
            queries,
            is_scenario: matches!(columns, Columns::Scenario),
            warnings: texts(&warnings),
        })
    }
}

/// Refills `fields`, so that no query allocates. Quoted blanks at the end are padding too.
fn split<'a>(separator: Separator, record: &'a str, fields: &mut Vec<&'a str>) {
    fields.clear();
    fields.extend(separator.split(record));
    while fields.pop_if(|field| field.is_empty()).is_some() {}
}
