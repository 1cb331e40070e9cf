//! A priority queue for searches, whose keys never fall and seldom rise by much.
//!
//! An entry a little ahead goes into a ring of buckets, in constant time, and a bucket is sorted
//! only when its turn comes. An entry that is the best so far goes on top of the current bucket,
//! so ties are explored depth first. A binary heap takes the rest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BUCKETS: usize = 1024;
const NONE: u32 = u32::MAX;

/// An entry. Its `Ord` is total and refines its rank, so no order is left to a sort's whim.
pub(super) trait Ranked: Copy + Ord {
    type Rank: Ord;

    /// Entries leave by rising rank.
    fn rank(&self) -> Self::Rank;

    /// A number that never falls as the rank rises, and picks the bucket.
    fn key(&self) -> u128;
}

pub(super) struct Queue<T> {
    /// The bucket whose turn it is, best last.
    current: Vec<T>,
    turn: u128,
    shift: u32,
    /// The ring: a linked list for each bucket, all in one pool.
    heads: Vec<u32>,
    occupied: [u64; BUCKETS / 64],
    links: Vec<(T, u32)>,
    free: u32,
    others: BinaryHeap<Reverse<T>>,
}

impl<T: Ord> Default for Queue<T> {
    fn default() -> Self {
        let (current, heads, occupied, links, others) = Default::default();
        Self { current, turn: 0, shift: 0, heads, occupied, links, free: NONE, others }
    }
}

impl<T: Ranked> Queue<T> {
    /// Empties the queue, and sizes the buckets for keys that usually rise by at most `rise`.
    pub fn reset(&mut self, rise: u64) {
        self.shift = (rise / BUCKETS as u64).checked_ilog2().map_or(0, |bits| bits + 1);
        self.heads.resize(BUCKETS, NONE);
        self.clear();
    }

    fn clear(&mut self) {
        self.current.clear();
        self.links.clear();
        self.others.clear();
        self.occupied.fill(0);
        (self.turn, self.free) = (0, NONE);
    }

    #[inline(always)]
    pub fn push(&mut self, entry: T) {
        let bucket = entry.key() >> self.shift;
        match bucket.wrapping_sub(self.turn) {
            0 if self.current.last().is_none_or(|best| entry.rank() <= best.rank()) => {
                self.current.push(entry);
            }
            ahead if ahead.wrapping_sub(1) < BUCKETS as u128 - 1 => {
                self.link(bucket as usize % BUCKETS, entry)
            }
            _ => self.others.push(Reverse(entry)),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if self.current.is_empty() {
            self.take_next_turn();
        }
        match (self.current.last(), self.others.peek()) {
            (Some(best), Some(Reverse(other))) if best.rank() <= other.rank() => self.current.pop(),
            (_, None) => self.current.pop(),
            _ => self.others.pop().map(|Reverse(entry)| entry),
        }
    }

    /// Moves every entry to `into`, in a fixed order.
    pub fn drain_into(&mut self, into: &mut Vec<T>) {
        into.append(&mut self.current);
        while let Some(ahead) = self.next_occupied() {
            self.unlink((self.turn as usize).wrapping_add(ahead) % BUCKETS);
            into.append(&mut self.current);
        }
        into.extend(self.others.drain().map(|Reverse(entry)| entry));
        self.clear();
    }

    /// Fills an empty queue from `entries`, which is left empty.
    pub fn refill(&mut self, entries: &mut Vec<T>) {
        entries.sort_unstable_by(|a, b| b.cmp(a));
        self.turn = entries.last().map_or(0, |best| best.key() >> self.shift);
        for entry in entries.drain(..) {
            self.push(entry);
        }
    }

    pub fn bytes(&self) -> usize {
        (self.current.len() + self.others.len()) * size_of::<T>()
            + size_of_val(self.links.as_slice())
    }

    #[inline(always)]
    fn link(&mut self, slot: usize, entry: T) {
        let (word, bit) = (&mut self.occupied[slot / 64], 1 << (slot % 64));
        let link = (entry, if *word & bit == 0 { NONE } else { self.heads[slot] });
        *word |= bit;
        if let Some(free) = self.links.get_mut(self.free as usize) {
            self.heads[slot] = self.free;
            self.free = std::mem::replace(free, link).1;
        } else {
            self.heads[slot] = self.links.len() as u32;
            self.links.push(link);
        }
    }

    /// Moves a bucket of the ring to `current`.
    fn unlink(&mut self, slot: usize) {
        self.occupied[slot / 64] &= !(1 << (slot % 64));
        let mut at = self.heads[slot];
        while let Some((entry, next)) = self.links.get_mut(at as usize) {
            self.current.push(*entry);
            (at, self.free) = (std::mem::replace(next, self.free), at);
        }
    }

    /// How far ahead of the current bucket the next occupied one is.
    fn next_occupied(&self) -> Option<usize> {
        let here = self.turn as usize % BUCKETS;
        let mut ahead = 0;
        while ahead < BUCKETS {
            let slot = (here + ahead) % BUCKETS;
            match self.occupied[slot / 64] >> (slot % 64) {
                0 => ahead += 64 - slot % 64,
                bits => return Some(ahead + bits.trailing_zeros() as usize),
            }
        }
        None
    }

    fn take_next_turn(&mut self) {
        let in_ring = self.next_occupied().map(|ahead| self.turn + ahead as u128);
        let in_heap = self.others.peek().map(|Reverse(entry)| entry.key() >> self.shift);
        self.turn = in_ring.into_iter().chain(in_heap).min().unwrap_or(self.turn);
        if in_ring == Some(self.turn) {
            self.unlink(self.turn as usize % BUCKETS);
            if !self.current.is_sorted_by(|a, b| a.rank() >= b.rank()) {
                self.current.sort_unstable_by(|a, b| b.cmp(a));
            }
        }
    }
}
