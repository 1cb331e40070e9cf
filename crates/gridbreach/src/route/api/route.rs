use crate::grid::Direction;
use crate::{Length, Position};

/// A way across a grid, and the walls that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Route {
    pub(in crate::route) path: Vec<Position>,
    pub(in crate::route) broken: Vec<Position>,
    pub(in crate::route) length: Length,
    pub(in crate::route) breaks: u32,
}

impl Route {
    /// Every position from the start to the goal, both included.
    pub fn path(&self) -> &[Position] {
        &self.path
    }

    /// The walls entered, in order. A wall under the start is not one of them.
    pub fn broken(&self) -> &[Position] {
        &self.broken
    }

    /// The number of moves: one less than the cells of the path.
    pub fn steps(&self) -> usize {
        self.path.len().saturating_sub(1)
    }

    /// The sum of the moves' lengths, with any extras but without the price of the breaks.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The total hardness of the walls entered.
    pub fn breaks(&self) -> u32 {
        self.breaks
    }

    /// How often the route changes direction. It does so at both ends of a link, unless those are
    /// neighbours.
    pub fn turns(&self) -> usize {
        self.turning_points().count()
    }

    /// The start, each position at which the route turns, and the end. A route that stays where it
    /// is has one.
    pub fn waypoints(&self) -> impl Iterator<Item = Position> {
        let end = self.path.last().filter(|_| self.steps() > 0);
        self.path.first().copied().into_iter().chain(self.turning_points()).chain(end.copied())
    }

    fn turning_points(&self) -> impl Iterator<Item = Position> {
        self.path.windows(3).filter(|it| is_turn([it[0], it[1], it[2]])).map(|cells| cells[1])
    }
}

/// Whether a path turns at the second of three positions.
pub(in crate::route) fn is_turn([before, at, after]: [Position; 3]) -> bool {
    Direction::to_neighbour(before, at).is_none_or(|heading| heading.step(at) != after)
}
