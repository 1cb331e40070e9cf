//! Second thoughts on a text that could not be read. They never change how a file is read.

use crate::Fault;
use crate::message::wording::quoted;
use crate::parse::legend::Legend;
use crate::parse::lines::Lines;
use crate::parse::source::SAMPLE_LINES;

/// A better error for a file that no setting would make a map.
pub(super) fn other_kind_of_file(text: &str) -> Option<Fault> {
    let (kind, help) = match text.as_bytes() {
        [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', ..] => {
            ("a PBM, PGM or PPM image", "save it as PNG")
        }
        _ if is_console_view(text) => (
            "a browser console's view of an array",
            "in the console, run copy(JSON.stringify(grid)) on your array, and paste that",
        ),
        _ if is_yaml(text) => ("YAML", "pass the image that it names as PNG, or its grid as JSON"),
        _ => return None,
    };
    Some(Fault::new(format!("the file is {kind}, which is no map format")).with_help(help))
}

/// Chrome writes an array with its length, as `(3) [0, 1, 0]`, and Firefox as `Array(3) [ 0, 1, 0 ]`.
fn is_console_view(text: &str) -> bool {
    let ends_in_length = |before: &str| {
        let rest = before.trim_end_matches(|c: char| c.is_ascii_digit());
        rest.len() < before.len() && rest.ends_with('(')
    };
    let has_array = |line: &str| line.match_indices(") [").any(|it| ends_in_length(&line[..it.0]));
    Lines::new(text).take(SAMPLE_LINES).any(|line| has_array(line.text))
}

fn is_yaml(text: &str) -> bool {
    let lines = Lines::new(text).take(SAMPLE_LINES).map(|line| line.text.trim());
    let lines = lines.filter(|line| !matches!(*line, "" | "---") && !line.starts_with("# "));
    let is_entry = |line: &str| {
        let is_key = |key: &str| key.len() > 1 && key.bytes().all(is_in_key);
        let entry = line.split_once(": ").map(|(key, _)| key).or(line.strip_suffix(':'));
        entry.is_some_and(is_key)
    };
    lines.clone().nth(1).is_some()
        && lines.clone().next().is_some_and(is_entry)
        && lines.clone().all(|line| is_entry(line) || line.starts_with("- "))
}

fn is_in_key(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// If `fault` asks for a legend entry, adds the other keys that need one. It finds them as the
/// user would, by adding each entry and calling `read` again.
pub(super) fn with_other_unknown_keys(
    fault: Fault,
    legend: &Legend,
    mut read: impl FnMut(&Legend) -> Option<Fault>,
) -> Fault {
    const MOST: usize = 12;
    let (mut legend, mut keys) = (legend.clone(), Vec::new());
    let mut next = fault.legend_key().map(str::to_owned);
    while let Some(key) = next.filter(|key| keys.len() <= MOST && !keys.contains(&quoted(key))) {
        keys.push(quoted(&key));
        let again = legend.add(&format!("{key}=wall")).ok().and_then(|()| read(&legend));
        next = again.and_then(|fault| fault.legend_key().map(str::to_owned));
    }
    match &keys[..] {
        [] | [_] => fault,
        [_, others @ ..] => {
            let more = if others.len() == MOST { " and maybe more" } else { "" };
            fault.add_to_cause(&format!("; also unknown: {}{more}", others.join(", ")))
        }
    }
}
