use clap::Args;
use gridbreach_frontend::options::RouteOptions;

use crate::flags::{Ends, MapFlags, RouteFlags, Show};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { ends, show, shared, map }: Flags) -> Result<Exit> {
    let mut loaded = shared.load(&map, ends, RouteOptions::default())?;
    // The question has no budget, whatever the map's file says.
    loaded.options.budget = None;
    let request = loaded.request();
    show.reply(request, &shared.solve(|solver| solver.chokepoints(request))?)
}
