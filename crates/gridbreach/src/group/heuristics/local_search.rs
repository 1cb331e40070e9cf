//! Large-neighbourhood search: improves a tree by solving one [`Subproblem`] after another exactly.
//!
//! Nearly every flaw of a tree is local, and a subproblem of a few terminals takes about as long as
//! a few searches through it. After each pass over the tree, the subproblems grow.
//!
//! Extracting a subproblem reads the whole tree. So a tree of very many terminals is first split
//! into large subproblems, and each of those gets a pass of its own.

use super::subproblem::{Extractor, Subproblem};
use crate::collections::fallible::{OutOfMemory, try_copy, zeroed};
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::group::exact::subsets;
use crate::group::graph::{Cost, Network, Node, SteinerTree};

/// The work that a subproblem may take, for each pair of an arc and a terminal.
const SUBPROBLEM_WORK: u64 = 15;
/// A pass that would take more subproblems than this is made in two levels.
const MAX_SUBPROBLEMS: usize = 400;

pub struct LocalSearch<'a> {
    network: &'a Network,
    extractor: Extractor<'a>,
    /// A subproblem holds the share of the tree's cost that falls to this many terminals.
    size: usize,
    /// The walls that this pass has yet to look at.
    centres: Vec<Node>,
    /// The walls that were inside a subproblem of this pass.
    covered: Vec<bool>,
}

impl<'a> LocalSearch<'a> {
    pub fn new(network: &'a Network, tree: &SteinerTree, size: usize) -> Result<Self, OutOfMemory> {
        let (extractor, centres) = (Extractor::new(network)?, try_copy(&tree.walls)?);
        Ok(Self { network, extractor, size, centres, covered: zeroed(network.len())? })
    }

    /// The memory that a local search of this network holds between subproblems.
    pub fn bytes(network: &Network) -> u64 {
        2 * bytes_of::<u32>(network.len()) + bytes_of::<bool>(network.len())
    }

    /// Whether a subproblem has grown to most of the tree, or of what can be solved exactly.
    pub fn is_finished(&self) -> bool {
        self.size * 3 > self.network.terminals.len().min(subsets::MAX_TERMINALS) * 2
    }

    /// Improves `tree` in the next subproblem, which may leave some of its walls needless. Returns
    /// `false` if the pass has no subproblem left.
    pub fn step(&mut self, tree: &mut SteinerTree, effort: &mut Effort) -> Result<bool, Halt> {
        let Some(centre) = self.next_centre(tree) else { return Ok(false) };
        let terminals = self.network.terminals.len();
        let nested = terminals > MAX_SUBPROBLEMS * self.size;
        let size =
            if nested { (terminals as u64 * self.size as u64).isqrt() } else { self.size as u64 };
        let share = (u64::from(tree.cost) * size / terminals as u64) as Cost;
        let fitted = effort.attempt(|effort| {
            let subproblem = self.extractor.extract(tree, centre, share, effort)?;
            for &wall in &subproblem.closed {
                self.covered[wall as usize] = true;
            }
            let patch = effort.attempt(|effort| {
                match nested && subproblem.network.terminals.len() < terminals / 2 {
                    true => make_one_pass(&subproblem, self.size, effort).map(Some),
                    false => solve_exactly(&subproblem, effort),
                }
            })?;
            if let Some(patch) = patch.flatten().filter(|patch| patch.cost < subproblem.tree.cost) {
                *tree = subproblem.apply(self.network, tree, &patch)?;
            }
            Ok(true)
        })?;
        fitted.ok_or(Halt::Limit)
    }

    /// Begins another pass, with larger subproblems.
    pub fn widen(&mut self, tree: &SteinerTree) -> Result<(), OutOfMemory> {
        self.size += self.size.div_ceil(3);
        self.covered.fill(false);
        self.centres = try_copy(&tree.walls)?;
        Ok(())
    }

    fn next_centre(&mut self, tree: &SteinerTree) -> Option<Node> {
        std::iter::from_fn(|| self.centres.pop())
            .find(|wall| !self.covered[*wall as usize] && tree.walls.binary_search(wall).is_ok())
    }
}

fn make_one_pass(
    subproblem: &Subproblem,
    size: usize,
    effort: &mut Effort,
) -> Result<SteinerTree, Halt> {
    effort.claim(LocalSearch::bytes(&subproblem.network))?;
    let mut tree = subproblem.tree.try_clone()?;
    let mut search = LocalSearch::new(&subproblem.network, &tree, size)?;
    while search.step(&mut tree, effort)? {}
    Ok(tree)
}

fn solve_exactly(
    Subproblem { network, tree, .. }: &Subproblem,
    effort: &mut Effort,
) -> Result<Option<SteinerTree>, Halt> {
    let terminals = network.terminals.len();
    if terminals > subsets::MAX_TERMINALS {
        return Ok(None);
    }
    effort.limit_work(SUBPROBLEM_WORK * network.heads.len() as u64 * terminals as u64);
    subsets::best_tree(network, network.hub(), tree.cost - 1, effort)
}
