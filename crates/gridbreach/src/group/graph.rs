//! The graph that every stage works on, in flat arrays.

use std::ops::Range;

pub type Node = u32;
pub const NO_NODE: Node = Node::MAX;

/// A number of breaks.
pub type Cost = u32;
/// Searches ignore whatever costs this much, so a sum of a few costs always fits.
pub const FAR: Cost = 1 << 29;

/// Walls, which weigh their hardness, and areas, which weigh nothing. The task is to join the
/// terminals.
///
/// The stages rely on three rules: terminals are distinct areas, no two areas are neighbours, and
/// each node lists its neighbours in rising order.
pub struct Graph {
    pub weights: Vec<u8>,
    /// Where each node's neighbours start in `neighbours`, and where the last one's end.
    pub starts: Vec<u32>,
    pub neighbours: Vec<Node>,
    pub terminals: Vec<Node>,
}

/// Walls that join all terminals, and their total weight.
#[derive(Clone)]
pub struct Tree {
    pub walls: Vec<Node>,
    pub cost: Cost,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.weights.len()
    }

    pub fn weight(&self, node: Node) -> Cost {
        self.weights[node as usize].into()
    }

    /// The places of a node's neighbours, which also number the arcs between it and them.
    pub fn arcs(&self, node: Node) -> Range<usize> {
        self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize
    }

    pub fn around(&self, node: Node) -> &[Node] {
        &self.neighbours[self.arcs(node)]
    }

    /// The path from a node down the `costs` of a search, up to but without the first node of cost
    /// 0. As no two areas are neighbours it cannot circle, so searches need not note their steps.
    pub fn descend(&self, costs: &[Cost], from: Node) -> impl Iterator<Item = Node> {
        let step = |&node: &Node| {
            self.around(node).iter().copied().min_by_key(|&next| costs[next as usize])
        };
        std::iter::successors(Some(from), step).take_while(|&node| costs[node as usize] > 0)
    }

    /// The tree of the walls among `nodes`, which may repeat. Its cost stops at [`FAR`].
    pub fn tree(&self, mut nodes: Vec<Node>) -> Tree {
        nodes.retain(|&node| self.weight(node) > 0);
        nodes.sort_unstable();
        nodes.dedup();
        let cost = nodes.iter().fold(0, |sum, &wall| FAR.min(sum + self.weight(wall)));
        Tree { walls: nodes, cost }
    }
}
