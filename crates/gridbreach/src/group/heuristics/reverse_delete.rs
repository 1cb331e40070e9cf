//! Reverse deletion: closes each wall of a tree in turn, unless that would part the terminals.
//!
//! The tests are answered offline, by divide and conquer over a union-find with rollback. While one
//! half of the walls is tested, the other half stays open, so each wall is opened once for each
//! level of the recursion.

use std::ops::Range;

use crate::collections::fallible::{filled, try_collect, with_capacity};
use crate::group::effort::{Effort, Halt};
use crate::group::graph::{Network, SparseSet, SteinerTree, TerminalSets};

/// A subset of the walls that still joins the terminals, and has no wall to spare.
pub fn drop_needless_walls(
    network: &Network,
    tree: &SteinerTree,
    effort: &mut Effort,
) -> Result<SteinerTree, Halt> {
    // The items are the walls, then the areas that they touch.
    let mut items = SparseSet::new(network.len())?;
    for &wall in &tree.walls {
        items.add(wall)?;
    }
    let terminals = items.add_all(&network.terminals)?;
    let mut around = with_capacity(tree.walls.len())?;
    for &wall in &tree.walls {
        effort.spend(4)?;
        for &area in network.neighbours(wall).iter().filter(|&&next| network.weight(next) == 0) {
            items.add(area)?;
        }
        around.push(network.renumbered_neighbours(wall, |next| items.number(next)));
    }

    let (walls, len) = (tree.walls.len(), items.nodes().len());
    let mut deletion = Deletion {
        around,
        open: try_collect((0..len).map(|item| item >= walls))?,
        kept: filled(true, walls)?,
        parts: TerminalSets::new(len, &terminals)?,
        terminals,
    };
    deletion.decide(0..walls, effort)?;
    let kept =
        tree.walls.iter().zip(deletion.kept).filter_map(|(&wall, kept)| kept.then_some(wall));
    Ok(network.tree(try_collect(kept)?))
}

struct Deletion {
    around: Vec<[u32; 4]>,
    open: Vec<bool>,
    kept: Vec<bool>,
    parts: TerminalSets,
    terminals: Vec<u32>,
}

impl Deletion {
    /// Decides on these walls, while they are closed and all other kept walls are open.
    fn decide(&mut self, walls: Range<usize>, effort: &mut Effort) -> Result<(), Halt> {
        if self.parts.terminals_with(self.terminals[0]) == self.terminals.len() {
            self.kept[walls].fill(false);
        } else if walls.len() > 1 {
            let middle = walls.start.midpoint(walls.end);
            let (early, late) = (walls.start..middle, middle..walls.end);
            for (tested, others) in [(early.clone(), late.clone()), (late, early)] {
                let unions = self.parts.unions();
                self.open_kept(others.clone(), effort)?;
                self.decide(tested, effort)?;
                self.open[others].fill(false);
                self.parts.rewind(unions);
            }
        }
        Ok(())
    }

    fn open_kept(&mut self, walls: Range<usize>, effort: &mut Effort) -> Result<(), Halt> {
        for wall in walls.filter(|&wall| self.kept[wall]) {
            effort.spend(4)?;
            self.open[wall] = true;
            for next in self.around[wall] {
                if self.open.get(next as usize) == Some(&true) {
                    self.parts.unite(wall as u32, next);
                }
            }
        }
        Ok(())
    }
}
