//! The `k` that is pasted with a contest's array.

use gridbreach::internal::fallible::{OutOfMemory, TryVec};

use super::lexer::{Kind, Lexer};
use crate::parse::legend::Legend;
use crate::parse::lines::offset_in;

/// A clause that gives `k` a value, as `int k = 2` or `"k": 2` does.
pub(super) struct Assignment<'a> {
    pub clause: &'a str,
    pub value: u32,
    /// The braces that are open round it.
    depth: usize,
}

impl<'a> Assignment<'a> {
    /// A number with no name.
    pub fn bare(text: &'a str) -> Option<Self> {
        whole(text).map(|value| Self { clause: text, value, depth: 0 })
    }
}

/// Those in the lines on one side of the array. A `k` in braces that do not also hold the array
/// belongs to something else.
pub(super) fn assignments<'a>(
    lines: impl Iterator<Item = &'a str>,
    legend: &'a Legend,
) -> Result<Vec<Assignment<'a>>, OutOfMemory> {
    let (mut found, mut depth) = (Vec::<Assignment>::new(), 0);
    for line in lines {
        let mut lexer = Lexer::new(line, legend);
        // Without comments, quotes and spacing, the line falls into clauses such as "int k = 2".
        let (mut words, mut span, mut is_loop) = (String::new(), 0..0, false);
        loop {
            let token = lexer.next();
            if matches!(token.kind, Kind::Word | Kind::Quoted) {
                let at = offset_in(line, token.text);
                span = if words.is_empty() { at } else { span.start }..at + token.text.len();
                words += &format!(" {}", token.text.trim_matches(['"', '\'']));
                // The k of a loop is a counter.
                is_loop |= token.text == "for";
                continue;
            }
            if let Some(value) = value_of_k(&words).filter(|_| !is_loop) {
                found.try_push(Assignment { clause: &line[span.clone()], value, depth })?;
            }
            words.clear();
            match token.text {
                "{" => depth += 1,
                "}" if depth > 0 => {
                    found.truncate(found.partition_point(|it| it.depth < depth));
                    depth -= 1;
                }
                _ if token.kind == Kind::End => break,
                _ => {}
            }
        }
    }
    Ok(found)
}

fn value_of_k(clause: &str) -> Option<u32> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let (target, value) = clause.rsplit_once(['=', ':'])?;
    // A type may follow the name, as in `k: int = 2`.
    let names = target.split(':').map(str::trim_end);
    let mut names = names.filter_map(|part| part.rsplit(|c| !is_in_name(c)).next());
    names.any(|name| name.eq_ignore_ascii_case("k")).then(|| whole(value))?
}

/// A budget past the largest allows as much.
fn whole(text: &str) -> Option<u32> {
    let text = text.trim().trim_matches(['"', '\'']);
    text.strip_suffix(".0")
        .unwrap_or(text)
        .parse::<u64>()
        .ok()
        .map(|budget| budget.try_into().unwrap_or(u32::MAX))
}
