//! The vector kernel: count detours, not steps.
//!
//! With 4 moves, a route is as long as the distance between its ends plus twice its moves away
//! from the goal's diagonal. Round `d` finds for each cell the most breaks left after at most `d`
//! such detours. It is one pass over the diagonals towards the goal, in place: the neighbours
//! behind a cell already hold this round's value, and those ahead still hold the last round's.
//!
//! A bit mask for each diagonal skips the blocks whose neighbours did not change. Open maps need
//! few rounds with full blocks. In corridors a block holds one useful cell, and the sweep gives up.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::diagonals::{Block, Diagonals, Line};
use super::log::{Change, Log};
use super::stale::{Improved, Stale};
use super::{Trip, Verdict, window::Window};

use crate::route::meter::{Meter, Stop};

/// What a diagonal costs before its first block, in blocks.
const DIAGONAL_COST: usize = 4;

/// A few megabytes of log, which an open map's few rounds stay under.
const FIRST_PRUNING: usize = 1 << 17;

#[derive(Default)]
pub(in crate::route) struct Sweep {
    diagonals: Diagonals,
    stale: Stale,
    log: Log,
    /// Lets tests prune the log of a small map.
    pub prunes_early: bool,
    cost: usize,
    improved_cells: usize,
}

impl Sweep {
    /// Answers `None` once it has cost `patience` more than a queue would have.
    pub(super) fn run(
        &mut self,
        level: Level,
        trip: &Trip,
        window: &Window,
        patience: usize,
        meter: &mut Meter,
    ) -> Result<Option<Verdict>, Stop> {
        self.diagonals.reset(trip, window);
        self.stale.reset(self.diagonals.count(), window.rows.len(), window.cols.len());
        self.log.reset(if self.prunes_early { 0 } else { FIRST_PRUNING });
        (self.cost, self.improved_cells) = (0, 0);
        if trip.wants_path {
            dispatch!(level, simd => self.rounds::<_, true>(simd, trip, window, patience, meter))
        } else {
            dispatch!(level, simd => self.rounds::<_, false>(simd, trip, window, patience, meter))
        }
    }

    #[inline(always)]
    fn rounds<S: Simd, const LOG: bool>(
        &mut self,
        simd: S,
        trip: &Trip,
        window: &Window,
        patience: usize,
        meter: &mut Meter,
    ) -> Result<Option<Verdict>, Stop> {
        let (start, goal) = (self.diagonals.spot(trip.start), self.diagonals.spot(trip.goal));
        self.gather_around(simd, trip, start.diagonal, meter)?;
        self.diagonals.set_left(start, trip.budget + 1);
        self.stale.mark_start(start);
        let ahead = if start.diagonal < goal.diagonal { 1 } else { -1 };
        let first = start.diagonal.wrapping_add_signed(ahead);
        // The diagonals to look at in this round and in the next. Both may include the empty ones.
        let (mut now, mut next) = (Span(first, first), Span::around(start.diagonal));
        let last = self.diagonals.count() - 2;

        for detours in 0..=window.detours {
            let (mut low, mut high) = (now.0.max(1), now.1.min(last));
            // From both sides towards the goal's diagonal, and that one last.
            loop {
                let reach = now.with(next);
                let diagonal = if low < goal.diagonal && low <= reach.1 {
                    low += 1;
                    low - 1
                } else if high > goal.diagonal && high >= reach.0 {
                    high -= 1;
                    high + 1
                } else {
                    goal.diagonal
                };
                self.cost += 1;
                if self.stale.any(diagonal) {
                    self.gather_around(simd, trip, diagonal, meter)?;
                    if self.relax::<S, LOG>(simd, diagonal, meter)? {
                        next = next.with(Span::around(diagonal));
                    }
                }
                if diagonal == goal.diagonal {
                    break;
                }
            }
            if self.diagonals.left(goal) > 0 {
                let steps = trip.distance() + 2 * detours;
                return Ok(Some(Verdict::Arrived(
                    trip.found(steps, || self.log.path(&self.diagonals, trip.goal, steps)),
                )));
            }
            if next.is_empty() {
                let is_reached = |at| self.diagonals.left(self.diagonals.spot(at)) > 0;
                return Ok(Some(Verdict::exhausted(window, is_reached)));
            }
            // A block costs the sweep about what a cell costs the wave.
            if self.cost.saturating_sub(self.improved_cells) > patience {
                return Ok(None);
            }
            if LOG {
                self.log.end_round(&self.diagonals);
            }
            (now, next) = (next, Span::EMPTY);
        }
        Ok(Some(Verdict::NeedsRoom))
    }

    fn bytes(&self) -> usize {
        self.diagonals.bytes() + self.log.bytes()
    }

    #[inline(always)]
    fn gather_around<S: Simd>(
        &mut self,
        simd: S,
        trip: &Trip,
        diagonal: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        while let Some(band) = self.diagonals.missing_band(diagonal) {
            let blocks = simd.vectorize(
                #[inline(always)]
                || self.diagonals.gather(simd, trip, band),
            );
            meter.spend(blocks)?;
            meter.hold(self.bytes())?;
        }
        Ok(())
    }

    /// Updates the stale blocks of one diagonal, and tells whether any improved.
    #[inline(always)]
    fn relax<S: Simd, const LOG: bool>(
        &mut self,
        simd: S,
        diagonal: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        if LOG {
            meter.hold(self.bytes())?;
        }
        let Line { first_block, left, hardness, neighbours: [up, west, east, down] } =
            self.diagonals.line(diagonal);
        let log = self.log.room(if LOG { left.len() } else { 0 });
        let (mut swept, mut cells, mut logged) = (0, 0, 0);
        for word in first_block / 64..first_block / 64 + self.stale.words() {
            let (mut todo, mut improved) = (self.stale.take(diagonal, word), Improved::default());
            while todo != 0 {
                let bit = todo.trailing_zeros();
                todo &= todo - 1;
                // A neighbour may have marked a block that this diagonal does not reach.
                let block = (64 * word + bit as usize).wrapping_sub(first_block);
                if block >= left.len() {
                    continue;
                }
                let load = |blocks: &[Block]| u8x32::load_array_ref(simd, &blocks[block]);
                let (west, east, old) = (load(west), load(east), load(left));
                let (from_before, from_after) = (load(up).max(west), east.max(load(down)));
                let best = from_before.max(from_after);
                let new = old.max(best.saturating_sub(load(hardness)));
                left[block] = *new;

                let lanes = !(new.simd_eq(old).to_bitmask() as u32);
                improved.anywhere |= u64::from(lanes != 0) << bit;
                improved.first_lane |= u64::from(lanes & 1) << bit;
                improved.last_lane |= u64::from(lanes >> 31) << bit;
                cells += lanes.count_ones() as usize;
                swept += 1;
                if LOG {
                    let is_after = from_after.simd_eq(best);
                    let same_lane = is_after.select(east, west);
                    log[logged] = Change {
                        diagonal: diagonal as u32,
                        block: (first_block + block) as u32,
                        lanes,
                        from_after: is_after.to_bitmask() as u32,
                        from_same_lane: same_lane.simd_eq(best).to_bitmask() as u32,
                    };
                    logged += usize::from(lanes != 0);
                }
            }
            self.stale.mark_around(diagonal, word, improved);
        }
        self.log.keep(logged);
        self.improved_cells += cells;
        self.cost += DIAGONAL_COST + swept;
        meter.spend(swept + 1)?;
        Ok(cells > 0)
    }
}

/// The diagonals from one to another, both included.
#[derive(Clone, Copy)]
struct Span(usize, usize);

impl Span {
    const EMPTY: Span = Span(usize::MAX, 0);

    fn around(diagonal: usize) -> Span {
        Span(diagonal - 1, diagonal + 1)
    }

    fn with(self, other: Span) -> Span {
        Span(self.0.min(other.0), self.1.max(other.1))
    }

    fn is_empty(self) -> bool {
        self.0 > self.1
    }
}
