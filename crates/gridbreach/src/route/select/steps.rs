//! The steps that plans are made of.

use super::features::Features;
use crate::route::search::{breadth_first, compression, hadlock, jump, labels, stepping};
use crate::route::{index, lagrangian};

/// A step declines a problem for which it is not exact, or which it can tell is too large for it. It
/// gives up at the end of its allowance.
#[derive(Clone, Copy)]
pub enum Step {
    Index,
    JumpPoints,
    /// The minimum-detour search. Past its `free` work, it goes on only while it is likely to finish
    /// within `worth` for each cell of its window.
    Detours {
        free: Allowance,
        worth: f64,
    },
    Compression(Allowance),
    BreadthFirst(Allowance),
    /// The other form of the breadth-first search.
    Branchless,
    Stepping(Allowance),
    /// The Lagrangian relaxation over the tiles, with these [`lagrangian::Settings::raises`].
    Relaxation {
        raises: u32,
        allowance: Allowance,
    },
    /// The same over the FIFO search, with breadth-first bands.
    FifoRelaxation(Allowance),
    Labels(Allowance),
    /// With no break to spare, a prohibitive price does the budget's job with one label a position.
    PricedLabels,
}

/// An amount of work that grows with the size of a query.
#[derive(Clone, Copy)]
pub struct Allowance {
    base: f64,
    /// For each cell between the ends, and for each of those and each break of the budget.
    per_cell: f64,
    per_cell_and_break: f64,
    per_map_cell: f64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self::fixed(f64::INFINITY);

    pub const fn fixed(base: f64) -> Self {
        Self { base, per_cell: 0.0, per_cell_and_break: 0.0, per_map_cell: 0.0 }
    }

    pub const fn per_cell(self, per_cell: f64) -> Self {
        Self { per_cell, ..self }
    }

    pub const fn per_cell_and_break(self, per_cell_and_break: f64) -> Self {
        Self { per_cell_and_break, ..self }
    }

    pub const fn per_map_cell(self, per_map_cell: f64) -> Self {
        Self { per_map_cell, ..self }
    }

    pub fn of(self, &Features { budget, area, map_area, .. }: &Features) -> u64 {
        let per_cell = self.per_cell + self.per_cell_and_break * f64::from(budget);
        (self.base + per_cell * area as f64 + self.per_map_cell * map_area as f64) as u64
    }
}

impl Step {
    pub fn name(self) -> &'static str {
        match self {
            Step::Index => index::NAME,
            Step::JumpPoints => jump::NAME,
            Step::Detours { .. } => hadlock::NAME,
            Step::Compression(_) => compression::NAME,
            Step::BreadthFirst(_) => breadth_first::NAME,
            Step::Branchless => breadth_first::BRANCHLESS_NAME,
            Step::Stepping(_) => stepping::NAME,
            Step::Relaxation { .. } => lagrangian::NAME,
            Step::FifoRelaxation(_) => "FIFO relaxation",
            Step::Labels(_) | Step::PricedLabels => labels::NAME,
        }
    }
}
