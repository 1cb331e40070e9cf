//! A priority queue of nodes that takes constant time for the small keys that maps give.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Cost, Node};

/// Keys below this have a bucket each. Larger ones are rare and share a heap.
const BUCKETS: usize = 1 << 16;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    node: Node,
    next: u32,
}

/// Pops the lowest key first. A push may go below the last pop.
pub struct Queue {
    /// The first link of each bucket.
    heads: Vec<u32>,
    links: Vec<Link>,
    /// The first of the links that wait for reuse, which keeps `links` small enough for the cache.
    spare: u32,
    /// No bucket below this holds anything.
    lowest: usize,
    in_buckets: usize,
    large: BinaryHeap<Reverse<(Cost, Node)>>,
}

impl Queue {
    pub fn new() -> Self {
        let (heads, links, large) = Default::default();
        Self { heads, links, spare: END, lowest: BUCKETS, in_buckets: 0, large }
    }

    pub fn clear(&mut self) {
        self.heads.clear();
        self.links.clear();
        self.large.clear();
        (self.spare, self.lowest, self.in_buckets) = (END, BUCKETS, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, key: Cost, node: Node) {
        let bucket = key as usize;
        if bucket >= self.heads.len() {
            return self.push_past_buckets(key, node);
        }
        let link = Link { node, next: self.heads[bucket] };
        if let Some(spare) = self.links.get_mut(self.spare as usize) {
            self.heads[bucket] = std::mem::replace(&mut self.spare, spare.next);
            *spare = link;
        } else {
            self.heads[bucket] = self.links.len() as u32;
            self.links.push(link);
        }
        self.lowest = self.lowest.min(bucket);
        self.in_buckets += 1;
    }

    #[cold]
    fn push_past_buckets(&mut self, key: Cost, node: Node) {
        if key as usize >= BUCKETS {
            self.large.push(Reverse((key, node)));
        } else {
            self.heads.resize((key as usize + 1).next_multiple_of(16), END);
            self.push(key, node);
        }
    }

    /// Pops only an entry of this key or a lower one.
    #[inline]
    pub fn pop_up_to(&mut self, limit: Cost) -> Option<(Cost, Node)> {
        let (key, node) = self.pop()?;
        if key > limit {
            self.push(key, node);
            return None;
        }
        Some((key, node))
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cost, Node)> {
        if self.in_buckets == 0 {
            self.lowest = BUCKETS;
            return self.large.pop().map(|Reverse(entry)| entry);
        }
        while self.heads[self.lowest] == END {
            self.lowest += 1;
        }
        let first = self.heads[self.lowest];
        let link = &mut self.links[first as usize];
        self.heads[self.lowest] = std::mem::replace(&mut link.next, self.spare);
        self.spare = first;
        self.in_buckets -= 1;
        Some((self.lowest as Cost, link.node))
    }
}
