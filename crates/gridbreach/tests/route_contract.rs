//! What the library promises about misuse, limits, edits and allocation.

use std::ops::ControlFlow;

use gridbreach::{Cell, Error, Grid, Length, Moves, Outcome, Query, Searcher};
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
        (message(grid.route(&Query::new((0, 0), (0, 1)))), "goal (0, 1) is on a solid cell"),
        (message(grid.route(&fine().avoid([(usize::MAX, 0)]))), "cell to avoid"),
        (message(grid.route(&Query::around([(0, 0)]))), "at least one goal"),
        (message(grid.field(&Query::around(Vec::<(usize, usize)>::new()))), "at least one start"),
        (message(grid.route(&fine().max_length(3))), "a route does not take a maximum length"),
        (message(grid.field(&fine().price(1))), "a field does not take a price"),
        (message(grid.tradeoff(&fine().partial())), "a trade-off does not take a partial route"),
        (message(grid.shortcuts(&fine().moves(Moves::Eight))), "does not take 8 moves"),
    ] {
        assert!(found.contains(expected), "{found}");
    }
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
        grid.route(&Query::new((0, 0), (0, cols - 1)).price(50_000_000)),
        Err(Error::Overflow)
    );
}

/// One query for each search.
fn queries(side: usize) -> [Query; 6] {
    let query = || Query::new((0, 0), (side - 1, side - 1));
    let eight = || query().moves(Moves::Eight);
    [
        query(),
        query().budget(5),
        query().budget(300),
        query().price(9),
        eight().budget(5),
        eight().budget(0).partial(),
    ]
}

#[test]
fn every_search_stops_at_its_caps() {
    let mut grid = noise(200, 0.3);
    for at in [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (199, 199)] {
        grid.set(at, Cell::OPEN).unwrap();
    }
    for query in queries(200) {
        assert_ne!(grid.route(&query), Ok(Outcome::LimitReached));
        assert_eq!(grid.route(&query.clone().max_work(50)), Ok(Outcome::LimitReached), "{query:?}");
        assert_eq!(
            grid.route(&query.clone().max_memory(2000)),
            Ok(Outcome::LimitReached),
            "{query:?}"
        );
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
    let (grid, mut searcher) = (noise(150, 0.38), Searcher::new());
    for query in queries(150).map(|query| query.avoid([(9, 9)])) {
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
