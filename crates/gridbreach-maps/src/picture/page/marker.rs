//! The shape of each kind of mark.

use crate::picture::content::overlay::Marker;
use crate::picture::palette::WHITE;
use crate::picture::scene::{Point, Scene, Shape};

/// Below this size a mark has no strokes on it.
const DETAILED: f32 = 9.0;

/// Draws a mark about `size` pixels across.
pub(crate) fn draw(scene: &mut Scene, mark: Marker, centre: Point, size: f32) {
    let colour = mark.colour();
    let outline = (size * 0.06).max(1.0);
    let strokes = |scene: &mut Scene, directions: &[Point], reach: f32| {
        let end = |[dx, dy]: Point, sign: f32| {
            [centre[0] + sign * dx * reach * size, centre[1] + sign * dy * reach * size]
        };
        if size >= DETAILED {
            let lines =
                directions.iter().map(|&axis| vec![end(axis, -1.0), end(axis, 1.0)]).collect();
            scene.lines(lines, (size * 0.08).max(1.0), WHITE);
        }
    };
    let (cross, plus) = ([[1.0, 1.0], [1.0, -1.0]], [[1.0, 0.0], [0.0, 1.0]]);
    let diamond = |reach, colour| Shape::Diamond { centre, reach, colour };
    match mark {
        Marker::Saving(_) | Marker::Opening => scene.rect(centre, [size; 2], 0.0, colour),
        Marker::Broken | Marker::OverBudget | Marker::Shared | Marker::Seal => {
            scene.rect(centre, [size + 2.0 * outline; 2], size * 0.16 + outline, WHITE);
            scene.rect(centre, [size; 2], size * 0.16, colour);
        }
        Marker::Meeting | Marker::Mistake => {
            let corners: &[Point] = match mark {
                Marker::Meeting => &[[0.0, -1.2], [1.2, 0.0], [0.0, 1.2], [-1.2, 0.0]],
                _ => &[[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]],
            };
            let place =
                |corner: &Point| [0, 1].map(|axis| centre[axis] + corner[axis] * size / 2.0);
            let frame = corners.iter().chain(&corners[..1]).map(place).collect();
            scene.lines(vec![frame], (size * 0.09).max(2.0), colour);
        }
        Marker::Goal | Marker::Chokepoint => scene
            .shapes
            .extend([diamond(size * 0.6 + outline * 1.4, WHITE), diamond(size * 0.6, colour)]),
        Marker::Waypoint => scene.disc(centre, size * 0.45, colour),
        Marker::Start | Marker::Member | Marker::Avoid | Marker::CutOff | Marker::Link => {
            scene.disc(centre, size + 2.0 * outline, WHITE);
            scene.disc(centre, size, colour);
        }
    }
    match mark {
        Marker::Broken => strokes(scene, &cross, 0.22),
        Marker::Shared => {
            strokes(scene, &cross, 0.21);
            strokes(scene, &plus, 0.3);
        }
        Marker::Opening => strokes(scene, &plus, 0.27),
        Marker::Avoid | Marker::OverBudget => strokes(scene, &plus[..1], 0.25),
        Marker::Chokepoint => strokes(scene, &plus[1..], 0.25),
        Marker::CutOff => strokes(scene, &cross, 0.18),
        Marker::Start => scene.disc(centre, size * 0.38, WHITE),
        Marker::Link => scene.rect(centre, [size * 0.4; 2], 0.0, WHITE),
        Marker::Goal => scene.shapes.push(diamond(size * 0.22, WHITE)),
        Marker::Seal | Marker::Waypoint => {}
        Marker::Saving(_) | Marker::Member | Marker::Meeting | Marker::Mistake => {}
    }
}
