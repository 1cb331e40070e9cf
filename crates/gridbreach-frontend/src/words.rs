//! Pieces of the summaries that people read.

use gridbreach::Position;

use crate::options::Options;

/// A summary lists this many cells, and counts the rest.
pub(crate) const MOST_LISTED: usize = 10;

/// "1 break", "2 breaks".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "(1, 2) (3, 4)", ending in "and 5 more" where there are many.
pub fn listed(cells: &[Position]) -> String {
    let shown: Vec<_> = cells.iter().take(MOST_LISTED).map(Position::to_string).collect();
    match cells.len() - shown.len() {
        0 => shown.join(" "),
        more => format!("{} and {more} more", shown.join(" ")),
    }
}

/// "`verb` (1, 2) (3, 4)" on a line of its own, or nothing if there are no cells.
pub(crate) fn line_of(verb: &str, cells: &[Position]) -> String {
    if cells.is_empty() { String::new() } else { format!("{verb} {}\n", listed(cells)) }
}

/// How good a plan is known to be.
pub(crate) fn quality(breaks: u64, lower_bound: u64) -> String {
    if breaks == lower_bound {
        "optimal".into()
    } else {
        format!("no plan has fewer than {lower_bound}")
    }
}

/// What a field or a flow allows, such as "with at most 2 breaks".
pub(crate) fn allowance(options: &Options) -> String {
    let price = options.number("price").map_or(String::new(), |price| format!(" at {price} each"));
    match options.field_budget() {
        Some(budget) => format!("with at most {}{price}", counted(budget, "break")),
        None => format!("with breaks{price}"),
    }
}
