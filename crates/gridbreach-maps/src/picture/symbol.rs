//! The shape of each kind of mark.

use super::overlay::Mark;
use super::palette::WHITE;
use super::scene::{Point, Scene, Shape};

/// Below this size a mark is a plain blob.
const DETAILED: f32 = 9.0;

/// Draws a mark about `size` pixels across.
pub(super) fn draw(scene: &mut Scene, mark: Mark, centre: Point, size: f32) {
    let colour = mark.colour();
    let rim = (size * 0.06).max(1.0);
    let strokes = |scene: &mut Scene, directions: &[Point], reach: f32| {
        let end = |[dx, dy]: Point, sign: f32| {
            [centre[0] + sign * dx * reach * size, centre[1] + sign * dy * reach * size]
        };
        if size >= DETAILED {
            let lines = directions.iter().map(|&way| vec![end(way, -1.0), end(way, 1.0)]).collect();
            scene.lines(lines, (size * 0.08).max(1.0), WHITE);
        }
    };
    let (cross, plus) = ([[1.0, 1.0], [1.0, -1.0]], [[1.0, 0.0], [0.0, 1.0]]);
    let diamond = |reach, colour| Shape::Diamond { centre, reach, colour };
    match mark {
        Mark::Saving(_) | Mark::Opening => scene.tile(centre, [size; 2], 0.0, colour),
        Mark::Broken | Mark::Shared => {
            scene.tile(centre, [size + 2.0 * rim; 2], size * 0.16 + rim, WHITE);
            scene.tile(centre, [size; 2], size * 0.16, colour);
        }
        Mark::Goal => scene
            .shapes
            .extend([diamond(size * 0.6 + rim * 1.4, WHITE), diamond(size * 0.6, colour)]),
        Mark::Start | Mark::Member | Mark::Avoid | Mark::CutOff => {
            scene.disc(centre, size + 2.0 * rim, WHITE);
            scene.disc(centre, size, colour);
        }
    }
    match mark {
        Mark::Broken => strokes(scene, &cross, 0.22),
        Mark::Shared => {
            strokes(scene, &cross, 0.21);
            strokes(scene, &plus, 0.3);
        }
        Mark::Opening => strokes(scene, &plus, 0.27),
        Mark::Avoid => strokes(scene, &plus[..1], 0.25),
        Mark::CutOff => strokes(scene, &cross, 0.18),
        Mark::Start => scene.disc(centre, size * 0.38, WHITE),
        Mark::Goal => scene.shapes.push(diamond(size * 0.22, WHITE)),
        Mark::Saving(_) | Mark::Member => {}
    }
}
