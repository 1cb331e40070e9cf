use clap::Args;
use gridbreach::Position;
use gridbreach_frontend::cells::pair;
use gridbreach_frontend::options::{Question, Value};

use crate::flags::{Ends, MapFlags, RouteFlags, Show, values};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    ends: Ends,
    /// Tries blocks of this size, by their top-left cells [default: 1x1]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = values::footprint)]
    footprint: Option<Position>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { ends, footprint, show, shared, map }: Flags) -> Result<Exit> {
    let own = [("footprint", footprint.map(pair).map(Value::Size))];
    let loaded = shared.load(Question::Chokepoints, &map, ends, own)?;
    let request = loaded.request();
    show.reply(request, &shared.solve(|context| context.chokepoints(request))?)
}
