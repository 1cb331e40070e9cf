use clap::Args;
use gridbreach::{Outcome, Query, Searcher};
use serde::Serialize;

use crate::Exit;
use crate::failure::Result;
use crate::json::RouteObject;
use crate::options::{Ends, MapOptions, Rules, Show};
use crate::refusal::{Asked, Refusal};
use crate::words::counted;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    ends: Ends,
    /// Only routes with at most K breaks [default: no limit]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    map: MapOptions,
}

#[derive(Serialize)]
struct Answer<'a> {
    status: &'static str,
    routes: Vec<RouteObject<'a>>,
}

pub fn run(Options { ends, budget, show, rules, map }: Options) -> Result<Exit> {
    let map = rules.load(&map, &ends.from, &ends.to)?;
    let query = budget.into_iter().fold(rules.query(&map.starts, &map.goals), Query::budget);
    let mut searcher = Searcher::new();
    let outcome = searcher.tradeoff(&map.grid, &query)?;
    let Outcome::Found(routes) = &outcome else {
        let asked = Asked { grid: &map.grid, query: &query, budget };
        return show
            .refusal(Refusal::explain(&outcome, asked, true, &mut searcher)?, || map.picture());
    };

    let mut summary =
        counted(routes.len() as u64, "route") + " that no other beats\nbreaks     length\n";
    summary.extend(
        routes.iter().map(|route| format!("{:6} {:10.3}\n", route.breaks(), route.length())),
    );
    let objects = routes.iter().map(|route| RouteObject::new("found", route, true));
    show.answer(&Answer { status: "found", routes: objects.collect() }, &summary, || {
        map.picture().tradeoff(routes.iter().map(|route| {
            (route.path(), route.broken(), route.length().as_f64(), route.breaks().into())
        }))
    })?;
    Ok(Exit::Answer)
}
