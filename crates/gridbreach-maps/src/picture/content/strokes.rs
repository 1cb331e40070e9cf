//! Thin lines that may cross the map at any angle, and so have no letter in a terminal.

use gridbreach::{Grid, Position};

use super::layers::Layers;
use super::window::Window;
use crate::picture::palette::{self, Rgb};

/// The lines of more links than this would hide the map. Their ends are still marked.
const MOST_LINKS: usize = 64;

/// Lines that share a colour and an entry in the legend.
pub(crate) struct Strokes {
    pub lines: Vec<Vec<Position>>,
    pub colour: Rgb,
    pub label: &'static str,
    /// Whether each ends in an arrow's head.
    pub has_heads: bool,
}

pub(crate) fn strokes(layers: &Layers, window: Window) -> Vec<Strokes> {
    let links = layers.grid.links().map(|link| vec![link.from, link.to]);
    let links =
        links.filter(|ends| ends[0] != ends[1] && ends.iter().all(|&at| window.contains(at)));
    let links =
        Some(links.take(MOST_LINKS + 1).collect::<Vec<_>>()).filter(|it| it.len() <= MOST_LINKS);
    let all = [
        (links.unwrap_or_default(), palette::VIOLET, "link", true),
        (layers.seal_ways.clone(), palette::BLUE, "ways in, which share no cell", false),
        (vec![layers.smoothed.clone()], palette::INK, "smoothed", false),
    ];
    let shown = all.into_iter().filter(|(lines, ..)| lines.iter().any(|line| line.len() > 1));
    shown
        .map(|(lines, colour, label, has_heads)| Strokes { lines, colour, label, has_heads })
        .collect()
}

/// The parts of a path between the links that it jumps along.
pub(crate) fn between_links<'a>(grid: &Grid, path: &'a [Position]) -> Vec<&'a [Position]> {
    let is_jump = |a: &Position, b: &Position| {
        a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) > 1 && grid.link_length(a, b).is_some()
    };
    path.chunk_by(|a, b| !is_jump(a, b)).collect()
}
