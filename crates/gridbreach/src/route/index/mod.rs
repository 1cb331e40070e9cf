//! The index of a prepared mover: exact routes for one objective, kept through edits.
//!
//! The [tiles](super::search::tiles) share their rims, so every route is a chain of pieces that each
//! stay inside one tile. Each [`tile`] stores those pieces for every two cells of its rim. A [`search`]
//! is then A* over the rims alone, with the bounds of some [`landmarks`]. An edit changes four tiles at
//! most, which the next query [rebuilds](tables).

mod landmarks;
mod lattice;
mod queue;
mod search;
mod tables;
mod tile;

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use fearless_simd::Level;

use self::search::RimSearch;
use self::tables::Tables;
use super::mover::{Kept, Passage, finest_scale};
use super::problem::{NO_BUDGET, Problem};
use super::search::Found;
use crate::Position;
use crate::grid::SOLID;
use crate::limits::{Abort, Memory, Meter};

pub const NAME: &str = "prepared index";

/// What a mover keeps once it is prepared.
#[derive(Default)]
struct Index {
    /// That of a break. Without one, the index is for a budget of 0.
    price: Option<f64>,
    /// Whether its first build was stopped or capped, so that no query builds it unasked.
    is_withdrawn: bool,
    /// The grid's revision at which its numbers or the system's memory were last too much for it.
    failed_at: Option<u64>,
    /// They are built by the next query that needs them, if they are missing.
    tables: Option<Width>,
}

/// The tables, in the narrowest lanes that hold the map's routes.
enum Width {
    Narrow(Box<Tables<u32>>),
    Wide(Box<Tables<u64>>),
}

/// Builds the index of the problem's mover, for the problem's price. It replaces any other.
pub fn prepare(level: Level, problem: &Problem, meter: &mut Meter) -> Result<(), Abort> {
    let Some(kept) = problem.kept else { return Ok(()) };
    kept.index.get_or_init(|| Box::new(RwLock::<Index>::default()));
    let lock = lock_in(kept).expect("only this module fills it");
    let mut index = lock.write().unwrap_or_else(PoisonError::into_inner);
    *index = Index { price: problem.given_price, ..Index::default() };
    let built = if suits_mover(problem) { index.update(level, problem, meter) } else { Ok(()) };
    if built == Err(Abort::Overflow) {
        index.failed_at = Some(problem.mover.grid.revision());
        return Ok(());
    }
    index.is_withdrawn = built.is_err();
    built
}

/// Whether no thread is using a mover's index.
pub fn is_idle(kept: &Kept) -> bool {
    lock_in(kept).is_none_or(|lock| lock.try_write().is_ok())
}

fn lock_in(kept: &Kept) -> Option<&RwLock<Index>> {
    kept.index.get()?.downcast_ref()
}

fn lock_of<'a>(problem: &Problem<'a>) -> Option<&'a RwLock<Index>> {
    lock_in(problem.kept?)
}

fn read(lock: &RwLock<Index>) -> RwLockReadGuard<'_, Index> {
    lock.read().unwrap_or_else(PoisonError::into_inner)
}

fn suits_mover(problem: &Problem) -> bool {
    problem.mover.size == 1 && problem.mover.links.is_none() && !problem.mover.scale.is_coarse
}

#[inline]
pub fn is_prepared(problem: &Problem) -> bool {
    problem.kept.is_some_and(|kept| kept.index.get().is_some())
}

/// If the index can answer from the problem's start, the obstacles for each cell of the map.
pub fn obstacles_if_suitable(problem: &Problem, meter: &Meter) -> Option<f64> {
    let index = read(lock_of(problem)?);
    let (mover, &[start]) = (&problem.mover, problem.starts) else { return None };
    let hardest = if index.price.is_some() { SOLID - 1 } else { 0 };
    let may_start = mover.hardness_to_enter(mover.grid.index(start)) <= hardest;
    let (bytes, corners) = match &index.tables {
        Some(Width::Narrow(tables)) => (tables.bytes, tables.corners),
        Some(Width::Wide(tables)) => (tables.bytes, tables.corners),
        None => (0, i64::MAX),
    };
    let is_usable = index.has_objective(problem) && suits_mover(problem) && meter.allows(bytes);
    (may_start && is_usable).then(|| corners as f64 / 4.0 / problem.map_area() as f64)
}

impl Index {
    fn has_objective(&self, problem: &Problem) -> bool {
        let Problem { budget, price, given_price, .. } = *problem;
        !self.is_withdrawn
            && self.failed_at != Some(problem.mover.grid.revision())
            && match self.price {
                // A price changes nothing without breaks, except perhaps the unit.
                None => budget == 0 && finest_scale(given_price) == 1,
                Some(own) => {
                    budget == NO_BUDGET
                        && given_price == Some(own)
                        && price == problem.mover.scale.units(own)
                }
            }
    }

    fn is_up_to_date(&self, problem: &Problem) -> bool {
        match &self.tables {
            Some(Width::Narrow(tables)) => tables.is_up_to_date(problem),
            Some(Width::Wide(tables)) => tables.is_up_to_date(problem),
            None => false,
        }
    }

    /// A failure leaves no tables, and so none that are half updated.
    fn update(&mut self, level: Level, problem: &Problem, meter: &mut Meter) -> Result<(), Abort> {
        let task = (level, problem, self.price.is_some());
        self.tables = match self.tables.take() {
            Some(Width::Narrow(tables)) => tables.repaired(task, meter)?.map(Width::Narrow),
            Some(Width::Wide(tables)) => tables.repaired(task, meter)?.map(Width::Wide),
            None => None,
        };
        if self.tables.is_none() {
            self.tables = match Tables::new(task, meter)? {
                Some(tables) => Some(Width::Narrow(tables)),
                None => Some(Width::Wide(Tables::new(task, meter)?.ok_or(Abort::Overflow)?)),
            };
        }
        Ok(())
    }
}

/// One thread's buffers for searches of any index.
#[derive(Default)]
pub struct IndexSearch {
    narrow: RimSearch<u32>,
    wide: RimSearch<u64>,
}

impl IndexSearch {
    /// Gives `visit` the place and the measures of each of the problem's goals that has a route. With
    /// one goal it leaves that route's cells in `path`, if they are wanted. Tells whether it could
    /// answer, which it cannot where a route is too long for its lanes.
    pub fn search(
        &mut self,
        (level, problem): (Level, &Problem),
        path: &mut Vec<u32>,
        visit: &mut dyn FnMut(usize, Found),
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        let Some(lock) = lock_of(problem) else { return Ok(false) };
        meter.record(NAME);
        let passage = if problem.budget == 0 { Passage::Open } else { Passage::ThroughWalls };
        let is_parted = |goals: &[Position], meter: &mut Meter| {
            Ok::<_, Abort>(Problem { goals, ..*problem }.is_joined(passage, meter)? == Some(false))
        };
        if problem.budget > 0 && is_parted(problem.goals, meter)? {
            return Ok(true);
        }
        let mut index = read(lock);
        // Another thread may take its turn with another grid between the two locks.
        while !index.is_up_to_date(problem) {
            drop(index);
            let mut index_mut = lock.write().unwrap_or_else(PoisonError::into_inner);
            if !index_mut.has_objective(problem) {
                return Ok(false);
            } else if !index_mut.is_up_to_date(problem) {
                // Which query meets an edit first is chance, so the repair is none of its work.
                match meter.uncounted(|meter| index_mut.update(level, problem, meter)) {
                    Ok(()) => {}
                    Err(Abort::Watcher) => return Err(Abort::Watcher),
                    // That is this query's cap, and no reason to deny the index to the next.
                    Err(Abort::MemoryCap) => return Ok(false),
                    Err(_) => {
                        index_mut.failed_at = Some(problem.mover.grid.revision());
                        return Ok(false);
                    }
                }
            }
            drop(index_mut);
            index = read(lock);
        }
        let mut is_whole = true;
        let visit = &mut |nth: usize, found: Option<Found>, meter: &mut Meter| {
            match found {
                Some(found) => visit(nth, found),
                None => is_whole &= is_parted(&problem.goals[nth..=nth], meter)?,
            }
            Ok(())
        };
        match index.tables.as_ref().filter(|_| index.has_objective(problem)) {
            Some(Width::Narrow(tables)) => {
                self.narrow.run(tables, (level, problem), path, visit, meter)?
            }
            Some(Width::Wide(tables)) => {
                self.wide.run(tables, (level, problem), path, visit, meter)?
            }
            None => return Ok(false),
        }
        meter.hold(Memory::Values, 0)?;
        Ok(is_whole)
    }
}
