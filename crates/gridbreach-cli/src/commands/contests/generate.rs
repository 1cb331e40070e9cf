use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, ValueHint, value_parser};
use gridbreach_contest::{Case, Generator, Kind, Problem, Size, input_text, output_text};
use gridbreach_frontend::words::counted;
use gridbreach_maps::internal::write;

use super::problem::ProblemName;
use crate::flags::values;
use crate::io::output::{print, progress_bar};
use crate::io::overwrite;
use crate::io::path::file_name;
use crate::status::{Exit, Failure, Result};

/// Small enough to check by eye.
const DEFAULT_SIZE: Size = Size::UpTo(10);

#[derive(Args)]
pub struct Flags {
    /// The problem
    #[arg(value_parser = ProblemName)]
    problem: Problem,
    /// Chooses the input; the same seed gives the same one
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The kind of map [default: chosen by the seed; in a set, each in turn]
    #[arg(long, value_parser = kind())]
    kind: Option<Kind>,
    /// ROWSxCOLS, N for NxN, or max for the contest's limits [default: sides up to 10; in a set,
    /// growing to max]
    #[arg(long, value_parser = size)]
    size: Option<Size>,
    /// Writes a numbered set of .in and .out files to this folder, unless that would change a file
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// The number of inputs in the set
    #[arg(long, value_name = "N", default_value_t = 20, requires = "out", value_parser = value_parser!(u32).range(1..))]
    count: u32,
}

pub fn run(Flags { problem, seed, kind, size, out, count }: Flags) -> Result<Exit> {
    check_kind(problem, kind)?;
    check_size(problem, size)?;
    let generator = || Generator::new(problem, seed);
    match out {
        Some(folder) => {
            write_set(problem, || generator().set(count as usize, kind, size), count, &folder)?;
        }
        None => {
            let input = input_text(problem, &generator().input(kind, size.unwrap_or(DEFAULT_SIZE)));
            print(|out| out.write_all(input.as_bytes()))?;
        }
    }
    Ok(Exit::Answer)
}

/// `inputs` gives the same set each time.
fn write_set<I: Iterator<Item = Vec<Case>>>(
    problem: Problem,
    inputs: impl Fn() -> I,
    count: u32,
    folder: &Path,
) -> Result<()> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::Message(format!("cannot make the folder {folder:?}: {error}")))?;
    let digits = count.to_string().len().max(2);
    let name = |number: u32| format!("{number:0digits$}");
    let paths = |number| ["in", "out"].map(|end| folder.join(name(number)).with_extension(end));
    let for_each_file = |act: fn(&Path, &[u8]) -> Result<()>| -> Result<()> {
        let bar = progress_bar(count.into(), "{wide_bar} {pos}/{len}");
        for (number, cases) in bar.wrap_iter((1..=count).zip(inputs())) {
            let texts = [input_text(problem, &cases), output_text(problem, &cases)?];
            paths(number).iter().zip(texts).try_for_each(|(path, it)| act(path, it.as_bytes()))?;
        }
        bar.finish_and_clear();
        Ok(())
    };
    // All files are checked first, so that a refusal leaves no part of a set.
    if (1..=count).flat_map(paths).any(|path| path.exists()) {
        for_each_file(check_unchanged)?;
    }
    for_each_file(|path, bytes| Ok(write(path, bytes)?))?;
    let (inputs, first, last) = (counted(count, "input"), name(1), name(count));
    Ok(print(|out| writeln!(out, "Wrote {inputs} with answers, {first}.in to {last}.out"))?)
}

/// Nothing tells an earlier set from tests that were written by hand.
fn check_unchanged(path: &Path, new: &[u8]) -> Result<()> {
    let old = overwrite::old_content(path)?;
    if old.is_empty() || old == new {
        return Ok(());
    }
    Err(Failure::Message(format!(
        "--out would overwrite {}, which holds another test\n\
         help: name another folder, or first delete the tests that you do not need",
        file_name(path)
    )))
}

fn check_kind(problem: Problem, kind: Option<Kind>) -> Result<()> {
    let kinds = Kind::of(problem);
    let Some(kind) = kind.filter(|kind| !kinds.contains(kind)) else { return Ok(()) };
    let names: Vec<_> = kinds.into_iter().map(Kind::name).collect();
    Err(Failure::Message(format!(
        "{} has no maps of the kind {}\nhelp: its kinds are {}",
        problem.name(),
        kind.name(),
        names.join(", ")
    )))
}

fn check_size(problem: Problem, size: Option<Size>) -> Result<()> {
    let (sides, cells) = (problem.sides(), problem.cells());
    match size {
        Some(Size::Exactly(rows, cols)) if !sides.contains(&rows) || !sides.contains(&cols) => {
            Err(Failure::Message(format!(
                "--size {rows}x{cols} is outside the limits of {}, whose sides are {} to {}",
                problem.name(),
                sides.start(),
                sides.end()
            )))
        }
        Some(Size::Exactly(rows, cols)) if !cells.contains(&rows.saturating_mul(cols)) => {
            Err(Failure::Message(format!(
                "--size {rows}x{cols} is outside the limits of {}, whose maps have {} to {} cells",
                problem.name(),
                cells.start(),
                cells.end()
            )))
        }
        _ => Ok(()),
    }
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    values::one_of(
        Kind::ALL.map(|kind| (PossibleValue::new(kind.name()).help(kind.summary()), kind)),
    )
}

fn size(text: &str) -> std::result::Result<Size, &'static str> {
    if text.eq_ignore_ascii_case("max") {
        return Ok(Size::Largest);
    }
    let (rows, cols) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    match (rows.trim().parse(), cols.trim().parse()) {
        (Ok(rows), Ok(cols)) => Ok(Size::Exactly(rows, cols)),
        _ => Err("expected ROWSxCOLS such as 20x30, one number for a square, or max"),
    }
}
