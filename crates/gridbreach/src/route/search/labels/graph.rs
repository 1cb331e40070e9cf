//! The graph that a mover makes of a grid.

use crate::Position;
use crate::route::mover::{Direction, Directions, Move, Moves};
use crate::route::problem::{Origin, Problem, Weights};

/// A graph laid over the grid, whose edges are moves.
pub trait Graph {
    fn node_count(&self) -> usize;
    /// The node at which a route begins on a start, or on a goal if the search runs backwards.
    fn source(&self, at: Position) -> u32;
    fn position(&self, node: u32) -> Position;
    /// `arrival` is the direction of the edge that led to the node. It may rule out some edges whose
    /// ends the node before reaches at least as well.
    fn for_each_edge(&self, node: u32, arrival: Option<Direction>, visit: impl FnMut(Edge));
    /// What one edge usually adds to a cost at most. It only sizes the queue's buckets.
    fn usual_cost(&self) -> u64;
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub node: u32,
    pub at: Position,
    /// `None` for a link.
    pub direction: Option<Direction>,
    pub cost: u64,
    pub breaks: u64,
}

/// A node for each position, numbered like the grid's cells.
pub struct GridGraph<'a> {
    pub problem: &'a Problem<'a>,
    /// From the goals, every edge is reversed.
    pub origin: Origin,
    pub weights: Weights,
}

impl<'a> GridGraph<'a> {
    /// From the starts, with the problem's own costs.
    pub fn forward(problem: &'a Problem<'a>) -> Self {
        Self { problem, origin: Origin::Starts, weights: Weights::cost(problem) }
    }

    #[inline(always)]
    fn edge(&self, Move { direction, at, cell, length, breaks }: Move) -> Edge {
        Edge { node: cell as u32, at, direction, cost: self.weights.of(length, breaks), breaks }
    }

    #[inline(never)]
    fn for_each_link(&self, at: Position, visit: &mut dyn FnMut(Edge)) {
        let moves = self.problem.mover.link_moves(at, self.origin.sense());
        moves.for_each(|step| visit(self.edge(step)));
    }

    /// Leaves out the neighbours to which one move from the parent is no worse than two through
    /// this cell, as in jump point search (Harabor and Grastien, AAAI 2011).
    #[inline(always)]
    fn useful_directions(&self, cell: usize, arrival: Option<Direction>) -> Directions {
        let mover = &self.problem.mover;
        let Some(arrival) = arrival else { return mover.directions() };
        if mover.moves == Moves::Four || mover.size > 1 || !mover.grid.forbidden.is_empty() {
            return mover.directions().without(arrival.opposite(), true);
        }
        let mut useful = arrival.onward();
        // On terrain, two straight moves may be shorter than one diagonal.
        if mover.terrain.is_none() && !arrival.is_diagonal() {
            let stride = mover.grid.stride();
            let parent = arrival.opposite().next_cell(cell, stride);
            for turn in arrival.perpendiculars() {
                useful =
                    useful.without(turn, mover.may_pass([cell, turn.next_cell(parent, stride)]));
            }
        }
        useful
    }
}

impl Graph for GridGraph<'_> {
    fn node_count(&self) -> usize {
        self.problem.mover.grid.bytes().len()
    }

    fn source(&self, at: Position) -> u32 {
        self.problem.mover.grid.index(at) as u32
    }

    #[inline(always)]
    fn position(&self, node: u32) -> Position {
        self.problem.mover.grid.position(node as usize)
    }

    #[inline(always)]
    fn for_each_edge(&self, node: u32, arrival: Option<Direction>, mut visit: impl FnMut(Edge)) {
        let (mover, from) = (&self.problem.mover, self.position(node));
        for direction in self.useful_directions(node as usize, arrival) {
            let step = match self.origin {
                Origin::Starts => mover.step(from, direction),
                Origin::Goals => mover.step_back(from, direction),
            };
            if let Some(step) = step {
                visit(self.edge(step));
            }
        }
        if mover.links.is_some() {
            self.for_each_link(from, &mut visit);
        }
    }

    fn usual_cost(&self) -> u64 {
        let longest = self.weights.of(self.problem.mover.longest_move, 0).max(1);
        longest.saturating_add(self.weights.breaks.min(longest.saturating_mul(16)))
    }
}
