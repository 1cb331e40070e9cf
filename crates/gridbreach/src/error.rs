use std::fmt;

use crate::Position;
use crate::collections::fallible::OutOfMemory;
use crate::limits::MAX_CELLS;

const TRY_PARTIAL: &str = "; with the option partial or within, a route goes near it";

/// A misuse of the library, or a lack of memory. That no route or plan exists is an outcome, never
/// an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what each field is")]
pub enum Error {
    /// A grid with no rows or no columns.
    #[error("a map needs at least one row and one column")]
    Empty,
    /// A grid of more than [`Grid::MAX_CELLS`](crate::Grid::MAX_CELLS) cells.
    #[error("a map of {rows} x {cols} is past the limit of {MAX_CELLS} cells")]
    #[non_exhaustive]
    TooLarge { rows: usize, cols: usize },
    /// Rows of different widths.
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    #[non_exhaustive]
    Ragged { row: usize, found: usize, expected: usize },
    /// A flat list of values that does not fill the grid exactly.
    #[error("{found} values do not fill a map of {rows} x {cols}")]
    #[non_exhaustive]
    WrongSize { found: usize, rows: usize, cols: usize },
    /// A terrain cost of 0.
    #[error("the terrain at {at} costs 0; a cost must be above 0")]
    #[non_exhaustive]
    FreeTerrain { at: Position },
    /// A position outside the grid.
    #[error("the {role} {at} is off the map of {rows} rows and {cols} columns")]
    #[non_exhaustive]
    OffMap { role: Role, at: Position, rows: usize, cols: usize },
    /// A forbidden move between cells that share no side.
    #[error("only a move between neighbours can be forbidden, and {from} and {to} share no side")]
    #[non_exhaustive]
    NotNeighbours { from: Position, to: Position },
    /// A member, or the only start or goal, on a solid cell.
    #[error("the {role} {at} is on a solid cell{}", if *role == Role::Goal { TRY_PARTIAL } else { "" })]
    #[non_exhaustive]
    OnSolid { role: Role, at: Position },
    /// No start, no goal or no member was given.
    #[error("at least one {role} is needed")]
    #[non_exhaustive]
    Missing { role: Role },
    /// An option or a map that the question cannot honour, such as a price for a trade-off.
    #[error("{question} does not take {option}")]
    #[non_exhaustive]
    Unsupported { question: &'static str, option: &'static str },
    /// A number outside its range, such as a diagonal of 3 or a price that is NaN. For an option,
    /// `what` is its name.
    #[error("{what}{} must be {allowed}", at.map(|at| format!(" at {at}")).unwrap_or_default())]
    #[non_exhaustive]
    BadValue { what: &'static str, at: Option<Position>, allowed: &'static str },
    /// A start from which a larger mover would leave the map or cover a solid cell.
    #[error(
        "a mover of size {size} does not fit at {at}: it must lie on the map and cover no solid cell"
    )]
    #[non_exhaustive]
    DoesNotFit { at: Position, size: usize },
    /// The breaks or costs of the answer do not fit the arithmetic.
    #[error("the answer's breaks, or their price, or its costs are too large to add up")]
    Overflow,
    /// A map so large that even a group's first plan may outgrow the memory cap.
    #[error("a plan on this map may need {} GiB; raise the memory cap to allow that", bytes.div_ceil(1 << 30))]
    #[non_exhaustive]
    NeedsMemory { bytes: u64 },
    /// The system refused an allocation. The grid and the searcher still work.
    #[error("out of memory: the system has no room for this map or search")]
    OutOfMemory,
}

impl Error {
    pub(crate) fn bad_value(what: &'static str, allowed: &'static str) -> Self {
        Error::BadValue { what, at: None, allowed }
    }
}

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Error::OutOfMemory
    }
}

/// What a position in an [`Error`] was given as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A cell to read or edit.
    Cell,
    /// A start of a route.
    Start,
    /// A goal of a route.
    Goal,
    /// A cell that a route must not enter.
    Avoid,
    /// A member of a group.
    Member,
    /// A cell with an extra length.
    Extra,
    /// An end of a link.
    Link,
    /// An end of a forbidden move.
    Forbidden,
    /// A cell that a seal must leave open.
    Keep,
    /// A cell that a seal shuts in.
    Inside,
    /// A cell that a seal shuts out.
    Outside,
    /// A start of a matrix's routes.
    Source,
    /// A goal of them.
    Target,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Role {
    /// What messages call it.
    pub fn name(self) -> &'static str {
        match self {
            Role::Cell => "cell",
            Role::Start => "start",
            Role::Goal => "goal",
            Role::Avoid => "cell to avoid",
            Role::Member => "member",
            Role::Extra => "cell with an extra length",
            Role::Link => "end of a link",
            Role::Forbidden => "end of a forbidden move",
            Role::Keep => "cell to keep",
            Role::Inside => "cell inside",
            Role::Outside => "cell outside",
            Role::Source => "source",
            Role::Target => "target",
        }
    }
}
