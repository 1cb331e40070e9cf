use super::Length;
use crate::Position;

/// How a question about routes ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub enum Outcome<T = Route> {
    /// The exact answer.
    Found(T),
    /// No goal can be reached; this leads to the reachable cell nearest one. Only a query with
    /// [`Query::partial`](crate::Query::partial) ends this way.
    Partial(T),
    /// No route fits the query. [`Grid::breaks_needed`](crate::Grid::breaks_needed) tells
    /// whether a larger budget would help.
    NoRoute,
    /// The cap on work or memory, or [`Searcher::watch`](crate::Searcher::watch), ended the
    /// search. A route may still exist.
    LimitReached,
}

impl<T> Outcome<T> {
    /// The answer, if it is [`Outcome::Found`].
    pub fn found(self) -> Option<T> {
        match self {
            Outcome::Found(answer) => Some(answer),
            _ => None,
        }
    }

    /// Converts the answer, whole or partial.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Outcome::Found(answer) => Outcome::Found(convert(answer)),
            Outcome::Partial(answer) => Outcome::Partial(convert(answer)),
            Outcome::NoRoute => Outcome::NoRoute,
            Outcome::LimitReached => Outcome::LimitReached,
        }
    }
}

/// A way across a grid, and the walls that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    path: Vec<Position>,
    broken: Vec<Position>,
    length: Length,
    breaks: u32,
}

impl Route {
    pub(super) fn new(
        path: Vec<Position>,
        length: Length,
        hardness: impl Fn(Position) -> u8,
    ) -> Self {
        let walls = || path[1..].iter().copied().filter(|&at| hardness(at) > 0);
        let mut broken = Vec::with_capacity(walls().count());
        broken.extend(walls().take(broken.capacity()));
        let breaks = broken.iter().map(|&at| u32::from(hardness(at))).sum();
        Self { path, broken, length, breaks }
    }

    /// Every cell from the start to the goal, both included.
    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// The walls entered, in order. A wall under the start is not one of them.
    pub fn broken(&self) -> &[Position] {
        &self.broken
    }

    /// The number of moves: one less than the cells of the path.
    pub fn steps(&self) -> usize {
        self.path.len() - 1
    }

    /// The sum of the moves' lengths.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The total hardness of the walls entered.
    pub fn breaks(&self) -> u32 {
        self.breaks
    }
}
