//! What each global tile ID stands for.

use std::collections::BTreeMap;

use super::data::ID_MASK;
use super::model::Tileset;
use super::{json, xml};
use crate::Fault;
use crate::formats::editors::canvas::Point;
use crate::formats::editors::links::{Link, Links, join};
use crate::formats::editors::traits::{Matcher, Matches};
use crate::parse::lines::Lines;

/// The tilesets of a map or of a template.
#[derive(Default)]
pub(super) struct Tiles {
    by_first_id: BTreeMap<u32, Set>,
    /// The first IDs of the tilesets that have files, by their paths from the map.
    first_ids: BTreeMap<String, u32>,
}

struct Set {
    path: Option<String>,
    /// Stands for each tile that the tileset says nothing about.
    plain: Tile,
    tiles: BTreeMap<u32, Tile>,
}

#[derive(Default)]
pub(super) struct Tile {
    pub matches: Matches,
    pub has_shapes: bool,
    pub artwork: Artwork,
}

/// How a tile is drawn as an object.
#[derive(Clone, Copy, Default)]
pub(super) struct Artwork {
    /// Where the object's position lies in its rectangle, from 0 to 1.
    pub anchor: Option<Point>,
    /// In pixels, before the object scales it.
    pub size: [Option<f64>; 2],
    pub offset: Point,
}

impl Tiles {
    /// `from` is the path of the file that lists the tilesets, or empty for the map.
    pub fn load(
        tilesets: Vec<Tileset>,
        from: &str,
        links: &mut Links,
        matcher: &mut Matcher,
    ) -> Result<Self, Fault> {
        let parse = |lines: &Lines| {
            if xml::is_xml(lines) { xml::tileset(lines) } else { json::tileset(lines) }
        };
        let mut all = Self::default();
        for mut tileset in tilesets {
            let first_id = tileset.first_id;
            // A path that begins with a colon names a tileset built into Tiled.
            let path = tileset.source.take().filter(|path| !path.starts_with(':'));
            let path = path.map(|path| join(from, &path));
            if let Some(path) = &path {
                tileset = links.read(Link::TILESET, path, parse)?;
                all.first_ids.insert(path.clone(), first_id);
            }
            let Tileset { alignment, tile_size, offset, tiles, .. } = tileset;
            let artwork = Artwork { anchor: anchor(&alignment), size: tile_size, offset };
            let tiles = tiles.into_iter().map(|tile| {
                let size = [0, 1].map(|axis| tile.size[axis].or(tile_size[axis]));
                let (matches, has_shapes) = (matcher.matches(&tile.traits), tile.has_shapes);
                (tile.id, Tile { matches, has_shapes, artwork: Artwork { size, ..artwork } })
            });
            let plain = Tile { artwork, ..Tile::default() };
            all.by_first_id.insert(first_id, Set { path, plain, tiles: tiles.collect() });
        }
        Ok(all)
    }

    /// The tileset with the largest first ID that is not above `id`, and the ID within it.
    fn find(&self, id: u32) -> Option<(&Set, u32)> {
        let (first_id, set) = self.by_first_id.range(..=id & ID_MASK).next_back()?;
        Some((set, (id & ID_MASK) - first_id))
    }

    pub fn get(&self, id: u32) -> Option<&Tile> {
        self.find(id).map(|(set, id)| set.tiles.get(&id).unwrap_or(&set.plain))
    }

    /// The global ID here of a tile of `template`, which numbers its tileset by itself.
    pub fn id_of(&self, template: &Self, id: u32) -> Option<u32> {
        let (set, id) = template.find(id)?;
        self.first_ids.get(set.path.as_ref()?)?.checked_add(id)
    }
}

fn anchor(alignment: &str) -> Option<Point> {
    let along = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    let is_given = !matches!(alignment, "" | "unspecified");
    is_given.then(|| [along("left", "right"), along("top", "bottom")])
}
