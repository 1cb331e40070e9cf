//! Every question fits a small stack. `scripts/test` also runs this unoptimised, where frames are
//! largest.

use gridbreach::{Corners, Grid, Group, Moves, Position, Query, Searcher};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

const SIDE: usize = 70;

fn on_a_small_stack(job: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(512 << 10).spawn(job).unwrap().join().unwrap();
}

/// Noise, a maze and aisles, each with terrain for every width of vector lanes.
fn maps() -> Vec<Grid> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut maps = Vec::new();
    for kind in 0..3 {
        let mut is_wall = |Position { row, col }| match kind {
            0 => rng.random_bool(0.3),
            1 => row % 2 == 1 && col != row * row % SIDE,
            _ => row % 20 == 10 && col != row / 20 % 2,
        };
        let grid = Grid::from_fn(SIDE, SIDE, |at| u8::from(is_wall(at)).into()).unwrap();
        for unit in [1.0, 1e6 / 3.0] {
            let costs = (0..SIDE * SIDE).map(|nth| unit * (1 + nth % 7) as f64).collect();
            maps.push(grid.clone().with_terrain(costs).unwrap());
        }
        maps.push(grid);
    }
    maps
}

#[test]
fn questions_about_routes() {
    on_a_small_stack(|| {
        let mut searcher = Searcher::new();
        for grid in &maps() {
            let four = Query::new((0, 0), (SIDE - 2, SIDE - 2));
            assert!(searcher.shortcuts(grid, &four).unwrap().found().is_some());
            drop(searcher.chokepoints(grid, &four).unwrap());
            let eight = four.clone().moves(Moves::Eight);
            for mover in
                [four.clone(), eight.clone(), eight.corners(Corners::Squeeze), four.size(2)]
            {
                assert!(searcher.breaks_needed(grid, &mover).unwrap().found().is_some());
                drop(searcher.tradeoff(grid, &mover.clone().budget(3)).unwrap());
                let budgets = [0, 2, 300].map(|budget| mover.clone().budget(budget));
                for query in budgets.into_iter().chain([mover.clone().price(2.5), mover]) {
                    drop(searcher.route(grid, &query.partial().fewest_turns()).unwrap());
                }
            }
        }
    });
}

#[test]
fn fields_and_flows() {
    on_a_small_stack(|| {
        for grid in &maps() {
            for moves in [Moves::Four, Moves::Eight] {
                let mover = Query::new((0, 0), (SIDE - 2, SIDE - 2)).moves(moves);
                for query in [mover.clone().budget(2), mover.price(2.5)] {
                    assert!(grid.field(&query).unwrap().found().is_some());
                    let flow = grid.flow(&query).unwrap().found().unwrap();
                    assert!(grid.flee(&flow, 1.2).unwrap().found().is_some());
                }
            }
        }
    });
}

#[test]
fn links_defence_and_a_prepared_mover() {
    on_a_small_stack(|| {
        for mut grid in maps() {
            let mover = grid.mover(Query::default().moves(Moves::Eight)).unwrap();
            assert!(mover.prepare(&grid, None).unwrap().found().is_some());
            let query = mover.query((0, 0), (SIDE - 2, SIDE - 2)).budget(0);
            grid.set((30, 30), 1.into()).unwrap();
            drop(grid.matrix(&query).unwrap());
            let defence = mover.query((0, 0), (SIDE - 2, SIDE - 2));
            drop(grid.chokepoints(&defence.clone().footprint(2, 2)).unwrap());
            grid.link((0, 0), (SIDE - 4, 3), 2).unwrap();
            grid.forbid((2, 2), (2, 3)).unwrap();
            drop(grid.seal(&defence).unwrap());
            for query in [query.clone(), query.budget(2).within(3).sight()] {
                drop(grid.route(&query).unwrap());
                let flow = grid.flow(&query).unwrap().found().unwrap();
                flow.write_nearest(&mut [0; SIDE * SIDE]).unwrap();
            }
        }
    });
}

#[test]
fn groups() {
    on_a_small_stack(|| {
        let grid = &maps()[2];
        let members: Vec<_> =
            (1..=12).map(|nth| (nth * 31 % SIDE, nth * nth * 13 % SIDE)).collect();
        assert!(grid.escape(&Group::new(members.clone())).unwrap().found().is_some());
        assert!(grid.connect(&Group::new(members)).unwrap().found().is_some());
        let areas = Group::new(grid.regions().members()).quick();
        assert!(grid.connect(&areas).unwrap().found().is_some());
    });
}
