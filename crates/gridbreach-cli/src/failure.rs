use std::{fmt, io};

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
        let mend = match error {
            OffMap { .. } => "a position is ROW,COL, counted from 0",
            OnSolid { role: Start, .. } => "name another with --from ROW,COL",
            OnSolid { role: Goal, .. } => "name another with --to ROW,COL",
            Missing { role: Member, .. } => {
                "mark members with $ on the map, or give --member ROW,COL"
            }
            NeedsMemory { .. } => "the flag is --max-memory, as in --max-memory 16G",
            _ => return Failure::Message(error.to_string()),
        };
        Failure::Message(format!("{error}\nhelp: {mend}"))
    }
}

/// For errors that lie in no input file; [`crate::input::read`] reports those that do.
impl From<gridbreach_maps::Error> for Failure {
    fn from(error: gridbreach_maps::Error) -> Self {
        Failure::Message(error.report(""))
    }
}
