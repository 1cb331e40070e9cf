mod capture;
mod memory;
mod program;
mod report;
mod transcript;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};
use gridbreach_contest::{Problem, Stress};
use indicatif::ProgressStyle;

use self::program::Program;
use self::report::Finding;
use super::problem::ProblemName;
use crate::flags::{Show, values};
use crate::io::output::progress_bar;
use crate::io::{input, overwrite};
use crate::status::{Exit, Failure, Result};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A right solution in Python may need 20 s for one of the largest maps.
const TIME_LIMIT_FOR_LARGEST: Duration = Duration::from_secs(60);

#[derive(Args)]
pub struct Flags {
    /// The problem
    #[arg(value_parser = ProblemName)]
    problem: Problem,
    /// Chooses the inputs; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of inputs to try
    #[arg(long, value_name = "N", default_value_t = Stress::DEFAULT_CASES as u32, value_parser = value_parser!(u32).range(1..))]
    cases: u32,
    /// Goes on to each kind of map at the contest's limits, which may take minutes
    #[arg(long)]
    largest: bool,
    /// The time that the program has for one input [default: 10, or 60 with --largest]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Saves the failing input to this file, which may hold an earlier input but nothing else
    #[arg(long, value_name = "FILE", value_parser = values::new_file, value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
    #[command(flatten)]
    show: Show,
    /// After --, your program and its arguments; no shell reads them. For a leetcode problem, a
    /// .py file with a `class Solution` will do
    #[arg(required = true, value_hint = ValueHint::CommandName)]
    command: Vec<OsString>,
}

pub fn run(flags: Flags) -> Result<Exit> {
    let Flags { problem, seed, cases, largest, .. } = flags;
    let default_limit = if largest { TIME_LIMIT_FOR_LARGEST } else { TIME_LIMIT };
    let time_limit = flags.time_limit.unwrap_or(default_limit);
    let stress = Stress { problem, seed, cases: cases as usize, largest, time_limit };
    flags.command.iter().for_each(|word| overwrite::protect(word.as_ref()));
    flags.save.as_deref().map_or(Ok(()), check_save)?;
    flags.show.check_picture()?;
    let program = Program::new(problem, &flags.command);

    let bar = progress_bar(stress.total() as u64, "{wide_bar} {pos}/{len} inputs  {elapsed}");
    bar.enable_steady_tick(Duration::from_millis(200));
    let mut session =
        stress.session(|input, limit| program.run(input, limit).inspect(|_| bar.inc(1)));
    let finding = session.find().map(|found| {
        let found = found?;
        let spinner = ProgressStyle::with_template("{spinner} {elapsed}  {wide_msg}");
        bar.set_style(spinner.expect("a valid template"));
        bar.set_message("found a failure; making it smaller; Ctrl-C stops");
        let failure = session.shrink(found);
        bar.set_message("looking for the mistake; Ctrl-C stops");
        let diagnosis = session.diagnose(&failure);
        Some(Finding {
            failure,
            was_interrupted: diagnosis.is_err(),
            diagnosis: diagnosis.ok().flatten(),
        })
    });
    bar.finish_and_clear();
    match finding {
        Ok(None) => report::pass(&stress, session.usage(), flags.show.json),
        Ok(Some(finding)) => report::failure(&flags, &finding),
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(Exit::Interrupted),
        Err(error) => Err(Failure::Message(error.to_string())),
    }
}

/// The command need not name the solution, as `java Main` does not, so the content decides too.
fn check_save(path: &Path) -> Result<()> {
    overwrite::check("--save", path)?;
    let old = overwrite::old_content(path)?;
    let is_input = |problem| gridbreach_contest::read(problem, old.clone()).is_ok();
    if old.is_empty() || Problem::ALL.into_iter().any(is_input) {
        return Ok(());
    }
    Err(Failure::Message(format!(
        "--save would overwrite {}, which is no contest input\nhelp: name another file",
        input::name(path)
    )))
}

fn time_limit(text: &str) -> std::result::Result<Duration, &'static str> {
    Some(values::seconds(text)?).filter(|limit| !limit.is_zero()).ok_or("expected more than 0")
}
