//! What a picture shows, whatever it is drawn on.

pub mod arrows;
pub mod background;
pub mod layers;
pub mod legend;
pub mod overlay;
pub mod strokes;
pub mod ways;
pub mod window;
