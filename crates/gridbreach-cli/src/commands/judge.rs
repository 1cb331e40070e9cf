use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use gridbreach_contest::{Case, Problem, Solution, output_text};

use crate::explanation::explanation;
use crate::failure::Result;
use crate::options::values;
use crate::output::{print, print_picture};
use crate::{Exit, input};

#[derive(Args)]
pub struct Options {
    /// The problem's number
    #[arg(value_parser = values::problem())]
    problem: Problem,
    /// The input, as the contest gives it; - is standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Follows each answer with a picture and says how it is counted
    #[arg(long)]
    explain: bool,
    /// Also draws the answer to an .svg or .png file, numbered if there are several cases
    #[arg(long, value_name = "FILE", value_parser = values::picture_file, value_hint = ValueHint::FilePath)]
    picture: Option<PathBuf>,
}

pub fn run(Options { problem, file, explain, picture }: Options) -> Result<Exit> {
    let cases = input::read(&file, |bytes| gridbreach_contest::read(problem, bytes))?;
    if let Some(path) = &picture {
        save_pictures(problem, &cases, path)?;
    }
    if explain {
        for (nth, case) in cases.iter().enumerate() {
            print(|out| write!(out, "{}", if nth > 0 { "\n" } else { "" }))?;
            print_explained(problem, case, picture.is_some())?;
        }
    } else {
        let answers = output_text(problem, &cases)?;
        print(|out| out.write_all(answers.as_bytes()))?;
    }
    Ok(Exit::Answer)
}

fn print_explained(problem: Problem, case: &Case, is_saved: bool) -> Result<()> {
    let answer = output_text(problem, std::slice::from_ref(case))?;
    print(|out| write!(out, "{answer}"))?;
    let solution = Solution::of(problem, case)?;
    let caption = explanation(problem, case, &solution);
    Ok(print_picture(&solution.picture(case), &caption, 4, is_saved)?)
}

fn save_pictures(problem: Problem, cases: &[Case], path: &Path) -> Result<()> {
    for (number, case) in (1..).zip(cases) {
        let solution = Solution::of(problem, case)?;
        let words = explanation(problem, case, &solution);
        let picture = solution.picture(case).title(words.lines().next().unwrap_or_default());
        picture.save(if cases.len() > 1 { numbered(path, number) } else { path.into() })?;
    }
    Ok(())
}

/// `prison.svg` becomes `prison-2.svg`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
