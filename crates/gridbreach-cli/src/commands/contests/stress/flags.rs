use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};
use gridbreach_contest::{Problem, Stress};

use crate::commands::contests::problem::ProblemName;
use crate::flags::{Show, values};

#[derive(Args)]
pub struct Flags {
    /// The problem
    #[arg(value_parser = ProblemName)]
    pub(super) problem: Problem,
    /// Chooses the inputs; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// The number of inputs to try
    #[arg(long, value_name = "N", default_value_t = Stress::DEFAULT_CASES as u32, value_parser = value_parser!(u32).range(1..))]
    pub(super) cases: u32,
    /// Goes on to each kind of map at the contest's limits, which may take minutes
    #[arg(long)]
    pub(super) largest: bool,
    /// The time that the program has for one input [default: 10, or 60 with --largest]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    pub(super) time_limit: Option<Duration>,
    /// Saves the failing input to this file, which may hold an earlier input but nothing else
    #[arg(long, value_name = "FILE", value_parser = values::new_file, value_hint = ValueHint::FilePath)]
    pub(super) save: Option<PathBuf>,
    #[command(flatten)]
    pub(super) show: Show,
    /// After --, your program and its arguments; no shell reads them. For a leetcode problem, a
    /// .py file with a `class Solution` will do
    #[arg(required = true, value_hint = ValueHint::CommandName)]
    pub(super) command: Vec<OsString>,
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(values::seconds(text)?).filter(|limit| !limit.is_zero()).ok_or("expected more than 0")
}
