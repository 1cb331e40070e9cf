//! The reachable cells that lie nearest a goal, as the moves go on an empty map.

use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Memory, Meter};
use crate::route::problem::{Metric, Problem};
use crate::route::select::Searches;

const LOOK_AROUND: &str = "look around the goals";

/// A distance transform costs about as much for each cell as this many goals do.
const GOALS_PER_TRANSFORM: u64 = 4;
/// Cells around the goals are tried only while they are at most one part in this many of the map.
const LEAST_MAP_SHARE: u64 = 8;

#[derive(Default)]
pub struct Nearest {
    cells: Vec<Position>,
    /// The positions around the goals with their gaps, nearest first.
    around: Vec<(u64, Position)>,
    metric: Metric,
    /// Each cell's distance from the nearest goal, or empty if it is cheaper to measure on demand.
    gaps: Vec<u64>,
}

impl Nearest {
    /// Positions that lie equally near a goal. One at least can be reached, and no nearer one can.
    ///
    /// Listing all that the starts reach is quick if they are walled in, and trying the cells
    /// around the goals is quick if those are. So the two take turns with a growing allowance.
    pub fn reachable(
        &mut self,
        searches: &mut Searches,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<&[Position], Abort> {
        for radius in (1..).map(|power| 1 << power) {
            let area = (2 * radius as u64 + 1).pow(2) * problem.goals.len() as u64;
            let is_last = area.saturating_mul(LEAST_MAP_SHARE) > problem.map_area();
            let allowance = if is_last { u64::MAX } else { area };
            let flood = meter.attempt(allowance, |meter| self.flood(searches, problem, meter))?;
            meter.release();
            if flood.is_some() || self.look_around_goals(searches, problem, radius, meter)? {
                break;
            }
        }
        meter.hold(Memory::Answer, 0)?;
        Ok(&self.cells)
    }

    /// Tells whether some position within `radius` straight moves of a goal can be reached.
    fn look_around_goals(
        &mut self,
        searches: &mut Searches,
        problem: &Problem,
        radius: usize,
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        meter.record(LOOK_AROUND);
        self.prepare(problem, 0, meter)?;
        let Self { cells, around, metric, .. } = self;
        let (mover, widest) = (&problem.mover, metric.across(0, radius));
        let span = |middle: usize| middle.saturating_sub(radius)..=middle + radius;
        around.clear();
        for &goal in problem.goals {
            for row in span(goal.row) {
                let line = span(goal.col).map(|col| Position::new(row, col));
                let line = line.map(|at| (metric.between(at, goal), at));
                around.try_extend(line.filter(|&(gap, at)| gap <= widest && mover.fits(at)))?;
                meter.spend(radius * mover.size)?;
            }
            meter.hold(Memory::Answer, 40 * around.len() as u64)?;
        }
        crate::collections::sort(around);

        // A binary search for the least gap, which tries the nearest and the farthest first.
        let (mut untried, mut reached) = (&around[..], None);
        for tries in 0.. {
            let probe = [0, untried.len().saturating_sub(1), untried.len() / 2][tries.min(2)];
            let Some(&(gap, _)) = untried.get(probe) else { break };
            let first = untried.partition_point(|other| other.0 < gap);
            let end = untried.partition_point(|other| other.0 <= gap);
            cells.clear();
            cells.try_extend(untried[..end].iter().map(|&(_, at)| at))?;
            match searches.fewest_breaks(&Problem { goals: cells, ..*problem }, meter)? {
                Some(_) => (untried, reached) = (&untried[..first], Some(&untried[first..end])),
                None => untried = &untried[end..],
            }
        }
        cells.clear();
        cells.try_extend(reached.unwrap_or_default().iter().map(|&(_, at)| at))?;
        cells.dedup();
        Ok(reached.is_some())
    }

    /// Keeps the nearest of all the positions that can be reached.
    fn flood(
        &mut self,
        searches: &mut Searches,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        let listed = self.list_nearest(&mut cells, searches, problem, meter);
        cells.sort_unstable();
        self.cells = cells;
        listed
    }

    fn list_nearest(
        &mut self,
        cells: &mut Vec<Position>,
        searches: &mut Searches,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let has_few_goals = problem.goals.len() as u64 <= GOALS_PER_TRANSFORM;
        let mut least = u64::MAX;
        let mut keep_nearest = |cells: &mut Vec<Position>, gap: u64, at: Position| {
            if gap < least {
                least = gap;
                cells.clear();
            }
            if gap == least { cells.try_push(at) } else { Ok(()) }
        };
        if has_few_goals {
            self.prepare(problem, 0, meter)?;
            searches.for_each_reachable(problem, meter, |at| {
                Ok(keep_nearest(cells, self.gap(problem, at), at)?)
            })?;
        } else {
            let mut all = Vec::new();
            searches.for_each_reachable(problem, meter, |at| {
                Ok(all.try_push(problem.mover.grid.index(at) as u32)?)
            })?;
            self.prepare(problem, all.len() as u64, meter)?;
            for at in all.into_iter().map(|cell| problem.mover.grid.position(cell as usize)) {
                keep_nearest(cells, self.gap(problem, at), at)?;
            }
        }
        Ok(())
    }

    /// Gets ready for about `lookups` calls of [`Nearest::gap`].
    pub fn prepare(
        &mut self,
        problem: &Problem,
        lookups: u64,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        // Only the ratio of the two moves matters, and small units keep the sums in range.
        let shift = (u64::BITS - mover.scale.straight.leading_zeros()).saturating_sub(30);
        self.metric = Metric::new(
            mover.moves,
            [mover.scale.straight >> shift, mover.scale.diagonal >> shift],
        );
        self.gaps.clear();
        let cells = grid.bytes().len();
        if lookups.saturating_mul(problem.goals.len() as u64) <= GOALS_PER_TRANSFORM * cells as u64
        {
            return Ok(());
        }

        // The two-pass chamfer transform (Rosenfeld and Pfaltz, 1966), which is exact for these metrics.
        meter.hold(Memory::Answer, 8 * cells as u64)?;
        self.gaps.try_resize(cells, u64::MAX / 2)?;
        problem.goals.iter().for_each(|&goal| self.gaps[grid.index(goal)] = 0);
        let (straight, diagonal, stride) =
            (self.metric.across(0, 1), self.metric.across(1, 1), grid.stride());
        for _ in 0..2 {
            for row in 1..=grid.rows() {
                meter.spend(grid.cols() / 32 + 1)?;
                let (above, line) = self.gaps[(row - 1) * stride..].split_at_mut(stride);
                let mut left = u64::MAX / 2;
                for col in 1..stride {
                    let corners =
                        above[col - 1].min(above.get(col + 1).map_or(u64::MAX / 2, |&gap| gap));
                    left = line[col]
                        .min(above[col] + straight)
                        .min(corners + diagonal)
                        .min(left + straight);
                    line[col] = left;
                }
            }
            // The border is symmetric, so this turns the map round for the second pass, and back.
            self.gaps.reverse();
        }
        Ok(())
    }

    /// The distance from a position to the nearest goal.
    #[inline]
    pub fn gap(&self, problem: &Problem, at: Position) -> u64 {
        match self.gaps.get(problem.mover.grid.index(at)) {
            Some(&gap) => gap,
            None => {
                problem.goals.iter().map(|&goal| self.metric.between(at, goal)).min().unwrap_or(0)
            }
        }
    }
}
