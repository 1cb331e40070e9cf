//! Pieces of the summaries that people read.

use gridbreach::{Position, Route};

/// A summary lists this many cells, and counts the rest.
const MOST_LISTED: usize = 10;

pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub fn listed(cells: &[Position]) -> String {
    let shown: Vec<_> = cells.iter().take(MOST_LISTED).map(Position::to_string).collect();
    match cells.len() - shown.len() {
        0 => shown.join(" "),
        more => format!("{} and {more} more", shown.join(" ")),
    }
}

/// The length is left out where it only repeats the steps.
pub fn figures(route: &Route) -> String {
    let (steps, breaks) = (counted(route.steps() as u64, "step"), counted(route.breaks(), "break"));
    if route.length().as_whole() == Some(route.steps() as u64) {
        format!("{steps}, {breaks}")
    } else {
        format!("{steps}, length {:.3}, {breaks}", route.length())
    }
}

/// "`verb` (1, 2) (3, 4)" on a line of its own, or nothing if there are no cells.
pub fn line_of(verb: &str, cells: &[Position]) -> String {
    if cells.is_empty() { String::new() } else { format!("{verb} {}\n", listed(cells)) }
}
