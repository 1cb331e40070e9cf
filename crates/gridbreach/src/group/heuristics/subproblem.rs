//! A ball of nodes around a wall of a tree, as a small Steiner problem of its own.
//!
//! Remove the tree's walls inside the ball and contract each remaining part. Any Steiner tree over
//! the parts that hold terminals reconnects it.

use crate::collections::fallible::{OutOfMemory, TryVec, filled, try_collect};
use crate::group::effort::{Effort, Halt};
use crate::group::graph::{Cost, NO_NODE, Network, Node, SparseSet, SteinerTree, TerminalSets};

/// An area is not crossed if it has this many more neighbours than the ball has nodes.
const HUB_MARGIN: usize = 64;
/// A generous measure of what a subproblem and its making take for each node involved.
const BYTES_PER_ITEM: u64 = 80;

pub struct Subproblem {
    pub network: Network,
    /// The tree's walls inside the ball, in rising order, as the whole network has them.
    pub closed: Vec<Node>,
    /// The same walls as a tree of the subproblem's network.
    pub tree: SteinerTree,
    /// What each wall of the subproblem is in the whole network.
    origins: Vec<Node>,
}

impl Subproblem {
    /// The tree with the closed walls replaced by `patch`, a tree of the subproblem's network.
    pub fn apply(
        &self,
        whole: &Network,
        tree: &SteinerTree,
        patch: &SteinerTree,
    ) -> Result<SteinerTree, OutOfMemory> {
        let kept = tree.walls.iter().filter(|wall| self.closed.binary_search(wall).is_err());
        let added = patch.walls.iter().map(|&wall| self.origins[wall as usize]);
        Ok(whole.tree(try_collect(kept.copied().chain(added))?))
    }
}

/// Extracts subproblems from one network, in time that depends on the ball and the tree alone.
pub struct Extractor<'a> {
    network: &'a Network,
    ball: SparseSet,
    /// The tree's walls first, then the other nodes that matter to a subproblem.
    items: SparseSet,
}

impl<'a> Extractor<'a> {
    pub fn new(network: &'a Network) -> Result<Self, OutOfMemory> {
        Ok(Self {
            network,
            ball: SparseSet::new(network.len())?,
            items: SparseSet::new(network.len())?,
        })
    }

    /// The smallest subproblem around `centre` whose closed walls cost more than `share`, or as
    /// much as the ball can reach.
    pub fn extract(
        &mut self,
        tree: &SteinerTree,
        centre: Node,
        share: Cost,
        effort: &mut Effort,
    ) -> Result<Subproblem, Halt> {
        let network = self.network;
        self.items.clear();
        for &wall in &tree.walls {
            effort.spend(2)?;
            self.items.add(wall)?;
        }
        let closed = self.grow_ball(centre, share, effort)?;
        effort.claim((self.ball.nodes().len() + tree.walls.len()) as u64 * BYTES_PER_ITEM)?;
        let parts = self.parts(tree, effort)?;

        let (mut weights, mut terminals, mut origins) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbers = filled(NO_NODE, self.items.nodes().len())?;
        for (item, &node) in (0..).zip(self.items.nodes()) {
            effort.spend(1)?;
            if parts.leader(item) == item {
                numbers[item as usize] = origins.len() as Node;
                if parts.terminals_with(item) > 0 {
                    terminals.try_push(origins.len() as Node)?;
                }
                weights.try_push(if self.in_ball(node) {
                    network.weights[node as usize]
                } else {
                    0
                })?;
                origins.try_push(node)?;
            }
        }
        let number = |node| Some(numbers[parts.leader(self.items.number(node)?) as usize]);
        let around = |wall: Node| network.renumbered_neighbours(origins[wall as usize], number);
        let network = Network::new(weights, terminals, around, effort)?;
        let tree = network.tree(try_collect(closed.iter().copied().filter_map(number))?);
        Ok(Subproblem { network, closed, tree, origins })
    }

    fn in_ball(&self, node: Node) -> bool {
        self.ball.number(node).is_some()
    }

    /// Fills `ball` breadth first, while `items` holds only the tree. Returns the walls in both.
    fn grow_ball(
        &mut self,
        centre: Node,
        share: Cost,
        effort: &mut Effort,
    ) -> Result<Vec<Node>, Halt> {
        self.ball.clear();
        self.ball.add(centre)?;
        let (mut closed, mut cost, mut done) = (Vec::new(), 0, 0);
        while let Some(&node) = self.ball.nodes().get(done) {
            done += 1;
            if self.items.number(node).is_some() {
                closed.try_push(node)?;
                cost += self.network.weight(node);
            }
            let around = self.network.neighbours(node);
            if cost <= share && around.len() <= self.ball.nodes().len() + HUB_MARGIN {
                effort.spend(around.len() / 2)?;
                for &next in around {
                    self.ball.add(next)?;
                }
            }
        }
        closed.sort_unstable();
        Ok(closed)
    }

    /// Completes `items`, and unites those that stay open and touch.
    fn parts(&mut self, tree: &SteinerTree, effort: &mut Effort) -> Result<TerminalSets, Halt> {
        let Self { network, ball, items } = self;
        let terminals = items.add_all(&network.terminals)?;
        for &wall in
            ball.nodes().iter().chain(&tree.walls).filter(|&&node| network.weight(node) > 0)
        {
            effort.spend(2)?;
            items.add(wall)?;
            for &area in network.neighbours(wall).iter().filter(|&&next| network.weight(next) == 0)
            {
                items.add(area)?;
            }
        }
        let stays_open = |node: &Node| network.weight(*node) == 0 || ball.number(*node).is_none();
        let mut parts = TerminalSets::new(items.nodes().len(), &terminals)?;
        for (item, &wall) in (0..).zip(&tree.walls).filter(|(_, wall)| stays_open(wall)) {
            effort.spend(3)?;
            for next in network.neighbours(wall).iter().copied().filter(stays_open) {
                if let Some(other) = items.number(next) {
                    parts.unite(item, other);
                }
            }
        }
        Ok(parts)
    }
}
