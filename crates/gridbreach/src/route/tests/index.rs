//! Prepared movers, through long runs of edits.

use std::ops::ControlFlow;

use rand::RngExt;

use super::INDEX;
use super::cases::{self, NO_COUNT, Rng, anything, for_seeds, only_plan, pick};
use super::twin::{self, Twin};
use crate::route::select::steps::Step;
use crate::{Grid, Moves, Outcome, Query, Searcher};

/// A searcher that tries the index on every query, however short.
fn eager() -> Searcher {
    let mut searcher = Searcher::new();
    searcher.searches.settings.plans = only_plan(&[Step::Index], NO_COUNT);
    searcher
}

fn has_answered(searcher: &Searcher) -> bool {
    searcher.stats().to_string().contains(&format!("{INDEX} answered"))
}

fn any_price(rng: &mut Rng, query: Query) -> Query {
    match pick(rng, &[None, None, Some(0.0), Some(0.5), Some(3.0), Some(20.0), Some(5000.0)]) {
        Some(price) => query.price(price),
        None => query.budget(0),
    }
}

fn edit(rng: &mut Rng, grid: &mut Grid) {
    for _ in 0..pick(rng, &[0, 1, 1, 1, 5, 100]) {
        let at = cases::cell(rng, grid);
        match rng.random_range(0..5) {
            0 if grid.has_terrain() => grid.set_terrain(at, pick(rng, &[1, 2, 200])).unwrap(),
            _ => grid[at] = pick(rng, &[0, 0, 0, 1, 2, 255]).into(),
        }
    }
    if rng.random_bool(0.05) {
        cases::edit_moves(rng, grid);
    } else {
        grid.links().collect::<Vec<_>>().iter().for_each(|it| grid.unlink(it.from, it.to).unwrap());
    }
}

#[test]
fn a_prepared_mover_finds_the_best_routes_through_edits() {
    let (mut searcher, mut answers) = (eager(), [0, 0]);
    for_seeds(250, |rng| {
        let (grid, options) = anything(rng);
        let options = any_price(rng, options.size(1));
        let (mover, mut grids) = (grid.mover(options.clone()).unwrap(), vec![grid]);
        assert_eq!(mover.prepare(&grids[0], options.price), Ok(Outcome::Found(())));
        for _ in 0..20 {
            if rng.random_bool(0.05) {
                grids.push(grids[0].clone());
            }
            let nth = rng.random_range(0..grids.len());
            let grid = &mut grids[nth];
            edit(rng, grid);
            let [start, goal] = [(); 2].map(|()| cases::stand(rng, grid, &options));
            let query = mover.query(start, goal);
            searcher.searches.settings.level = pick(rng, &cases::levels());
            let (twin, route) = (Twin::new(grid, &query), searcher.route(grid, &query).unwrap());
            assert_eq!(route.found().map(|route| twin.certify_answer(&route)), twin.best());
            answers[usize::from(options.price.is_some())] += usize::from(has_answered(&searcher));
        }
    });
    assert!(answers.iter().all(|&count| count > 200), "{answers:?}");
}

#[test]
fn on_larger_maps_it_agrees_with_an_ordinary_mover() {
    let (mut searcher, mut routes, mut floods) = (Searcher::new(), 0, 0);
    for_seeds(40, |rng| {
        let (rows, cols) = (pick(rng, &[2, 46, 75, 130]), pick(rng, &[61, 100, 150]));
        let mut grid = cases::grid(rng, rows, cols);
        // The dearest ground needs the wide lanes, and the others lie either side of the narrow ones' end.
        let costs: &[f64] = pick(rng, &[&[1.0][..], &[1.0, 2.0, 9.0], &[1.0, 60.0], &[0.5, 255.0]]);
        grid = grid.with_terrain((0..rows * cols).map(|_| pick(rng, costs)).collect()).unwrap();
        let options = Query::default().moves(pick(rng, &[Moves::Four, Moves::Eight]));
        let options = any_price(rng, options);
        let mover = grid.mover(options.clone()).unwrap();
        assert_eq!(mover.prepare(&grid, options.price), Ok(Outcome::Found(())));
        for _ in 0..40 {
            edit(rng, &mut grid);
            let ends: Vec<_> = (0..20).map(|_| cases::stand(rng, &mut grid, &options)).collect();
            let [query, plain] =
                [mover.query(ends[0], ends[1]), options.clone().with_ends([ends[0]], [ends[1]])];
            let route = searcher.route(&grid, &query).unwrap().found();
            routes += usize::from(has_answered(&searcher));
            let figures = route.map(|route| Twin::new(&grid, &query).certify_answer(&route));
            let expected = grid.route(&plain).unwrap().found();
            assert_eq!(
                figures.map(|it| (twin::length(it.0), it.1)),
                expected.map(|it| (it.length(), it.breaks()))
            );

            let goals = &ends[..pick(rng, &[3, 20])];
            let row = searcher.matrix_row(&grid, &query.with_ends([ends[0]], goals));
            floods += usize::from(goals.len() == 20 && has_answered(&searcher));
            assert_eq!(row, Searcher::new().matrix_row(&grid, &plain.with_ends([ends[0]], goals)));
        }
    });
    assert!(routes > 300 && floods > 200, "{routes} {floods}");
}

fn sapper() -> (Grid, Query) {
    let grid =
        Grid::from_fn(90, 90, |at| u8::from((at.row * 7 + at.col * 3) % 5 == 1).into()).unwrap();
    let query = grid.mover(Query::default().price(9)).unwrap().query((0, 0), (89, 88));
    (grid, query)
}

#[test]
fn a_query_that_the_index_does_not_suit_says_so() {
    let ((mut grid, query), mut searcher) = (sapper(), Searcher::new());
    assert_eq!(searcher.prepare(&grid, &query), Ok(Outcome::Found(())));
    let mut trace = |grid: &Grid, query: Query| {
        assert!(searcher.route(grid, &query).unwrap().found().is_some());
        searcher.stats().to_string()
    };
    grid[(89, 88)] = 1.into();
    assert!(trace(&grid, query.clone()).contains("prepared index answered"));
    for other in [
        query.clone().price(8),
        query.clone().budget(3),
        query.clone().within(2),
        query.clone().max_memory(200_000),
    ] {
        assert!(trace(&grid, other).starts_with("prepared index declined; plan"));
    }
    grid.link((0, 0), (5, 5), 50).unwrap();
    assert!(trace(&grid, query).starts_with("prepared index declined; plan"));
}

#[test]
fn a_build_that_is_capped_or_stopped_leaves_an_ordinary_mover() {
    let (grid, query) = sapper();
    let expected = grid.route(&query);
    let mut stopped = Searcher::new().watch(|| ControlFlow::Break(()));
    assert_eq!(stopped.prepare(&grid, &query), Ok(Outcome::LimitReached));
    assert_eq!(grid.route(&query), expected);
    let mut searcher = Searcher::new();
    assert_eq!(
        searcher.prepare(&grid, &query.clone().max_memory(100_000)),
        Ok(Outcome::LimitReached)
    );
    assert_eq!(searcher.stats().work(), 0);
    assert_eq!(searcher.route(&grid, &query), expected);
    assert!(searcher.prepare(&grid, &Query::default()).is_err());
}

#[test]
fn a_failed_repair_does_not_end_the_index() {
    let ((mut grid, query), mut searcher) = (sapper(), eager());
    grid[(89, 88)] = 1.into();
    searcher.prepare(&grid, &query).unwrap().found().unwrap();
    let mut uses_index = |grid: &Grid, query: &Query| {
        drop(searcher.route(grid, query).unwrap());
        has_answered(&searcher)
    };
    // Each of these costs takes a finer unit, and so a new build, under ever more room.
    let mut refusals = 0;
    for nth in 0..12 {
        grid.set_terrain((5, 5), if nth % 2 == 0 { 0.37 } else { 0.037 }).unwrap();
        refusals +=
            u32::from(!uses_index(&grid, &query.clone().max_memory(800_000 + nth * 200_000)));
        assert!(uses_index(&grid, &query));
    }
    assert!(refusals > 0);
    grid.set_terrain((5, 5), 1e12).unwrap();
    assert!(!uses_index(&grid, &query));
    grid.set_terrain((5, 5), 1).unwrap();
    assert!(uses_index(&grid, &query));
}

#[test]
fn threads_share_an_index_and_its_repairs() {
    let (mut grid, query) = sapper();
    Searcher::new().prepare(&grid, &query).unwrap().found().unwrap();
    for wall in 0..20 {
        grid[(89 - wall, 88)] = 3.into();
        let ask = || {
            let mut searcher = Searcher::new();
            (searcher.route(&grid, &query), has_answered(&searcher), searcher.stats().work())
        };
        let answers = std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(ask)).map(|it| it.join().unwrap())
        });
        assert!(answers.iter().all(|it| it.1 && *it == answers[0]));
    }
}
