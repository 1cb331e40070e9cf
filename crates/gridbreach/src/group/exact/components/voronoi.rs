//! The few terminals nearest to each node, and the terminals' minimum spanning tree by distance.
//!
//! A shortest path that belongs to that tree crosses from one terminal's Voronoi region straight
//! into the other's, so only the arcs between two regions are candidates.

use super::heights::{Heights, Link, Terminal, height_of};
use super::pool::{Component, Pool};
use crate::collections::fallible::{OutOfMemory, TryVec, try_collect, with_capacity};
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::group::graph::{Cost, INFINITE, Network, Node, NodeQueue, Partition};

/// How many terminals each node knows.
const KNOWN: usize = 3;

#[derive(Clone, Copy)]
pub struct Near {
    pub terminal: Terminal,
    /// Without the node's own weight. [`INFINITE`] if there is no such terminal.
    pub distance: Cost,
}

pub struct Voronoi<'a> {
    network: &'a Network,
    nearest: Vec<[Near; KNOWN]>,
}

impl<'a> Voronoi<'a> {
    pub fn new(network: &'a Network, effort: &mut Effort) -> Result<Self, Halt> {
        effort.claim(Self::bytes(network))?;
        u32::try_from(network.len() as u64 * KNOWN as u64).map_err(|_| Halt::Overflow)?;
        let unknown = [Near { terminal: 0, distance: INFINITE }; KNOWN];
        let mut nearest = effort.filled(unknown, network.len())?;
        // An entry stands for one of a node's terminals. All arcs out of a node cost the same, so
        // the first offer of a terminal is the best.
        let mut queue = NodeQueue::new();
        for (terminal, &node) in (0..).zip(&network.terminals) {
            nearest[node as usize][0] = Near { terminal, distance: 0 };
            queue.push(0, node * KNOWN as u32)?;
        }
        while let Some((distance, entry)) = queue.pop().filter(|&(key, _)| key < INFINITE) {
            let (node, rank) = (entry / KNOWN as u32, entry as usize % KNOWN);
            let terminal = nearest[node as usize][rank].terminal;
            effort.spend(2 * network.neighbours(node).len())?;
            for &next in network.neighbours(node) {
                let known = &mut nearest[next as usize];
                let ends_scan =
                    |near: &Near| near.distance == INFINITE || near.terminal == terminal;
                if let Some(rank) = known.iter().position(ends_scan)
                    && known[rank].distance == INFINITE
                {
                    known[rank] = Near { terminal, distance };
                    queue
                        .push(distance + network.weight(next), next * KNOWN as u32 + rank as u32)?;
                }
            }
        }
        Ok(Self { network, nearest })
    }

    pub fn bytes(network: &Network) -> u64 {
        bytes_of::<[Near; KNOWN]>(network.len())
    }

    /// Nearest first.
    #[inline]
    pub fn nearest(&self, node: Node) -> &[Near; KNOWN] {
        &self.nearest[node as usize]
    }

    /// Takes constant time, unlike [`Network::terminal_at`].
    #[inline]
    pub fn is_terminal(&self, node: Node) -> bool {
        self.network.weight(node) == 0 && self.cost(node) == 0
    }

    /// The distance to the nearest terminal, with the node's own weight.
    #[inline]
    fn cost(&self, node: Node) -> Cost {
        self.nearest(node)[0].distance + self.network.weight(node)
    }

    /// The minimum spanning tree by distance. Its paths go to the pool, which then joins all
    /// terminals.
    pub fn spanning_tree(&self, pool: &mut Pool, effort: &mut Effort) -> Result<Heights, Halt> {
        let network = self.network;
        let region = |node: Node| self.nearest(node)[0].terminal;
        let mut crossings = Vec::new();
        for node in (0..network.len() as Node).filter(|&node| self.cost(node) < INFINITE) {
            effort.spend(network.neighbours(node).len())?;
            for &next in
                network.neighbours(node).iter().filter(|&&next| region(next) > region(node))
            {
                effort.spend(8)?;
                effort.make_room(&mut crossings, 1)?;
                crossings.push((self.cost(node) + self.cost(next), [node, next]));
            }
        }
        crate::collections::sort(&mut crossings);

        let mut parts = Partition::new(network.terminals.len())?;
        let mut links = with_capacity(network.terminals.len())?;
        for &(cost, arc) in &crossings {
            let ends = arc.map(region);
            if parts.unite(ends[0], ends[1]) {
                links.push(Link { height: height_of(cost), ends });
                let tree = network.tree(self.path_through(arc)?);
                effort.spend(20 + 4 * tree.walls.len())?;
                pool.insert(Component { terminals: try_collect(ends)?, tree }, effort)?;
            }
        }
        effort.release(crossings);
        debug_assert_eq!(links.len() + 1, network.terminals.len());
        Ok(Heights::new(links)?)
    }

    /// The nodes on the ways from both ends of an arc to their nearest terminals.
    fn path_through(&self, arc: [Node; 2]) -> Result<Vec<Node>, OutOfMemory> {
        let mut nodes = Vec::new();
        for end in arc {
            // On a tie, the terminal need not be the first that the next node knows.
            let Near { terminal, distance } = self.nearest(end)[0];
            let step = |&(node, distance): &(Node, Cost)| {
                self.network.neighbours(node).iter().find_map(|&next| {
                    let near = self.nearest(next).iter().find(|near| near.terminal == terminal)?;
                    let leads_on = near.distance + self.network.weight(next) == distance;
                    leads_on.then_some((next, near.distance))
                })
            };
            nodes.try_extend(std::iter::successors(Some((end, distance)), step).map(|at| at.0))?;
        }
        Ok(nodes)
    }
}
