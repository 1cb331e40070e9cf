//! What the XML and JSON forms of a Tiled map have in common.

use crate::formats::editors::canvas::Point;
use crate::formats::editors::traits::Traits;

#[derive(Default)]
pub(super) struct Document {
    pub orientation: String,
    /// Columns and rows. An infinite map takes its size from its chunks instead.
    pub size: [u32; 2],
    pub is_infinite: bool,
    /// In pixels.
    pub tile_size: Point,
    pub tilesets: Vec<Tileset>,
    /// The layers of tiles and of objects, taken out of their groups.
    pub layers: Vec<Layer>,
    /// The traits of the layers and groups, each with the index of its group's, which come earlier.
    pub layer_traits: Vec<(Traits, Option<usize>)>,
}

impl Document {
    /// Keeps the properties of a layer in `group`, and returns the layer's `traits`.
    pub fn add_traits(
        &mut self,
        properties: Vec<(String, String)>,
        group: &Layer,
    ) -> Option<usize> {
        self.layer_traits.push((Traits { properties, ..Traits::default() }, group.traits));
        Some(self.layer_traits.len() - 1)
    }
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The global ID of its tile 0.
    pub first_id: u32,
    /// The file that holds the rest.
    pub source: Option<String>,
    /// The point of a tile object that its position gives, such as `topleft`.
    pub alignment: String,
    /// In pixels.
    pub tile_size: [Option<f64>; 2],
    /// Moves the artwork of every tile, in pixels.
    pub offset: Point,
    /// The tiles that it says something about.
    pub tiles: Vec<Tile>,
}

pub(super) struct Tile {
    /// Within its tileset.
    pub id: u32,
    pub traits: Traits,
    /// Whether it has collision shapes.
    pub has_shapes: bool,
    /// In pixels, if it has an image of its own.
    pub size: [Option<f64>; 2],
}

#[derive(Default)]
pub(super) struct Layer {
    /// `group/name`.
    pub path: String,
    /// In pixels, with the offsets of its groups.
    pub offset: Point,
    /// An index into the document's `layer_traits`.
    pub traits: Option<usize>,
    pub has_tiles: bool,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
}

/// A rectangle of tiles. A layer of a finite map has one.
pub(super) struct Chunk {
    /// The x and y of its first tile.
    pub corner: [i32; 2],
    pub size: [u32; 2],
    pub data: Data,
}

/// Global IDs in reading order.
pub(super) enum Data {
    Ids(Vec<u32>),
    Csv(String),
    Base64 { text: String, compression: String },
}

/// A field that is `None` comes from the template.
#[derive(Default)]
pub(super) struct Object {
    pub template: Option<String>,
    pub traits: Traits,
    /// The global ID of the tile that it shows.
    pub tile: Option<u32>,
    pub position: Point,
    pub size: [Option<f64>; 2],
    /// Degrees clockwise around its position.
    pub rotation: Option<f64>,
    pub shape: Option<Shape>,
}

/// Points are relative to the object's position. An object with no shape is a rectangle.
pub(super) enum Shape {
    Ellipse,
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

/// Tiled 1.9 wrote `class`, and other versions `type`.
pub(super) fn class_of(r#type: String, class: String) -> String {
    if class.is_empty() { r#type } else { class }
}
