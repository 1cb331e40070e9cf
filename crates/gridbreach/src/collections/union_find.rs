//! Disjoint sets that can grow, joined by rank. Finding needs no write, so threads can share them.

use super::fallible::{OutOfMemory, TryVec};

#[derive(Default)]
pub struct UnionFind {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl UnionFind {
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// A new member, in a set of its own.
    pub fn add(&mut self) -> Result<u32, OutOfMemory> {
        let member = self.parents.len() as u32;
        self.ranks.try_push(0)?;
        self.parents.try_push(member).map(|()| member)
    }

    /// A new member in the set of another. It can [leave](UnionFind::detach) until the next join.
    pub fn add_to(&mut self, other: u32) -> Result<u32, OutOfMemory> {
        let member = self.add()?;
        self.parents[member as usize] = self.find(other);
        Ok(member)
    }

    pub fn detach(&mut self, member: u32) {
        self.parents[member as usize] = member;
    }

    /// The member that stands for a member's set.
    #[inline]
    pub fn find(&self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            member = self.parents[member as usize];
        }
        member
    }

    #[inline]
    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a != b {
            let (child, root) = if self.ranks[a] <= self.ranks[b] { (a, b) } else { (b, a) };
            self.parents[child] = root as u32;
            self.ranks[root] += u8::from(self.ranks[a] == self.ranks[b]);
        }
    }
}
