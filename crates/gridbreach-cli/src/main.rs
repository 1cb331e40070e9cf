//! The `gridbreach` command.

#[cfg(target_os = "linux")]
mod huge_pages;

use std::process::ExitCode;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: huge_pages::HugePages = huge_pages::HugePages::new();

fn main() -> ExitCode {
    gridbreach_cli::run(std::env::args_os()).into()
}
