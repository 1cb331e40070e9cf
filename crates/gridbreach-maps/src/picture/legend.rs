//! The entries of a picture's legend: only what the picture shows.

use super::ground::Ground;
use super::overlay::{Mark, Overlay, number};
use super::palette::{self, Ramp, Span};

/// What an entry explains.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Mark(Mark),
    /// An index into the overlay's trails.
    Trail(usize),
    Walls(Span),
    Solid,
    Unreached,
    /// A cell on several trails, which a terminal cannot draw side by side.
    Overlap,
    Costs(Span),
    Lengths(Span),
    Savings(Span),
}

impl Key {
    /// The colours and the numbers of an entry that is a scale.
    pub fn scale(self, ground: &Ground) -> Option<(Ramp, Span)> {
        match self {
            Key::Walls(span) => Some((ground.walls, span)),
            Key::Costs(span) => Some((palette::TERRAIN, span)),
            Key::Lengths(span) => Some((palette::HEAT, span)),
            Key::Savings(span) => Some((palette::SAVINGS, span)),
            _ => None,
        }
    }

    /// The shares of its scale at which an entry is sampled: `count` of them, or one if the scale
    /// has a single value.
    pub fn samples(self, span: Span, count: usize) -> Vec<f32> {
        match self {
            _ if span.low < span.high => {
                (0..count).map(|nth| nth as f32 / (count - 1) as f32).collect()
            }
            Key::Savings(_) => vec![1.0],
            _ => vec![0.0],
        }
    }
}

pub(super) fn entries(ground: &Ground, overlay: &Overlay) -> Vec<(Key, String)> {
    let marks = |marks: &[(Mark, &str)]| -> Vec<(Key, String)> {
        let shown = marks.iter().filter(|&&(mark, _)| overlay.has(mark));
        shown.map(|&(mark, label)| (Key::Mark(mark), label.to_owned())).collect()
    };
    let mut entries =
        marks(&[(Mark::Start, "start"), (Mark::Goal, "goal"), (Mark::Member, "member")]);
    let trails = overlay.trails.iter().enumerate();
    entries.extend(trails.map(|(index, trail)| (Key::Trail(index), trail.label.clone())));
    entries.extend(marks(&[
        (Mark::Broken, "broken wall"),
        (Mark::Shared, "broken and shared"),
        (Mark::Opening, "makes a route possible"),
        (Mark::Avoid, "avoided"),
        (Mark::CutOff, "cut off"),
    ]));
    entries.extend(overlay.savings.map(|span| (Key::Savings(span), ranged("saves", span))));
    entries.extend(ground.lengths.map(|span| (Key::Lengths(span), ranged("length", span))));
    entries.extend(ground.has_unreached().then(|| (Key::Unreached, "unreached".into())));
    entries.extend(ground.hardness.map(|span| {
        let label = if span.high > 1.0 { ranged("wall, hardness", span) } else { "wall".into() };
        (Key::Walls(span), label)
    }));
    entries.extend(ground.has_solid.then(|| (Key::Solid, "solid".into())));
    entries.extend(ground.costs.map(|span| (Key::Costs(span), ranged("terrain cost", span))));
    entries
}

fn ranged(name: &str, Span { low, high }: Span) -> String {
    if low == high {
        format!("{name} {}", number(low))
    } else {
        format!("{name} {} to {}", number(low), number(high))
    }
}
