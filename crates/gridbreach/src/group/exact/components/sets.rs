//! The sets of terminals that one pricing search has met, smallest first.

use std::cmp::Reverse;
use std::collections::binary_heap::{BinaryHeap, PeekMut};

use rustc_hash::FxHashMap;

use super::heights::{Height, Heights, Terminal};
use crate::collections::fallible::{OutOfMemory, TryVec, try_collect, try_copy};
use crate::group::effort::{Effort, Halt};
use crate::group::graph::{Cost, INFINITE, NO_NODE, Node};

/// The work of looking a set up.
pub const SET_WORK: usize = 40;
/// A generous measure of the memory for a set, and for each of its terminals.
const BYTES_PER_SET: u64 = 250;
const BYTES_PER_TERMINAL: u64 = 8;

pub const NO_MERGE: (Cost, Node) = (INFINITE, NO_NODE);

pub type SetId = u32;

pub struct TerminalSet {
    /// In rising order.
    pub terminals: Vec<Terminal>,
    /// H(S).
    pub height: Height,
    /// J(S): the terminals can be joined for less than this, or for this much by links alone.
    pub joining_cost: Height,
    /// The nodes at which its subtrees start, each with the cost below that node.
    pub seeds: Vec<(Node, Cost)>,
    /// The cheapest merge into it that the pool has not seen: its cost with the node, and the node.
    pub cheapest_merge: (Cost, Node),
}

#[derive(Default)]
pub struct Sets {
    pub all: Vec<TerminalSet>,
    ids: FxHashMap<Vec<Terminal>, SetId>,
    /// By size, and then by the first terminal, so that successive searches share the cache.
    waiting: BinaryHeap<Reverse<(u32, Terminal, SetId)>>,
}

impl Sets {
    /// The number of a set. A new one is added, and waits for its search.
    pub fn id(
        &mut self,
        terminals: Vec<Terminal>,
        heights: &Heights,
        effort: &mut Effort,
    ) -> Result<SetId, Halt> {
        effort.spend(SET_WORK + terminals.len())?;
        if let Some(&id) = self.ids.get(&terminals) {
            return Ok(id);
        }
        effort.spend(SET_WORK + terminals.len().pow(2) / 4)?;
        effort.claim(BYTES_PER_SET + BYTES_PER_TERMINAL * terminals.len() as u64)?;
        let (id, height) = (self.all.len() as SetId, heights.of_set(&terminals));
        self.waiting.try_reserve(1)?;
        self.waiting.push(Reverse((terminals.len() as u32, terminals[0], id)));
        self.ids.try_reserve(1)?;
        self.ids.insert(try_copy(&terminals)?, id);
        let set = TerminalSet {
            terminals,
            height,
            joining_cost: height,
            seeds: Vec::new(),
            cheapest_merge: NO_MERGE,
        };
        self.all.try_push(set)?;
        Ok(id)
    }

    /// The next set to search, unless it has more than `size` terminals.
    pub fn pop_up_to(&mut self, size: u32) -> Option<SetId> {
        let next = self.waiting.peek_mut().filter(|next| next.0.0 <= size)?;
        Some(PeekMut::pop(next).0.2)
    }

    pub fn is_finished(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn terminals(&self, id: SetId) -> &[Terminal] {
        &self.all[id as usize].terminals
    }
}

/// The terminals of two disjoint sets, in rising order.
pub fn union(one: &[Terminal], other: &[Terminal]) -> Result<Vec<Terminal>, OutOfMemory> {
    let mut both = try_collect(one.iter().chain(other).copied())?;
    both.sort_unstable();
    Ok(both)
}
