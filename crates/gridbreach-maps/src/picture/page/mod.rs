//! Arranges the page: the title, the map, the chart beside it, and the legend below.

mod answer;
mod chart;
mod map_view;
mod marker;

use self::map_view::MapView;
pub(crate) use self::map_view::{MAX_SIDE, window};
use crate::message::wording::truncated;
use crate::picture::content::background::Background;
use crate::picture::content::layers::Layers;
use crate::picture::content::legend::{self, Entry};
use crate::picture::content::overlay::Overlay;
use crate::picture::palette::{INK, OPEN, RULE, VERMILION};
use crate::picture::scene::{Anchor, Font, Point, Scene};

const MARGIN: f32 = 20.0;
const TITLE_HEIGHT: f32 = 36.0;
/// Leaves room for the legend under a tiny map.
const MIN_WIDTH: f32 = 440.0;
/// A title widens the page up to this, and is cut beyond it.
const MAX_TITLE_WIDTH: f32 = 900.0;
const LEGEND_LINE: f32 = 28.0;
const LEGEND_GAP: f32 = 20.0;
const SWATCH: f32 = 16.0;
const SCALE_WIDTH: f32 = 60.0;

pub(crate) fn scene(layers: &Layers) -> Scene {
    let window = window(layers);
    let (background, overlay) = (Background::of(layers, window), Overlay::of(layers, window));
    let mut scene = Scene::default();
    let top = MARGIN + if layers.title.is_empty() { 0.0 } else { TITLE_HEIGHT };
    let view = MapView::new(layers.grid, window, [MARGIN, top]);
    view.draw_background(&mut scene, &background, &overlay);
    answer::draw(&mut scene, &view, &layers.arrows, &overlay);
    view.draw_numbers(&mut scene, layers, &background, &overlay);

    let left = view.corner[0];
    let [mut right, mut bottom] = view.far_corner();
    if !layers.tradeoff.is_empty() {
        chart::draw(&mut scene, layers, [right + MARGIN, view.corner[1]]);
        right += MARGIN + chart::SIZE[0];
        bottom = bottom.max(view.corner[1] + chart::SIZE[1]);
    }
    let title_width = Font::Title.width(&layers.title).min(MAX_TITLE_WIDTH);
    right = right.max(left + MIN_WIDTH.max(title_width));
    if !layers.title.is_empty() {
        let title = truncated(&layers.title, ((right - left) / Font::Title.advance()) as usize);
        scene.text([left, MARGIN + 12.0], title, Font::Title, Anchor::Start, INK);
    }

    let mut cursor = [right, bottom];
    for (entry, label) in legend::entries(&background, &overlay) {
        let sample_width = sample_width(&entry, &background);
        let width = sample_width + 8.0 + Font::Body.width(&label);
        if cursor[0] + width > right {
            cursor = [left, cursor[1] + LEGEND_LINE];
        }
        draw_sample(&mut scene, &entry, cursor, &background, &overlay);
        scene.text(
            [cursor[0] + sample_width + 8.0, cursor[1]],
            label,
            Font::Body,
            Anchor::Start,
            INK,
        );
        cursor[0] += width + LEGEND_GAP;
    }
    scene.size = [right + MARGIN + 8.0, cursor[1] + MARGIN + 8.0].map(f32::ceil);
    scene
}

fn sample_width(entry: &Entry, background: &Background) -> f32 {
    match entry {
        Entry::Series(_) | Entry::Strokes(_) => 1.5 * SWATCH,
        Entry::Note => 0.0,
        _ if entry.swatches(background).len() > 1 => SCALE_WIDTH,
        _ => SWATCH,
    }
}

/// Draws the sample of an entry, with the middle of its left edge at the point given.
fn draw_sample(
    scene: &mut Scene,
    entry: &Entry,
    [x, y]: Point,
    background: &Background,
    overlay: &Overlay,
) {
    let width = sample_width(entry, background);
    let centre = [x + width / 2.0, y];
    match (entry, &entry.swatches(background)[..]) {
        (&Entry::Marker(mark), _) => marker::draw(scene, mark, centre, SWATCH),
        (&Entry::Series(index), _) => {
            scene.rect(centre, [width, 5.0], 2.5, overlay.series[index].colour)
        }
        (&Entry::Strokes(index), _) => {
            scene.rect(centre, [width, 2.0], 1.0, overlay.strokes[index].colour)
        }
        (Entry::Forbidden, _) => scene.rect(centre, [3.0, SWATCH], 1.5, VERMILION),
        (Entry::Arrows, _) => scene.lines(answer::arrow(centre, [0, 1], SWATCH).into(), 1.2, INK),
        // Open ground is too pale to show on the page without a frame.
        (_, [OPEN]) => {
            scene.rect(centre, [SWATCH; 2], 0.0, RULE);
            scene.rect(centre, [SWATCH - 2.0; 2], 0.0, OPEN);
        }
        (_, colours) => {
            let step = width / colours.len() as f32;
            for (nth, &colour) in colours.iter().enumerate() {
                scene.rect([x + (nth as f32 + 0.5) * step, y], [step, SWATCH], 0.0, colour);
            }
        }
    }
}
