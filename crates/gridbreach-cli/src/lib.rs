//! The `gridbreach` command: arguments in, output out.
//!
//! This library is internal, so that the Python package can carry the command too. Any release
//! may change its API; the command's flags and JSON are what stays.
//!
//! | Folder | Job |
//! |---|---|
//! | `commands` | One file for each command |
//! | `flags` | The groups of flags that several commands share |
//! | `io` | Input files, standard output, and the check on output files |
//! | `system` | Signals and the allocator |

mod commands;
mod flags;
mod io;
mod status;
mod system;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};

use clap::Parser;

use self::commands::Cli;
use self::status::{BAD_INPUT, Exit, Failure};
#[cfg(target_os = "linux")]
pub use self::system::huge_pages::HugePages;

/// Runs the command with `arguments`, the first of which is its own name. Returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { BAD_INPUT } else { Exit::Answer.code() };
        }
    };
    match cli.run() {
        Ok(exit) => exit.code(),
        // The reader has all that it wants.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Exit::Answer.code(),
        Err(failure) => {
            let _ = writeln!(std::io::stderr(), "error: {failure}");
            BAD_INPUT
        }
    }
}

/// Runs the `rust` blocks of the docs, which may use any crate below this one.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/map-formats.md")]
#[doc = include_str!("../../../docs/pictures.md")]
struct Docs;
