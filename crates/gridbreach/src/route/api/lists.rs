//! The lists inside a query. They are shared, so that a copy of a query costs nothing.

use std::slice;
use std::sync::Arc;

use crate::collections::fallible::{self, TryVec};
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

/// The length added for entering some cells. An avoided cell's is infinite.
#[derive(Clone, Debug, Default)]
pub(in crate::route) struct Extras(Option<Arc<Vec<(Position, f64)>>>);

impl Extras {
    pub fn as_slice(&self) -> &[(Position, f64)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    /// Whether the two are copies of one list. A shared list never changes.
    pub fn is_same_list(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }

    pub fn extend(&mut self, more: impl Iterator<Item = (Position, f64)>) -> Result<(), Error> {
        let mut more = more.filter(|&(_, extra)| extra != 0.0).peekable();
        if more.peek().is_none() {
            return Ok(());
        }
        let mut all = match self.0.take().map(Arc::try_unwrap) {
            Some(Ok(own)) => own,
            Some(Err(shared)) => fallible::try_copy(&shared)?,
            None => Vec::new(),
        };
        for (at, extra) in more {
            if extra.is_nan() || extra < 0.0 {
                return Err(Error::BadValue {
                    what: "the extra length",
                    at: Some(at),
                    allowed: "0 or more",
                });
            }
            all.try_push((at, extra))?;
        }
        self.0 = Some(all.into());
        Ok(())
    }
}
