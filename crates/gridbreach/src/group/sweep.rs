//! Improves a tree by solving one [`Window`] of it after another exactly.
//!
//! A window of a few terminals takes about as long as a few searches through it, and nearly every
//! flaw of a tree is local. After each sweep over the tree the windows grow.

use super::effort::{Effort, Stop};
use super::graph::{Cost, Graph, Node, Tree};
use super::window::{Cutter, Window};
use super::{exact, meet};

/// The work that a window may take, for each of its arcs and terminals.
const PATIENCE: u64 = 15;

pub struct Sweep<'a> {
    graph: &'a Graph,
    cutter: Cutter<'a>,
    /// How many terminals' share of the tree a window holds.
    size: usize,
    /// The walls that this sweep has yet to look at.
    centres: Vec<Node>,
    /// The walls that were well inside a window of this sweep.
    covered: Vec<bool>,
}

impl<'a> Sweep<'a> {
    pub fn new(graph: &'a Graph, tree: &Tree) -> Self {
        // Cutting a window takes a pass over the tree, so a large tree wants fewer and larger ones.
        let size = (graph.terminals.len() / 500).clamp(4, 32);
        let covered = vec![false; graph.len()];
        Self { graph, cutter: Cutter::new(graph), size, centres: tree.walls.clone(), covered }
    }

    /// The memory that a sweep of this graph holds between windows.
    pub fn bytes(graph: &Graph) -> usize {
        graph.len() * (2 * size_of::<u32>() + size_of::<bool>())
    }

    /// Whether the windows have grown to most of what the exact stage could be given.
    pub fn is_finished(&self) -> bool {
        self.size * 3 > self.graph.terminals.len().min(exact::MAX_TERMINALS) * 2
    }

    /// Improves `tree` in the next window. That may leave some of its walls needless.
    pub fn step(&mut self, tree: &mut Tree, effort: &mut Effort) -> Result<(), Stop> {
        let Some(centre) = self.next_centre(tree) else {
            self.begin_again(tree);
            return Ok(());
        };
        let share =
            (u64::from(tree.cost) * self.size as u64 / self.graph.terminals.len() as u64) as Cost;
        let mended = effort.attempt(|effort| {
            let window = self.cutter.cut(tree, centre, share, effort)?;
            for &wall in &window.closed[..window.closed.len() / 2] {
                self.covered[wall as usize] = true;
            }
            let patch = cheaper_patch(&window, effort)?;
            Ok(patch.map(|patch| window.mend(self.graph, tree, &patch)))
        })?;
        if let Some(Some(mended)) = mended {
            *tree = mended;
        }
        Ok(())
    }

    fn next_centre(&mut self, tree: &Tree) -> Option<Node> {
        std::iter::from_fn(|| self.centres.pop())
            .find(|wall| !self.covered[*wall as usize] && tree.walls.binary_search(wall).is_ok())
    }

    fn begin_again(&mut self, tree: &Tree) {
        self.size += self.size.div_ceil(3);
        self.covered = vec![false; self.graph.len()];
        self.centres.clone_from(&tree.walls);
    }
}

fn cheaper_patch(
    Window { graph, cost, .. }: &Window,
    effort: &mut Effort,
) -> Result<Option<Tree>, Stop> {
    let terminals = graph.terminals.len();
    if terminals <= meet::MAX_TERMINALS {
        Ok(meet::meet(graph, effort)?.filter(|patch| patch.cost < *cost))
    } else if terminals <= exact::MAX_TERMINALS {
        effort.limit_work(PATIENCE * graph.neighbours.len() as u64 * terminals as u64);
        exact::best_tree(graph, graph.hub(), cost - 1, effort)
    } else {
        Ok(None)
    }
}
