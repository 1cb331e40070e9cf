//! The fast path: one start, one goal, 4 moves of equal length and a budget that fits a byte.
//!
//! A [`dash`] settles open ground. Otherwise the vector [`sweep`] runs in a [`window`] that grows
//! until it holds the answer. Where the sweep finds that corridors defeat it, the map is searched
//! [`fold`]ed if it is regular enough, and by a [`wave`] if not.

mod dash;
mod diagonals;
mod fold;
mod log;
mod stale;
mod sweep;
mod wave;
mod window;

use fearless_simd::Level;

use self::{fold::Fold, sweep::Sweep, wave::Wave, window::Window};
use super::general::General;
use super::meter::{Meter, Stop};
use super::task::{Found, Task};
use super::{Length, query::Objective};
use crate::{Grid, Position};

/// The largest budget that the kernels' bytes hold.
pub(super) const MAX_BUDGET: u8 = u8::MAX - 1;
/// A window's first margin, before an eighth of the trip is added.
const LEAST_MARGIN: usize = 6;
/// Up to this distance, a row of a window lies in two cache lines.
const SHORT_TRIP: usize = 48;
/// The blocks that the sweep may waste on any map before it hands over.
const LEAST_PATIENCE: usize = 2000;
/// A crossing costs the general search about as much as this many cells cost the wave.
const CELLS_PER_CROSSING: usize = 16;
/// The look around the goal may visit one in this many cells of the window.
const CELLS_PER_PROBE: usize = 1024;

/// Lets tests force each kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(test), allow(dead_code))]
pub(super) enum Kernel {
    Sweep,
    Fold,
    Wave,
}

pub(super) struct Trip<'a> {
    pub grid: &'a Grid,
    pub start: Position,
    pub goal: Position,
    pub avoid: &'a [Position],
    pub budget: u8,
    pub wants_path: bool,
}

impl Trip<'_> {
    pub fn distance(&self) -> usize {
        self.start.row.abs_diff(self.goal.row) + self.start.col.abs_diff(self.goal.col)
    }

    /// On a large map a short trip mostly waits for memory. Asking for all of its rows at once lets
    /// those waits overlap.
    fn fetch_rows(&self, margin: usize) {
        if self.distance() <= SHORT_TRIP {
            let window = Window::around(self.grid, self.start, self.goal, margin);
            let ends = |row: usize| {
                let cells = &self.grid.row(row)[window.cols.clone()];
                cells[0] ^ cells[cells.len() - 1]
            };
            std::hint::black_box(window.rows.clone().map(ends).fold(0, |all, row| all ^ row));
        }
    }

    fn found(&self, steps: usize, path: impl FnOnce() -> Vec<Position>) -> Found {
        let path = if self.wants_path { path() } else { Vec::new() };
        Found { length: Length::of_steps(steps), path }
    }
}

/// What a kernel learnt inside a window.
enum Verdict {
    Arrived(Found),
    Unreachable,
    NeedsRoom,
}

impl Verdict {
    /// For a search that ran out of cells to visit.
    fn exhausted(window: &Window, is_reached: impl Fn(Position) -> bool) -> Verdict {
        if window.exits().any(is_reached) { Verdict::NeedsRoom } else { Verdict::Unreachable }
    }
}

pub(super) struct Uniform {
    pub sweep: Sweep,
    wave: Wave,
    fold: Fold,
    pub level: Level,
    pub forced: Option<Kernel>,
    pub least_margin: usize,
}

impl Default for Uniform {
    fn default() -> Self {
        let (sweep, wave, fold) = Default::default();
        Self { sweep, wave, fold, level: Level::new(), forced: None, least_margin: LEAST_MARGIN }
    }
}

impl Uniform {
    /// With `direct_only`, looks only for routes without a detour.
    pub fn search(
        &mut self,
        trip: &Trip,
        task: &Task,
        direct_only: bool,
        general: &mut General,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Stop> {
        let mut margin = if direct_only { 0 } else { self.least_margin + trip.distance() / 8 };
        trip.fetch_rows(margin);
        if (self.forced.is_none() || trip.start == trip.goal)
            && let Some(found) = dash::run(trip, task)
        {
            meter.spend(trip.distance())?;
            return Ok(Some(found));
        }
        let task = task.with(Objective::Budget(trip.budget.into()));
        loop {
            let mut window = Window::around(trip.grid, trip.start, trip.goal, margin);
            if direct_only {
                window.detours = 0;
            }
            if general.is_goal_shut_in(&task, window.area() / CELLS_PER_PROBE, meter)? {
                return Ok(None);
            }
            match self.search_window(trip, &task, &window, general, meter)? {
                Verdict::Arrived(found) => return Ok(Some(found)),
                Verdict::NeedsRoom if !direct_only => margin = 4 * margin + 1,
                _ => return Ok(None),
            }
        }
    }

    fn search_window(
        &mut self,
        trip: &Trip,
        task: &Task,
        window: &Window,
        general: &mut General,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let most_crossings = match self.forced {
            None => window.area() / CELLS_PER_CROSSING,
            Some(Kernel::Fold) => usize::MAX,
            Some(_) => 0,
        };
        let folds = window.is_unlimited() && self.fold.fits(trip, most_crossings);
        // Handing over starts afresh, and the wave must copy the window first.
        let patience = match self.forced {
            None if !window.is_a_strip() => {
                Some(LEAST_PATIENCE + window.area() / if folds { 256 } else { 3 })
            }
            Some(Kernel::Sweep) => Some(usize::MAX),
            _ => None,
        };
        if let Some(patience) = patience
            && let Some(verdict) = self.sweep.run(self.level, trip, window, patience, meter)?
        {
            return Ok(verdict);
        }
        if !folds {
            return self.wave.run(trip, window, meter);
        }
        let best = general.best(&self.fold.crossings(task), task, trip.wants_path, meter)?;
        Ok(best.map_or(Verdict::Unreachable, |(found, _)| Verdict::Arrived(found)))
    }
}
