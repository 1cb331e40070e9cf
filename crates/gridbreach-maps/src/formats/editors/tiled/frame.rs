//! How a map's tiles and pixels become rows and columns.

use super::model::{Chunk, Document, Layer};
use crate::Fault;
use crate::formats::editors::canvas::{Point, check_tiles};
use crate::message::hint::Message;
use crate::message::wording::quoted;

/// Each pair is an x and a y.
pub(super) struct Frame {
    /// Tiled's coordinates of the cell (0, 0).
    origin: [i64; 2],
    pub size: [u64; 2],
    /// In the pixels that objects use.
    pub cell_size: Point,
    pub is_isometric: bool,
}

impl Frame {
    /// A frame that holds every chunk.
    pub fn of(map: &Document, warnings: &mut Vec<Message>) -> Result<Self, Fault> {
        if let kind @ ("hexagonal" | "staggered") = &*map.orientation {
            return Err(Fault::new(format!(
                "the map is {kind}, and only square grids are supported"
            )));
        }
        let chunks = || map.layers.iter().flat_map(|layer| &layer.chunks);
        check_tiles(
            "the layers hold",
            chunks().map(Chunk::tile_count).fold(0, u64::saturating_add),
        )?;
        let start = |axis: usize| chunks().map(|it| i64::from(it.corner[axis])).min();
        let end = |axis: usize| {
            chunks().map(|it| i64::from(it.corner[axis]) + i64::from(it.size[axis])).max()
        };
        let is_infinite = map.is_infinite && chunks().next().is_some();
        let origin = [0, 1].map(|axis| start(axis).filter(|_| is_infinite).unwrap_or(0));
        let ends =
            [0, 1].map(|axis| end(axis).filter(|_| is_infinite).unwrap_or(map.size[axis].into()));
        let sticks_out =
            |axis| start(axis).is_some_and(|it| it < origin[axis]) || end(axis) > Some(ends[axis]);
        if sticks_out(0) || sticks_out(1) {
            let [width, height] = map.size;
            return Err(Fault::new(format!(
                "a layer reaches past the map's {width} x {height} tiles"
            )));
        }
        if origin != [0, 0] {
            let [x, y] = origin;
            let text =
                format!("the map is infinite: row 0, column 0 is Tiled's tile x = {x}, y = {y}");
            warnings.push(text.into());
        }
        // An isometric map measures both axes in tile heights.
        let is_isometric = map.orientation == "isometric";
        let cell_size = if is_isometric { [map.tile_size[1]; 2] } else { map.tile_size };
        let size = [0, 1].map(|axis| (ends[axis] - origin[axis]) as u64);
        Ok(Self { origin, size, cell_size, is_isometric })
    }

    /// The index of a chunk's first cell in reading order.
    pub fn index_of(&self, chunk: &Chunk) -> usize {
        let [x, y] = [0, 1].map(|axis| (i64::from(chunk.corner[axis]) - self.origin[axis]) as u64);
        (y * self.size[0] + x) as usize
    }

    /// The point on the canvas for a point of an object in `layer`.
    pub fn in_cells(&self, pixels: Point, layer: &Layer) -> Point {
        // On an isometric map, the offset runs along the screen rather than the grid.
        let offset = if self.is_isometric { [0.0; 2] } else { layer.offset };
        [0, 1].map(|it| (pixels[it] + offset[it]) / self.cell_size[it] - self.origin[it] as f64)
    }

    /// An offset moves a layer's picture, not its tiles. That may surprise where it is large.
    pub fn warn_of_offset(&self, layer: &Layer, warnings: &mut Vec<Message>) {
        if layer.has_tiles && (0..2).any(|it| layer.offset[it].abs() > self.cell_size[it] / 2.0) {
            let path = quoted(&layer.path);
            warnings.push(format!("the layer {path} was read without its offset").into());
        }
    }
}
