//! Follows a plan: its steps in order, with a count of breaks alongside.

use std::cell::Cell;

use fearless_simd::Level;

use super::features::Features;
use super::fields::Holder;
use super::plans::{LAST_RESORTS, Pace, Plan, SOON};
use super::runner::{Runner, StepEnd};
use super::{Searches, Settings, unless_overflow};
use crate::limits::{Abort, Meter};
use crate::route::count::{self, Count};
use crate::route::index;
use crate::route::mover::Passage;
use crate::route::problem::{Origin, Problem};
use crate::route::search::corridors::Corridors;
use crate::route::search::tiles::Layers;
use crate::route::search::{Found, Verdict, greedy};
use crate::stats::Event;

impl Searches {
    /// The route of least cost within the problem's budget. Its cells are left in [`Searches::path`].
    pub fn best_route(
        &mut self,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Abort> {
        if is_hopeless(problem, meter)? {
            return Ok(None);
        }
        // With no break allowed, a price changes nothing.
        let problem = &Problem { price: problem.price * u64::from(problem.budget > 0), ..*problem };
        if let Some(ends) = problem.only_pair()
            && let Verdict::Found(found) = greedy::search(problem, ends, &mut self.path, meter)?
        {
            meter.note(greedy::NAME, Event::Answered);
            return Ok(Some(found));
        }
        let mut features = Features::of(problem);
        if index::is_prepared(problem) {
            features.index =
                problem.only_pair().and_then(|_| index::obstacles_if_suitable(problem, meter));
            if !features.gains_by_index() {
                meter.note(index::NAME, Event::Declined);
            }
        }
        let plan = self.settings.plans.iter().find(|plan| (plan.suits)(&features));
        self.follow(plan.expect("the last plan suits every query"), problem, &features, meter)
    }

    /// The shortest of the routes with the fewest breaks. Most break nothing, so it plans for a budget
    /// of 0 first. Otherwise it counts the breaks, and plans again with the count as the budget.
    pub fn with_fewest_breaks(
        &mut self,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Abort> {
        meter.note("fewest breaks", Event::Plan);
        let within =
            |breaks| Problem { budget: breaks, least_breaks: breaks, price: 0, ..*problem };
        if let Some(found) = self.best_route(&within(0), meter)? {
            return Ok(Some(found));
        }
        let Some(breaks) = self.fewest_breaks(problem, meter)? else { return Ok(None) };
        self.best_route(&within(breaks), meter)
    }

    /// `None` if they are over the problem's budget.
    pub fn fewest_breaks(
        &mut self,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Abort> {
        if is_hopeless(problem, meter)? {
            return Ok(None);
        }
        self.count.reset();
        let mut allowance = SOON.first_turn.of(&Features::of(problem));
        loop {
            if let Some(breaks) =
                self.count.advance(self.settings.level, problem, allowance, meter)?
            {
                meter.note(count::NAME, Event::Answered);
                return Ok(breaks);
            }
            allowance = allowance.saturating_mul(2);
        }
    }

    /// Finds the routes between one end and every cell, and tells which search has them. If that is the
    /// label-setting search, the caller must still run it.
    pub fn all_routes(
        &self,
        (layers, corridors): (&mut Layers, &mut Corridors),
        task @ (problem, origin, _): (&Problem, Origin, u64),
        meter: &mut Meter,
    ) -> Result<Holder, Abort> {
        let (Settings { level, field_plans, .. }, features) =
            (self.settings, &Features::of(problem));
        let plan = field_plans.iter().find(|plan| (plan.suits)(features, origin));
        let plan = plan.expect("the last plan suits every query");
        meter.note(plan.name, Event::Plan);
        for step in plan.steps {
            if !step.suits(problem, meter) {
                meter.note(step.name(), Event::Declined);
            } else if let Some(Some(holder)) =
                unless_overflow(step.take((layers, corridors), (level, features), task, meter))?
            {
                meter.note(step.name(), Event::Answered);
                return Ok(holder);
            } else {
                meter.note(step.name(), Event::GaveUp);
                meter.release();
            }
        }
        Ok(Holder::Labels)
    }

    fn follow(
        &mut self,
        plan: &Plan,
        problem: &Problem,
        features: &Features,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Abort> {
        meter.note(plan.name, Event::Plan);
        let Self { settings, path, count, kernels, labels, .. } = self;
        let mut runner = Runner { settings, kernels, labels, path, features };
        let knowledge =
            &Knowledge { least_breaks: problem.least_breaks.into(), ..Knowledge::default() };
        let take_steps = |meter: &mut Meter| {
            for &step in plan.steps.iter().chain(&LAST_RESORTS) {
                let problem = &Problem { least_breaks: knowledge.least_breaks.get(), ..*problem };
                let outcome = unless_overflow(runner.take(
                    step,
                    problem,
                    knowledge.likely_excess.get(),
                    meter,
                ))?;
                meter.release();
                match outcome.unwrap_or(StepEnd::GaveUp { excess: None }) {
                    StepEnd::Answered(found) => {
                        meter.note(step.name(), Event::Answered);
                        return Ok(found);
                    }
                    StepEnd::Declined => meter.note(step.name(), Event::Declined),
                    StepEnd::GaveUp { excess } => {
                        meter.note(step.name(), Event::GaveUp);
                        if excess.is_some() {
                            knowledge.likely_excess.set(excess);
                            meter.give_turn()?;
                        }
                    }
                }
            }
            // Nothing else stops the last resort.
            Err(Abort::Overflow)
        };
        let companion =
            &mut counting(count, settings.level, (problem, features), plan.count, knowledge);
        // A count begins at every end, and is needless where one has been made.
        let ends = (problem.starts.len() + problem.goals.len()) as u64;
        let head_start = (!features.is_tight)
            .then(|| plan.count.head_start.of(features).saturating_add(ends / 4));
        let result = meter.alongside((companion, head_start), take_steps);
        meter.release();
        if result == Err(Abort::Refuted) {
            meter.note(count::NAME, Event::Answered);
            return Ok(None);
        }
        result
    }
}

/// What the steps and the count have learnt, for each other.
#[derive(Default)]
struct Knowledge {
    least_breaks: Cell<u32>,
    /// If a step has met many detours, how far the best route's length is likely to exceed the distance.
    likely_excess: Cell<Option<f64>>,
}

/// The count as a search's companion. Its turns double in length until it has its answer.
fn counting<'a>(
    count: &'a mut Count,
    level: Level,
    (problem, features): (&'a Problem, &Features),
    pace: Pace,
    knowledge: &'a Knowledge,
) -> impl FnMut(&mut Meter) -> Result<Option<u64>, Abort> + use<'a> {
    let mut turn = pace.first_turn.of(features);
    count.reset();
    move |meter| {
        let before = count.least_breaks();
        match unless_overflow(count.advance(level, problem, turn, meter))? {
            Some(None) => {}
            Some(Some(None)) => return Err(Abort::Refuted),
            Some(Some(Some(breaks))) => {
                knowledge.least_breaks.set(breaks);
                return Ok(None);
            }
            None => return Ok(None),
        }
        // Two of these signs make it likely that the count will pass the budget: it has used a third,
        // it still rises, and the ways wind.
        let signs = [
            count.least_breaks() > problem.budget / 3,
            count.least_breaks() > before,
            knowledge.likely_excess.get().is_some(),
        ];
        let is_promising = signs.into_iter().filter(|&sign| sign).count() >= 2;
        let pause = turn.saturating_mul(if is_promising { 1 } else { pace.ratio });
        turn = turn.saturating_mul(2);
        Ok(Some(pause))
    }
}

/// Whether it is known without a search that there is no route.
fn is_hopeless(problem: &Problem, meter: &mut Meter) -> Result<bool, Abort> {
    Ok(problem.lacks_an_end()
        || problem.budget == 0 && problem.is_joined(Passage::Open, meter)? == Some(false))
}
