use clap::Args;
use gridbreach_frontend::context::Why;
use gridbreach_frontend::options::Question;

use crate::flags::{Ends, MapFlags, Objective, RouteFlags, Show};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    objective: Objective,
    /// Also gives the route as a few straight lines
    #[arg(long)]
    smooth: bool,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { ends, objective, smooth, show, shared, map }: Flags) -> Result<Exit> {
    let loaded = shared.load(Question::Route, &map, ends, objective.options())?;
    let request = loaded.request();
    let reply = shared.solve(|context| {
        let mut reply = context.route(request, Why::Count)?;
        if let Ok(answer) = &mut reply {
            context.explain_partial(request, answer)?;
            let smoothed = smooth.then(|| context.smooth(request, answer.route.path()));
            answer.smoothed = smoothed.transpose()?;
        }
        Ok(reply)
    })?;
    show.reply(request, &reply)
}
