use clap::Args;
use gridbreach_frontend::options::Question;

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
    let loaded = shared.load(Question::Chokepoints, &map, ends, [])?;
    let request = loaded.request();
    show.reply(request, &shared.solve(|context| context.chokepoints(request))?)
}
