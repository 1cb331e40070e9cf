use std::fmt;

use gridbreach::internal::fallible::OutOfMemory;
use gridbreach::{Error as EngineError, Position};

/// A result whose error is this crate's.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a question could not be asked. That it has no answer is a refusal, never an error.
#[derive(Debug)]
#[allow(missing_docs, reason = "the messages say what each field is")]
pub enum Error {
    /// The engine's own error.
    Engine(EngineError),
    /// A name that is no option of the question.
    UnknownOption { name: String, known: Vec<&'static str> },
    /// An option's value that is out of range. The cause follows the name in a sentence.
    BadOption { option: &'static str, cause: String },
    /// Two options that exclude each other.
    Conflict(&'static str, &'static str),
    /// Unlike the engine's, this position may be negative.
    OffMap { role: String, at: [i64; 2], shape: (usize, usize) },
    /// A cost of 0, of which the user has not said that it means blocked.
    ZeroCost(Position),
    /// A value that may mean blocked, in an array of the walkable cells.
    DoubtfullyWalkable { value: f64, at: Position },
    /// Any other bad value, in words.
    BadValue(String),
    /// The watcher ended a batch, or the search of a group before its first plan.
    Interrupted,
    /// The cap on memory is too small for a mover's index.
    NoRoomForIndex,
    /// The fault of one query of a batch.
    InQuery(usize, Box<Error>),
}

/// What a front end chooses its exception or its status by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum ErrorKind {
    UnknownOption,
    BadValue,
    OffMap,
    Overflow,
    LimitReached,
    OutOfMemory,
}

impl Error {
    /// Its kind.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Error::UnknownOption { .. } => ErrorKind::UnknownOption,
            Error::OffMap { .. } | Error::Engine(EngineError::OffMap { .. }) => ErrorKind::OffMap,
            Error::Engine(EngineError::Overflow) => ErrorKind::Overflow,
            Error::Engine(EngineError::NeedsMemory { .. })
            | Error::Interrupted
            | Error::NoRoomForIndex => ErrorKind::LimitReached,
            Error::Engine(EngineError::OutOfMemory) => ErrorKind::OutOfMemory,
            Error::InQuery(_, error) => error.kind(),
            _ => ErrorKind::BadValue,
        }
    }

    /// The option whose value is at fault, by its name in [`options`](crate::options).
    pub fn option(&self) -> Option<&'static str> {
        match *self {
            Error::BadOption { option, .. } | Error::Conflict(option, _) => Some(option),
            Error::Engine(EngineError::BadValue { what, .. }) if !what.contains(' ') => Some(what),
            Error::InQuery(_, ref error) => error.option(),
            _ => None,
        }
    }

    /// The message, with the name of each option as `spell` writes it.
    pub fn message(&self, spell: &dyn Fn(&str) -> String) -> String {
        match self {
            Error::Engine(error) => match (error.to_string(), self.option()) {
                (message, Some(option)) => spell(option) + &message[option.len()..],
                (message, None) => message,
            },
            Error::UnknownOption { name, known } => {
                let known: Vec<_> = known.iter().map(|name| spell(name)).collect();
                format!("unknown option {name:?}; the options here are {}", known.join(", "))
            }
            Error::BadOption { option, cause } => format!("{} {cause}", spell(option)),
            Error::Conflict(one, other) => {
                format!("give {} or {}, not both", spell(one), spell(other))
            }
            Error::OffMap { role, at: [row, col], shape: (rows, cols) } => {
                format!(
                    "the {role} ({row}, {col}) is off the map of {rows} rows and {cols} columns"
                )
            }
            Error::ZeroCost(at) => {
                format!(
                    "the cost at {at} is 0, which is free to some libraries and blocked to others"
                )
            }
            Error::DoubtfullyWalkable { value, at } => {
                format!("the map has {value} at {at}, which may mean blocked")
            }
            Error::BadValue(message) => message.clone(),
            Error::Interrupted => "interrupted before there was an answer".into(),
            Error::NoRoomForIndex => {
                let cause = "the index of this map may take 240 bytes or more for each cell";
                format!("{cause}; raise {} to allow that", spell("max_memory"))
            }
            Error::InQuery(nth, error) => format!("query {nth}: {}", error.message(spell)),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(&str::to_owned))
    }
}

impl std::error::Error for Error {}

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        Error::Engine(error)
    }
}

impl From<OutOfMemory> for Error {
    fn from(error: OutOfMemory) -> Self {
        Error::Engine(error.into())
    }
}
