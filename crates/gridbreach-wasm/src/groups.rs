//! The questions about groups and open areas.

use std::ops::ControlFlow;

use gridbreach::Progress;
use gridbreach_frontend::Error;
use gridbreach_frontend::context::{GroupRequest, restore_plan};
use gridbreach_frontend::options::{GroupOptions, GroupQuestion};
use wasm_bindgen::prelude::*;

use crate::convert::{json, numbers, positions};
use crate::failure::Result;
use crate::grid::Grid;
use crate::question::Question;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ report(breaks: number | undefined, lowerBound: number): boolean }"
    )]
    pub type Watcher;

    /// Whether to go on. It must not throw.
    #[wasm_bindgen(method)]
    fn report(this: &Watcher, breaks: Option<f64>, lower_bound: f64) -> bool;
}

#[wasm_bindgen(getter_with_clone)]
pub struct Planned {
    pub json: String,
    pub members: Vec<i32>,
}

pub fn group_question(escapes: bool) -> GroupQuestion {
    if escapes { GroupQuestion::Escape } else { GroupQuestion::Connect }
}

/// `None` if the watcher ended the search before its first plan.
#[wasm_bindgen]
pub fn plan(
    grid: &Grid,
    question: &Question,
    escapes: bool,
    members: Option<Vec<f64>>,
    watcher: &Watcher,
) -> Result<Option<Planned>> {
    let members = members.map(|members| positions(&members, grid.shape(), "member"));
    let options = GroupOptions::new(members.transpose()?, &question.options);
    let watch = |progress: Progress| {
        let breaks = progress.has_plan().then(|| progress.breaks() as f64);
        let goes_on = watcher.report(breaks, progress.lower_bound() as f64);
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let (json, members) =
        match GroupRequest::new(&grid.0, &[], options)?.solve(group_question(escapes), watch) {
            Ok(Ok(answer)) => (json(&answer), numbers(answer.plan.members())),
            Ok(Err(no_plan)) => (json(&no_plan), numbers(&no_plan.members)),
            Err(Error::Interrupted) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
    Ok(Some(Planned { json, members }))
}

/// The JSON of each member's path.
#[wasm_bindgen]
pub fn ways(grid: &Grid, escapes: bool, members: &[f64], broken: &[f64]) -> Result<String> {
    let (members, broken) = (grid.places(members)?, grid.places(broken)?);
    let (opened, plan) = restore_plan(&grid.0, group_question(escapes), &members, &broken)?;
    let ways = plan.try_ways(&opened)?.map(|way| way.map(|at| [at.row, at.col]).collect());
    Ok(json(&ways.collect::<Vec<Vec<_>>>()))
}

#[wasm_bindgen(getter_with_clone)]
pub struct Regions {
    pub labels: Vec<i32>,
    pub sizes: Vec<i32>,
    pub cells: Vec<i32>,
}

#[wasm_bindgen]
pub fn regions(grid: &Grid, question: &Question) -> Result<Regions> {
    let regions = question.options.regions(&grid.0)?;
    let signed = |counts: &[u32]| counts.iter().map(|&count| count as i32).collect();
    Ok(Regions {
        labels: signed(regions.labels()),
        sizes: signed(regions.sizes()),
        cells: numbers(regions.cells()),
    })
}
