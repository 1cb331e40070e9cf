use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use gridbreach_contest::{Case, Problem, Solution, answer_line, output_text};

use super::problem::ProblemName;
use super::source;
use crate::flags::values;
use crate::io::output::{print, print_picture};
use crate::io::{input, overwrite};
use crate::status::{Exit, Failure, Result};

#[derive(Args)]
pub struct Flags {
    /// The problem
    #[arg(value_parser = ProblemName)]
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

pub fn run(Flags { problem, file, explain, picture }: Flags) -> Result<Exit> {
    let cases = input::read(&file, |bytes| gridbreach_contest::read(problem, bytes)).map_err(
        |failure| match source::how_to_test(problem, &file) {
            Some(help) => {
                Failure::Message(format!("judge reads an input, not a solution\nhelp: {help}"))
            }
            None => failure,
        },
    )?;
    if !explain && picture.is_none() {
        let answers = output_text(problem, &cases)?;
        print(|out| out.write_all(answers.as_bytes()))?;
        return Ok(Exit::Answer);
    }
    let solve = |case| Ok((case, Solution::of(problem, case)?));
    let solved = cases.iter().map(solve).collect::<Result<Vec<_>>>()?;
    if let Some(path) = &picture {
        save_pictures(problem, &solved, path)?;
    }
    for (nth, (case, solution)) in solved.iter().enumerate() {
        let gap = if explain && nth > 0 { "\n" } else { "" };
        print(|out| write!(out, "{gap}{}", answer_line(solution.answer(problem))))?;
        if explain {
            let caption = solution.explanation(problem, case);
            print_picture(
                &solution.picture(problem, case, None).title(""),
                &caption,
                4,
                picture.is_some(),
            )?;
        }
    }
    Ok(Exit::Answer)
}

fn save_pictures(problem: Problem, solved: &[(&Case, Solution)], path: &Path) -> Result<()> {
    for (number, (case, solution)) in (1..).zip(solved) {
        let words = solution.explanation(problem, case);
        let picture =
            solution.picture(problem, case, None).title(words.lines().next().unwrap_or_default());
        let path = if solved.len() > 1 { numbered(path, number) } else { path.into() };
        overwrite::check("--picture", &path)?;
        picture.save(path)?;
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
