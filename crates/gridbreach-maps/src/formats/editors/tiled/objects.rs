//! Paints objects, which lie in pixels and inherit from templates and tiles.

use std::collections::HashMap;
use std::f64::consts::TAU;

use super::data::ID_MASK;
use super::frame::Frame;
use super::model::{Layer, Object, Shape};
use super::painter::Walls;
use super::tiles::{Artwork, Tiles};
use super::{json, xml};
use crate::Fault;
use crate::formats::editors::canvas::{Canvas, Point, rectangle};
use crate::formats::editors::links::{Link, Links, join};
use crate::formats::editors::names::in_layer;
use crate::formats::editors::traits::{Matcher, Matches};
use crate::parse::legend::{Legend, Meaning};
use crate::parse::lines::Lines;

/// The objects of a map with their templates and traits looked up.
pub(super) struct Objects<'a> {
    templates: HashMap<&'a str, Template>,
    all: Vec<Entry<'a>>,
}

struct Template {
    object: Object,
    matches: Matches,
    tiles: Tiles,
}

struct Entry<'a> {
    /// The index of its layer.
    layer: usize,
    object: &'a Object,
    meaning: Option<Meaning>,
    has_shapes: bool,
    /// For a tile object.
    artwork: Option<Artwork>,
}

impl<'a> Objects<'a> {
    /// `of_layers` are the matches of each layer's own properties.
    pub fn load(
        layers: &'a [Layer],
        of_layers: &[Matches],
        tiles: &Tiles,
        legend: &Legend,
        links: &mut Links,
        matcher: &mut Matcher,
    ) -> Result<Self, Fault> {
        let (mut templates, mut all) = (HashMap::new(), Vec::new());
        let objects = layers.iter().enumerate();
        for (layer, object) in
            objects.flat_map(|(nth, it)| it.objects.iter().map(move |o| (nth, o)))
        {
            let path = object.template.as_deref();
            if let Some(path) = path.filter(|path| !templates.contains_key(path)) {
                templates.insert(path, Template::load(&join("", path), links, matcher)?);
            }
            let template = path.map(|path| &templates[path]);
            let (tile, id) =
                match (object.tile, template.and_then(|it| Some((it, it.object.tile?)))) {
                    (Some(id), _) => (Some(tiles.get(id)), Some(id & ID_MASK)),
                    (None, Some((it, id))) => (Some(it.tiles.get(id)), tiles.id_of(&it.tiles, id)),
                    (None, None) => (None, None),
                };
            let artwork = tile.map(|tile| tile.map(|tile| tile.artwork).unwrap_or_default());
            let tile = tile.flatten();
            let mut matches = matcher.matches(&object.traits);
            template.inspect(|template| matches.inherit(&template.matches));
            tile.inspect(|tile| matches.inherit(&tile.matches));
            let meaning = match id.and_then(|id| legend.given_number(id.into())) {
                None => (matches.meaning_in(&of_layers[layer], legend))
                    .map_err(|fault| in_layer(fault, &layers[layer].path))?,
                given => given,
            };
            let has_shapes = tile.is_some_and(|tile| tile.has_shapes);
            all.push(Entry { layer, object, meaning, has_shapes, artwork });
        }
        Ok(Self { templates, all })
    }

    pub fn has_meanings(&self) -> bool {
        self.all.iter().any(|entry| entry.meaning.is_some())
    }

    /// Paints each object that has a meaning, and the others that are among their layer's `walls`.
    pub fn paint(
        &self,
        layers: &[Layer],
        walls: &[Walls],
        frame: &Frame,
        canvas: &mut Canvas,
    ) -> Result<(), Fault> {
        for &Entry { layer, object, meaning, has_shapes, artwork } in &self.all {
            let Some(meaning) = meaning.or(walls[layer].meaning(has_shapes)) else {
                continue;
            };
            let template =
                object.template.as_deref().map_or(object, |it| &self.templates[it].object);
            let size = [0, 1].map(|axis| object.size[axis].or(template.size[axis]));
            let shape = object.shape.as_ref().or(template.shape.as_ref());
            let mut points = match artwork {
                Some(artwork) => tile_outline(size, artwork, frame),
                None => outline(shape, size.map(|side| side.unwrap_or(0.0))),
            };
            canvas.spend(points.len() as f64)?;
            let degrees = object.rotation.or(template.rotation).unwrap_or(0.0);
            let [left, top] = object.position;
            for point in &mut points {
                let [x, y] = frame.turn(*point, degrees);
                *point = frame.in_cells([left + x, top + y], &layers[layer]);
            }
            let painted = match shape {
                Some(Shape::Polyline(_)) => canvas.paint_line(&points, meaning),
                _ => canvas.paint_polygon(&points, meaning),
            };
            painted.map_err(|fault| in_layer(fault, &layers[layer].path))?;
        }
        Ok(())
    }
}

impl Template {
    fn load(path: &str, links: &mut Links, matcher: &mut Matcher) -> Result<Self, Fault> {
        let parse =
            |it: &Lines| if xml::is_xml(it) { xml::template(it) } else { json::template(it) };
        let file = links.read(Link::TEMPLATE, path, parse)?;
        let tiles = Tiles::load(Vec::from_iter(file.tileset), path, links, matcher)?;
        Ok(Self { matches: matcher.matches(&file.object.traits), object: file.object, tiles })
    }
}

/// In pixels from the object's position, before it is turned.
fn outline(shape: Option<&Shape>, size: Point) -> Vec<Point> {
    const ELLIPSE_CORNERS: u8 = 64;
    match shape {
        None => rectangle([0.0; 2], size),
        Some(Shape::Polygon(points) | Shape::Polyline(points)) => points.clone(),
        Some(Shape::Ellipse) => (0..ELLIPSE_CORNERS)
            .map(|nth| (TAU * f64::from(nth) / f64::from(ELLIPSE_CORNERS)).sin_cos())
            .map(|(sin, cos)| [size[0] * (1.0 + cos) / 2.0, size[1] * (1.0 + sin) / 2.0])
            .collect(),
    }
}

/// A tile object hangs from its bottom-left corner unless its tileset says otherwise. On an
/// isometric map it is an upright picture, which stands on the bottom corner of one cell; there,
/// a tileset's offset only fits the artwork to that cell.
fn tile_outline(size: [Option<f64>; 2], artwork: Artwork, frame: &Frame) -> Vec<Point> {
    let unscaled = [0, 1].map(|it| artwork.size[it].filter(|&side| side > 0.0));
    let size = [0, 1].map(|it| size[it].or(unscaled[it]).unwrap_or(frame.tile_size[it]));
    if frame.is_isometric {
        let ([x, y], cell) = (artwork.anchor.unwrap_or([0.5, 1.0]), frame.cell_size());
        let foot = frame.off_screen([(0.5 - x) * size[0], (1.0 - y) * size[1]]);
        return rectangle([foot[0] - cell[0], foot[1] - cell[1]], cell);
    }
    let anchor = artwork.anchor.unwrap_or([0.0, 1.0]);
    let scale = [0, 1].map(|it| unscaled[it].map_or(1.0, |side| size[it] / side));
    rectangle([0, 1].map(|it| artwork.offset[it] * scale[it] - anchor[it] * size[it]), size)
}
