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
    /// In pixels on the screen.
    pub tile_size: Point,
    pub is_isometric: bool,
}

impl Frame {
    /// The map's own rectangle, or for an infinite map one around tile (0, 0) and every chunk.
    pub fn of(map: &Document, warnings: &mut Vec<Message>) -> Result<Self, Fault> {
        if !matches!(&*map.orientation, "" | "orthogonal" | "isometric") {
            let kind = quoted(&map.orientation);
            return Err(Fault::new(format!(
                "the map is {kind}, and only orthogonal and isometric maps are supported"
            )));
        }
        let chunks = || map.layers.iter().flat_map(|it| it.chunks.iter().map(move |c| (it, c)));
        let tiles = chunks().map(|(_, chunk)| chunk.tile_count());
        check_tiles("the layers hold", tiles.fold(0, u64::saturating_add))?;
        let mut frame = Self {
            origin: [0; 2],
            size: map.size.map(u64::from),
            tile_size: map.tile_size,
            is_isometric: map.orientation == "isometric",
        };
        let is_infinite = map.is_infinite && chunks().next().is_some();
        for axis in 0..2 {
            let (mut start, mut end) = (0, i64::MIN);
            for (layer, chunk) in chunks() {
                let shift = frame.shift(layer).filter(|_| is_infinite).unwrap_or_default();
                let first = i64::from(chunk.corner[axis]) + shift[axis];
                (start, end) = (start.min(first), end.max(first + i64::from(chunk.size[axis])));
            }
            if is_infinite {
                (frame.origin[axis], frame.size[axis]) = (start, (end - start) as u64);
            } else if start < 0 || end > i64::from(map.size[axis]) {
                let [width, height] = map.size;
                return Err(Fault::new(format!(
                    "a layer reaches past the map's {width} x {height} tiles"
                )));
            }
        }
        if frame.origin != [0, 0] {
            let [x, y] = frame.origin;
            let text =
                format!("the map is infinite: row 0, column 0 is Tiled's tile x = {x}, y = {y}");
            warnings.push(text.into());
        }
        Ok(frame)
    }

    /// The whole cells by which a layer's offset moves its tiles, unless that is in doubt.
    fn shift(&self, layer: &Layer) -> Option<[i64; 2]> {
        let (pixels, cell) = (self.off_screen(layer.offset), self.cell_size());
        let cells = [0, 1].map(|axis| pixels[axis] / cell[axis]);
        // On an isometric map, an offset often stands for height.
        let is_in_doubt =
            |it: &f64| if self.is_isometric { it.abs() >= 0.5 } else { it.fract().abs() == 0.5 };
        (!cells.iter().any(is_in_doubt)).then(|| cells.map(|it| i64::from(it.round() as i32)))
    }

    /// A function from a tile's index in its chunk to that of its cell, or to why it has none.
    pub fn place(
        &self,
        layer: &Layer,
        chunk: &Chunk,
    ) -> impl Fn(usize) -> Result<usize, &'static str> {
        let corner = self.shift(layer).map(|shift| {
            [0, 1].map(|axis| i64::from(chunk.corner[axis]) + shift[axis] - self.origin[axis])
        });
        let doubt = match self.is_isometric {
            true => "the offset may stand for height, or move the tiles to other cells",
            false => "the offset puts the tiles halfway between two cells",
        };
        let (width, [cols, rows]) = (chunk.size[0] as usize, self.size.map(|side| side as i64));
        move |nth| {
            let [left, top] = corner.ok_or(doubt)?;
            let (x, y) = (left + (nth % width) as i64, top + (nth / width) as i64);
            let is_on_map = (0..cols).contains(&x) && (0..rows).contains(&y);
            is_on_map.then(|| (y * cols + x) as usize).ok_or("the offset moves a tile off the map")
        }
    }

    /// In the pixels that objects use. An isometric map measures both axes in tile heights.
    pub fn cell_size(&self) -> Point {
        if self.is_isometric { [self.tile_size[1]; 2] } else { self.tile_size }
    }

    /// The point on the canvas for a point of an object in `layer`.
    pub fn in_cells(&self, pixels: Point, layer: &Layer) -> Point {
        let (offset, cell) = (self.off_screen(layer.offset), self.cell_size());
        [0, 1].map(|axis| (pixels[axis] + offset[axis]) / cell[axis] - self.origin[axis] as f64)
    }

    /// Turns a point of an object clockwise around its position. Tiled does that on the screen.
    pub fn turn(&self, point: Point, degrees: f64) -> Point {
        if degrees == 0.0 {
            return point;
        }
        let (mut sin, mut cos) = degrees.to_radians().sin_cos();
        // Right angles are exact, so that no edge slips into the next cell.
        if degrees % 90.0 == 0.0 {
            (sin, cos) = (sin.round(), cos.round());
        }
        let [x, y] = self.on_screen(point);
        self.off_screen([x * cos - y * sin, x * sin + y * cos])
    }

    /// A distance in the pixels that objects use, as one on the screen.
    fn on_screen(&self, [x, y]: Point) -> Point {
        let aspect = self.tile_size[0] / self.tile_size[1];
        if self.is_isometric { [(x - y) * aspect / 2.0, (x + y) / 2.0] } else { [x, y] }
    }

    /// The inverse of [`Frame::on_screen`].
    pub fn off_screen(&self, [x, y]: Point) -> Point {
        let aspect = self.tile_size[0] / self.tile_size[1];
        if self.is_isometric { [y + x / aspect, y - x / aspect] } else { [x, y] }
    }
}
