use clap::Args;
use gridbreach_frontend::options::Question;

use crate::flags::{Ends, MapFlags, RouteFlags, Show, number};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    ends: Ends,
    /// Only the best N walls [default: all, of which the summary lists ten]
    #[arg(long, value_name = "N")]
    top: Option<u32>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { ends, top, show, shared, map }: Flags) -> Result<Exit> {
    let loaded = shared.load(Question::Shortcuts, &map, ends, [number("top", top)])?;
    let request = loaded.request();
    show.reply(request, &shared.solve(|context| context.shortcuts(request))?)
}
