//! The best tree and bound so far, and what each stage does to them in one turn. A turn returns
//! whether its stage has more to try.

use super::Answer;
use crate::group::bounds::{Dual, Reduction};
use crate::group::effort::{Effort, Halt};
use crate::group::exact::{components::ColumnGeneration, subsets};
use crate::group::graph::{Cost, INFINITE, Network, SteinerTree};
use crate::group::heuristics::{LocalSearch, drop_needless_walls, relocate_key_vertices};

/// The first bound gets this much work, or on a large map a unit for each arc.
const FIRST_BOUND_WORK: u64 = 1 << 18;
/// The work for each arc that relocating the key vertices may take. It needs far less, except where
/// many of its searches cross one huge area.
const RELOCATION_WORK: u64 = 40;
/// The work of a turn of local search, for each wall of the tree. Each turn ends by dropping
/// needless walls, which then takes a small share of it.
const LOCAL_SEARCH_WORK: u64 = 1000;
/// The size of the first subproblems, in terminals.
const FIRST_SUBPROBLEM: usize = 4;
/// The least work that a search over subsets is allowed.
const MIN_SUBSETS_WORK: u64 = 1 << 16;

pub struct Solver<'a> {
    pub network: &'a Network,
    pub answer: Answer,
    /// Holds a best tree, unless the answer's is one.
    reduction: Reduction<'a>,
    local_search: Option<LocalSearch<'a>>,
    columns: Option<ColumnGeneration<'a>>,
    /// How far above the lower bound the next search over subsets may aim.
    reach: Cost,
    /// How many searches over subsets in a row have given up.
    pub subsets_failures: u32,
}

impl<'a> Solver<'a> {
    pub fn new(network: &'a Network, answer: Answer) -> Self {
        Self {
            network,
            answer,
            reduction: Reduction::new(network),
            local_search: None,
            columns: None,
            reach: INFINITE,
            subsets_failures: 0,
        }
    }

    pub fn is_proven(&self) -> bool {
        self.answer.lower_bound == self.answer.tree.cost
    }

    pub fn fits_subsets(&self) -> bool {
        self.network.terminals.len() <= subsets::MAX_TERMINALS
    }

    /// The memory that the stages hold between turns.
    pub fn bytes(&self) -> u64 {
        self.reduction.bytes()
            + self.local_search.as_ref().map_or(0, |_| LocalSearch::bytes(self.network))
            + self.columns.as_ref().map_or(0, ColumnGeneration::bytes)
    }

    /// Finds the first bound and relocates the key vertices, which is all that a quick plan gets.
    pub fn improve_quickly(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        let arcs = self.network.heads.len() as u64;
        if !self.is_proven() {
            effort.attempt(|effort| {
                effort.limit_work(arcs.max(FIRST_BOUND_WORK));
                self.ascend(effort)
            })?;
        }
        if !self.is_proven() {
            effort.attempt(|effort| {
                effort.limit_work(RELOCATION_WORK * arcs);
                self.offer(&relocate_key_vertices(self.network, &self.answer.tree, effort)?, effort)
            })?;
        }
        Ok(())
    }

    /// Raises the bound, and reduces the network for the search over subsets. Another turn is worth
    /// its work if this one deletes an eighth of the nodes.
    pub fn ascend_and_reduce(&mut self, effort: &mut Effort) -> Result<bool, Halt> {
        let dual = self.ascend(effort)?;
        if self.is_proven() || !self.fits_subsets() {
            return Ok(false);
        }
        let (nodes, slack) =
            (self.reduction.network().len(), self.answer.tree.cost - 1 - dual.bound);
        self.reduction = self.reduction.shrink(&dual, slack, effort)?;
        Ok(self.reduction.network().len() < nodes / 8 * 7)
    }

    pub fn search_locally(&mut self, effort: &mut Effort) -> Result<bool, Halt> {
        let mut tree = self.answer.tree.try_clone()?;
        let search = match &mut self.local_search {
            Some(search) => search,
            none => {
                effort.claim(LocalSearch::bytes(self.network))?;
                none.insert(LocalSearch::new(self.network, &tree, FIRST_SUBPROBLEM)?)
            }
        };
        let until = effort.work() + LOCAL_SEARCH_WORK * tree.walls.len() as u64;
        while effort.work() < until && !search.is_finished() {
            if !search.step(&mut tree, effort)? {
                search.widen(&tree)?;
            }
        }
        let more = !search.is_finished();
        self.offer(&tree, effort)?;
        Ok(more)
    }

    /// Seeks the best tree among those up to a target. The target is just below the answer at
    /// first, and nearer the bound each time that proves too hard.
    pub fn search_subsets(&mut self, allowance: u64, effort: &mut Effort) -> Result<bool, Halt> {
        let reach = self.reach.min(self.answer.tree.cost - 1 - self.answer.lower_bound);
        let target = self.answer.lower_bound + reach;
        let (before, allowance) = (effort.work(), allowance.max(MIN_SUBSETS_WORK));
        let finished = effort.attempt(|effort| {
            effort.limit_work(allowance);
            subsets::best_tree(self.reduction.network(), self.network.hub(), target, effort)
        })?;
        let Some(best) = finished else {
            self.subsets_failures += 1;
            self.reach = reach / (2 * self.subsets_failures);
            let out_of_memory = effort.work() - before < allowance;
            return Ok(reach > 0 || !out_of_memory);
        };
        if let Some(best) = &best {
            self.answer.tree = self.reduction.lift(best)?;
        }
        self.raise(best.map_or(target + 1, |best| best.cost), effort);
        (self.subsets_failures, self.reach) = (0, 2 * reach + 1);
        Ok(true)
    }

    pub fn generate_columns(&mut self, effort: &mut Effort) -> Result<bool, Halt> {
        let cost = self.answer.tree.cost;
        // If the round fails, the stage retires and this frees its memory.
        let mut columns = match self.columns.take() {
            Some(columns) => columns,
            None => ColumnGeneration::new(self.network, cost, effort)?,
        };
        let round = columns.round(cost, effort)?;
        self.columns = Some(columns);
        if let Some(tree) = round.tree {
            self.offer(&tree, effort)?;
        }
        self.raise(round.lower_bound, effort);
        Ok(true)
    }

    fn ascend(&mut self, effort: &mut Effort) -> Result<Dual, Halt> {
        let mut dual = Dual::new(self.reduction.network(), self.network.hub(), effort)?;
        let finished = dual.ascend(self.reduction.network(), effort, |_, _, _| ());
        self.raise(dual.bound, effort);
        finished.map(|()| dual)
    }

    /// Takes a tree if it is the best so far.
    fn offer(&mut self, tree: &SteinerTree, effort: &mut Effort) -> Result<(), Halt> {
        if tree.cost < self.answer.tree.cost {
            self.answer.tree = drop_needless_walls(self.network, tree, effort)?;
            debug_assert!(self.answer.lower_bound <= self.answer.tree.cost);
            effort.report(self.answer.tree.cost, self.answer.lower_bound);
        }
        Ok(())
    }

    /// Takes a bound on the trees that are cheaper than the answer's.
    fn raise(&mut self, bound: Cost, effort: &mut Effort) {
        self.answer.lower_bound = bound.clamp(self.answer.lower_bound, self.answer.tree.cost);
        effort.report(self.answer.tree.cost, self.answer.lower_bound);
    }
}
