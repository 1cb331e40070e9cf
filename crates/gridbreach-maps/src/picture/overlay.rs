//! What an answer adds to the map: trails, and marks on single cells.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridbreach::Position;

use super::ground::is_on_border;
use super::palette::{self, Rgb, Span};
use super::{Choice, Picture};
use crate::wording::counted;

/// Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Mark {
    /// A shortcut, with its saving as a share from the least to the most.
    Saving(f32),
    /// A wall whose removal makes a route possible.
    Opening,
    Broken,
    Shared,
    Avoid,
    Member,
    CutOff,
    Start,
    Goal,
}

impl Mark {
    pub fn colour(self) -> Rgb {
        match self {
            Mark::Saving(share) => palette::SAVINGS.at(share),
            Mark::Broken => palette::ORANGE,
            Mark::Opening | Mark::Shared | Mark::CutOff => palette::VERMILION,
            Mark::Avoid => palette::INK,
            Mark::Member => palette::INDIGO,
            Mark::Start => palette::GREEN,
            Mark::Goal => palette::WINE,
        }
    }

    /// Whether it colours a wall for what its removal would gain.
    pub fn is_shortcut(self) -> bool {
        self <= Mark::Opening
    }

    /// Whether it says something about a wall, as against standing on a cell.
    pub fn is_wall(self) -> bool {
        self <= Mark::Shared
    }
}

/// Paths in one colour.
pub(super) struct Trail<'a> {
    pub paths: Vec<&'a [Position]>,
    pub colour: Rgb,
    pub label: String,
}

pub(super) struct Overlay<'a> {
    pub trails: Vec<Trail<'a>>,
    /// In the order of drawing.
    pub marks: Vec<(Position, Mark)>,
    pub savings: Option<Span>,
    /// The border cells from which ways leave the map.
    pub exits: BTreeSet<Position>,
}

impl<'a> Overlay<'a> {
    pub fn of(picture: &'a Picture) -> Self {
        let savings = Span::of(picture.shortcuts.iter().filter_map(|&(_, saving)| saving));
        let shortcuts = picture.shortcuts.iter().map(|&(at, saving)| match saving.zip(savings) {
            Some((_, span)) if span.low == span.high => (at, Mark::Saving(1.0)),
            Some((saving, span)) => (at, Mark::Saving(span.share(saving))),
            None => (at, Mark::Opening),
        });
        let mut marks: Vec<_> = shortcuts.chain(broken_walls(picture)).collect();

        let routes =
            || shown_choices(picture).map(|(choice, _)| &choice.path).chain([&picture.route]);
        let ends = |given: &Option<Vec<Position>>, end: fn(&[Position]) -> Option<&Position>| {
            let own = || routes().filter_map(|path| end(path)).copied().collect();
            given.as_ref().map_or_else(own, |cells| BTreeSet::from_iter(cells.iter().copied()))
        };
        marks.extend(ends(&picture.starts, <[_]>::first).into_iter().map(|at| (at, Mark::Start)));
        marks.extend(ends(&picture.goals, <[_]>::last).into_iter().map(|at| (at, Mark::Goal)));
        for (cells, mark) in [
            (&picture.avoid, Mark::Avoid),
            (&picture.members, Mark::Member),
            (&picture.cut_off, Mark::CutOff),
        ] {
            marks.extend(cells.iter().map(|&at| (at, mark)));
        }
        marks.sort_by(|a, b| a.1.partial_cmp(&b.1).expect("a share is never NaN"));
        Self { trails: trails(picture), marks, savings, exits: exits(picture) }
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.marks.iter().any(|&(_, other)| other == mark)
    }
}

/// The routes of a trade-off that the map shows, with their colours: the first, the last, and as
/// many between as there are colours.
pub(super) fn shown_choices<'a>(picture: &'a Picture) -> impl Iterator<Item = (&'a Choice, Rgb)> {
    let all = picture.tradeoff.len();
    let shown = all.min(palette::TRAILS.len());
    let index = move |nth: usize| nth * (all - 1) / (shown - 1).max(1);
    (0..shown).map(move |nth| (&picture.tradeoff[index(nth)], palette::TRAILS[nth]))
}

fn broken_walls(picture: &Picture) -> impl Iterator<Item = (Position, Mark)> {
    let of_choices = shown_choices(picture).flat_map(|(choice, _)| &choice.broken);
    let mut ways_through: BTreeMap<Position, usize> =
        picture.broken.iter().chain(of_choices).map(|&at| (at, 0)).collect();
    for at in picture.ways.iter().flatten() {
        ways_through.entry(*at).and_modify(|count| *count += 1);
    }
    let mark = |ways| if ways > 1 { Mark::Shared } else { Mark::Broken };
    ways_through.into_iter().map(move |(at, ways)| (at, mark(ways)))
}

/// A way that joins the group ends at a member, so one that ends elsewhere on the border leaves.
fn exits(picture: &Picture) -> BTreeSet<Position> {
    let ends = picture.ways.iter().filter_map(|way| way.last().copied());
    let mut exits: BTreeSet<Position> = ends.filter(|&at| is_on_border(picture.grid, at)).collect();
    for member in &picture.members {
        exits.remove(member);
    }
    exits
}

fn trails<'a>(picture: &'a Picture) -> Vec<Trail<'a>> {
    let single = |path: &'a [Position], colour, label| Trail { paths: vec![path], colour, label };
    let route_label = if picture.shortcuts.is_empty() { "route" } else { "route without a break" };
    let mut trails = vec![single(&picture.route, palette::BLUE, route_label.into())];
    trails.extend(shown_choices(picture).map(|(choice, colour)| {
        let breaks = counted(choice.breaks as usize, "break");
        single(&choice.path, colour, format!("{breaks}, length {}", number(choice.length)))
    }));
    if picture.ways.len() > palette::TRAILS.len() {
        let paths = without_repeats(&picture.ways);
        trails.push(Trail { paths, colour: palette::BLUE, label: "the members' ways".into() });
    } else {
        let ways = picture.ways.iter().filter(|way| !way.is_empty()).zip(palette::TRAILS);
        trails
            .extend(ways.map(|(way, colour)| single(way, colour, format!("way from {}", way[0]))));
    }
    trails.retain(|trail| trail.paths.iter().any(|path| path.len() > 1));
    trails
}

/// The stretches of the ways that no earlier way has taken, so that a trunk is drawn only once.
fn without_repeats(ways: &[Vec<Position>]) -> Vec<&[Position]> {
    let (mut taken, mut stretches) = (HashSet::new(), Vec::new());
    for way in ways {
        let mut start = 0;
        for (nth, step) in way.windows(2).enumerate() {
            if !taken.insert((step[0].min(step[1]), step[0].max(step[1]))) {
                stretches.extend((start < nth).then(|| &way[start..=nth]));
                start = nth + 1;
            }
        }
        stretches.extend((start + 1 < way.len()).then(|| &way[start..]));
    }
    stretches
}

/// A length with at most two decimals, and none that say nothing.
pub(super) fn number(value: f64) -> String {
    if value.abs() >= 1e15 {
        return format!("{value:.2e}");
    }
    format!("{value:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
