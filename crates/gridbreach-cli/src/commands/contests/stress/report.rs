//! The result of a stress test, in words or as JSON.

use std::io::{self, ErrorKind, Write};

use gridbreach_contest::{
    Counterexample, Diagnosis, Problem, Solution, Stress, Usage, Verdict, likely_causes,
};
use gridbreach_frontend::words::counted;
use serde::Serialize;

use super::flags::Flags;
use super::transcript::{self, is_short, size_of, transcript};
use crate::commands::contests::source;
use crate::io::output::{print, print_picture, write_json};
use crate::io::overwrite;
use crate::status::{Exit, Result};

/// The width to which advice is wrapped.
const WIDTH: usize = 78;

pub struct Finding {
    pub failure: Counterexample,
    pub diagnosis: Option<Diagnosis>,
    /// The search for a diagnosis did not finish.
    pub was_interrupted: bool,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Answer<'a> {
    Passed {
        cases: usize,
        slowest_seconds: Option<f64>,
        peak_memory_bytes: Option<u64>,
    },
    Failed {
        verdict: &'static str,
        input: &'a str,
        expected: &'a str,
        actual: &'a str,
        diagnosis: Option<NamedMistake>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        likely_causes: Vec<String>,
    },
}

#[derive(Serialize)]
struct NamedMistake {
    mistake: &'static str,
    explanation: String,
}

pub fn pass(stress: &Stress, usage: Option<Usage>, as_json: bool) -> Result<Exit> {
    let cases = stress.total();
    if as_json {
        let slowest_seconds = usage.map(|it| it.time.as_micros() as f64 / 1e6);
        let peak_memory_bytes = usage.and_then(|it| it.memory);
        print(|out| {
            write_json(out, &Answer::Passed { cases, slowest_seconds, peak_memory_bytes })
        })?;
        return Ok(Exit::Answer);
    }
    let costs = usage.map_or(String::new(), |usage| costs(stress.problem, usage));
    let hint = match stress.largest {
        true => "",
        false => "--largest adds the largest maps, which need the most time and memory.\n",
    };
    print(|out| write!(out, "Passed {}.\n{costs}{hint}", counted(cases as u64, "input")))?;
    Ok(Exit::Answer)
}

/// The time and the memory beside the contest's limits.
fn costs(problem: Problem, Usage { slowest, time, memory }: Usage) -> String {
    let beside = |is_over: bool, limit: String| {
        format!("{} the contest's {limit}", if is_over { ", OVER" } else { ", within" })
    };
    let limits = problem.limits();
    let limit = limits.map(|it| beside(time > it.time, format!("{} s", it.time.as_secs())));
    let (seconds, size) = (time.as_secs_f64(), size_of(slowest));
    let mut text = format!("Slowest: {seconds:.3} s ({size}){}.\n", limit.unwrap_or_default());
    if let Some(used) = memory.map(|bytes| bytes.div_ceil(1 << 20)) {
        let limit = limits.map(|it| beside(used > it.mebibytes, format!("{} MiB", it.mebibytes)));
        text += &format!("Peak memory: {used} MiB{}.\n", limit.unwrap_or_default());
    }
    text
}

pub fn failure(flags: &Flags, finding: &Finding) -> Result<Exit> {
    let (problem, Finding { failure, diagnosis, .. }) = (flags.problem, finding);
    let saved = flags.save.iter().try_for_each(|path| {
        overwrite::protect(path);
        gridbreach_maps::internal::write(path, failure.input.as_bytes())
    });
    let case = &failure.cases[failure.failed_case()];
    let solution = Solution::of(problem, case)?;
    let caption = solution.explanation(problem, case);
    let picture =
        solution.picture(problem, case, diagnosis.as_ref().and_then(|it| it.cell)).title("");

    let in_words = || {
        print(|out| write!(out, "{}", transcript(failure)))?;
        // A route says nothing about a time-out or a crash.
        if failure.verdict == Verdict::WrongAnswer {
            let which = match failure.cases.len() {
                1 => String::new(),
                _ => format!(" of case {}", failure.failed_case() + 1),
            };
            print(|out| writeln!(out, "The right solution{which}:"))?;
            match is_short(&failure.input) {
                true => print_picture(&picture, &caption, 8, flags.show.has_picture())?,
                false => print(|out| write!(out, "{caption}"))?,
            }
            print(|out| writeln!(out))?;
        }
        print(|out| write!(out, "{}", advice(flags, finding)))
    };
    let printed = if flags.show.json {
        // The JSON has no place for it, and it is what tells why a program crashed.
        let _ = write!(io::stderr(), "{}", transcript::errors(failure));
        print(|out| write_json(out, &answer(problem, finding)))
    } else {
        in_words()
    };
    flags.show.save(&caption, || Ok(picture))?;
    saved?;
    match printed {
        // A reader that left early must not make a failed test look passed.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Exit::NoAnswer),
    }
}

fn answer(problem: Problem, Finding { failure, diagnosis, .. }: &Finding) -> Answer<'_> {
    let Counterexample { verdict, input, expected, run, .. } = failure;
    Answer::Failed {
        verdict: match verdict {
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::Crash | Verdict::MemoryLimit => "crash",
            Verdict::Timeout => "timeout",
            Verdict::OutputLimit => "output_limit",
        },
        input,
        expected,
        actual: &run.output,
        diagnosis: diagnosis.as_ref().map(|it| NamedMistake {
            mistake: it.mistake.name(),
            explanation: it.explanation(problem),
        }),
        likely_causes: if diagnosis.is_some() {
            Vec::new()
        } else {
            likely_causes(problem, *verdict, &run.errors)
        },
    }
}

/// The mistake, or else the likely causes, or else that there is nothing to say.
fn advice(flags: &Flags, Finding { failure, diagnosis, was_interrupted }: &Finding) -> String {
    let problem = flags.problem;
    if let Some(diagnosis @ Diagnosis { mistake, runs, .. }) = diagnosis {
        let text: String =
            diagnosis.explanation(problem).lines().map(|it| wrapped("", it)).collect();
        return format!("Your mistake: {}, which fits all {runs} runs\n{text}", mistake.name());
    }
    if let [_, file] = flags.command.as_slice()
        && failure.run.output.is_empty()
        && source::holds_a_class(problem, file.as_ref())
    {
        let help = source::how_to_test(problem, file.as_ref()).unwrap_or_default();
        return format!("Nothing calls your class Solution; {help}\n");
    }
    match likely_causes(problem, failure.verdict, &failure.run.errors).as_slice() {
        [] if *was_interrupted => "The search for the mistake was interrupted.\n".into(),
        [] => "No known mistake explains all of your program's outputs.\n".into(),
        causes => causes.iter().fold("Likely causes:\n".into(), |all, it| all + &wrapped("- ", it)),
    }
}

/// Whole lines, the first of which begins with `bullet`.
fn wrapped(bullet: &str, text: &str) -> String {
    let mut lines = Vec::<String>::new();
    // A position stays on one line.
    let mut words = text.split_inclusive(' ');
    while let Some(word) = words.next() {
        let is_open = word.starts_with('(') && word.ends_with(", ");
        let word = word.to_owned() + if is_open { words.next().unwrap_or_default() } else { "" };
        match lines.last_mut() {
            Some(line) if line.len() + word.trim_end().len() <= WIDTH => *line += &word,
            Some(_) => lines.push(" ".repeat(bullet.len()) + &word),
            None => lines.push(bullet.to_owned() + &word),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}
