//! Column generation, whose pruning rules carry the promise that a plan is optimal.

use super::case::{Case, for_cases};
use super::{first_tree, poor_tree};
use crate::group::effort::Effort;
use crate::group::exact::components::ColumnGeneration;
use crate::group::exact::subsets::{MAX_TERMINALS, best_tree};
use crate::group::graph::{Cost, SteinerTree};
use crate::group::solve::{Stage, solve_network};

const MAX_ROUNDS: usize = 12;

/// Checks every round against the optimum, and says whether they ended in a proof.
fn proves(case: &Case, optimum: Cost, start: &SteinerTree, effort: &mut Effort) -> bool {
    let mut cost = start.cost;
    let mut columns = ColumnGeneration::new(case.network(), cost, effort).unwrap();
    (0..MAX_ROUNDS).any(|_| {
        let round = columns.round(cost, effort).unwrap();
        assert!(round.lower_bound <= optimum, "seed {}", case.seed);
        if let Some(tree) = round.tree {
            case.check(&tree);
            assert!(std::mem::replace(&mut cost, tree.cost) > tree.cost, "seed {}", case.seed);
        }
        round.lower_bound == cost
    })
}

/// Starts from a good tree or a poor one. Nearly all cases must be proven, or the bound would be
/// too weak to show a wrong rule.
fn check_cases(seeds: u64, side: usize, members: usize, optimum: fn(&Case, &mut Effort) -> Cost) {
    let (mut tested, mut proven) = (0, 0);
    for_cases(seeds, side, members, |case, effort| {
        if case.network().terminals.len() > 1 {
            let start = if case.seed % 5 < 3 { first_tree } else { poor_tree };
            let (optimum, start) = (optimum(case, effort), start(case.network(), effort));
            tested += 1;
            proven += u64::from(proves(case, optimum, &start, effort));
        }
    });
    assert!(proven * 100 >= tested * 99, "{proven} of {tested}");
}

#[test]
fn the_bound_never_passes_the_plain_optimum() {
    for (seeds, side, members) in [(3000, 6, 5), (3000, 9, 6), (1500, 12, 7), (300, 14, 9)] {
        check_cases(seeds, side, members, |case, _| case.optimum());
    }
}

fn optimum_over_subsets(case: &Case, effort: &mut Effort) -> Cost {
    let known = first_tree(case.network(), effort).cost;
    best_tree(case.network(), 0, known, effort).unwrap().unwrap().cost
}

#[test]
fn the_bound_never_passes_the_optimum_over_subsets() {
    check_cases(600, 12, 20, optimum_over_subsets);
    check_cases(200, 24, 18, optimum_over_subsets);
}

#[test]
fn rounds_that_skip_pricing_keep_the_bound_and_end_in_a_proof() {
    let mut skipped = 0;
    for_cases(600, 16, 30, |case, effort| {
        let network = case.network();
        if network.terminals.len() == 1 {
            return;
        }
        let subsets = solve_network(network, &[Stage::Subsets], effort).unwrap().unwrap();
        let optimum = subsets.tree.cost;
        let mut cost = poor_tree(network, effort).cost;
        let mut columns = ColumnGeneration::new(network, cost, effort).unwrap();
        columns.starve_concatenation();
        let is_proven = (0..2 * MAX_ROUNDS).any(|_| {
            skipped += usize::from(!columns.needs_pricing());
            let round = columns.round(cost, effort).unwrap();
            assert!(round.lower_bound <= optimum, "seed {}", case.seed);
            cost = round.tree.map_or(cost, |tree| tree.cost);
            round.lower_bound == cost
        });
        assert!(is_proven, "seed {}", case.seed);
    });
    assert!(skipped > 0);
}

#[test]
fn the_solver_proves_groups_too_large_for_the_search_over_subsets() {
    let mut too_large = 0;
    for_cases(4, 56, 200, |case, effort| {
        let stages = &[Stage::ColumnGeneration];
        let answer = solve_network(case.network(), stages, effort).unwrap().unwrap();
        case.check_minimal(&answer.tree);
        assert_eq!(answer.lower_bound, answer.tree.cost, "seed {}", case.seed);
        too_large += usize::from(case.network().terminals.len() > MAX_TERMINALS);
    });
    assert!(too_large > 0);
}
