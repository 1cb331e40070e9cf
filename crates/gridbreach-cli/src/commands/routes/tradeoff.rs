use clap::Args;
use gridbreach_frontend::options::Question;

use crate::flags::{Ends, MapFlags, Range, RouteFlags, Show, number};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    ends: Ends,
    /// Only routes with at most K breaks [default: the map file's K, or else no limit]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    #[command(flatten)]
    range: Range,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { ends, budget, range, show, shared, map }: Flags) -> Result<Exit> {
    let own = range.options().into_iter().chain([number("budget", budget)]);
    let loaded = shared.load(Question::Tradeoff, &map, ends, own)?;
    let request = loaded.request();
    show.reply(request, &shared.solve(|context| context.tradeoff(request))?)
}
