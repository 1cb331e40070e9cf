//! The node-weighted network that every stage works on, in compressed sparse rows.

use std::ops::Range;

use crate::collections::fallible::{OutOfMemory, try_copy, zeroed};
use crate::group::effort::{Effort, Halt, bytes_of};

pub type Node = u32;
pub const NO_NODE: Node = Node::MAX;

/// A number of breaks.
pub type Cost = u32;
/// Searches ignore whatever costs this much, so a sum of a few costs always fits.
pub const INFINITE: Cost = 1 << 29;

/// Walls, which weigh their hardness, and areas, which weigh nothing. The task is to join the
/// terminals.
///
/// The stages rely on three invariants: terminals are areas, no two areas are neighbours, and the
/// terminals and each node's neighbours are listed once each, in rising order.
pub struct Network {
    pub weights: Vec<u8>,
    /// Where each node's arcs start in `heads`, and where the last node's end.
    pub starts: Vec<u32>,
    /// The node that each arc leads to.
    pub heads: Vec<Node>,
    pub terminals: Vec<Node>,
}

/// Walls that join all terminals, in rising order, and their total weight.
pub struct SteinerTree {
    pub walls: Vec<Node>,
    pub cost: Cost,
}

impl SteinerTree {
    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { walls: try_copy(&self.walls)?, cost: self.cost })
    }
}

impl Network {
    /// Links the nodes. `around` gives a wall's neighbours in any order, with repeats and
    /// [`NO_NODE`] allowed; an area's neighbours are the walls that name it.
    pub fn new(
        weights: Vec<u8>,
        terminals: Vec<Node>,
        around: impl Fn(Node) -> [Node; 4],
        effort: &mut Effort,
    ) -> Result<Self, Halt> {
        // A counting sort. `starts[node + 1]` first counts the arcs of `node`, and then is the
        // cursor that writes them, which leaves it at the start of the next node.
        let mut starts: Vec<u32> = zeroed(weights.len() + 1)?;
        for_each_arc(&weights, &around, effort, |from, _| starts[from as usize + 1] += 1)?;
        let mut total = 0_u32;
        for start in &mut starts {
            let count = std::mem::replace(start, total);
            total = total.checked_add(count).ok_or(Halt::Overflow)?;
        }
        let mut heads = zeroed(total as usize)?;
        for_each_arc(&weights, &around, effort, |from, to| {
            let cursor = &mut starts[from as usize + 1];
            heads[*cursor as usize] = to;
            *cursor += 1;
        })?;
        let network = Self { weights, starts, heads, terminals };
        debug_assert!(network.keeps_invariants());
        Ok(network)
    }

    pub fn keeps_invariants(&self) -> bool {
        let rises = |nodes: &[Node]| nodes.is_sorted_by(|one, other| one < other);
        let is_area = |&node: &Node| self.weight(node) == 0;
        let is_well_linked = |node: Node| {
            let neighbours = self.neighbours(node);
            rises(neighbours) && !(is_area(&node) && neighbours.iter().any(is_area))
        };
        rises(&self.terminals)
            && self.terminals.iter().all(is_area)
            && (0..self.len() as Node).all(is_well_linked)
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    pub fn bytes(&self) -> u64 {
        self.len() as u64 + bytes_of::<u32>(self.starts.len()) + bytes_of::<Node>(self.heads.len())
    }

    /// The index in `terminals` of the one with the most neighbours. It makes the best root: the
    /// root's own neighbours are never searched from it, and its subtrees are found separately.
    pub fn hub(&self) -> usize {
        let degree = |&terminal: &usize| self.neighbours(self.terminals[terminal]).len();
        (0..self.terminals.len()).max_by_key(degree).unwrap_or(0)
    }

    pub fn weight(&self, node: Node) -> Cost {
        self.weights[node as usize].into()
    }

    /// The node's index in `terminals`, if it is one.
    #[inline]
    pub fn terminal_at(&self, node: Node) -> Option<usize> {
        if self.weight(node) == 0 { self.terminals.binary_search(&node).ok() } else { None }
    }

    /// The node's arcs, as indices into `heads`.
    pub fn arcs(&self, node: Node) -> Range<usize> {
        self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize
    }

    pub fn neighbours(&self, node: Node) -> &[Node] {
        &self.heads[self.arcs(node)]
    }

    /// A wall's neighbours under other numbers, as [`Network::new`] takes them.
    pub fn renumbered_neighbours(
        &self,
        wall: Node,
        number: impl Fn(Node) -> Option<Node>,
    ) -> [Node; 4] {
        let around = self.neighbours(wall);
        std::array::from_fn(|side| {
            around.get(side).and_then(|&next| number(next)).unwrap_or(NO_NODE)
        })
    }

    /// The tree of the walls among `nodes`, which may repeat. Its cost stops at [`INFINITE`].
    pub fn tree(&self, mut nodes: Vec<Node>) -> SteinerTree {
        nodes.retain(|&node| self.weight(node) > 0);
        nodes.sort_unstable();
        nodes.dedup();
        let cost = nodes.iter().fold(0, |sum, &wall| INFINITE.min(sum + self.weight(wall)));
        SteinerTree { walls: nodes, cost }
    }
}

/// Visits every arc, so that each node meets its neighbours in rising order.
fn for_each_arc(
    weights: &[u8],
    around: impl Fn(Node) -> [Node; 4],
    effort: &mut Effort,
    mut visit: impl FnMut(Node, Node),
) -> Result<(), Halt> {
    for (wall, _) in (0..).zip(weights).filter(|&(_, &weight)| weight > 0) {
        effort.spend(2)?;
        let mut around = around(wall);
        // A sorting network for four items.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (around[low], around[high]) =
                (around[low].min(around[high]), around[low].max(around[high]));
        }
        let mut last = NO_NODE;
        for next in around {
            if next != last && next != NO_NODE {
                visit(wall, next);
                if weights[next as usize] == 0 {
                    visit(next, wall);
                }
            }
            last = next;
        }
    }
    Ok(())
}
