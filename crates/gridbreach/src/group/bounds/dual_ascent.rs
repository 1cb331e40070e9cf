//! A lower bound by dual ascent on the directed cut relaxation.
//!
//! Wong, "A dual ascent approach for Steiner tree problems on a directed graph", Mathematical
//! Programming 28 (1984).
//!
//! Direct a tree away from a root terminal, and let each arc cost the weight of the node it enters.
//! A *cut* is a set of nodes that holds a terminal but not the root, so every tree enters every
//! cut. An amount may therefore be taken off all arcs into a cut and added to the bound. What is
//! left of an arc is its *reduced cost*, and a tree costs at least the bound plus the reduced costs
//! of its arcs. Each terminal's cut is the set of nodes that reach it at no reduced cost. The
//! terminal is *active* until that cut holds the root or another active terminal.
//!
//! Cuts with few arcs use up the least reduced cost, so they go first. Our trick is that a
//! terminal's turn is one backward search, which raises a whole series of nested cuts and updates
//! their arcs once, at the end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;

use crate::collections::fallible::{OutOfMemory, TryVec, try_collect, zeroed};
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::group::graph::{Cost, INFINITE, Network, Node, NodeQueue};

/// A bound and the reduced costs that go with it.
pub struct Dual {
    pub root: Node,
    /// At least [`INFINITE`] if the terminals cannot be joined.
    pub bound: Cost,
    /// For each arc of a node, the reduced cost of entering the node from that neighbour.
    pub reduced: Vec<u8>,
}

impl Dual {
    /// A bound of 0. `root` is an index into the network's terminals.
    pub fn new(network: &Network, root: usize, effort: &mut Effort) -> Result<Self, Halt> {
        effort.fit(network.heads.len() as u64 + bytes_of::<Cost>(network.len()))?;
        let mut reduced = zeroed(network.heads.len())?;
        for (node, &weight) in (0..).zip(&network.weights) {
            effort.spend(1)?;
            reduced[network.arcs(node)].fill(weight);
        }
        Ok(Self { root: network.terminals[root], bound: 0, reduced })
    }

    /// Raises the bound as far as it goes; it is valid even if this stops early. After each turn,
    /// `in_cut` is called for each node of the cut, with the terminal and the amount that the
    /// terminal had added to the bound when the node joined.
    pub fn ascend(
        &mut self,
        network: &Network,
        effort: &mut Effort,
        mut in_cut: impl FnMut(usize, Node, Cost),
    ) -> Result<(), Halt> {
        let mut ascent = Ascent::new(network, &mut self.reduced, effort)?;
        let mut raised: Vec<Cost> = zeroed(network.terminals.len())?;
        let turns = (network.terminals.iter().enumerate())
            .filter(|&(_, &node)| node != self.root)
            .map(|(terminal, &node)| Reverse((network.neighbours(node).len(), terminal)));
        // Each push follows a pop, so the heap never has to grow.
        let mut turns = BinaryHeap::from(try_collect(turns)?);
        while let Some(Reverse((_, terminal))) = turns.pop().filter(|_| self.bound < INFINITE) {
            // A turn must find its cut again, so few long turns are cheaper than many short ones.
            let max_arcs = turns.peek().map_or(usize::MAX, |&Reverse((arcs, _))| arcs + arcs / 2);
            let (rise, arcs) = ascent.turn(terminal, max_arcs, effort)?;
            self.bound += rise;
            ascent.end_turn(rise, effort, |node, mark| {
                in_cut(terminal, node, raised[terminal] + mark)
            })?;
            raised[terminal] += rise;
            if let Some(arcs) = arcs {
                turns.push(Reverse((arcs, terminal)));
            }
        }
        Ok(())
    }
}

/// An arc into the cut.
#[derive(Clone, Copy)]
struct Entry {
    arc: u32,
    from: Node,
    /// How far the turn had risen when the arc's head joined the cut.
    since: Cost,
}

struct Ascent<'a> {
    network: &'a Network,
    reduced: &'a mut [u8],
    /// A union-find forest. An inactive terminal points to one that reaches it at no reduced cost.
    parents: Vec<usize>,
    /// In the cut: how far the turn had risen when the node joined. Outside it: [`INFINITE`] plus
    /// the node's arcs into the cut.
    marks: Vec<Cost>,
    cut: Vec<Node>,
    entries: Vec<Entry>,
    queue: NodeQueue,
}

impl<'a> Ascent<'a> {
    fn new(network: &'a Network, reduced: &'a mut [u8], effort: &mut Effort) -> Result<Self, Halt> {
        Ok(Self {
            network,
            reduced,
            parents: try_collect(0..network.terminals.len())?,
            marks: effort.collect(repeat_n(INFINITE, network.len()))?,
            cut: Vec::new(),
            entries: Vec::new(),
            queue: NodeQueue::new(),
        })
    }

    /// Grows a terminal's cut until more than `max_arcs` enter it. Returns the rise, and the number
    /// of those arcs if the terminal is still active.
    fn turn(
        &mut self,
        terminal: usize,
        max_arcs: usize,
        effort: &mut Effort,
    ) -> Result<(Cost, Option<usize>), Halt> {
        let network = self.network;
        let (mut rise, mut arcs, mut done) = (0, 0, 0);
        self.join(network.terminals[terminal], 0)?;
        loop {
            let known = self.entries.len();
            while let Some(&node) = self.cut.get(done) {
                done += 1;
                if network.terminal_at(node).is_some_and(|other| self.deactivate(terminal, other)) {
                    return Ok((rise, None));
                }
                let range = network.arcs(node);
                effort.spend(range.len())?;
                for (arc, &from) in range.clone().zip(&network.heads[range]) {
                    if self.marks[from as usize] < INFINITE {
                        continue;
                    }
                    if self.reduced[arc] == 0 {
                        arcs -= self.join(from, rise)?;
                    } else {
                        self.entries.try_push(Entry { arc: arc as u32, from, since: rise })?;
                    }
                }
            }
            for entry in &self.entries[known..] {
                let mark = &mut self.marks[entry.from as usize];
                if *mark >= INFINITE {
                    *mark += 1;
                    arcs += 1;
                    self.queue
                        .push(rise + Cost::from(self.reduced[entry.arc as usize]), entry.from)?;
                }
            }
            effort.fit(self.bytes())?;
            if arcs > max_arcs {
                return Ok((rise, Some(arcs)));
            }
            let mut limit = INFINITE - 1;
            while let Some((key, node)) = self.queue.pop_up_to(limit) {
                if self.marks[node as usize] >= INFINITE {
                    (rise, limit) = (key, key);
                    arcs -= self.join(node, rise)?;
                }
            }
            if done == self.cut.len() {
                return Ok((INFINITE, None));
            }
        }
    }

    fn bytes(&self) -> u64 {
        let lists = bytes_of::<Node>(self.cut.len()) + bytes_of::<Entry>(self.entries.len());
        self.reduced.len() as u64 + bytes_of::<Cost>(self.marks.len()) + 2 * lists
    }

    /// Adds a node to the cut, and returns how many of its arcs entered the cut until now.
    fn join(&mut self, node: Node, rise: Cost) -> Result<usize, OutOfMemory> {
        self.cut.try_push(node)?;
        Ok((std::mem::replace(&mut self.marks[node as usize], rise) - INFINITE) as usize)
    }

    /// Deactivates `terminal` if the root or another active terminal reaches it through `other`.
    fn deactivate(&mut self, terminal: usize, mut other: usize) -> bool {
        while self.parents[other] != other {
            self.parents[other] = self.parents[self.parents[other]];
            other = self.parents[other];
        }
        self.parents[terminal] = other;
        other != terminal
    }

    /// Takes off each arc what was raised while it entered the cut. Then empties the cut, showing
    /// `leave` each node and its mark.
    fn end_turn(
        &mut self,
        rise: Cost,
        effort: &mut Effort,
        mut leave: impl FnMut(Node, Cost),
    ) -> Result<(), Halt> {
        for Entry { arc, from, since } in self.entries.drain(..) {
            effort.spend(1)?;
            let (mark, reduced) = (&mut self.marks[from as usize], &mut self.reduced[arc as usize]);
            *reduced -= (rise.min(*mark) - since).min(Cost::from(*reduced)) as u8;
            *mark = INFINITE.min(*mark);
        }
        for node in self.cut.drain(..) {
            effort.spend(1)?;
            leave(node, std::mem::replace(&mut self.marks[node as usize], INFINITE));
        }
        self.queue.clear();
        Ok(())
    }
}
