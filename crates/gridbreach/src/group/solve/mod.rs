//! From a map and its members to the first plan, which the stages then improve.

mod schedule;
mod solver;

use super::effort::{Effort, Halt};
use super::exact::three_terminals;
use super::graph::{Contraction, Cost, INFINITE, Job, Network, SteinerTree};
use super::heuristics::{Joined, drop_needless_walls, join_all_areas, shortest_path_heuristic};
use crate::Grid;
use crate::grid::SOLID;
pub use schedule::Stage;
use solver::Solver;

/// A quick plan for all areas of a map is made on the grid itself if there are this many, unless
/// there are more than so many walls for each open cell. Specks in rock need long paths, which
/// relocation shortens by over 2%.
const MANY_AREAS: usize = 2000;
const MAX_WALLS_PER_OPEN_CELL: u64 = 8;

pub enum Solution {
    /// The cells to open, in reading order.
    Found { cells: Vec<u32>, breaks: u64, lower_bound: u64 },
    /// The indices of the members that solid cells cut off.
    Sealed { cut_off: Vec<usize> },
}

/// Takes the members as cells that are not solid. With no stages, the plan is a quick one.
pub fn solve(
    grid: &Grid,
    job: Job,
    members: &[u32],
    stages: &[Stage],
    effort: &mut Effort,
) -> Result<Solution, Halt> {
    if job == Job::Connect
        && stages.is_empty()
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
    stages: &[Stage],
    effort: &mut Effort,
) -> Result<Option<Answer>, Halt> {
    let Some(answer) = first_answer(network, effort)? else { return Ok(None) };
    effort.report(answer.tree.cost, answer.lower_bound);
    let mut solver = Solver::new(network, answer);
    // However the search ends, the solver holds its best answer.
    let _ = schedule::run(&mut solver, stages, effort);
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
