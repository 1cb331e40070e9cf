//! Requests in, answers out.

use gridbreach::internal::fallible::{try_collect, try_copy};
use gridbreach::{Flow, Grid, Length, Outcome, Position, Query, SealOutcome, Searcher, Stats};

use super::explain;
use super::searchers::{Loan, Search, Watcher};
use crate::answers::{
    ChokepointsAnswer, FieldAnswer, FlowAnswer, Refusal, Reply, RouteAnswer, SealAnswer,
    ShortcutsAnswer, TradeoffAnswer,
};
use crate::error::{Error, Result};
use crate::options::{Request, StartingValues};
use crate::spares::{self, Reused};

/// How much to find out about a route that does not exist. Each step may take a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// Nothing: the refusal is [`Refusal::Unexplained`].
    Skip,
    /// Whether a larger budget would help.
    Cause,
    /// And which.
    Count,
}

/// Answers questions about routes with a warm searcher, and says why where there is no answer.
#[derive(Debug)]
pub struct Context {
    loan: Loan,
    /// Those of the last question, if a search to explain its answer has run since.
    stats: Option<Stats>,
}

impl Context {
    /// A context for one thread. It is cheap to make.
    pub fn new(watcher: Option<Watcher>) -> Self {
        Self { loan: Loan::new(watcher), stats: None }
    }

    /// The searches that answered the last question, without those that explained a refusal.
    pub fn stats(&self) -> &Stats {
        self.stats.as_ref().unwrap_or(self.loan.searcher().stats())
    }

    /// The best route.
    pub fn route(&mut self, request: Request, why: Why) -> Result<Reply<RouteAnswer>> {
        self.route_within(request, None, why)
    }

    /// The same with a `budget` that replaces the request's.
    pub(super) fn route_within(
        &mut self,
        request: Request,
        budget: Option<u32>,
        why: Why,
    ) -> Result<Reply<RouteAnswer>> {
        let query = budget.into_iter().fold(request.query()?, Query::budget);
        Ok(match self.ask(Searcher::route, request.grid, &query)? {
            Outcome::Found(route) => Ok(RouteAnswer::whole(route)),
            Outcome::Partial(route) => {
                Ok(RouteAnswer { is_partial: true, ..RouteAnswer::whole(route) })
            }
            Outcome::LimitReached => Err(Refusal::LimitReached),
            _ => Err(self.explain_within(request, budget, why)?),
        })
    }

    /// Builds the index of the request's mover, which must have been [kept](crate::options::Options::keep), for the
    /// request's price or else for a budget of 0.
    pub fn prepare(&mut self, request: Request) -> Result<()> {
        self.ask(Searcher::prepare, request.grid, &request.query()?)?
            .found()
            .ok_or(Error::NoRoomForIndex)
    }

    /// The Pareto front of length against breaks.
    pub fn tradeoff(&mut self, request: Request) -> Result<Reply<TradeoffAnswer>> {
        Ok(match self.reply(Searcher::tradeoff, request)? {
            Ok(routes) => Ok(TradeoffAnswer {
                routes: try_collect(routes.into_iter().map(RouteAnswer::whole))?,
            }),
            Err(refusal) => Err(refusal),
        })
    }

    /// The length to every cell.
    pub fn field(&mut self, request: Request) -> Result<Reply<FieldAnswer>> {
        Ok(self.reply(Searcher::field, request)?.map(|field| FieldAnswer { field }))
    }

    /// The single walls that are worth removing.
    pub fn shortcuts(&mut self, request: Request) -> Result<Reply<ShortcutsAnswer>> {
        let top = request.options.number("top").map(|top| top as usize);
        Ok(self.reply(Searcher::shortcuts, request)?.map(|all| ShortcutsAnswer { all, top }))
    }

    /// The cells on which one new wall would cut a start off. If some are cut off already, the
    /// refusal is that of the first.
    pub fn chokepoints(&mut self, request: Request) -> Result<Reply<ChokepointsAnswer>> {
        Ok(match self.ask(Searcher::chokepoints, request.grid, &request.query()?)? {
            Outcome::Found(found) => Ok(ChokepointsAnswer { cells: try_copy(found.cells())? }),
            Outcome::LimitReached => Err(Refusal::LimitReached),
            _ => Err(explain::stranded_start(self.explainer(), request)?),
        })
    }

    /// The fewest new walls between the request's starts, or else the border, and its goals.
    pub fn seal(&mut self, request: Request, from_border: bool) -> Result<Reply<SealAnswer>> {
        let query = request.query()?;
        let query = if from_border { query.without_starts() } else { query };
        self.stats = None;
        Ok(match self.loan.run(|searcher| searcher.seal(request.grid, &query))? {
            SealOutcome::Found(seal) => Ok(SealAnswer::Found(seal)),
            SealOutcome::Uncuttable(way) => Ok(SealAnswer::Uncuttable(way)),
            _ => Err(Refusal::LimitReached),
        })
    }

    /// A path of the request's mover, as a few straight lines. The caps do not hold for this.
    pub fn smooth(&mut self, request: Request, path: &[Position]) -> Result<Vec<Position>> {
        let outcome = self.explainer().run(|it| it.smooth(request.grid, &request.uncapped(), path));
        outcome?.found().ok_or(Error::Interrupted)
    }

    /// One row of a matrix, unless a cap ends its search.
    pub(super) fn matrix_row(&mut self, request: Request) -> Result<Option<Vec<Option<Length>>>> {
        Ok(self.ask(Searcher::matrix_row, request.grid, &request.query()?)?.found())
    }

    fn reply<T>(&mut self, search: Search<T>, request: Request) -> Result<Reply<T>> {
        Ok(match self.ask(search, request.grid, &request.query()?)? {
            Outcome::Found(answer) => Ok(answer),
            Outcome::LimitReached => Err(Refusal::LimitReached),
            _ => Err(self.explain(request)?),
        })
    }

    fn ask<T>(&mut self, search: Search<T>, grid: &Grid, query: &Query) -> Result<Outcome<T>> {
        self.stats = None;
        self.loan.ask(search, grid, query)
    }
}

/// Flows.
impl Context {
    /// The cost and the next move from every cell.
    pub fn flow(&mut self, request: Request) -> Result<Reply<FlowAnswer>> {
        let query = request.query()?;
        let reply = self.find_flow(|searcher| searcher.flow(request.grid, &query))?;
        Ok(reply.map(|flow| FlowAnswer { flow, fled: None, budgeted: None }))
    }

    /// The flow whose starting values are `-factor` times the costs of another.
    pub fn flee(
        &mut self,
        grid: &Grid,
        from: &FlowAnswer,
        factor: f64,
    ) -> Result<Reply<FlowAnswer>> {
        let reply = self.find_flow(|searcher| searcher.flee(grid, &from.flow, factor))?;
        let fled = Some((from.flow.clone(), factor));
        Ok(reply.map(|flow| FlowAnswer { flow, fled, budgeted: None }))
    }

    /// A copy of a flow with a price alone that also serves every budget up to this one.
    /// `request` made the flow, or the first flow that it flees.
    pub fn add_budget(
        &mut self,
        request: Request,
        answer: &FlowAnswer,
        budget: u32,
    ) -> Result<Reply<FlowAnswer>> {
        let query = match &answer.fled {
            Some((fled, factor)) => fled.fleeing(*factor)?,
            None => request.query()?,
        };
        let query = query.budget(budget);
        let reply = self.find_flow(|searcher| searcher.flow(request.grid, &query))?;
        Ok(reply.map(|flow| FlowAnswer { budgeted: Some(flow), ..answer.clone() }))
    }

    /// As [`FlowAnswer::advance`], but no two movers end on one cell. `grid` is the flow's.
    pub fn advance_apart(
        &mut self,
        (grid, answer): (&Grid, &FlowAnswer),
        movers: &mut [Position],
        budgets: &[u32],
    ) -> Result<()> {
        let flow = answer.serving(budgets)?;
        self.loan.run(|searcher| searcher.next_exclusive(grid, &flow, movers, budgets))
    }

    /// Only a cap keeps a flow from being found.
    fn find_flow(
        &mut self,
        search: impl FnOnce(&mut Searcher) -> std::result::Result<Outcome<Flow>, gridbreach::Error>,
    ) -> Result<Reply<Reused>> {
        self.stats = None;
        let outcome = self.loan.run(|searcher| {
            spares::take().into_iter().for_each(|spare| searcher.recycle_flow(spare));
            search(searcher)
        });
        Ok(outcome?.found().map(Reused).ok_or(Refusal::LimitReached))
    }
}

/// Refusals.
impl Context {
    /// Why a request for a route has none, in full.
    pub fn explain(&mut self, request: Request) -> Result<Refusal> {
        self.explain_within(request, None, Why::Count)
    }

    pub(super) fn explain_within(
        &mut self,
        request: Request,
        budget: Option<u32>,
        why: Why,
    ) -> Result<Refusal> {
        let budget = budget.or(request.options.budget());
        match why {
            Why::Skip => Ok(Refusal::Unexplained),
            _ => explain::route(self.explainer(), request, budget, why == Why::Count),
        }
    }

    /// Finds out why a partial route stops short, for its summary.
    pub fn explain_partial(&mut self, request: Request, answer: &mut RouteAnswer) -> Result<()> {
        answer.why_partial = match (answer.is_partial, request.options.is_set("partial")) {
            (false, _) => None,
            (true, false) => Some(Refusal::LimitReached),
            (true, true) => Some(self.explain(request)?),
        };
        Ok(())
    }

    /// Why a field does not reach a cell. `request` is the field's.
    pub fn explain_field(&mut self, request: Request, goal: Position) -> Result<Refusal> {
        explain::field(self.explainer(), request, goal)
    }

    /// Why a flow has no route from a cell, within its own budget or a smaller one. `request` is
    /// as for [`Context::add_budget`].
    pub fn explain_flow(
        &mut self,
        request: Request,
        answer: &FlowAnswer,
        start: Position,
        budget: Option<u32>,
    ) -> Result<Refusal> {
        let mut options = request.options.clone();
        if let Some((fled, _)) = &answer.fled {
            // Only which cells are goals matters here, not their values.
            options = options.without("max_length").without("within").without("sight");
            options.starting_values = StartingValues::EveryCell(try_collect(fled.costs())?.into());
        }
        explain::flow(self.explainer(), Request { options: &options, ..request }, start, budget)
    }

    /// The searcher, for a search that must not replace the question's statistics.
    fn explainer(&mut self) -> &mut Loan {
        self.stats.get_or_insert_with(|| self.loan.searcher().stats().clone());
        &mut self.loan
    }
}
