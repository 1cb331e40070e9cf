//! Arranges the page: the title, the map, the chart beside it, and the legend below.

use super::ground::Ground;
use super::legend::{self, Key};
use super::map_view::MapView;
use super::overlay::Overlay;
use super::palette::{INK, OPEN, RULE};
use super::scene::{Anchor, Font, Point, Scene};
use super::{Picture, chart, strokes, symbol};
use crate::wording::cut_to;

const MARGIN: f32 = 20.0;
const TITLE_HEIGHT: f32 = 36.0;
/// Leaves room for the legend under a tiny map.
const MIN_WIDTH: f32 = 440.0;
/// A title widens the page up to this, and is cut beyond it.
const MAX_TITLE_WIDTH: f32 = 900.0;
const LEGEND_LINE: f32 = 28.0;
const LEGEND_GAP: f32 = 20.0;
const SWATCH: f32 = 16.0;
const SCALE_STEPS: usize = 12;

pub(super) fn scene(picture: &Picture) -> Scene {
    let (ground, overlay) = (Ground::of(picture), Overlay::of(picture));
    let mut scene = Scene::default();
    let top = MARGIN + if picture.title.is_empty() { 0.0 } else { TITLE_HEIGHT };
    let view = MapView::new(picture.grid, [MARGIN, top]);
    view.draw_ground(&mut scene, &ground, &overlay);
    strokes::draw(&mut scene, &view, &overlay);
    view.draw_numbers(&mut scene, picture, &ground, &overlay);

    let left = view.corner[0];
    let [mut right, mut bottom] = view.far_corner();
    if !picture.tradeoff.is_empty() {
        chart::draw(&mut scene, picture, [right + MARGIN, view.corner[1]]);
        right += MARGIN + chart::SIZE[0];
        bottom = bottom.max(view.corner[1] + chart::SIZE[1]);
    }
    let title_width = Font::Title.width(&picture.title).min(MAX_TITLE_WIDTH);
    right = right.max(left + MIN_WIDTH.max(title_width));
    if !picture.title.is_empty() {
        let title = cut_to(&picture.title, ((right - left) / Font::Title.advance()) as usize);
        scene.text([left, MARGIN + 12.0], title, Font::Title, Anchor::Start, INK);
    }

    let mut pen = [right, bottom];
    for (key, label) in legend::entries(&ground, &overlay) {
        let key_width = key_width(key, &ground);
        let width = key_width + 8.0 + Font::Body.width(&label);
        if pen[0] + width > right {
            pen = [left, pen[1] + LEGEND_LINE];
        }
        draw_key(&mut scene, key, pen, &ground, &overlay);
        scene.text([pen[0] + key_width + 8.0, pen[1]], label, Font::Body, Anchor::Start, INK);
        pen[0] += width + LEGEND_GAP;
    }
    scene.size = [right + MARGIN + 8.0, pen[1] + MARGIN + 8.0].map(f32::ceil);
    scene
}

fn key_width(key: Key, ground: &Ground) -> f32 {
    match (key, key.scale(ground)) {
        (Key::Trail(_), _) => 1.5 * SWATCH,
        (_, Some((_, span))) if span.low < span.high => 3.75 * SWATCH,
        _ => SWATCH,
    }
}

/// Draws the sample of an entry, with the middle of its left edge at the point given.
fn draw_key(scene: &mut Scene, key: Key, [x, y]: Point, ground: &Ground, overlay: &Overlay) {
    let width = key_width(key, ground);
    let centre = [x + width / 2.0, y];
    match (key, key.scale(ground)) {
        (_, Some((ramp, span))) => {
            let shares = key.samples(span, SCALE_STEPS);
            let step = width / shares.len() as f32;
            for (nth, &share) in shares.iter().enumerate() {
                scene.tile([x + (nth as f32 + 0.5) * step, y], [step, SWATCH], 0.0, ramp.at(share));
            }
        }
        (Key::Mark(mark), _) => symbol::draw(scene, mark, centre, SWATCH),
        (Key::Trail(index), _) => {
            scene.tile(centre, [width, 5.0], 2.5, overlay.trails[index].colour)
        }
        (Key::Unreached, _) => {
            scene.tile(centre, [SWATCH; 2], 0.0, RULE);
            scene.tile(centre, [SWATCH - 2.0; 2], 0.0, OPEN);
        }
        _ => scene.tile(centre, [SWATCH; 2], 0.0, ground.solid),
    }
}
