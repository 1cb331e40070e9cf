//! The search for a small input on which a program fails.
//!
//! The program is a function from an input and a time limit to a [`Run`], so this module starts
//! no process.

mod shrink;

use std::io;
use std::time::{Duration, Instant};

use crate::{Case, Generator, Problem, Size, input_text, output_text};

/// The longest side of the inputs, and the percentage of them that have it. Mistakes of logic
/// show on small maps, which also run fastest; the rest are there for mistakes of speed.
const STAGES: [(usize, usize); 13] = [
    (1, 1),
    (2, 3),
    (3, 4),
    (4, 6),
    (5, 10),
    (6, 16),
    (7, 22),
    (8, 18),
    (10, 10),
    (16, 4),
    (30, 3),
    (60, 2),
    (100, 1),
];

/// No new attempt at shrinking starts after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// How a program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It ended well, with other output than the right one.
    WrongAnswer,
    /// It ended badly.
    Crash,
    /// It did not end in time.
    Timeout,
    /// It wrote far more than any answer.
    OutputLimit,
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Its standard output.
    pub output: String,
    /// Its standard error.
    pub errors: String,
    /// How it ended and the words for that, unless it ended well.
    pub mishap: Option<(Verdict, String)>,
}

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

/// A stress test.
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
    /// Enough inputs to catch the rarest common mistakes many times over.
    pub const DEFAULT_CASES: usize = 200;

    /// The number of inputs, the largest included.
    pub fn total(&self) -> usize {
        self.inputs().size_hint().0
    }

    /// Runs `program` on ever larger inputs, until it fails one. An error from it ends the test.
    pub fn find(
        &self,
        mut program: impl FnMut(&str, Duration) -> io::Result<Run>,
    ) -> io::Result<Option<Counterexample>> {
        self.inputs().find_map(|cases| self.check(cases, &mut program).transpose()).transpose()
    }

    /// Makes `found` as small as it can while `program` fails with the same verdict. An error
    /// from it ends the shrinking with what has been won.
    pub fn shrink(
        &self,
        found: Counterexample,
        mut program: impl FnMut(&str, Duration) -> io::Result<Run>,
    ) -> Counterexample {
        if found.verdict != Verdict::Timeout {
            return self.shrink_for(SHRINKING_TIME, found, &mut program);
        }
        // Every success costs a whole time limit. So shrink under a shorter one, and keep the
        // result only if it overruns the real limit too.
        let shorter = (self.time_limit / 10).max(Duration::from_millis(250));
        let hasty = Stress { time_limit: shorter.min(self.time_limit), ..*self };
        let time = hasty.time_limit.saturating_mul(15).min(SHRINKING_TIME);
        let shrunk = hasty.shrink_for(time, found.clone(), &mut program);
        if shrunk.input == found.input {
            return found;
        }
        let confirmed = self.check(shrunk.cases, &mut program).ok().flatten();
        confirmed.filter(|it| it.verdict == Verdict::Timeout).unwrap_or(found)
    }

    fn shrink_for(
        &self,
        time: Duration,
        mut smallest: Counterexample,
        program: &mut impl FnMut(&str, Duration) -> io::Result<Run>,
    ) -> Counterexample {
        let began = Instant::now();
        shrink::shrink(self.problem, smallest.cases.clone(), |cases| {
            if began.elapsed() >= time {
                return None;
            }
            let failure = self.check(cases.to_vec(), program).ok()?;
            let same_failure = failure.filter(|it| it.verdict == smallest.verdict);
            Some(same_failure.map(|it| smallest = it).is_some())
        });
        smallest
    }

    fn inputs(&self) -> impl Iterator<Item = Vec<Case>> {
        let mut generator = Generator::new(self.problem, self.seed);
        let kinds = if self.largest { generator.kinds_for(Size::Largest) } else { Vec::new() };
        let usual = (0..self.cases).map(|nth| (None, self.size_of(nth)));
        let largest = kinds.into_iter().map(|kind| (Some(kind), Size::Largest));
        usual.chain(largest).map(move |(kind, size)| generator.input(kind, size))
    }

    fn size_of(&self, nth: usize) -> Size {
        // Strips of the longest side cost little, and show an array that is one too short.
        let longest = *self.problem.sides().end();
        let strips = [Size::Exactly(longest, 10), Size::Exactly(10, longest)];
        let staged = self.cases.saturating_sub(strips.len()).max(1);
        if let Some(strip) = nth.checked_sub(staged) {
            return strips[strip];
        }
        let mut sides = STAGES.iter().flat_map(|&(side, share)| std::iter::repeat_n(side, share));
        Size::UpTo(sides.nth(nth * 100 / staged).expect("the shares add up to 100"))
    }

    fn check(
        &self,
        cases: Vec<Case>,
        program: &mut impl FnMut(&str, Duration) -> io::Result<Run>,
    ) -> io::Result<Option<Counterexample>> {
        let input = input_text(self.problem, &cases);
        let expected = output_text(self.problem, &cases).map_err(io::Error::other)?;
        let run = program(&input, self.time_limit)?;
        let verdict = match run.mishap {
            Some((verdict, _)) => verdict,
            None if run.output.split_whitespace().eq(expected.split_whitespace()) => {
                return Ok(None);
            }
            None => Verdict::WrongAnswer,
        };
        Ok(Some(Counterexample { verdict, cases, input, expected, run }))
    }
}
