//! From a grid to a network and back.
//!
//! Each open area is contracted to one node, so searches cross it in a step. Nodes are numbered in
//! reading order, which keeps neighbours close in memory.

use std::cmp::Reverse;

use super::cells::{adjacent_cells, border_cells};
use super::network::{NO_NODE, Network, Node, SteinerTree};
use crate::collections::fallible::{OutOfMemory, TryVec, try_collect, try_copy, zeroed};
use crate::grid::SOLID;
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::regions::FloodFill;
use crate::{Cell, Grid, Position};

/// What a group wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Escape,
    Connect,
}

/// For an escape, the area of the outside and of all open cells joined to it.
const OUTSIDE: Node = 0;

pub struct Contraction {
    pub network: Network,
    /// The hardness of the walls that members stand on. Every plan opens those, so the network has
    /// them open already.
    pub prepaid_breaks: u64,
    prepaid_cells: Vec<u32>,
    /// The cell of each wall, and some cell of each area.
    cells: Vec<u32>,
    member_nodes: Vec<Node>,
}

impl Contraction {
    /// Takes members as cells that are not solid. Stops if the arcs are too many to number.
    pub fn new(grid: &Grid, job: Job, members: &[u32], effort: &mut Effort) -> Result<Self, Halt> {
        let mut flood = FloodFill::new(grid)?;
        let (mut prepaid_breaks, mut prepaid_cells) = (0, Vec::new());
        for &cell in members {
            if Cell::from(flood.bytes[cell as usize]).is_wall() {
                prepaid_breaks += u64::from(std::mem::take(&mut flood.bytes[cell as usize]));
                prepaid_cells.try_push(cell)?;
            }
        }
        let Numbering { nodes, weights, cells } = Numbering::new(grid, flood, job, effort)?;

        let member_nodes = try_collect(members.iter().map(|&cell| nodes[cell as usize]))?;
        let outside = (job == Job::Escape).then_some(OUTSIDE);
        let mut terminals = try_collect(member_nodes.iter().copied().chain(outside))?;
        terminals.sort_unstable();
        terminals.dedup();
        let around = |wall: Node| {
            adjacent_cells(cells[wall as usize] as usize, grid.stride()).map(|cell| nodes[cell])
        };
        let network = Network::new(weights, terminals, around, effort)?;
        Ok(Self { network, prepaid_breaks, prepaid_cells, cells, member_nodes })
    }

    pub fn bytes(&self) -> u64 {
        self.network.bytes() + bytes_of::<u32>(self.cells.len())
    }

    /// The cells of a tree's walls and of the prepaid ones, in reading order.
    pub fn cells_to_open(&self, tree: &SteinerTree) -> Result<Vec<u32>, OutOfMemory> {
        let mut cells = try_copy(&self.prepaid_cells)?;
        cells.try_extend(tree.walls.iter().map(|&wall| self.cells[wall as usize]))?;
        cells.sort_unstable();
        Ok(cells)
    }

    /// The indices of the members that no breaking can bring to the others, or out.
    pub fn cut_off(&self, job: Job, effort: &mut Effort) -> Result<Vec<usize>, Halt> {
        // Each connected part of the network is named by the index of its earliest member.
        let mut parts = effort.filled(usize::MAX, self.network.len())?;
        let mut sizes: Vec<usize> = zeroed(self.member_nodes.len())?;
        let mut stack = Vec::new();
        for (nth, &member) in self.member_nodes.iter().enumerate() {
            stack.try_push(member)?;
            while let Some(node) = stack.pop() {
                if parts[node as usize] == usize::MAX {
                    parts[node as usize] = nth;
                    let neighbours = self.network.neighbours(node).iter().copied();
                    effort.poll(neighbours.len())?;
                    stack.try_extend(
                        neighbours.filter(|&next| parts[next as usize] == usize::MAX),
                    )?;
                }
            }
            sizes[parts[member as usize]] += 1;
        }
        let main = match job {
            Job::Escape => Some(parts[OUTSIDE as usize]),
            Job::Connect => (0..sizes.len()).min_by_key(|&part| Reverse(sizes[part])),
        };
        let is_cut_off = |&nth: &usize| Some(parts[self.member_nodes[nth] as usize]) != main;
        Ok(try_collect((0..sizes.len()).filter(is_cut_off))?)
    }
}

/// The nodes of a map, before they are linked.
struct Numbering {
    /// The node of each cell that is not solid. In an escape, the padding is [`OUTSIDE`].
    nodes: Vec<Node>,
    weights: Vec<u8>,
    cells: Vec<u32>,
}

impl Numbering {
    fn new(grid: &Grid, mut flood: FloodFill, job: Job, effort: &mut Effort) -> Result<Self, Halt> {
        let (mut weights, mut cells) = (Vec::new(), Vec::new());
        let mut nodes = effort.filled(NO_NODE, flood.bytes.len())?;
        if job == Job::Escape {
            weights.try_push(0)?;
            cells.try_push(0)?;
            nodes.fill(OUTSIDE);
            for row in 0..grid.rows() {
                nodes[grid.index(Position::new(row, 0))..][..grid.cols()].fill(NO_NODE);
            }
            for cell in border_cells(grid) {
                flood.fill(cell, 0, |run| {
                    nodes[run.clone()].fill(OUTSIDE);
                    effort.poll(run.len())
                })?;
            }
        }
        for cell in 0..nodes.len() {
            effort.poll(1)?;
            let (byte, node) = (flood.bytes[cell], weights.len() as Node);
            match byte {
                SOLID => continue,
                0 => flood.fill(cell, 0, |run| {
                    nodes[run.clone()].fill(node);
                    effort.poll(run.len())
                })?,
                _ => nodes[cell] = node,
            }
            weights.try_push(byte)?;
            cells.try_push(cell as u32)?;
        }
        Ok(Self { nodes, weights, cells })
    }
}
