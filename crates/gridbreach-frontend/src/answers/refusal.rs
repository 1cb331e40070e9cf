use std::fmt;

use gridbreach::{Length, Position};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use crate::options::Request;
use crate::words::counted;

/// An answer, or why there is none.
pub type Reply<T> = Result<T, Refusal>;

/// Why a question got no route. It displays as the message of an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A larger budget would help.
    OverBudget {
        /// The budget that was given.
        budget: u32,
        /// The smallest that allows a route, if it was counted.
        breaks_needed: Option<u32>,
    },
    /// The budget reaches the goal, but not within the maximum length of a field or a flow.
    TooFar {
        /// That length.
        max_length: Length,
        /// The smallest budget that allows a route of any length.
        breaks_needed: u32,
    },
    /// The only goal is a solid cell.
    SolidGoal(Position),
    /// The only goal is a cell to avoid.
    AvoidedGoal(Position),
    /// The mover cannot stand on the cell that was asked about.
    NoRoom(Position),
    /// The list of starts is empty.
    NoStart,
    /// The list of goals is empty.
    NoGoal,
    /// There is no route, and nobody has asked why.
    Unexplained,
    /// Solid or avoided cells cut every way.
    Sealed,
    /// A cap on work or memory ended the search.
    LimitReached,
}

impl Refusal {
    /// The `status` of its JSON.
    pub fn status(self) -> &'static str {
        match self {
            Refusal::OverBudget { .. } => "over_budget",
            Refusal::TooFar { .. } => "too_far",
            Refusal::LimitReached => "limit_reached",
            Refusal::Unexplained => "no_route",
            _ => "sealed",
        }
    }

    /// The smallest budget that allows a route, if there is one and it is known.
    pub fn breaks_needed(self) -> Option<u32> {
        match self {
            Refusal::OverBudget { breaks_needed, .. } => breaks_needed,
            Refusal::TooFar { breaks_needed, .. } => Some(breaks_needed),
            _ => None,
        }
    }

    fn cause(self) -> String {
        match self {
            Refusal::OverBudget { budget, breaks_needed: Some(needed) } => {
                format!("it needs {}, the budget is {budget}", counted(needed, "break"))
            }
            Refusal::OverBudget { budget, .. } => format!("the budget of {budget} is too small"),
            Refusal::TooFar { max_length, .. } => {
                format!("the goal is farther than the max_length of {max_length}")
            }
            Refusal::SolidGoal(at) => format!("the goal {at} is a solid cell"),
            Refusal::AvoidedGoal(at) => format!("the goal {at} is a cell to avoid"),
            Refusal::NoRoom(at) => {
                format!("at {at} the mover would cover a solid cell or leave the map")
            }
            Refusal::NoStart => "there is no start".into(),
            Refusal::NoGoal => "there is no goal".into(),
            Refusal::Unexplained => "the cause was not asked for".into(),
            Refusal::Sealed => "the goal is sealed off, whatever the budget".into(),
            Refusal::LimitReached => "the search reached its cap on work or memory".into(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::OverBudget { budget, breaks_needed: Some(needed) } => {
                write!(f, "no route within the budget of {budget}; the fewest breaks are {needed}")
            }
            Refusal::LimitReached => f.write_str(&self.cause()),
            _ => write!(f, "no route: {}", self.cause()),
        }
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            status: &'static str,
            #[serde(skip_serializing_if = "Option::is_none")]
            breaks_needed: Option<u32>,
        }
        Json { status: self.status(), breaks_needed: self.breaks_needed() }.serialize(serializer)
    }
}

impl Answer for Refusal {
    fn is_complete(&self) -> bool {
        false
    }

    fn summary(&self, _: Request) -> String {
        let missing = if *self == Refusal::LimitReached { "answer" } else { "route" };
        format!("No {missing}: {}\n", self.cause())
    }
}
