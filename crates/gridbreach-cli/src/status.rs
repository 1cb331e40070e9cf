//! How a command ends: its exit status, and the message if it failed.

use std::{fmt, io};

/// The exit status of a [`Failure`].
pub const BAD_INPUT: u8 = 2;

const POSITIONS: &str = "a position is ROW,COL, counted from 0";

/// How a command ended that did not fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Answer,
    NoAnswer,
    Interrupted,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Answer => 0,
            Exit::NoAnswer => 1,
            Exit::Interrupted => 130,
        }
    }
}

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a command could not answer.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage, in words for the user.
    Message(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Message(message) => f.write_str(message),
            Failure::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

impl From<gridbreach::Error> for Failure {
    fn from(error: gridbreach::Error) -> Self {
        use gridbreach::{Error::*, Role::*};
        let help = match error {
            OffMap { .. } => POSITIONS,
            OnSolid { role: Start, .. } => "name another with --from ROW,COL",
            OnSolid { role: Goal, .. } => "name another with --to ROW,COL",
            OnSolid { role: Inside, .. } => "name another with --inside ROW,COL",
            OnSolid { role: Outside, .. } => "name another with --outside ROW,COL",
            DoesNotFit { .. } => "its position is its top-left cell; name another with --from",
            Missing { role: Member, .. } => {
                "mark members with $ on the map, or give --member ROW,COL"
            }
            NeedsMemory { .. } => "the flag is --max-memory, as in --max-memory 16G",
            _ => return Failure::Message(error.to_string()),
        };
        Failure::Message(format!("{error}\nhelp: {help}"))
    }
}

impl From<gridbreach_frontend::Error> for Failure {
    fn from(error: gridbreach_frontend::Error) -> Self {
        use gridbreach_frontend::Error::*;
        match error {
            Engine(ref cause) if error.option().is_none() => cause.clone().into(),
            OffMap { .. } => Failure::Message(format!("{error}\nhelp: {POSITIONS}")),
            _ => Failure::Message(error.message(&flag)),
        }
    }
}

/// The flag that sets an option.
fn flag(option: &str) -> String {
    format!("--{}", if option == "members" { "member" } else { option }.replace('_', "-"))
}

/// For errors that lie in no input file; `io::input::read` reports those that do.
impl From<gridbreach_maps::Error> for Failure {
    fn from(error: gridbreach_maps::Error) -> Self {
        Failure::Message(error.report(""))
    }
}
