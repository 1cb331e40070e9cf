//! An answer's arrows, series and marks, sized for the map that they lie on.

use std::mem::discriminant;

use gridbreach::Position;

use super::map_view::MapView;
use super::marker;
use crate::picture::content::arrows::{Arrows, Direction};
use crate::picture::content::overlay::{Marker, Overlay};
use crate::picture::content::strokes::Strokes;
use crate::picture::palette::{INK, VERMILION, WHITE};
use crate::picture::scene::{Point, Scene};

/// Shortcuts already colour their cells. Up to this many of the best also get a full mark.
const MARKED_SHORTCUTS: usize = 200;
/// Marks smaller than this are dots, and all of a kind make one shape, which keeps an SVG light.
const SMALLEST_SHAPE: f32 = 5.0;
/// How far a way that leaves the map sticks out of it, in pixels.
const EXIT_REACH: f32 = 5.0;
/// Arrows stand at least this many pixels apart, so on a large map not every cell has one.
const ARROW_SPACING: f32 = 13.0;

pub(crate) fn draw(scene: &mut Scene, view: &MapView, arrows: &Arrows, overlay: &Overlay) {
    draw_arrows(scene, view, arrows);
    let count = overlay.marks.partition_point(|(_, mark)| mark.is_shortcut());
    let (shortcuts, others) = overlay.marks.split_at(count);
    draw_forbidden(scene, view, &overlay.forbidden);
    draw_series(scene, view, overlay);
    overlay.strokes.iter().for_each(|strokes| draw_strokes(scene, view, strokes));
    draw_marks(scene, view, &shortcuts[count.saturating_sub(MARKED_SHORTCUTS)..]);
    draw_marks(scene, view, others);
}

fn draw_arrows(scene: &mut Scene, view: &MapView, arrows: &Arrows) {
    let step = (ARROW_SPACING / view.cell()).ceil();
    let size = 0.6 * step * view.cell();
    let lines = arrows.spaced(view.window, step as usize);
    let lines: Vec<_> = lines.flat_map(|(at, way)| arrow(view.centre(at), way, size)).collect();
    if !lines.is_empty() {
        scene.lines(lines, (size * 0.07).max(1.0), INK);
    }
}

/// The shaft and the head of an arrow that is `size` pixels long.
pub(super) fn arrow(centre: Point, [down, right]: Direction, size: f32) -> [Vec<Point>; 2] {
    let scale = size / f32::from(down).hypot(right.into());
    let (dx, dy) = (f32::from(right) * scale, f32::from(down) * scale);
    let point = |ahead: f32, aside: f32| {
        [centre[0] + ahead * dx - aside * dy, centre[1] + ahead * dy + aside * dx]
    };
    let tip = point(0.5, 0.0);
    [vec![point(-0.5, 0.0), tip], vec![point(0.2, -0.22), tip, point(0.2, 0.22)]]
}

/// A bar on the edge between the two cells, with a foot in the one that may not be left that way.
fn draw_forbidden(scene: &mut Scene, view: &MapView, moves: &[[Position; 2]]) {
    let bars = moves.iter().flat_map(|ends| {
        let [from, to] = ends.map(|at| view.centre(at));
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let point = |ahead: f32, aside: f32| {
            [from[0] + ahead * dx - aside * dy, from[1] + ahead * dy + aside * dx]
        };
        [vec![point(0.5, -0.5), point(0.5, 0.5)], vec![point(0.3, 0.0), point(0.5, 0.0)]]
    });
    if !moves.is_empty() {
        scene.lines(bars.collect(), (view.cell() * 0.09).max(1.0), VERMILION);
    }
}

fn draw_strokes(scene: &mut Scene, view: &MapView, strokes: &Strokes) {
    let points = |line: &Vec<Position>| turns(line).map(|at| view.centre(at)).collect::<Vec<_>>();
    let mut lines: Vec<_> = strokes.lines.iter().map(points).collect();
    // A head stands clear of the mark on the line's end.
    let (gap, size) = ((view.cell() * 0.4).max(7.0), (view.cell() * 0.2).max(5.0));
    let head = |line: &Vec<Point>| {
        let (from, to) = (line[0], line[line.len() - 1]);
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let point = |back: f32, aside: f32| {
            [to[0] - back * dx - aside * dy, to[1] - back * dy + aside * dx]
        };
        vec![point(gap + size, -size / 2.0), point(gap, 0.0), point(gap + size, size / 2.0)]
    };
    if strokes.has_heads {
        lines.extend(lines.iter().map(head).collect::<Vec<_>>());
    }
    scene.lines(lines, (view.cell() * 0.05).max(1.0), strokes.colour);
}

/// On a large map marks outgrow their cells, to stay visible, but only while they are few.
fn draw_marks(scene: &mut Scene, view: &MapView, marks: &[(Position, Marker)]) {
    let ([width, height], cell) = (view.size(), view.cell());
    for alike in marks.chunk_by(|a, b| discriminant(&a.1) == discriminant(&b.1)) {
        let (kind, room) = (alike[0].1, (0.02 * width * height / alike.len() as f32).sqrt());
        let size = match kind {
            Marker::Start | Marker::Goal => (cell * 0.66).max(room.clamp(4.0, 15.0)),
            _ if kind.is_pointer() => cell.max(18.0),
            _ if kind.is_shortcut() => cell.max(8.0),
            _ if kind.is_wall() => (cell * 0.72).max(room.clamp(1.5, 11.0)),
            _ => (cell * 0.62).max(room.clamp(1.5, 11.0)),
        };
        if size < SMALLEST_SHAPE {
            let dots = alike.iter().map(|&(at, _)| vec![view.centre(at); 2]).collect();
            scene.lines(dots, size, kind.colour());
        } else {
            alike.iter().for_each(|&(at, mark)| marker::draw(scene, mark, view.centre(at), size));
        }
    }
}

/// Series run side by side in lanes, as far as they can without leaving their cells.
fn draw_series(scene: &mut Scene, view: &MapView, overlay: &Overlay) {
    let lanes = overlay.series.len() as f32;
    let paths = overlay.series.iter().flat_map(|series| &series.paths);
    let steps: usize = paths.map(|path| path.len()).sum();
    // A series that fills much of a large map is kept thin, or it would hide the map.
    let room = 0.06 * view.size()[0] * view.size()[1] / (steps as f32 * view.cell());
    let width = (view.cell() * (0.3 / lanes.sqrt()).min(0.22)).max(room.clamp(1.0, 2.8));

    let spacing = width.min(0.8 * view.cell() / lanes);

    let lines_of = |lane: usize| -> Vec<Vec<Point>> {
        let shift = (lane as f32 - (lanes - 1.0) / 2.0) * spacing;
        let line = |path: &&[Position]| {
            let mut points: Vec<Point> = turns(path).map(|at| view.centre(at)).collect();
            let exit = path.last().filter(|end| overlay.exits.contains(end));
            points.extend(exit.map(|&exit| outside(view, exit)));
            shifted(&points, shift)
        };
        overlay.series[lane].paths.iter().filter(|path| path.len() > 1).map(line).collect()
    };
    let all: Vec<_> = (0..overlay.series.len()).map(lines_of).collect();
    if width >= 2.0 && !all.is_empty() {
        scene.lines(all.concat(), width + (width * 0.4).max(2.0), WHITE);
    }
    for (lines, series) in all.into_iter().zip(&overlay.series) {
        scene.lines(lines, width, series.colour);
    }
}

/// The ends of a path, and the cells where it changes direction.
fn turns(path: &[Position]) -> impl Iterator<Item = Position> {
    let step = |a: Position, b: Position| (b.row.wrapping_sub(a.row), b.col.wrapping_sub(a.col));
    let turning = path.windows(3).filter(move |at| step(at[0], at[1]) != step(at[1], at[2]));
    path.first().into_iter().chain(turning.map(|at| &at[1])).chain(path.last()).copied()
}

/// A point just off the map, beside a border cell.
fn outside(view: &MapView, at: Position) -> Point {
    let ([x, y], reach) = (view.centre(at), view.cell() / 2.0 + EXIT_REACH);
    match at {
        Position { row: 0, .. } => [x, y - reach],
        Position { col: 0, .. } => [x - reach, y],
        _ if at.row + 1 == view.grid.rows() => [x, y + reach],
        _ => [x + reach, y],
    }
}

/// The parallel of a polyline, `shift` pixels to its right.
fn shifted(points: &[Point], shift: f32) -> Vec<Point> {
    let normal = |segment: usize| {
        let (from, to) = (points[segment], points[segment + 1]);
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let length = dx.hypot(dy).max(f32::EPSILON);
        [-dy / length, dx / length]
    };
    let moved = |(nth, point): (usize, &Point)| {
        let (before, after) = (normal(nth.saturating_sub(1)), normal(nth.min(points.len() - 2)));
        // Where the two parallels meet; the floor keeps a hairpin from throwing that far away.
        let mitre = shift / (1.0 + before[0] * after[0] + before[1] * after[1]).max(0.5);
        [0, 1].map(|axis| point[axis] + (before[axis] + after[axis]) * mitre)
    };
    points.iter().enumerate().map(moved).collect()
}
