use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach_contest::Problem;

use crate::failure::Result;
use crate::options::values;
use crate::output::print;
use crate::{Exit, input};

#[derive(Args)]
pub struct Options {
    /// The problem's number
    #[arg(value_parser = values::problem())]
    problem: Problem,
    /// The input, as the contest gives it; - is standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

pub fn run(Options { problem, file }: Options) -> Result<Exit> {
    for case in input::read(&file, |bytes| gridbreach_contest::read(problem, bytes))? {
        let answer = case.answer(problem)?.map_or(-1, i128::from);
        print(|out| writeln!(out, "{answer}"))?;
    }
    Ok(Exit::Answer)
}
