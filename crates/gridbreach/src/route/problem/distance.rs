//! The Manhattan or octile distance: the length of a route if the map had no obstacles. It is the
//! consistent heuristic of A* (Hart, Nilsson and Raphael, 1968).

use crate::Position;
use crate::route::mover::Mover;
use crate::route::mover::Moves;

/// More targets than this are estimated by the one box around them all.
const MOST_TARGETS: usize = 4;

/// The lengths of a straight move and of a diagonal one, on open ground.
#[derive(Clone, Copy, Default)]
pub struct Metric {
    straight: u64,
    /// What a diagonal saves on two straight moves.
    saving: u64,
}

impl Metric {
    pub fn new(moves: Moves, [straight, diagonal]: [u64; 2]) -> Self {
        let saving =
            if moves == Moves::Eight { (2 * straight).saturating_sub(diagonal) } else { 0 };
        Self { straight, saving }
    }

    /// A mover's shortest moves, times a weight.
    #[inline]
    pub fn weighted(mover: &Mover, weight: u64) -> Self {
        // Smaller moves still give a lower bound, and keep it from overflowing.
        let most = u64::MAX >> 4 >> (mover.grid.rows() + mover.grid.cols()).ilog2();
        let [straight, diagonal] = mover.shortest_moves;
        let weighted = |length: u64| length.saturating_mul(weight).min(most);
        Self::new(mover.moves, [weighted(straight), weighted(diagonal)])
    }

    #[inline(always)]
    pub fn across(self, rows: usize, cols: usize) -> u64 {
        (rows + cols) as u64 * self.straight - rows.min(cols) as u64 * self.saving
    }

    #[inline(always)]
    pub fn between(self, a: Position, b: Position) -> u64 {
        self.across(a.row.abs_diff(b.row), a.col.abs_diff(b.col))
    }
}

/// The smallest box around some positions, given by two of its corners.
#[derive(Clone, Copy, Default)]
pub struct BoundingBox {
    pub low: Position,
    pub high: Position,
}

impl BoundingBox {
    pub fn around<'a>(positions: impl IntoIterator<Item = &'a Position>) -> Self {
        let boxes = positions.into_iter().map(|&at| Self { low: at, high: at });
        let join = |a: Self, b: Self| Self {
            low: Position::new(a.low.row.min(b.low.row), a.low.col.min(b.low.col)),
            high: Position::new(a.high.row.max(b.high.row), a.high.col.max(b.high.col)),
        };
        boxes.reduce(join).unwrap_or_default()
    }

    /// The number of rows and of columns.
    pub fn size(self) -> (usize, usize) {
        (self.high.row - self.low.row + 1, self.high.col - self.low.col + 1)
    }
}

/// A lower bound on the length from any position to the nearest of some targets. The default has
/// no target, and is 0 everywhere.
#[derive(Clone, Copy, Default)]
pub struct Distance {
    metric: Metric,
    targets: [BoundingBox; MOST_TARGETS],
    count: usize,
}

impl Distance {
    pub fn to(targets: &[Position], mover: &Mover) -> Self {
        Self::weighted(targets, mover, 1)
    }

    /// The distance times a weight.
    pub fn weighted(targets: &[Position], mover: &Mover, weight: u64) -> Self {
        let mut distance = Self { metric: Metric::weighted(mover, weight), ..Self::default() };
        for group in targets.chunks(if targets.len() <= MOST_TARGETS { 1 } else { usize::MAX }) {
            distance.targets[distance.count] = BoundingBox::around(group);
            distance.count += 1;
        }
        distance
    }

    pub fn has_target(&self) -> bool {
        self.count > 0
    }

    #[inline(always)]
    pub fn from(&self, at: Position) -> u64 {
        self.least_sum([at], [0])
    }

    /// The least sum of a position's value and its distance.
    #[inline(always)]
    pub fn least_sum<const N: usize>(&self, places: [Position; N], values: [u64; N]) -> u64 {
        let gap = |at: usize, low: usize, high: usize| at.abs_diff(at.max(low).min(high));
        let mut least = u64::MAX;
        if self.count == 0 {
            return values.into_iter().fold(least, u64::min);
        }
        for BoundingBox { low, high } in &self.targets[..self.count] {
            for (at, value) in places.into_iter().zip(values) {
                let (rows, cols) = (gap(at.row, low.row, high.row), gap(at.col, low.col, high.col));
                least = least.min(value + self.metric.across(rows, cols));
            }
        }
        least
    }
}
