//! The most routes between two sets of cells that share no cell that may be walled.
//!
//! That is a maximum flow in which such a cell carries one unit. It grows from the inside, against
//! the moves. Each phase runs depth-first searches that share their marks (Pothen and Fan, ACM TOMS
//! 16(4), 1990) and head for the outside, so it finds many augmenting paths.

use super::graph::OpenGraph;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::limits::{Abort, Meter};

pub const UNREACHED: u32 = u32::MAX;
const NONE: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Wallable,
    Kept,
    Inside,
    Outside,
}

/// One unit of flow through a cell: the cell that its route goes on to, and the cell's next unit.
#[derive(Clone, Copy, Default)]
struct Unit {
    onward: u32,
    next: u32,
}

/// An arc of the residual graph. It sends a unit into `via`, and then goes on from `to`, which is
/// either that cell or the one that its unit had come from. Without `via` it takes a unit back.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    via: Option<u32>,
}

pub struct MaxFlow<'a> {
    graph: &'a OpenGraph<'a>,
    kinds: &'a [Kind],
    /// The fewest moves from the outside.
    distances: &'a [u32],
    first_units: Vec<u32>,
    units: Vec<Unit>,
    /// The last phase that visited each cell.
    visits: Vec<u32>,
    phase: u32,
}

impl<'a> MaxFlow<'a> {
    /// Every route from the outside to the inside must pass a cell that may be walled.
    pub fn find(
        (graph, kinds, distances): (&'a OpenGraph<'a>, &'a [Kind], &'a [u32]),
        inside: &[u32],
        meter: &mut Meter,
    ) -> Result<Self, Abort> {
        let (first_units, visits) =
            (fallible::zeroed(kinds.len())?, fallible::zeroed(kinds.len())?);
        let units = fallible::filled(Unit::default(), 1)?;
        let mut flow = Self { graph, kinds, distances, first_units, units, visits, phase: 0 };
        let (mut path, mut has_grown) = (Vec::new(), true);
        while std::mem::take(&mut has_grown) {
            flow.phase += 1;
            for &source in inside {
                while flow.find_path(source, &mut path, meter)? {
                    flow.augment(&path)?;
                    has_grown = true;
                }
            }
        }
        Ok(flow)
    }

    /// Whether a cell lies within the minimum cut that is nearest the inside.
    pub fn is_enclosed(&self, cell: u32) -> bool {
        self.kinds[cell as usize] == Kind::Inside || self.visits[cell as usize] == self.phase
    }

    /// Takes a unit out of a cell, and gives the cell that its route goes on to.
    pub fn take_unit(&mut self, cell: u32) -> Option<u32> {
        let first = &mut self.first_units[cell as usize];
        let unit = (*first != NONE).then(|| self.units[*first as usize])?;
        *first = unit.next;
        Some(unit.onward)
    }

    fn find_path(
        &mut self,
        source: u32,
        path: &mut Vec<Arc>,
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        path.clear();
        path.try_push(Arc { to: source, via: None })?;
        while let Some(&Arc { to: cell, .. }) = path.last() {
            meter.spend(1)?;
            if self.kinds[cell as usize] == Kind::Outside {
                // Another path may use these cells, so only dead ends keep their marks.
                path.iter().for_each(|arc| self.visits[arc.to as usize] = 0);
                return Ok(true);
            }
            self.visits[cell as usize] = self.phase;
            match self.best_arc(cell as usize) {
                Some(arc) => path.try_push(arc)?,
                None => drop(path.pop()),
            }
        }
        Ok(false)
    }

    /// The arc to the cell nearest the outside that this phase has not visited.
    #[inline(always)]
    fn best_arc(&self, cell: usize) -> Option<Arc> {
        let (mut best, mut least) = (None, UNREACHED);
        let mut consider = |arc: Arc| {
            if self.distances[arc.to as usize] < least && !self.is_enclosed(arc.to) {
                (best, least) = (Some(arc), self.distances[arc.to as usize]);
            }
        };
        self.graph.for_each_predecessor(cell, |via| {
            let unit = self.first_units[via];
            let is_full = unit != NONE && self.kinds[via] == Kind::Wallable;
            let to = if is_full { self.units[unit as usize].onward } else { via as u32 };
            consider(Arc { to, via: Some(via as u32) });
        });
        let mut unit = self.first_units[cell];
        while unit != NONE {
            consider(Arc { to: self.units[unit as usize].onward, via: None });
            unit = self.units[unit as usize].next;
        }
        best
    }

    fn augment(&mut self, path: &[Arc]) -> Result<(), OutOfMemory> {
        for pair in path.windows(2) {
            let (from, Arc { to, via }) = (pair[0].to, pair[1]);
            let first = self.first_units[via.unwrap_or(from) as usize];
            match via {
                Some(via) if via == to => {
                    self.first_units[via as usize] = self.units.len() as u32;
                    self.units.try_push(Unit { onward: from, next: first })?;
                }
                Some(_) => self.units[first as usize].onward = from,
                None => {
                    let mut unit = first as usize;
                    while self.units[unit].onward != to {
                        unit = self.units[unit].next as usize;
                    }
                    self.units[unit].onward = self.units[first as usize].onward;
                    self.take_unit(from);
                }
            }
        }
        Ok(())
    }
}
