//! Messages that name a reader's settings, which each front end spells in its own way.

use std::fmt;
use std::ops::{Add, Range};

use crate::Format;

/// A setting of the [`Reader`](crate::Reader) that an error or a warning names, with the value to
/// give it, if the message suggests one. It displays as a flag of the `gridbreach` command.
///
/// [`Error::report_with`](crate::Error::report_with) and
/// [`Map::warnings_with`](crate::Map::warnings_with) take another spelling:
///
/// ```
/// use gridbreach_maps::{Hint, Reader};
///
/// let keyword = |hint: &Hint| match hint {
///     Hint::SkipLines(Some(count)) => format!("skip_lines={count}"),
///     other => other.to_string(),
/// };
/// let error = Reader::new().read(b"0,1,2\n0,0,0\n").unwrap_err();
/// assert!(error.report("map").contains("pass --skip-lines 1"));
/// assert!(error.report_with("map", keyword).contains("pass skip_lines=1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// [`Reader::format`](crate::Reader::format).
    Format(Option<Format>),
    /// [`Reader::legend`](crate::Reader::legend), with a key and its meaning. The key comes from
    /// the file, and may be a quote or a backslash.
    Legend(Option<(String, String)>),
    /// [`Reader::skip_lines`](crate::Reader::skip_lines).
    SkipLines(Option<usize>),
    /// [`Reader::cell_size`](crate::Reader::cell_size).
    CellSize(Option<usize>),
    /// [`Reader::layer`](crate::Reader::layer). The name comes from the file.
    Layer(Option<String>),
    /// [`Reader::level`](crate::Reader::level). The name comes from the file.
    Level(Option<String>),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (flag, value) = match self {
            Hint::Format(format) => ("format", format.map(|format| format.to_string())),
            Hint::Legend(entry) => (
                "legend",
                entry.as_ref().map(|(key, meaning)| shell_word(&format!("{key}={meaning}"))),
            ),
            Hint::SkipLines(count) => ("skip-lines", count.map(|count| count.to_string())),
            Hint::CellSize(pixels) => ("cell-size", pixels.map(|pixels| pixels.to_string())),
            Hint::Layer(name) => ("layer", name.as_deref().map(shell_word)),
            Hint::Level(name) => ("level", name.as_deref().map(shell_word)),
        };
        match value {
            // Joined by `=`, a key such as -2 is not taken for another flag.
            Some(value) if value.starts_with('-') => write!(f, "--{flag}={value}"),
            Some(value) => write!(f, "--{flag} {value}"),
            None => write!(f, "--{flag}"),
        }
    }
}

/// `word`, quoted so that a shell passes it on unchanged.
fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_:/=".contains(c);
    // zsh expands a leading `=`.
    if !word.is_empty() && !word.starts_with('=') && word.chars().all(is_plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// Text with hints in it. Build one with `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message {
    /// With each hint written as a flag.
    text: String,
    /// Each with its place in `text`, from left to right.
    hints: Vec<(Range<usize>, Hint)>,
}

impl Message {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.hints.iter().map(|(_, hint)| hint)
    }

    /// The text with each hint written by `spell`.
    pub fn spelled(&self, spell: &impl Fn(&Hint) -> String) -> String {
        let mut text = self.text.clone();
        for (place, hint) in self.hints.iter().rev() {
            text.replace_range(place.clone(), &spell(hint));
        }
        text
    }
}

/// The texts of some messages, with hints as flags.
pub(crate) fn texts(messages: &[Message]) -> Vec<String> {
    messages.iter().map(|message| message.text.clone()).collect()
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, hints: Vec::new() }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Hint> for Message {
    fn from(hint: Hint) -> Self {
        let text = hint.to_string();
        Self { hints: vec![(0..text.len(), hint)], text }
    }
}

impl<T: Into<Message>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, rest: T) -> Self {
        let (Message { text, hints }, start) = (rest.into(), self.text.len());
        let shifted = |place: Range<usize>| start + place.start..start + place.end;
        self.hints.extend(hints.into_iter().map(|(place, hint)| (shifted(place), hint)));
        self.text += &text;
        self
    }
}
