//! Exclusive moves along a flow.

use std::collections::BTreeSet;

use rand::prelude::*;

use super::cases::{anything, for_seeds, pick};
use super::twin::{Twin, UNIT, positions};
use crate::{Grid, Position, Query, Searcher};

#[test]
fn each_mover_takes_its_best_move_that_ends_up_free() {
    let (mut searcher, mut sidesteps, mut waits) = (Searcher::new(), 0, 0);
    for_seeds(500, |rng| {
        let (grid, query) = anything(rng);
        let query = query.size(1).budget(3).price(pick(rng, &[0.0, 2.0]));
        let (twin, flow) = (Twin::new(&grid, &query), grid.flow(&query).unwrap().found().unwrap());
        let share = pick(rng, &[0.2, 0.6, 1.0]);
        let mut before: Vec<_> = positions(&grid).filter(|_| rng.random_bool(share)).collect();
        before.shuffle(rng);
        let budgets: Vec<u32> = before.iter().map(|_| rng.random_range(0..=3)).collect();
        let mut after = before.clone();
        searcher.next_exclusive(&grid, &flow, &mut after, &budgets).unwrap();
        let taken = BTreeSet::from_iter(after.iter().copied());
        assert_eq!(taken.len(), after.len());
        for ((from, to), budget) in before.into_iter().zip(after).zip(budgets) {
            let own = flow.at_budget(budget).unwrap();
            let total = |to: Position| {
                let step = twin.step(from, to)?;
                let rest = flow.at_budget(budget.checked_sub(step.1)?).unwrap().cost(to)?;
                (rest < own.cost(from)?).then(|| twin.cost(step) as f64 / UNIT as f64 + rest)
            };
            let chosen = if to == from { f64::INFINITY } else { total(to).expect("a useful move") };
            let is_better = |&other: &_| total(other).is_some_and(|total| total < chosen - 1e-6);
            assert!(twin.around(from).filter(is_better).all(|other| taken.contains(&other)));
            sidesteps += usize::from(to != from && to != own.next(from));
            waits += usize::from(to == from && to != own.next(from));
        }
    });
    assert!(sidesteps > 1000 && waits > 1000, "{sidesteps} {waits}");
}

#[test]
fn two_that_meet_head_on_swap() {
    let grid = Grid::from_rows([[0, 1, 0], [0, 255, 0], [0, 255, 0], [0, 0, 0]]).unwrap();
    let flow = grid.flow(&Query::towards([(0, 2)]).budget(1)).unwrap().found().unwrap();
    let [digger, walker] = [(1, 0), (0, 0)].map(Position::from);
    let mut movers = [digger, walker];
    grid.next_exclusive(&flow, &mut movers, &[1, 0]).unwrap();
    assert_eq!(movers, [walker, digger]);
}

#[test]
fn movers_on_one_cell_spread_out() {
    let grid = Grid::new(3, 3).unwrap();
    let flow = grid.flow(&Query::towards([(0, 0)])).unwrap().found().unwrap();
    let mut movers = [(1, 1), (1, 1), (1, 1), (1, 2)].map(Position::from);
    grid.next_exclusive(&flow, &mut movers, &[]).unwrap();
    assert_eq!(movers, [(0, 1), (1, 0), (1, 1), (0, 2)].map(Position::from));
}
