//! Finds a two-dimensional array in source code.
//!
//! Languages differ in what surrounds an array, but little in its rows. So an array is taken to be
//! a run of rows, each a string or an innermost pair of brackets. That needs no recursion.

use std::borrow::Cow;

use super::lexer::{Kind, Lexer, Token};
use crate::parse::fields::{is_number, unquoted};
use crate::parse::legend::lone_symbol;
use crate::parse::source::is_prose;

/// The start of an array.
#[derive(Clone, Copy)]
pub(super) struct Array<'a> {
    /// Stands before the first row.
    pub lexer: Lexer<'a>,
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Rows inside an outer pair of brackets.
    Enclosed,
    /// Rows alone, as a loop prints them.
    Bare,
    /// One pair of brackets, in which a semicolon or a line break ends a row, as in MATLAB.
    Flat,
}

/// The first array that begins within `reach` bytes.
pub(super) fn find(mut lexer: Lexer<'_>, reach: usize) -> Option<Array<'_>> {
    let stop = lexer.rest.len().saturating_sub(reach);
    // The bracket just before, and whether a constructor such as `vec!` has come since.
    let (mut outer, mut has_constructor) = ("", false);
    while lexer.rest.len() > stop {
        if skip_constructor(&mut lexer) {
            has_constructor = true;
            continue;
        }
        let (before, token) = (lexer, lexer.next());
        let is_in_list = matches!(outer, "[" | "{");
        let run = if outer.is_empty() { Layout::Bare } else { Layout::Enclosed };
        let could_begin = !outer.is_empty() || token.starts_line;
        let layout = match token.kind {
            Kind::Open => Group::scan(lexer).and_then(|group| {
                let is_first_of_several = || could_begin && has_next_row(group.after);
                // `[[u8]]` and `{ f(0) }` are code, and so is `f(x, y)`.
                let is_row = group.items > 1 || !has_constructor || group.starts_with_string;
                let is_bad_row = is_in_list && !has_constructor && group.items > 1;
                let is_cells = (group.starts_with_cell && is_row) || is_bad_row;
                if is_cells && (is_in_list || is_first_of_several()) {
                    return Some(run);
                }
                let is_flat = group.starts_with_cell && !group.starts_with_string;
                (is_flat && group.has_row_breaks).then_some(Layout::Flat)
            }),
            Kind::Quoted if !has_constructor => {
                let is_alone = is_in_list && lexer.peek().kind == Kind::Close;
                (is_alone || (could_begin && has_next_string(lexer, run))).then_some(run)
            }
            _ => None,
        };
        if let Some(layout) = layout {
            return Some(Array { lexer: before, layout });
        }
        (outer, has_constructor) = (if token.kind == Kind::Open { token.text } else { "" }, false);
    }
    None
}

/// Skips an enclosed array without reading it. Also returns how many cells it could hold, which is
/// none for a list of words.
pub(super) fn skip(array: Array<'_>) -> (usize, Lexer<'_>) {
    let (mut lexer, mut depth, mut cells) = (array.lexer, 1, 0);
    let (mut is_words, mut first_width, mut items, mut is_ragged) = (true, None, 0, false);
    while depth > 0 {
        let token = lexer.next_in_row();
        match token.kind {
            Kind::End => break,
            Kind::Open => depth += 1,
            Kind::Close => depth -= 1,
            Kind::Comma | Kind::Semicolon => {}
            Kind::Word => (cells, is_words) = (cells + 1, false),
            Kind::Quoted => {
                let width = token.characters().count();
                is_words &= is_prose(token.text, lexer.legend);
                is_ragged |= *first_width.get_or_insert(width) != width;
                (cells, items) = (cells + width, items + 1);
            }
        }
    }
    (if is_words && (is_ragged || items == 1) { 0 } else { cells }, lexer)
}

/// What an innermost pair of brackets holds.
struct Group<'a> {
    items: usize,
    starts_with_cell: bool,
    starts_with_string: bool,
    has_row_breaks: bool,
    after: Lexer<'a>,
}

impl<'a> Group<'a> {
    /// Scans from behind the opening bracket. `None` if another opens, or for a type like `[u8; 5]`
    /// or an object like `{"a": 1}`.
    fn scan(mut lexer: Lexer<'a>) -> Option<Self> {
        let mut token = lexer.next_in_row();
        let starts_with_string = token.kind == Kind::Quoted;
        let starts_with_cell = starts_with_string
            || is_number(&as_field(token.text))
            || lone_symbol(token.text).is_some_and(|symbol| lexer.legend.symbol(symbol).is_some());
        let (mut items, mut has_row_breaks, mut is_column) = (0, false, false);
        loop {
            match token.kind {
                Kind::Open => return None,
                Kind::Close | Kind::End => break,
                Kind::Comma => {}
                Kind::Semicolon if items < 2 => return None,
                Kind::Semicolon => has_row_breaks = true,
                Kind::Word if items == 1 && token.text.starts_with(':') => return None,
                Kind::Word | Kind::Quoted => {
                    // A pretty-printer gives each item of any list a line.
                    is_column |= token.starts_line && items == 1;
                    has_row_breaks |= token.starts_line && items > 1 && !is_column;
                    items += 1;
                }
            }
            token = lexer.next_in_row();
        }
        Some(Self { items, starts_with_cell, starts_with_string, has_row_breaks, after: lexer })
    }
}

fn has_next_row(mut lexer: Lexer) -> bool {
    skip_separator(&mut lexer);
    while skip_constructor(&mut lexer) {}
    lexer.next().kind == Kind::Open && Group::scan(lexer).is_some()
}

/// Outside brackets, strings that share a line are the cells of a table.
fn has_next_string(mut lexer: Lexer, layout: Layout) -> bool {
    skip_separator(&mut lexer);
    let next = lexer.peek();
    next.kind == Kind::Quoted && (next.starts_line || layout == Layout::Enclosed)
}

/// Skips what may follow a row: a method such as `.toCharArray()`, then a comma, `;` or `+`.
pub(super) fn skip_separator(lexer: &mut Lexer) {
    let mut ahead = *lexer;
    let is_method = |word: &str| word.strip_prefix('.').is_some_and(is_name);
    if is_method(ahead.next().text) && ahead.next().text == "(" {
        let closes = |token: Token| token.kind == Kind::Close;
        if closes(ahead.next()) || closes(ahead.next()) {
            *lexer = ahead;
        }
    }
    if matches!(lexer.peek().text, "," | ";" | "+") {
        lexer.next();
    }
}

/// Skips one part of what may precede a row, such as `new int[5]`, `[]int`, `vec!` or `<int>`.
pub(super) fn skip_constructor(lexer: &mut Lexer) -> bool {
    let mut ahead = *lexer;
    let first = ahead.next();
    let is_part = match first.text {
        "[" => {
            let is_closed = ahead.next().text == "]" || ahead.next().text == "]";
            let next = ahead.peek();
            let is_type = || is_name(next.text) && ahead.rest.starts_with(next.text);
            is_closed && ((next.text == "{" && !next.starts_line) || is_type())
        }
        word => first.kind == Kind::Word && is_name(word),
    };
    if is_part {
        *lexer = ahead;
    }
    is_part
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || "&<".contains(c))
        && !word.ends_with(['=', ':'])
}

/// A number as a table would write it: not in hexadecimal, and without a suffix for its type, as
/// in `1u8`, `1_i32`, `1L` or `1.0f`.
pub(super) fn as_field(word: &str) -> Cow<'_, str> {
    if let Some(Ok(number)) = word.strip_prefix("0x").map(|it| u32::from_str_radix(it, 16)) {
        return number.to_string().into();
    }
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let stem = stem.strip_suffix(['u', 'U', 'i', 'f', 'F', 'L']).map(|s| s.trim_end_matches('_'));
    stem.filter(|stem| is_number(stem)).unwrap_or(word).into()
}

/// Whether a string is a row of symbols, such as `"S.#"` or `"0010"`, rather than one cell.
pub(super) fn is_row_of_symbols(string: Token) -> bool {
    let inside = unquoted(string.text);
    let has_leading_zero = inside.starts_with('0') && inside.bytes().all(|b| b.is_ascii_digit());
    string.characters().nth(1).is_some() && (has_leading_zero || !is_number(inside))
}
