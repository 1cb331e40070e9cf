use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint, value_parser};
use gridbreach::{Grid, Moves, Outcome, Route, Searcher};
use gridbreach_maps::{Queries, QueryLine};
use rayon::prelude::*;

use crate::failure::{Failure, Result};
use crate::json::RouteObject;
use crate::options::{MapOptions, Objective, Rules};
use crate::output::{print, progress_bar, write_json};
use crate::refusal::{Asked, Refusal};
use crate::{Exit, input};

/// Enough to even out the threads' loads, and few enough that their answers fit in memory.
const QUERIES_PER_THREAD: usize = 128;

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::default();
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    map: MapOptions,
    /// A table of from_row, from_col, to_row, to_col; or a Moving AI .scen file, which implies
    /// --moves 8 and --budget 0
    #[arg(value_hint = ValueHint::FilePath)]
    queries: PathBuf,
    #[command(flatten)]
    objective: Objective,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Prints each route's path too
    #[arg(long)]
    paths: bool,
    /// Prints the breaks that each refused query needs
    #[arg(long)]
    why: bool,
    /// Prints one JSON object a line, in place of a tab-separated table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(mut options: Options) -> Result<Exit> {
    if input::is_standard_input(&options.map.path) && input::is_standard_input(&options.queries) {
        return Err(Failure::Message(
            "the map and the queries cannot both be standard input".into(),
        ));
    }
    let grid = options.rules.load(&options.map, &[], &[])?.grid;
    let queries = input::read(&options.queries, |bytes| Queries::read(bytes, &grid))?;
    input::warn(&options.queries, queries.warnings());
    if queries.is_scenario() {
        options.rules.moves.get_or_insert(Moves::Eight);
        if options.objective.price.is_none() {
            options.objective.budget.get_or_insert(0);
        }
    }
    // A bad flag is no query's fault, so it is refused before any output.
    if let Some(first) = queries.as_slice().first() {
        let _ = grid.length(&options.rules.query(&[first.start()], &[first.goal()]).max_work(0))?;
    }
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
    let pool =
        pool.map_err(|error| Failure::Message(format!("cannot start the threads: {error}")))?;

    if !options.json {
        let extra = [(options.why, "\tbreaks_needed"), (options.paths, "\tpath")];
        let extra: String =
            extra.into_iter().filter(|&(is_on, _)| is_on).map(|(_, name)| name).collect();
        print(|out| {
            writeln!(
                out,
                "from_row\tfrom_col\tto_row\tto_col\tstatus\tsteps\tlength\tbreaks{extra}"
            )
        })?;
    }
    let bar =
        progress_bar(queries.as_slice().len() as u64, "{wide_bar} {pos}/{len} queries, {eta} left");
    for chunk in queries.as_slice().chunks(QUERIES_PER_THREAD * pool.current_num_threads()) {
        let answer = |line| answer(&options, &grid, line).inspect(|_| bar.inc(1));
        let lines: Vec<_> = pool.install(|| chunk.par_iter().map(answer).collect());
        let lines = lines.into_iter().collect::<Result<Vec<_>>>()?;
        bar.suspend(|| print(|out| lines.iter().try_for_each(|line| out.write_all(line))))?;
    }
    Ok(Exit::Answer)
}

/// One line of the output.
fn answer(options: &Options, grid: &Grid, line: &QueryLine) -> Result<Vec<u8>> {
    let query = options.objective.apply(options.rules.query(&[line.start()], &[line.goal()]));
    let answer = SEARCHER.with_borrow_mut(|searcher| match searcher.route(grid, &query)? {
        Outcome::Found(route) => Ok(Ok(route)),
        other => {
            let asked = Asked { grid, query: &query, budget: options.objective.budget };
            Refusal::explain(&other, asked, options.why, searcher).map(Err)
        }
    });
    let answer = answer
        .map_err(|error| Failure::Message(format!("the query on line {}: {error}", line.line())))?;
    let mut out = Vec::new();
    match &answer {
        Ok(route) if options.json => {
            write_json(&mut out, &RouteObject::new("found", route, options.paths))
        }
        Err(refusal) if options.json => write_json(&mut out, refusal),
        _ => write_row(&mut out, options, line, answer.as_ref()),
    }?;
    Ok(out)
}

fn write_row(
    out: &mut Vec<u8>,
    options: &Options,
    line: &QueryLine,
    answer: std::result::Result<&Route, &Refusal>,
) -> io::Result<()> {
    let (from, to) = (line.start(), line.goal());
    write!(out, "{}\t{}\t{}\t{}\t", from.row, from.col, to.row, to.col)?;
    match answer {
        Ok(route) => {
            write!(out, "found\t{}\t{:.6}\t{}", route.steps(), route.length(), route.breaks())?
        }
        Err(refusal) => write!(out, "{}\t\t\t", refusal.status())?,
    }
    match answer {
        Err(Refusal::OverBudget { breaks_needed: Some(needed), .. }) => write!(out, "\t{needed}")?,
        _ if options.why => write!(out, "\t")?,
        _ => {}
    }
    if options.paths {
        write!(out, "\t")?;
        for (nth, at) in answer.map_or(&[][..], Route::path).iter().enumerate() {
            write!(out, "{}{},{}", if nth == 0 { "" } else { " " }, at.row, at.col)?;
        }
    }
    writeln!(out)
}
