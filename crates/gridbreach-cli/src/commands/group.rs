//! `escape` and `connect`, which differ only in the question.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use clap::Args;
use gridbreach::{Position, Progress};
use gridbreach_frontend::context::GroupRequest;
use gridbreach_frontend::options::{GroupOptions, GroupQuestion};

use crate::flags::{MapFlags, Show, values};
use crate::io::output::progress_bar;
use crate::status::{Exit, Result};
use crate::system::signals;

/// A shorter run shows no progress, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(300);

#[derive(Args)]
pub struct Flags {
    /// A member; may be repeated [default: the map's $ marks]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    member: Vec<Position>,
    /// Takes the first good plan and seeks no proof
    #[arg(long)]
    quick: bool,
    /// Works for this long at most, once there is a plan [default: a fixed few seconds' work]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Gives up the proof before it fills this much memory [default: 4G]
    #[arg(long, value_name = "BYTES", value_parser = values::bytes)]
    max_memory: Option<u64>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    map: MapFlags,
}

#[derive(Args)]
pub struct ConnectFlags {
    /// Joins every open area that can be joined, in place of the members
    #[arg(long)]
    regions: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn escape(flags: Flags) -> Result<Exit> {
    run(flags, false, GroupQuestion::Escape)
}

pub fn connect(ConnectFlags { regions, flags }: ConnectFlags) -> Result<Exit> {
    run(flags, regions, GroupQuestion::Connect)
}

fn run(flags: Flags, regions: bool, question: GroupQuestion) -> Result<Exit> {
    let began = Instant::now();
    let Flags { member, quick, time_limit, max_memory, show, map } = flags;
    let members = Some(member).filter(|given| !given.is_empty());
    let options = GroupOptions { members, regions, quick, time_limit, max_memory };
    options.check()?;

    let map = map.load()?;
    let mut request = GroupRequest::new(map.grid(), map.members(), options)?;
    request.options.time_limit = time_limit.map(|limit| limit.saturating_sub(began.elapsed()));
    match request.solve(question, watcher(began))? {
        Ok(plan) => {
            show.parts(&plan, &plan.summary(), || Ok(plan.picture(map.grid())?))?;
            Ok(Exit::Answer)
        }
        Err(no_plan) => {
            show.parts(&no_plan, &no_plan.summary(), || Ok(no_plan.picture(map.grid())))?;
            Ok(Exit::NoAnswer)
        }
    }
}

/// Shows the progress, and ends the search on Ctrl-C.
fn watcher(began: Instant) -> impl FnMut(Progress) -> ControlFlow<()> + Send {
    let bar = progress_bar(0, "{spinner} {elapsed}  {wide_msg}");
    let mut is_catching = false;
    move |progress| {
        // Until there is a plan to print, Ctrl-C is not caught, and so ends the program at once.
        if !progress.has_plan() {
            return ControlFlow::Continue(());
        }
        if !std::mem::replace(&mut is_catching, true) {
            signals::catch();
        }
        if began.elapsed() > QUIET_START {
            let (breaks, bound) = (progress.breaks(), progress.lower_bound());
            bar.set_message(format!(
                "best plan {breaks}, lower bound {bound}; Ctrl-C takes this plan"
            ));
            bar.tick();
        }
        if signals::is_pressed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
