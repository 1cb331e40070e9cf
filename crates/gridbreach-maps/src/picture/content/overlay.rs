//! What an answer adds to the map: series, and marks on single cells.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridbreach::Position;

use super::layers::{Annotations, Layers, TradeoffRoute};
use super::strokes::{Strokes, between_links, strokes};
use super::window::{Window, is_on_border};
use crate::message::wording::counted;
use crate::picture::palette::{self, Extent, Rgb};

/// Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Marker {
    /// A shortcut, with its saving as a fraction from the least to the most.
    Saving(f32),
    /// A wall whose removal makes a route possible.
    Opening,
    Link,
    Broken,
    OverBudget,
    Shared,
    Seal,
    Waypoint,
    Chokepoint,
    Avoid,
    Member,
    CutOff,
    Start,
    Goal,
    Meeting,
    Mistake,
}

impl Marker {
    pub fn colour(self) -> Rgb {
        match self {
            Marker::Saving(fraction) => palette::SAVINGS.at(fraction),
            Marker::Broken => palette::ORANGE,
            Marker::Opening | Marker::Shared | Marker::CutOff => palette::VERMILION,
            Marker::OverBudget | Marker::Chokepoint | Marker::Seal => palette::VERMILION,
            Marker::Link => palette::VIOLET,
            Marker::Avoid | Marker::Waypoint => palette::INK,
            Marker::Member => palette::INDIGO,
            Marker::Start => palette::GREEN,
            Marker::Goal => palette::WINE,
            Marker::Meeting => palette::GREEN,
            Marker::Mistake => palette::VERMILION,
        }
    }

    /// Whether it points at a cell, whose other marks stay visible.
    pub fn is_pointer(self) -> bool {
        self >= Marker::Meeting
    }

    /// Whether it colours a wall for what its removal would gain.
    pub fn is_shortcut(self) -> bool {
        self <= Marker::Opening
    }

    /// Whether it marks a wall.
    pub fn is_wall(self) -> bool {
        self <= Marker::Seal && self != Marker::Link
    }
}

/// Paths that share a colour and an entry in the legend.
pub(crate) struct Series<'a> {
    pub paths: Vec<&'a [Position]>,
    pub colour: Rgb,
    pub label: String,
}

pub(crate) struct Overlay<'a> {
    pub series: Vec<Series<'a>>,
    pub strokes: Vec<Strokes>,
    /// The two cells of each forbidden move.
    pub forbidden: Vec<[Position; 2]>,
    /// In the order of drawing.
    pub marks: Vec<(Position, Marker)>,
    pub savings: Option<Extent>,
    /// The border cells from which ways leave the map.
    pub exits: BTreeSet<Position>,
    pub annotations: Annotations,
}

impl<'a> Overlay<'a> {
    pub fn of(layers: &'a Layers, window: Window) -> Self {
        let savings = Extent::of(layers.shortcuts.iter().filter_map(|&(_, saving)| saving));
        let shortcuts = layers.shortcuts.iter().map(|&(at, saving)| match saving.zip(savings) {
            Some((_, extent)) if extent.low == extent.high => (at, Marker::Saving(1.0)),
            Some((saving, extent)) => (at, Marker::Saving(extent.fraction(saving))),
            None => (at, Marker::Opening),
        });
        let mut marks: Vec<_> = shortcuts.chain(broken_walls(layers)).collect();

        let routes = || shown_routes(layers).map(|(route, _)| &route.path).chain([&layers.route]);
        let ends = |given: &Option<Vec<Position>>, end: fn(&[Position]) -> Option<&Position>| {
            let own = || routes().filter_map(|path| end(path)).copied().collect();
            given.as_ref().map_or_else(own, |cells| BTreeSet::from_iter(cells.iter().copied()))
        };
        marks.extend(ends(&layers.starts, <[_]>::first).into_iter().map(|at| (at, Marker::Start)));
        marks.extend(ends(&layers.goals, <[_]>::last).into_iter().map(|at| (at, Marker::Goal)));
        let linked = layers.grid.links().flat_map(|link| [link.from, link.to]);
        for (cells, mark) in [
            (&BTreeSet::from_iter(linked).into_iter().collect(), Marker::Link),
            (&layers.seal, Marker::Seal),
            (&layers.smoothed, Marker::Waypoint),
            (&layers.over_budget[1], Marker::OverBudget),
            (&layers.chokepoints, Marker::Chokepoint),
            (&layers.avoid, Marker::Avoid),
            (&layers.members, Marker::Member),
            (&layers.cut_off, Marker::CutOff),
        ] {
            marks.extend(cells.iter().filter(|&&at| window.contains(at)).map(|&at| (at, mark)));
        }
        let annotations @ Annotations { meeting, mistake, .. } = layers.annotations;
        let pointers =
            [(meeting.filter(|_| meeting != mistake), Marker::Meeting), (mistake, Marker::Mistake)];
        for (at, mark) in pointers {
            marks.extend(at.filter(|&at| window.contains(at)).map(|at| (at, mark)));
        }
        marks.sort_by(|a, b| a.1.partial_cmp(&b.1).expect("a fraction is never NaN"));
        let forbidden = layers.grid.forbidden().map(<[_; 2]>::from);
        Self {
            series: series(layers),
            strokes: strokes(layers, window),
            forbidden: forbidden
                .filter(|ends| ends.iter().all(|&at| window.contains(at)))
                .collect(),
            marks,
            savings,
            exits: exits(layers),
            annotations,
        }
    }

    /// The legend's label for what it usually calls `usual`.
    pub fn label(&self, usual: &str) -> String {
        let own = self.annotations.labels.iter().find(|(replaced, _)| *replaced == usual);
        own.map_or(usual, |(_, label)| label).into()
    }

    pub fn has(&self, mark: Marker) -> bool {
        self.marks.iter().any(|&(_, other)| other == mark)
    }
}

/// The routes of a trade-off that the map shows, with their colours: the first, the last, and as
/// many between as there are colours.
pub(crate) fn shown_routes<'a>(
    layers: &'a Layers,
) -> impl Iterator<Item = (&'a TradeoffRoute, Rgb)> {
    let all = layers.tradeoff.len();
    let shown = all.min(palette::SERIES.len());
    let index = move |nth: usize| nth * (all - 1) / (shown - 1).max(1);
    (0..shown).map(move |nth| (&layers.tradeoff[index(nth)], palette::SERIES[nth]))
}

fn broken_walls(layers: &Layers) -> impl Iterator<Item = (Position, Marker)> {
    let of_routes = shown_routes(layers).flat_map(|(route, _)| &route.broken);
    let mut ways_through: BTreeMap<Position, usize> =
        layers.broken.iter().chain(of_routes).map(|&at| (at, 0)).collect();
    for at in layers.ways.iter().flatten() {
        ways_through.entry(*at).and_modify(|count| *count += 1);
    }
    let mark = |ways| if ways > 1 { Marker::Shared } else { Marker::Broken };
    ways_through.into_iter().map(move |(at, ways)| (at, mark(ways)))
}

/// A way that joins the group ends at a member, so one that ends elsewhere on the border leaves.
fn exits(layers: &Layers) -> BTreeSet<Position> {
    let ends = layers.ways.iter().filter_map(|way| way.last().copied());
    let mut exits: BTreeSet<Position> = ends.filter(|&at| is_on_border(layers.grid, at)).collect();
    for member in &layers.members {
        exits.remove(member);
    }
    exits
}

fn series<'a>(layers: &'a Layers) -> Vec<Series<'a>> {
    let single = |path: &'a [Position], colour, label| Series {
        paths: between_links(layers.grid, path),
        colour,
        label,
    };
    let route_label = if layers.shortcuts.is_empty() { "route" } else { "route without a break" };
    let mut series = vec![single(&layers.route, palette::BLUE, route_label.into())];
    series.push(single(&layers.over_budget[0], palette::SERIES[1], "past the budget".into()));
    series.extend(shown_routes(layers).map(|(route, colour)| {
        let breaks = counted(route.breaks as usize, "break");
        single(&route.path, colour, format!("{breaks}, length {}", number(route.length)))
    }));
    if layers.ways.len() > palette::SERIES.len() {
        let paths = without_repeats(&layers.ways);
        series.push(Series { paths, colour: palette::BLUE, label: "the members' ways".into() });
    } else {
        let ways = layers.ways.iter().filter(|way| !way.is_empty()).zip(palette::SERIES);
        let first = layers.annotations.first_index;
        let label = |at: Position| format!("way from ({}, {})", at.row + first, at.col + first);
        series.extend(ways.map(|(way, colour)| single(way, colour, label(way[0]))));
    }
    series.retain(|series| series.paths.iter().any(|path| path.len() > 1));
    series
}

/// The sections of the ways that no earlier way has taken, so that a trunk is drawn only once.
fn without_repeats(ways: &[Vec<Position>]) -> Vec<&[Position]> {
    let (mut taken, mut sections) = (HashSet::new(), Vec::new());
    for way in ways {
        let mut start = 0;
        for (nth, step) in way.windows(2).enumerate() {
            if !taken.insert((step[0].min(step[1]), step[0].max(step[1]))) {
                sections.extend((start < nth).then(|| &way[start..=nth]));
                start = nth + 1;
            }
        }
        sections.extend((start + 1 < way.len()).then(|| &way[start..]));
    }
    sections
}

/// A length with at most two decimals, and none that say nothing. A very large or very small one
/// has an exponent.
pub(crate) fn number(value: f64) -> String {
    if value != 0.0 && !(0.01..1e15).contains(&value.abs()) {
        return format!("{value:.1e}");
    }
    format!("{value:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
