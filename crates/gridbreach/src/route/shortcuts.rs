use super::Length;
use crate::Position;

/// The walls that are worth removing on their own. See [`Grid::shortcuts`](crate::Grid::shortcuts).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcuts {
    pub(super) length: Option<Length>,
    pub(super) walls: Vec<Shortcut>,
}

impl Shortcuts {
    /// The length of the best route without a break, if there is one.
    pub fn length(&self) -> Option<Length> {
        self.length
    }

    /// The walls, best first, and in reading order where they tie.
    pub fn walls(&self) -> &[Shortcut] {
        &self.walls
    }
}

/// One wall whose removal shortens the route without a break, or makes one possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub(super) at: Position,
    pub(super) length: Length,
    pub(super) saves: Option<Length>,
}

impl Shortcut {
    /// Where the wall stands.
    pub fn at(&self) -> Position {
        self.at
    }

    /// The length of the route once the wall is gone.
    pub fn length(&self) -> Length {
        self.length
    }

    /// How much shorter that is, or `None` if there was no route before.
    pub fn saves(&self) -> Option<Length> {
        self.saves
    }
}
