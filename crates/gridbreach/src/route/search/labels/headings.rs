//! A graph that knows the direction of the last move, so that a search can count turns.

use super::graph::{Edge, Graph};
use crate::Position;
use crate::route::mover::{Direction, Sense};
use crate::route::problem::Problem;

/// Eight directions, a link between cells that are no neighbours, and none yet.
const HEADINGS: u32 = 10;
const JUMP: u32 = 8;
const NO_HEADING: u32 = 9;

/// A node for each position and heading. An edge costs `cost_weight` times the move's cost, plus 1
/// if it turns. With a weight above the best route's turns, they only break ties.
pub struct HeadingGraph<'a> {
    problem: &'a Problem<'a>,
    cost_weight: u64,
}

impl<'a> HeadingGraph<'a> {
    /// `None` if the map is too large to number the nodes.
    pub fn new(problem: &'a Problem<'a>, cost_weight: u64) -> Option<Self> {
        u32::try_from(problem.mover.grid.bytes().len()).ok()?.checked_mul(HEADINGS)?;
        Some(Self { problem, cost_weight })
    }
}

impl Graph for HeadingGraph<'_> {
    fn node_count(&self) -> usize {
        self.problem.mover.grid.bytes().len() * HEADINGS as usize
    }

    fn source(&self, at: Position) -> u32 {
        self.problem.mover.grid.index(at) as u32 * HEADINGS + NO_HEADING
    }

    fn position(&self, node: u32) -> Position {
        self.problem.mover.grid.position((node / HEADINGS) as usize)
    }

    #[inline(always)]
    fn for_each_edge(&self, node: u32, _: Option<Direction>, mut visit: impl FnMut(Edge)) {
        let (mover, from) = (&self.problem.mover, self.position(node));
        for step in mover.all_moves(from, Sense::Leaving) {
            let direction = step.direction.or_else(|| Direction::to_neighbour(from, step.at));
            let (heading, last) = (direction.map_or(JUMP, |it| it.0.into()), node % HEADINGS);
            let turns = u64::from(last != NO_HEADING && (last != heading || heading == JUMP));
            let cost =
                self.problem.cost(&step).saturating_mul(self.cost_weight).saturating_add(turns);
            let node = step.cell as u32 * HEADINGS + heading;
            visit(Edge { node, at: step.at, direction: step.direction, cost, breaks: step.breaks });
        }
    }

    /// The search follows only routes that tie on cost, whose keys differ by a few turns.
    fn usual_cost(&self) -> u64 {
        1
    }
}
