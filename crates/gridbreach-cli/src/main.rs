//! The `gridbreach` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    gridbreach_cli::run(std::env::args_os()).into()
}
