use std::sync::Arc;

use super::lists::{GoalValues, Places};
use crate::collections::fallible::TryVec;
use crate::limits::DEFAULT_MAX_MEMORY;
use crate::route::mover::{Corners, Kept, Moves, Options};
use crate::{Cell, Error, Length, Position};

/// Where a route runs, who walks it, and what makes it the best.
///
/// | Objective | Minimises | Then |
/// |---|---|---|
/// | the default | breaks | length |
/// | [`budget`](Query::budget) | length, within the budget | breaks |
/// | [`price`](Query::price) | length + price × breaks | breaks |
/// | both | the same, within the budget | breaks |
///
/// A bad value is reported as an [`Error`] when the query is asked. Copies of a query share its
/// lists, so they are cheap.
///
/// ```
/// use gridbreach::{Cell, Moves, Query};
///
/// let query = Query::new((0, 0), (7, 9)).budget(3).moves(Moves::Eight).avoid([(4, 4)]);
/// let opens_doors = query.clone().wall(1, Cell::OPEN).max_hardness(2);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Query {
    pub(in crate::route) starts: Places,
    pub(in crate::route) goals: Places,
    pub(in crate::route) goal_values: Option<GoalValues>,
    pub(in crate::route) within: Option<f64>,
    pub(in crate::route) sight: bool,
    pub(in crate::route) footprint: Option<(usize, usize)>,
    pub(in crate::route) keep: Places,
    pub(in crate::route) budget: Option<u32>,
    pub(in crate::route) price: Option<f64>,
    pub(in crate::route) mover: Options,
    /// If a [`Mover`](crate::Mover) with just those options made the query, what that keeps.
    pub(in crate::route) kept: Option<Arc<Kept>>,
    pub(in crate::route) partial: bool,
    pub(in crate::route) best_effort: bool,
    pub(in crate::route) fewest_turns: bool,
    pub(in crate::route) max_length: Option<Length>,
    pub(in crate::route) max_work: u64,
    pub(in crate::route) max_memory: u64,
    /// The first fault met while the query was built.
    pub(in crate::route) error: Option<Error>,
}

/// A query with no ends yet, for [`Grid::mover`](crate::Grid::mover) or [`Query::with_ends`].
impl Default for Query {
    fn default() -> Self {
        Self {
            starts: Places::NotGiven,
            goals: Places::NotGiven,
            goal_values: None,
            within: None,
            sight: false,
            footprint: None,
            keep: Places::NotGiven,
            budget: None,
            price: None,
            mover: Options::default(),
            kept: None,
            partial: false,
            best_effort: false,
            fewest_turns: false,
            max_length: None,
            max_work: u64::MAX,
            max_memory: DEFAULT_MAX_MEMORY,
            error: None,
        }
    }
}

/// The ends.
impl Query {
    /// From one cell to another. This allocates nothing.
    pub fn new(start: impl Into<Position>, goal: impl Into<Position>) -> Self {
        Self::between([start], [goal])
    }

    /// From any start to any goal: the best pair wins. Among several ends, those on which the mover
    /// cannot stand are skipped, and with none left there is no route.
    pub fn between(
        starts: impl IntoIterator<Item = impl Into<Position>>,
        goals: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Self {
        Self::default().with_ends(starts, goals)
    }

    /// From any start to everywhere, for a [`Field`](crate::Field).
    pub fn around(starts: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        Self::between(starts, None::<Position>).without_goals()
    }

    /// From everywhere to any goal, for a [`Flow`](crate::Flow).
    pub fn towards(goals: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        Self::between(None::<Position>, goals).without_starts()
    }

    /// The same options between other ends.
    pub fn with_ends(
        self,
        starts: impl IntoIterator<Item = impl Into<Position>>,
        goals: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Self {
        self.edit(|query| {
            (query.starts, query.goals) = (Places::new(starts)?, Places::new(goals)?);
            query.goal_values = None;
            Ok(())
        })
    }

    /// Replaces a flow's goals with these, each with a starting value that is added to the cost of
    /// ending there. A value may be negative, and the lower the more attractive.
    pub fn goal_values(self, goals: impl IntoIterator<Item = (impl Into<Position>, f64)>) -> Self {
        self.edit(|query| {
            let (mut places, mut values) = (Vec::new(), Vec::new());
            for (at, value) in goals {
                places.try_push(at.into())?;
                values.try_push(value)?;
            }
            query.goals = Places::Many(places.into());
            query.goal_values = Some(GoalValues::Listed(values.into()));
            Ok(())
        })
    }

    /// As [`Query::goal_values`], with a value for every cell in reading order. A cell is no goal
    /// if its value is infinite or it is solid.
    pub fn goal_map(self, values: Vec<f64>) -> Self {
        Self { goals: Places::Empty, goal_values: Some(GoalValues::Map(values.into())), ..self }
    }

    /// Makes a goal of every cell that is not solid, and whose centre is within this Euclidean
    /// distance of a goal's. Each has that goal's starting value, and the goal itself may be solid.
    /// 1 is beside it, and 1.5 adds the corners. Routes, trade-offs and flows take it.
    pub fn within(self, distance: impl Into<f64>) -> Self {
        Self { within: Some(distance.into()), ..self }
    }

    /// Of the cells [`within`](Query::within) range, keeps those with a clear line to their goal.
    ///
    /// A line between two centres is clear if every other cell whose inside it crosses is open to
    /// the mover. Where it passes exactly through a corner, [`Query::corners`] says how many of
    /// the two side cells must be open.
    pub fn sight(self) -> Self {
        Self { sight: true, ..self }
    }

    /// Makes [`Grid::chokepoints`](crate::Grid::chokepoints) try blocks of this size.
    pub fn footprint(self, rows: usize, cols: usize) -> Self {
        Self { footprint: Some((rows, cols)), ..self }
    }

    /// Names the cells that [`Grid::seal`](crate::Grid::seal) must not wall.
    pub fn keep(self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.edit(|query| Places::new(cells).map(|cells| query.keep = cells))
    }

    /// The mover and the caps alone, with no ends.
    pub(in crate::route) fn only_mover(&self) -> Self {
        let Self { mover, kept, max_work, max_memory, error, .. } = self.clone();
        let (starts, goals) = (Places::Empty, Places::Empty);
        Self { starts, goals, mover, kept, max_work, max_memory, error, ..Self::default() }
    }

    /// With no starts at all, which is not the same as an empty list of them.
    #[doc(hidden)]
    pub fn without_starts(self) -> Self {
        Self { starts: Places::NotGiven, ..self }
    }

    pub(super) fn without_goals(self) -> Self {
        Self { goals: Places::NotGiven, ..self }
    }
}

/// The objective.
impl Query {
    /// Allows at most this many breaks.
    pub fn budget(self, breaks: u32) -> Self {
        Self { budget: Some(breaks), ..self }
    }

    /// Counts each break as this much length: any finite number that is not negative.
    pub fn price(self, length: impl Into<f64>) -> Self {
        Self { price: Some(length.into()), ..self }
    }

    /// Among the routes that tie on the objective, takes one that changes direction least. This is
    /// exact, and takes a second search.
    pub fn fewest_turns(self) -> Self {
        Self { fewest_turns: true, ..self }
    }
}

/// The mover.
impl Query {
    /// Moves to 4 neighbours (the default) or to 8.
    pub fn moves(self, moves: Moves) -> Self {
        self.edit_mover(|mover| mover.moves = moves)
    }

    /// Sets the rule for diagonal moves, and for lines that pass through a corner.
    pub fn corners(self, corners: Corners) -> Self {
        self.edit_mover(|mover| mover.corners = corners)
    }

    /// Sets a diagonal move's length on plain ground, from 1 to 2. The default is √2.
    pub fn diagonal(self, length: f64) -> Self {
        self.edit_mover(|mover| mover.diagonal = Some(length))
    }

    /// Reads every wall of this hardness as another cell: open, another hardness, or solid. The
    /// side cells of a diagonal follow this reading too.
    pub fn wall(self, hardness: u8, reading: Cell) -> Self {
        if !Cell::from(hardness).is_wall() {
            return self.edit(|_| Err(Error::bad_value("a hardness in walls", "from 1 to 254")));
        }
        self.edit_mover(|mover| {
            let walls = mover.walls.get_or_insert_with(|| [None; 256].into());
            Arc::make_mut(walls)[usize::from(hardness)] = Some(reading.into());
        })
    }

    /// Reads every harder wall as solid, unless [`Query::wall`] gives it another reading.
    pub fn max_hardness(self, hardness: u8) -> Self {
        self.edit_mover(|mover| mover.max_hardness = hardness)
    }

    /// Adds cells that the route never enters, such as those of other monsters.
    ///
    /// A route may still start on one, and pass one diagonally.
    pub fn avoid(self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.extra(cells.into_iter().map(|at| (at, f64::INFINITY)))
    }

    /// Adds length for entering some cells, the same on a diagonal: soft obstacles. Extras on one
    /// cell add up, and an infinite one avoids the cell.
    pub fn extra(self, cells: impl IntoIterator<Item = (impl Into<Position>, f64)>) -> Self {
        self.edit(|query| {
            query.kept = None;
            query.mover.extras.extend(cells.into_iter().map(|(at, extra)| (at.into(), extra)))
        })
    }

    /// Makes the mover cover `size` × `size` cells. Its position is their top-left one, and it
    /// arrives when it covers a goal.
    ///
    /// It must lie on the map and cover no solid cell. A move looks only at the cells that it newly
    /// covers: none may be avoided, their hardness and extras add up, and the dearest terrain among
    /// them counts. A diagonal's side cells are the two that it sweeps past.
    pub fn size(self, size: usize) -> Self {
        self.edit_mover(|mover| mover.size = size)
    }
}

/// Limits, and what to do when no goal is reached.
impl Query {
    /// If no goal can be reached, answers [`Outcome::Partial`](crate::Outcome::Partial): the best
    /// route to a reachable cell that lies nearest a goal, as the moves go on an empty grid. A goal
    /// may then be solid.
    pub fn partial(self) -> Self {
        Self { partial: true, ..self }
    }

    /// At the cap on work, answers [`Outcome::Partial`](crate::Outcome::Partial): a route to the
    /// cell nearest a goal that a plain A* search finds with as much work again.
    pub fn best_effort(self) -> Self {
        Self { best_effort: true, ..self }
    }

    /// Ends a [`Field`](crate::Field) or a [`Flow`](crate::Flow) at this length, counting the price
    /// of breaks and a goal's starting value. No other question takes it.
    pub fn max_length(self, length: impl Into<Length>) -> Self {
        Self { max_length: Some(length.into()), ..self }
    }

    /// Gives up after this much work. A unit is one cell, or a block of cells in the faster
    /// searches. A larger mover takes as many for each position as its size. Within a release a
    /// query takes the same number on every processor.
    pub fn max_work(self, units: u64) -> Self {
        Self { max_work: units, ..self }
    }

    /// Gives up once the search fills more than this many bytes. The default is 4 GiB.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { max_memory: bytes, ..self }
    }

    fn edit_mover(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.mover);
        Self { kept: None, ..self }
    }

    fn edit(mut self, change: impl FnOnce(&mut Self) -> Result<(), Error>) -> Self {
        let error = change(&mut self).err();
        self.error = self.error.or(error);
        self
    }
}

impl Query {
    /// The starts.
    pub fn starts(&self) -> &[Position] {
        self.starts.as_slice()
    }

    /// The goals, unless they were given as a [map](Query::goal_map).
    pub fn goals(&self) -> &[Position] {
        self.goals.as_slice()
    }

    /// How the mover reads a cell of the grid, after [`Query::wall`] and [`Query::max_hardness`].
    pub fn reading(&self, cell: Cell) -> Cell {
        self.mover.reading(cell.into()).into()
    }
}
