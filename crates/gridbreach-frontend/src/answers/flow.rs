use gridbreach::internal::fallible;
use gridbreach::{Flow, Position};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::json::{Real, Table, indices, pair};
use super::route::RouteAnswer;
use crate::error::{self, Error};
use crate::options::Request;
use crate::spares::Reused;
use crate::words::allowance;

/// The cost and the next move from every cell.
#[derive(Clone, Debug)]
pub struct FlowAnswer {
    pub(crate) flow: Reused,
    /// The flow that this one flees, and the factor.
    pub(crate) fled: Option<(Reused, f64)>,
    /// A flow with a price alone serves no budget. This is its twin that does, once one is needed.
    pub(crate) budgeted: Option<Reused>,
}

impl FlowAnswer {
    /// The engine's flow.
    pub fn flow(&self) -> &Flow {
        &self.flow
    }

    /// Moves each mover on. `budgets` is empty, or holds one for all or one for each.
    pub fn advance(&self, movers: &mut [Position], budgets: &[u32]) -> error::Result<()> {
        Ok(self.serving(budgets)?.advance(movers, budgets)?)
    }

    /// The place among the goals of the one that each cell's route uses, or -1.
    pub fn nearest(&self) -> error::Result<Vec<i32>> {
        let mut table = fallible::zeroed(self.flow.rows() * self.flow.cols())?;
        Ok(self.flow.write_nearest(&mut table).map(|()| table)?)
    }

    /// The flow for the greatest of some budgets.
    pub(crate) fn serving(&self, budgets: &[u32]) -> error::Result<Flow> {
        self.at(budgets.iter().max().copied())
    }

    /// Whether [`FlowAnswer::at`] can serve this budget only after
    /// [`Context::add_budget`](crate::context::Context::add_budget).
    pub fn needs_search(&self, budget: u32) -> bool {
        self.flow.budget().is_none()
            && self.budgeted.as_ref().and_then(|it| it.budget()) < Some(budget)
    }

    /// The flow for a smaller budget, or for its own. This allocates nothing.
    pub fn at(&self, budget: Option<u32>) -> error::Result<Flow> {
        let Some(asked) = budget else { return Ok(self.flow().clone()) };
        match self.flow.budget() {
            Some(most) if asked > most => {
                let cause = format!("of {asked} is above the flow's own, {most}");
                Err(Error::BadOption { option: "budget", cause })
            }
            _ => Ok(self.budgeted.as_ref().unwrap_or(&self.flow).at_budget(asked)?),
        }
    }

    /// Where a mover goes from a cell, unless it stays.
    pub(crate) fn next_move(&self, from: Position) -> Option<Position> {
        Some(self.flow.next(from)).filter(|&next| next != from)
    }

    /// The route from one cell. If there is none, see
    /// [`Context::explain_flow`](crate::context::Context::explain_flow).
    pub fn route(
        &self,
        start: Position,
        budget: Option<u32>,
    ) -> error::Result<Option<RouteAnswer>> {
        Ok(self.at(budget)?.try_route(start)?.map(RouteAnswer::whole))
    }
}

impl Serialize for FlowAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Costs, Breaks, Next, Nearest> {
            status: &'static str,
            costs: Costs,
            breaks: Breaks,
            next: Next,
            nearest: Nearest,
        }
        let (flow, shape) = (&self.flow, (self.flow.rows(), self.flow.cols()));
        let nearest = self.nearest().map_err(serde::ser::Error::custom)?;
        let json = Json {
            status: "found",
            costs: Table(shape, |at| flow.cost(at).map(Real)),
            breaks: Table(shape, |at| flow.breaks(at)),
            next: Table(shape, |at| self.next_move(at).map(pair)),
            nearest: indices(shape, &nearest),
        };
        json.serialize(serializer)
    }
}

impl Answer for FlowAnswer {
    fn summary(&self, request: Request) -> String {
        let aim = if self.fled.is_some() { "Fleeing" } else { "Towards the goals" };
        format!("{aim} {}\n", allowance(request.options))
    }
}
