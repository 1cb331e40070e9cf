//! The map on the page: its cells and rulers, with the trails and marks on top.

use gridbreach::{Grid, Position};

use super::ground::{Ground, positions};
use super::overlay::{Mark, Overlay};
use super::palette::{FAINT_INK, RULE, WHITE};
use super::scene::{Anchor, Font, Point, Scene, Shape, round_step};
use super::symbol;

/// The longer side of a map comes as near to this many pixels as whole pixels allow.
const IDEAL_SIDE: f32 = 840.0;
/// Beyond this many cells a side, cells share pixels.
const MAX_SIDE: usize = 2000;
const MAX_CELL: f32 = 44.0;
/// The cell sizes from which there is room for grid lines, and for a wall's hardness.
const RULED: f32 = 8.0;
const NUMBERED: f32 = 22.0;

pub(super) struct MapView<'a> {
    grid: &'a Grid,
    pub corner: Point,
    /// Pixels along a cell. At most one of this and `block` is more than 1.
    scale: usize,
    /// Cells along a pixel.
    block: usize,
}

impl<'a> MapView<'a> {
    /// Places the map so that its rulers begin at the point given.
    pub fn new(grid: &'a Grid, [left, top]: Point) -> Self {
        let side = grid.rows().max(grid.cols());
        let scale = (IDEAL_SIDE / side as f32).round().clamp(1.0, MAX_CELL) as usize;
        let ruler = Font::Small.width(&(grid.rows() - 1).to_string()) + 6.0;
        Self { grid, corner: [left + ruler, top + 18.0], scale, block: side.div_ceil(MAX_SIDE) }
    }

    pub fn far_corner(&self) -> Point {
        let [width, height] = self.size();
        [self.corner[0] + width, self.corner[1] + height]
    }

    pub fn draw(&self, scene: &mut Scene, ground: &Ground, overlay: &Overlay) {
        self.draw_ground(scene, ground);
        self.draw_rulers(scene);
        // A trail runs over a wall's mark only where it leaves enough of the mark in view.
        let is_under = |mark: Mark| mark.is_wall() && (self.cell() >= 12.0 || mark < Mark::Broken);
        let (under, over) =
            overlay.marks.split_at(overlay.marks.partition_point(|m| is_under(m.1)));
        self.draw_marks(scene, under);
        self.draw_trails(scene, overlay);
        self.draw_marks(scene, over);
    }

    fn cell(&self) -> f32 {
        self.scale as f32 / self.block as f32
    }

    fn size(&self) -> Point {
        [self.grid.cols(), self.grid.rows()]
            .map(|cells| (cells.div_ceil(self.block) * self.scale) as f32)
    }

    fn centre(&self, at: Position) -> Point {
        let along = |cells: usize| (cells as f32 + 0.5) * self.cell();
        [self.corner[0] + along(at.col), self.corner[1] + along(at.row)]
    }

    fn draw_ground(&self, scene: &mut Scene, ground: &Ground) {
        let ([left, top], [right, bottom], [width, height]) =
            (self.corner, self.far_corner(), self.size());
        scene.tile(
            [left + width / 2.0, top + height / 2.0],
            [width + 2.0, height + 2.0],
            1.0,
            RULE,
        );
        let image = ground.image(self.block);
        scene.shapes.push(Shape::Cells { corner: self.corner, scale: self.scale, image });
        if self.cell() >= RULED {
            let edges = |start: f32, count| {
                (1..count).map(move |nth| start + nth as f32 * self.cell() - 0.5)
            };
            let down = edges(left, self.grid.cols()).map(|x| vec![[x, top], [x, bottom]]);
            let across = edges(top, self.grid.rows()).map(|y| vec![[left, y], [right, y]]);
            let lines = down.chain(across).collect();
            scene.shapes.push(Shape::Lines { lines, width: 1.0, colour: FAINT_INK, opacity: 0.1 });
        }
        if self.cell() >= NUMBERED {
            let cells = positions(self.grid).zip(self.grid.iter_rows().flatten());
            for (at, &hardness) in cells.filter(|&(_, byte)| (2..u8::MAX).contains(byte)) {
                let ink = ground.colour(at, hardness).ink();
                scene.text(self.centre(at), hardness.to_string(), Font::Small, Anchor::Middle, ink);
            }
        }
    }

    fn draw_rulers(&self, scene: &mut Scene) {
        let digits = Font::Small.width(&self.grid.rows().max(self.grid.cols()).to_string());
        let step = round_step(f64::from((digits * 2.0 + 12.0) / self.cell())) as usize;
        for col in (0..self.grid.cols()).step_by(step) {
            let at = [self.centre(Position::new(0, col))[0], self.corner[1] - 13.0];
            scene.text(at, col.to_string(), Font::Small, Anchor::Middle, FAINT_INK);
        }
        for row in (0..self.grid.rows()).step_by(step) {
            let at = [self.corner[0] - 9.0, self.centre(Position::new(row, 0))[1]];
            scene.text(at, row.to_string(), Font::Small, Anchor::End, FAINT_INK);
        }
    }

    /// On a large map marks outgrow their cells, to stay visible, but only while they are few.
    fn draw_marks(&self, scene: &mut Scene, marks: &[(Position, Mark)]) {
        let [width, height] = self.size();
        let kind = |mark: &Mark| std::mem::discriminant(mark);
        for alike in marks.chunk_by(|a, b| kind(&a.1) == kind(&b.1)) {
            let room = (0.02 * width * height / alike.len() as f32).sqrt();
            let size = match alike[0].1 {
                Mark::Start | Mark::Goal => (self.cell() * 0.66).max(room.clamp(6.0, 15.0)),
                mark if mark.is_wall() => self.cell().max(room.clamp(1.0, 8.0)),
                _ => (self.cell() * 0.62).max(room.clamp(3.0, 11.0)),
            };
            for &(at, mark) in alike {
                symbol::draw(scene, mark, self.centre(at), size);
            }
        }
    }

    /// Trails run side by side in lanes, so that none hides another.
    fn draw_trails(&self, scene: &mut Scene, overlay: &Overlay) {
        let lanes = overlay.trails.len() as f32;
        let steps: usize =
            overlay.trails.iter().flat_map(|trail| &trail.paths).map(|path| path.len()).sum();
        // A trail that fills much of a large map is kept thin, or it would be a blot.
        let [width, height] = self.size();
        let room = 0.1 * width * height / (steps as f32 * self.cell());
        let width = (self.cell() * (0.72 / lanes).min(0.24)).max(room.clamp(1.0, 2.6));
        let lines_of = |lane: usize| -> Vec<Vec<Point>> {
            let shift = (lane as f32 - (lanes - 1.0) / 2.0) * width;
            // Shifted unequally, lanes also stay apart along both diagonals.
            let point = |at| [self.centre(at)[0] + shift, self.centre(at)[1] - shift];
            overlay.trails[lane].paths.iter().map(|path| turns(path).map(point).collect()).collect()
        };
        if width >= 2.0 {
            let lines = (0..overlay.trails.len()).flat_map(lines_of).collect();
            scene.lines(lines, width + (width * 0.4).max(2.0), WHITE);
        }
        for (lane, trail) in overlay.trails.iter().enumerate() {
            scene.lines(lines_of(lane), width, trail.colour);
        }
    }
}

/// The ends of a path, and the cells where it changes direction.
fn turns(path: &[Position]) -> impl Iterator<Item = Position> {
    let step = |a: Position, b: Position| (b.row.wrapping_sub(a.row), b.col.wrapping_sub(a.col));
    let turning = path.windows(3).filter(move |at| step(at[0], at[1]) != step(at[1], at[2]));
    path.first().into_iter().chain(turning.map(|at| &at[1])).chain(path.last()).copied()
}
