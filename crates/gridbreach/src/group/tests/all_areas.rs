//! Joining all areas on the grid itself, checked by counting the regions that a plan leaves.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::case::{PALETTES, unlimited_effort};
use crate::group::graph::{Contraction, Job};
use crate::group::heuristics::{Joined, join_all_areas};
use crate::group::solve::solve_network;
use crate::{Cell, Grid, Group, Position};

fn random_grid(rows: usize, cols: usize, palette: &[u8], rng: &mut ChaCha8Rng) -> Grid {
    let cells = (0..rows * cols).map(|_| *palette.choose(rng).unwrap()).collect();
    Grid::from_vec(rows, cols, cells).unwrap()
}

fn cells(grid: &Grid, members: &[Position]) -> Vec<u32> {
    members.iter().map(|&at| grid.index(at) as u32).collect()
}

fn join(grid: &Grid, members: &[Position]) -> Option<Joined> {
    join_all_areas(grid, &cells(grid, members), 1, &mut unlimited_effort()).unwrap()
}

fn are_joined(grid: &Grid, members: &[Position], broken: &[u32]) -> bool {
    let mut opened = grid.clone();
    for &cell in broken {
        opened.set(grid.position(cell as usize), Cell::OPEN).unwrap();
    }
    let regions = opened.regions();
    let label = |at: &Position| regions.labels()[at.row * grid.cols() + at.col];
    members.iter().all(|at| label(at) > 0 && label(at) == label(&members[0]))
}

#[test]
fn a_plan_joins_all_areas_with_no_wall_to_spare() {
    let mut tested = 0;
    for seed in 0..3000 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (rows, cols) = (rng.random_range(1..=16), rng.random_range(1..=16));
        let grid = random_grid(rows, cols, PALETTES[seed as usize % PALETTES.len()], &mut rng);
        let mut members = grid.regions().members().to_vec();
        if members.is_empty() {
            // Every cell is a wall, so these members stand on walls.
            members
                .resize_with(8, || (rng.random_range(0..rows), rng.random_range(0..cols)).into());
            members.retain(|at| grid.get(at).unwrap().is_wall());
        }
        let Some(joined) = join(&grid, &members) else { continue };
        tested += 1;
        assert!(joined.cells.is_sorted() && are_joined(&grid, &members, &joined.cells), "{seed}");
        let hardness = joined.cells.iter().map(|&cell| u64::from(grid.bytes()[cell as usize]));
        assert_eq!(hardness.sum::<u64>(), joined.prepaid_breaks + u64::from(joined.cost));
        for nth in 0..joined.cells.len() {
            let fewer = [&joined.cells[..nth], &joined.cells[nth + 1..]].concat();
            assert!(!are_joined(&grid, &members, &fewer), "seed {seed}: a needless wall");
        }
    }
    assert!(tested > 2950, "{tested}");
}

#[test]
fn it_declines_an_area_without_a_member_and_a_member_that_is_cut_off() {
    let grid = Grid::from_rows([[0, 1, 0, 1, 0, 255, 0]]).unwrap();
    let cost = |cols: &[usize]| {
        let members: Vec<_> = cols.iter().map(|&col| Position::new(0, col)).collect();
        join(&grid, &members).map(|joined| joined.cost)
    };
    assert_eq!([cost(&[0, 2, 4]), cost(&[0, 2]), cost(&[0, 2, 4, 6])], [Some(2), None, None]);
}

#[test]
fn a_quick_plan_for_many_areas_is_made_on_the_grid_and_is_about_as_good() {
    for palette in [&[0, 1, 1][..], &[0, 0, 1, 1, 1, 1, 255], &[0, 1, 2, 3, 4, 5, 6, 7]] {
        let grid = random_grid(200, 200, palette, &mut ChaCha8Rng::seed_from_u64(1));
        let members = grid.regions().members().to_vec();
        let plan = grid.connect(&Group::new(&members).quick()).unwrap().found().unwrap();
        assert_eq!(cells(&grid, plan.broken()), join(&grid, &members).unwrap().cells);

        let effort = &mut unlimited_effort();
        let contraction = Contraction::new(&grid, Job::Connect, &cells(&grid, &members), effort);
        let network = contraction.unwrap().network;
        let on_network = solve_network(&network, &[], effort).unwrap().unwrap().tree;
        assert!(plan.breaks() * 100 <= u64::from(on_network.cost) * 102, "{palette:?}");
    }
}
