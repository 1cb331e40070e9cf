use clap::Args;
use gridbreach::Position;
use gridbreach_frontend::options::{Question, StartingValues};

use crate::flags::{Ends, MapFlags, Range, Reach, RouteFlags, Show, values};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    /// A goal, with any value to add to the cost of ending there; may be repeated [default: the
    /// map's G and E marks, or its bottom-right cell]
    #[arg(long, value_name = "R,C[=VALUE]", value_parser = values::goal, allow_hyphen_values = true)]
    to: Vec<(Position, f64)>,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    range: Range,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { to, reach, range, show, shared, map }: Flags) -> Result<Exit> {
    let (to, values): (_, Vec<_>) = to.into_iter().unzip();
    let mut loaded = shared.load(
        Question::Flow,
        &map,
        Ends { from: Vec::new(), to },
        reach.options().into_iter().chain(range.options()),
    )?;
    if !values.is_empty() {
        loaded.options.starting_values = StartingValues::Listed(values.into());
    }
    let request = loaded.request();
    show.reply(request, &shared.solve(|context| context.flow(request))?)
}
