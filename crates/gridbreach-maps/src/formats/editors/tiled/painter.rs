//! Paints the layers of tiles.

use std::collections::BTreeSet;

use gridbreach::internal::fallible;

use super::frame::Frame;
use super::model::Layer;
use super::tiles::{Tile, Tiles};
use crate::Fault;
use crate::formats::editors::canvas::Canvas;
use crate::formats::editors::names::in_layer;
use crate::formats::editors::traits::Matches;
use crate::parse::legend::{Legend, Meaning};

/// Which of a layer's tiles and objects are walls, of those that have no meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walls {
    None,
    /// Those with collision shapes.
    Shapes,
    All,
}

impl Walls {
    pub fn meaning(self, has_shapes: bool) -> Option<Meaning> {
        (self == Self::All || self == Self::Shapes && has_shapes).then_some(Meaning::WALL)
    }
}

/// What the tiles of a layer turned out to be.
#[derive(Default)]
pub(super) struct Found {
    pub has_meanings: bool,
    pub has_walls: bool,
    /// The numbers of the first few tiles without a meaning.
    pub unknown: BTreeSet<i64>,
    /// Whether a tile without a meaning has collision shapes.
    pub has_shapes: bool,
}

pub(super) struct Painter<'a> {
    canvas: Canvas,
    /// The cells on which no layer that was read has a tile.
    is_empty: Vec<bool>,
    frame: &'a Frame,
    tiles: &'a Tiles,
    legend: &'a Legend,
    /// How the file writes the global ID 0.
    empty_number: i64,
}

impl<'a> Painter<'a> {
    pub fn new(
        frame: &'a Frame,
        tiles: &'a Tiles,
        legend: &'a Legend,
        empty_number: i64,
    ) -> Result<Self, Fault> {
        let canvas = Canvas::new(frame.size[1], frame.size[0])?;
        let is_empty = fallible::filled(true, canvas.len())?;
        Ok(Self { canvas, is_empty, frame, tiles, legend, empty_number })
    }

    /// What the legend makes of a cell without a tile.
    pub fn of_empty(&self) -> Option<Meaning> {
        self.legend.given_number(self.empty_number)
    }

    pub fn has_empty_cells(&self) -> bool {
        self.is_empty.contains(&true)
    }

    /// `matches` are those of the layer's own properties.
    pub fn paint(
        &mut self,
        layer: &Layer,
        matches: &Matches,
        walls: Walls,
    ) -> Result<Found, Fault> {
        let (mut found, mut last) = (Found::default(), (0, None));
        let (frame, empty_matters) = (self.frame, self.of_empty().is_some());
        for chunk in &layer.chunks {
            let place = frame.place(layer, chunk);
            let painted = chunk.visit(|nth, id| {
                if id != last.0 {
                    last = (id, self.meaning(id, matches, walls, &mut found)?);
                }
                let meaning = last.1.unwrap_or(Meaning::OPEN);
                match place(nth) {
                    Ok(index) => {
                        self.is_empty[index] = false;
                        self.canvas.paint(index, meaning)
                    }
                    Err(_) if meaning == Meaning::OPEN && !empty_matters => Ok(()),
                    Err(cause) => Err(Fault::new(cause).with_help(
                        "in Tiled, move the tiles to their cells, and clear the offset of the \
                         layer and of its groups",
                    )),
                }
            });
            painted.map_err(|fault| in_layer(fault, &layer.path))?;
        }
        Ok(found)
    }

    fn meaning(
        &self,
        id: u32,
        layer: &Matches,
        walls: Walls,
        found: &mut Found,
    ) -> Result<Option<Meaning>, Fault> {
        const MOST_UNKNOWN: usize = 8;
        let (number, plain) = (i64::from(id) + self.empty_number, Tile::default());
        let tile = self.tiles.get(id).unwrap_or(&plain);
        let meaning = match self.legend.given_number(number) {
            None => (tile.matches.meaning_in(layer, self.legend))
                .map_err(|fault| fault.within(&format!("at tile {number}")))?,
            given => given,
        };
        found.has_meanings |= meaning.is_some();
        found.has_walls |= matches!(meaning, Some(Meaning::Value(1..)));
        found.has_shapes |= meaning.is_none() && tile.has_shapes;
        if meaning.is_none() && found.unknown.len() < MOST_UNKNOWN {
            found.unknown.insert(number);
        }
        Ok(meaning.or(walls.meaning(tile.has_shapes)))
    }

    pub fn finish(mut self) -> Result<Canvas, Fault> {
        self.canvas.paint_empty(&self.is_empty, self.legend.given_number(self.empty_number))?;
        Ok(self.canvas)
    }
}
