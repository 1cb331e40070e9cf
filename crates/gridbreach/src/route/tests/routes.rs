//! Best routes, partial routes and trade-offs.

use rand::RngExt;

use super::cases::{self, Shaken, any_objective, anything, for_seeds, pick};
use super::twin::{self, Twin, arrivals};
use super::*;
use crate::{Cell, Grid, Moves, Outcome, Position, Query, Searcher};

#[test]
fn routes_are_the_best_for_their_objective() {
    let mut searcher = Shaken::default();
    for_seeds(5000, |rng| {
        let (grid, query) = anything(rng);
        let query = any_objective(rng, query);
        let twin = Twin::new(&grid, &query);
        let expected = twin.best();
        let route = searcher.ask(rng, |searcher| searcher.route(&grid, &query)).unwrap().found();
        assert_eq!(route.map(|route| twin.certify_answer(&route)), expected);
        let length = searcher.ask(rng, |searcher| searcher.length(&grid, &query)).unwrap().found();
        assert_eq!(length, expected.map(|(length, _)| twin::length(length)));
    });
    searcher.assert_ran(&[GREEDY, HADLOCK, ZERO_ONE, TILES, LAGRANGIAN, LABELS]);
    searcher.assert_ran(&[FIFO, STEPPING, JUMP_POINTS, BREADTH_FIRST, BRANCHLESS]);
}

#[test]
fn the_lagrangian_bound_rules_out_no_best_route() {
    let mut searcher = Shaken::default();
    let mut bands = 0;
    // Mud and many walls make each break worth something, so the bound often leaves a gap.
    for_seeds(200, |rng| {
        let (side, hardest) = (pick(rng, &[25, 40]), pick(rng, &[1, 3]));
        let grid = Grid::from_fn(side, side, |_| {
            (u8::from(rng.random_bool(0.4)) * rng.random_range(1..=hardest)).into()
        })
        .unwrap();
        let grid = grid
            .with_terrain((0..side * side).map(|_| rng.random_range(1..=30)).collect())
            .unwrap();
        let query = Query::between([(0, 0), (0, 3)], [(side - 1, side - 1), (side - 4, side - 1)])
            .moves(pick(rng, &[Moves::Four, Moves::Eight]))
            .budget(pick(rng, &[5, 9, 14, 20, 1000]));
        let query = cases::avoiding(rng, &grid, query);
        let route = searcher.ask(rng, |searcher| {
            searcher.searches.settings.plans =
                cases::only_plan(&[cases::RELAXATION], cases::NO_COUNT);
            let route = searcher.route(&grid, &query);
            bands += usize::from(
                searcher
                    .stats()
                    .searches()
                    .skip_while(|&name| name != LAGRANGIAN)
                    .any(|name| name == LABELS),
            );
            route
        });
        let twin = Twin::new(&grid, &query);
        assert_eq!(route.unwrap().found().map(|route| twin.certify_answer(&route)), twin.best());
    });
    assert!(bands > 50, "only {bands} searches needed a band of labels");
}

#[test]
fn a_warm_searcher_answers_like_a_new_one_even_at_its_caps() {
    let mut searcher = Searcher::new();
    for_seeds(2000, |rng| {
        let (grid, query) = anything(rng);
        let query = any_objective(rng, query)
            .max_work(pick(rng, &[10, 100, u64::MAX]))
            .max_memory(pick(rng, &[3000, 10_000, u64::MAX]));
        assert_eq!(searcher.route(&grid, &query), grid.route(&query));
    });
}

#[test]
fn breaks_needed_ignores_the_objective() {
    let mut searcher = Shaken::default();
    for_seeds(1000, |rng| {
        let (grid, query) = anything(rng);
        let expected = Twin::new(&grid, &query).best().map(|(_, breaks)| breaks);
        let query = any_objective(rng, query);
        assert_eq!(
            searcher.ask(rng, |searcher| searcher.breaks_needed(&grid, &query)).unwrap().found(),
            expected
        );
    });
    searcher.assert_ran(&[ZERO_ONE, TILES, LABELS]);
}

#[test]
fn the_fewest_turns_are_the_fewest_among_the_ties() {
    let (mut searcher, mut straightened) = (Shaken::default(), 0);
    for_seeds(2000, |rng| {
        let (grid, query) = anything(rng);
        let query = any_objective(rng, query);
        let twin = Twin::new(&grid, &query);
        let route = searcher
            .ask(rng, |searcher| searcher.route(&grid, &query.clone().fewest_turns()))
            .unwrap()
            .found();
        assert_eq!(route.as_ref().map(|route| twin.certify_answer(route)), twin.best());
        let Some(route) = route else { return };
        assert_eq!(route.turns(), twin.fewest_turns(&twin.ends(), twin.certify_answer(&route)));
        assert_eq!(route.waypoints().count(), route.turns() + route.path().len().min(2));
        straightened +=
            usize::from(route.turns() < grid.route(&query).unwrap().found().unwrap().turns());
    });
    assert!(straightened > 100);
}

/// The distance to the nearest end on an empty map.
fn gap(twin: &Twin, ends: &[Position], at: Position) -> u64 {
    let across = |end: &Position| {
        let (rows, cols) = (at.row.abs_diff(end.row) as u64, at.col.abs_diff(end.col) as u64);
        let diagonals = if twin.moves == Moves::Eight { rows.min(cols) } else { 0 };
        diagonals * twin.plain_length(true)
            + (rows + cols - 2 * diagonals) * twin.plain_length(false)
    };
    ends.iter().map(across).min().unwrap()
}

#[test]
fn partial_routes_end_nearest_a_goal() {
    let (mut searcher, mut partial_routes) = (Shaken::default(), [0, 0]);
    for_seeds(2000, |rng| {
        let (mut grid, query) = anything(rng);
        if rng.random_bool(0.3) {
            let is_free = |&&goal: &&Position| {
                !query.starts().iter().any(|&start| Twin::new(&grid, &query).covers(start, goal))
            };
            let rocks: Vec<_> = query.goals().iter().filter(is_free).collect();
            rocks.into_iter().for_each(|&goal| grid[goal] = Cell::SOLID);
        }
        let query = any_objective(rng, query).partial();
        let twin = Twin::new(&grid, &query);
        let (fronts, goals) = (twin.fronts(), twin.ends());
        let least = fronts.keys().map(|&at| gap(&twin, &goals, at)).min().unwrap();
        let ends: Vec<_> =
            fronts.keys().copied().filter(|&at| gap(&twin, &goals, at) == least).collect();
        let route = match searcher.ask(rng, |searcher| searcher.route(&grid, &query)).unwrap() {
            Outcome::Found(route) if least == 0 => route,
            Outcome::Partial(route) if least > 0 => route,
            other => panic!("{other:?} at a gap of {least}"),
        };
        partial_routes[usize::from(goals.len() > 10)] += usize::from(least > 0);
        assert_eq!(
            Some(twin.certify(&route, query.starts(), &ends)),
            twin.preferred(arrivals(&fronts, &ends))
        );
    });
    assert!(partial_routes.iter().all(|&count| count > 50), "{partial_routes:?}");
}

#[test]
fn ends_that_are_solid_are_skipped_among_several() {
    let (mut searcher, mut skipped) = (Shaken::default(), [0, 0]);
    for_seeds(1000, |rng| {
        let (mut grid, query) = anything(rng);
        let ends = [query.starts(), query.goals()];
        let Some(&rock) = pick(rng, &ends).get(1) else { return };
        grid[rock] = Cell::SOLID;
        let query = any_objective(rng, query);
        let twin = Twin::new(&grid, &query);
        let route = searcher.ask(rng, |searcher| searcher.route(&grid, &query));
        let has_no_start = matches!(*query.starts(), [start] if !twin.fits(start));
        assert_eq!(route.is_err(), has_no_start || query.goals() == [rock]);
        if let Ok(route) = route {
            assert_eq!(route.found().map(|route| twin.certify_answer(&route)), twin.best());
            skipped[usize::from(query.goals().contains(&rock))] += 1;
        }
    });
    assert!(skipped.iter().all(|&count| count > 50), "{skipped:?}");
}

#[test]
fn a_partial_route_on_a_large_map_looks_around_its_goal() {
    let (mut searcher, mut looks) = (Searcher::new(), 0);
    for_seeds(150, |rng| {
        let mut grid = cases::grid(rng, 90, 90);
        let (middle, radius) = (Position::new(45, 45), pick(rng, &[0, 1, 3]));
        for at in twin::positions(&grid) {
            if at.row.abs_diff(middle.row).max(at.col.abs_diff(middle.col)) == radius {
                grid[at] = Cell::SOLID;
            }
        }
        let mover = Query::around([middle]).size(pick(rng, &[1, 1, 2]));
        let start = cases::stand(rng, &mut grid, &mover);
        let query =
            mover.with_ends([start], [middle]).moves(pick(rng, &[Moves::Four, Moves::Eight]));
        let query = query.budget(pick(rng, &[0, 2])).partial();
        let twin = Twin::new(&grid, &query);
        let (fronts, goals) = (twin.fronts(), twin.ends());
        let least = fronts.keys().map(|&at| gap(&twin, &goals, at)).min().unwrap();
        let ends: Vec<_> =
            fronts.keys().copied().filter(|&at| gap(&twin, &goals, at) == least).collect();
        let (Outcome::Found(route) | Outcome::Partial(route)) =
            searcher.route(&grid, &query).unwrap()
        else {
            panic!("a partial route always exists");
        };
        let best = twin.preferred(arrivals(&fronts, &ends));
        assert_eq!(Some(twin.certify(&route, &[start], &ends)), best);
        looks += usize::from(searcher.stats().searches().any(|name| name == LOOK_AROUND));
    });
    assert!(looks > 50, "{looks}");
}

#[test]
fn a_best_effort_keeps_the_best_route_if_it_cannot_straighten_it() {
    let (grid, query) = (Grid::new(30, 30).unwrap(), Query::new((0, 0), (29, 29)).budget(0));
    let mut searcher = crate::Searcher::new();
    let best = searcher.route(&grid, &query).unwrap().found().unwrap();
    let capped = query.fewest_turns().best_effort().max_work(searcher.stats().work());
    assert_eq!(searcher.route(&grid, &capped).unwrap(), Outcome::Partial(best));
    assert!(searcher.stats().searches().any(|name| name == LAGRANGIAN));
}

#[test]
fn a_best_effort_is_a_legal_route_that_gets_no_further_from_a_goal() {
    let (mut searcher, mut efforts) = (Shaken::default(), 0);
    for_seeds(1500, |rng| {
        let (grid, query) = anything(rng);
        let query = any_objective(rng, query).best_effort().max_work(pick(rng, &[0, 3, 20]));
        let twin = Twin::new(&grid, &query);
        match searcher.ask(rng, |searcher| searcher.route(&grid, &query)).unwrap() {
            Outcome::Partial(route) => {
                let (end, ends) = (route.path()[route.steps()], twin.ends());
                assert!(
                    twin.certify(&route, query.starts(), &[end]).1
                        <= query.budget.unwrap_or(u32::MAX)
                );
                assert!(
                    query
                        .starts()
                        .iter()
                        .all(|&start| gap(&twin, &ends, end) <= gap(&twin, &ends, start))
                );
                efforts += usize::from(route.steps() > 0);
            }
            Outcome::LimitReached => panic!("a best effort always answers"),
            other => {
                assert_eq!(other.found().map(|route| twin.certify_answer(&route)), twin.best())
            }
        }
    });
    assert!(efforts > 100);
}

#[test]
fn a_tradeoff_is_the_pareto_front() {
    let mut searcher = Shaken::default();
    for_seeds(2000, |rng| {
        let (grid, query) = anything(rng);
        let query = if rng.random_bool(0.5) { query.budget(cases::budget(rng)) } else { query };
        let twin = Twin::new(&grid, &query);
        let mut expected = arrivals(&twin.fronts(), &twin.ends());
        expected.sort_unstable_by_key(|&(length, breaks)| (breaks, length));
        expected.dedup_by(|later, kept| later.0 >= kept.0);
        let routes = searcher
            .ask(rng, |searcher| searcher.tradeoff(&grid, &query))
            .unwrap()
            .found()
            .unwrap_or_default();
        assert_eq!(
            routes.iter().map(|route| twin.certify_answer(route)).collect::<Vec<_>>(),
            expected
        );
    });
    searcher.assert_ran(&[LAGRANGIAN, LABELS]);
}

#[test]
fn real_costs_over_six_orders_of_magnitude_keep_five_digits() {
    for_seeds(200, |rng| {
        let (side, scale) = (20, pick(rng, &[1e-6, 1.0, 1e4]));
        let costs: Vec<f64> =
            (0..side * side).map(|_| scale * 10f64.powf(rng.random_range(0.0..6.0))).collect();
        let grid = Grid::from_costs(side, side, costs.clone()).unwrap();
        let field =
            grid.field(&Query::around([(0, 0)]).moves(Moves::Eight)).unwrap().found().unwrap();
        // Bellman and Ford's method, in floats.
        let mut exact = vec![f64::INFINITY; side * side];
        exact[0] = 0.0;
        let pairs = (0..side * side).flat_map(|to| {
            (to.saturating_sub(side + 1)..(to + side + 2).min(side * side))
                .map(move |from| (from, to))
        });
        let moves: Vec<_> =
            pairs.filter(|&(from, to)| (from % side).abs_diff(to % side) <= 1).collect();
        for &(from, to) in moves.iter().cycle().take(60 * moves.len()) {
            let is_diagonal = from % side != to % side && from / side != to / side;
            exact[to] = exact[to]
                .min(exact[from] + costs[to] * if is_diagonal { 2f64.sqrt() } else { 1.0 });
        }
        for (length, exact) in field.lengths().zip(exact) {
            assert!((length.unwrap().as_f64() - exact).abs() <= 5e-6 * exact);
        }
    });
}
