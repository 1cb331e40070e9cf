//! The entries of a picture's legend: all that the picture shows, and nothing else.

use super::background::{Background, Fill};
use super::overlay::{Marker, Overlay, number};
use super::window::Window;
use crate::message::wording::counted;
use crate::picture::palette::{self, Extent, Rgb};
use crate::picture::scale::Scale;

/// What an entry explains.
#[derive(Clone)]
pub(crate) enum Entry {
    Marker(Marker),
    /// An index into the overlay's series.
    Series(usize),
    /// An index into its strokes.
    Strokes(usize),
    Forbidden,
    /// A cell on several series, which a terminal cannot draw side by side.
    Overlap,
    Arrows,
    /// The colours of shortcuts, as fractions of their scale.
    Savings(Vec<f32>),
    /// One colour of cells, or samples of a scale.
    Fills(Vec<Fill>),
    /// Words alone.
    Note,
}

impl Entry {
    /// The colours of an entry that is a row of swatches.
    pub fn swatches(&self, background: &Background) -> Vec<Rgb> {
        match self {
            Entry::Savings(all) => all.iter().map(|&it| Marker::Saving(it).colour()).collect(),
            Entry::Fills(all) => all.iter().map(|&fill| background.colour(fill)).collect(),
            _ => Vec::new(),
        }
    }
}

pub(crate) fn entries(background: &Background, overlay: &Overlay) -> Vec<(Entry, String)> {
    let (layers, window) = (background.layers, background.window);
    let marks = |marks: &[(Marker, &str)]| -> Vec<(Entry, String)> {
        let shown = marks.iter().filter(|&&(mark, _)| overlay.has(mark));
        shown.map(|&(mark, label)| (Entry::Marker(mark), label.to_owned())).collect()
    };
    let mut entries =
        marks(&[(Marker::Start, "start"), (Marker::Goal, "goal"), (Marker::Member, "member")]);
    let series = overlay.series.iter().enumerate();
    entries.extend(series.map(|(index, series)| (Entry::Series(index), series.label.clone())));
    let strokes = overlay.strokes.iter().enumerate();
    entries.extend(strokes.map(|(index, strokes)| (Entry::Strokes(index), strokes.label.into())));
    entries.extend(overlay.forbidden.first().map(|_| (Entry::Forbidden, "forbidden move".into())));
    entries.extend((!layers.arrows.is_empty()).then(|| (Entry::Arrows, "next move".into())));
    entries.extend(marks(&[
        (Marker::Broken, if layers.regions.is_empty() { "broken wall" } else { "tunnel" }),
        (Marker::OverBudget, "wall past the budget"),
        (Marker::Shared, "broken and shared"),
        (Marker::Opening, "makes a route possible"),
        (Marker::Link, "end of a link"),
        (Marker::Seal, "new wall"),
        (Marker::Waypoint, "corner of the smoothed route"),
        (Marker::Chokepoint, "chokepoint"),
        (Marker::Avoid, "avoided"),
        (Marker::CutOff, "cut off"),
        (Marker::Meeting, "meeting cell"),
        (Marker::Mistake, "the mistake"),
    ]));
    entries.extend(overlay.savings.map(|extent| {
        let fractions = if extent.low < extent.high { samples(extent) } else { vec![1.0] };
        (Entry::Savings(fractions), ranged("saves", extent))
    }));
    entries.extend(fills(background).into_iter().map(|(all, label)| (Entry::Fills(all), label)));
    if window != Window::whole(layers.grid) {
        let (rows, cols) = (layers.grid.rows(), layers.grid.cols());
        entries.push((Entry::Note, format!("part of {rows} x {cols} cells")));
    }
    entries.into_iter().map(|(entry, label)| (entry, overlay.label(&label))).collect()
}

fn fills(background: &Background) -> Vec<(Vec<Fill>, String)> {
    let Background { layers, shown, .. } = background;
    let single = |is_shown: bool, fill, label: &str| is_shown.then(|| (vec![fill], label.into()));
    let scale = |scale: Option<Scale>, fill: fn(f32) -> Fill, name: &str| {
        let Scale { extent, middle, .. } = scale?;
        let middle = middle.map_or(String::new(), |it| format!(", midway {}", number(it)));
        Some((samples(extent).into_iter().map(fill).collect(), ranged(name, extent) + &middle))
    };
    let measure = if layers.arrows.is_empty() { "length" } else { "cost" };
    let lengths = |is_shown: bool| background.lengths.filter(|_| is_shown);
    let regions = layers.regions.iter().max().filter(|&&count| count > 0).map(|&count| {
        let tints = (0..palette::REGIONS.len().min(count as usize)).map(Fill::Region);
        (tints.collect(), counted(count as usize, "open area"))
    });
    let walls = background.hardness.map(|extent @ Extent { low, high }| {
        let fills = [low, (low + high) / 2.0, high].map(|hardness| Fill::Wall(hardness as u8));
        let label = if high > 1.0 { ranged("wall, hardness", extent) } else { "wall".into() };
        (fills[..if low < high { 3 } else { 1 }].to_vec(), label)
    });
    let with_breaks = format!("with breaks, {measure}");
    let footprint = format!("covered by the {0} x {0} mover", layers.size);
    let all = [
        single(shown.footprint, Fill::Footprint, &footprint),
        regions,
        scale(lengths(shown.lengths), Fill::Length, measure),
        scale(lengths(shown.lengths_with_breaks), Fill::LengthWithBreaks, &with_breaks),
        single(shown.walls_in_reach, Fill::WallInReach, "wall in reach"),
        single(shown.unreached, Fill::Open, "unreached"),
        walls,
        single(shown.solid, Fill::Solid, "solid"),
        scale(background.costs, Fill::Terrain, "terrain cost"),
    ];
    all.into_iter().flatten().collect()
}

/// The fractions at which a scale is shown: ten, or one if it has a single value.
fn samples(extent: Extent) -> Vec<f32> {
    let count = if extent.low < extent.high { 10u8 } else { 1 };
    (0..count).map(|nth| f32::from(nth) / 9.0).collect()
}

fn ranged(name: &str, Extent { low, high }: Extent) -> String {
    if low == high {
        format!("{name} {}", number(low))
    } else {
        format!("{name} {} to {}", number(low), number(high))
    }
}
