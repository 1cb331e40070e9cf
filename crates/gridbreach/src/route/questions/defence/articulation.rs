//! The single cells that some start cannot do without, for straight moves on a map without links.
//!
//! A depth-first search from the goals finds the articulation points by their low points (Hopcroft
//! and Tarjan, "Algorithm 447", CACM 16(6), 1973). From those follows each cell's *dominator*: the
//! nearest cell that lies on all its routes to a goal.

use crate::Position;
use crate::collections::fallible::{self, TryVec};
use crate::limits::{self, Abort, Memory, Meter};
use crate::route::mover::Mover;
use crate::route::problem::Problem;

const NAME: &str = "depth-first search";

/// The number of a virtual node that joins all the goals. It also marks a cell that is not reached.
const ROOT: u32 = 0;

/// Nodes are numbered in the order of the search.
#[derive(Clone, Copy, Default)]
struct Node {
    cell: u32,
    /// The parent during the search, and then the dominator.
    above: u32,
    /// The least number that the node's subtree touches.
    low: u32,
    next_neighbour: u8,
    is_listed: bool,
}

/// `None` if some start has no route without a break.
pub fn find(problem: &Problem, meter: &mut Meter) -> Result<Option<Vec<Position>>, Abort> {
    meter.record(NAME);
    let (mover, grid) = (&problem.mover, problem.mover.grid);
    let (numbers, mut nodes) = search(problem, meter)?;
    for nth in 1..nodes.len() {
        let Node { above: parent, low, .. } = nodes[nth];
        nodes[nth].above = if low >= parent { parent } else { nodes[parent as usize].above };
    }

    let mut ends = fallible::try_copy(problem.goals)?;
    ends.sort_unstable();
    let mut cells = Vec::new();
    for &start in problem.starts.iter().filter(|start| ends.binary_search(start).is_err()) {
        // A start on a wall or on an avoided cell is no node, but it may leave by any neighbour.
        let mut common = Some(numbers[grid.index(start)]).filter(|&own| own != ROOT);
        if common.is_none() {
            for mut other in neighbours(mover, grid.index(start))
                .map(|cell| numbers[cell])
                .into_iter()
                .filter(|&other| other != ROOT)
            {
                let own = common.get_or_insert(other);
                while *own != other {
                    meter.spend(1)?;
                    let later = if *own > other { &mut *own } else { &mut other };
                    *later = nodes[*later as usize].above;
                }
            }
        }
        let Some(mut nth) = common else { return Ok(None) };
        while nth != ROOT && !std::mem::replace(&mut nodes[nth as usize].is_listed, true) {
            cells.try_push(grid.position(nodes[nth as usize].cell as usize))?;
            nth = nodes[nth as usize].above;
        }
    }
    ends.try_extend(problem.starts.iter().copied())?;
    ends.sort_unstable();
    cells.retain(|at| ends.binary_search(at).is_err());
    cells.sort_unstable();
    Ok(Some(cells))
}

/// Each cell's number, and the nodes with their parents and low points.
fn search(problem: &Problem, meter: &mut Meter) -> Result<(Vec<u32>, Vec<Node>), Abort> {
    /// In place of a number, marks a goal that the search has yet to reach.
    const GOAL: u32 = u32::MAX;
    let (mover, grid) = (&problem.mover, problem.mover.grid);
    let is_open = |&cell: &usize| mover.hardness_to_enter(cell) == 0;
    let goals = || problem.goals.iter().map(|&goal| grid.index(goal)).filter(is_open);
    let (mut numbers, mut nodes) =
        (fallible::zeroed::<u32>(grid.bytes().len())?, fallible::filled(Node::default(), 1)?);
    goals().for_each(|cell| numbers[cell] = GOAL);
    for goal in goals() {
        let (mut current, mut found) = (ROOT, Some(goal));
        loop {
            match found.map(|cell| (cell, numbers[cell])) {
                Some((cell, mark @ (ROOT | GOAL))) => {
                    let (number, above) = (nodes.len() as u32, current);
                    let low = if mark == GOAL { ROOT } else { number };
                    nodes.try_push(Node { cell: cell as u32, above, low, ..Node::default() })?;
                    (numbers[cell], current) = (number, number);
                    meter.spend(1)?;
                    meter.hold(Memory::Search, limits::bytes(&nodes) * 5 / 4)?;
                }
                Some((_, number)) => {
                    nodes[current as usize].low = nodes[current as usize].low.min(number)
                }
                None => {}
            }
            while current != ROOT && nodes[current as usize].next_neighbour == 4 {
                let Node { above, low, .. } = nodes[current as usize];
                nodes[above as usize].low = nodes[above as usize].low.min(low);
                current = above;
            }
            if current == ROOT {
                break;
            }
            let node = &mut nodes[current as usize];
            found = Some(neighbours(mover, node.cell as usize)[usize::from(node.next_neighbour)])
                .filter(is_open);
            node.next_neighbour += 1;
        }
    }
    Ok((numbers, nodes))
}

fn neighbours(mover: &Mover, cell: usize) -> [usize; 4] {
    [cell - mover.grid.stride(), cell + mover.grid.stride(), cell - 1, cell + 1]
}
