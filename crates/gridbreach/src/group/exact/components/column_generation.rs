//! Column generation: rounds of pricing by the heights, and of new heights from the pool.

use super::concatenation::Concatenation;
use super::heights::{Height, Heights, Link, ONE_BREAK, height_of, round_up};
use super::pool::Pool;
use super::pricing::{Pricing, Scope};
use super::relaxation::{Candidates, Relaxed, Steps, relax};
use super::voronoi::Voronoi;
use crate::collections::fallible::try_collect;
use crate::group::effort::{Effort, Halt};
use crate::group::graph::{Cost, Network, SteinerTree};

/// The first heights are too rough to prune well, so the first rounds stop at sets of these sizes.
const EARLY_SIZES: [u32; 2] = [2, 4];
/// The work that pricing may take at first, for each arc. It doubles whenever it runs out.
const PRICING_WORK: u64 = 1024;
/// The least work that pricing or concatenation is allowed.
const MIN_WORK: u64 = 1 << 20;
/// Components are pooled if they are within this percentage of the mean height of being needed.
const MARGIN_PERCENT: Height = 5;
/// About how far the subgradient steps may end below the relaxation's optimum.
const RELAXATION_ERROR: Height = ONE_BREAK / 10;

/// What a round achieved.
pub struct Round {
    /// No higher than the cost to beat.
    pub lower_bound: Cost,
    /// Cheaper than the cost to beat, but perhaps with needless walls.
    pub tree: Option<SteinerTree>,
}

pub struct ColumnGeneration<'a> {
    network: &'a Network,
    voronoi: Voronoi<'a>,
    pool: Pool,
    heights: Heights,
    /// How often it has priced.
    pricings: usize,
    /// Positive once the pool has no better tree, to close the gap that the relaxation leaves.
    tolerance: Height,
    /// A bound on the trees of walls and links, if the last pricing was complete.
    mixed_bound: Option<Height>,
    /// False while only concatenation holds the bound back.
    needs_pricing: bool,
    pricing_work: u64,
    concatenation_work: u64,
}

impl<'a> ColumnGeneration<'a> {
    /// The first heights are the terminals' spanning tree by distance, scaled to the cost of a
    /// `known` tree.
    pub fn new(network: &'a Network, known: Cost, effort: &mut Effort) -> Result<Self, Halt> {
        let (voronoi, mut pool) = (Voronoi::new(network, effort)?, Pool::default());
        let distances = voronoi.spanning_tree(&mut pool, effort)?;
        let scale = height_of(known) / (distances.total() / ONE_BREAK);
        Ok(Self {
            network,
            voronoi,
            pool,
            heights: distances.map(|height| height / ONE_BREAK * scale)?,
            pricings: 0,
            tolerance: 0,
            mixed_bound: None,
            needs_pricing: true,
            pricing_work: MIN_WORK.max(PRICING_WORK * network.heads.len() as u64),
            concatenation_work: MIN_WORK,
        })
    }

    /// The memory that it holds between rounds.
    pub fn bytes(&self) -> u64 {
        Voronoi::bytes(self.network) + self.pool.bytes()
    }

    /// Prices, finds new heights and seeks a tree in the pool. An error means that no further
    /// round can succeed.
    pub fn round(&mut self, cost_to_beat: Cost, effort: &mut Effort) -> Result<Round, Halt> {
        if self.needs_pricing {
            let before = effort.work();
            let priced = self.try_pricing(effort)?;
            self.concatenation_work = self.concatenation_work.max((effort.work() - before) / 4);
            self.mixed_bound = None;
            if let Some(heights) = priced {
                let enough = height_of(cost_to_beat - 1);
                let bound = self.relax(&heights, heights.links(), enough, effort)?.heights.total();
                if bound > enough {
                    return Ok(Round { lower_bound: cost_to_beat, tree: None });
                }
                self.mixed_bound = Some(bound);
            }
        }

        let relaxed = self.relax(&self.heights, &[], Height::MAX, effort)?;
        let mut concatenation = Concatenation::new(self.pool.components(), cost_to_beat);
        let searched = effort.attempt(|effort| {
            effort.limit_work(self.concatenation_work);
            concatenation.search(&relaxed, effort)
        })?;
        let tree = concatenation.best.map(|places| self.pool.union_of(self.network, &places));
        let tree = tree.transpose()?;
        self.heights = relaxed.heights;

        let cost = tree.as_ref().map_or(cost_to_beat, |tree| tree.cost);
        let is_exhausted = searched.is_some();
        // A best tree is in the pool, or else links undercut it by the tolerance.
        let in_pool = if is_exhausted { height_of(cost) } else { self.heights.total() };
        let bound =
            self.mixed_bound.map_or(0, |mixed| in_pool.clamp(mixed, mixed + self.tolerance));
        self.prepare_next_round(cost, is_exhausted);
        Ok(Round { lower_bound: round_up(bound), tree })
    }

    /// `is_exhausted` says that the pool has no tree below `cost`.
    fn prepare_next_round(&mut self, cost: Cost, is_exhausted: bool) {
        let Some(mixed_bound) = self.mixed_bound else {
            self.tolerance = 0;
            return;
        };
        let total = self.heights.total();
        if is_exhausted {
            // Even a small tolerance keeps all ties, which slows pricing several times. So there is
            // one only if the heights have settled and fall short of a proof.
            let gap = (height_of(cost - 1) + RELAXATION_ERROR - total).max(0);
            self.tolerance = if total - mixed_bound <= gap.max(ONE_BREAK) { gap } else { 0 };
            self.needs_pricing = true;
        } else {
            self.concatenation_work = self.concatenation_work.saturating_mul(2);
            // Pricing by the new heights can at best raise the bound to their total.
            self.needs_pricing = round_up(mixed_bound) < round_up(total - RELAXATION_ERROR);
            if self.needs_pricing {
                self.tolerance = 0;
            }
        }
    }

    /// Starts with so little work for concatenation that it often runs out.
    #[cfg(test)]
    pub fn starve_concatenation(&mut self) {
        self.concatenation_work = 0;
    }

    #[cfg(test)]
    pub fn needs_pricing(&self) -> bool {
        self.needs_pricing
    }

    /// Prices within the allowance of work. What it pools stays even if that runs out.
    fn try_pricing(&mut self, effort: &mut Effort) -> Result<Option<Heights>, Halt> {
        let (before, pool_bytes) = (effort.work(), self.pool.bytes());
        let priced = effort.attempt(|effort| {
            effort.limit_work(self.pricing_work);
            self.price(effort)
        })?;
        effort.keep(self.pool.bytes() - pool_bytes);
        self.pricings += 1;
        if priced.is_none() {
            if effort.work() - before < self.pricing_work {
                // It was memory that ran out.
                return Err(Halt::Limit);
            }
            self.pricing_work *= 2;
        }
        Ok(priced.flatten())
    }

    /// If pricing is complete, returns the heights at which it ended.
    fn price(&mut self, effort: &mut Effort) -> Result<Option<Heights>, Halt> {
        let positive = |heights: &Heights| heights.map(|height| height.max(1));
        let heights = positive(&self.heights)?;
        let margin = heights.mean() * MARGIN_PERCENT / 100;
        let scope = Scope { heights, tolerance: self.tolerance, margin };
        let mut pricing = Pricing::new(self.network, &self.voronoi, scope, effort)?;
        let last_size = EARLY_SIZES.get(self.pricings).copied();
        for size in 1..=last_size.unwrap_or(u32::MAX) {
            pricing.search_up_to(size, &mut self.pool, effort)?;
            if pricing.is_complete() {
                return Ok(Some(pricing.into_heights()));
            }
            // Heights that a component undercuts are too high to prune the larger sets near it.
            let heights = pricing.heights();
            if Some(size) != last_size && self.pool.undercuts(heights, effort)? {
                let lowered = self.relax(heights, heights.links(), Height::MAX, effort)?.heights;
                pricing.lower(positive(&lowered)?, effort)?;
            }
        }
        Ok(None)
    }

    /// Relaxes the whole pool together with these links.
    fn relax(
        &self,
        start: &Heights,
        links: &[Link],
        enough: Height,
        effort: &mut Effort,
    ) -> Result<Relaxed, Halt> {
        let components = self.pool.components();
        let free = try_collect(0..components.len() as u32)?;
        let candidates = Candidates { components, free: &free, links };
        let relaxed = relax(candidates, start, Steps::thorough(start), enough, effort)?;
        Ok(relaxed.expect("the pool joins all terminals"))
    }
}
