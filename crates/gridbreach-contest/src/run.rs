//! One run of a program under test.

use std::time::Duration;

/// How a program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It ended well, with other output than the right one.
    WrongAnswer,
    /// It ended badly.
    Crash,
    /// It did not end in time.
    Timeout,
    /// It took far more memory than any contest allows.
    MemoryLimit,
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
    /// How long it took.
    pub time: Duration,
    /// The most bytes that it held, where the system tells.
    pub memory: Option<u64>,
}
