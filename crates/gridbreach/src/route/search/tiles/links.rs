//! Carries the tiles' values along links.

use super::search::{Offer, TileSearch};
use super::sheets::Cached;
use super::store::Tile;
use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::Abort;
use crate::route::mover::Mover;
use crate::route::search::lanes::{Lane, SIDE};
use crate::route::search::values::with_lane;

impl TileSearch {
    /// Leaves the offers of a tile's links, from its newest values, in [`TileSearch::offers`].
    #[inline(never)]
    pub(super) fn list_offers(&mut self, mover: &Mover, tile: Tile) -> Result<(), Abort> {
        let (Position { row, col }, sense) = (tile.corner(), self.measure.origin.sense());
        self.offers.clear();
        for link in mover.grid.links.among((row..row + SIDE, col..col + SIDE), sense) {
            let [from, to] = link.ends(sense);
            if let Some(own) = self.store.value_in(tile.page, from.row - row, from.col - col)
                && let Some(step) = mover.along(link, sense)
            {
                let value = own.saturating_add(self.measure.weights.of(step.length, step.breaks));
                self.offers.try_push(Offer { to, from, value, breaks: step.breaks as u32 })?;
            }
        }
        Ok(())
    }

    /// Takes the offers of a tile's links that stay in the current layer. It may widen the lanes.
    #[inline(never)]
    pub(super) fn follow_links(&mut self, mover: &Mover, id: u32) -> Result<(), Abort> {
        self.list_offers(mover, self.store.tiles[id as usize])?;
        while let Some(offer) = self.offers.pop() {
            if self.measure.breaks_walls || offer.breaks == 0 {
                self.take(offer)?;
            }
        }
        Ok(())
    }

    /// Lowers a cell's value if the offer is better, and queues its tiles. It may widen the lanes.
    pub(super) fn take(&mut self, Offer { to, from, value, .. }: Offer) -> Result<(), Abort> {
        if self.store.value(to).is_some_and(|known| known <= value) {
            return Ok(());
        }
        while value >= with_lane!(self.store.values.width, T => T::LIMIT) {
            self.widen()?;
        }
        with_lane!(self.store.values.width, T => self.store.lower(to, T::narrow(value)))?;
        if self.sheets.cached != Cached::Nothing {
            let (cell, other) = (
                [to.row as u32, to.col as u32, self.store.layer],
                [from.row as u32, from.col as u32],
            );
            self.arrivals.try_push((cell, value, other))?;
        }
        let ahead = self.heuristic.from(to);
        for tile in self.store.holders(to) {
            self.enqueue(self.store.locate_in(tile, to).0, (value + ahead, ahead))?;
        }
        Ok(())
    }

    /// The other end of the link that gave a cell its value in a layer. The arrivals must be sorted.
    pub(super) fn arrival(&self, at: Position, layer: u32) -> Option<Position> {
        let cell = [at.row as u32, at.col as u32, layer];
        let first = self.arrivals.get(self.arrivals.partition_point(|it| it.0 < cell));
        let &(_, _, [row, col]) = first.filter(|it| it.0 == cell)?;
        Some(Position::new(row as usize, col as usize))
    }
}
