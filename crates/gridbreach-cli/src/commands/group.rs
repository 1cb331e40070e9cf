//! `escape` and `connect`, which differ only in the question.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use clap::Args;
use gridbreach::{Error, Grid, Group, Plan, PlanOutcome, Position};
use gridbreach_maps::Picture;
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::json::Positions;
use crate::options::{MapOptions, Show, values};
use crate::output::progress_bar;
use crate::words::{counted, line_of, listed};
use crate::{Exit, interrupt};

/// A shorter run shows no progress, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(300);

#[derive(Args)]
pub struct Options {
    /// A member; may be repeated [default: the map's $ marks]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    member: Vec<Position>,
    /// Takes the first good plan and seeks no proof
    #[arg(long)]
    quick: bool,
    /// Works for this long at most, once there is a plan [default: a fixed few seconds' work]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, conflicts_with = "quick", allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Gives up the proof before it fills this much memory [default: 4G]
    #[arg(long, value_name = "BYTES", value_parser = values::bytes)]
    max_memory: Option<u64>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    map: MapOptions,
}

#[derive(Args)]
pub struct ConnectOptions {
    /// Joins every open area that can be joined, in place of the members
    #[arg(long, conflicts_with = "member")]
    regions: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Answer<'a> {
    Found {
        breaks: u64,
        lower_bound: u64,
        optimal: bool,
        broken: Positions<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        cut_off: Option<Positions<'a>>,
    },
    Sealed {
        cut_off: Positions<'a>,
    },
}

type Question = fn(&Grid, &Group) -> std::result::Result<PlanOutcome, Error>;

pub fn escape(options: Options) -> Result<Exit> {
    run(&options, false, Grid::escape, "free")
}

pub fn connect(ConnectOptions { regions, options }: ConnectOptions) -> Result<Exit> {
    run(&options, regions, Grid::connect, "join")
}

fn run(options: &Options, by_regions: bool, question: Question, verb: &str) -> Result<Exit> {
    let began = Instant::now();
    let map = options.map.load()?;
    let grid = map.grid();
    let regions = by_regions.then(|| grid.regions());
    let members = match &regions {
        Some(regions) if regions.members().is_empty() => {
            return Err(Failure::Message("the map has no open area to join".into()));
        }
        Some(regions) => regions.members(),
        None if options.member.is_empty() => map.members(),
        None => &options.member,
    };

    let plan = match solve(options, members, began, |group| question(grid, group))? {
        PlanOutcome::Found(plan) => plan,
        PlanOutcome::Sealed { cut_off, .. } => {
            let summary = format!("No plan: solid cells cut off {}\n", listed(&cut_off));
            let draw = || Picture::new(grid).members(members).cut_off(&cut_off);
            options.show.answer(
                &Answer::Sealed { cut_off: Positions(&cut_off) },
                &summary,
                draw,
            )?;
            return Ok(Exit::NoAnswer);
        }
        _ => unreachable!("the command is released with its engine"),
    };
    let left_out = regions.as_ref().map(|regions| regions.cut_off());
    let who = counted(members.len() as u64, if by_regions { "area" } else { "member" });
    let summary = format!(
        "{} to {verb} {who}: {}\n{}{}",
        counted(plan.breaks(), "break"),
        quality(&plan),
        line_of("Break", plan.broken()),
        line_of("Solid cells cut off the areas at", left_out.unwrap_or_default()),
    );
    let answer = Answer::Found {
        breaks: plan.breaks(),
        lower_bound: plan.lower_bound(),
        optimal: plan.optimal(),
        broken: Positions(plan.broken()),
        cut_off: left_out.map(Positions),
    };
    options.show.answer(&answer, &summary, || {
        Picture::new(grid)
            .plan(members, plan.ways(grid), plan.broken())
            .cut_off(left_out.unwrap_or_default())
    })?;
    Ok(Exit::Answer)
}

fn solve<T>(
    options: &Options,
    members: &[Position],
    began: Instant,
    ask: impl FnOnce(&Group) -> T,
) -> T {
    let bar = progress_bar(0, "{spinner} {elapsed}  {wide_msg}");
    let mut is_catching = false;
    let mut group = Group::new(members).watch(|progress| {
        // Until there is a plan to print, Ctrl-C should simply end the program.
        if !std::mem::replace(&mut is_catching, true) {
            interrupt::catch();
        }
        if began.elapsed() > QUIET_START {
            let (breaks, bound) = (progress.breaks(), progress.lower_bound());
            bar.set_message(format!(
                "best plan {breaks}, lower bound {bound}; Ctrl-C takes this plan"
            ));
            bar.tick();
        }
        if interrupt::is_pressed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if options.quick {
        group = group.quick();
    }
    if let Some(limit) = options.time_limit {
        group = group.time_limit(limit.saturating_sub(began.elapsed()));
    }
    ask(&options.max_memory.into_iter().fold(group, Group::max_memory))
}

fn quality(plan: &Plan) -> String {
    if plan.optimal() {
        "optimal".into()
    } else {
        format!("no plan has fewer than {}", plan.lower_bound())
    }
}
