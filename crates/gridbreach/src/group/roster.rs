//! Small numbers for a few nodes of a large graph.

use super::graph::Node;

/// Numbers nodes in the order that they are added.
pub struct Roster {
    nodes: Vec<Node>,
    /// One more than each node's number, or 0. Zeroed memory is free until touched.
    places: Vec<u32>,
}

impl Roster {
    /// Takes the number of nodes in the graph.
    pub fn new(len: usize) -> Self {
        Self { nodes: Vec::new(), places: vec![0; len] }
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn number(&self, node: Node) -> Option<u32> {
        self.places[node as usize].checked_sub(1)
    }

    /// The node's number, which is new if it had none.
    pub fn add(&mut self, node: Node) -> u32 {
        self.number(node).unwrap_or_else(|| {
            self.nodes.push(node);
            self.places[node as usize] = self.nodes.len() as u32;
            self.nodes.len() as u32 - 1
        })
    }

    pub fn clear(&mut self) {
        for node in self.nodes.drain(..) {
            self.places[node as usize] = 0;
        }
    }
}
