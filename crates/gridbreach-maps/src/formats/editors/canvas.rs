//! The grid on which layers and objects are painted. Where they overlap, the hardest wins.

use gridbreach::internal::fallible::TryVec;

use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::parse::cells::Cells;
use crate::parse::legend::Meaning;

/// The most cells of a map, and the most tiles in all its layers. At 4 bytes a tile, compressed
/// layers unpack to at most 1 GiB.
pub(super) const MAX_TILES: u64 = 1 << 28;

/// An x and a y in cells, from the map's top-left corner.
pub(super) type Point = [f64; 2];

pub(super) struct Canvas {
    cells: Cells,
    /// The cells that objects may still cover, so that many large ones cannot take for ever.
    allowance: f64,
}

pub(super) fn check_tiles(what: &str, count: u64) -> Result<(), Fault> {
    if count > MAX_TILES {
        return Err(Fault::new(format!("{what} {count} tiles, past the limit of {MAX_TILES}")));
    }
    Ok(())
}

impl Canvas {
    pub fn new(rows: u64, cols: u64) -> Result<Self, Fault> {
        if rows == 0 || cols == 0 {
            return Err(Fault::new("the map has no tiles"));
        }
        check_tiles("the map spans", rows.saturating_mul(cols))?;
        let mut cells = Cells::with_shape(rows as usize, cols as usize)?;
        cells.rows = rows as usize;
        cells.values.resize(cells.rows * cells.cols, 0);
        Ok(Self { cells, allowance: MAX_TILES as f64 })
    }

    pub fn len(&self) -> usize {
        self.cells.values.len()
    }

    /// Paints a cell by its index in reading order.
    #[inline]
    pub fn paint(&mut self, index: usize, meaning: Meaning) -> Result<(), Fault> {
        match meaning {
            Meaning::Value(value) => self.cells.values[index] = self.cells.values[index].max(value),
            Meaning::Mark(mark) => self.cells.marks.try_push((index, mark))?,
        }
        Ok(())
    }

    /// Gives the cells that no layer filled their meaning, if the legend has one.
    pub fn paint_empty(
        &mut self,
        is_empty: &[bool],
        meaning: Option<Meaning>,
    ) -> Result<(), Fault> {
        let Some(meaning) = meaning else { return Ok(()) };
        let mut empty = (0..self.len()).filter(|&index| is_empty[index]);
        empty.try_for_each(|index| self.paint(index, meaning))
    }

    /// Paints the cell that holds a point. Off the map a wall is nothing, but a mark would be missed.
    pub fn paint_at(&mut self, [x, y]: Point, meaning: Meaning) -> Result<(), Fault> {
        let Cells { rows, cols, .. } = self.cells;
        if (0.0..cols as f64).contains(&x) && (0.0..rows as f64).contains(&y) {
            return self.paint(y as usize * cols + x as usize, meaning);
        }
        let Meaning::Mark(_) = meaning else { return Ok(()) };
        let [row, col] = [y, x].map(|it| it.floor() as i64);
        let cause = format!("the mark at ({row}, {col}) is off the map of {rows} x {cols} cells");
        let help = Message::from("move it onto the map, or leave its entry out of ");
        Err(Fault::new(cause).with_help(help + Hint::Legend(None)))
    }

    /// Paints an object. A mark takes the cell at its middle. A wall takes the cells whose centres
    /// lie inside its outline, or else that one cell.
    pub fn paint_polygon(&mut self, corners: &[Point], meaning: Meaning) -> Result<(), Fault> {
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
            let values = || corners.iter().map(|corner| corner[axis]);
            (values().fold(f64::INFINITY, f64::min), values().fold(f64::NEG_INFINITY, f64::max))
        });
        let mut has_painted = false;
        if let Meaning::Value(_) = meaning {
            let Cells { rows, cols, .. } = self.cells;
            // The cells whose centres lie from one coordinate up to another.
            let span = |from: f64, to: f64, side: usize| {
                (from - 0.5).ceil() as usize..side.min((to - 0.5).ceil() as usize)
            };
            let (rows_spanned, width) = (span(top, bottom, rows), span(left, right, cols).len());
            self.spend(rows_spanned.len() as f64 * (width + corners.len()) as f64)?;
            for row in rows_spanned {
                for &[from, to] in crossings(corners, row as f64 + 0.5).as_chunks().0 {
                    for col in span(from, to, cols) {
                        self.paint(row * cols + col, meaning)?;
                        has_painted = true;
                    }
                }
            }
        }
        let middle = [left.midpoint(right), top.midpoint(bottom)];
        if has_painted { Ok(()) } else { self.paint_at(middle, meaning) }
    }

    /// Paints the cells along an open line, sampled four times a cell. A mark takes its first cell.
    pub fn paint_line(&mut self, points: &[Point], meaning: Meaning) -> Result<(), Fault> {
        points.iter().take(1).try_for_each(|&first| self.paint_at(first, meaning))?;
        for ends in points.windows(2).filter(|_| matches!(meaning, Meaning::Value(_))) {
            let [across, down] = [0, 1].map(|axis| ends[1][axis] - ends[0][axis]);
            let steps = (4.0 * across.abs().max(down.abs())).ceil();
            self.spend(steps)?;
            for share in (1..=steps as usize).map(|step| step as f64 / steps) {
                self.paint_at([ends[0][0] + share * across, ends[0][1] + share * down], meaning)?;
            }
        }
        Ok(())
    }

    /// Counts work against the limit on objects.
    pub fn spend(&mut self, cells: f64) -> Result<(), Fault> {
        self.allowance -= cells.max(0.0);
        if self.allowance < 0.0 {
            return Err(Fault::new(format!(
                "the objects cover more than {MAX_TILES} cells in all"
            )));
        }
        Ok(())
    }

    pub fn has_open_cells(&self) -> bool {
        self.cells.values.contains(&0)
    }

    pub fn finish(mut self) -> Cells {
        self.cells.marks.sort_unstable();
        self.cells.marks.dedup();
        self.cells
    }
}

/// Where the outline of a polygon crosses the line at height `y`, from left to right.
fn crossings(corners: &[Point], y: f64) -> Vec<f64> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut crossings: Vec<f64> = edges
        .filter(|(from, to)| (from[1] <= y) != (to[1] <= y))
        .map(|(from, to)| from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0]))
        .collect();
    crossings.sort_by(f64::total_cmp);
    crossings
}

/// The corners of a rectangle.
pub(super) fn rectangle([x, y]: Point, [width, height]: Point) -> Vec<Point> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}
