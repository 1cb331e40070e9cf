use std::io::{self, Write};
use std::iter::repeat;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach::Stats;
use gridbreach_frontend::Error;
use gridbreach_frontend::answers::{Reply, RouteAnswer};
use gridbreach_frontend::cells::pair;
use gridbreach_frontend::context::{self, Batch, Context, Why};
use gridbreach_frontend::options::{Question, Request};
use gridbreach_maps::{Queries, QueryLine};

use crate::flags::{Ends, MapFlags, Objective, RouteFlags, number};
use crate::io::input;
use crate::io::output::{print, progress_bar, write_json};
use crate::io::path::is_standard_input;
use crate::status::{Exit, Failure, Result};

/// Enough to even out the threads' loads, and few enough that their answers fit in memory.
const QUERIES_PER_THREAD: usize = 128;

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    map: MapFlags,
    /// A table of from_row, from_col, to_row, to_col; or a Moving AI .scen file, which implies
    /// --moves 8 and --budget 0
    #[arg(value_hint = ValueHint::FilePath)]
    queries: PathBuf,
    #[command(flatten)]
    objective: Objective,
    /// The threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<u16>,
    /// First builds an index, for --price or else for routes without a break, which pays after a few
    /// hundred long queries
    #[arg(long)]
    prepare: bool,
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
    shared: RouteFlags,
}

pub fn run(flags: Flags) -> Result<Exit> {
    if is_standard_input(&flags.map.path) && is_standard_input(&flags.queries) {
        return Err(Failure::Message(
            "the map and the queries cannot both be standard input".into(),
        ));
    }
    let own = flags.objective.options().into_iter().chain([number("threads", flags.threads)]);
    let mut loaded = flags.shared.load(Question::Routes, &flags.map, Ends::default(), own)?;
    let (grid, options) = (&loaded.grid, &mut loaded.options);
    let queries = input::read(&flags.queries, |bytes| Queries::read(bytes, grid))?;
    input::warn(&flags.queries, queries.warnings());
    if queries.is_scenario() {
        options.default_to("moves", 8.0)?;
        options
            .field_budget()
            .into_iter()
            .try_for_each(|it| options.default_to("budget", it.into()))?;
    }
    // A bad flag is no query's fault, so it is refused before any output.
    options.check(grid)?;
    if flags.prepare {
        *options = options.clone().keep(grid)?;
        Context::new(None).prepare(Request { grid, starts: &[], goals: &[], options })?;
    }

    if !flags.json {
        let extra = [(flags.why, "\tbreaks_needed"), (flags.paths, "\tpath")];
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
    let why = if flags.why { Why::Count } else { Why::Cause };
    for chunk in queries.as_slice().chunks(QUERIES_PER_THREAD * Batch::threads(options)) {
        let pairs: Vec<_> = chunk.iter().flat_map(|line| [line.start(), line.goal()]).collect();
        let ends = &context::Ends::new(pairs.into_iter().map(pair), repeat(1), options.shape())?;
        let batch = Batch { grid, options, ends, budgets: &[], why, watcher: None };
        let lines = batch.run(|nth, reply, stats| {
            bar.inc(1);
            answer(&flags, &chunk[nth], &reply, stats)
        });
        let lines = lines.map_err(|error| match error {
            Error::InQuery(nth, error) => {
                Failure::Message(format!("the query on line {}: {error}", chunk[nth].line()))
            }
            other => other.into(),
        });
        let lines = lines?.into_iter().collect::<io::Result<Vec<_>>>()?;
        bar.suspend(|| {
            let stats: String = lines.iter().map(|(_, stats)| &**stats).collect();
            let _ = io::stderr().write_all(stats.as_bytes());
            print(|out| lines.iter().try_for_each(|(line, _)| out.write_all(line)))
        })?;
    }
    Ok(Exit::Answer)
}

/// One line of the output, and with --stats one for standard error.
fn answer(
    flags: &Flags,
    line: &QueryLine,
    reply: &Reply<RouteAnswer>,
    stats: &Stats,
) -> io::Result<(Vec<u8>, String)> {
    let mut out = Vec::new();
    match reply {
        Ok(answer) if flags.json => write_json(&mut out, &answer.json(flags.paths)),
        Err(refusal) if flags.json => write_json(&mut out, refusal),
        _ => write_row(&mut out, flags, line, reply),
    }?;
    let stats = flags.shared.stats.then(|| format!("stats: line {}: {stats}\n", line.line()));
    Ok((out, stats.unwrap_or_default()))
}

fn write_row(
    out: &mut impl Write,
    flags: &Flags,
    line: &QueryLine,
    reply: &Reply<RouteAnswer>,
) -> io::Result<()> {
    let (from, to) = (line.start(), line.goal());
    write!(out, "{}\t{}\t{}\t{}\t", from.row, from.col, to.row, to.col)?;
    match reply {
        Ok(answer @ RouteAnswer { route, .. }) => {
            let (status, steps) = (answer.status(), route.steps());
            write!(out, "{status}\t{steps}\t{:.6}\t{}", route.length(), route.breaks())?
        }
        Err(refusal) => write!(out, "{}\t\t\t", refusal.status())?,
    }
    match reply.as_ref().err().and_then(|refusal| refusal.breaks_needed()) {
        Some(needed) => write!(out, "\t{needed}")?,
        None if flags.why => write!(out, "\t")?,
        None => {}
    }
    if flags.paths {
        write!(out, "\t")?;
        let path = reply.as_ref().map_or(&[][..], |answer| answer.route.path());
        for (nth, at) in path.iter().enumerate() {
            write!(out, "{}{},{}", if nth == 0 { "" } else { " " }, at.row, at.col)?;
        }
    }
    writeln!(out)
}
