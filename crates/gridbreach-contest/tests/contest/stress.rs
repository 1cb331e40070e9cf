use std::io::{self, ErrorKind};
use std::time::Duration;

use gridbreach_contest::Problem::{self, *};
use gridbreach_contest::{Counterexample, Run, Stress, Verdict};

use crate::solvers::Bug::{self, *};
use crate::solvers::{assert_valid, parse, run};

const BUDGETED: &[Problem] = &[ManyBreaks, AnyEnds, OneBreak];
const ROUTES: &[Problem] = &[ManyBreaks, AnyEnds, OneBreak, FewestBreaks];
const CORNERS: &[Problem] = &[ManyBreaks, OneBreak, FewestBreaks];

/// Each mistake of logic, and the problems in which it can be made.
const MISTAKES: [(Bug, &[Problem]); 22] = [
    (VisitedIgnoresBreaks, BUDGETED),
    (VisitedKnowsOnlyWhetherAny, &[ManyBreaks]),
    (OneBreakTooMany, BUDGETED),
    (OneBreakTooFew, BUDGETED),
    (ReadsOnlyTheLastLayer, BUDGETED),
    (FewestBreaksFirst, BUDGETED),
    (NeverUpOrLeft, ROUTES),
    (NeverUp, ROUTES),
    (NeverLeft, ROUTES),
    (CellsAgainstMoves, BUDGETED),
    (MissesOneByOne, CORNERS),
    (AssumesTwoRows, CORNERS),
    (SwapsRowsAndColumns, ROUTES),
    (PlainQueue, &[FewestBreaks, Jailbreak]),
    (AddsTwoEscapes, &[Jailbreak]),
    (TakesTheLargerEscape, &[Jailbreak]),
    (PaysMeetingDoorThrice, &[Jailbreak]),
    (MeetsOnlyOnOpenCells, &[Jailbreak]),
    (SumsUnreachedCells, &[Jailbreak]),
    (NoWayRoundTheOutside, &[Jailbreak]),
    (KeepsBestBetweenCases, &[Jailbreak]),
    (KeepsMapBetweenCases, &[Jailbreak]),
];

fn stress(problem: Problem, seed: u64) -> Stress {
    let (cases, time_limit) = (Stress::DEFAULT_CASES, Duration::from_secs(10));
    Stress { problem, seed, cases, largest: false, time_limit }
}

/// The shrunk failure of `solver`. Every input on the way must be valid.
fn catch(stress: Stress, solver: impl Fn(&str, Duration) -> Run) -> Option<Counterexample> {
    let program = |input: &str, limit| {
        assert_valid(stress.problem, input);
        Ok(solver(input, limit))
    };
    stress.find(program).unwrap().map(|found| stress.shrink(found, program))
}

fn assert_every_mistake_is_caught(seed: u64) {
    for (bug, problems) in MISTAKES {
        for &problem in problems {
            let which = format!("{bug:?} in {problem:?} with seed {seed}");
            let found = catch(stress(problem, seed), |input, _| run(problem, bug, input));
            let Counterexample { input, expected, .. } = found.expect(&which);
            assert_eq!(expected, run(problem, Bug::None, &input).output, "{which}");
            assert_ne!(expected, run(problem, bug, &input).output, "{which}");
            assert!(input.len() <= 130, "{which}:\n{input}");
        }
    }
}

#[test]
fn the_default_test_catches_every_mistake_with_a_small_input() {
    assert_every_mistake_is_caught(0);
}

#[test]
fn other_seeds_catch_every_mistake_too() {
    (1..=12).for_each(assert_every_mistake_is_caught);
}

#[test]
fn marking_cells_on_leaving_the_queue_times_out() {
    for &problem in BUDGETED {
        let solver = |input: &str, _| run(problem, MarksOnLeavingTheQueue, input);
        let found = catch(stress(problem, 0), solver).expect("a failure");
        assert_eq!(found.verdict, Verdict::Timeout);
        assert!(solver(&found.input, Duration::ZERO).mishap.is_some());
    }
}

#[test]
fn right_solvers_pass_and_see_small_inputs_first() {
    for problem in Problem::ALL {
        let stress = stress(problem, 0);
        let mut longest_sides = Vec::new();
        let found = stress.find(|input, _| {
            let maps = parse(problem, input);
            longest_sides.extend(maps.iter().map(|map| map.rows().max(map.cols())).max());
            Ok(run(problem, Bug::None, input))
        });
        assert!(found.unwrap().is_none(), "{problem:?}");
        assert_eq!(longest_sides.len(), stress.total());
        assert_eq!(longest_sides[0], *problem.sides().start());
        assert!(longest_sides[..stress.cases / 2].iter().all(|&side| side <= 8));
        assert_eq!(longest_sides.last(), Some(problem.sides().end()));
    }
}

#[test]
fn the_largest_maps_come_only_when_asked_for() {
    let solver = |input: &str, _| match parse(FewestBreaks, input).as_slice() {
        [map] if map.rows() * map.cols() == 100 * 100 => Run::default(),
        _ => run(FewestBreaks, Bug::None, input),
    };
    let usual = Stress { cases: 20, ..stress(FewestBreaks, 0) };
    assert!(catch(usual, solver).is_none());
    let found = catch(Stress { largest: true, ..usual }, solver).expect("a failure");
    assert_eq!(found.input, format!("100 100\n{}", format!("{:0100}\n", 0).repeat(100)));
}

#[test]
fn spacing_of_the_output_does_not_matter() {
    let solver = |input: &str, _| {
        let output = run(Jailbreak, Bug::None, input).output.replace('\n', " \r\n");
        Run { output: output.trim_end().into(), ..Run::default() }
    };
    assert!(catch(Stress { cases: 20, ..stress(Jailbreak, 0) }, solver).is_none());
}

/// A solver of 2206 that times out if `is_slow` says so of the map's rows and the limit.
fn slow_when(is_slow: impl Fn(usize, Duration) -> bool) -> impl Fn(&str, Duration) -> Run {
    move |input, limit| match is_slow(parse(OneBreak, input)[0].rows(), limit) {
        true => Run { mishap: Some((Verdict::Timeout, format!("{limit:?}"))), ..Run::default() },
        false => run(OneBreak, Bug::None, input),
    }
}

#[test]
fn a_shrunk_time_out_overruns_the_real_limit() {
    let stuck = catch(stress(OneBreak, 0), slow_when(|rows, _| rows >= 11)).unwrap();
    assert_eq!(stuck.input, format!("11 1\n{}", "0\n".repeat(11)));
    assert_eq!(stuck.run.mishap.unwrap().1, "10s");

    let a_second_a_row = slow_when(|rows, limit| rows as u64 > limit.as_secs());
    let slow = catch(stress(OneBreak, 0), a_second_a_row).unwrap();
    assert!(slow.cases[0].grid.rows() > 10);
}

#[test]
fn an_interrupted_shrinking_keeps_a_real_failure() {
    let stress = stress(ManyBreaks, 0);
    let solver = |input: &str| run(ManyBreaks, NeverUp, input);
    let found = stress.find(|input, _| Ok(solver(input))).unwrap().unwrap();
    let mut runs = 0;
    let shrunk = stress.shrink(found, |input, _| {
        runs += 1;
        if runs < 5 { Ok(solver(input)) } else { Err(io::Error::from(ErrorKind::Interrupted)) }
    });
    assert_eq!(runs, 5);
    assert_ne!(solver(&shrunk.input).output, shrunk.expected);
}

#[test]
fn the_failed_case_is_the_first_with_a_wrong_answer() {
    let found =
        catch(stress(Jailbreak, 0), |input, _| run(Jailbreak, KeepsBestBetweenCases, input));
    assert_eq!(found.map(|found| (found.cases.len(), found.failed_case())), Some((2, 1)));
}
