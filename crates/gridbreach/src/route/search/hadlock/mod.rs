//! The minimum-detour search (Hadlock, "A shortest path algorithm for grid graphs", Networks 7(4),
//! 1977), for one start, one goal and 4 moves of equal length.
//!
//! Every move goes towards the goal or away from it, so a route's length is the Manhattan distance
//! plus twice its moves away, its *detours*. Searching by detours takes few [`rounds`] on open maps.
//!
//! Our trick is that a cell needs one small number whatever the budget: the most breaks left on arrival.
//! Stored by [`diagonals`], 32 such numbers update in a few vector instructions. In corridors a vector
//! holds one useful cell, and the caller should give up.

mod count;
mod diagonals;
mod log;
mod rounds;
mod stale;
mod window;

use fearless_simd::Level;

use self::count::Count;
pub use self::rounds::Advance;
use self::rounds::{End, Rounds};
use self::window::Window;
use super::{Found, Verdict};
use crate::Grid;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Meter};
use crate::route::problem::Problem;

pub const NAME: &str = "minimum-detour search";

/// Up to this distance, a row of a window lies in two cache lines.
const SHORT_TRIP: usize = 48;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The first window's margin, before an eighth of the distance is added.
    pub least_margin: usize,
    /// The number of logged changes at which the log is first pruned.
    pub first_pruning: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { least_margin: 6, first_pruning: 1 << 17 }
    }
}

#[derive(Default)]
pub struct Hadlock {
    narrow: Rounds<u8>,
    wide: Rounds<u16>,
}

/// Whether the search is exact.
pub fn suits(problem: &Problem) -> bool {
    problem.only_pair().is_some() && problem.mover.has_unit_moves() && problem.price == 0
}

impl Hadlock {
    /// Searches in a window that grows until it holds the answer, for as long as `goes_on` agrees.
    pub fn search(
        &mut self,
        settings: (Level, Settings),
        problem: &Problem,
        goes_on: &mut dyn FnMut(Advance) -> bool,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        match problem.budget <= u8::MAX_BUDGET {
            true => self.narrow.search(settings, problem, goes_on, path, meter),
            false => self.wide.search(settings, problem, goes_on, path, meter),
        }
    }
}

impl<T: Count> Rounds<T> {
    fn search(
        &mut self,
        (level, settings): (Level, Settings),
        problem: &Problem,
        goes_on: &mut dyn FnMut(Advance) -> bool,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        debug_assert!(problem.mover.has_unit_moves() && problem.price == 0);
        let Some((start, goal)) = problem.only_pair().filter(|(start, goal)| start != goal) else {
            return Ok(Verdict::Unknown);
        };
        // With its budget cut to fit the count, only a route without a detour is sure to be the best.
        let is_cut = problem.budget > T::MAX_BUDGET;
        let (grid, problem) =
            (problem.mover.grid, Problem { budget: problem.budget.min(T::MAX_BUDGET), ..*problem });
        let distance = start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col);
        let mut margin = if is_cut { 0 } else { settings.least_margin + distance / 8 };
        loop {
            meter.record(NAME);
            let mut window = Window::around(grid, start, goal, margin);
            if is_cut {
                window.detours = 0;
            }
            if distance <= SHORT_TRIP {
                prefetch(grid, &window);
            }
            self.log.reset(settings.first_pruning);
            match self.run(level, &problem, &window, goes_on, meter)? {
                End::Arrived { detours, breaks_left } => {
                    let steps = distance + 2 * detours;
                    if problem.wants_path {
                        path.try_resize(steps + 1, 0)?;
                        self.log.trace(&self.diagonals, grid, goal, path);
                    }
                    let length = steps as u64 * problem.mover.scale.straight;
                    return Ok(Verdict::Found(Found {
                        length,
                        breaks: problem.budget - breaks_left,
                    }));
                }
                End::NeedsRoom if !is_cut => margin = 4 * margin + 1,
                End::Unreachable if !is_cut => return Ok(Verdict::NoRoute),
                _ => return Ok(Verdict::Unknown),
            }
        }
    }
}

/// On a large map a short trip mostly waits for memory. Asking for all of its rows at once lets
/// those waits overlap.
fn prefetch(grid: &Grid, window: &Window) {
    let ends = |row: usize| {
        let cells = &grid.row(row)[window.cols.clone()];
        cells[0] ^ cells[cells.len() - 1]
    };
    std::hint::black_box(window.rows.clone().map(ends).fold(0, |all, row| all ^ row));
}
