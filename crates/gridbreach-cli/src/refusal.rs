//! Why a query got no route.

use std::fmt;

use gridbreach::{Error, Grid, Outcome, Query, Searcher};
use serde::Serialize;

use crate::words::counted;

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Refusal {
    OverBudget {
        #[serde(skip_serializing_if = "Option::is_none")]
        breaks_needed: Option<u32>,
        #[serde(skip)]
        budget: u32,
    },
    Sealed,
    LimitReached,
}

/// What the user asked, as far as a refusal depends on it.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub budget: Option<u32>,
}

impl Refusal {
    /// For an outcome that is not `Found`. With `with_number` it tells the budget needed.
    pub fn explain<T>(
        outcome: &Outcome<T>,
        asked: Asked,
        with_number: bool,
        searcher: &mut Searcher,
    ) -> Result<Self, Error> {
        if matches!(outcome, Outcome::LimitReached) {
            return Ok(Refusal::LimitReached);
        }
        let Some(budget) = asked.budget else { return Ok(Refusal::Sealed) };
        // The caps are for the route. This search visits each cell once at most.
        let query = asked.query.clone().max_work(u64::MAX).max_memory(u64::MAX);
        let needed =
            searcher.breaks_needed(asked.grid, &query)?.map(|needed| with_number.then_some(needed));
        Ok(match needed {
            Outcome::Found(breaks_needed) => Refusal::OverBudget { breaks_needed, budget },
            Outcome::LimitReached => Refusal::LimitReached,
            _ => Refusal::Sealed,
        })
    }

    pub fn status(self) -> &'static str {
        match self {
            Refusal::OverBudget { .. } => "over_budget",
            Refusal::Sealed => "sealed",
            Refusal::LimitReached => "limit_reached",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Refusal::OverBudget { breaks_needed: Some(needed), budget } => {
                write!(f, "No route: it needs {}, the budget is {budget}", counted(needed, "break"))
            }
            Refusal::OverBudget { budget, .. } => {
                write!(f, "No route within the budget of {budget}")
            }
            Refusal::Sealed => {
                f.write_str("No route: the goal is sealed by solid cells or cells to avoid")
            }
            Refusal::LimitReached => {
                f.write_str("No answer: the search reached its cap on work or memory")
            }
        }
    }
}
