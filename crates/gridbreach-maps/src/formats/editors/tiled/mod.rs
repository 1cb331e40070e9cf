//! Tiled maps. `xml`, `json` and `csv` each parse a file into the one `model`, which is then
//! painted layer by layer.

mod csv;
mod data;
mod frame;
mod json;
mod model;
mod objects;
mod tiles;
mod xml;

use self::frame::Frame;
use self::model::Layer;
use self::objects::Objects;
use self::tiles::Tiles;
use super::canvas::Canvas;
use super::links::Links;
use super::traits::Matcher;
use super::{document, names};
use crate::message::hint::{Hint, Message};
use crate::message::wording::quoted;
use crate::parse::cells::Cells;
use crate::parse::legend::{Legend, Meaning};
use crate::parse::settings::Settings;
use crate::parse::source::Source;
use crate::{Fault, memory};

/// The CSV export is not recognised, since it is also a table.
pub(crate) fn is_tiled(source: &Source) -> bool {
    let text = document::text(source);
    let starts = ["<?xml", "<map ", "<tileset ", "<!DOCTYPE map"];
    // Without a closed element it is a title, such as `<map 1>`.
    let is_xml = starts.iter().any(|start| text.starts_with(start))
        && (text.contains("</") || text.contains("/>"));
    is_xml || super::json::has_keys(text, &["tilewidth", "layers"])
}

pub(crate) fn read(
    mut source: Source,
    settings: &Settings,
    links: &mut Links,
) -> Result<Cells, Fault> {
    document::skip_titles(&mut source);
    let legend = &settings.legend;
    let (mut map, empty_number) = match source.lines.rest().trim_start().as_bytes() {
        [b'<', ..] => (xml::map(&source.lines)?, 0),
        [b'{', ..] => (json::map(&source.lines)?, 0),
        _ => (csv::map(&mut source, settings.layers.first().map_or("", |name| name))?, -1),
    };
    let frame = Frame::of(&map, source.warnings)?;
    let paths: Vec<&str> = map.layers.iter().map(|layer| &*layer.path).collect();
    let mut is_named = names::select("layer", &paths, &settings.layers)?;
    let mut matcher = Matcher::new(legend);
    let tiles = Tiles::load(std::mem::take(&mut map.tilesets), "", links, &mut matcher)?;
    let objects = Objects::load(&map.layers, &tiles, legend, links, &mut matcher)?;

    let canvas = Canvas::new(frame.size[1], frame.size[0])?;
    let is_empty = memory::filled(true, canvas.len())?;
    let mut painter =
        Painter { canvas, is_empty, frame: &frame, tiles: &tiles, legend, empty_number };
    let of_empty = legend.given_number(empty_number);
    let mut left_open = Vec::new();
    if settings.layers.is_empty() {
        let mut has_meanings = of_empty.is_some_and(|meaning| meaning != Meaning::OPEN);
        for layer in &map.layers {
            let found = painter.paint(layer, None)?;
            has_meanings |= found.with_meaning;
            left_open.extend(found.without_meaning.then_some((&*layer.path, found.with_meaning)));
        }
        if !has_meanings && let Some(only) = only_layer(&map.layers, &objects, &matcher)? {
            is_named[only] = true;
        }
    }
    for (layer, _) in map.layers.iter().zip(&is_named).filter(|(_, is_named)| **is_named) {
        painter.paint(layer, Some(Meaning::WALL))?;
        frame.warn_of_offset(layer, source.warnings);
    }
    let Painter { mut canvas, is_empty, .. } = painter;
    canvas.paint_empty(&is_empty, of_empty)?;
    objects.paint(&map.layers, &is_named, &frame, &mut canvas)?;

    matcher.warn_of_unknown_names(source.warnings);
    let cells = canvas.finish(source.warnings);
    if is_named.contains(&true) {
        return Ok(cells);
    }
    if cells.values.iter().all(|&value| value == 0) {
        let found = "only tiles with a meaning were read, and none is a wall; name the walls with ";
        source.warnings.push(Message::from(found) + Hint::Layer(None));
    } else if !left_open.is_empty() && !legend.has_obstacles() {
        // A legend that names walls has said which tiles are none.
        source.warnings.push(left_open_warning(&left_open));
    }
    Ok(cells)
}

/// `layers` have tiles without a meaning. Each comes with whether it also has tiles with one.
fn left_open_warning(layers: &[(&str, bool)]) -> Message {
    let list = names::listed(layers.iter().map(|&(path, _)| path));
    let mixed = layers.iter().find(|&&(_, is_mixed)| is_mixed);
    let hint = mixed.map_or(Hint::Layer(None), |(path, _)| names::example(path, Hint::Layer));
    let found = format!("tiles without a meaning, in {list}, were read as open");
    Message::from(found) + "; if they are walls, pass " + hint
}

/// The layer that counts as named when none is, and no tile has a meaning.
fn only_layer(
    layers: &[Layer],
    objects: &Objects,
    matcher: &Matcher,
) -> Result<Option<usize>, Fault> {
    let of_tiles: Vec<usize> = (0..layers.len()).filter(|&nth| layers[nth].has_tiles).collect();
    match of_tiles[..] {
        [only] => return Ok(Some(only)),
        [] if objects.has_meanings() => return Ok(None),
        [] if layers.len() == 1 => return Ok(Some(0)),
        _ => {}
    }
    let paths: Vec<&str> = layers.iter().map(|layer| &*layer.path).collect();
    let mut fault = names::choose("layer", &paths, Hint::Layer);
    let kinds = [
        ("class", "classes", matcher.classes().collect::<Vec<_>>()),
        ("property", "properties", matcher.properties().collect()),
    ];
    for (key, plural, found) in kinds.iter().filter(|(.., found)| !found.is_empty()) {
        let entry =
            names::is_plain(found[0]).then(|| (format!("{key}:{}", found[0]), "wall".into()));
        let list = names::listed(found.iter().copied());
        fault = fault.add_to_cause(&format!("; the {plural} are {list}"));
        fault = fault.add_help(Message::from("or pass ") + Hint::Legend(entry));
    }
    Err(fault)
}

struct Painter<'a> {
    canvas: Canvas,
    /// The cells on which no layer that was read has a tile.
    is_empty: Vec<bool>,
    frame: &'a Frame,
    tiles: &'a Tiles,
    legend: &'a Legend,
    /// How the file writes the global ID 0.
    empty_number: i64,
}

/// Whether a layer has tiles with a meaning of their own, and tiles without.
#[derive(Default)]
struct Found {
    with_meaning: bool,
    without_meaning: bool,
}

impl Painter<'_> {
    fn paint(&mut self, layer: &Layer, default: Option<Meaning>) -> Result<Found, Fault> {
        let (mut found, mut last) = (Found::default(), (0, None));
        for chunk in &layer.chunks {
            let first = self.frame.index_of(chunk);
            let (width, cols) = (chunk.size[0] as usize, self.canvas.cols());
            let painted = chunk.visit(|nth, id| {
                if id != last.0 {
                    last = (id, self.meaning(id));
                    found.with_meaning |= last.1.is_some();
                    found.without_meaning |= last.1.is_none();
                }
                let index = first + nth / width * cols + nth % width;
                self.is_empty[index] = false;
                last.1.or(default).map_or(Ok(()), |meaning| self.canvas.paint(index, meaning))
            });
            painted
                .map_err(|fault| fault.within(&format!("in the layer {}", quoted(&layer.path))))?;
        }
        Ok(found)
    }

    fn meaning(&self, id: u32) -> Option<Meaning> {
        let by_number = self.legend.given_number(i64::from(id) + self.empty_number);
        by_number.or_else(|| self.tiles.matches(id)?.meaning(self.legend))
    }
}
