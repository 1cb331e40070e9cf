//! One change to a grid, from the numbers that users give.

use gridbreach::internal::fallible::TryVec;
use gridbreach::internal::{check_cost, check_link_length, check_neighbours};
use gridbreach::{Cell, Grid, Position, Role};

use crate::cells::{self, Pair, Shape};
use crate::error::{Error, Result};

/// A change that has not been checked yet.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// A cell's new number.
    Cell(Pair, f64),
    /// Its new cost.
    Terrain(Pair, f64),
    /// The length of the link from one cell to another, or `None` to take it away.
    Link([Pair; 2], Option<f64>),
    /// Whether the move from a cell to its neighbour is forbidden.
    Forbid([Pair; 2], bool),
}

impl Edit {
    /// The edits of the method `link`, `unlink`, `forbid` or `allow`. Each list has one item for all
    /// the moves or one for each, and only `link` reads the lengths.
    pub fn of_moves(
        method: &str,
        [from, to]: [&[Pair]; 2],
        lengths: &[f64],
        both: bool,
    ) -> Result<Vec<Self>> {
        let counts = [from.len(), to.len(), lengths.len()];
        let count = counts.into_iter().find(|&count| count != 1).unwrap_or(1);
        if let Some(other) = counts.into_iter().find(|&other| other != 1 && other != count) {
            return Err(Error::BadValue(format!(
                "{method} got lists of {count} and {other} items; each needs one item, or one for each move"
            )));
        }
        let mut edits = Vec::new();
        for nth in 0..count {
            let (a, b) = (from[nth % from.len()], to[nth % to.len()]);
            let edit = |ends| match method {
                "link" => Edit::Link(ends, Some(lengths[nth % lengths.len()])),
                "unlink" => Edit::Link(ends, None),
                _ => Edit::Forbid(ends, method == "forbid"),
            };
            edits.try_extend([[a, b], [b, a]].into_iter().take(1 + usize::from(both)).map(edit))?;
        }
        Ok(edits)
    }

    /// The edits that give a grid of this size the same links and forbidden moves.
    pub fn copying_moves(grid: &Grid) -> impl Iterator<Item = Self> + Clone {
        let links =
            grid.links().map(|it| Edit::Link([it.from, it.to].map(cells::pair), Some(it.length)));
        links.chain(
            grid.forbidden().map(|(from, to)| Edit::Forbid([from, to].map(cells::pair), true)),
        )
    }

    pub(super) fn check(self, shape: Shape) -> Result<()> {
        let place = |at, role: Role| cells::position(at, shape, role);
        match self {
            Edit::Cell(at, number) => place(at, Role::Cell).and(cells::numbered(number)).map(drop),
            Edit::Terrain(at, cost) => Ok(check_cost(place(at, Role::Cell)?, cost)?),
            Edit::Link([from, to], length) => {
                let (from, _) = (place(from, Role::Link)?, place(to, Role::Link)?);
                Ok(length.map_or(Ok(()), |length| check_link_length(from, length))?)
            }
            Edit::Forbid([from, to], _) => {
                Ok(check_neighbours([place(from, Role::Forbidden)?, place(to, Role::Forbidden)?])?)
            }
        }
    }

    /// Makes an edit that has been checked, and returns the one that undoes it.
    pub(super) fn apply(self, grid: &mut Grid) -> Result<Self> {
        let place = |[row, col]: Pair| Position::new(row as usize, col as usize);
        let (undo, done) = match self {
            Edit::Cell(at, number) => {
                let undo = Edit::Cell(at, u8::from(grid[place(at)]).into());
                (undo, grid.set(place(at), Cell::try_from(number)?))
            }
            Edit::Terrain(at, cost) => {
                let undo = Edit::Terrain(at, grid.terrain(place(at)).unwrap_or(1.0));
                (undo, grid.set_terrain(place(at), cost))
            }
            Edit::Link(ends, length) => {
                let [from, to] = ends.map(place);
                let undo = Edit::Link(ends, grid.link_length(from, to));
                match length {
                    Some(length) => (undo, grid.link(from, to, length)),
                    None => (undo, grid.unlink(from, to)),
                }
            }
            Edit::Forbid(ends, is_forbidden) => {
                let [from, to] = ends.map(place);
                let undo = Edit::Forbid(ends, grid.is_forbidden(from, to));
                (undo, if is_forbidden { grid.forbid(from, to) } else { grid.allow(from, to) })
            }
        };
        Ok(done.map(|()| undo)?)
    }
}

/// Edits a grid that keeps no history. If one edit is bad, none is made.
pub fn apply(grid: &mut Grid, mut edits: impl Iterator<Item = Edit> + Clone) -> Result<()> {
    edits.clone().try_for_each(|edit| edit.check(cells::shape(grid)))?;
    edits.try_for_each(|edit| edit.apply(grid).map(drop))
}
