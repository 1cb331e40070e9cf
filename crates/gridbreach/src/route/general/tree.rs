//! What a flood knows: each cell's distance, and the move that led there.

use super::Paged;
use crate::route::task::WAYS;
use crate::{Grid, Position};

/// A distance, above a bit that says it is final and four that name the move.
#[derive(Clone, Copy)]
pub(super) struct Slot(u64);

impl Slot {
    const SETTLED: u64 = 1 << 4;
    const BLANK: Slot = Slot(!Self::SETTLED);
    pub const SOURCE: Slot = Slot::new(0, WAYS.len());

    pub const fn new(distance: u64, way: usize) -> Self {
        Slot(distance << 5 | way as u64)
    }

    pub fn distance(self) -> u64 {
        self.0 >> 5
    }

    /// Makes the distance final, and tells whether that is news.
    pub fn settle(&mut self) -> bool {
        let is_news = self.0 & Self::SETTLED == 0;
        self.0 |= Self::SETTLED;
        is_news
    }
}

#[derive(Clone, Default)]
pub(in crate::route) struct Tree {
    pub(super) slots: Paged<Slot>,
    cols: usize,
}

impl Tree {
    pub(super) fn reset(&mut self, grid: &Grid) {
        self.slots.reset(grid.bytes().len(), Slot::BLANK);
        self.cols = grid.cols();
    }

    /// The distance of a settled cell.
    #[inline(always)]
    pub fn distance(&self, cell: u32) -> Option<u64> {
        let slot = self.slots.get(cell);
        (slot.0 & Slot::SETTLED != 0).then_some(slot.distance())
    }

    /// The move that reached a cell, unless it is a source.
    #[inline(always)]
    pub(super) fn way(&self, cell: u32) -> Option<usize> {
        Some((self.slots.get(cell).0 % Slot::SETTLED) as usize).filter(|&way| way < WAYS.len())
    }

    /// The cells from a settled cell back to its source.
    pub(super) fn back_from(&self, end: Position) -> impl Iterator<Item = Position> + Clone {
        std::iter::successors(Some(end), |&at| {
            let way = self.way(Grid::index_in(self.cols, at) as u32)?;
            Some(WAYS[way].times(-1).from(at))
        })
    }

    /// The cells from a source to a settled cell.
    pub fn path(&self, to: Position) -> Vec<Position> {
        super::reversed(self.back_from(to))
    }
}
