//! Each stage by itself, against a plain subset program and flood fill.

mod all_areas;
mod case;
mod components;
mod pricing;

use super::bounds::{Dual, Reduction};
use super::effort::Effort;
use super::exact::subsets::best_tree;
use super::exact::three_terminals;
use super::graph::{INFINITE, Network, Node, SteinerTree};
use super::heuristics::{
    LocalSearch, drop_needless_walls, relocate_key_vertices, shortest_path_heuristic,
};
use super::solve::{Stage, solve_network};
use case::for_cases;

fn first_tree(network: &Network, effort: &mut Effort) -> SteinerTree {
    let grown = shortest_path_heuristic(network, network.terminals[0], effort).unwrap().unwrap();
    drop_needless_walls(network, &grown, effort).unwrap()
}

/// A valid tree that is far from the best.
fn poor_tree(network: &Network, effort: &mut Effort) -> SteinerTree {
    drop_needless_walls(network, &network.tree((0..network.len() as Node).collect()), effort)
        .unwrap()
}

fn dual(network: &Network, root: usize, effort: &mut Effort) -> Dual {
    let mut dual = Dual::new(network, root, effort).unwrap();
    dual.ascend(network, effort, |_, _, _| ()).unwrap();
    dual
}

#[test]
fn three_terminals_get_the_optimum() {
    for members in 1..=3 {
        for_cases(300, 16, members, |case, effort| {
            if case.network().terminals.len() <= 3 {
                let tree = three_terminals::best_tree(case.network(), effort).unwrap().unwrap();
                case.check(&tree);
                assert_eq!(tree.cost, case.optimum(), "seed {}", case.seed);
            }
        });
    }
}

#[test]
fn reverse_deletion_leaves_no_needless_wall() {
    for_cases(200, 16, 9, |case, effort| {
        case.check_minimal(&first_tree(case.network(), effort));
        case.check_minimal(&poor_tree(case.network(), effort));
    });
}

#[test]
fn the_bound_never_exceeds_the_optimum_wherever_it_stops() {
    for_cases(300, 16, 6, |case, effort| {
        let (network, optimum) = (case.network(), case.optimum());
        for root in 0..network.terminals.len() {
            let whole = dual(network, root, effort).bound;
            assert!((optimum / 2..=optimum).contains(&whole), "seed {}", case.seed);
            let mut partial = Dual::new(network, root, effort).unwrap();
            let stopped_early = |effort: &mut Effort| {
                effort.limit_work(case.seed);
                partial.ascend(network, effort, |_, _, _| ())
            };
            effort.attempt(stopped_early).unwrap();
            assert!(partial.bound <= whole, "seed {}", case.seed);
        }
    });
}

#[test]
fn shrinking_from_every_root_keeps_the_optimum() {
    for_cases(300, 16, 6, |case, effort| {
        let optimum = case.optimum();
        let mut reduction = Reduction::new(case.network());
        for root in 0..case.network().terminals.len() {
            let dual = dual(reduction.network(), root, effort);
            reduction = reduction.shrink(&dual, optimum - dual.bound, effort).unwrap();
        }
        let tree = reduction
            .lift(&best_tree(reduction.network(), 0, INFINITE - 1, effort).unwrap().unwrap())
            .unwrap();
        case.check(&tree);
        assert_eq!(tree.cost, optimum, "seed {}", case.seed);
    });
}

#[test]
fn the_exact_stage_finds_the_optimum_if_and_only_if_the_target_allows() {
    for_cases(300, 14, 8, |case, effort| {
        let (network, optimum) = (case.network(), case.optimum());
        for root in 0..network.terminals.len() {
            for target in [optimum.saturating_sub(1), optimum, optimum + 3, INFINITE - 1] {
                let tree = best_tree(network, root, target, effort).unwrap();
                let cost = tree.inspect(|tree| case.check(tree)).map(|tree| tree.cost);
                assert_eq!(cost, (optimum <= target).then_some(optimum), "seed {}", case.seed);
            }
        }
    });
}

#[test]
fn all_roots_agree_on_groups_too_large_for_the_plain_program() {
    for_cases(60, 30, 18, |case, effort| {
        let network = case.network();
        let answer = solve_network(network, Stage::ALL, effort).unwrap().unwrap();
        case.check_minimal(&answer.tree);
        assert_eq!(answer.lower_bound, answer.tree.cost, "seed {}", case.seed);
        for root in (0..network.terminals.len()).step_by(4) {
            let tree = best_tree(network, root, answer.tree.cost, effort).unwrap();
            assert_eq!(tree.map(|tree| tree.cost), Some(answer.tree.cost), "seed {}", case.seed);
        }
    });
}

#[test]
fn relocation_never_makes_a_tree_dearer_and_often_cheaper() {
    let mut improved = [0; 2];
    for_cases(300, 24, 12, |case, effort| {
        let network = case.network();
        let trees = [first_tree(network, effort), poor_tree(network, effort)];
        for (tree, improved) in trees.iter().zip(&mut improved) {
            let relocated = relocate_key_vertices(network, tree, effort).unwrap();
            case.check(&relocated);
            assert!(relocated.cost <= tree.cost, "seed {}", case.seed);
            *improved += usize::from(relocated.cost < tree.cost);
        }
    });
    assert!(improved[0] > 50 && improved[1] > 150, "{improved:?}");
}

#[test]
fn every_subproblem_leaves_a_valid_tree_that_is_no_dearer() {
    for_cases(150, 24, 16, |case, effort| {
        let mut tree = poor_tree(case.network(), effort);
        let mut search = LocalSearch::new(case.network(), &tree, 3).unwrap();
        let mut before = tree.cost;
        while search.step(&mut tree, effort).unwrap() {
            case.check(&tree);
            assert!(std::mem::replace(&mut before, tree.cost) >= tree.cost, "seed {}", case.seed);
        }
    });
}

#[test]
fn a_pass_in_two_levels_improves_a_crowd() {
    for_cases(2, 160, 1500, |case, effort| {
        let mut tree = first_tree(case.network(), effort);
        let before = tree.cost;
        let mut search = LocalSearch::new(case.network(), &tree, 2).unwrap();
        while search.step(&mut tree, effort).unwrap() {}
        case.check(&tree);
        assert!(tree.cost < before, "seed {}", case.seed);
    });
}

#[test]
fn all_stages_together_prove_the_optimum_and_quick_ones_bracket_it() {
    for_cases(400, 20, 7, |case, effort| {
        let optimum = case.optimum();
        let quick = solve_network(case.network(), &[], effort).unwrap().unwrap();
        case.check_minimal(&quick.tree);
        assert!(quick.lower_bound <= optimum, "seed {}", case.seed);
        let full = solve_network(case.network(), Stage::ALL, effort).unwrap().unwrap();
        case.check(&full.tree);
        assert_eq!((full.lower_bound, full.tree.cost), (optimum, optimum), "seed {}", case.seed);
    });
}
