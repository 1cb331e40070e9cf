use std::io::{self, Write};

use clap::Args;
use gridbreach::{Position, Stats};
use gridbreach_frontend::answers::Answer;
use gridbreach_frontend::context::matrix;
use gridbreach_frontend::options::Question;

use super::field::write_table;
use crate::flags::{Ends, MapFlags, RouteFlags, number, values};
use crate::io::output::{print, write_json};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    /// A source; may be repeated [default: the map's S marks, or its top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    from: Vec<Position>,
    /// A target; may be repeated [default: the sources]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    to: Vec<Position>,
    /// The shortest routes with at most K breaks [default: the map file's K, or else the fewest breaks]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    /// Counts each break as P of length, within the budget if there is one
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    price: Option<f64>,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<u16>,
    /// Prints JSON and nothing else
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { from, to, budget, price, threads, json, shared, map }: Flags) -> Result<Exit> {
    let own = [number("budget", budget), number("price", price), number("threads", threads)];
    let mut loaded = shared.load(Question::Matrix, &map, Ends { from, to }, own)?;
    if loaded.goals.is_empty() {
        loaded.goals = loaded.starts.clone();
    }
    let report = |stats: &Stats| {
        let _ = shared.stats.then(|| writeln!(io::stderr(), "stats: {stats}"));
    };
    let (request, shape) = (loaded.request(), (loaded.starts.len(), loaded.goals.len()));
    let reply = matrix(request, None, &report)?;
    print(|out| match &reply {
        Ok(answer) if json => write_json(out, answer),
        Ok(answer) => write_table(out, shape, |(row, col)| answer.rows[row][col]),
        Err(refusal) if json => write_json(out, refusal),
        Err(refusal) => out.write_all(refusal.summary(request).as_bytes()),
    })?;
    Ok(if reply.is_ok() { Exit::Answer } else { Exit::NoAnswer })
}
