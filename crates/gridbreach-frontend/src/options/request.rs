use gridbreach::internal::fallible;
use gridbreach::{Cell, Grid, Position, Query};

use super::given::{Options, StartingValues};
use crate::error::Result;

/// A whole question about routes.
#[derive(Clone, Copy, Debug)]
pub struct Request<'g, 'r> {
    /// The map.
    pub grid: &'g Grid,
    /// Where a route may start. A flow has no starts.
    pub starts: &'r [Position],
    /// Where it may end. A field has no goals.
    pub goals: &'r [Position],
    /// Everything else.
    pub options: &'r Options,
}

impl Request<'_, '_> {
    /// The engine's query.
    pub(crate) fn query(&self) -> Result<Query> {
        let query = self.options.query().with_ends(self.starts, self.goals);
        Ok(match &self.options.starting_values {
            StartingValues::Zero => query,
            StartingValues::Listed(values) => {
                query.goal_values(self.goals.iter().zip(values.iter().copied()))
            }
            StartingValues::EveryCell(values) => query.goal_map(fallible::try_copy(values)?),
        })
    }

    /// The same mover and ends with no objective and no cap, for the searches that explain or
    /// illustrate an answer. Those visit each cell once at most.
    pub(crate) fn uncapped(&self) -> Query {
        let query = self
            .options
            .number("within")
            .into_iter()
            .fold(self.options.mover().clone(), Query::within);
        let query = if self.options.is_set("sight") { query.sight() } else { query };
        query.with_ends(self.starts, self.goals).max_memory(u64::MAX)
    }

    /// A cell as the mover reads it. Off the map it is solid.
    pub(crate) fn reading(&self, at: Position) -> Cell {
        self.grid.get(at).map_or(Cell::SOLID, |cell| self.options.mover().reading(cell))
    }

    /// The cells that the mover covers at a position.
    pub(crate) fn footprint(&self, at: Position) -> impl Iterator<Item = Position> + use<> {
        let size = self.options.size();
        (0..size * size).map(move |nth| Position::new(at.row + nth / size, at.col + nth % size))
    }

    pub(crate) fn has_room(&self, at: Position) -> bool {
        self.footprint(at).all(|at| self.reading(at) != Cell::SOLID)
    }
}
