//! A watcher can end a search before its first plan, and a time limit cannot.

use std::ops::ControlFlow;
use std::time::Duration;

use gridbreach::{Grid, Group, PlanOutcome, Progress};

/// Plain rock, with members spread over it.
fn rock(side: usize, members: usize) -> (Grid, Vec<(usize, usize)>) {
    let members = (1..=members).map(|nth| (nth * 7919 % side, nth * nth * 613 % side)).collect();
    (Grid::from_vec(side, side, vec![1; side * side]).unwrap(), members)
}

/// Connects the group with a watcher that breaks when `is_enough`, and returns all that it saw.
fn watch_until(
    grid: &Grid,
    members: Vec<(usize, usize)>,
    time_limit: Duration,
    is_enough: impl Fn(Progress) -> bool + Sync,
) -> (PlanOutcome, Vec<Progress>) {
    let mut seen = Vec::new();
    let outcome = grid.connect(&Group::new(members).time_limit(time_limit).watch(|progress| {
        seen.push(progress);
        if is_enough(progress) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }));
    (outcome.unwrap(), seen)
}

#[test]
fn a_break_at_the_first_call_gets_a_plan_on_a_small_map() {
    for members in [3, 200] {
        let (grid, members) = rock(100, members);
        let (outcome, seen) = watch_until(&grid, members, Duration::MAX, |_| true);
        assert!(seen.len() == 1 && seen[0].has_plan());
        assert_eq!(outcome.found().unwrap().breaks(), seen[0].breaks());
    }
}

#[test]
fn a_break_ends_a_long_first_plan() {
    // The first call comes during the search on the smaller map, and during the graph's
    // construction on the larger.
    for (side, members) in [(350, 30), (1500, 2)] {
        let (grid, members) = rock(side, members);
        let (outcome, seen) = watch_until(&grid, members, Duration::MAX, |_| true);
        assert_eq!(outcome, PlanOutcome::Interrupted);
        assert!(seen.len() == 1 && !seen[0].has_plan());
    }
}

#[test]
fn a_time_limit_waits_for_a_long_first_plan() {
    let (grid, members) = rock(1000, 30);
    let (outcome, seen) = watch_until(&grid, members, Duration::ZERO, |_| false);
    assert!(!seen[0].has_plan());
    assert_eq!(outcome.found().unwrap().breaks(), seen.last().unwrap().breaks());
    assert!(seen.is_sorted_by(|early, late| {
        early.breaks() >= late.breaks() && early.lower_bound() <= late.lower_bound()
    }));
}
