use gridbreach::{Cell, Corners, Grid, Length, Moves, Position, Query};
use serde::Deserialize;

use super::values;
use crate::error::Result;
use crate::memory;

/// Everything in a question about routes but its map and its ends. `None` is the engine's default.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[allow(missing_docs, reason = "each field is the method of `Query` that has its name")]
pub struct RouteOptions {
    pub budget: Option<u32>,
    pub price: Option<f64>,
    pub fewest_turns: bool,
    /// A starting value for each of a flow's goals. Those that are left out are 0.
    pub goal_values: Vec<f64>,
    pub goal_map: Option<Vec<f64>>,

    #[serde(deserialize_with = "values::moves")]
    pub moves: Option<Moves>,
    #[serde(deserialize_with = "values::corners")]
    pub corners: Corners,
    pub diagonal: Option<f64>,
    #[serde(deserialize_with = "values::walls")]
    pub walls: Vec<(u8, Cell)>,
    pub max_hardness: Option<u8>,
    #[serde(deserialize_with = "values::positions")]
    pub avoid: Vec<Position>,
    #[serde(deserialize_with = "values::extras")]
    pub extra: Vec<(Position, f64)>,
    pub size: Option<usize>,

    pub partial: bool,
    pub best_effort: bool,
    #[serde(deserialize_with = "values::length")]
    pub max_length: Option<Length>,
    pub max_work: Option<u64>,
    pub max_memory: Option<u64>,
}

impl RouteOptions {
    /// Fills in what a Moving AI scenario implies: 8 moves, and no breaks.
    pub fn default_to_scenario(&mut self) {
        self.moves.get_or_insert(Moves::Eight);
        self.budget = self.field_budget();
    }

    /// The budget of a field or a flow: 0 unless given, and none with a price alone.
    pub fn field_budget(&self) -> Option<u32> {
        self.budget.or(self.price.is_none().then_some(0))
    }

    /// A query with no ends, no objective and no caps. Its copies share the avoided cells and the
    /// extras, which a searcher then lays out only once.
    pub(crate) fn mover(&self) -> Query {
        let mut query = Query::around(None::<Position>)
            .moves(self.moves.unwrap_or_default())
            .corners(self.corners)
            .avoid(&self.avoid)
            .extra(self.extra.iter().copied());
        query = self.diagonal.into_iter().fold(query, Query::diagonal);
        query =
            self.walls.iter().fold(query, |query, &(hardness, cell)| query.wall(hardness, cell));
        query = self.max_hardness.into_iter().fold(query, Query::max_hardness);
        self.size.into_iter().fold(query, Query::size)
    }
}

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
    pub options: &'r RouteOptions,
}

impl Request<'_, '_> {
    /// The engine's query.
    pub fn query(&self) -> Result<Query> {
        self.query_for(&self.options.mover(), self.options.budget)
    }

    /// The engine's query with another budget. `mover` is [`RouteOptions::mover`].
    pub(crate) fn query_for(&self, mover: &Query, budget: Option<u32>) -> Result<Query> {
        let options = self.options;
        let mut query = mover.clone().with_ends(self.starts, self.goals);
        if let Some(values) = &options.goal_map {
            query = query.goal_map(memory::copy(values)?);
        } else if !options.goal_values.is_empty() {
            let values = options.goal_values.iter().copied().chain(std::iter::repeat(0.0));
            query = query.goal_values(self.goals.iter().zip(values));
        }
        query = match (budget, options.price) {
            (Some(budget), Some(price)) => query.budget(budget).price(price),
            (Some(budget), None) => query.budget(budget),
            (None, Some(price)) => query.price(price),
            (None, None) => query,
        };
        query = options.max_length.into_iter().fold(query, Query::max_length);
        query = options.max_work.into_iter().fold(query, Query::max_work);
        query = options.max_memory.into_iter().fold(query, Query::max_memory);
        query = if options.fewest_turns { query.fewest_turns() } else { query };
        query = if options.best_effort { query.best_effort() } else { query };
        Ok(if options.partial { query.partial() } else { query })
    }

    /// The same mover and ends with no objective and no cap, for the searches that explain or
    /// illustrate an answer. Those visit each cell once at most.
    pub(crate) fn uncapped(&self, mover: &Query) -> Query {
        mover.clone().with_ends(self.starts, self.goals).max_memory(u64::MAX)
    }
}
