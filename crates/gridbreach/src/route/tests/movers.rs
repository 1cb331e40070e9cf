//! Movers and their regions, through long runs of edits.

use std::collections::BTreeMap;

use rand::RngExt;

use super::REGIONS;
use super::cases::{self, any_objective, anything, for_seeds, pick};
use super::twin::{Twin, positions};
use crate::{Cell, Grid, Outcome, Position, Query, Searcher};

/// Floods from each position on which the mover covers only open cells that it does not avoid.
fn labels(twin: &Twin) -> Vec<u32> {
    let is_free = |at: Position| {
        twin.hardness(at) == Some(0) && twin.extras.get(&at).is_none_or(|extra| extra.is_finite())
    };
    let (mut labels, mut count) = (BTreeMap::new(), 0);
    for first in positions(twin.grid).filter(|&at| twin.covered(at).all(is_free)) {
        count += u32::from(!labels.contains_key(&first));
        let mut open = vec![first];
        while let Some(at) = open.pop().filter(|at| *labels.entry(*at).or_insert(count) == count) {
            for to in twin.around(at).filter(|&to| twin.covered(to).all(is_free)) {
                if !labels.contains_key(&to) && twin.step(at, to).or(twin.step(to, at)).is_some() {
                    labels.insert(to, count);
                    open.push(to);
                }
            }
        }
    }
    positions(twin.grid).map(|at| labels.get(&at).copied().unwrap_or(0)).collect()
}

#[test]
fn a_mover_follows_the_edits_of_its_grid_and_of_its_copies() {
    let (mut searcher, mut refusals) = (Searcher::new(), 0);
    for_seeds(150, |rng| {
        let (grid, options) = anything(rng);
        let (mover, mut grids) = (grid.mover(options.clone()).unwrap(), vec![grid]);
        for _ in 0..25 {
            if rng.random_bool(0.1) {
                grids.push(grids[0].clone());
            }
            let nth = rng.random_range(0..grids.len());
            let grid = &mut grids[nth];
            for _ in 0..pick(rng, &[0, 1, 1, 5, 300]) {
                let at = cases::cell(rng, grid);
                grid[at] = pick(rng, &[0, 0, 0, 1, 2, 255]).into();
            }
            if options.mover.size == 1 && rng.random_bool(0.1) {
                cases::edit_moves(rng, grid);
            }
            let [start, goal] = [(); 2].map(|()| cases::stand(rng, grid, &options));
            let query = mover.query(start, goal);
            let query =
                if rng.random_bool(0.7) { query.budget(0) } else { any_objective(rng, query) };
            let twin = Twin::new(grid, &query);
            let route = searcher.route(grid, &query).unwrap().found();
            assert_eq!(route.map(|route| twin.certify_answer(&route)), twin.best());
            refusals += usize::from(searcher.stats().searches().eq([REGIONS]));
            let is_sealed = grid.breaks_needed(&query) == Ok(Outcome::NoRoute);
            assert_eq!(searcher.is_sealed(grid, &query), Ok(Outcome::Found(is_sealed)));
            assert_eq!(mover.regions(grid).unwrap().labels(), labels(&twin));
        }
    });
    assert!(refusals > 200, "{refusals}");
}

#[test]
fn a_grids_regions_are_those_of_the_default_mover() {
    for_seeds(300, |rng| {
        let (grid, _) = anything(rng);
        let query = Query::default();
        assert_eq!(grid.regions().labels(), labels(&Twin::new(&grid, &query)));
        assert_eq!(grid.regions(), grid.mover(query).unwrap().regions(&grid).unwrap());
    });
}

#[test]
fn a_query_that_changes_its_mover_is_answered_for_the_new_options() {
    let grid = Grid::from_rows([[0, 1, 0]]).unwrap();
    let query = grid.mover(Query::default().budget(0)).unwrap().query((0, 0), (0, 2));
    assert_eq!(grid.length(&query), Ok(Outcome::NoRoute));
    assert_eq!(grid.length(&query.clone().wall(1, Cell::OPEN)), Ok(Outcome::Found(2.into())));
    assert_eq!(Grid::new(1, 3).unwrap().length(&query), Ok(Outcome::Found(2.into())));
    assert_eq!(Grid::new(2, 9).unwrap().length(&query), Ok(Outcome::Found(2.into())));
}

#[test]
fn every_edit_gives_a_new_revision() {
    let mut grid = Grid::new(2, 2).unwrap();
    let mut revisions = vec![grid.revision()];
    grid.set((0, 0), Cell::OPEN).unwrap();
    assert_eq!([grid.clone().revision()], *revisions);
    grid.set((0, 0), Cell::WALL).unwrap();
    revisions.push(grid.revision());
    grid.set_terrain((1, 1), 2.5).unwrap();
    revisions.push(grid.revision());
    grid[(0, 1)] = Cell::SOLID;
    revisions.push(grid.revision());
    revisions.push(grid.with_terrain(vec![3; 4]).unwrap().revision());
    assert!(revisions.is_sorted_by(|early, late| early < late));
}
