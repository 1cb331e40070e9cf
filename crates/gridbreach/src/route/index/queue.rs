//! The tiles that wait for a visit, each with the cells of its rim that have new values.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::collections::fallible::{OutOfMemory, TryVec};

#[derive(Clone, Copy, Default)]
struct Waiting {
    /// It means nothing unless some cell has improved.
    key: u64,
    improved: [u16; 4],
}

#[derive(Default)]
pub struct TileQueue {
    tiles: Vec<Waiting>,
    /// Key, tie and tile, packed so that they compare without a branch.
    heap: BinaryHeap<Reverse<u128>>,
}

impl TileQueue {
    pub fn reset(&mut self, tiles: usize) -> Result<(), OutOfMemory> {
        self.heap
            .drain()
            .for_each(|Reverse(entry)| self.tiles[entry as u32 as usize].improved = [0; 4]);
        self.tiles.try_resize(self.tiles.len().max(tiles), Waiting::default())
    }

    /// Some lanes must be set.
    #[inline(always)]
    pub fn push(
        &mut self,
        tile: usize,
        (side, lanes): (usize, u16),
        (key, tie): (u64, u32),
    ) -> Result<(), OutOfMemory> {
        self.heap.try_reserve(1)?;
        let waiting = &mut self.tiles[tile];
        if waiting.improved == [0; 4] || key < waiting.key {
            waiting.key = key;
            self.heap.push(Reverse(u128::from(key) << 64 | u128::from(tie) << 32 | tile as u128));
        }
        waiting.improved[side] |= lanes;
        Ok(())
    }

    /// The key, the tile and its improved cells, if the least key is below a limit.
    #[inline(always)]
    pub fn pop(&mut self, limit: u64) -> Option<(u64, usize, [u16; 4])> {
        loop {
            let Reverse(entry) = *self.heap.peek()?;
            let (key, tile) =
                (Some((entry >> 64) as u64).filter(|&key| key < limit)?, entry as u32 as usize);
            self.heap.pop();
            let waiting = &mut self.tiles[tile];
            if waiting.key == key && waiting.improved != [0; 4] {
                return Some((key, tile, std::mem::take(&mut waiting.improved)));
            }
        }
    }
}
