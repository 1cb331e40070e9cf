//! What went wrong, where, and what to do about it.

use std::collections::TryReserveError;
use std::path::PathBuf;
use std::{fmt, io};

use gridbreach::internal::fallible::OutOfMemory;
use unicode_width::UnicodeWidthStr;

use super::hint::{Hint, Message};
use super::wording::{printable, printable_char};

/// Why a file could not be read or written.
///
/// It displays as one line with the place and the cause; [`Error::report`] gives the long form.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed, ambiguous or past a limit.
    #[error("{0}")]
    Input(Fault),
    /// A legend entry, a format name, a cell size or a picture's extension makes no sense.
    #[error("{0}")]
    Setting(Fault),
    /// The operating system refused to read or write a file.
    #[error("cannot {action} {}: {source}", printable(&path.to_string_lossy()))]
    #[non_exhaustive]
    Io {
        /// `"read"` or `"write"`.
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The system refused an allocation.
    #[error("out of memory: the system has no room for this file")]
    OutOfMemory,
}

impl Error {
    /// The message for a person: the file, the cause, the line with a caret under the place, and
    /// the remedy, which names options as the `gridbreach` command does. It has no final line end.
    ///
    /// ```
    /// let error = gridbreach_maps::Reader::new().read(b"S..\n.x.\n..G").unwrap_err();
    /// let report = "\
    /// cave.txt, line 2, column 2: unknown symbol \"x\"
    ///   2 | .x.
    ///     |  ^
    /// help: say what it means, as in --legend x=wall (or open, solid, start, goal, member, a hardness)";
    /// assert_eq!(error.report("cave.txt"), report);
    /// ```
    pub fn report(&self, file_name: &str) -> String {
        self.report_with(file_name, Hint::to_string)
    }

    /// As [`Error::report`], with each setting that it names written by `spell`.
    pub fn report_with(&self, file_name: &str, spell: impl Fn(&Hint) -> String) -> String {
        let (fault, mut report) = match self {
            Error::Input(fault) => {
                let joint = if fault.0.place.is_some() { ',' } else { ':' };
                (fault, format!("{}{joint} {fault}", printable(file_name)))
            }
            Error::Setting(fault) => (fault, fault.to_string()),
            Error::Io { .. } | Error::OutOfMemory => return self.to_string(),
        };
        if let Some(Place { line, before, after, .. }) = &fault.0.place {
            let margin = " ".repeat(line.to_string().len());
            let indent = " ".repeat(before.width());
            report += &format!("\n  {line} | {before}{after}\n  {margin} | {indent}^");
        }
        if let Some(help) = &fault.0.help {
            report += &format!("\nhelp: {}", help.spelled(&spell));
        }
        report
    }
}

/// The place, cause and remedy of an [`Error`].
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, Default)]
struct Details {
    cause: String,
    help: Option<Message>,
    place: Option<Place>,
    layers: Vec<String>,
    levels: Vec<String>,
    /// The parsers have one error type. This tells [`Fault::into_error`] not to blame the input.
    is_out_of_memory: bool,
}

#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    /// An excerpt of the line, split at the caret.
    before: String,
    after: String,
}

impl Fault {
    /// The line, counted from 1, if the fault lies at one place in a text.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The character within that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// What is wrong. The wording may change between releases.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What to do about it, where that is not plain from the cause.
    pub fn mend(&self) -> Option<&str> {
        self.0.help.as_ref().map(Message::as_str)
    }

    /// The layers of an editor's map, if naming some would mend it.
    pub fn layers(&self) -> &[String] {
        &self.0.layers
    }

    /// The same for levels.
    pub fn levels(&self) -> &[String] {
        &self.0.levels
    }

    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(Box::new(Details { cause: cause.into(), ..Details::default() }))
    }

    /// Notes the names of the levels, or else of the layers, among which the user must choose.
    pub(crate) fn with_choices<'a>(
        mut self,
        noun: &str,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let list = if noun == "level" { &mut self.0.levels } else { &mut self.0.layers };
        list.extend(names.into_iter().map(str::to_owned));
        self
    }

    pub(crate) fn out_of_memory() -> Self {
        let mut fault = Self::new("out of memory");
        fault.0.is_out_of_memory = true;
        fault
    }

    /// The public error for a fault that a parser returned.
    pub(crate) fn into_error(self) -> Error {
        if self.0.is_out_of_memory { Error::OutOfMemory } else { Error::Input(self) }
    }

    pub(crate) fn of_engine(error: gridbreach::Error) -> Self {
        match error {
            gridbreach::Error::OutOfMemory => Self::out_of_memory(),
            other => Self::new(other.to_string()),
        }
    }

    pub(crate) fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a second remedy after any that is already there.
    pub(crate) fn add_help(mut self, other: Message) -> Self {
        let first = self.0.help.take().map(|first| first + "; ");
        self.with_help(first.unwrap_or_default() + other)
    }

    pub(crate) fn add_to_cause(mut self, more: &str) -> Self {
        self.0.cause += more;
        self
    }

    /// Puts where the fault lies, such as "in the layer A", before its cause. A line and a column
    /// go there too, since they are not those of the map's file.
    pub(crate) fn within(mut self, part: &str) -> Self {
        let joint = if self.0.place.is_some() { ',' } else { ':' };
        self.0.cause = format!("{part}{joint} {self}");
        self.0.place = None;
        self
    }

    /// The symbol or number to which the help suggests giving a meaning.
    pub(crate) fn legend_key(&self) -> Option<&str> {
        self.0.help.as_ref()?.hints().find_map(|hint| match hint {
            Hint::Legend(Some((key, _))) if key.len() == 1 || !key.contains(':') => Some(&**key),
            _ => None,
        })
    }

    /// Places the fault at a byte of line number `line`, whose text is `text`.
    pub(crate) fn at(mut self, line: usize, text: &str, mut offset: usize) -> Self {
        /// Characters shown on each side of the caret.
        const CONTEXT: usize = 36;
        offset = offset.min(text.len());
        while !text.is_char_boundary(offset) {
            offset -= 1;
        }
        let (left, right) = text.split_at(offset);
        let passed = left.chars().count();
        let hidden = passed.saturating_sub(CONTEXT);
        let mut before: String = left.chars().skip(hidden).map(printable_char).collect();
        let mut after: String = right.chars().take(CONTEXT).map(printable_char).collect();
        if hidden > 0 {
            before.insert(0, '…');
        }
        if right.chars().nth(CONTEXT).is_some() {
            after.push('…');
        }
        self.0.place = Some(Place { line, column: passed + 1, before, after });
        self
    }
}

impl From<OutOfMemory> for Fault {
    #[cold]
    fn from(_: OutOfMemory) -> Self {
        Self::out_of_memory()
    }
}

impl From<TryReserveError> for Fault {
    #[cold]
    fn from(_: TryReserveError) -> Self {
        Self::out_of_memory()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.0.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.cause())
    }
}
