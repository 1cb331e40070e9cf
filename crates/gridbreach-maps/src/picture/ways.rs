//! Reads a group's ways without walking their common trunks over and over.

use std::collections::HashMap;

use gridbreach::{Grid, Position};

use super::ground::is_on_border;
use super::palette::TRAILS;

pub(super) fn gather(
    grid: &Grid,
    ways: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Position>>>,
) -> Vec<Vec<Position>> {
    let mut takers = HashMap::<[Position; 2], usize>::new();
    let mut gathered = Vec::new();
    for way in ways {
        let mut cells = Vec::new();
        for at in way.into_iter().map(Into::into).filter(|&at| grid.get(at).is_some()) {
            cells.push(at);
            if let Some(&step) = cells.last_chunk() {
                let takers = takers.entry(step).or_default();
                *takers += 1;
                // Two ways are enough to mark the walls beyond as shared. One that stopped on the
                // border would be drawn as leaving the map.
                if *takers > 2 && gathered.len() >= TRAILS.len() && !is_on_border(grid, at) {
                    break;
                }
            }
        }
        gathered.push(cells);
    }
    gathered
}

#[test]
fn a_trunk_is_read_only_a_few_times() {
    let grid = Grid::new(3, 500).unwrap();
    let ways = gather(&grid, (1..500).map(|col| (0..=col).rev().map(|col| (1, col))));
    assert!(ways.iter().map(Vec::len).sum::<usize>() < 5 * 500);
    assert!((1..500).all(|col| ways.iter().flatten().any(|&at| at == (1, col).into())));
}
