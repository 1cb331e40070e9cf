use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::Exit;
use crate::failure::Result;
use crate::output::print;

#[derive(Args)]
pub struct Options {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(options: Options) -> Result<Exit> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut Cli::command(), "gridbreach", &mut script);
    print(|out| out.write_all(&script))?;
    Ok(Exit::Answer)
}
