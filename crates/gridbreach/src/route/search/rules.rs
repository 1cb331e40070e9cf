//! What a move costs, in the form that the inner loops of both forms of Δ-stepping need.

use crate::grid::{SOLID, Terrain};
use crate::route::mover::Mover;
use crate::route::problem::{NO_BUDGET, Problem, Weights};

/// A *simple* mover reads the grid as it is, and has whole terrain at most.
pub fn is_simple(mover: &Mover) -> bool {
    mover.walls.is_none()
        && mover.extras.is_none()
        && !matches!(mover.terrain, Some(Terrain::Real { .. }))
}

pub struct Rules<'a, const IS_SIMPLE: bool> {
    pub mover: &'a Mover<'a>,
    pub weights: Weights,
    /// `None` if the breaks are not counted apart from the cost.
    pub budget: Option<usize>,
    /// The side cells that a diagonal needs open.
    pub open_sides: u8,
    pub cells: &'a [u8],
    /// Plain ground is a terrain of one cell, on which the mask makes every index fall.
    terrain: &'a [u8],
    mask: usize,
    /// The cost of a straight move on plain ground, and what a diagonal adds to it.
    straight: u64,
    surcharge: u64,
}

impl<'a, const IS_SIMPLE: bool> Rules<'a, IS_SIMPLE> {
    #[inline(always)]
    pub fn new(problem: &'a Problem) -> Self {
        let mover = &problem.mover;
        let budget = (problem.budget != NO_BUDGET).then_some(problem.budget as usize);
        // Without a budget, the breaks settle ties from the cost's lowest digits.
        let weights = if budget.is_some() || problem.price >= mover.longest_route() {
            Weights::cost(problem)
        } else {
            let length = u64::from(SOLID) * problem.map_area();
            Weights { length, breaks: problem.price.saturating_mul(length).saturating_add(1) }
        };
        let (terrain, mask) = match mover.terrain {
            Some(Terrain::Whole { costs, .. }) => (&costs[..], usize::MAX),
            _ => (&[1][..], 0),
        };
        let open_sides = mover.open_sides();
        let straight = weights.of(mover.scale.straight, 0);
        let surcharge = weights.of(mover.scale.diagonal - mover.scale.straight, 0);
        let cells = mover.grid.bytes();
        Self { mover, weights, budget, open_sides, cells, terrain, mask, straight, surcharge }
    }

    /// `byte` is the cell's in the grid.
    #[inline(always)]
    pub fn is_open(&self, cell: usize, byte: u8) -> bool {
        0 == if IS_SIMPLE { byte } else { self.mover.hardness(cell) }
    }

    #[inline(always)]
    pub fn hardness_to_enter(&self, cell: usize, byte: u8) -> u8 {
        if IS_SIMPLE { byte } else { self.mover.hardness_to_enter(cell) }
    }

    /// The cost of a straight move into a cell that may be entered, and its hardness.
    #[inline(always)]
    pub fn toll(&self, cell: usize) -> (u64, u8) {
        let (length, hardness) = match IS_SIMPLE {
            true => (u64::from(self.terrain[cell & self.mask]) * self.straight, self.cells[cell]),
            false => (self.length(cell, false) * self.weights.length, self.mover.hardness(cell)),
        };
        (length + self.weights.breaks * u64::from(hardness), hardness)
    }

    /// What a diagonal move into a cell costs more.
    #[inline(always)]
    pub fn surcharge(&self, cell: usize) -> u64 {
        match IS_SIMPLE {
            true => u64::from(self.terrain[cell & self.mask]) * self.surcharge,
            false => (self.length(cell, true) - self.length(cell, false)) * self.weights.length,
        }
    }

    #[inline(always)]
    pub fn length(&self, cell: usize, is_diagonal: bool) -> u64 {
        self.mover.length_to_enter(cell, is_diagonal).unwrap_or(0)
    }
}
