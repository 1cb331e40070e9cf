//! Takes one step of a plan.

use super::features::Features;
use super::steps::Step;
use super::{Kernels, Settings};
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Meter};
use crate::route::lagrangian::{self, Method, Wanted};
use crate::route::problem::{MAX_COST, NO_BUDGET, Problem};
use crate::route::search::hadlock::{self, Advance};
use crate::route::search::labels::{GridGraph, LabelSearch};
use crate::route::search::{
    Found, Verdict, breadth_first, compression, fifo, jump, stepping, tiles,
};

/// A best route exceeds the distance by about this many moves for each detour that is forecast, and by
/// twice as many in corridors.
const MOVES_PER_DETOUR: f64 = 2.2;

pub enum StepEnd {
    Answered(Option<Found>),
    Declined,
    /// It may have a forecast of how far the best route's length exceeds the distance.
    GaveUp {
        excess: Option<f64>,
    },
}

impl From<Option<Verdict>> for StepEnd {
    fn from(verdict: Option<Verdict>) -> Self {
        match verdict {
            Some(Verdict::Found(found)) => StepEnd::Answered(Some(found)),
            Some(Verdict::NoRoute) => StepEnd::Answered(None),
            _ => StepEnd::GaveUp { excess: None },
        }
    }
}

pub struct Runner<'a> {
    pub settings: &'a Settings,
    pub(super) kernels: &'a mut Kernels,
    pub labels: &'a mut LabelSearch,
    pub path: &'a mut Vec<u32>,
    pub features: &'a Features,
}

impl Runner<'_> {
    /// `likely_excess` is the last forecast of an earlier step.
    pub fn take(
        &mut self,
        step: Step,
        problem: &Problem,
        likely_excess: Option<f64>,
        meter: &mut Meter,
    ) -> Result<StepEnd, Abort> {
        let Self { settings, kernels, labels, path, features } = self;
        let (mover, pair) = (&problem.mover, problem.only_pair());
        let apart = pair.filter(|(start, goal)| start != goal);
        let fits_a_byte = breadth_first::suits(problem);
        let lagrangian = lagrangian::Settings { likely_excess, ..settings.lagrangian };
        let verdict = match (step, pair) {
            (Step::Index, Some(_)) if features.index.is_some() => {
                let mut verdict = Verdict::NoRoute;
                let visit = &mut |_, found| verdict = Verdict::Found(found);
                kernels
                    .index
                    .search((settings.level, problem), path, visit, meter)?
                    .then_some(verdict)
            }
            (Step::JumpPoints, Some(ends)) if jump::suits(problem) => {
                Some(kernels.jump_points.search(settings.level, problem, ends, path, meter)?)
            }
            (Step::Detours { free, worth }, _) if hadlock::suits(problem) => {
                let free = free.of(features);
                return self.detours(problem, free, worth, meter);
            }
            (Step::Compression(allowance), Some(ends))
                if compression::suits(problem)
                    && compression::least_work(problem) < allowance.of(features) =>
            {
                meter.attempt(allowance.of(features), |meter| {
                    kernels.compression.search(problem, ends, path, meter)
                })?
            }
            (Step::BreadthFirst(allowance), Some(ends)) if fits_a_byte && apart.is_some() => meter
                .attempt(allowance.of(features), |meter| {
                    kernels.breadth_first.search_plainly(problem, ends, path, meter)
                })?,
            (Step::Branchless, Some(ends)) if fits_a_byte && apart.is_some() => {
                Some(kernels.breadth_first.search(problem, ends, path, meter)?)
            }
            (Step::Stepping(allowance), _) if stepping::suits(problem) => meter
                .attempt(allowance.of(features), |meter| {
                    kernels.stepping.search(problem, path, meter)
                })?,
            (Step::Relaxation { raises, allowance }, _) if tiles::suits(mover) => {
                let how =
                    (Method::Tiles(settings.level), lagrangian::Settings { raises, ..lagrangian });
                meter.attempt(allowance.of(features), |meter| {
                    relax(kernels, how, false, problem, path, meter)
                })?
            }
            (Step::FifoRelaxation(allowance), _) if fifo::suits(mover, meter) => {
                let raises = if features.is_tight { 0 } else { 3 };
                let how = (Method::Fifo, lagrangian::Settings { raises, ..lagrangian });
                meter.attempt(allowance.of(features), |meter| {
                    relax(kernels, how, fits_a_byte, problem, path, meter)
                })?
            }
            (Step::Labels(allowance), _) => {
                let graph = GridGraph::forward(problem);
                meter.attempt(allowance.of(features), |meter| {
                    labels.search(&graph, problem, path, meter)
                })?
            }
            (Step::PricedLabels, _)
                if features.is_tight
                    && mover.longest_route().saturating_mul(u64::from(problem.budget) + 2)
                        < MAX_COST =>
            {
                let priced =
                    &Problem { price: mover.longest_route(), budget: NO_BUDGET, ..*problem };
                Some(labels.search(&GridGraph::forward(priced), priced, path, meter)?)
            }
            _ => return Ok(StepEnd::Declined),
        };
        Ok(verdict.into())
    }

    fn detours(
        &mut self,
        problem: &Problem,
        free: u64,
        worth: f64,
        meter: &mut Meter,
    ) -> Result<StepEnd, Abort> {
        let moves_per_detour =
            MOVES_PER_DETOUR * if self.features.has_corridors() { 2.0 } else { 1.0 };
        let (straight, mut excess) = (problem.mover.scale.straight as f64, None);
        let mut goes_on = |Advance { cost, detours, crossed, to_cross, window_area }| {
            // Detours grow like the square of the progress, and the cost like its fourth power.
            let ratio = to_cross as f64 / crossed.max(1) as f64;
            let (square, most) = (ratio * ratio, window_area as f64 * worth);
            let goes_on = cost <= free || cost as f64 * (square * square - 1.0).max(1.0) < most;
            excess = (!goes_on).then_some(moves_per_detour * detours as f64 * square * straight);
            goes_on
        };
        let settings = (self.settings.level, self.settings.hadlock);
        Ok(
            match self.kernels.hadlock.search(settings, problem, &mut goes_on, self.path, meter)? {
                Verdict::Unknown => StepEnd::GaveUp { excess },
                verdict => Some(verdict).into(),
            },
        )
    }
}

fn relax(
    Kernels { lagrangian, breadth_first, .. }: &mut Kernels,
    how: (Method, lagrangian::Settings),
    has_breadth_first_bands: bool,
    problem: &Problem,
    path: &mut Vec<u32>,
    meter: &mut Meter,
) -> Result<Verdict, Abort> {
    let bands = has_breadth_first_bands.then_some(breadth_first);
    if !lagrangian.search(how, bands, problem, Wanted::BestRoute, meter)? {
        return Ok(Verdict::Unknown);
    }
    let Some((found, cells)) = lagrangian.routes(problem).next_back() else {
        return Ok(Verdict::NoRoute);
    };
    path.clear();
    path.try_extend(cells.iter().copied())?;
    Ok(Verdict::Found(found))
}
