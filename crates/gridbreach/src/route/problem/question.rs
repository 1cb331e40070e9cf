//! The questions about routes, and what each takes.

use crate::route::api::Query;
use crate::route::mover::{Mover, Moves};
use crate::{Error, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Route,
    Tradeoff,
    Field,
    Flow,
    Matrix,
    Shortcuts,
    Chokepoints,
    Seal,
}

impl Question {
    fn name(self) -> &'static str {
        match self {
            Question::Route => "a route",
            Question::Tradeoff => "a trade-off",
            Question::Field => "a field",
            Question::Flow => "a flow",
            Question::Matrix => "a matrix",
            Question::Seal => "a seal",
            Question::Shortcuts => "a search for shortcuts",
            Question::Chokepoints => "a search for chokepoints",
        }
    }

    /// What errors call its starts and its goals.
    pub fn roles(self) -> [Role; 2] {
        match self {
            Question::Seal => [Role::Outside, Role::Inside],
            Question::Matrix => [Role::Source, Role::Target],
            _ => [Role::Start, Role::Goal],
        }
    }

    /// Refuses a missing end, or an option that the question would have to ignore.
    pub(super) fn check(self, query: &Query) -> Result<(), Error> {
        use Question::*;
        if self != Field && !query.goals.is_given() {
            return Err(Error::Missing { role: self.roles()[1] });
        }
        const SEARCHES: &[Question] = &[Route, Tradeoff, Field, Flow, Matrix];
        let options: [(&str, bool, &[Question]); 12] = [
            ("a price", query.price.is_some(), &[Route, Field, Flow, Matrix]),
            ("a partial route", query.partial, &[Route]),
            ("a maximum length", query.max_length.is_some(), &[Field, Flow]),
            ("a budget", query.budget.is_some(), SEARCHES),
            ("8 moves", query.mover.moves == Moves::Eight && self == Shortcuts, &[]),
            ("a larger mover", query.mover.size > 1, SEARCHES),
            ("the fewest turns", query.fewest_turns, &[Route]),
            ("a best effort", query.best_effort, &[Route]),
            ("starting values", query.goal_values.is_some(), &[Flow]),
            ("a range round its goals", query.within.is_some(), &[Route, Tradeoff, Flow]),
            ("a footprint", query.footprint.is_some(), &[Chokepoints]),
            ("cells to keep", query.keep.is_given(), &[Seal]),
        ];
        if let Some((option, ..)) =
            options.iter().find(|(_, is_set, takers)| *is_set && !takers.contains(&self))
        {
            return Err(Error::Unsupported { question: self.name(), option });
        }
        if query.sight && query.within.is_none() {
            return Err(Error::bad_value("within", "given for sight"));
        }
        if !matches!(self, Flow | Seal) && !query.starts.is_given() {
            return Err(Error::Missing { role: self.roles()[0] });
        }
        Ok(())
    }

    /// Refuses the moves that the question could not honour.
    pub(super) fn check_moves(self, mover: &Mover) -> Result<(), Error> {
        // Walling an avoided cell may then stop a diagonal that does not pass through it.
        let passes_avoided =
            || mover.moves == Moves::Eight && mover.open_sides() > 0 && mover.has_avoided_cells();
        let option = match self {
            Question::Chokepoints if !mover.grid.is_two_way() => {
                "a link or a move that leads only one way"
            }
            Question::Seal if passes_avoided() => {
                "cells to avoid with 8 moves, unless they squeeze"
            }
            _ => return Ok(()),
        };
        Err(Error::Unsupported { question: self.name(), option })
    }
}
