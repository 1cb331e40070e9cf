use std::ops::ControlFlow;

use gridbreach::internal::fallible;
use gridbreach::{Cell, Grid, Plan, PlanOutcome, Position, Progress};

use crate::answers::{NoPlan, PlanAnswer};
use crate::error::{Error, Result};
use crate::options::{GroupOptions, GroupQuestion};

/// A question about a group whose members are known.
#[derive(Debug)]
pub struct GroupRequest<'a> {
    grid: &'a Grid,
    members: Vec<Position>,
    left_out: Option<Vec<Position>>,
    /// How hard to try. A front end that has a clock may shorten the time limit before it asks.
    pub options: GroupOptions,
}

impl<'a> GroupRequest<'a> {
    /// Chooses the members: the regions, those of the options, or else those that the map marks.
    pub fn new(grid: &'a Grid, marked: &[Position], mut options: GroupOptions) -> Result<Self> {
        options.check()?;
        let (members, left_out) = match options.members.take() {
            Some(given) => (given, None),
            None if options.regions => {
                let regions = grid.try_regions()?;
                if regions.members().is_empty() {
                    return Err(Error::BadValue("the map has no open area to join".into()));
                }
                (
                    fallible::try_copy(regions.members())?,
                    Some(fallible::try_copy(regions.cut_off())?),
                )
            }
            None => (fallible::try_copy(marked)?, None),
        };
        Ok(Self { grid, members, left_out, options })
    }

    /// Finds a plan. `watcher` is that of [`Group::watch`](gridbreach::Group::watch).
    pub fn solve(
        self,
        question: GroupQuestion,
        watcher: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Result<std::result::Result<PlanAnswer, NoPlan>> {
        let Self { grid, members, left_out, options } = self;
        Ok(match question.ask(grid, &options.group(&members).watch(watcher))? {
            PlanOutcome::Found(plan) => Ok(PlanAnswer { question, plan, left_out }),
            PlanOutcome::Sealed { cut_off, .. } => Err(NoPlan { members, cut_off }),
            PlanOutcome::Interrupted => return Err(Error::Interrupted),
            _ => unreachable!("this crate is released with its engine"),
        })
    }
}

/// Recovers the ways of a plan that was stored as its members and walls.
///
/// Returns the map with those walls open, and the plan of no breaks on that map, which has the
/// same ways as the stored one.
pub fn restore_plan(
    grid: &Grid,
    question: GroupQuestion,
    members: &[Position],
    broken: &[Position],
) -> Result<(Grid, Plan)> {
    let mut opened = grid.try_clone()?;
    broken.iter().try_for_each(|&at| opened.set(at, Cell::OPEN))?;
    let options = GroupOptions { quick: true, max_memory: Some(u64::MAX), ..Default::default() };
    let plan = question.ask(&opened, &options.group(members))?.found();
    Ok((opened, plan.ok_or_else(|| Error::BadValue("the plan does not fit its map".into()))?))
}
