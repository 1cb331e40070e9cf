//! The map on the page: its cells, its rulers, and the numbers on its cells.

use std::collections::{BTreeMap, BTreeSet};

use gridbreach::{Grid, Position};

use crate::picture::content::background::Background;
use crate::picture::content::layers::Layers;
use crate::picture::content::overlay::{Marker, Overlay, number};
use crate::picture::content::window::Window;
use crate::picture::palette::{FAINT_INK, RULE};
use crate::picture::scene::{Anchor, Font, Point, Scene, Shape, round_step};

/// The longer side of a map comes as near to this many pixels as whole pixels allow.
const IDEAL_SIDE: f32 = 840.0;
/// Beyond this many cells a side, cells share pixels.
pub(crate) const MAX_SIDE: usize = 2000;
const MAX_CELL: f32 = 44.0;
/// The cell sizes from which there is room for grid lines, and for numbers.
const RULED: f32 = 8.0;
const NUMBERED: f32 = 22.0;
/// Lengths stand on every cell, so they need more room not to look crowded.
const FULLY_NUMBERED: f32 = 34.0;

/// A map is cropped only if its cells would be too small for grid lines.
pub(crate) fn window(layers: &Layers) -> Window {
    let whole = Window::whole(layers.grid);
    let is_large = whole.rows.max(whole.cols) as f32 * RULED > IDEAL_SIDE;
    if is_large { layers.cropped() } else { whole }
}

pub(crate) struct MapView<'a> {
    pub grid: &'a Grid,
    pub window: Window,
    pub corner: Point,
    /// Pixels along a cell. At most one of this and `block` is more than 1.
    zoom: usize,
    /// Cells along a pixel.
    block: usize,
}

impl<'a> MapView<'a> {
    /// Places the map so that its rulers begin at the point given.
    pub fn new(grid: &'a Grid, window: Window, [left, top]: Point) -> Self {
        let side = window.rows.max(window.cols);
        let zoom = (IDEAL_SIDE / side as f32).round().clamp(1.0, MAX_CELL) as usize;
        let ruler = Font::Small.width(&(grid.rows() - 1).to_string()) + 6.0;
        Self {
            grid,
            window,
            corner: [left + ruler, top + 18.0],
            zoom,
            block: side.div_ceil(MAX_SIDE),
        }
    }

    pub fn far_corner(&self) -> Point {
        let [width, height] = self.size();
        [self.corner[0] + width, self.corner[1] + height]
    }

    /// The side of a cell, in pixels.
    pub fn cell(&self) -> f32 {
        self.zoom as f32 / self.block as f32
    }

    pub fn size(&self) -> Point {
        [self.window.cols, self.window.rows]
            .map(|cells| (cells.div_ceil(self.block) * self.zoom) as f32)
    }

    pub fn centre(&self, at: Position) -> Point {
        let along = |cells: usize| (cells as f32 + 0.5) * self.cell();
        let (row, col) = (at.row - self.window.top, at.col - self.window.left);
        [self.corner[0] + along(col), self.corner[1] + along(row)]
    }

    pub fn draw_background(&self, scene: &mut Scene, background: &Background, overlay: &Overlay) {
        let ([left, top], [right, bottom], [width, height]) =
            (self.corner, self.far_corner(), self.size());
        scene.rect(
            [left + width / 2.0, top + height / 2.0],
            [width + 2.0, height + 2.0],
            1.0,
            RULE,
        );
        let image = background.image(self.block, overlay);
        scene.shapes.push(Shape::Image { corner: self.corner, zoom: self.zoom, image });
        if self.cell() >= RULED {
            let edges = |start: f32, count| {
                (1..count).map(move |nth| start + nth as f32 * self.cell() - 0.5)
            };
            let down = edges(left, self.window.cols).map(|x| vec![[x, top], [x, bottom]]);
            let across = edges(top, self.window.rows).map(|y| vec![[left, y], [right, y]]);
            let lines = down.chain(across).collect();
            scene.shapes.push(Shape::Lines { lines, width: 1.0, colour: FAINT_INK, opacity: 0.1 });
        }
        self.draw_rulers(scene, overlay.annotations.first_index);
    }

    fn draw_rulers(&self, scene: &mut Scene, first: usize) {
        let digits = Font::Small.width(&self.grid.rows().max(self.grid.cols()).to_string());
        let step = round_step(f64::from((digits * 2.0 + 12.0) / self.cell())) as usize;
        let Window { top, left, rows, cols } = self.window;
        for col in (left.next_multiple_of(step)..left + cols).step_by(step) {
            let at = [self.centre(Position::new(top, col))[0], self.corner[1] - 13.0];
            scene.text(at, (first + col).to_string(), Font::Small, Anchor::Middle, FAINT_INK);
        }
        for row in (top.next_multiple_of(step)..top + rows).step_by(step) {
            let at = [self.corner[0] - 9.0, self.centre(Position::new(row, left))[1]];
            scene.text(at, (first + row).to_string(), Font::Small, Anchor::End, FAINT_INK);
        }
    }

    /// Writes each cell's saving, length or hardness on it, where cells are large enough.
    pub fn draw_numbers(
        &self,
        scene: &mut Scene,
        layers: &Layers,
        background: &Background,
        overlay: &Overlay,
    ) {
        if self.cell() < NUMBERED {
            return;
        }
        let savings: BTreeMap<Position, Option<f64>> = layers.shortcuts.iter().copied().collect();
        let marks: BTreeMap<Position, Marker> = overlay.marks.iter().copied().collect();
        let paths = overlay.series.iter().flat_map(|series| &series.paths);
        let on_paths: BTreeSet<&Position> = paths.copied().flatten().collect();
        let mut labels = Vec::new();
        for (at, byte) in self.window.cells(self.grid) {
            let colour = background.colour(background.fill(at, byte));
            let (value, fill) = match marks.get(&at) {
                Some(mark @ Marker::Saving(_)) => (savings[&at], mark.colour()),
                Some(_) => continue,
                None if on_paths.contains(&at) || layers.arrows.get(at).is_some() => continue,
                None if byte == 0 && self.cell() < FULLY_NUMBERED => continue,
                None if byte == 0 => (layers.length(at), colour),
                None => ((2..u8::MAX).contains(&byte).then_some(byte.into()), colour),
            };
            labels.extend(value.map(|value| (at, number(value), fill.ink())));
        }
        // Numbers on only some of the cells would mislead.
        if labels.iter().all(|(_, text, _)| Font::Small.width(text) < self.cell()) {
            for (at, text, ink) in labels {
                scene.text(self.centre(at), text, Font::Small, Anchor::Middle, ink);
            }
        }
    }
}
