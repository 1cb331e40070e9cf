use clap::Args;
use gridbreach::{Outcome, Searcher};

use crate::Exit;
use crate::failure::Result;
use crate::json::RouteObject;
use crate::options::{Ends, MapOptions, Objective, Rules, Show};
use crate::refusal::{Asked, Refusal};
use crate::words::{figures, line_of};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    objective: Objective,
    /// If no goal can be reached, goes to the reachable cell nearest one
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    map: MapOptions,
}

pub fn run(Options { ends, objective, partial, show, rules, map }: Options) -> Result<Exit> {
    let map = rules.load(&map, &ends.from, &ends.to)?;
    let query = objective.apply(rules.query(&map.starts, &map.goals));
    let query = if partial { query.partial() } else { query };
    let mut searcher = Searcher::new();
    let outcome = searcher.route(&map.grid, &query)?;
    let asked = Asked { grid: &map.grid, query: &query, budget: objective.budget };
    let mut why = || Refusal::explain(&outcome, asked, true, &mut searcher);

    let (route, status, headline, exit) = match &outcome {
        Outcome::Found(route) => (route, "found", figures(route), Exit::Answer),
        Outcome::Partial(route) => {
            let end = route.path()[route.steps()];
            let headline = format!("{}\nPartial route to {end}: {}", why()?, figures(route));
            (route, "partial", headline, Exit::NoAnswer)
        }
        _ => return show.refusal(why()?, || map.picture()),
    };
    let summary = format!("{headline}\n{}", line_of("Break", route.broken()));
    let draw = || map.picture().route(route.path(), route.broken());
    show.answer(&RouteObject::new(status, route, true), &summary, draw)?;
    Ok(exit)
}
