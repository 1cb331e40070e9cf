//! Disjoint sets with rollback, which also count the terminals in each set.

use crate::collections::fallible::{OutOfMemory, zeroed};
use crate::collections::undoable_sets::UndoableSets;

pub struct TerminalSets {
    sets: UndoableSets,
    /// For each leader.
    terminals: Vec<u32>,
}

impl TerminalSets {
    /// Puts each of `len` items in a set of its own.
    pub fn new(len: usize, terminals: &[u32]) -> Result<Self, OutOfMemory> {
        let mut counts = zeroed(len)?;
        terminals.iter().for_each(|&terminal| counts[terminal as usize] = 1);
        Ok(Self { sets: UndoableSets::new(len)?, terminals: counts })
    }

    pub fn leader(&self, item: u32) -> u32 {
        self.sets.root(item as usize) as u32
    }

    /// How many terminals are in this item's set.
    pub fn terminals_with(&self, item: u32) -> usize {
        self.terminals[self.sets.root(item as usize)] as usize
    }

    pub fn unite(&mut self, one: u32, other: u32) {
        if let Some([small, large]) = self.sets.join(one as usize, other as usize) {
            self.terminals[large] += self.terminals[small];
        }
    }

    pub fn unions(&self) -> usize {
        self.sets.joins()
    }

    /// Undoes all but the first `unions`.
    pub fn rewind(&mut self, unions: usize) {
        self.sets.rewind(unions, |[small, large]| self.terminals[large] -= self.terminals[small]);
    }
}
