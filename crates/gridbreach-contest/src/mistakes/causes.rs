//! What usually lies behind a failure that has no answer to compare.

use crate::{Mistake, Problem, Verdict};

const ENDLESS: &str = "A loop that never ends, or a read that waits for more input.";
const SLOW_QUEUE: &str =
    "A queue that shifts all its entries on each removal, such as a list's `pop(0)`.";
const REPEATED_SEARCH: &str =
    "A new search for each {wall}, or a recursion that tries every route.";
const WRONG_LAYER: &str = "Testing one visited flag at {a wall} but setting another, so that the \
                           {wall} is queued again and again.";
const REQUEUEING: &str = "Queueing a cell again when its count has not improved: `<=` for `<`, or \
                          a mark that is set too late.";
const OFF_THE_MAP: &str = "An index off the map: test a neighbour's bounds before you read it, and \
                           check that rows and columns are not swapped.";
const LAYERS: &str = "An array with no place for the last count of {break}s: they run from 0 up to \
                      and including {budget}.";
const RECURSION: &str = "A recursion that goes as deep as a route is long.";
const LINE_END: &str = "The line's end was read as a cell: strip the line, as in \
                        `sys.stdin.readline().strip()`.";
const DEBUGGING: &str = "Debugging output, which belongs on standard error.";

/// The usual causes of `verdict` in `problem`, the commonest first. A wrong answer has none.
/// `errors` is what the program wrote to standard error.
pub fn likely_causes(problem: Problem, verdict: Verdict, errors: &str) -> Vec<String> {
    let has_budget = problem.has_budget();
    let late = Mistake::LateMarking;
    let growing = match has_budget {
        true => format!("{}. {}.", late.title(problem), late.reason(problem)),
        false => REQUEUEING.into(),
    };
    let reading = format!("Reading another format than this one: {}.", problem.format());
    // Only a traceback's last line is the exception. Code or debugging output may hold `'\n'` too.
    let shows_line_end = errors.trim_end().lines().last().is_some_and(|it| it.contains(r"'\n'"));
    let if_budget = |cause| has_budget.then_some(cause);
    let causes: &[Option<&str>] = match verdict {
        Verdict::WrongAnswer => &[],
        Verdict::Timeout => &[
            Some(&growing),
            if_budget(WRONG_LAYER),
            Some(REPEATED_SEARCH),
            Some(SLOW_QUEUE),
            Some(ENDLESS),
        ],
        Verdict::MemoryLimit => &[Some(&growing), if_budget(WRONG_LAYER), Some(RECURSION)],
        Verdict::Crash if shows_line_end => &[Some(LINE_END)],
        Verdict::Crash => &[Some(OFF_THE_MAP), if_budget(LAYERS), Some(&reading), Some(RECURSION)],
        Verdict::OutputLimit => &[Some(DEBUGGING), Some("A loop that prints and never ends.")],
    };
    causes.iter().flatten().map(|cause| problem.say(cause)).collect()
}
