//! The search for a small input on which a program fails, and for the mistake behind it.
//!
//! The program is a function from an input and a time limit to a [`Run`], so this module starts
//! no process.

mod diagnose;
mod inputs;
mod shrink;

use std::io;
use std::time::{Duration, Instant};

use crate::mistakes::models::Model;
use crate::{Case, Problem, Run, Verdict, input_text};

/// The time for shrinking, and again for the diagnosis, unless one input has more.
const STAGE_TIME: Duration = Duration::from_secs(30);

/// An input on which the program failed.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// How it failed.
    pub verdict: Verdict,
    /// The cases of the input.
    pub cases: Vec<Case>,
    /// The text that the program was given.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
}

impl Counterexample {
    /// The index of the first case whose answer is wrong or missing, or else of the last.
    pub fn failed_case(&self) -> usize {
        let pairs = self.expected.split_whitespace().zip(self.run.output.split_whitespace());
        pairs.take_while(|(right, given)| right == given).count().min(self.cases.len() - 1)
    }
}

/// The most that a program needed for any input.
#[derive(Clone, Copy, Debug)]
pub struct Usage<'a> {
    /// The input that took longest.
    pub slowest: &'a [Case],
    /// How long that took.
    pub time: Duration,
    /// The most bytes, where the system tells.
    pub memory: Option<u64>,
}

/// The settings of a stress test.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    /// The problem that the program should solve.
    pub problem: Problem,
    /// Chooses the inputs.
    pub seed: u64,
    /// The number of inputs, not counting the largest.
    pub cases: usize,
    /// Whether to end with each kind of map at the contest's limits.
    pub largest: bool,
    /// The time that the program has for one input.
    pub time_limit: Duration,
}

impl Stress {
    /// Enough inputs to expose every known mistake.
    pub const DEFAULT_CASES: usize = 200;

    /// The number of inputs, the largest included.
    pub fn total(&self) -> usize {
        inputs::inputs(self).size_hint().0
    }

    /// No new run of shrinking, or of the diagnosis, starts after this long. It follows a long time
    /// limit, since that is the sign of a slow program or machine.
    fn stage_time(&self) -> Duration {
        // A deadline must fit an `Instant`.
        self.time_limit.clamp(STAGE_TIME, Duration::from_secs(u32::MAX.into()))
    }

    /// Begins to test `program`.
    pub fn session<P: FnMut(&str, Duration) -> io::Result<Run>>(self, program: P) -> Session<P> {
        Session { stress: self, program, trials: Vec::new() }
    }
}

/// A program under test, and what it has done so far.
pub struct Session<P> {
    stress: Stress,
    program: P,
    /// The runs that ended by themselves. One that was stopped says nothing about its answer.
    trials: Vec<Trial>,
}

struct Trial {
    cases: Vec<Case>,
    right: Vec<i64>,
    run: Run,
}

impl Trial {
    fn new(problem: Problem, cases: Vec<Case>, run: Run) -> io::Result<Self> {
        let right = Case::answers(problem, &cases).map_err(io::Error::other)?;
        Ok(Self { cases, right, run: Run { errors: String::new(), ..run } })
    }

    fn fits(&self, model: &Model) -> bool {
        model.predict(&self.cases, &self.right).fits(&self.run)
    }
}

impl<P: FnMut(&str, Duration) -> io::Result<Run>> Session<P> {
    /// Runs the program on ever larger inputs, until it fails one. An error from it ends the test.
    pub fn find(&mut self) -> io::Result<Option<Counterexample>> {
        let limit = self.stress.time_limit;
        let mut inputs = inputs::inputs(&self.stress);
        inputs.find_map(|cases| self.check(cases, limit).transpose()).transpose()
    }

    /// What the runs so far needed, if there were any.
    pub fn usage(&self) -> Option<Usage<'_>> {
        let slowest = self.trials.iter().max_by_key(|trial| trial.run.time)?;
        let memory = self.trials.iter().filter_map(|trial| trial.run.memory).max();
        Some(Usage { slowest: &slowest.cases, time: slowest.run.time, memory })
    }

    /// Makes `found` as small as it can while the program fails with the same verdict. An error
    /// from it ends the shrinking with what has been won.
    pub fn shrink(&mut self, found: Counterexample) -> Counterexample {
        let limit = self.stress.time_limit;
        if found.verdict != Verdict::Timeout {
            return self.shrink_for(self.stress.stage_time(), found, limit);
        }
        // Every success costs a whole time limit. So shrink under a shorter one, and keep the
        // result only if it overruns the real limit too.
        let shorter = (limit / 10).max(Duration::from_millis(250)).min(limit);
        let time = shorter.saturating_mul(15).min(STAGE_TIME);
        let shrunk = self.shrink_for(time, found.clone(), shorter);
        if shrunk.input == found.input {
            return found;
        }
        let confirmed = self.check(shrunk.cases, limit).ok().flatten();
        confirmed.filter(|it| it.verdict == Verdict::Timeout).unwrap_or(found)
    }

    fn shrink_for(
        &mut self,
        time: Duration,
        mut smallest: Counterexample,
        limit: Duration,
    ) -> Counterexample {
        let deadline = Instant::now() + time;
        shrink::shrink(self.stress.problem, smallest.cases.clone(), deadline, |cases| {
            let failure = self.check(cases.to_vec(), limit).ok()?;
            let same_failure = failure.filter(|it| it.verdict == smallest.verdict);
            Some(same_failure.map(|it| smallest = it).is_some())
        });
        smallest
    }

    fn check(&mut self, cases: Vec<Case>, limit: Duration) -> io::Result<Option<Counterexample>> {
        let input = input_text(self.stress.problem, &cases);
        let run = (self.program)(&input, limit)?;
        let trial = Trial::new(self.stress.problem, cases.clone(), run.clone())?;
        let expected: String = trial.right.iter().map(|answer| format!("{answer}\n")).collect();
        let verdict = match run.mishap {
            Some((verdict, _)) => Some(verdict),
            None if run.output.split_whitespace().eq(expected.split_whitespace()) => None,
            None => Some(Verdict::WrongAnswer),
        };
        if matches!(verdict, None | Some(Verdict::WrongAnswer | Verdict::Crash)) {
            self.trials.push(trial);
        }
        Ok(verdict.map(|verdict| Counterexample { verdict, cases, input, expected, run }))
    }
}
