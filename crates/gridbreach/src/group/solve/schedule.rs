//! Runs the stages in turn, until the best tree and the lower bound meet.
//!
//! Which stage will pay is not known beforehand. So each is charged for its work, times a handicap,
//! and the one charged least goes next. A stage that has nothing left to try retires.

use super::solver::Solver;
use crate::collections::fallible::try_collect;
use crate::group::effort::{Effort, Halt};

/// Column generation seldom gives a bound in less work than this, for each arc and each terminal.
const COLUMNS_WORK_PER_ARC: u64 = 200;
const COLUMNS_WORK_PER_TERMINAL: u64 = 200_000;
/// The other stages often prove a small group sooner, so they get a head start: that much work for
/// the smallest groups, and down to a third of it for larger ones.
const MAX_HEAD_START_DIVISOR: u64 = 3;
const MIN_HEAD_START: u64 = 1 << 21;
/// Their chance of a proof falls as the group grows, so their handicap rises with it.
const TERMINALS_PER_HANDICAP: u64 = 8;
const MAX_HANDICAP: u64 = 6;
/// A further handicap for dual ascent and local search, which seldom finish a proof themselves.
const SUPPORT_HANDICAP: u64 = 3;

/// A method that narrows the gap between the first tree and the first bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    DualAscent,
    LocalSearch,
    Subsets,
    ColumnGeneration,
}

impl Stage {
    pub const ALL: &[Self] =
        &[Self::DualAscent, Self::LocalSearch, Self::Subsets, Self::ColumnGeneration];
}

struct Account {
    stage: Stage,
    charged: u64,
}

pub fn run(solver: &mut Solver, stages: &[Stage], effort: &mut Effort) -> Result<(), Halt> {
    solver.improve_quickly(effort)?;
    let terminals = solver.network.terminals.len() as u64;
    let columns_need = COLUMNS_WORK_PER_ARC * solver.network.heads.len() as u64
        + COLUMNS_WORK_PER_TERMINAL * terminals;
    let handicap = (terminals / TERMINALS_PER_HANDICAP).clamp(1, MAX_HANDICAP);
    let head_start = MIN_HEAD_START.max(columns_need / handicap.min(MAX_HEAD_START_DIVISOR));
    let usable = stages.iter().filter(|stage| match stage {
        Stage::DualAscent | Stage::LocalSearch => true,
        Stage::Subsets => solver.fits_subsets(),
        Stage::ColumnGeneration => effort.allows(columns_need),
    });
    let mut accounts = try_collect(usable.map(|&stage| Account { stage, charged: 0 }))?;
    let mut columns_work = 0;
    while !solver.is_proven() {
        let before = effort.work();
        // The head start ends early if it would leave column generation under 1.5 times its need.
        let columns_wait = before < head_start && effort.allows(columns_need / 2 * 3);
        let waits = |stage| columns_wait && stage == Stage::ColumnGeneration;
        let next = accounts.iter_mut().min_by_key(|next| (waits(next.stage), next.charged));
        let Some(&mut Account { stage, ref mut charged }) = next else { break };
        let more = effort.attempt(|effort| {
            effort.keep(solver.bytes());
            match stage {
                Stage::DualAscent => solver.ascend_and_reduce(effort),
                Stage::LocalSearch => solver.search_locally(effort),
                // It starts afresh each time, so it gets twice the work of these three so far.
                Stage::Subsets => solver.search_subsets(2 * (before - columns_work), effort),
                Stage::ColumnGeneration => solver.generate_columns(effort),
            }
        })?;
        let work = effort.work() - before;
        columns_work += if stage == Stage::ColumnGeneration { work } else { 0 };
        *charged += match stage {
            Stage::DualAscent | Stage::LocalSearch => work * handicap * SUPPORT_HANDICAP,
            Stage::Subsets => work * handicap * u64::from(solver.subsets_failures.max(1)),
            Stage::ColumnGeneration => work,
        };
        if more != Some(true) {
            accounts.retain(|account| account.stage != stage);
        }
    }
    Ok(())
}
