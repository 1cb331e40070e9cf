//! An index of the finished subtrees at each node, for finding those that are disjoint from a set.
//!
//! Nearly all subtrees at a node overlap a given set. Those of one round have terminals in common,
//! so they are stored as a batch, and one test usually rules out all of it.

use std::iter::repeat_n;
use std::ops::Range;

use super::set::Set;
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::group::graph::{Cost, Node, SubtreeId};

const NO_BATCH: u32 = u32::MAX;

/// A subtree, with a copy of what a merge asks of it.
#[derive(Clone, Copy, Default)]
pub struct Indexed {
    /// The number of its set, in the order that sets were finished.
    pub set_number: u32,
    pub subtree: SubtreeId,
    pub cost: Cost,
}

/// One round's subtrees at one node.
struct Batch {
    /// The terminals that all of them hold.
    common: Set,
    places: Range<u32>,
    older: u32,
}

pub struct SubtreeIndex {
    newest: Vec<u32>,
    batches: Vec<Batch>,
    entries: Vec<Indexed>,
}

impl SubtreeIndex {
    pub fn new(nodes: usize, effort: &mut Effort) -> Result<Self, Halt> {
        effort.claim(bytes_of::<u32>(nodes))?;
        Ok(Self {
            newest: effort.collect(repeat_n(NO_BATCH, nodes))?,
            batches: Vec::new(),
            entries: Vec::new(),
        })
    }

    /// Adds a round's subtrees, by counting sort.
    pub fn add(
        &mut self,
        round: impl Iterator<Item = (Node, Set, Indexed)> + Clone,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        let first = self.batches.len();
        for (node, set, _) in round.clone() {
            effort.spend(2)?;
            let newest = &mut self.newest[node as usize];
            if !(first..self.batches.len()).contains(&(*newest as usize)) {
                let older = std::mem::replace(newest, self.batches.len() as u32);
                effort.make_room(&mut self.batches, 1)?;
                self.batches.push(Batch { common: set, places: 0..0, older });
            }
            let batch = &mut self.batches[*newest as usize];
            batch.common &= set;
            batch.places.end += 1;
        }
        let mut end = self.entries.len() as u32;
        for batch in &mut self.batches[first..] {
            end += std::mem::replace(&mut batch.places, end..end).end;
        }
        let more = end as usize - self.entries.len();
        effort.make_room(&mut self.entries, more)?;
        self.entries.resize(end as usize, Indexed::default());
        for (node, _, entry) in round {
            effort.spend(2)?;
            let places = &mut self.batches[self.newest[node as usize] as usize].places;
            self.entries[places.end as usize] = entry;
            places.end += 1;
        }
        Ok(())
    }

    /// A node's batches, each empty if all of its subtrees overlap `set`.
    pub fn candidates(&self, node: Node, set: Set) -> impl Iterator<Item = &[Indexed]> {
        let batch = |number: u32| self.batches.get(number as usize);
        std::iter::successors(batch(self.newest[node as usize]), move |last| batch(last.older)).map(
            move |batch| match batch.common & set {
                0 => &self.entries[batch.places.start as usize..batch.places.end as usize],
                _ => &[],
            },
        )
    }
}
