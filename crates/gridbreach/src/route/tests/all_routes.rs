//! Fields and flows.

use std::collections::BTreeMap;

use rand::RngExt;

use super::cases::{self, Rng, Shaken, anything, for_seeds, pick};
use super::lines::{any_range, is_in_range};
use super::twin::{self, Twin, UNIT, positions};
use super::*;
use crate::{Flow, Length, Position, Query, Route};

/// Lifts every starting value of the twin above 0.
const LIFT: f64 = 1e8;

fn any_limits(rng: &mut Rng, query: Query) -> Query {
    let price = pick(rng, &[0.0, 0.5, 7.0, 1e6]);
    let query = match rng.random_range(0..4) {
        0 => query.price(price),
        1 => query.budget(cases::budget(rng)).price(price),
        _ => query.budget(cases::budget(rng)),
    };
    if rng.random_bool(0.4) { query.max_length(pick(rng, &[0, 4, 20])) } else { query }
}

fn limit(query: &Query, lift: f64) -> u128 {
    query.max_length.map_or(u128::MAX, |length| twin::units(length.as_f64() + lift).into())
}

#[test]
fn a_field_has_the_best_route_to_every_cell() {
    let mut searcher = Shaken::default();
    for_seeds(900, |rng| {
        let (grid, query) = anything(rng);
        let query = any_limits(rng, query);
        let twin = Twin::new(&grid, &query);
        let (fronts, mut reached) = (twin.fronts(), Vec::new());
        let field =
            searcher.ask(rng, |searcher| searcher.field(&grid, &query)).unwrap().found().unwrap();
        for (at, length) in positions(&grid).zip(field.lengths()) {
            let best = twin.preferred(fronts.get(&at).into_iter().flatten().copied());
            let best = best.filter(|&best| twin.cost(best) <= limit(&query, 0.0));
            assert_eq!(
                length.zip(field.breaks(at)),
                best.map(|(length, breaks)| (twin::length(length), breaks))
            );
            assert_eq!(
                field.route(at).map(|route| twin.certify(&route, query.starts(), &[at])),
                best
            );
            reached.extend(best.map(|_| at));
        }
        assert_eq!(field.reached().unwrap(), reached);
        let mut nearest = vec![0; grid.rows() * grid.cols()];
        field.write_nearest(&mut nearest).unwrap();
        let index = |route: Route| query.starts().iter().position(|&at| at == route.path()[0]);
        let indices = positions(&grid).map(|at| field.route(at).and_then(index));
        assert_eq!(nearest, indices.map(|it| it.map_or(-1, |it| it as i32)).collect::<Vec<_>>());
        let mut table = vec![0.0; grid.rows() * grid.cols()];
        field.write_lengths(&mut table);
        assert!(field.lengths().map(|it| it.map_or(f64::INFINITY, Length::as_f64)).eq(table));
        assert_eq!(field.length((grid.rows(), 0)), None::<Length>);
        searcher.ask(rng, |searcher| searcher.recycle_field(field));
    });
    searcher.assert_ran(&[TILES, CORRIDORS, LABELS]);
}

/// Checks a flow at one budget, given each goal's starting value.
fn check_flow(twin: &Twin, flow: &Flow, goals: &[(Position, f64)]) {
    let arrives =
        |at, goal| twin.covered(at).any(|cell| is_in_range(twin, &flow.query, cell, goal));
    let mut values = BTreeMap::new();
    for (at, &(goal, value)) in
        positions(twin.grid).flat_map(|at| goals.iter().map(move |goal| (at, goal)))
    {
        if value.is_finite() && arrives(at, goal) {
            let least = values.entry(at).or_insert(u64::MAX);
            *least = twin::units(value + LIFT).min(*least);
        }
    }
    let fronts = twin.fronts_towards(values.iter().map(|(&at, &value)| (at, value)));
    let mut table = vec![0.0; flow.rows() * flow.cols()];
    flow.write_costs(&mut table);
    assert!(flow.costs().eq(table));
    let mut nearest = vec![0; flow.rows() * flow.cols()];
    flow.write_nearest(&mut nearest).unwrap();
    for ((start, cost), nearest) in positions(twin.grid).zip(flow.costs()).zip(nearest) {
        let pairs = fronts.get(&start).into_iter().flatten().copied();
        let best = twin.preferred(pairs.filter(|pair| pair.1 <= flow.budget().unwrap_or(u32::MAX)));
        let Some(best) = best.filter(|&best| twin.cost(best) <= limit(&flow.query, LIFT)) else {
            assert_eq!(
                (cost, flow.breaks(start), flow.next(start), flow.route(start)),
                (f64::INFINITY, None, start, None)
            );
            assert_eq!(nearest, -1);
            continue;
        };
        let expected =
            (twin.cost(best) as i128 - i128::from(twin::units(LIFT))) as f64 / UNIT as f64;
        assert!(
            (cost - expected).abs() <= 1e-12 * expected.abs(),
            "{cost} for {expected} at {start}"
        );
        assert_eq!(flow.breaks(start), Some(best.1));

        let route = flow.route(start).unwrap();
        let end = route.path()[route.steps()];
        let (length, breaks) = twin.certify(&route, &[start], &[end]);
        assert_eq!((length + values[&end], breaks), best);
        let (goal, value) = goals[nearest as usize];
        assert!(arrives(end, goal) && twin::units(value + LIFT) == values[&end]);

        let (mut at, mut left, mut paid) = (start, flow.clone(), (0, 0));
        while let Some(next) = Some(left.next(at)).filter(|&next| next != at) {
            let (length, breaks) = twin.step(at, next).expect("a legal move");
            (at, paid) = (next, (paid.0 + length, paid.1 + breaks));
            if let Some(budget) = left.budget().filter(|_| breaks > 0) {
                left = left.at_budget(budget - breaks).unwrap();
            }
        }
        assert_eq!((paid.0 + values[&at], paid.1), best);
    }
}

#[test]
fn following_a_flow_achieves_its_cost_at_every_budget() {
    let mut searcher = Shaken::default();
    for_seeds(600, |rng| {
        let (grid, query) = anything(rng);
        let values: &[f64] = pick(rng, &[&[0.0][..], &[0.0, -2.5, 6.0, 90_000.0]]);
        let goals: Vec<_> = query.goals().iter().map(|&at| (at, pick(rng, values))).collect();
        let query = any_limits(
            rng,
            if values.len() > 1 { query.goal_values(goals.clone()) } else { query },
        );
        let query = if rng.random_bool(0.3) { any_range(rng, query) } else { query };
        let twin = Twin::new(&grid, &query);
        let flow =
            searcher.ask(rng, |searcher| searcher.flow(&grid, &query)).unwrap().found().unwrap();
        check_flow(&twin, &flow, &goals);
        match query.budget {
            Some(budget) => check_flow(
                &twin,
                &flow.at_budget(rng.random_range(0..=budget.min(12))).unwrap(),
                &goals,
            ),
            None => assert!(flow.at_budget(0).is_err()),
        }
        searcher.ask(rng, |searcher| searcher.recycle_flow(flow));
    });
    searcher.assert_ran(&[TILES, CORRIDORS, LABELS]);
}

#[test]
fn fleeing_starts_from_the_scaled_costs() {
    let mut searcher = Shaken::default();
    for_seeds(100, |rng| {
        let (grid, query) = anything(rng);
        let query = query.size(1).budget(rng.random_range(0..3));
        let query = if rng.random_bool(0.3) { any_range(rng, query) } else { query };
        let chase = grid.flow(&query).unwrap().found().unwrap();
        let value = |at| chase.cost(at).map_or(f64::INFINITY, |cost| -2.0 * cost);
        let goals: Vec<_> = positions(&grid).map(|at| (at, value(at))).collect();
        let escape = searcher
            .ask(rng, |searcher| searcher.flee(&grid, &chase, 2.0))
            .unwrap()
            .found()
            .unwrap();
        check_flow(&Twin::new(&grid, &query), &escape, &goals);
    });
}

#[test]
fn a_matrix_has_the_length_of_each_best_route() {
    let (mut searcher, mut with_breaks) = (Shaken::default(), 0);
    for_seeds(300, |rng| {
        let (mut grid, query) = anything(rng);
        let (sources, targets) = (&query.starts()[..query.starts().len().min(3)], query.goals());
        if rng.random_bool(0.2) {
            let ends = pick(rng, &[sources, targets]);
            grid[pick(rng, ends)] = crate::Cell::SOLID;
        }
        let query = cases::any_objective(rng, query.clone().with_ends(sources, targets));
        let rows = grid.matrix(&query).unwrap().found().unwrap();
        assert_eq!(rows.len(), sources.len());
        for (source, row) in sources.iter().zip(rows) {
            let query = query.clone().with_ends([source], targets);
            let fronts = Twin::new(&grid, &query).fronts();
            let best = targets.iter().map(|&target| {
                let twin = Twin { goals: vec![target], ..Twin::new(&grid, &query) };
                twin.preferred(twin::arrivals(&fronts, &twin.ends()))
            });
            let best: Vec<_> = best.collect();
            with_breaks += best.iter().flatten().filter(|best| best.1 > 0).count();
            assert!(best.iter().map(|best| best.map(|it| twin::length(it.0))).eq(row.clone()));
            assert_eq!(
                searcher.ask(rng, |it| it.matrix_row(&grid, &query)).unwrap().found(),
                Some(row)
            );
        }
    });
    assert!(with_breaks > 100);
}

#[test]
fn a_matrix_refuses_what_its_rows_would() {
    let (grid, around) = (crate::Grid::new(2, 2).unwrap(), crate::Query::around([(0, 0)]));
    assert!(matches!(grid.matrix(&around), Err(crate::Error::Missing { .. })));
    let valued = around.goal_values([((1, 1), 3.0)]);
    assert!(matches!(grid.matrix(&valued), Err(crate::Error::Unsupported { .. })));
}
