//! Tiled maps. `xml`, `json` and `csv` each parse a file into the one `model`, which is then
//! painted layer by layer.

mod csv;
mod data;
mod frame;
mod json;
mod model;
mod objects;
mod painter;
mod tiles;
mod walls;
mod xml;

use self::frame::Frame;
use self::objects::Objects;
use self::painter::{Painter, Walls};
use self::tiles::Tiles;
use self::walls::Survey;
use super::links::Links;
use super::traits::{Matcher, Matches};
use super::{document, names};
use crate::Fault;
use crate::parse::cells::Cells;
use crate::parse::settings::Settings;
use crate::parse::source::Source;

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
        _ => (csv::map(&mut source, settings.layers.first().map_or("tiles", |name| name))?, -1),
    };
    let frame = Frame::of(&map, source.warnings)?;
    let paths: Vec<&str> = map.layers.iter().map(|layer| &*layer.path).collect();
    let is_named = names::select("layer", &paths, &settings.layers)?;
    let mut matcher = Matcher::new(legend);
    let tiles = Tiles::load(std::mem::take(&mut map.tilesets), "", links, &mut matcher)?;
    let of_layers = layer_matches(&map, &mut matcher);
    let objects = Objects::load(&map.layers, &of_layers, &tiles, legend, links, &mut matcher)?;
    matcher.check_names()?;

    let mut painter = Painter::new(&frame, &tiles, legend, empty_number)?;
    let layers = || map.layers.iter().zip(&of_layers);
    let walls = if settings.layers.is_empty() {
        let found = layers().map(|(layer, matches)| painter.paint(layer, matches, Walls::None));
        let survey = Survey {
            layers: &map.layers,
            found: found.collect::<Result<_, _>>()?,
            of_empty: painter.of_empty(),
            has_empty_cells: painter.has_empty_cells(),
            objects_have_meanings: objects.has_meanings(),
        };
        survey.walls(legend, &matcher)?
    } else {
        is_named.iter().map(|&is_named| if is_named { Walls::All } else { Walls::None }).collect()
    };
    for ((layer, matches), &walls) in layers().zip(&walls).filter(|it| *it.1 != Walls::None) {
        painter.paint(layer, matches, walls)?;
    }
    let mut canvas = painter.finish()?;
    objects.paint(&map.layers, &walls, &frame, &mut canvas)?;
    Ok(canvas.finish())
}

/// For each layer, the matches of its properties and of those that its groups hand down.
fn layer_matches(map: &model::Document, matcher: &mut Matcher) -> Vec<Matches> {
    let mut all: Vec<Matches> = Vec::new();
    for (traits, group) in &map.layer_traits {
        let mut matches = matcher.matches(traits);
        group.inspect(|&group| matches.inherit(&all[group]));
        all.push(matches);
    }
    let of_layer = |layer: &model::Layer| layer.traits.map(|nth| all[nth].clone());
    map.layers.iter().map(|layer| of_layer(layer).unwrap_or_default()).collect()
}
