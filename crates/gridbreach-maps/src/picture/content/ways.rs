//! Reads a group's ways without going over the parts that they share again and again.

use std::collections::HashMap;

use gridbreach::internal::fallible::{OutOfMemory, TryVec};
use gridbreach::{Grid, Position};

use super::window::is_on_border;
use crate::picture::palette::SERIES;

pub(crate) fn gather(
    grid: &Grid,
    ways: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Position>>>,
) -> Result<Vec<Vec<Position>>, OutOfMemory> {
    let mut uses = HashMap::<[Position; 2], usize>::new();
    let mut gathered = Vec::new();
    for way in ways {
        let mut cells = Vec::new();
        for at in way.into_iter().map(Into::into).filter(|&at| grid.get(at).is_some()) {
            cells.try_push(at)?;
            if let Some(&step) = cells.last_chunk() {
                uses.try_reserve(1)?;
                let uses = uses.entry(step).or_default();
                *uses += 1;
                // Two ways are enough to mark the walls beyond as shared. One that stopped on the
                // border would be drawn as leaving the map.
                if *uses > 2 && gathered.len() >= SERIES.len() && !is_on_border(grid, at) {
                    break;
                }
            }
        }
        gathered.try_push(cells)?;
    }
    Ok(gathered)
}

#[test]
fn a_trunk_is_read_only_a_few_times() {
    let grid = Grid::new(3, 500).unwrap();
    let ways = gather(&grid, (1..500).map(|col| (0..=col).rev().map(|col| (1, col)))).unwrap();
    assert!(ways.iter().map(Vec::len).sum::<usize>() < 5 * 500);
    assert!((1..500).all(|col| ways.iter().flatten().any(|&at| at == (1, col).into())));
}
