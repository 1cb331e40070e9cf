//! The routes found so far, and what is proven about the rest.
//!
//! The routes that no known route dominates form a staircase. A better route would have to lie at or
//! below one of its inner *corners*, so the staircase is exact once every corner is ruled out.
//!
//! ```text
//! cost ▲  ●──────┐            ● a known route
//!      │        ○│            ○ a corner
//!      │         ●───┐
//!      │            ○●──────
//!      └────────────────────▶ breaks
//! ```

use std::ops::RangeInclusive;

use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::limits;
use crate::route::problem::{Problem, Weights};

/// What the caller wants to know.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wanted {
    #[default]
    BestRoute,
    WholeFront,
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub cost: u64,
    pub breaks: u32,
}

impl Point {
    pub fn weight(self, slope: Weights) -> u64 {
        slope.of(self.cost, self.breaks.into())
    }
}

/// No route within `budget` whose weight at `slope` is at most `through` improves on the known
/// routes that are [`Wanted`].
#[derive(Clone, Copy)]
pub struct Proof {
    pub slope: Weights,
    pub through: u64,
    pub budget: u32,
}

#[derive(Default)]
pub struct Front {
    /// By rising breaks and falling cost, each with its part of `cells`. Some may be over the budget.
    routes: Vec<(Point, usize, usize)>,
    cells: Vec<u32>,
    proofs: Vec<Proof>,
    /// No route has fewer.
    pub least_breaks: u32,
    budget: u32,
    wanted: Wanted,
    breaks_ties: bool,
}

impl Front {
    pub fn reset(&mut self, problem: &Problem, wanted: Wanted) {
        self.routes.clear();
        self.cells.clear();
        self.proofs.clear();
        (self.least_breaks, self.budget) = (problem.least_breaks, problem.budget);
        (self.wanted, self.breaks_ties) = (wanted, problem.breaks_ties());
    }

    /// Adds a route unless it is dominated.
    pub fn add(&mut self, point: Point, path: &[u32]) -> Result<(), OutOfMemory> {
        if self.best_within(point.breaks).is_some_and(|(known, _)| known.cost <= point.cost) {
            return Ok(());
        }
        self.routes.retain(|(known, ..)| known.breaks < point.breaks || known.cost < point.cost);
        self.routes.try_reserve(1)?;
        let nth = self.routes.partition_point(|(known, ..)| known.breaks < point.breaks);
        self.routes.insert(nth, (point, self.cells.len(), path.len()));
        self.cells.try_extend(path.iter().copied())
    }

    pub fn prove(&mut self, proof: Proof) -> Result<(), OutOfMemory> {
        self.proofs.try_push(proof)
    }

    /// The known routes within a budget, by rising breaks.
    pub fn within(&self, budget: u32) -> impl DoubleEndedIterator<Item = (Point, &[u32])> {
        let routes =
            &self.routes[..self.routes.partition_point(|(known, ..)| known.breaks <= budget)];
        routes.iter().map(|&(point, first, len)| (point, &self.cells[first..][..len]))
    }

    pub fn best_within(&self, budget: u32) -> Option<(Point, &[u32])> {
        self.within(budget).next_back()
    }

    /// The corners with these breaks that are not yet ruled out, by rising breaks.
    pub fn open_corners(&self, breaks: RangeInclusive<u32>) -> impl Iterator<Item = Point> {
        let is_ruled_out = |corner: &Point| {
            let covers = |proof: &Proof| {
                corner.breaks <= proof.budget && corner.weight(proof.slope) <= proof.through
            };
            corner.breaks < self.least_breaks || self.proofs.iter().any(covers)
        };
        self.corners()
            .filter(move |corner| breaks.contains(&corner.breaks) && !is_ruled_out(corner))
    }

    fn corners(&self) -> impl Iterator<Item = Point> {
        let count = self.routes.partition_point(|(known, ..)| known.breaks <= self.budget);
        let first = if self.wanted == Wanted::WholeFront {
            0
        } else {
            count.saturating_sub(self.breaks_ties.into())
        };
        // Corner `nth` lies just before route `nth`, and the last one at the budget.
        (first..=count).filter_map(move |nth| {
            let point = |nth: usize| self.routes[nth].0;
            let cost = match nth {
                // A tie with the best route is the only use for fewer breaks.
                _ if nth < count && self.wanted == Wanted::BestRoute => point(nth).cost,
                0 => u64::MAX,
                _ => point(nth - 1).cost.checked_sub(1)?,
            };
            Some(Point {
                cost,
                breaks: if nth < count { point(nth).breaks.checked_sub(1)? } else { self.budget },
            })
        })
    }

    /// The ends of the edge of the known routes' lower convex hull that spans a budget.
    pub fn hull_edge(&self, budget: u32) -> [Option<Point>; 2] {
        let (within, over) =
            self.routes.split_at(self.routes.partition_point(|(known, ..)| known.breaks <= budget));
        let (Some(&(mut left, ..)), Some(&(mut right, ..))) = (within.last(), over.first()) else {
            return [within.last(), over.first()].map(|route| route.map(|route| route.0));
        };
        // Each exchange lowers the edge at the budget.
        while let Some(&(lower, ..)) =
            self.routes.iter().find(|(point, ..)| is_below(*point, [left, right]))
        {
            *(if lower.breaks <= budget { &mut left } else { &mut right }) = lower;
        }
        [Some(left), Some(right)]
    }

    pub fn bytes(&self) -> u64 {
        limits::bytes(&self.cells) + 32 * (self.routes.len() + self.proofs.len()) as u64
    }
}

/// Whether a point lies strictly below the line through two routes of the staircase.
pub fn is_below(point: Point, [left, right]: [Point; 2]) -> bool {
    let (run, fall) = (u128::from(right.breaks - left.breaks), u128::from(left.cost - right.cost));
    let weight = |point: Point| run * u128::from(point.cost) + fall * u128::from(point.breaks);
    weight(point) < weight(left)
}
