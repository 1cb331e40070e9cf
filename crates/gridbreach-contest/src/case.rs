use gridbreach::{Error, Grid, Group, Length, Outcome, Position, Query};

use crate::Problem;

/// One map of a contest input, and what is asked of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The map.
    pub grid: Grid,
    /// The start and the goal, or the two prisoners.
    pub ends: [Position; 2],
    /// The breaks allowed, where the problem limits them.
    pub budget: Option<u32>,
}

impl Case {
    /// The route that the case asks about.
    pub fn query(&self) -> Query {
        // A contest's answer is owed whatever it takes.
        let query = Query::new(self.ends[0], self.ends[1]).max_memory(u64::MAX);
        match self.budget {
            Some(budget) => query.budget(budget),
            None => query,
        }
    }

    /// The number to print, or `None` for -1.
    pub fn answer(&self, problem: Problem) -> Result<Option<u64>, Error> {
        let moves = || Ok(self.grid.length(&self.query())?.found().and_then(Length::as_whole));
        match problem {
            Problem::ManyBreaks | Problem::OneBreak => Ok(moves()?.map(|moves| moves + 1)),
            Problem::AnyEnds => moves(),
            Problem::FewestBreaks => self
                .grid
                .breaks_needed(&self.query())
                .map(|needed| needed.map(u64::from))
                .map(Outcome::found),
            Problem::Jailbreak => {
                let group = Group::new(self.ends).max_memory(u64::MAX);
                Ok(self.grid.escape(&group)?.found().map(|plan| plan.breaks()))
            }
        }
    }
}
