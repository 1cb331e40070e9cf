//! What the library promises about misuse, limits, edits and allocation.

use std::ops::ControlFlow;

use gridbreach::{Cell, Error, Grid, Length, Moves, Outcome, Position, Query, Searcher};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

fn noise(side: usize, walls: f64) -> Grid {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cells = (0..side * side).map(|_| u8::from(rng.random_bool(walls)));
    Grid::from_vec(side, side, cells.collect()).unwrap()
}

fn message<T>(result: Result<T, Error>) -> String {
    result.err().expect("an error").to_string()
}

#[test]
fn a_bad_grid_is_refused_with_its_cause() {
    let row = || Grid::new(1, 2).unwrap();
    for (found, expected) in [
        (message(Grid::new(0, 3)), "at least one row"),
        (message(Grid::from_rows([[0u8; 0]])), "at least one row"),
        (message(Grid::new(1 << 15, (1 << 15) + 1)), "past the limit"),
        (message(Grid::new(usize::MAX, 2)), "past the limit"),
        (message(Grid::from_rows([&[0, 0][..], &[0]])), "row 1 has 1 cells"),
        (message(Grid::from_vec(2, 2, vec![0; 3])), "3 values do not fill"),
        (message(row().with_terrain(vec![1, 0])), "terrain at (0, 1) costs 0"),
        (message(row().set_terrain((0, 0), 0)), "terrain at (0, 0) costs 0"),
        (message(row().set((1, 0), Cell::WALL)), "cell (1, 0) is off the map"),
    ] {
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn a_bad_query_is_refused_with_its_cause() {
    let grid = Grid::from_rows([[0, 255, 0]]).unwrap();
    let fine = || Query::new((0, 0), (0, 2));
    for (found, expected) in [
        (message(grid.route(&Query::new((0, 3), (0, 0)))), "start (0, 3) is off the map"),
        (
            message(grid.route(&Query::new((0, 0), (0, 1)))),
            "(0, 1) is on a solid cell; with the option partial",
        ),
        (message(grid.route(&fine().avoid([(usize::MAX, 0)]))), "cell to avoid"),
        (message(grid.route(&Query::around([(0, 0)]))), "at least one goal"),
        (message(grid.field(&Query::towards([(0, 0)]))), "at least one start"),
        (message(grid.route(&fine().max_length(3))), "a route does not take a maximum length"),
        (message(grid.tradeoff(&fine().price(1))), "a trade-off does not take a price"),
        (message(grid.route(&fine().diagonal(3.0))), "diagonal must be from 1 to 2"),
        (message(grid.route(&fine().size(2))), "size must be from 1 to the map's shorter side"),
        (message(grid.route(&fine().price(f64::NAN))), "price must be a finite number"),
        (message(grid.route(&fine().extra([((0, 0), -1.0)]))), "at (0, 0) must be"),
        (message(grid.route(&fine().wall(0, Cell::SOLID))), "from 1 to 254"),
        (message(grid.flow(&fine().goal_map(vec![0.0; 2]))), "2 values do not fill"),
        (message(grid.flow(&fine().goal_values([((0, 0), f64::NAN)]))), "value at (0, 0) must be"),
        (message(grid.flow(&fine().goal_values([((0, 0), 1e300)]))), "too large to add up"),
        (message(grid.tradeoff(&fine().partial())), "a trade-off does not take a partial route"),
        (message(grid.shortcuts(&fine().moves(Moves::Eight))), "does not take 8 moves"),
    ] {
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn a_wall_that_is_read_as_itself_escapes_the_greatest_hardness() {
    let query = Query::new((0, 0), (0, 2)).wall(3, Cell::from(3)).max_hardness(1);
    let route = Grid::from_rows([[0, 3, 0]]).unwrap().route(&query).unwrap().found().unwrap();
    assert_eq!((route.steps(), route.breaks()), (2, 3));
}

#[test]
fn a_budget_and_a_price_combine_in_either_order() {
    let (grid, query) =
        (Grid::from_rows([[0, 5, 0], [0, 0, 0]]).unwrap(), Query::new((0, 0), (0, 2)));
    for query in [query.clone().budget(3).price(0), query.clone().price(0).budget(3)] {
        assert_eq!(grid.length(&query), Ok(Outcome::Found(4.into())));
    }
    assert_eq!(grid.length(&query.price(9).budget(5)), Ok(Outcome::Found(4.into())));
}

#[test]
fn without_a_usable_end_there_is_no_route() {
    let grid = Grid::from_rows([[0, 255, 255, 0]]).unwrap();
    let (none, rocks): (&[Position], _) = (&[], &[Position::new(0, 1), Position::new(0, 2)][..]);
    for unusable in [none, rocks] {
        let [to, from] = [Query::between([(0, 0)], unusable), Query::between(unusable, [(0, 0)])];
        for query in [&to, &from] {
            assert_eq!(grid.route(query), Ok(Outcome::NoRoute));
            assert_eq!(grid.tradeoff(query), Ok(Outcome::NoRoute));
            assert_eq!(grid.breaks_needed(query), Ok(Outcome::NoRoute));
            assert_eq!(grid.shortcuts(query).unwrap().found().unwrap().length(), None);
        }
        assert!(grid.flow(&to).unwrap().found().unwrap().costs().all(f64::is_infinite));
        assert_eq!(grid.field(&from).unwrap().found().unwrap().reached(), Ok(vec![]));
    }
    let valued = Query::towards(none).goal_values([((0, 1), -9.0), ((0, 0), 2.0)]);
    assert_eq!(grid.flow(&valued).unwrap().found().unwrap().cost((0, 0)), Some(2.0));
}

#[test]
fn rounding_puts_no_cell_beyond_the_greatest_length() {
    const THIRDS: f64 = 2.0 / 3.0;
    let (plain, walls) = (Grid::new(5, 5).unwrap(), Grid::from_vec(1, 5, vec![1; 5]).unwrap());
    let around = Query::around([(0, 0)]);
    let row = (0..5).map(|col| ((0, col), THIRDS));
    for (grid, query, length, last) in [
        (&Grid::from_costs(1, 5, vec![THIRDS; 5]).unwrap(), around.clone(), 2.0, (0, 3)),
        (&Grid::from_costs(1, 5, vec![THIRDS; 5]).unwrap(), around.clone(), THIRDS, (0, 1)),
        (&Grid::new(1, 5).unwrap(), around.clone().extra(row), 5.0, (0, 3)),
        (&walls, around.clone().price(THIRDS), 5.0, (0, 3)),
        (&walls, around.clone().price(0.9).moves(Moves::Eight), 5.7, (0, 3)),
        (&plain, around.clone().moves(Moves::Eight).diagonal(1.0 + THIRDS), 5.0, (3, 3)),
    ] {
        for (length, is_reached) in [(length, true), (length - 0.001, false)] {
            let query = query.clone().max_length(Length::from_f64(length).unwrap());
            let field = grid.field(&query).unwrap().found().unwrap();
            assert_eq!(field.length(last).is_some(), is_reached, "{query:?}");
        }
    }
}

#[test]
fn costs_of_any_span_keep_their_digits() {
    let is_near = |length: Length, exact: f64| (length.as_f64() / exact - 1.0).abs() < 1e-4;
    for (cheap, dear) in [(1e-6, 1e9), (1e-12, 1e12), (1e-12, 1e3)] {
        let costs = vec![cheap, cheap, f64::sqrt(dear * cheap), dear, dear];
        let grid = Grid::from_costs(1, 5, costs.clone()).unwrap();
        for moves in [Moves::Four, Moves::Eight] {
            let field = grid.field(&Query::around([(0, 0)]).moves(moves)).unwrap().found().unwrap();
            let flow = grid.flow(&Query::towards([(0, 0)]).moves(moves)).unwrap().found().unwrap();
            for (col, back) in flow.costs().enumerate().skip(1) {
                let exact = costs[1..=col].iter().sum();
                let route = grid.route(&Query::new((0, 0), (0, col)).moves(moves));
                assert!(is_near(route.unwrap().found().unwrap().length(), exact));
                assert!(is_near(field.route((0, col)).unwrap().length(), exact));
                assert!(is_near(field.length((0, col)).unwrap(), exact));
                assert!((back / costs[..col].iter().sum::<f64>() - 1.0).abs() < 1e-4);
            }
        }
    }
    // One unit cannot hold both routes of this trade-off.
    let grid = Grid::from_rows([[0, 1, 0], [0, 0, 0]]).unwrap();
    let grid = grid.with_terrain(vec![1e-6, 1e-6, 1e-6, 1e9, 1e9, 1e9]).unwrap();
    assert_eq!(grid.tradeoff(&Query::new((0, 0), (0, 2))), Err(Error::Overflow));
}

fn work(grid: &Grid, query: &Query) -> u64 {
    let mut searcher = Searcher::new();
    assert!(searcher.route(grid, query).unwrap().found().is_some());
    searcher.stats().work()
}

#[test]
fn the_fewest_turns_of_a_larger_mover_take_a_few_searches_more() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let costs = (0..150 * 150).map(|_| rng.random_range(1..10)).collect();
    let grid = noise(150, 0.2).with_terrain(costs).unwrap();
    let across = Query::new((0, 0), (149, 149)).size(2);
    for query in [across.clone().price(3), across.clone().budget(60), across] {
        assert!(work(&grid, &query.clone().fewest_turns()) < 4 * work(&grid, &query), "{query:?}");
    }
}

#[test]
fn a_larger_mover_takes_more_work_for_each_move() {
    let across = |size: usize| {
        let grid = Grid::new(size, 100 + size).unwrap();
        work(&grid, &Query::new((0, 0), (0, 99 + size)).size(size))
    };
    assert_eq!((across(1), across(30)), (100, 3000));
}

#[test]
fn terrain_edits_count_and_can_be_undone() {
    let plain = Grid::new(1, 3).unwrap();
    let mut grid = plain.clone();
    grid.set_terrain((0, 1), 9).unwrap();
    assert_eq!(grid.length(&Query::new((0, 0), (0, 2))), Ok(Outcome::Found(10.into())));
    assert!(grid.has_terrain() && grid != plain);
    grid.set_terrain((0, 1), 1).unwrap();
    assert!(!grid.has_terrain() && grid == plain);
}

#[test]
fn a_diagonal_is_the_root_of_two_and_survives_a_float() {
    let grid = Grid::new(300, 300).unwrap();
    let field = grid.field(&Query::around([(0, 0)]).moves(Moves::Eight)).unwrap().found().unwrap();
    assert!((field.length((1, 1)).unwrap().as_f64() - 2f64.sqrt()).abs() < 1e-10);
    assert!(
        field.lengths().flatten().all(|length| Length::from_f64(length.as_f64()) == Some(length))
    );
    assert_eq!((Length::from_f64(-1.0), Length::from_f64(f64::NAN)), (None, None));
}

#[test]
fn the_dearest_price_still_gets_an_answer() {
    let grid = Grid::from_vec(1, 1000, vec![254; 1000]).unwrap();
    let route = grid.route(&Query::new((0, 0), (0, 999)).price(u32::MAX)).unwrap().found().unwrap();
    assert_eq!(route.breaks(), 254 * 999);
}

#[test]
fn a_sum_that_would_overflow_is_an_error() {
    let cols = 100_000;
    let grid =
        Grid::from_vec(1, cols, vec![254; cols]).unwrap().with_terrain(vec![255; cols]).unwrap();
    assert_eq!(
        grid.route(&Query::new((0, 0), (0, cols - 1)).moves(Moves::Eight).price(5_000_000)),
        Err(Error::Overflow)
    );
}

#[test]
fn a_huge_cost_neither_blurs_the_others_nor_spoils_a_range() {
    let costs = [[1.0, 1.49, 1.49, 1.49, 1.49, 1.49, 1.0], [0.6; 7], [1e12; 7]].concat();
    let grid = Grid::from_costs(3, 7, costs).unwrap();
    let length = grid.length(&Query::new((0, 0), (0, 6))).unwrap().found().unwrap();
    assert_eq!(length.as_f64(), 5.2);
    let range = Query::around([(0, 0)]).extra([((0, 1), 1e300)]).max_length(1);
    assert_eq!(grid.field(&range).unwrap().found().unwrap().reached().unwrap().len(), 2);
    let tiny = Grid::from_costs(1, 2, vec![1e12, 1e-12]).unwrap();
    let length = tiny.length(&Query::new((0, 0), (0, 1))).unwrap().found().unwrap();
    assert!((length.as_f64() / 1e-12 - 1.0).abs() < 1e-4);
}

#[test]
fn a_large_mover_flees_to_either_end_of_a_hall() {
    let grid = Grid::new(2, 7).unwrap();
    for (player, from, end) in [(0, 2, 5), (6, 3, 0)] {
        let chase = grid.flow(&Query::towards([(0, player)]).size(2)).unwrap().found().unwrap();
        let flee = grid.flee(&chase, 1.2).unwrap().found().unwrap();
        assert_eq!(flee.route((0, from)).unwrap().path().last(), Some(&Position::new(0, end)));
    }
}

/// A map and a query for each search, with its name.
fn jobs(side: usize) -> Vec<(Grid, Query, &'static str)> {
    let mut cave = noise(side, 0.3);
    for at in [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (side - 1, side - 1)] {
        cave[at] = Cell::OPEN;
    }
    let is_shelf = |at: Position| at.row % 20 == 10 && at.col != (side - 1) * (at.row / 20 % 2);
    let aisles = Grid::from_fn(side, side, |at| u8::from(is_shelf(at)).into()).unwrap();
    let is_hedge = |at: Position| at.row % 2 == 1 && at.col != at.row * at.row % side;
    let maze = Grid::from_fn(side, side, |at| u8::from(is_hedge(at)).into()).unwrap();
    let query = || Query::new((0, 0), (side - 2, side - 2));
    let eight = || query().moves(Moves::Eight);
    vec![
        (Grid::new(side, side).unwrap(), query(), "greedy probe"),
        (cave.clone(), query().budget(300), "minimum-detour search"),
        (cave.clone(), query(), "bit-parallel 0-1 search"),
        (maze.clone(), query().budget(1), "breadth-first search"),
        (aisles.clone(), eight().budget(0), "jump point search"),
        (aisles, query().budget(5), "coordinate compression"),
        (cave.clone(), eight().price(9), "tiled Dijkstra"),
        (maze.clone(), query().price(9), "FIFO Dijkstra"),
        (maze, eight().budget(1), "Δ-stepping A*"),
        (cave.clone(), eight().budget(5), "Lagrangian relaxation"),
        (cave.clone(), eight().budget(0).partial(), "tiled Dijkstra"),
        (cave, query().size(2).price(3), "label-setting search"),
    ]
}

#[test]
fn every_search_stops_at_its_caps() {
    let mut searcher = Searcher::new();
    for (grid, query, search) in jobs(400) {
        assert_ne!(searcher.route(&grid, &query), Ok(Outcome::LimitReached));
        let stats = searcher.stats().clone();
        assert!(stats.searches().any(|ran| ran == search), "{search} is not among {stats}");
        let tired = query.clone().max_work(stats.work() - 1);
        assert_eq!(grid.route(&tired), Ok(Outcome::LimitReached), "{search}");
        if search != "greedy probe" {
            assert_eq!(grid.route(&query.max_memory(2000)), Ok(Outcome::LimitReached), "{search}");
        }
    }
}

#[test]
fn a_watcher_can_end_a_long_search() {
    let mut searcher = Searcher::new().watch(|| ControlFlow::Break(()));
    let field = searcher.field(&noise(400, 0.0), &Query::around([(0, 0)])).unwrap();
    assert!(matches!(field, Outcome::LimitReached));
}

#[test]
fn a_warm_searcher_allocates_only_the_route() {
    let mut searcher = Searcher::new();
    for (grid, query, _) in jobs(150) {
        let query = query.avoid([(9, 9)]);
        let (Outcome::Found(route) | Outcome::Partial(route)) =
            searcher.route(&grid, &query.clone().partial()).unwrap()
        else {
            panic!("a partial route always exists");
        };
        let query = query.partial();
        let counted = allocation_counter::measure(|| drop(searcher.route(&grid, &query)));
        assert_eq!(counted.count_total, 1 + u64::from(route.breaks() > 0), "{query:?}");
    }
}

#[test]
fn a_turn_on_a_recycled_flow_allocates_nothing() {
    let (grid, mut searcher) = (noise(100, 0.3), Searcher::new());
    let query = Query::towards([(50, 50)]).moves(Moves::Eight).budget(3);
    let mut turn = || {
        let flow = searcher.flow(&grid, &query).unwrap().found().unwrap();
        assert_ne!(flow.at_budget(2).unwrap().next((20, 20)), Position::new(20, 20));
        searcher.recycle_flow(flow);
    };
    turn();
    assert_eq!(allocation_counter::measure(turn).count_total, 0);
}

#[cfg(feature = "serde")]
#[test]
fn a_grid_and_a_route_survive_serde() {
    let grid = noise(5, 0.3).with_terrain(vec![0.25; 25]).unwrap();
    let route = grid.route(&Query::new((0, 0), (4, 4)).moves(Moves::Eight)).unwrap();
    let both = (grid, route.found().unwrap());
    let text = serde_json::to_string(&both).unwrap();
    assert_eq!(serde_json::from_str::<(Grid, gridbreach::Route)>(&text).unwrap(), both);
    let short = r#"{"rows": 2, "cols": 2, "cells": [0], "terrain": null}"#;
    assert!(serde_json::from_str::<Grid>(short).unwrap_err().to_string().contains("do not fill"));
}

#[cfg(feature = "glam")]
#[test]
fn x_is_the_column() {
    assert_eq!(Position::from(glam::uvec2(7, 2)), Position::new(2, 7));
    assert_eq!(glam::UVec2::from(Position::new(2, 7)), glam::uvec2(7, 2));
    assert!(Position::try_from(glam::ivec2(-1, 0)).is_err());
}

#[test]
fn threads_share_a_grid() {
    let (grid, query) = (noise(100, 0.3), Query::new((0, 0), (99, 99)).budget(4));
    std::thread::scope(|scope| {
        let other = scope.spawn(|| grid.route(&query));
        assert_eq!(grid.route(&query), other.join().unwrap());
    });
}

#[test]
fn a_long_strip_takes_memory_in_proportion() {
    const LONG: usize = 100_000;
    for (rows, cols) in [(2, LONG), (LONG, 2)] {
        let grid =
            Grid::from_vec(rows, cols, (0..2 * LONG).map(|nth| u8::from(nth % 7 == 3)).collect())
                .unwrap();
        let query = Query::new((0, 0), (rows - 1, cols - 1)).budget(1).max_memory(20 * LONG as u64);
        assert!(grid.route(&query).unwrap().found().is_some());
    }
}

#[test]
fn a_huge_budget_costs_a_field_no_more_than_its_cells() {
    let query = Query::around([(0, 0)]).budget(u32::MAX).max_work(100 * 100);
    assert!(noise(100, 0.35).field(&query).unwrap().found().is_some());
}
