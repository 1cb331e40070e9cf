//! Reads the rows of an array that has been found.

use super::find::{Array, Layout, as_field, is_row_of_symbols, skip_constructor, skip_separator};
use super::lexer::{Kind, Lexer, Token};
use crate::message::hint::{Hint, Message};
use crate::parse::cells::{Cells, Content};
use crate::parse::fields::Separator;
use crate::parse::legend::{EMOJI_SELECTOR, lone_symbol};
use crate::parse::lines::{Line, Lines, offset_in};
use crate::parse::small_numbers::SmallNumbers;
use crate::parse::source::{Source, blank_between_rows};
use crate::{Fault, Format};

pub(super) const EXAMPLE: &str = "write an array of rows, such as [[0, 1], [255, 0]]";

/// Returns the cells, and a lexer that stands behind the last row. `has_size` says that a size
/// line will be checked against them.
pub(super) fn read<'a>(
    array: Array<'a>,
    source: &Source<'a>,
    has_size: bool,
) -> Result<(Cells, Lexer<'a>), Fault> {
    let mut rows = Rows {
        lexer: array.lexer,
        cells: Cells::default(),
        content: source.content,
        small_numbers: SmallNumbers::new(source.content),
        lines: source.lines.clone(),
        string: String::new(),
    };
    if array.layout == Layout::Flat {
        let open = rows.lexer.next();
        rows.bracketed(open, true)?;
        let (text, is_terrain) =
            (source.lines.rest(), matches!(source.content, Content::Terrain { .. }));
        let has_semicolons =
            text[offset_in(text, open.text)..offset_in(text, rows.lexer.rest)].contains(';');
        if !(has_semicolons || has_size || is_terrain || source.format_is_given) {
            let cause = "the array is flat, so its lines could be rows or a formatter's wrapping";
            let mut help = Message::from("put each row in brackets");
            if !source.content.has_costs() {
                help = help + ", or if each line is a row pass " + Hint::Format(Some(Format::Json));
            }
            return Err(rows.at(open.text, Fault::new(cause).with_help(help)));
        }
    } else {
        rows.run(array.layout == Layout::Enclosed)?;
        if array.layout == Layout::Bare && !has_size {
            check_one_map(source, array.lexer.peek().text, rows.lexer.rest)?;
        }
    }
    Ok((rows.cells, rows.lexer))
}

/// With no outer brackets, a blank line between `start` and `end` may part two maps.
fn check_one_map(source: &Source, start: &str, end: &str) -> Result<(), Fault> {
    let is_inside = |line: &Line| offset_in(start, line.text) > 0 && offset_in(line.text, end) > 0;
    let lines = source.lines.clone().filter(is_inside);
    let is_gap = |line: &Line| line.text.trim().is_empty();
    let is_double_spaced = lines.clone().step_by(2).all(|line| is_gap(&line));
    lines
        .clone()
        .find(is_gap)
        .filter(|_| !is_double_spaced)
        .map_or(Ok(()), |gap| Err(blank_between_rows(gap)))
}

struct Rows<'a> {
    lexer: Lexer<'a>,
    cells: Cells,
    content: Content<'a>,
    small_numbers: SmallNumbers,
    lines: Lines<'a>,
    /// A buffer for the string in a cell.
    string: String,
}

impl<'a> Rows<'a> {
    /// Reads rows for as long as they come.
    fn run(&mut self, is_enclosed: bool) -> Result<(), Fault> {
        loop {
            let before = self.lexer;
            // Without an outer bracket, `print(grid)` may follow the last row.
            while is_enclosed && skip_constructor(&mut self.lexer) {}
            let token = self.lexer.next();
            match (token.kind, is_enclosed) {
                (Kind::Open, _) => self.bracketed(token, false)?,
                (Kind::Quoted, _) => {
                    self.push_symbols(token)?;
                    self.end_row(&token.text[token.text.len() - 1..])?;
                }
                (Kind::Close, true) if before.peek().kind == Kind::Close => return Ok(()),
                (Kind::End, true) => return Err(self.cut_short(token)),
                (_, true) => return Err(self.unexpected(before.peek(), "expected a row")),
                (Kind::Close, false) => {
                    return Err(self.unexpected(token, "this bracket closes no array of rows"));
                }
                (_, false) => {
                    self.lexer = before;
                    return Ok(());
                }
            }
            skip_separator(&mut self.lexer);
        }
    }

    /// Reads from behind the bracket `open` to its partner: one row, or all rows of a flat array.
    fn bracketed(&mut self, open: Token, is_flat: bool) -> Result<(), Fault> {
        if !is_flat {
            self.try_small_numbers(open);
        }
        let mut follows_item = false;
        loop {
            let token = self.lexer.next_in_row();
            let is_empty = self.cells.row_len() == 0;
            if is_flat && !is_empty && (token.starts_line || token.kind == Kind::Semicolon) {
                self.end_row(token.text)?;
            }
            match token.kind {
                Kind::Close if is_flat && self.cells.row_len() == 0 => return Ok(()),
                Kind::Close => return self.end_row(token.text),
                Kind::End => return Err(self.cut_short(token)),
                Kind::Open => {
                    let cause = "this is nested too deeply: a row holds only cells";
                    return Err(self.unexpected(token, cause));
                }
                Kind::Semicolon if is_flat => {}
                Kind::Comma if follows_item => {}
                Kind::Comma => self.push(&token.text[..0], "")?,
                Kind::Quoted if is_empty && self.is_whole_row(token) => self.push_symbols(token)?,
                Kind::Quoted => self.push_string(token)?,
                _ if token.text == "..." => return Err(self.unexpected(token, "")),
                Kind::Word | Kind::Semicolon => self.push(token.text, &as_field(token.text))?,
            }
            follows_item = token.kind != Kind::Comma;
        }
    }

    /// The fast path, which leaves only the closing bracket if it applies.
    fn try_small_numbers(&mut self, open: Token) {
        let close = if open.text == "(" { b')' } else { open.text.as_bytes()[0] + 2 };
        let rest = self.lexer.rest;
        // Stopping at the next row too keeps the time linear where brackets do not match.
        let end = memchr::memchr2(close, open.text.as_bytes()[0], rest.as_bytes());
        if let Some(end) = end.filter(|&end| rest.as_bytes()[end] == close)
            && self.small_numbers.push_row(&rest[..end], Separator(b','), &mut self.cells.values)
        {
            self.lexer.rest = &rest[end..];
        }
    }

    /// Whether a string is a row on its own, as in `list("S.#")`.
    fn is_whole_row(&self, string: Token) -> bool {
        is_row_of_symbols(string) && self.lexer.peek().kind == Kind::Close
    }

    fn push(&mut self, place: &str, field: &str) -> Result<(), Fault> {
        self.cells.push_field(self.content, field).map_err(|fault| self.at(place, fault))
    }

    fn push_string(&mut self, token: Token) -> Result<(), Fault> {
        let mut string = std::mem::take(&mut self.string);
        string.clear();
        string.try_reserve(token.text.len())?;
        string.extend(token.characters().map(|(_, character)| character));
        self.push(
            token.text,
            if lone_symbol(&string).is_some() { &string } else { string.trim() },
        )?;
        self.string = string;
        Ok(())
    }

    /// Pushes a cell for each character, but for a line break at the end.
    fn push_symbols(&mut self, string: Token) -> Result<(), Fault> {
        let mut symbols = string.characters().filter(|&(_, symbol)| symbol != EMOJI_SELECTOR);
        while let Some((place, symbol)) = symbols.next() {
            if symbol != '\n' || symbols.clone().next().is_some() {
                self.push(place, symbol.encode_utf8(&mut [0; 4]))?;
            }
        }
        Ok(())
    }

    fn end_row(&mut self, place: &str) -> Result<(), Fault> {
        self.cells.end_row(self.content).map_err(|fault| self.at(place, fault))
    }

    fn cut_short(&self, end: Token) -> Fault {
        self.at(end.text, Fault::new("the file ends before a closing bracket"))
    }

    fn unexpected(&self, token: Token, cause: &str) -> Fault {
        let fault = match token.text {
            "..." => Fault::new("these dots stand for cells that were not printed")
                .with_help("print the whole array, or write it with numpy.save"),
            _ => Fault::new(cause).with_help(EXAMPLE),
        };
        self.at(token.text, fault)
    }

    fn at(&self, part: &str, fault: Fault) -> Fault {
        self.lines.locate(offset_in(self.lines.rest(), part), fault)
    }
}
