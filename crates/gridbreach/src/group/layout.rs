//! From a grid to a graph and back.
//!
//! Each open area becomes one node, so searches cross it in a step. Nodes are numbered in reading
//! order, which keeps neighbours close in memory.

use std::cmp::Reverse;

use super::Job;
use super::areas::{Flood, border_cells, neighbours};
use super::graph::{Graph, NO_NODE, Node, Tree};
use crate::grid::SOLID;
use crate::{Cell, Error, Grid};

/// For an escape, the area of the outside and of all open cells joined to it.
const OUTSIDE: Node = 0;

pub struct Layout {
    pub graph: Graph,
    /// The hardness of the walls that members stand on. Every plan opens those, so the graph has
    /// them open already.
    pub prepaid_breaks: u64,
    prepaid_cells: Vec<u32>,
    /// The cell of each wall, and some cell of each area.
    cells: Vec<u32>,
    member_nodes: Vec<Node>,
}

impl Layout {
    /// Takes members as cells that are not solid.
    pub fn new(grid: &Grid, job: Job, members: &[usize]) -> Result<Self, Error> {
        let mut flood = Flood::new(grid);
        let (mut prepaid_breaks, mut prepaid_cells) = (0, Vec::new());
        for &cell in members {
            if Cell::from(flood.bytes[cell]).is_wall() {
                prepaid_breaks += u64::from(std::mem::take(&mut flood.bytes[cell]));
                prepaid_cells.push(cell as u32);
            }
        }
        let exits: Vec<usize> = match job {
            Job::Escape => border_cells(grid).collect(),
            Job::Connect => Vec::new(),
        };

        let numbering = Numbering::new(flood, &exits);
        let (starts, neighbours) = numbering.link(&exits, grid.stride())?;
        let Numbering { nodes, weights, cells } = numbering;

        let member_nodes: Vec<Node> = members.iter().map(|&cell| nodes[cell]).collect();
        let mut terminals = member_nodes.clone();
        terminals.extend((job == Job::Escape).then_some(OUTSIDE));
        terminals.sort_unstable();
        terminals.dedup();
        let graph = Graph { weights, starts, neighbours, terminals };
        Ok(Self { graph, prepaid_breaks, prepaid_cells, cells, member_nodes })
    }

    /// The cells of a tree's walls and of the prepaid ones, in reading order.
    pub fn cells_to_open(&self, tree: &Tree) -> impl Iterator<Item = usize> {
        let mut cells = self.prepaid_cells.clone();
        cells.extend(tree.walls.iter().map(|&wall| self.cells[wall as usize]));
        cells.sort_unstable();
        cells.into_iter().map(|cell| cell as usize)
    }

    /// Which members, by their place in the group, no breaking can bring to the others or out.
    pub fn cut_off(&self, job: Job) -> impl Iterator<Item = usize> {
        // A part of the graph goes by its earliest member.
        let mut parts = vec![usize::MAX; self.graph.len()];
        let mut sizes = vec![0_usize; self.member_nodes.len()];
        for (nth, &member) in self.member_nodes.iter().enumerate() {
            let mut stack = vec![member];
            while let Some(node) = stack.pop() {
                if parts[node as usize] == usize::MAX {
                    parts[node as usize] = nth;
                    let around = self.graph.around(node).iter();
                    stack.extend(around.filter(|&&next| parts[next as usize] == usize::MAX));
                }
            }
            sizes[parts[member as usize]] += 1;
        }
        let main = match job {
            Job::Escape => Some(parts[OUTSIDE as usize]),
            Job::Connect => (0..sizes.len()).min_by_key(|&part| Reverse(sizes[part])),
        };
        (0..sizes.len()).filter(move |&nth| Some(parts[self.member_nodes[nth] as usize]) != main)
    }
}

/// The nodes of a map, before they are linked.
struct Numbering {
    /// The node of each cell that is not solid.
    nodes: Vec<Node>,
    weights: Vec<u8>,
    cells: Vec<u32>,
}

impl Numbering {
    /// If there are `exits`, they touch [`OUTSIDE`].
    fn new(mut flood: Flood, exits: &[usize]) -> Self {
        let mut nodes = vec![NO_NODE; flood.bytes.len()];
        let (mut weights, mut cells) = (Vec::new(), Vec::new());
        if !exits.is_empty() {
            weights.push(0);
            cells.push(0);
        }
        for &exit in exits {
            flood.fill(exit, 0, |run| nodes[run].fill(OUTSIDE));
        }
        for cell in 0..nodes.len() {
            let (byte, node) = (flood.bytes[cell], weights.len() as Node);
            match byte {
                SOLID => continue,
                0 => flood.fill(cell, 0, |run| nodes[run].fill(node)),
                _ => nodes[cell] = node,
            }
            weights.push(byte);
            cells.push(cell as u32);
        }
        Self { nodes, weights, cells }
    }

    /// The graph's `starts` and `neighbours`. Only walls look around: an area's neighbours are the
    /// walls that saw it.
    fn link(&self, exits: &[usize], stride: usize) -> Result<(Vec<u32>, Vec<Node>), Error> {
        // Each count sits one place late, where it turns into a cursor that ends as the next start.
        let mut starts = vec![0_u32; self.weights.len() + 1];
        self.for_each_arc(exits, stride, |from, _| starts[from as usize + 1] += 1);
        let mut total = 0_u32;
        for start in &mut starts {
            let count = std::mem::replace(start, total);
            total = total.checked_add(count).ok_or(Error::Overflow)?;
        }
        let mut neighbours = vec![0; total as usize];
        self.for_each_arc(exits, stride, |from, to| {
            let cursor = &mut starts[from as usize + 1];
            neighbours[*cursor as usize] = to;
            *cursor += 1;
        });
        Ok((starts, neighbours))
    }

    /// Visits each edge in both directions, so that every node meets its neighbours in rising order.
    fn for_each_arc(&self, exits: &[usize], stride: usize, mut visit: impl FnMut(Node, Node)) {
        let mut exits =
            exits.iter().filter(|&&cell| !matches!(self.nodes[cell], OUTSIDE | NO_NODE));
        let mut next_exit = exits.next();
        for (wall, (&weight, &cell)) in (0..).zip(self.weights.iter().zip(&self.cells)) {
            if weight == 0 {
                continue;
            }
            let mut around = neighbours(cell as usize, stride).map(|next| self.nodes[next]);
            for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
                (around[low], around[high]) =
                    (around[low].min(around[high]), around[low].max(around[high]));
            }
            if next_exit == Some(&(cell as usize)) {
                // A border cell has the padding beside it, and that sorts last.
                around = [OUTSIDE, around[0], around[1], around[2]];
                next_exit = exits.next();
            }
            let mut last = NO_NODE;
            for next in around {
                if next != last && next != NO_NODE {
                    visit(wall, next);
                    if self.weights[next as usize] == 0 {
                        visit(next, wall);
                    }
                }
                last = next;
            }
        }
    }
}
