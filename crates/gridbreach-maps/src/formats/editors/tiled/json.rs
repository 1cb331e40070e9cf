//! The JSON files of Tiled: maps, tilesets and templates.

use std::collections::BTreeMap;

use gridbreach::internal::fallible::TryVec;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::model::{
    Chunk, Data, Document, Layer, Object, Shape, Template, Tile, Tileset, class_of,
};
use crate::Fault;
use crate::formats::editors::canvas::Point;
use crate::formats::editors::json::{malformed, parse, parse_linked};
use crate::formats::editors::names::path_in;
use crate::formats::editors::traits::{Traits, text_of};
use crate::parse::lines::Lines;

#[derive(Deserialize)]
struct MapJson<'a> {
    #[serde(default)]
    orientation: String,
    width: u32,
    height: u32,
    #[serde(default)]
    infinite: bool,
    tilewidth: f64,
    tileheight: f64,
    #[serde(default)]
    tilesets: Vec<TilesetJson>,
    #[serde(borrow)]
    layers: Vec<LayerJson<'a>>,
}

/// A layer, a group, or a chunk of a layer.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LayerJson<'a> {
    name: String,
    r#type: String,
    offsetx: f64,
    offsety: f64,
    properties: Value,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    compression: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Vec<LayerJson<'a>>,
    layers: Vec<LayerJson<'a>>,
    objects: Vec<ObjectJson>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TilesetJson {
    firstgid: Option<u32>,
    source: Option<String>,
    objectalignment: String,
    tilewidth: Option<f64>,
    tileheight: Option<f64>,
    tileoffset: Option<PointJson>,
    /// A list. Before Tiled 1.2 it was an object by ID, and the properties stood in another.
    tiles: Value,
    tileproperties: BTreeMap<u32, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ObjectJson {
    template: Option<String>,
    name: String,
    r#type: String,
    class: String,
    properties: Value,
    gid: Option<u32>,
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    ellipse: bool,
    polygon: Option<Vec<PointJson>>,
    polyline: Option<Vec<PointJson>>,
}

#[derive(Deserialize)]
struct PointJson {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct TemplateJson {
    tileset: Option<TilesetJson>,
    object: ObjectJson,
}

pub(super) fn map(lines: &Lines) -> Result<Document, Fault> {
    let map: MapJson = parse(lines)?;
    let mut document = Document {
        orientation: map.orientation,
        size: [map.width, map.height],
        is_infinite: map.infinite,
        tile_size: [map.tilewidth, map.tileheight],
        tilesets: map.tilesets.into_iter().map(Tileset::from).collect(),
        ..Document::default()
    };
    add_layers(map.layers, &Layer::default(), &mut document)?;
    Ok(document)
}

pub(super) fn tileset(lines: &Lines) -> Result<Tileset, Fault> {
    let keys = ["tilecount", "tiles", "tileproperties", "imagewidth"];
    parse_linked::<TilesetJson>(lines, &keys).map(Tileset::from)
}

pub(super) fn template(lines: &Lines) -> Result<Template, Fault> {
    let TemplateJson { tileset, object } = parse_linked(lines, &["object"])?;
    Ok(Template { tileset: tileset.map(Tileset::from), object: object.into() })
}

fn add_layers(list: Vec<LayerJson>, group: &Layer, map: &mut Document) -> Result<(), Fault> {
    for json in list {
        let parts = json.chunks.iter().chain([&json]);
        let chunks = parts.filter_map(|part| Some(chunk(part, part.data?, &json.compression)));
        let layer = Layer {
            path: path_in(&group.path, &json.name)?,
            offset: [group.offset[0] + json.offsetx, group.offset[1] + json.offsety],
            traits: map.add_traits(properties(&json.properties), group),
            has_tiles: json.r#type == "tilelayer",
            chunks: chunks.collect::<Result<_, _>>()?,
            objects: json.objects.into_iter().map(Object::from).collect(),
        };
        match &*json.r#type {
            "group" => add_layers(json.layers, &layer, map)?,
            "tilelayer" | "objectgroup" => map.layers.try_push(layer)?,
            _ => {}
        }
    }
    Ok(())
}

fn chunk(frame: &LayerJson, data: &RawValue, compression: &str) -> Result<Chunk, Fault> {
    let data = if data.get().starts_with('"') {
        let text = serde_json::from_str(data.get());
        let text = text.map_err(|error| malformed("JSON", &error.to_string()))?;
        Data::Base64 { text, compression: super::data::short(compression) }
    } else {
        Data::Csv(data.get().into())
    };
    Ok(Chunk { corner: [frame.x, frame.y], size: [frame.width, frame.height], data })
}

impl From<TilesetJson> for Tileset {
    fn from(json: TilesetJson) -> Self {
        let tile_of = |id, tile: &Value, list: &Value| Tile {
            id,
            traits: Traits {
                name: String::new(),
                class: class_of(text_of(&tile["type"]), text_of(&tile["class"])),
                properties: properties(list),
            },
            has_shapes: tile["objectgroup"]["objects"][0].is_object(),
            size: [["width", "imagewidth"], ["height", "imageheight"]]
                .map(|keys| keys.iter().find_map(|&key| tile[key].as_f64())),
        };
        let mut tiles = Vec::new();
        for tile in json.tiles.as_array().into_iter().flatten() {
            let id = tile["id"].as_u64().and_then(|id| id.try_into().ok());
            tiles.extend(id.map(|id| tile_of(id, tile, &tile["properties"])));
        }
        let old_ids = json.tiles.as_object().into_iter().flat_map(|tiles| tiles.keys());
        for id in
            old_ids.filter_map(|id| id.parse().ok()).chain(json.tileproperties.keys().copied())
        {
            let list = json.tileproperties.get(&id).unwrap_or(&Value::Null);
            tiles.push(tile_of(id, &json.tiles[id.to_string()], list));
        }
        Self {
            first_id: json.firstgid.unwrap_or(1),
            source: json.source,
            alignment: json.objectalignment,
            tile_size: [json.tilewidth, json.tileheight],
            offset: json.tileoffset.map_or([0.0; 2], |it| [it.x, it.y]),
            tiles,
        }
    }
}

impl From<ObjectJson> for Object {
    fn from(json: ObjectJson) -> Self {
        let points =
            |list: Vec<PointJson>| list.iter().map(|it| [it.x, it.y]).collect::<Vec<Point>>();
        let class = class_of(json.r#type, json.class);
        Self {
            template: json.template,
            traits: Traits { name: json.name, class, properties: properties(&json.properties) },
            tile: json.gid,
            position: [json.x, json.y],
            size: [json.width, json.height],
            rotation: json.rotation,
            shape: (json.ellipse.then_some(Shape::Ellipse))
                .or(json.polygon.map(points).map(Shape::Polygon))
                .or(json.polyline.map(points).map(Shape::Polyline)),
        }
    }
}

/// A list of names and values, or the object that Tiled wrote before 1.2.
fn properties(json: &Value) -> Vec<(String, String)> {
    // A property of a class type has members in place of a value, and counts as true.
    let value =
        |it: &Value| if it["type"] == "class" { "true".into() } else { text_of(&it["value"]) };
    match json {
        Value::Array(list) => list.iter().map(|it| (text_of(&it["name"]), value(it))).collect(),
        Value::Object(map) => {
            map.iter().map(|(name, value)| (name.clone(), text_of(value))).collect()
        }
        _ => Vec::new(),
    }
}
