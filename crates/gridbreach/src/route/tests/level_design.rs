//! Shortcuts and chokepoints, against editing each cell in turn.

use super::cases::{anything_small, for_seeds, pick};
use super::twin::{self, Twin, positions};
use super::{DEPTH_FIRST, DIVIDE};
use crate::{Cell, Grid, Moves, Position, Searcher};

fn with_cell(grid: &Grid, at: Position, cell: Cell) -> Grid {
    let mut edited = grid.clone();
    edited[at] = cell;
    edited
}

#[test]
fn shortcuts_match_removing_each_wall_in_turn() {
    let (mut searcher, mut count) = (Searcher::new(), 0);
    for_seeds(500, |rng| {
        let (grid, query) = anything_small(rng);
        let query = query.moves(Moves::Four);
        let unbroken = query.clone().budget(0);
        let length_on = |grid: &Grid| Twin::new(grid, &unbroken).best().map(|best| best.0);
        let (direct, mut expected) = (length_on(&grid), Vec::new());
        for at in positions(&grid).filter(|&at| query.reading(grid[at]).is_wall()) {
            let better = length_on(&with_cell(&grid, at, Cell::OPEN))
                .filter(|&length| direct.is_none_or(|direct| length < direct));
            expected.extend(better.map(|length| {
                (twin::length(length), at, direct.map(|direct| twin::length(direct - length)))
            }));
        }
        expected.sort_unstable();
        count += expected.len();
        let shortcuts = searcher.shortcuts(&grid, &query).unwrap().found().unwrap();
        let walls = shortcuts.walls().iter().map(|wall| (wall.length(), wall.at(), wall.saves()));
        assert_eq!((shortcuts.length(), walls.collect()), (direct.map(twin::length), expected));
    });
    assert!(count > 100);
}

#[test]
fn chokepoints_match_adding_each_block_in_turn() {
    let (mut searcher, mut counts) = (Searcher::new(), [0, 0]);
    for_seeds(3000, |rng| {
        let (grid, query) = anything_small(rng);
        let (rows, cols) = pick(rng, &[(1, 1), (1, 1), (2, 2), (1, 3), (4, 2)]);
        let found = searcher.chokepoints(&grid, &query.clone().footprint(rows, cols));
        let is_two_way = grid.links().all(|link| grid.link_length(link.to, link.from).is_some())
            && grid.forbidden().all(|(from, to)| grid.is_forbidden(to, from));
        assert_eq!(found.is_ok(), is_two_way);
        let Ok(found) = found else { return };

        let unbroken = query.clone().budget(0);
        let all_get_through = |grid: &Grid| {
            let fronts = Twin::new(grid, &unbroken)
                .fronts_towards(query.goals().iter().map(|&goal| (goal, 0)));
            query.starts().iter().all(|start| fronts.contains_key(start))
        };
        let is_free = |at: Position| {
            grid.get(at).is_some_and(|cell| query.reading(cell) == Cell::OPEN)
                && !query.starts().contains(&at)
                && !query.goals().contains(&at)
        };
        let cuts = |&at: &Position| {
            let block =
                (0..rows * cols).map(|nth| Position::new(at.row + nth / cols, at.col + nth % cols));
            let wall = |grid, at| with_cell(&grid, at, Cell::SOLID);
            block.clone().all(is_free) && !all_get_through(&block.fold(grid.clone(), wall))
        };
        let expected =
            all_get_through(&grid).then(|| positions(&grid).filter(cuts).collect::<Vec<_>>());
        for (count, name) in counts.iter_mut().zip([DEPTH_FIRST, DIVIDE]) {
            *count += expected.iter().flatten().count()
                * usize::from(searcher.stats().searches().eq([name]));
        }
        assert_eq!(found.found().map(|found| found.cells().to_vec()), expected);
    });
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}
