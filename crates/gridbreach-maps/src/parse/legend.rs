//! What symbols, numbers, colours and an editor's names stand for.

use std::collections::BTreeMap;

use gridbreach::Cell;
use gridbreach::internal::Symbol;

use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::message::wording::{printable_char, quoted};

/// Follows many emoji to ask for their coloured form. It is no cell.
pub(crate) const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The PNG reader keeps a byte for each pixel, and light and dark take two of its values.
const MAX_COLOURS: usize = 254;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meaning {
    /// The byte of a grid cell, or a terrain cost.
    Value(u8),
    Mark(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Start,
    Goal,
    Member,
}

impl Meaning {
    pub const OPEN: Self = Self::Value(0);
    pub const WALL: Self = Self::Value(1);
    pub const SOLID: Self = Self::Value(u8::MAX);

    /// The usual meaning of a symbol in a text map.
    pub fn of_symbol(symbol: char) -> Option<Self> {
        Some(match Symbol::of(symbol)? {
            Symbol::Cell(cell) => Self::Value(cell.into()),
            Symbol::Start => Self::Mark(Mark::Start),
            Symbol::Goal => Self::Mark(Mark::Goal),
            Symbol::Member => Self::Mark(Mark::Member),
        })
    }

    fn of_number(number: i64) -> Option<Self> {
        if number == -1 { Some(Self::SOLID) } else { u8::try_from(number).ok().map(Self::Value) }
    }

    pub fn of_name(name: &str) -> Option<Self> {
        Some(match name.trim().to_ascii_lowercase().as_str() {
            "start" => Self::Mark(Mark::Start),
            "goal" => Self::Mark(Mark::Goal),
            "member" => Self::Mark(Mark::Member),
            cell => Self::Value(cell.parse::<Cell>().ok()?.into()),
        })
    }
}

/// The user's entries. A digit is both a symbol and a number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Legend {
    symbols: BTreeMap<char, Meaning>,
    numbers: BTreeMap<i64, Meaning>,
    colours: BTreeMap<[u8; 3], Meaning>,
    classes: BTreeMap<String, Meaning>,
    properties: BTreeMap<String, Meaning>,
}

impl Legend {
    pub const EMPTY: &Self = &Self {
        symbols: BTreeMap::new(),
        numbers: BTreeMap::new(),
        colours: BTreeMap::new(),
        classes: BTreeMap::new(),
        properties: BTreeMap::new(),
    };

    pub fn add(&mut self, entry: &str) -> Result<(), Fault> {
        let refuse = |why: &str| Fault::new(format!("the legend entry {} {why}", quoted(entry)));
        let (key, name) = entry
            .rsplit_once('=')
            .ok_or_else(|| refuse("is not of the form KEY=MEANING, such as x=wall"))?;
        let meaning = Meaning::of_name(name).ok_or_else(|| {
            refuse("must end in open, wall, solid, start, goal, member or a hardness of 1 to 254")
        })?;
        let symbol = lone_symbol(key).filter(|&c| c != char::REPLACEMENT_CHARACTER);
        let (number, colour) = (key.parse().ok(), colour(key));
        let name = |prefix| key.strip_prefix(prefix).filter(|name: &&str| !name.is_empty());
        let (class, property) = (name("class:"), name("property:"));
        if symbol.is_none() && number.is_none() && colour.is_none() && class.or(property).is_none()
        {
            return Err(refuse(
                "must begin with one character, a whole number, a colour such as rgb:ff0000, \
                 class:NAME or property:NAME",
            ));
        }
        self.symbols.extend(symbol.map(|key| (key, meaning)));
        self.numbers.extend(number.map(|key| (key, meaning)));
        self.colours.extend(colour.map(|key| (key, meaning)));
        self.classes.extend(class.map(|key| (key.into(), meaning)));
        self.properties.extend(property.map(|key| (key.into(), meaning)));
        if self.colours.len() > MAX_COLOURS {
            return Err(refuse(&format!("is past the limit of {MAX_COLOURS} colours")));
        }
        Ok(())
    }

    /// What the user said that a symbol means.
    pub fn is_empty(&self) -> bool {
        let Self { symbols, numbers, colours, classes, properties } = self;
        symbols.len() + numbers.len() + colours.len() + classes.len() + properties.len() == 0
    }

    pub fn given(&self, symbol: char) -> Option<Meaning> {
        self.symbols.get(&symbol).copied()
    }

    pub fn symbol(&self, symbol: char) -> Option<Meaning> {
        self.given(symbol).or_else(|| Meaning::of_symbol(symbol))
    }

    pub fn number(&self, number: i64) -> Option<Meaning> {
        self.given_number(number).or_else(|| Meaning::of_number(number))
    }

    pub fn given_number(&self, number: i64) -> Option<Meaning> {
        self.numbers.get(&number).copied()
    }

    pub fn classes(&self) -> &BTreeMap<String, Meaning> {
        &self.classes
    }

    pub fn properties(&self) -> &BTreeMap<String, Meaning> {
        &self.properties
    }

    pub fn colours(&self) -> &BTreeMap<[u8; 3], Meaning> {
        &self.colours
    }

    /// Whether some number, class or property is a wall or solid.
    pub fn has_obstacles(&self) -> bool {
        let all =
            self.numbers.values().chain(self.classes.values()).chain(self.properties.values());
        all.copied().any(|meaning| matches!(meaning, Meaning::Value(1..)))
    }

    pub fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    /// Whether some symbol is not also a number.
    pub fn has_other_symbols_than_digits(&self) -> bool {
        self.symbols.keys().any(|symbol| !symbol.is_ascii_digit())
    }

    /// Whether some number is not also a symbol.
    pub fn has_long_numbers(&self) -> bool {
        self.numbers.keys().any(|number| !(0..=9).contains(number))
    }

    /// Whether a character at the end of a line is mere padding from an editor or a spreadsheet.
    pub fn is_padding(&self, c: char) -> bool {
        c == ' ' || ((c.is_whitespace() || matches!(c, ',' | ';')) && self.given(c).is_none())
    }
}

/// The character of a text that has only one.
pub(crate) fn lone_symbol(text: &str) -> Option<char> {
    let mut symbols = text.chars().filter(|&c| c != EMOJI_SELECTOR);
    symbols.next().filter(|_| symbols.next().is_none())
}

fn colour(key: &str) -> Option<[u8; 3]> {
    let digits = key.strip_prefix("rgb:")?;
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    is_hex.then_some(channels)
}

/// The help for a symbol or number that has no meaning.
pub(crate) fn legend_help(key: &str) -> Message {
    let entry = Hint::Legend(Some((key.into(), "wall".into())));
    Message::from("say what it means, as in ")
        + entry
        + " (or open, solid, start, goal, member, a hardness)"
}

pub(crate) fn unknown_symbol(symbol: char) -> Fault {
    if symbol == char::REPLACEMENT_CHARACTER {
        return Fault::new("this character is not valid UTF-8").with_help("save the file as UTF-8");
    }
    if symbol.is_whitespace() || printable_char(symbol) != symbol {
        let name = if symbol == '\t' { "a tab" } else { "an invisible character" };
        return Fault::new(format!("{name} (U+{:04X}) is not a cell", u32::from(symbol)))
            .with_help("delete it, or write an open cell as a dot");
    }
    let key = symbol.to_string();
    Fault::new(format!("unknown symbol {}", quoted(&key))).with_help(legend_help(&key))
}
