//! The rounds of the search inside one window.
//!
//! Round `d` finds for each cell the most breaks left after at most `d` detours. It is one pass
//! over the diagonals towards the goal, in place: the neighbours behind a cell already hold this
//! round's value, and those ahead still hold the last round's. A bit mask for each diagonal skips
//! the blocks whose neighbours did not change.

use fearless_simd::{Level, dispatch, prelude::*};

use super::count::{Count, Update};
use super::diagonals::{Diagonals, Line};
use super::log::{Change, Log};
use super::stale::{Improved, Stale};
use super::window::Window;
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::Mover;
use crate::route::problem::Problem;

/// What a diagonal costs before its first block, in blocks.
const DIAGONAL_COST: usize = 4;

/// How far the search has come, for the caller to judge whether it should go on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Advance {
    /// The time spent, in blocks.
    pub cost: u64,
    pub detours: u64,
    /// How many of the diagonals between the start and the goal have been crossed, and of how many.
    pub crossed: u64,
    pub to_cross: u64,
    pub window_area: u64,
}

/// How the rounds ended.
pub(super) enum End {
    Arrived { detours: usize, breaks_left: u32 },
    Unreachable,
    NeedsRoom,
    GaveUp,
}

#[derive(Default)]
pub(super) struct Rounds<T> {
    pub diagonals: Diagonals<T>,
    stale: Stale,
    pub log: Log,
    pub advance: Advance,
}

impl<T: Count> Rounds<T> {
    /// `goes_on` is asked after each round. The log must have been reset.
    pub fn run(
        &mut self,
        level: Level,
        problem: &Problem,
        window: &Window,
        goes_on: &mut dyn FnMut(Advance) -> bool,
        meter: &mut Meter,
    ) -> Result<End, Abort> {
        self.diagonals.reset(window)?;
        self.stale.reset(self.diagonals.count(), window.rows.len(), window.cols.len())?;
        if problem.wants_path {
            dispatch!(level, simd => self.rounds::<_, true>(simd, problem, window, goes_on, meter))
        } else {
            dispatch!(level, simd => self.rounds::<_, false>(simd, problem, window, goes_on, meter))
        }
    }

    #[inline(always)]
    fn rounds<S: Simd, const LOG: bool>(
        &mut self,
        simd: S,
        problem: &Problem,
        window: &Window,
        goes_on: &mut dyn FnMut(Advance) -> bool,
        meter: &mut Meter,
    ) -> Result<End, Abort> {
        let mover = &problem.mover;
        let (start, goal) = (self.diagonals.spot(window.start), self.diagonals.spot(window.goal));
        let (to_cross, window_area) = (window.distance() as u64, window.area() as u64);
        self.advance = Advance { to_cross, window_area, ..Advance::default() };
        self.gather_around(simd, mover, start.diagonal, meter)?;
        self.diagonals.set_left(start, T::of_budget(problem.budget));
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
                self.advance.cost += 1;
                if self.stale.any(diagonal) {
                    self.gather_around(simd, mover, diagonal, meter)?;
                    if self.relax::<S, LOG>(simd, diagonal, meter)? {
                        next = next.with(Span::around(diagonal));
                    }
                }
                if diagonal == goal.diagonal {
                    break;
                }
            }
            if let Some(breaks_left) = self.diagonals.left(goal).checked_sub(1) {
                return Ok(End::Arrived { detours, breaks_left });
            }
            if next.is_empty() {
                let is_reached = |at| self.diagonals.left(self.diagonals.spot(at)) > 0;
                return Ok(if window.exits().any(is_reached) {
                    End::NeedsRoom
                } else {
                    End::Unreachable
                });
            }
            let nearest = goal.diagonal.clamp(next.0, next.1).abs_diff(goal.diagonal) as u64;
            self.advance.crossed =
                self.advance.crossed.max(self.advance.to_cross.saturating_sub(nearest));
            self.advance.detours = detours as u64 + 1;
            if !goes_on(self.advance) {
                return Ok(End::GaveUp);
            }
            if LOG {
                self.log.end_round(&self.diagonals)?;
            }
            (now, next) = (next, Span::EMPTY);
        }
        Ok(End::NeedsRoom)
    }

    fn bytes(&self) -> u64 {
        self.diagonals.bytes() + self.log.bytes()
    }

    #[inline(always)]
    fn gather_around<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        diagonal: usize,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        while let Some(band) = self.diagonals.missing_band(diagonal) {
            let blocks = simd.vectorize(
                #[inline(always)]
                || self.diagonals.gather(simd, mover, band),
            )?;
            meter.spend(blocks)?;
            meter.hold(Memory::Search, self.bytes())?;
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
    ) -> Result<bool, Abort> {
        if LOG {
            meter.hold(Memory::Search, self.bytes())?;
        }
        let Line { first_block, left, hardness, neighbours: [up, west, east, down] } =
            self.diagonals.line(diagonal);
        let log = self.log.room(if LOG { left.len() } else { 0 })?;
        let (mut swept, mut logged, mut any_improved) = (0, 0, false);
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
                let neighbours = [&up[block], &west[block], &east[block], &down[block]];
                let Update { improved: lanes, from_after, from_same_lane } =
                    T::update(simd, &mut left[block], &hardness[block], neighbours);
                improved.anywhere |= u64::from(lanes != 0) << bit;
                improved.first_lane |= u64::from(lanes & 1) << bit;
                improved.last_lane |= u64::from(lanes >> 31) << bit;
                swept += 1;
                if LOG {
                    let (diagonal, block) = (diagonal as u32, (first_block + block) as u32);
                    log[logged] = Change { diagonal, block, lanes, from_after, from_same_lane };
                    logged += usize::from(lanes != 0);
                }
            }
            any_improved |= improved.anywhere != 0;
            self.stale.mark_around(diagonal, word, improved);
        }
        self.log.keep(logged);
        self.advance.cost += (DIAGONAL_COST + swept) as u64;
        meter.spend(swept + 1)?;
        Ok(any_improved)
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
