use std::slice;

use super::Length;
use crate::{DEFAULT_MAX_MEMORY, Error, Position, Role};

/// The neighbours that one move can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Four,
    /// The diagonals too, at √2 times the length.
    Eight,
}

/// What a diagonal move needs of the two side cells that it passes.
///
/// Side cells count as the grid has them, even if the route broke one or starts on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Both are open.
    #[default]
    Never,
    /// At least one is open.
    Cut,
    /// Nothing: the move may slip between two walls.
    Squeeze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Objective {
    FewestBreaks,
    Budget(u32),
    Price(u32),
}

/// Where a route runs and what makes it the best.
///
/// | Objective | Minimises | Then |
/// |---|---|---|
/// | the default | breaks | length |
/// | [`budget`](Query::budget) | length, within the budget | breaks |
/// | [`price`](Query::price) | length + price × breaks | breaks |
///
/// ```
/// use gridbreach::{Moves, Query};
///
/// let query = Query::new((0, 0), (7, 9)).budget(3).moves(Moves::Eight).avoid([(4, 4)]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Query {
    pub(super) starts: Places,
    pub(super) goals: Places,
    pub(super) avoid: Vec<Position>,
    pub(super) objective: Objective,
    pub(super) moves: Moves,
    pub(super) corners: Corners,
    pub(super) partial: bool,
    pub(super) max_length: Option<Length>,
    pub(super) max_work: u64,
    pub(super) max_memory: u64,
}

impl Query {
    /// From one cell to another. This allocates nothing.
    pub fn new(start: impl Into<Position>, goal: impl Into<Position>) -> Self {
        Self::between([start], [goal])
    }

    /// From any start to any goal: the best pair wins.
    pub fn between(
        starts: impl IntoIterator<Item = impl Into<Position>>,
        goals: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Self {
        Self {
            starts: Places::new(starts),
            goals: Places::new(goals),
            avoid: Vec::new(),
            objective: Objective::FewestBreaks,
            moves: Moves::default(),
            corners: Corners::default(),
            partial: false,
            max_length: None,
            max_work: u64::MAX,
            max_memory: DEFAULT_MAX_MEMORY,
        }
    }

    /// From any start to everywhere, for a [`Field`](crate::Field).
    pub fn around(starts: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        Self::between(starts, None::<Position>)
    }

    /// The shortest route with at most this many breaks. Replaces a price.
    pub fn budget(self, breaks: u32) -> Self {
        Self { objective: Objective::Budget(breaks), ..self }
    }

    /// Counts each break as this much length. Replaces a budget.
    pub fn price(self, length: u32) -> Self {
        Self { objective: Objective::Price(length), ..self }
    }

    /// Moves to 4 neighbours (the default) or to 8.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Sets the rule for diagonal moves; with 4 moves it changes nothing.
    pub fn corners(self, corners: Corners) -> Self {
        Self { corners, ..self }
    }

    /// Adds cells that the route never enters, such as those of other monsters.
    ///
    /// A route may still start on one, and pass one diagonally.
    pub fn avoid(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.avoid.extend(cells.into_iter().map(Into::into));
        self
    }

    /// If no goal can be reached, answers [`Outcome::Partial`](crate::Outcome::Partial): the best
    /// route to a reachable cell that lies nearest a goal, as the moves go on an empty grid.
    ///
    /// Finding that cell measures everything that can be reached against every goal.
    pub fn partial(self) -> Self {
        Self { partial: true, ..self }
    }

    /// Ends a [`Field`](crate::Field) at this length. No other question takes it.
    pub fn max_length(self, length: impl Into<Length>) -> Self {
        Self { max_length: Some(length.into()), ..self }
    }

    /// Gives up after this much work. A unit is one cell expanded or one block of 32 cells swept,
    /// and within a release a query takes the same number on every processor.
    pub fn max_work(self, units: u64) -> Self {
        Self { max_work: units, ..self }
    }

    /// Gives up once the search fills more than this many bytes. The default is 4 GiB.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { max_memory: bytes, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Route,
    Tradeoff,
    Field,
    Shortcuts,
}

impl Query {
    /// Refuses an option that the question would have to ignore.
    pub(super) fn suits(&self, question: Question) -> Result<(), Error> {
        use Question::*;
        if question != Field && self.goals.as_slice().is_empty() {
            return Err(Error::Missing { role: Role::Goal });
        }
        let misfits = [
            ("a price", matches!(self.objective, Objective::Price(_)) && question != Route),
            ("a partial route", self.partial && question != Route),
            ("a maximum length", self.max_length.is_some() && question != Field),
            ("a budget", matches!(self.objective, Objective::Budget(_)) && question == Shortcuts),
            ("8 moves", self.moves == Moves::Eight && question == Shortcuts),
        ];
        let Some(&(option, _)) = misfits.iter().find(|(_, is_misfit)| *is_misfit) else {
            return Ok(());
        };
        let question = match question {
            Route => "a route",
            Tradeoff => "a trade-off",
            Field => "a field",
            Shortcuts => "a search for shortcuts",
        };
        Err(Error::Unsupported { question, option })
    }
}

/// A list of positions that needs no allocation for the usual single one.
#[derive(Clone, Debug)]
pub(super) enum Places {
    One(Position),
    Many(Vec<Position>),
}

impl Places {
    pub fn new(places: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        let mut places = places.into_iter().map(Into::into).fuse();
        match (places.next(), places.next()) {
            (Some(only), None) => Places::One(only),
            (first, second) => {
                Places::Many(first.into_iter().chain(second).chain(places).collect())
            }
        }
    }

    pub fn as_slice(&self) -> &[Position] {
        match self {
            Places::One(only) => slice::from_ref(only),
            Places::Many(all) => all,
        }
    }
}
