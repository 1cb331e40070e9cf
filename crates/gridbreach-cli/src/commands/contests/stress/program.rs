//! Runs a user's program on one input, and ends it with all its children.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, PipeWriter, Seek, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use gridbreach_contest::{Problem, Run, Verdict};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, EXCERPT};
use super::memory::PeakMemory;
use crate::commands::contests::source;
use crate::system::signals::{self, Termination};

const MIB: u64 = 1 << 20;
const MAX_OUTPUT: u64 = MIB;
/// Programs may log freely there.
const MAX_ERRORS: u64 = 256 * MIB;
/// A search that queues cells again and again would fill the machine before its time is up.
const MAX_MEMORY: u64 = 2048 * MIB;

type Mishap = Option<(Verdict, String)>;

pub struct Program {
    problem: Problem,
    name: OsString,
    arguments: Vec<OsString>,
    termination: Termination,
}

impl Program {
    /// From now on, a request to end this process first ends the program.
    pub fn new(problem: Problem, command: &[OsString]) -> Self {
        signals::catch();
        let mut arguments = match (command, problem.method()) {
            ([file], Some(method)) if source::holds_a_class(problem, file.as_ref()) => {
                let caller = [source::PYTHON, "-c", include_str!("call_class.py")];
                caller
                    .map(OsString::from)
                    .into_iter()
                    .chain([file.clone(), method.into()])
                    .collect()
            }
            _ => command.to_vec(),
        };
        Self { problem, name: arguments.remove(0), arguments, termination: Termination::catch() }
    }

    /// Fails with [`ErrorKind::Interrupted`] after Ctrl-C, and else in words for the user.
    pub fn run(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        let input = input_file(input).map_err(|error| {
            io::Error::other(format!("cannot write a temporary file for the program: {error}"))
        })?;
        let (output, stdout) = Capture::new(MAX_OUTPUT as usize)?;
        let (errors, stderr) = Capture::new(EXCERPT)?;
        let streams = Streams { output, errors };
        let (mut memory, began) = (PeakMemory::new(), Instant::now());
        // In its own process group the program misses the signals that end this process, such as
        // that of a closed terminal, and would run on for ever.
        let mishap = self.termination.defer(|| {
            let mut child =
                self.start(input, stdout, stderr).map_err(|error| self.cannot_start(&error))?;
            let is_called_off = || signals::is_pressed() || self.termination.is_pending();
            let mishap = watch(child.as_mut(), &streams, &mut memory, time_limit, is_called_off);
            // This fails only if no process is left.
            let _ = child.kill();
            mishap
        })?;
        let (time, memory) = (began.elapsed(), memory.finish());
        streams.output.drain();
        streams.errors.drain();
        let mishap = streams.overflow().or(mishap);
        let most = if mishap.is_some() { EXCERPT } else { MAX_OUTPUT as usize };
        let (output, errors) = (streams.output.head(most), streams.errors.both_ends());
        Ok(Run { output, errors, mishap, time, memory })
    }

    fn start(
        &self,
        input: File,
        output: PipeWriter,
        errors: PipeWriter,
    ) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.name, |_| {});
        command.command_mut().args(&self.arguments).stdin(input).stdout(output).stderr(errors);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let path = Path::new(&self.name);
        let help = if self.name.to_string_lossy().contains(' ') && !path.is_file() {
            "give the program and each argument as separate words; no shell reads them".into()
        } else if let Some(commands) = source::how_to_test(self.problem, path) {
            commands
        } else if path.is_file() {
            "name its interpreter, as in `python3 solution.py`, or its folder, as in `./a.out`"
                .into()
        } else {
            "after `--`, give the command that runs your program, as in `-- python3 solution.py`"
                .into()
        };
        io::Error::other(format!("cannot start {:?}: {error}\nhelp: {help}", self.name))
    }
}

/// A file, as on a contest's judge: a program may ask for its size, or never read it.
fn input_file(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

struct Streams {
    output: Capture,
    errors: Capture,
}

impl Streams {
    fn overflow(&self) -> Mishap {
        let limits = [(&self.output, MAX_OUTPUT, "output"), (&self.errors, MAX_ERRORS, "error")];
        let (_, most, name) = limits.into_iter().find(|(it, most, _)| it.length() > *most)?;
        Some((Verdict::OutputLimit, format!("over {} MiB on standard {name}", most / MIB)))
    }
}

/// Waits until the program ends or passes a limit.
fn watch(
    child: &mut dyn ChildWrapper,
    streams: &Streams,
    memory: &mut PeakMemory,
    limit: Duration,
    is_called_off: impl Fn() -> bool,
) -> io::Result<Mishap> {
    let began = Instant::now();
    loop {
        // The program's own end counts, not that of its whole group.
        let status = child.inner_mut().try_wait()?;
        if is_called_off() {
            return Err(ErrorKind::Interrupted.into());
        }
        if let Some(overflow) = streams.overflow() {
            return Ok(Some(overflow));
        }
        if let Some(status) = status {
            return Ok(crash(status));
        }
        if began.elapsed() > limit {
            let words = format!("still running after {} s", limit.as_secs_f64());
            return Ok(Some((Verdict::Timeout, words)));
        }
        if memory.sample(child.id()).is_some_and(|bytes| bytes > MAX_MEMORY) {
            return Ok(Some((
                Verdict::MemoryLimit,
                format!("over {} MiB of memory", MAX_MEMORY / MIB),
            )));
        }
        // A quick program is noticed at once, and a slow one is left in peace.
        let pause = began.elapsed() / 16;
        std::thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(10)));
    }
}

fn crash(status: ExitStatus) -> Mishap {
    (!status.success()).then(|| (Verdict::Crash, status.to_string().replacen(": ", " ", 1)))
}
