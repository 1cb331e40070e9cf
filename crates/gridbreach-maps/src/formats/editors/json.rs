//! JSON, with errors at their place.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::links::other_kind_of_file;
use crate::Fault;
use crate::message::wording::{printable, quoted, truncated};
use crate::parse::lines::Lines;
use gridbreach::internal::fallible::check_room;

/// Whether a text is an object with all of these keys, at any depth.
pub fn has_keys(text: &str, keys: &[&str]) -> bool {
    let has = |key| memchr::memmem::find(text.as_bytes(), format!("\"{key}\"").as_bytes());
    text.trim_start().starts_with('{') && keys.iter().all(|key| has(key).is_some())
}

/// serde_json refuses what is nested more than 128 deep.
pub fn parse<'a, T: Deserialize<'a>>(lines: &Lines<'a>) -> Result<T, Fault> {
    parse_quoting(lines, true)
}

/// Parses a file that a map links to, which must be an object with one of these keys. It could be
/// any file, so no error quotes it.
pub(super) fn parse_linked<'a, T: Deserialize<'a>>(
    lines: &Lines<'a>,
    keys: &[&str],
) -> Result<T, Fault> {
    if !lines.rest().trim_start().starts_with('{') {
        return Err(other_kind_of_file());
    }
    let found: BTreeMap<String, IgnoredAny> = parse_quoting(lines, false)?;
    if !keys.iter().any(|&key| found.contains_key(key)) {
        return Err(other_kind_of_file());
    }
    parse_quoting(lines, false)
}

fn parse_quoting<'a, T: Deserialize<'a>>(lines: &Lines<'a>, may_quote: bool) -> Result<T, Fault> {
    let text = lines.rest();
    // Each object may become a large struct in a growing vector, and text is copied.
    let objects = memchr::memchr_iter(b'{', text.as_bytes()).count();
    check_room(objects.saturating_mul(1024).saturating_add(text.len().saturating_mul(4)))?;
    serde_json::from_str(text).map_err(|error| {
        // The messages about syntax quote nothing.
        let is_safe = may_quote || !error.is_data();
        let message =
            if is_safe { error.to_string() } else { "a value is wrong or missing".into() };
        // The fault names the place itself.
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        lines.locate(offset, malformed("JSON", message))
    })
}

/// A parser's own message, which may quote the file.
pub(super) fn malformed(language: &str, message: &str) -> Fault {
    let message: String = printable(message).chars().take(200).collect();
    Fault::new(format!("the {language} is not as expected: {}", truncated(&message, 160)))
}

/// The whole numbers between the commas of a text, which may be a JSON array.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = Result<u32, Fault>> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "[],".contains(c));
    text.split(',').take_while(move |_| !text.is_empty()).map(|field| {
        let refuse = |_| {
            let field = quoted(field.trim());
            Fault::new(format!("{field} is not a tile's number"))
        };
        field.trim_ascii().parse().map_err(refuse)
    })
}
