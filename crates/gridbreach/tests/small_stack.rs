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
