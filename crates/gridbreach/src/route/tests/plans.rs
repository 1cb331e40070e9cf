//! The table of plans: which row a query takes, and what the docs say of it.

use rand::prelude::*;

use super::cases::Rng;
use super::kernels::serpentine;
use super::twin::Twin;
use crate::route::select::plans::{FIELD_PLANS, PLANS};
use crate::{Grid, Moves, Query, Searcher};

const SIDE: usize = 111;

fn noise(density: f64) -> Grid {
    let mut rng = Rng::seed_from_u64(1);
    Grid::from_fn(SIDE, SIDE, |_| u8::from(rng.random_bool(density)).into()).unwrap()
}

/// One query for each plan, in the table's order.
fn examples() -> Vec<(Grid, Query)> {
    let rooms = Grid::from_fn(SIDE, SIDE, |at| {
        u8::from(at.row % 20 == 3 && at.col % 40 != 30 - at.row / 4).into()
    })
    .unwrap();
    let (lanes, cluttered, cramped) = (serpentine(SIDE, SIDE), noise(0.2), noise(0.4));
    let mut walled = rooms.clone();
    (0..SIDE).for_each(|col| walled[(3, col)] = 1.into());
    let trip = |row: usize| Query::new((0, 0), (row, row));
    let (far, near, next_door) = (trip(SIDE - 1), trip(20), Query::new((2, 0), (4, 0)));
    let eight = |query: &Query| query.clone().moves(Moves::Eight);
    let mut linked = rooms.clone();
    linked.link((9, 9), (70, 70), 3).unwrap();
    let prepared = cluttered.mover(Query::default().price(3)).unwrap();
    prepared.prepare(&cluttered, Some(3.0)).unwrap().found().unwrap();
    vec![
        (cluttered.clone(), prepared.query((0, 0), (SIDE - 1, SIDE - 1))),
        (linked.clone(), far.clone().budget(0)),
        (linked, far.clone().price(3)),
        (walled.clone(), far.clone().size(2)),
        (rooms.clone(), near.clone().size(2).price(3)),
        (rooms.clone(), Query::between([(0, 0)], (0..SIDE).map(|col| (9, col))).budget(0)),
        (lanes.clone(), far.clone().budget(0)),
        (rooms.clone(), far.clone().budget(0)),
        (serpentine(SIDE, 5), Query::new((0, 0), (SIDE - 1, 0)).budget(2)),
        (lanes.clone(), near.clone().budget(9)),
        (lanes.clone(), far.clone().budget(2)),
        (cramped.clone(), near.clone().budget(1)),
        (cramped.clone(), far.clone().budget(9)),
        (cramped.clone(), near.clone().budget(3)),
        (cluttered.clone(), far.clone().budget(0)),
        (rooms.clone(), far.clone().budget(2)),
        (rooms.clone(), far.clone().budget(5)),
        (lanes.clone(), eight(&far).budget(2)),
        (walled, eight(&far)),
        (rooms.clone(), eight(&near).budget(5)),
        (rooms.clone(), next_door.price(3)),
        (rooms.clone(), eight(&near).budget(2)),
        (cramped, far.clone().price(3)),
        (rooms.clone(), eight(&far).budget(5)),
        (rooms, far.price(3)),
    ]
}

#[test]
fn every_plan_is_taken_and_answers_rightly() {
    let (examples, mut searcher, mut missed) = (examples(), Searcher::new(), Vec::new());
    assert_eq!(examples.len(), PLANS.len());
    for ((grid, query), plan) in examples.iter().zip(PLANS) {
        let (twin, route) = (Twin::new(grid, query), searcher.route(grid, query).unwrap().found());
        assert_eq!(route.map(|route| twin.certify_answer(&route)), twin.best());
        let trace = searcher.stats().to_string();
        if !trace.contains(&format!("plan \"{}\"", plan.name)) {
            missed.push((plan.name, trace));
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn every_plan_for_a_field_is_taken() {
    let (grid, around, mut searcher) =
        (serpentine(SIDE, SIDE), || Query::around([(0, 0)]), Searcher::new());
    let examples = [
        (around().size(2).budget(2), "ran label-setting search"),
        (around(), "tiles in layers gave up; Δ-stepping in corridors answered"),
        (around().price(3), "tiles in one layer answered"),
        (around().budget(20), "tiles in one layer gave up; tiles in layers answered"),
        (around().budget(2), "tiles in layers answered"),
    ];
    assert_eq!(examples.len(), FIELD_PLANS.len());
    for ((query, steps), plan) in examples.iter().zip(FIELD_PLANS) {
        drop(searcher.field(&grid, query).unwrap());
        let trace = searcher.stats().to_string();
        assert!(trace.starts_with(&format!("plan \"{}\": {steps}", plan.name)), "{trace}");
    }
}

#[test]
fn the_trace_tells_what_became_of_each_step() {
    let mut searcher = Searcher::new();
    let query = Query::between([(0, 0), (0, 1)], [(SIDE - 1, 0)]).budget(40);
    drop(searcher.route(&serpentine(SIDE, SIDE), &query));
    let declined = "minimum-detour search declined; breadth-first search declined; ";
    let trace = searcher.stats().to_string();
    assert!(trace.starts_with(&format!("plan \"unit moves across lanes\": {declined}")), "{trace}");
    drop(searcher.route(&serpentine(201, 201), &Query::new((0, 0), (200, 0)).budget(2)));
    let trace = searcher.stats().to_string();
    assert!(
        trace.contains("breadth-first search gave up; coordinate compression answered; "),
        "{trace}"
    );
}

#[test]
fn the_search_that_wins_by_far_answers_first() {
    let wide_lanes = Grid::from_fn(400, 400, |at| {
        u8::from(at.row / 5 % 2 == 1 && at.col / 5 != [79, 0][at.row / 10 % 2]).into()
    })
    .unwrap();
    let (across, detours) = (Query::new((0, 0), (60, 50)), "minimum-detour search answered");
    let cases = [
        (serpentine(SIDE, SIDE), across.clone().budget(30), detours),
        (noise(0.31), across.clone().budget(1), detours),
        (noise(0.4), across.budget(10), detours),
        (wide_lanes, Query::new((0, 0), (390, 399)).budget(2), "coordinate compression answered"),
    ];
    for (grid, query, expected) in cases {
        let mut searcher = Searcher::new();
        assert!(searcher.route(&grid, &query).unwrap().found().is_some());
        let trace = searcher.stats().to_string();
        assert!(trace.contains(expected) && !trace.contains("breadth-first"), "{trace}");
    }
}

#[test]
fn the_docs_list_every_plan_in_order() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/route-algorithms.md");
    let page = std::fs::read_to_string(path).unwrap().to_lowercase();
    let tables = page.split("| plan |").skip(1);
    let names =
        tables.flat_map(|table| table.lines().skip(2).map_while(|row| row.split('|').nth(1)));
    let plans = PLANS.iter().map(|plan| plan.name).chain(FIELD_PLANS.iter().map(|plan| plan.name));
    assert_eq!(names.map(str::trim).collect::<Vec<_>>(), plans.collect::<Vec<_>>());
}

#[test]
fn a_step_that_must_hold_the_whole_map_leaves_a_tight_cap_to_the_next() {
    let mut rng = Rng::seed_from_u64(2);
    let grid = Grid::from_fn(1000, 1000, |_| u8::from(rng.random_bool(0.45)).into()).unwrap();
    let (query, mut searcher) = (Query::new((400, 400), (530, 530)).price(3), Searcher::new());
    let capped = searcher.length(&grid, &query.clone().max_memory(1_500_000)).unwrap();
    assert!(searcher.stats().to_string().contains("FIFO relaxation declined"));
    assert_eq!(capped, grid.length(&query).unwrap());
}
