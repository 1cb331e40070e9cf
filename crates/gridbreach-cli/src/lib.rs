//! The `gridbreach` command: arguments in, output out.
//!
//! This library is internal, so that the Python package can carry the command too. Any release
//! may change its API; the command's flags and JSON are what stays.

mod commands;
mod explanation;
mod failure;
mod input;
mod interrupt;
mod json;
mod options;
mod output;
mod program;
mod refusal;
mod transcript;
mod words;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};

use clap::Parser;

use self::commands::Cli;
use self::failure::Failure;

/// How a command that was used rightly ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Answer = 0,
    NoAnswer = 1,
    Interrupted = interrupt::EXIT_STATUS as isize,
}

const BAD_INPUT: u8 = 2;

/// Runs the command with `arguments`, the first of which is its own name. Returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { BAD_INPUT } else { Exit::Answer as u8 };
        }
    };
    match cli.run() {
        Ok(exit) => exit as u8,
        // The reader has all that it wants.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Exit::Answer as u8,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            BAD_INPUT
        }
    }
}

/// Runs the `rust` blocks of the docs, which may use any crate below this one.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/map-formats.md")]
#[doc = include_str!("../../../docs/pictures.md")]
struct Docs;
