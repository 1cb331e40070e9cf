//! Disjoint sets, joined by size, whose joins can be undone.

use super::fallible::{self, OutOfMemory};

pub struct UndoableSets {
    /// Each member's parent, or for a root the negated size of its set.
    parents: Vec<i32>,
    /// Each root that got a parent, with what it had before.
    joins: Vec<(u32, i32)>,
}

impl UndoableSets {
    /// Puts each of `len` members in a set of its own.
    pub fn new(len: usize) -> Result<Self, OutOfMemory> {
        // There are fewer joins than members, so their list never has to grow.
        Ok(Self { parents: fallible::filled(-1, len)?, joins: fallible::with_capacity(len)? })
    }

    #[inline(always)]
    pub fn root(&self, mut member: usize) -> usize {
        while let Ok(parent) = self.parents[member].try_into() {
            member = parent;
        }
        member
    }

    /// If the two were apart, gives the root that got a parent, and that parent.
    #[inline(always)]
    pub fn join(&mut self, a: usize, b: usize) -> Option<[usize; 2]> {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return None;
        }
        let [small, large] = if self.parents[a] > self.parents[b] { [a, b] } else { [b, a] };
        self.joins.push((small as u32, self.parents[small]));
        self.parents[large] += self.parents[small];
        self.parents[small] = large as i32;
        Some([small, large])
    }

    pub fn joins(&self) -> usize {
        self.joins.len()
    }

    /// Undoes all but the first `joins`, the last first. `visit` gets what each had given.
    #[inline(always)]
    pub fn rewind(&mut self, joins: usize, mut visit: impl FnMut([usize; 2])) {
        for (small, size) in self.joins.drain(joins..).rev() {
            let large = std::mem::replace(&mut self.parents[small as usize], size) as usize;
            self.parents[large] -= size;
            visit([small as usize, large]);
        }
    }
}
