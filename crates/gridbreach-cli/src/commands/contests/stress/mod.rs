mod capture;
mod flags;
mod memory;
mod program;
mod report;
mod transcript;

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use gridbreach_contest::{Problem, Stress};
use indicatif::ProgressStyle;

pub use self::flags::Flags;
use self::program::Program;
use self::report::Finding;
use crate::io::output::progress_bar;
use crate::io::overwrite;
use crate::io::path::file_name;
use crate::status::{Exit, Failure, Result};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A right solution in Python may need 20 s for one of the largest maps.
const TIME_LIMIT_FOR_LARGEST: Duration = Duration::from_secs(60);

pub fn run(flags: Flags) -> Result<Exit> {
    let Flags { problem, seed, cases, largest, .. } = flags;
    let default_limit = if largest { TIME_LIMIT_FOR_LARGEST } else { TIME_LIMIT };
    let time_limit = flags.time_limit.unwrap_or(default_limit);
    let stress = Stress { problem, seed, cases: cases as usize, largest, time_limit };
    flags.command.iter().for_each(|word| overwrite::protect(word.as_ref()));
    flags.save.as_deref().map_or(Ok(()), |path| check_save(path, problem))?;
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
fn check_save(path: &Path, problem: Problem) -> Result<()> {
    overwrite::check("--save", path)?;
    let old = overwrite::old_content(path)?;
    // An input of 2290 is a bare array, as many a map file is.
    let mut problems =
        Problem::ALL.into_iter().filter(|&it| it == problem || it != Problem::FewestBreaksJson);
    if old.is_empty() || problems.any(|it| gridbreach_contest::read(it, old.clone()).is_ok()) {
        return Ok(());
    }
    Err(Failure::Message(format!(
        "--save would overwrite {}, which is no contest input\nhelp: name another file",
        file_name(path)
    )))
}
