//! The lists inside a query. They are shared, so that a copy of a query costs nothing.

use std::slice;
use std::sync::Arc;

use crate::collections::fallible;
use crate::{Error, Position};

/// A list of positions that needs no allocation for the usual single one.
#[derive(Clone, Debug)]
pub(in crate::route) enum Places {
    /// Unlike an empty list, this is an error if the question needs these ends.
    NotGiven,
    Empty,
    One(Position),
    Many(Arc<Vec<Position>>),
}

impl Places {
    pub fn new(places: impl IntoIterator<Item = impl Into<Position>>) -> Result<Self, Error> {
        let mut places = places.into_iter().map(Into::into).fuse();
        Ok(match (places.next(), places.next()) {
            (None, _) => Places::Empty,
            (Some(only), None) => Places::One(only),
            (Some(first), Some(second)) => Places::Many(
                fallible::try_collect([first, second].into_iter().chain(places))?.into(),
            ),
        })
    }

    pub fn is_given(&self) -> bool {
        !matches!(self, Places::NotGiven)
    }

    pub fn as_slice(&self) -> &[Position] {
        match self {
            Places::NotGiven | Places::Empty => &[],
            Places::One(only) => slice::from_ref(only),
            Places::Many(all) => all,
        }
    }
}

/// The starting values of a flow's goals.
#[derive(Clone, Debug)]
pub(in crate::route) enum GoalValues {
    /// One for each goal of the query.
    Listed(Arc<Vec<f64>>),
    /// One for each cell in reading order, infinite where there is no goal.
    Map(Arc<Vec<f64>>),
    /// The same for each position of the mover, not for each cell that it covers.
    ByPosition(Arc<Vec<f64>>),
}
