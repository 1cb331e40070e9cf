//! The `k` that is pasted with a contest's array.

use super::lexer::{Kind, Lexer};
use crate::parse::legend::Legend;

/// The value that a line of code or JSON gives to `k`, as in `int k = 2;` or `"k": 2`.
pub(super) fn assigned(line: &str, legend: &Legend) -> Option<u32> {
    let mut lexer = Lexer::new(line, legend);
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    // Without comments, quotes and spacing, the line falls into clauses such as "int k = 2".
    let mut clause = String::new();
    loop {
        let token = lexer.next();
        match token.kind {
            // The k of a loop is a counter.
            _ if token.text == "for" => return None,
            Kind::Word | Kind::Quoted => {
                clause += &format!(" {}", token.text.trim_matches(['"', '\'']))
            }
            _ => {
                let budget = clause.rsplit_once(['=', ':']).and_then(|(target, value)| {
                    // A type may follow the name, as in `k: int = 2`.
                    let names = target.split(':').map(str::trim_end);
                    let mut names = names.filter_map(|part| part.rsplit(|c| !is_in_name(c)).next());
                    names.any(|name| name.eq_ignore_ascii_case("k")).then(|| whole(value))?
                });
                if budget.is_some() || token.kind == Kind::End {
                    return budget;
                }
                clause.clear();
            }
        }
    }
}

/// A budget past the largest allows as much.
pub(super) fn whole(text: &str) -> Option<u32> {
    text.trim().parse::<u64>().ok().map(|budget| budget.try_into().unwrap_or(u32::MAX))
}
