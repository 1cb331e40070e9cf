use std::sync::Arc;

use super::Query;
use crate::route::mover::{Kept, Passage};
use crate::{Error, Grid, Position, Regions};

/// One kind of unit on one grid: its options, checked and laid out once, and the regions that it
/// crosses without a break.
///
/// It makes the queries for that unit. One with a budget of 0 whose ends lie in different regions
/// is refused without a search. The regions are found on first use, in time and memory that follow
/// the map's size, and then follow the grid's edits. Copies of a mover share all this, and so can
/// threads.
///
/// ```
/// use gridbreach::{Cell, Grid, Moves, Outcome, Query};
///
/// let mut grid = Grid::from_rows([[0, 1, 0], [0, 2, 0]])?;
/// let walker = grid.mover(Query::default().moves(Moves::Eight).budget(0))?;
/// assert_eq!(grid.route(&walker.query((0, 0), (1, 2)))?, Outcome::NoRoute);
/// grid.set((0, 1), Cell::OPEN)?;
/// assert_eq!(walker.regions(&grid)?.sizes(), [5]);
/// assert!(grid.route(&walker.query((0, 0), (1, 2)))?.found().is_some());
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mover {
    pub(in crate::route) template: Query,
}

impl Grid {
    /// A mover with the options of a query, whose ends it ignores. Every query that it makes begins
    /// with them, so leave out a budget or a price unless all its questions take one.
    ///
    /// # Errors
    /// If an option of the mover is out of range, or names a cell off the map.
    pub fn mover(&self, options: Query) -> Result<Mover, Error> {
        if let Some(error) = options.error {
            return Err(error);
        }
        let kept = Some(Arc::new(Kept::new(self, &options.mover)?));
        Ok(Mover { template: Query { kept, ..options } })
    }
}

/// A query may go on to set any option. If that is one of the mover's own, such as
/// [`Query::avoid`], the answer is still right, but gains nothing from the mover.
impl Mover {
    /// As [`Query::new`].
    pub fn query(&self, start: impl Into<Position>, goal: impl Into<Position>) -> Query {
        self.between([start], [goal])
    }

    /// As [`Query::between`].
    pub fn between(
        &self,
        starts: impl IntoIterator<Item = impl Into<Position>>,
        goals: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Query {
        self.template.clone().with_ends(starts, goals)
    }

    /// As [`Query::around`].
    pub fn around(&self, starts: impl IntoIterator<Item = impl Into<Position>>) -> Query {
        self.between(starts, None::<Position>).without_goals()
    }

    /// As [`Query::towards`].
    pub fn towards(&self, goals: impl IntoIterator<Item = impl Into<Position>>) -> Query {
        self.between(None::<Position>, goals).without_starts()
    }

    /// The areas that this mover crosses without a break. Two positions have one label if such
    /// moves join them, in either direction. A position has none if the mover would cover a wall,
    /// a solid cell or an avoided one there.
    ///
    /// # Errors
    /// If the grid is not of the size that the mover was made for, or memory runs out.
    pub fn regions(&self, grid: &Grid) -> Result<Regions, Error> {
        let kept = self.template.kept.as_ref().filter(|kept| kept.suits(grid));
        let kept = kept.ok_or(Error::bad_value("the grid", "of the size of the mover's own"))?;
        self.template.mover.check(grid)?;
        Ok(kept.with_components(grid, Passage::Open, |components| components.regions(grid))?)
    }
}
