use clap::Args;
use gridbreach::Position;
use gridbreach_frontend::options::Question;

use crate::flags::{Ends, MapFlags, RouteFlags, Show, places, values};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    /// A cell to shut in; may be repeated [default: the map's G and E marks]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    inside: Vec<Position>,
    /// A cell to shut out; may be repeated [default: the open cells of the border]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    outside: Vec<Position>,
    /// A cell that must not be walled; may be repeated
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    keep: Vec<Position>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { inside, outside, keep, show, shared, map }: Flags) -> Result<Exit> {
    let ends = Ends { from: outside, to: inside };
    let loaded = shared.load(Question::Seal, &map, ends, [places("keep", &keep)])?;
    let request = loaded.request();
    show.reply(request, &shared.solve(|context| context.seal(request, request.starts.is_empty()))?)
}
