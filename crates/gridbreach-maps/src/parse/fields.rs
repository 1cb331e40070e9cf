//! The fields of a table's line, and the numbers in them.
//!
//! Fields are slices of their line, so that an error can point at one. A quoted field follows the
//! rules of CSV, but its doubled quotes stay doubled, since only numbers and names are read.

use crate::Fault;
use crate::message::wording::quoted;

/// What stands between fields. A space stands for any run of spaces and tabs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Separator(pub u8);

impl Separator {
    pub const SPACES: Self = Self(b' ');
    /// Each character is a field, as in a terrain file of unseparated digits.
    pub const NONE: Self = Self(0);

    /// The separator of one line. Commas are tried last, since they can be decimal commas.
    pub fn of(line: &str) -> Self {
        let line = line.trim_matches([' ', '\t']).trim_end_matches([',', ';', ' ', '\t']);
        let has = |byte| memchr::memchr(byte, line.as_bytes()).is_some();
        let is_aligned_by_tabs = line.contains(",\t");
        let candidates = [b';', b'\t', b','].into_iter();
        let mut found =
            candidates.filter(|&byte| has(byte) && !(byte == b'\t' && is_aligned_by_tabs));
        found.next().map_or(Self::SPACES, Self)
    }

    /// The separator of most of the lines; among equals, that of the latest.
    pub fn of_most<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let all: Vec<Self> = lines.map(Self::of).collect();
        let uses = |separator: &&Self| all.iter().filter(|other| other == separator).count();
        all.iter().max_by_key(uses).copied().unwrap_or(Self::SPACES)
    }

    /// The fields without their quotes and padding, and without empty ones at the end.
    pub fn split(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(self.without_empty_end(line)).filter(|line| !line.is_empty());
        std::iter::from_fn(move || {
            let text = rest?.trim_start_matches(|c| self.pads(c));
            if self == Self::NONE {
                let (field, after) = text.split_at(text.chars().next()?.len_utf8());
                rest = Some(after);
                return Some(field);
            }
            let from = quoted_len(text).unwrap_or(0);
            let end = text.bytes().skip(from).position(|byte| self.separates(byte));
            let end = end.map(|at| from + at);
            rest = end.map(|end| &text[end + 1..]);
            Some(unquoted(&text[..end.unwrap_or(text.len())]))
        })
    }

    /// The length of the CSV record with which `text` begins, without its line end. A quoted field
    /// may hold line breaks. `None` if such a field does not end in a quote.
    pub fn record_len(self, text: &str) -> Option<usize> {
        let (separator, line_ends) = (char::from(self.0), ['\n', '\r']);
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(|c| self.pads(c) && !line_ends.contains(&c));
            let (inside, after) = rest.split_at(quoted_len(rest)?);
            let end = after.find([separator, '\n', '\r']).unwrap_or(after.len());
            let is_closed = after[..end].trim_end().trim_end_matches([',', ';']).is_empty();
            if inside.contains(line_ends) && !is_closed {
                return None;
            }
            match after[end..].strip_prefix(separator) {
                Some(next) => rest = next,
                None => return Some(text.len() - after.len() + end),
            }
        }
    }

    /// Whether a field of the line lacks its closing quote.
    pub fn leaves_quote_open(self, line: &str) -> bool {
        self != Self::SPACES
            && line.contains('"')
            && self.record_len(self.without_empty_end(line)).is_none()
    }

    fn separates(self, byte: u8) -> bool {
        byte == self.0 || (self == Self::SPACES && byte == b'\t')
    }

    fn pads(self, c: char) -> bool {
        c.is_whitespace() && (c != '\t' || self.0 != b'\t')
    }

    /// How many empty fields [`Separator::split`] leaves off the end of a line.
    pub fn empty_end(self, line: &str) -> usize {
        if matches!(self, Self::SPACES | Self::NONE) || line.trim_matches(' ').is_empty() {
            return 0;
        }
        let filled = self.without_empty_end(line);
        let separators = line[filled.len()..].bytes().filter(|&byte| byte == self.0);
        separators.count() + usize::from(filled.is_empty())
    }

    fn without_empty_end(self, mut line: &str) -> &str {
        loop {
            line = line.trim_end_matches(|c: char| c.is_whitespace() || c == char::from(self.0));
            match line.strip_suffix("\"\"").or_else(|| line.strip_suffix([',', ';'])) {
                Some(shorter) => line = shorter,
                None => return line,
            }
        }
    }
}

/// The length of the quoted part with which `text` begins: 0 if there is none, and `None` if it is
/// never closed.
fn quoted_len(text: &str) -> Option<usize> {
    let mut rest = text;
    // A doubled quote closes one part and opens the next.
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"')?.1;
    }
    Some(text.len() - rest.len())
}

pub(crate) fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(field, str::trim)
}

/// Any finite number, also with a decimal comma or a typographic minus.
pub(crate) fn number(field: &str) -> Option<f64> {
    let respelled = || {
        let is_local = field.contains([',', '\u{2212}']);
        is_local.then(|| field.replace(',', ".").replace('\u{2212}', "-").parse().ok())?
    };
    field.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}

pub(crate) fn is_number(field: &str) -> bool {
    number(field).is_some()
}

/// A whole number however it is written: `7`, `7.0`, `7,0` or `7.000e+00`.
pub(crate) fn whole_number(field: &str) -> Result<i64, Fault> {
    /// Up to here a float holds every whole number.
    const EXACT: f64 = (1u64 << 53) as f64;
    let refuse = |why| Err(Fault::new(format!("{} {why}", quoted(field))));
    if let Ok(number) = field.parse() {
        return Ok(number);
    }
    match number(field) {
        None if field.is_empty() => Err(Fault::new("this cell is empty")),
        None if field.to_ascii_lowercase().parse::<bool>().is_ok() => {
            refuse("is not a number; write a wall as 1 and an open cell as 0")
        }
        None => refuse("is not a number"),
        Some(number) if number.abs() > EXACT => refuse("is too large"),
        Some(number) if number != 0.0 && could_group_thousands(field) => {
            refuse("could have a decimal comma or a thousands separator; write it without")
        }
        Some(number) if (number as i64) as f64 != number => refuse("is not a whole number"),
        Some(number) => Ok(number as i64),
    }
}

pub(crate) fn could_group_thousands(field: &str) -> bool {
    matches!(field.as_bytes(), [.., b',', _, _, _]) && !field.starts_with("0,")
}

/// How a file has written its fractions so far. Beside a decimal comma, `1.200` may mean 1200.
#[derive(Default)]
pub(crate) struct Decimals {
    first_comma: Option<String>,
    first_doubtful_point: Option<String>,
}

impl Decimals {
    /// Takes note of a number, and refuses it if it makes the file ambiguous.
    pub fn check(&mut self, field: &str) -> Result<(), Fault> {
        if field.contains(',') {
            self.first_comma.get_or_insert_with(|| field.into());
        } else if matches!(field.as_bytes(), [b'1'..=b'9', .., b'.', _, _, _]) {
            self.first_doubtful_point.get_or_insert_with(|| field.into());
        }
        let (Some(comma), Some(point)) = (&self.first_comma, &self.first_doubtful_point) else {
            return Ok(());
        };
        let (comma, point) = (quoted(comma), quoted(point));
        let cause =
            format!("{comma} has a decimal comma, so {point} could have a thousands separator");
        Err(Fault::new(cause).with_help("use one decimal mark, and no thousands separators"))
    }
}
