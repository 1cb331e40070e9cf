//! Concatenation: the cheapest components of the pool that join all terminals, by branch and bound.
//!
//! Each branch takes or leaves the component that the relaxation is least sure of. A component that
//! is taken becomes links of height 0, which contracts its terminals.

use std::cmp::Reverse;

use super::heights::{Height, Heights, Link, height_of};
use super::pool::Component;
use super::relaxation::{Candidates, FULL_USAGE, Relaxed, Steps, relax};
use crate::collections::fallible::{OutOfMemory, TryVec, try_collect, try_copy};
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::group::graph::{Cost, Partition};

/// The hypertrees that have all taken components, and otherwise only free ones.
struct Branch {
    taken: Vec<u32>,
    free: Vec<u32>,
    /// The spanning tree from which its relaxation starts.
    start: Vec<Link>,
}

pub struct Concatenation<'a> {
    components: &'a [Component],
    /// Only a choice that costs less than this is of interest.
    cost: Cost,
    /// The places of the best choice, if one was found.
    pub best: Option<Vec<u32>>,
}

impl<'a> Concatenation<'a> {
    pub fn new(components: &'a [Component], cost_to_beat: Cost) -> Self {
        Self { components, cost: cost_to_beat, best: None }
    }

    /// Takes the relaxation of the whole pool. If this finishes, the pool has no hypertree that is
    /// cheaper than both the best choice and the cost to beat.
    pub fn search(&mut self, root: &Relaxed, effort: &mut Effort) -> Result<(), Halt> {
        let steps = Steps::brief(&root.heights);
        let mut open = Vec::new();
        let all = try_collect(0..self.components.len() as u32)?;
        self.split(&[], &all, root, &mut open, effort)?;
        while let Some(Branch { taken, free, start }) = open.pop() {
            // No branch has more than the root's lists.
            let lists = bytes_of::<u32>(all.len()) + bytes_of::<Link>(start.len());
            effort.fit(open.len() as u64 * lists)?;
            let mut links = Vec::new();
            for &place in &taken {
                let pairs = self.components[place as usize].terminals.windows(2);
                links.try_extend(pairs.map(|pair| Link { height: 0, ends: [pair[0], pair[1]] }))?;
            }
            let candidates = Candidates { components: self.components, free: &free, links: &links };
            let (start, enough) = (Heights::new(start)?, self.room_after(&taken));
            if let Some(relaxed) = relax(candidates, &start, steps, enough, effort)? {
                self.split(&taken, &free, &relaxed, &mut open, effort)?;
            }
        }
        Ok(())
    }

    /// The most that the rest of a better choice may cost.
    fn room_after(&self, taken: &[u32]) -> Height {
        let spent = taken.iter().map(|&place| height_of(self.components[place as usize].tree.cost));
        height_of(self.cost - 1) - spent.sum::<Height>()
    }

    /// Rounds a branch's relaxation, and splits the branch if it may still hold a better choice.
    fn split(
        &mut self,
        taken: &[u32],
        free: &[u32],
        Relaxed { heights, usage }: &Relaxed,
        open: &mut Vec<Branch>,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        if heights.total() > self.room_after(taken) {
            return Ok(());
        }
        // Each free component's usage, slack and place, the most promising first.
        let mut ranked = Vec::new();
        for (&place, &usage) in free.iter().zip(usage) {
            let Component { terminals, tree } = &self.components[place as usize];
            effort.spend(10 + terminals.len().pow(2) / 2)?;
            let slack = height_of(tree.cost) - heights.of_set(terminals);
            debug_assert!(slack >= 0);
            ranked.try_push((Reverse(usage), slack, place))?;
        }
        crate::collections::sort(&mut ranked);
        let count = heights.links().len() + 1;
        self.choose_greedily(taken.iter().copied().chain(ranked.iter().map(|item| item.2)), count)?;

        // A hypertree costs the bound plus the slacks of its components, or more.
        let gap = self.room_after(taken) - heights.total();
        ranked.retain(|&(_, slack, _)| slack <= gap);
        let doubt = |&(Reverse(usage), _, place): &(Reverse<i64>, Height, u32)| {
            let size = self.components[place as usize].terminals.len() as i64;
            (usage.min(FULL_USAGE - usage) * size, Reverse(place))
        };
        let Some(&(.., pivot)) = ranked.iter().max_by_key(|item| doubt(item)) else {
            return Ok(());
        };
        let others = try_collect(ranked.iter().map(|item| item.2).filter(|&place| place != pivot))?;

        let with_pivot = try_collect(taken.iter().copied().chain([pivot]))?;
        let mut parts = Partition::new(count)?;
        for &place in &with_pivot {
            self.unite(place, &mut parts);
        }
        let fitting = others.iter().copied().filter(|&place| self.fits(place, &mut parts));
        let fitting = try_collect(fitting)?;
        for (taken, free) in [(try_copy(taken)?, others), (with_pivot, fitting)] {
            open.try_push(Branch { taken, free, start: try_copy(heights.links())? })?;
        }
        Ok(())
    }

    /// Takes each component in turn that closes no cycle, and then any that still joins two parts.
    fn choose_greedily(
        &mut self,
        order: impl Iterator<Item = u32> + Clone,
        terminals: usize,
    ) -> Result<(), OutOfMemory> {
        let (mut parts, mut missing) = (Partition::new(terminals)?, terminals - 1);
        let (mut chosen, mut cost) = (Vec::new(), 0);
        for allows_cycles in [false, true] {
            for place in order.clone() {
                if missing > 0 && (allows_cycles || self.fits(place, &mut parts)) {
                    let unions = self.unite(place, &mut parts);
                    if unions > 0 {
                        missing -= unions;
                        cost = self.components[place as usize].tree.cost.saturating_add(cost);
                        chosen.try_push(place)?;
                    }
                }
            }
        }
        if missing == 0 && cost < self.cost {
            (self.cost, self.best) = (cost, Some(chosen));
        }
        Ok(())
    }

    /// Whether a component's terminals are all in different parts.
    fn fits(&self, place: u32, parts: &mut Partition) -> bool {
        let terminals = &self.components[place as usize].terminals;
        terminals.iter().enumerate().all(|(nth, &terminal)| {
            let leader = parts.leader(terminal);
            terminals[..nth].iter().all(|&other| parts.leader(other) != leader)
        })
    }

    /// Unites a component's terminals, and returns how many parts fewer there are.
    fn unite(&self, place: u32, parts: &mut Partition) -> usize {
        let pairs = self.components[place as usize].terminals.windows(2);
        pairs.filter(|pair| parts.unite(pair[0], pair[1])).count()
    }
}
