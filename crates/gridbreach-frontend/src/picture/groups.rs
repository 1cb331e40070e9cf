//! Pictures of a map, its open areas, and plans for a group.

use std::borrow::Cow;

use gridbreach::internal::fallible;
use gridbreach::{Grid, Plan, Position};
use gridbreach_maps::Picture;

use crate::error::Result;
use crate::words::{counted, quality};

/// A map with its marks: its starts, its goals and its members.
pub fn map<'a>(grid: &'a Grid, [starts, goals, members]: [&[Position]; 3]) -> Picture<'a> {
    Picture::new(grid).starts(starts).goals(goals).members(members)
}

/// The open areas, from each cell's label.
pub fn regions<'a>(grid: &'a Grid, labels: impl Into<Cow<'a, [u32]>>) -> Picture<'a> {
    Picture::new(grid).regions(labels).title("Open areas")
}

/// What is drawn of a plan.
#[derive(Clone, Copy, Debug)]
pub struct PlanView<'a> {
    /// The members and their ways: the plan itself, or [`restore_plan`](crate::context::restore_plan)'s.
    pub ways: &'a Plan,
    /// The map on which to trace those ways.
    pub ways_grid: &'a Grid,
    /// The walls to open.
    pub broken: &'a [Position],
    /// Their total hardness.
    pub breaks: u64,
    /// No plan has fewer breaks.
    pub lower_bound: u64,
}

impl<'a> PlanView<'a> {
    /// A plan that was found on `grid`.
    pub fn new(plan: &'a Plan, grid: &'a Grid) -> Self {
        let (broken, breaks, lower_bound) = (plan.broken(), plan.breaks(), plan.lower_bound());
        Self { ways: plan, ways_grid: grid, broken, breaks, lower_bound }
    }

    fn title(&self) -> String {
        format!("{}: {}", counted(self.breaks, "break"), quality(self.breaks, self.lower_bound))
    }
}

/// A plan with each member's way, and the cells that solid cells keep out of it.
pub fn plan<'a>(grid: &'a Grid, plan: PlanView, left_out: &[Position]) -> Picture<'a> {
    let (members, ways) = (plan.ways.members(), plan.ways.ways(plan.ways_grid));
    let picture = Picture::new(grid).plan(members, ways, plan.broken);
    picture.cut_off(left_out).crop(true).title(&plan.title())
}

/// A plan whose members are the open areas: those tinted, and its walls as tunnels between them.
pub fn tunnels<'a>(grid: &'a Grid, plan: PlanView, left_out: &[Position]) -> Result<Picture<'a>> {
    let picture = regions(grid, fallible::try_copy(grid.try_regions()?.labels())?);
    let picture = picture.plan(None::<Position>, None::<&[Position]>, plan.broken);
    Ok(picture.cut_off(left_out).title(&plan.title()))
}

/// A group that has no plan, because solid cells cut some members off.
pub fn no_plan<'a>(grid: &'a Grid, members: &[Position], cut_off: &[Position]) -> Picture<'a> {
    Picture::new(grid).members(members).cut_off(cut_off).crop(true)
}
