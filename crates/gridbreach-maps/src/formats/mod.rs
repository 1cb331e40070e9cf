//! The map formats: a module for each, and [`FORMATS`], the table that lists them.

mod advice;
mod array;
pub mod costs;
mod editors;
mod moving_ai;
mod npy;
mod own;
#[cfg(feature = "png")]
mod png;
mod table;
mod text;

use std::borrow::Cow;
use std::str::FromStr;

pub(crate) use self::editors::links::Links;
#[cfg(feature = "files")]
pub(crate) use self::editors::links::MAX_LINKED_BYTES;
use self::editors::{ldtk, tiled};
use self::text::in_place::Rectangle;
use crate::message::hint::{Hint, Message};
use crate::message::wording::quoted;
use crate::parse::cells::{Cells, Content};
use crate::parse::decode::{NPY_SIGNATURE, PNG_SIGNATURE, decode};
use crate::parse::settings::Settings;
use crate::parse::source::Source;
use crate::{Error, Fault, Format};

/// A file is read as the first format that recognises it. Those that take bytes come first.
const FORMATS: [Entry; 10] = [
    Entry { format: Format::Costs, aliases: &[], has_numbers: true, parser: Parser::Costs },
    Entry {
        format: Format::Png,
        aliases: &[],
        has_numbers: false,
        parser: Parser::Binary { signature: PNG_SIGNATURE, read: png::read },
    },
    Entry {
        format: Format::Npy,
        aliases: &["numpy"],
        has_numbers: true,
        parser: Parser::Binary {
            signature: NPY_SIGNATURE,
            read: |bytes, settings, _| npy::read(bytes, Content::Map(&settings.legend)),
        },
    },
    Entry {
        format: Format::Ldtk,
        aliases: &["ldtkl"],
        has_numbers: true,
        parser: Parser::Editor { recognises: ldtk::is_ldtk, read: ldtk::read },
    },
    Entry {
        format: Format::Tiled,
        aliases: &["tmx", "tmj"],
        has_numbers: true,
        parser: Parser::Editor { recognises: tiled::is_tiled, read: tiled::read },
    },
    Entry {
        format: Format::Gridbreach,
        aliases: &[],
        has_numbers: true,
        parser: Parser::Lines {
            recognises: own::is_own,
            read: |source| own::read(source).map(Parsed::Cells),
        },
    },
    Entry {
        format: Format::MovingAi,
        aliases: &["moving-ai", "map"],
        has_numbers: false,
        parser: Parser::Lines {
            recognises: moving_ai::has_header,
            read: |source| moving_ai::read(source).map(Parsed::Cells),
        },
    },
    Entry {
        format: Format::Json,
        aliases: &[],
        has_numbers: true,
        parser: Parser::Lines {
            recognises: array::is_array,
            read: |source| array::read(source).map(Parsed::Cells),
        },
    },
    Entry {
        format: Format::Table,
        aliases: &["csv", "tsv"],
        has_numbers: true,
        parser: Parser::Lines {
            recognises: table::is_table,
            read: |source| table::read(source).map(Parsed::Cells),
        },
    },
    Entry {
        format: Format::Text,
        aliases: &["txt"],
        has_numbers: false,
        parser: Parser::Lines { recognises: |_| true, read: read_text },
    },
];

struct Entry {
    format: Format,
    /// Names that parse to this format, besides [`Format::name`].
    aliases: &'static [&'static str],
    /// Whether a cell can be a number of several digits.
    has_numbers: bool,
    parser: Parser,
}

enum Parser {
    Binary { signature: &'static [u8], read: ReadBytes },
    Lines { recognises: fn(&Source) -> bool, read: fn(Source) -> Result<Parsed, Fault> },
    Editor { recognises: fn(&Source) -> bool, read: ReadProject },
    Costs,
}

type ReadProject = fn(Source, &Settings, &mut Links) -> Result<Cells, Fault>;
type ReadBytes = fn(&[u8], &Settings, &mut Vec<Message>) -> Result<Cells, Fault>;

enum Parsed {
    Cells(Cells),
    /// Rows that are valid, and will be converted in the file's own buffer.
    InPlace(Rectangle),
}

/// Reads a map in the format that `settings` name, or else in the one that its content shows.
pub(crate) fn read(
    bytes: Cow<[u8]>,
    settings: &Settings,
    links: &mut Links,
    warnings: &mut Vec<Message>,
) -> Result<Cells, Fault> {
    for entry in &FORMATS {
        match entry.parser {
            Parser::Binary { signature, read }
                if entry.is_chosen(settings, || bytes.starts_with(signature)) =>
            {
                entry.check_settings(settings, warnings)?;
                let cells = read(&bytes, settings, warnings)?;
                return entry.unless_costs(cells, &bytes, settings);
            }
            // Whole costs look just like walls, so they are never recognised.
            Parser::Costs if entry.is_chosen(settings, || false) => {
                entry.check_settings(settings, warnings)?;
                let content = Content::Costs(&settings.legend);
                return costs::read(bytes, content, settings.skip_lines, warnings);
            }
            _ => {}
        }
    }
    let text = decode(bytes)?;
    match parse(&text, settings, links, warnings) {
        Ok(Parsed::Cells(cells)) => Ok(cells),
        Ok(Parsed::InPlace(rectangle)) => rectangle.into_cells(text),
        Err(fault) => Err(advice::other_kind_of_file(&text).unwrap_or_else(|| {
            advice::with_other_unknown_keys(fault, &settings.legend, |legend| {
                let settings = Settings { legend: legend.clone(), ..settings.clone() };
                parse(&text, &settings, links, &mut Vec::new()).err()
            })
        })),
    }
}

fn parse(
    text: &str,
    settings: &Settings,
    links: &mut Links,
    warnings: &mut Vec<Message>,
) -> Result<Parsed, Fault> {
    let mut source =
        Source::new(text, Content::Map(&settings.legend), settings.skip_lines, warnings)?;
    source.format_is_given = settings.format.is_some();
    for entry in &FORMATS {
        match entry.parser {
            Parser::Lines { recognises, read }
                if entry.is_chosen(settings, || recognises(&source)) =>
            {
                entry.check_settings(settings, source.warnings)?;
                return match read(source)? {
                    Parsed::Cells(cells) => {
                        entry.unless_costs(cells, text.as_bytes(), settings).map(Parsed::Cells)
                    }
                    in_place => Ok(in_place),
                };
            }
            Parser::Editor { recognises, read }
                if entry.is_chosen(settings, || recognises(&source)) =>
            {
                entry.check_settings(settings, source.warnings)?;
                return read(source, settings, links).map(Parsed::Cells);
            }
            _ => {}
        }
    }
    unreachable!("every format is in the table, and the last recognises any text")
}

fn read_text(mut source: Source) -> Result<Parsed, Fault> {
    let shape = text::measure(&mut source)?;
    match Rectangle::find(&source, &shape) {
        Some(rectangle) => Ok(Parsed::InPlace(rectangle)),
        None => text::read(source, &shape).map(Parsed::Cells),
    }
}

#[cfg(not(feature = "png"))]
mod png {
    use super::{Cells, Fault, Message, Settings};

    pub fn read(_: &[u8], _: &Settings, _: &mut Vec<Message>) -> Result<Cells, Fault> {
        Err(Fault::new("reading a PNG image needs the `png` feature of gridbreach-maps"))
    }
}

impl Entry {
    fn is_chosen(&self, settings: &Settings, is_recognised: impl FnOnce() -> bool) -> bool {
        settings.format.map_or_else(is_recognised, |format| format == self.format)
    }

    /// Refuses a map with no open cell if the file also reads as costs, unless the format was given.
    fn unless_costs(&self, cells: Cells, file: &[u8], settings: &Settings) -> Result<Cells, Fault> {
        if settings.format.is_some()
            || self.format == Format::Gridbreach
            || cells.values.contains(&0)
        {
            return Ok(cells);
        }
        let content = Content::Costs(&settings.legend);
        let as_costs =
            costs::read(file.into(), content, settings.skip_lines.or(Some(0)), &mut Vec::new());
        if !as_costs.is_ok_and(|costs| costs.values.contains(&0)) {
            return Ok(cells);
        }
        let [costs, walls] = [Format::Costs, self.format].map(|format| Hint::Format(Some(format)));
        let help = Message::from("pass ") + costs + " for costs, or " + walls + " for walls";
        Err(Fault::new("the map has no open cell, so its numbers could be costs").with_help(help))
    }

    /// Refuses a setting that means nothing in this format, since the user expects another reading.
    fn check_settings(
        &self,
        settings: &Settings,
        warnings: &mut Vec<Message>,
    ) -> Result<(), Fault> {
        let Settings { legend, skip_lines, cell_size, layers, level, .. } = settings;
        let is_binary = matches!(self.parser, Parser::Binary { .. });
        let is_editor = matches!(self.parser, Parser::Editor { .. });
        let has_names = !legend.classes().is_empty() || !legend.properties().is_empty();
        let has_only_numbers = is_editor || self.format == Format::Costs;
        let is_image = self.format == Format::Png;
        let checks = [
            ("", Hint::CellSize(None), !is_image && cell_size.is_some_and(|size| size > 1)),
            ("", Hint::SkipLines(None), is_binary && skip_lines.is_some_and(|count| count > 0)),
            ("a colour in ", Hint::Legend(None), !is_image && !legend.colours().is_empty()),
            ("a symbol in ", Hint::Legend(None), is_image && legend.has_symbols()),
            ("a number in ", Hint::Legend(None), is_image && legend.has_long_numbers()),
            (
                "a symbol in ",
                Hint::Legend(None),
                has_only_numbers && legend.has_other_symbols_than_digits(),
            ),
            ("a class or property in ", Hint::Legend(None), !is_editor && has_names),
            ("", Hint::Layer(None), !is_editor && !layers.is_empty()),
            ("", Hint::Level(None), self.format != Format::Ldtk && level.is_some()),
        ];
        if let Some((part, hint, _)) = checks.into_iter().find(|&(.., is_unused)| is_unused) {
            let cause = format!("a setting does not apply to a map in {} format", self.format);
            let help = Message::from(format!("leave out {part}"))
                + hint
                + ", or name another "
                + Hint::Format(None);
            return Err(Fault::new(cause).with_help(help));
        }
        // One legend may serve tables and text alike, and no cell of a text has such a number.
        if !self.has_numbers && legend.has_long_numbers() {
            let rest = format!(" has no effect on a map in {} format", self.format);
            warnings.push(Message::from("a number in ") + Hint::Legend(None) + rest);
        }
        Ok(())
    }
}

/// Ignores letter case, and also takes the usual file extensions.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let lower = name.to_ascii_lowercase();
        let is_named =
            |entry: &&Entry| entry.format.name() == lower || entry.aliases.contains(&&*lower);
        FORMATS.iter().find(is_named).map(|entry| entry.format).ok_or_else(|| {
            let names: Vec<&str> = Format::ALL.iter().map(|format| format.name()).collect();
            let (last, others) = (names[names.len() - 1], names[..names.len() - 1].join(", "));
            let cause = format!("{} is not a format; choose {others} or {last}", quoted(name));
            Error::Setting(Fault::new(cause))
        })
    }
}

#[test]
fn the_table_lists_every_format() {
    for &format in Format::ALL {
        assert_eq!(format.name().parse::<Format>().unwrap(), format);
    }
}
