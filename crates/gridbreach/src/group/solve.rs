//! Chooses the stages, and runs them in turn until the best tree and the lower bound meet.
//!
//! Which stage will pay is not known beforehand, so each gets a share of the work: the one that is
//! furthest behind goes next, and one that has nothing left to try retires.

use super::bounds::{Dual, Reduction};
use super::effort::{Effort, Halt};
use super::exact::components::ColumnGeneration;
use super::exact::{subsets, three_terminals};
use super::graph::{Contraction, Cost, INFINITE, Job, Network, SteinerTree};
use super::heuristics::{
    Joined, LocalSearch, drop_needless_walls, join_all_areas, relocate_key_vertices,
    shortest_path_heuristic,
};
use crate::Grid;
use crate::collections::fallible::try_collect;
use crate::grid::SOLID;

/// A quick plan for all areas of a map is made on the grid itself if there are this many, unless
/// there are more than so many walls for each open cell. Specks in rock need long paths, which
/// relocation shortens by over 2%.
const MANY_AREAS: usize = 2000;
const MAX_WALLS_PER_OPEN_CELL: u64 = 8;
/// The work for each arc that relocating the key vertices may take. It needs far less, except where
/// many of its searches cross one huge area.
const RELOCATION_WORK: u64 = 40;
/// The first bound gets this much work, or on a large map a unit for each arc.
const FIRST_BOUND_WORK: u64 = 1 << 18;
/// The work of a turn of local search, for each wall of the tree. Each turn ends by dropping
/// needless walls, which then takes a small share of it.
const LOCAL_SEARCH_WORK: u64 = 1000;
/// The size of the first subproblems, in terminals.
const FIRST_SUBPROBLEM: usize = 4;
/// The least work that a search over subsets is allowed.
const MIN_SUBSETS_WORK: u64 = 1 << 16;
/// Column generation seldom gives a bound in less work than this, for each arc and each terminal.
const COLUMNS_WORK_PER_ARC: u64 = 200;
const COLUMNS_WORK_PER_TERMINAL: u64 = 200_000;
/// The other stages bring a good tree and a rough bound much sooner, and often prove a small group.
/// So they go first, for between all of that work and a third of it, and for at least this much.
const MIN_HEAD_START: u64 = 1 << 21;
/// Their chance of a proof falls with each step of this many terminals, and so does their work.
const TERMINALS_PER_STEP: u64 = 8;
/// A prime, so that stepping by it visits every root, and far apart.
const ROOT_STEP: u64 = 2_654_435_761;

/// A method that narrows the gap between the first tree and the first bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    DualAscent,
    LocalSearch,
    Subsets,
    ColumnGeneration,
}

/// The stages that may run. Callers choose between two values, and tests run each stage alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stages(pub &'static [Stage]);

impl Stages {
    pub const QUICK: Self = Self(&[]);
    pub const ALL: Self =
        Self(&[Stage::DualAscent, Stage::LocalSearch, Stage::Subsets, Stage::ColumnGeneration]);
}

pub enum Solution {
    /// The cells to open, in reading order.
    Found { cells: Vec<u32>, breaks: u64, lower_bound: u64 },
    /// The indices of the members that solid cells cut off.
    Sealed { cut_off: Vec<usize> },
}

/// Takes the members as cells that are not solid.
pub fn solve(
    grid: &Grid,
    job: Job,
    members: &[u32],
    stages: Stages,
    effort: &mut Effort,
) -> Result<Solution, Halt> {
    if (job, stages) == (Job::Connect, Stages::QUICK)
        && members.len() >= MANY_AREAS
        && is_open_enough(grid)
        && let Some(joined) = join_all_areas(grid, members, MANY_AREAS, effort)?
    {
        let Joined { cells, prepaid_breaks, cost, terminals } = joined;
        let bound = counting_bound(terminals);
        effort.add_to_reports(prepaid_breaks);
        effort.report(cost, bound);
        let [breaks, lower_bound] = [cost, bound].map(|cost| prepaid_breaks + u64::from(cost));
        return Ok(Solution::Found { cells, breaks, lower_bound });
    }

    let contraction = Contraction::new(grid, job, members, effort)?;
    effort.add_to_reports(contraction.prepaid_breaks);
    effort.keep(contraction.bytes());

    let Some(Answer { tree, lower_bound }) = solve_network(&contraction.network, stages, effort)?
    else {
        let cut_off = contraction.cut_off(job, effort)?;
        // If nobody is cut off, the search stopped because its costs grew too large.
        return if cut_off.is_empty() {
            Err(Halt::Overflow)
        } else {
            Ok(Solution::Sealed { cut_off })
        };
    };
    Ok(Solution::Found {
        cells: contraction.cells_to_open(&tree)?,
        breaks: contraction.prepaid_breaks + u64::from(tree.cost),
        lower_bound: contraction.prepaid_breaks + u64::from(lower_bound),
    })
}

fn is_open_enough(grid: &Grid) -> bool {
    let count = |value: u8| grid.bytes().iter().filter(|&&byte| byte == value).count() as u64;
    let (open, solid) = (count(0), count(SOLID));
    grid.bytes().len() as u64 - open - solid <= MAX_WALLS_PER_OPEN_CELL * open
}

pub struct Answer {
    pub tree: SteinerTree,
    pub lower_bound: Cost,
}

/// `None` if no tree was found that costs less than [`INFINITE`].
pub fn solve_network(
    network: &Network,
    stages: Stages,
    effort: &mut Effort,
) -> Result<Option<Answer>, Halt> {
    let Some(answer) = first_answer(network, effort)? else { return Ok(None) };
    effort.report(answer.tree.cost, answer.lower_bound);
    let mut solver = Solver::new(network, answer);
    // However the search ends, the solver holds its best answer.
    let _ = solver.run(stages, effort);
    Ok(Some(solver.answer))
}

fn first_answer(network: &Network, effort: &mut Effort) -> Result<Option<Answer>, Halt> {
    let fits = |tree: &SteinerTree| tree.cost < INFINITE;
    if network.terminals.len() <= three_terminals::MAX_TERMINALS {
        let best = three_terminals::best_tree(network, effort)?.filter(fits);
        return Ok(best.map(|tree| Answer { lower_bound: tree.cost, tree }));
    }
    let root = network.terminals[network.hub()];
    let Some(tree) = shortest_path_heuristic(network, root, effort)?.filter(fits) else {
        return Ok(None);
    };
    let lower_bound = counting_bound(network.terminals.len());
    Ok(Some(Answer { tree: drop_needless_walls(network, &tree, effort)?, lower_bound }))
}

/// Opening a wall merges at most four parts, so t terminals need at least ⌈(t − 1) / 3⌉ breaks.
fn counting_bound(terminals: usize) -> Cost {
    (terminals as Cost - 1).div_ceil(3)
}

/// Whether a stage has more to try.
type More = bool;

struct Solver<'a> {
    network: &'a Network,
    answer: Answer,
    /// Holds a best tree, unless the answer's is one.
    reduction: Reduction<'a>,
    roots_tried: usize,
    /// The highest bound of a dual ascent so far, and the root that gave it.
    best_root: (Cost, usize),
    /// Reducing the network again is worth a try with less slack than this.
    reduce_below: Cost,
    local_search: Option<LocalSearch<'a>>,
    columns: Option<ColumnGeneration<'a>>,
    /// The work that column generation has taken.
    columns_work: u64,
    /// How far above the lower bound the next search over subsets may aim.
    reach: Cost,
    /// How many searches over subsets in a row have given up.
    failures: u32,
}

impl<'a> Solver<'a> {
    fn new(network: &'a Network, answer: Answer) -> Self {
        Self {
            network,
            answer,
            reduction: Reduction::new(network),
            roots_tried: 0,
            best_root: (0, network.hub()),
            reduce_below: INFINITE,
            local_search: None,
            columns: None,
            columns_work: 0,
            reach: INFINITE,
            failures: 0,
        }
    }

    fn is_proven(&self) -> bool {
        self.answer.lower_bound == self.answer.tree.cost
    }

    fn run(&mut self, stages: Stages, effort: &mut Effort) -> Result<(), Halt> {
        let arcs = self.network.heads.len() as u64;
        if !self.is_proven() {
            effort.attempt(|effort| {
                effort.limit_work(arcs.max(FIRST_BOUND_WORK));
                self.ascend(self.network.hub(), effort)
            })?;
        }
        if !self.is_proven() {
            effort.attempt(|effort| {
                effort.limit_work(RELOCATION_WORK * arcs);
                self.offer(&relocate_key_vertices(self.network, &self.answer.tree, effort)?, effort)
            })?;
        }
        self.close_gap(stages, effort)
    }

    fn close_gap(&mut self, Stages(stages): Stages, effort: &mut Effort) -> Result<(), Halt> {
        let least_for_columns = COLUMNS_WORK_PER_ARC * self.network.heads.len() as u64
            + COLUMNS_WORK_PER_TERMINAL * self.network.terminals.len() as u64;
        let head_start = MIN_HEAD_START.max(least_for_columns / self.size_factor().min(3));
        let usable = stages.iter().filter(|&&stage| match stage {
            Stage::DualAscent | Stage::LocalSearch => true,
            Stage::Subsets => self.fits_subsets(),
            Stage::ColumnGeneration => effort.allows(least_for_columns),
        });
        // Each stage, with its work so far times its handicap.
        let mut stages = try_collect(usable.map(|&stage| (stage, 0)))?;
        while !self.is_proven() {
            // The head start must leave column generation enough to finish.
            let is_early = effort.work() < head_start && effort.allows(least_for_columns / 2 * 3);
            let rank = |&nth: &usize| {
                let (stage, charged) = stages[nth];
                (is_early && stage == Stage::ColumnGeneration, charged)
            };
            let Some(next) = (0..stages.len()).min_by_key(rank) else { break };
            let (stage, charged) = &mut stages[next];
            let before = effort.work();
            let more = effort.attempt(|effort| self.take_turn(*stage, effort))?;
            let work = effort.work() - before;
            *charged += work * self.handicap(*stage);
            if *stage == Stage::ColumnGeneration {
                self.columns_work += work;
            }
            if more != Some(true) {
                stages.remove(next);
            }
        }
        Ok(())
    }

    fn fits_subsets(&self) -> bool {
        self.network.terminals.len() <= subsets::MAX_TERMINALS
    }

    /// How much the size of the group favours column generation over the other stages.
    fn size_factor(&self) -> u64 {
        (self.network.terminals.len() as u64 / TERMINALS_PER_STEP).clamp(1, 6)
    }

    /// A stage's share of the work is inversely proportional to this. Further roots of the dual
    /// ascent mainly help the search over subsets, and that gets less as it keeps failing.
    fn handicap(&self, stage: Stage) -> u64 {
        let factor = self.size_factor();
        match stage {
            Stage::ColumnGeneration => 1,
            Stage::DualAscent if !self.fits_subsets() => 24 * factor,
            Stage::DualAscent | Stage::LocalSearch => 3 * factor,
            Stage::Subsets => u64::from(self.failures.max(1)) * factor,
        }
    }

    fn take_turn(&mut self, stage: Stage, effort: &mut Effort) -> Result<More, Halt> {
        effort.keep(self.reduction.bytes());
        if self.local_search.is_some() {
            effort.keep(LocalSearch::bytes(self.network));
        }
        effort.keep(self.columns.as_ref().map_or(0, ColumnGeneration::bytes));
        match stage {
            Stage::DualAscent => self.ascend_and_reduce(effort),
            Stage::LocalSearch => self.search_locally(effort),
            Stage::Subsets => self.search_subsets(effort),
            Stage::ColumnGeneration => self.generate_columns(effort),
        }
    }

    fn generate_columns(&mut self, effort: &mut Effort) -> Result<More, Halt> {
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

    fn ascend(&mut self, root: usize, effort: &mut Effort) -> Result<Dual, Halt> {
        let mut dual = Dual::new(self.reduction.network(), root, effort)?;
        let finished = dual.ascend(self.reduction.network(), effort, |_, _, _| ());
        self.raise(dual.bound, effort);
        finished.map(|()| dual)
    }

    /// Ascends from the next root, and reduces the network by what that shows.
    fn ascend_and_reduce(&mut self, effort: &mut Effort) -> Result<More, Halt> {
        let roots = if self.network.has_one_hub() { 1 } else { self.network.terminals.len() };
        let step = self.roots_tried as u64 * ROOT_STEP % roots as u64;
        let root = (self.network.hub() + step as usize) % self.network.terminals.len();
        self.roots_tried += 1;
        let dual = self.ascend(root, effort)?;
        self.best_root = self.best_root.max((dual.bound, root));

        let slack = (self.answer.tree.cost - 1).checked_sub(dual.bound);
        let mut shrunk = false;
        if let Some(slack) = slack.filter(|&slack| slack < self.reduce_below)
            && let Some(reduction) =
                effort.attempt(|effort| self.reduction.shrink(&dual, slack, effort))?
        {
            shrunk = reduction.network().len() < self.reduction.network().len() / 8 * 7;
            self.reduce_below = if shrunk { INFINITE } else { slack / 4 * 3 };
            self.reduction = reduction;
        }
        Ok(shrunk || self.roots_tried < roots)
    }

    fn search_locally(&mut self, effort: &mut Effort) -> Result<More, Halt> {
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

    /// Seeks the best tree among those up to a target, with twice the work spent so far outside
    /// column generation. The target is just below the answer at first, and nearer the bound each
    /// time that proves too hard.
    fn search_subsets(&mut self, effort: &mut Effort) -> Result<More, Halt> {
        let reach = self.reach.min(self.answer.tree.cost - 1 - self.answer.lower_bound);
        let target = self.answer.lower_bound + reach;
        let before = effort.work();
        let allowance = MIN_SUBSETS_WORK.max(2 * (before - self.columns_work));
        let found = effort.attempt(|effort| {
            effort.limit_work(allowance);
            subsets::best_tree(self.reduction.network(), self.best_root.1, target, effort)
        })?;
        match &found {
            Some(Some(best)) => {
                self.answer.tree = self.reduction.lift(best)?;
                self.raise(best.cost, effort);
            }
            Some(None) => self.raise(target + 1, effort),
            None => {}
        }
        self.failures = if found.is_some() { 0 } else { self.failures + 1 };
        self.reach = if found.is_some() { 2 * reach + 1 } else { reach / (2 * self.failures) };
        let out_of_memory = found.is_none() && effort.work() - before < allowance;
        Ok(reach > 0 || !out_of_memory)
    }
}
