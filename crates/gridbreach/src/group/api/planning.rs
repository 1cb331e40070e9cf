//! [`Grid::escape`] and [`Grid::connect`]: checking a group, and turning a tree into a plan.

use super::options::Group;
use super::plan::{Plan, PlanOutcome};
use crate::collections::fallible::{try_collect, try_copy, with_capacity};
use crate::grid::SOLID;
use crate::group::effort::{Allowance, Effort, Halt};
use crate::group::graph::Job;
use crate::group::solve::{self, Solution, Stage};
use crate::limits::DEFAULT_MAX_MEMORY;
use crate::{Error, Grid, Role};

/// The work of a search with no time limit: a few seconds.
const DEFAULT_WORK: u64 = 400_000_000;
/// The memory cap does not stop the first plan, so a map on which it may not fit is refused.
const FIRST_PLAN_BYTES_PER_CELL: u64 = 35;

impl Grid {
    /// Finds the walls of least total hardness that let every member leave the map.
    ///
    /// The outside is open and touches every border cell, and members may leave by different
    /// ways. They move in 4 directions and ignore terrain. A wall is paid once however many pass
    /// it, and a wall under a member is paid too.
    ///
    /// One or two members always get a proven best plan, in time linear in the map. For more, see
    /// [`Group`].
    ///
    /// # Errors
    /// If there is no member, a member is off the map or on a solid cell, the map has links or
    /// forbidden moves, or the first plan found takes 2²⁹ breaks or more. Also if the map has over
    /// 122 million cells, unless
    /// [`Group::max_memory`] allows 35 bytes for each, or if the system has no memory for the
    /// first plan. If it runs out later, the best plan so far is returned.
    ///
    /// # Examples
    /// ```
    /// use gridbreach::{Grid, Group};
    ///
    /// let grid = Grid::from_rows([
    ///     [255, 255, 3, 255, 255],
    ///     [2, 0, 0, 0, 2],
    ///     [255, 255, 255, 255, 255],
    /// ])?;
    /// let plan = grid.escape(&Group::new([(1, 1), (1, 3)]))?.found().unwrap();
    /// assert_eq!(plan.breaks(), 2);
    /// assert!(plan.optimal());
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn escape(&self, group: &Group) -> Result<PlanOutcome, Error> {
        self.plan(Job::Escape, group)
    }

    /// Finds the walls of least total hardness that join all members without leaving the map.
    ///
    /// Members move in 4 directions and ignore terrain. A wall is paid once however many pass it,
    /// and a wall under a member is paid too.
    ///
    /// Up to three members always get a proven best plan, in time linear in the map. For more, see
    /// [`Group`].
    ///
    /// # Errors
    /// As [`Grid::escape`].
    ///
    /// # Examples
    /// ```
    /// use gridbreach::{Grid, Group, Position};
    ///
    /// let mut grid = Grid::from_rows([[0, 1, 0], [9, 1, 9], [9, 0, 9]])?;
    /// let plan = grid.connect(&Group::new([(0, 0), (0, 2), (2, 1)]))?.found().unwrap();
    /// assert_eq!(plan.broken(), [Position::new(0, 1), Position::new(1, 1)]);
    /// grid.open(&plan)?;
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    pub fn connect(&self, group: &Group) -> Result<PlanOutcome, Error> {
        self.plan(Job::Connect, group)
    }

    fn plan(&self, job: Job, group: &Group) -> Result<PlanOutcome, Error> {
        self.check_regular("a plan for a group")?;
        let cells = (self.rows() * self.cols()) as u64;
        // A quick search limits each of its stages instead.
        let is_counted = group.time_limit.is_none() && !group.quick;
        let work = if is_counted { DEFAULT_WORK } else { u64::MAX };
        let allowance = Allowance { work, time: group.time_limit, memory: group.max_memory };
        let watcher = group.watcher.as_deref().map(|watcher| watcher as _);
        let mut effort = Effort::new(allowance, watcher, cells * u64::from(SOLID - 1));

        let members = group.members.as_deref().map_err(|&error| error)?;
        if members.is_empty() {
            return Err(Error::Missing { role: Role::Member });
        }
        let mut member_cells = with_capacity(members.len())?;
        for &at in members {
            member_cells.push(self.locate_standing(at, Role::Member)? as u32);
        }
        let bytes = FIRST_PLAN_BYTES_PER_CELL * cells;
        if bytes > group.max_memory.max(DEFAULT_MAX_MEMORY) {
            return Err(Error::NeedsMemory { bytes });
        }

        let stages = if group.quick { &[] } else { Stage::ALL };
        match solve::solve(self, job, &member_cells, stages, &mut effort) {
            Ok(Solution::Found { cells, breaks, lower_bound }) => {
                let broken = try_collect(cells.iter().map(|&cell| self.position(cell as usize)))?;
                let members = try_copy(members)?;
                Ok(PlanOutcome::Found(Plan { job, members, broken, breaks, lower_bound }))
            }
            Ok(Solution::Sealed { cut_off }) => {
                let cut_off = try_collect(cut_off.iter().map(|&nth| members[nth]))?;
                Ok(PlanOutcome::Sealed { cut_off })
            }
            Err(Halt::Interrupted) => Ok(PlanOutcome::Interrupted),
            Err(Halt::OutOfMemory | Halt::Limit) => Err(Error::OutOfMemory),
            Err(Halt::Overflow) => Err(Error::Overflow),
        }
    }
}
