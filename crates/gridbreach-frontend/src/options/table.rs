//! Every option: its name, the questions that take it, its type, its range and its effect.

use std::ops::RangeInclusive;

use gridbreach::{Cell, Length, Position, Query, Role};

use self::Question::*;
use self::Setter::*;

/// What options are given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the method of that name")]
pub enum Question {
    Mover,
    Prepare,
    Route,
    Routes,
    Tradeoff,
    Field,
    Flow,
    Matrix,
    Shortcuts,
    Chokepoints,
    Seal,
    Escape,
    Connect,
}

impl Question {
    /// Each with the name of its method.
    pub const ALL: [(&str, Question); 13] = [
        ("mover", Mover),
        ("prepare", Prepare),
        ("route", Route),
        ("routes", Routes),
        ("tradeoff", Tradeoff),
        ("field", Field),
        ("flow", Flow),
        ("matrix", Matrix),
        ("shortcuts", Shortcuts),
        ("chokepoints", Chokepoints),
        ("seal", Seal),
        ("escape", Escape),
        ("connect", Connect),
    ];

    /// The question whose method has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(known, _)| *known == name).map(|&(_, question)| question)
    }

    /// What errors call its starts and its goals.
    pub fn roles(self) -> [Role; 2] {
        match self {
            Seal => [Role::Outside, Role::Inside],
            Matrix => [Role::Source, Role::Target],
            _ => [Role::Start, Role::Goal],
        }
    }

    /// The name and the type of each of its options. A question to a mover leaves out the mover's.
    pub fn options(self, has_mover: bool) -> impl Iterator<Item = (&'static str, Kind)> {
        self.rows(has_mover).map(|row| (row.name, row.setter.kind()))
    }

    pub(super) fn rows(self, has_mover: bool) -> impl Iterator<Item = &'static Row> {
        let is_about_routes = !matches!(self, Escape | Connect);
        let of_mover = if is_about_routes && !has_mover { MOVER } else { &[] };
        of_mover.iter().chain(OWN.iter().filter(move |own| own.0.contains(&self)).map(|own| &own.1))
    }
}

/// The type of an option: all that a front end needs to know about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// True or false.
    Flag,
    /// An integer.
    Whole,
    /// Any number.
    Number,
    /// One of some words.
    Word,
    /// A cell for each of some hardnesses.
    Readings,
    /// Positions.
    Places,
    /// A number for each of some positions, or for every cell.
    CellValues,
    /// A number of rows and one of columns.
    Size,
}

impl Kind {
    /// Its name in snake case.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Flag => "flag",
            Kind::Whole => "whole",
            Kind::Number => "number",
            Kind::Word => "word",
            Kind::Readings => "readings",
            Kind::Places => "places",
            Kind::CellValues => "cell_values",
            Kind::Size => "size",
        }
    }
}

#[derive(Debug)]
pub(super) struct Row {
    pub name: &'static str,
    pub setter: Setter,
}

type Parsed = Result<Query, gridbreach::Error>;

/// How a value goes into the engine's query, which checks whatever no range here does.
#[derive(Debug)]
pub(super) enum Setter {
    Flag(fn(Query) -> Query),
    Whole(RangeInclusive<u64>, fn(Query, u64) -> Query),
    /// A number that is not negative.
    Amount(fn(Query, f64) -> Query),
    /// A number or a word that the engine parses.
    Choice(Kind, fn(Query, &str) -> Parsed),
    Readings(fn(Query, u8, Cell) -> Query),
    Places(Role, fn(Query, &[Position]) -> Query),
    CellValues(Role, fn(Query, &mut dyn Iterator<Item = (Position, f64)>) -> Query),
    Size(fn(Query, usize, usize) -> Query),
}

impl Setter {
    fn kind(&self) -> Kind {
        match *self {
            Flag(_) => Kind::Flag,
            Whole(..) => Kind::Whole,
            Amount(_) => Kind::Number,
            Choice(kind, _) => kind,
            Readings(_) => Kind::Readings,
            Places(..) => Kind::Places,
            CellValues(..) => Kind::CellValues,
            Size(_) => Kind::Size,
        }
    }
}

pub(super) const BUDGETS: RangeInclusive<u64> = 0..=u32::MAX as u64;
const COUNTS: RangeInclusive<u64> = 0..=u64::MAX;

const fn row(name: &'static str, setter: Setter) -> Row {
    Row { name, setter }
}

/// The mover's options, which every question about routes takes.
pub(super) const MOVER: &[Row] = &[
    row("moves", Choice(Kind::Whole, |query, text| Ok(query.moves(text.parse()?)))),
    row("corners", Choice(Kind::Word, |query, text| Ok(query.corners(text.parse()?)))),
    row("diagonal", Amount(Query::diagonal)),
    row("walls", Readings(Query::wall)),
    row("max_hardness", Whole(0..=255, |query, most| query.max_hardness(most as u8))),
    row("size", Whole(1..=1 << 15, |query, size| query.size(size as usize))),
    row("avoid", Places(Role::Avoid, |query, cells| query.avoid(cells))),
    row("extra", CellValues(Role::Extra, |query, extras| query.extra(extras))),
];

const ABOUT_ROUTES: &[Question] =
    &[Mover, Route, Routes, Tradeoff, Field, Flow, Matrix, Shortcuts, Chokepoints, Seal];
const EVERY: &[Question] = &[
    Mover,
    Prepare,
    Route,
    Routes,
    Tradeoff,
    Field,
    Flow,
    Matrix,
    Shortcuts,
    Chokepoints,
    Seal,
    Escape,
    Connect,
];

/// The other options, each after the questions that take it. Those that leave the query as it is are read by name.
const OWN: &[(&[Question], Row)] = &[
    (
        &[Route, Routes, Tradeoff, Field, Flow, Matrix],
        row("budget", Whole(BUDGETS, |query, breaks| query.budget(breaks as u32))),
    ),
    (&[Prepare, Route, Routes, Field, Flow, Matrix], row("price", Amount(Query::price))),
    (&[Route, Routes, Tradeoff, Flow], row("within", Amount(Query::within))),
    (&[Route, Routes, Tradeoff, Flow], row("sight", Flag(Query::sight))),
    (&[Route, Routes], row("fewest_turns", Flag(Query::fewest_turns))),
    (&[Route, Routes], row("partial", Flag(Query::partial))),
    (&[Route, Routes], row("best_effort", Flag(Query::best_effort))),
    (&[Field, Flow], row("max_length", Amount(|query, most| query.max_length(length(most))))),
    (ABOUT_ROUTES, row("max_work", Whole(COUNTS, Query::max_work))),
    (EVERY, row("max_memory", Whole(COUNTS, Query::max_memory))),
    (&[Routes, Matrix], row("threads", Whole(1..=1024, |query, _| query))),
    (&[Shortcuts], row("top", Whole(COUNTS, |query, _| query))),
    (&[Chokepoints], row("footprint", Size(Query::footprint))),
    (&[Seal], row("keep", Places(Role::Keep, |query, cells| query.keep(cells)))),
    (&[Escape, Connect], row("quick", Flag(|query| query))),
    (&[Escape, Connect], row("time_limit", Amount(|query, _| query))),
    (&[Connect], row("regions", Flag(|query| query))),
];

pub(super) fn length(amount: f64) -> Length {
    Length::from_f64(amount).unwrap_or_default()
}
