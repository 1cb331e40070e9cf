//! The XML files of Tiled: maps (TMX), tilesets (TSX) and templates (TX).

use std::str::FromStr;

use gridbreach::internal::fallible::{TryVec, check_room};
use roxmltree::{Node, ParsingOptions};

use super::model::{
    Chunk, Data, Document, Layer, Object, Shape, Template, Tile, Tileset, class_of,
};
use crate::Fault;
use crate::formats::editors::canvas::Point;
use crate::formats::editors::json::malformed;
use crate::formats::editors::links::other_kind_of_file;
use crate::formats::editors::names::path_in;
use crate::formats::editors::traits::Traits;
use crate::message::wording::quoted;
use crate::parse::lines::Lines;

const MAX_GROUP_DEPTH: usize = 60;

pub(super) fn is_xml(lines: &Lines) -> bool {
    lines.rest().trim_start().starts_with('<')
}

pub(super) fn map(lines: &Lines) -> Result<Document, Fault> {
    parse(lines, "map", |map| {
        let mut document = Document {
            orientation: map.text("orientation"),
            size: map.pair(["width", "height"])?,
            is_infinite: map.text("infinite") == "1",
            tile_size: map.pair(["tilewidth", "tileheight"])?,
            tilesets: map.children("tileset").map(Element::tileset).collect::<Result<_, _>>()?,
            ..Document::default()
        };
        map.add_layers(&Layer::default(), 0, &mut document)?;
        Ok(document)
    })
}

pub(super) fn tileset(lines: &Lines) -> Result<Tileset, Fault> {
    parse(lines, "tileset", |tileset| tileset.tileset())
}

pub(super) fn template(lines: &Lines) -> Result<Template, Fault> {
    parse(lines, "template", |template| {
        let tileset = template.child("tileset").map(Element::tileset).transpose()?;
        let object = template.child("object").map(Element::object).transpose()?;
        Ok(Template { tileset, object: object.unwrap_or_default() })
    })
}

fn parse<T>(
    lines: &Lines,
    root_name: &str,
    read: impl FnOnce(Element) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let text = lines.rest();
    // Old maps name a DTD, but Tiled writes no entities, and those could blow a small file up.
    if let Some(at) = text.find("<!ENTITY") {
        return Err(lines.locate(at, malformed("XML", "it declares an entity")));
    }
    let parts = memchr::memchr2_iter(b'<', b'=', text.as_bytes()).count();
    check_room(parts.saturating_mul(512).saturating_add(text.len().saturating_mul(4)))?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    // A map may link to any file, so that is not quoted until its root shows what it is.
    let is_linked = root_name != "map";
    let tree = roxmltree::Document::parse_with_options(text, options).map_err(|error| {
        let reason = if is_linked { format!("see {}", error.pos()) } else { error.to_string() };
        malformed("XML", &reason)
    })?;
    let root = Element { node: tree.root_element(), lines };
    if root.name() != root_name {
        if is_linked {
            return Err(other_kind_of_file());
        }
        let found = quoted(root.name());
        return Err(
            root.at(Fault::new(format!("this XML holds a {found}, not a Tiled {root_name}")))
        );
    }
    read(root)
}

#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    lines: &'a Lines<'a>,
}

impl<'a> Element<'a> {
    fn add_layers(self, group: &Layer, depth: usize, map: &mut Document) -> Result<(), Fault> {
        if depth > MAX_GROUP_DEPTH {
            let cause = format!("groups are nested more than {MAX_GROUP_DEPTH} deep");
            return Err(self.at(Fault::new(cause)));
        }
        let is_layer = |it: &Self| matches!(it.name(), "layer" | "objectgroup" | "group");
        for child in self.all_children().filter(is_layer) {
            let [x, y]: Point = child.pair(["offsetx", "offsety"])?;
            let layer = Layer {
                path: path_in(&group.path, &child.text("name"))?,
                offset: [group.offset[0] + x, group.offset[1] + y],
                traits: map.add_traits(child.properties(), group),
                has_tiles: child.name() == "layer",
                chunks: child.chunks()?,
                objects: child.children("object").map(Self::object).collect::<Result<_, _>>()?,
            };
            match child.name() {
                "group" => child.add_layers(&layer, depth + 1, map)?,
                _ => map.layers.try_push(layer)?,
            }
        }
        Ok(())
    }

    fn chunks(self) -> Result<Vec<Chunk>, Fault> {
        let Some(data) = self.child("data") else { return Ok(Vec::new()) };
        let (encoding, compression) = (data.text("encoding"), data.text("compression"));
        let chunk = |frame: Self, content: Self| {
            let text = || content.node.text().unwrap_or_default().to_owned();
            let data = match &*encoding {
                "csv" => Data::Csv(text()),
                "base64" => {
                    Data::Base64 { text: text(), compression: super::data::short(&compression) }
                }
                "" => {
                    let id = |tile: Self| Ok(tile.number("gid")?.unwrap_or(0));
                    Data::Ids(content.children("tile").map(id).collect::<Result<_, Fault>>()?)
                }
                _ => {
                    return Err(
                        data.at(Fault::new(format!("unknown encoding {}", quoted(&encoding))))
                    );
                }
            };
            Ok(Chunk {
                corner: frame.pair(["x", "y"])?,
                size: frame.pair(["width", "height"])?,
                data,
            })
        };
        match data.child("chunk") {
            Some(_) => data.children("chunk").map(|it| chunk(it, it)).collect(),
            // An empty layer of an infinite map.
            None if self.node.document().root_element().attribute("infinite") == Some("1") => {
                Ok(Vec::new())
            }
            None => Ok(vec![chunk(self, data)?]),
        }
    }

    fn tileset(self) -> Result<Tileset, Fault> {
        let offset = self.child("tileoffset").map(|it| it.pair(["x", "y"])).transpose()?;
        Ok(Tileset {
            first_id: self.number("firstgid")?.unwrap_or(1),
            source: self.node.attribute("source").map(str::to_owned),
            alignment: self.text("objectalignment"),
            tile_size: [self.number("tilewidth")?, self.number("tileheight")?],
            offset: offset.unwrap_or_default(),
            tiles: self.children("tile").map(Self::tile).collect::<Result<_, _>>()?,
        })
    }

    fn tile(self) -> Result<Tile, Fault> {
        // A tile may show only a part of its image.
        let side = |name| match (self.number(name)?, self.child("image")) {
            (None, Some(image)) => image.number(name),
            (own, _) => Ok(own),
        };
        Ok(Tile {
            id: self.number("id")?.unwrap_or(0),
            traits: self.traits(),
            has_shapes: self.child("objectgroup").is_some_and(|it| it.child("object").is_some()),
            size: [side("width")?, side("height")?],
        })
    }

    fn object(self) -> Result<Object, Fault> {
        let shape = self.all_children().find_map(|child| match child.name() {
            "ellipse" => Some(Ok(Shape::Ellipse)),
            "polygon" => Some(child.points().map(Shape::Polygon)),
            "polyline" => Some(child.points().map(Shape::Polyline)),
            _ => None,
        });
        Ok(Object {
            template: self.node.attribute("template").map(str::to_owned),
            traits: self.traits(),
            tile: self.number("gid")?,
            position: self.pair(["x", "y"])?,
            size: [self.number("width")?, self.number("height")?],
            rotation: self.number("rotation")?,
            shape: shape.transpose()?,
        })
    }

    fn points(self) -> Result<Vec<Point>, Fault> {
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some([x.parse().ok()?, y.parse().ok()?])
        };
        let points: Option<_> = self.text("points").split_whitespace().map(point).collect();
        points.ok_or_else(|| self.at(Fault::new("these points are not pairs of numbers")))
    }

    fn traits(self) -> Traits {
        let class = class_of(self.text("type"), self.text("class"));
        Traits { name: self.text("name"), class, properties: self.properties() }
    }

    /// A property of a class type has members in place of a value, and counts as true.
    fn properties(self) -> Vec<(String, String)> {
        let value =
            |it: Self| if it.text("type") == "class" { "true".into() } else { it.text("value") };
        let properties = self.children("properties").flat_map(|list| list.children("property"));
        properties.map(|it| (it.text("name"), value(it))).collect()
    }

    fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn all_children(self) -> impl Iterator<Item = Self> {
        self.node.children().map(move |node| Self { node, ..self })
    }

    fn children(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.all_children().filter(move |child| child.name() == name)
    }

    fn child(self, name: &'static str) -> Option<Self> {
        self.children(name).next()
    }

    fn text(self, attribute: &str) -> String {
        self.node.attribute(attribute).unwrap_or_default().to_owned()
    }

    fn number<T: FromStr>(self, attribute: &str) -> Result<Option<T>, Fault> {
        let refuse =
            |value| self.at(Fault::new(format!("{attribute} cannot be {}", quoted(value))));
        let value = self.node.attribute(attribute);
        value.map(|value| value.trim().parse().map_err(|_| refuse(value))).transpose()
    }

    /// Two attributes that are 0 unless given.
    fn pair<T: FromStr + Default>(self, [x, y]: [&str; 2]) -> Result<[T; 2], Fault> {
        Ok([self.number(x)?.unwrap_or_default(), self.number(y)?.unwrap_or_default()])
    }

    fn at(self, fault: Fault) -> Fault {
        self.lines.locate(self.node.range().start, fault)
    }
}
