//! A grid as `serde` sees it: its size, its cells and any terrain, in reading order.
//!
//! That is format 1. Only a grid with links or forbidden moves is written in format 2, which leaves
//! `cells` empty and adds a fifth field. So a release that knows only format 1 refuses it, and an
//! encoding without field names can tell whether the fifth field follows.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::Grid;
use crate::collections::fallible::try_collect;
use crate::{Error, Position};

const FIELDS: &[&str] = &["rows", "cols", "cells", "terrain", "linked"];

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct Plain {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    terrain: Option<Vec<f64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    linked: Option<Linked>,
}

#[derive(Serialize, Deserialize)]
struct Linked {
    cells: Vec<u8>,
    links: Vec<(Position, Position, f64)>,
    forbidden: Vec<(Position, Position)>,
}

impl Plain {
    fn new(grid: &Grid) -> Result<Self, Error> {
        let (rows, cols) = (grid.rows, grid.cols);
        let costs = (0..rows * cols).filter_map(|nth| grid.terrain((nth / cols, nth % cols)));
        let terrain = grid.has_terrain().then(|| try_collect(costs)).transpose()?;
        let cells = try_collect(grid.iter_rows().flatten().copied())?;
        if grid.is_regular() {
            return Ok(Self { rows, cols, cells, terrain, linked: None });
        }
        let links = try_collect(grid.links().map(|link| (link.from, link.to, link.length)))?;
        let linked = Some(Linked { cells, links, forbidden: try_collect(grid.forbidden())? });
        Ok(Self { rows, cols, cells: Vec::new(), terrain, linked })
    }

    fn into_grid(self) -> Result<Grid, Error> {
        let regular = Linked { cells: self.cells, links: Vec::new(), forbidden: Vec::new() };
        let Linked { cells, links, forbidden } = self.linked.unwrap_or(regular);
        let mut grid = Grid::from_vec(self.rows, self.cols, cells)?;
        links.into_iter().try_for_each(|(from, to, length)| grid.link(from, to, length))?;
        forbidden.into_iter().try_for_each(|(from, to)| grid.forbid(from, to))?;
        self.terrain.into_iter().try_fold(grid, Grid::with_terrain)
    }
}

struct EitherFormat;

impl<'de> Visitor<'de> for EitherFormat {
    type Value = Plain;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grid")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Plain, A::Error> {
        Plain::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Plain, A::Error> {
        let missing = |nth: usize| de::Error::missing_field(FIELDS[nth]);
        let rows = fields.next_element()?.ok_or_else(|| missing(0))?;
        let cols = fields.next_element()?.ok_or_else(|| missing(1))?;
        let cells: Vec<u8> = fields.next_element()?.ok_or_else(|| missing(2))?;
        let terrain = fields.next_element()?.ok_or_else(|| missing(3))?;
        let linked = if cells.is_empty() { fields.next_element()?.flatten() } else { None };
        Ok(Plain { rows, cols, cells, terrain, linked })
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Plain::new(self).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let plain = deserializer.deserialize_struct("Grid", FIELDS, EitherFormat)?;
        plain.into_grid().map_err(de::Error::custom)
    }
}
