//! Seals. Each comes with its proof, so none is compared with another search.

use std::collections::BTreeSet;

use rand::RngExt;

use super::cases::{self, anything, for_seeds, pick};
use super::twin::{Twin, positions};
use crate::{Cell, Corners, Error, Moves, Position, Query, SealOutcome, Searcher};

#[test]
fn a_seal_cuts_every_route_and_has_as_many_disjoint_ways() {
    let (mut searcher, mut large, mut uncuttable) = (Searcher::new(), 0, 0);
    for_seeds(3000, |rng| {
        let (grid, query) = anything(rng);
        let (mut query, share) = (query.size(1), pick(rng, &[0.0, 0.1, 0.4]));
        let keep: BTreeSet<_> = positions(&grid).filter(|_| rng.random_bool(share)).collect();
        let mut twin = Twin { budget: Some(0), ..Twin::new(&grid, &query) };
        if rng.random_bool(0.5) {
            let (middle, radius) = (cases::cell(rng, &grid), rng.random_range(0..3));
            let is_near = |at: &Position| {
                at.row.abs_diff(middle.row).max(at.col.abs_diff(middle.col)) <= radius
            };
            twin.goals = positions(&grid).filter(is_near).chain([middle]).collect();
            let is_border = |at: &Position| {
                (at.row == 0
                    || at.col == 0
                    || at.row + 1 == grid.rows()
                    || at.col + 1 == grid.cols())
                    && twin.hardness(*at) == Some(0)
                    && twin.extras.get(at) != Some(&f64::INFINITY)
            };
            twin.starts = positions(&grid).filter(is_border).collect();
            query = query.with_ends(None::<Position>, &twin.goals).without_starts();
        }
        let may_wall = |at: &&Position| {
            !(keep.contains(at) || twin.starts.contains(at) || twin.goals.contains(at))
        };
        let check_way = |way: &[Position]| {
            assert!(twin.starts.contains(&way[0]) && twin.goals.contains(&way[way.len() - 1]));
            assert!(
                way.windows(2).all(|it| twin.step(it[0], it[1]).is_some_and(|step| step.1 == 0))
            );
        };
        match searcher.seal(&grid, &Query::keep(query, &keep)) {
            Ok(SealOutcome::Found(seal)) => {
                assert_eq!(seal.cells().len(), seal.ways().len());
                assert!(seal.cells().is_sorted());
                let (mut used, mut walled) = (BTreeSet::new(), grid.clone());
                for (cell, way) in seal.cells().iter().zip(seal.ways()) {
                    check_way(way);
                    assert!(way.contains(cell) && may_wall(&cell));
                    assert!(way.iter().filter(may_wall).all(|&at| used.insert(at)));
                    walled[cell] = Cell::SOLID;
                }
                large += usize::from(seal.cells().len() > 6);
                assert_eq!(Twin { grid: &walled, ..twin }.best(), None);
            }
            Ok(SealOutcome::Uncuttable(way)) => {
                check_way(&way);
                assert_eq!(way.iter().find(may_wall), None);
                uncuttable += 1;
            }
            Err(Error::Unsupported { .. }) => {
                assert!(twin.moves == Moves::Eight && twin.corners != Corners::Squeeze);
                assert!(twin.extras.values().any(|extra| extra.is_infinite()));
            }
            other => panic!("{other:?}"),
        }
    });
    assert!(large > 50 && uncuttable > 100, "{large} {uncuttable}");
}
