//! A lower bound on the spanning trees of the pool's hypergraph, by subgradient optimisation.
//!
//! Share each component's cost among the links of some spanning tree of its terminals. Components
//! that form a hypertree then give a spanning tree of the same weight, so the minimum spanning tree
//! of all those links is a lower bound. Where it takes only part of a component, a step makes the
//! links that it took dearer and the others cheaper. Every few steps the links are chosen anew, to
//! fit the heights that the minimum spanning tree gives.

use std::ops::Range;

use super::heights::{Height, Heights, Link, Terminal, height_of, total};
use super::pool::Component;
use crate::collections::fallible::{OutOfMemory, TryVec, with_capacity, zeroed};
use crate::group::effort::{Effort, Halt};
use crate::group::graph::Partition;

/// The steps between two choices of the links.
const STEPS_PER_PHASE: usize = 10;
/// The usage of a component that every recent spanning tree took whole.
pub const FULL_USAGE: i64 = 1 << 16;
/// A step's weight in the usage is one over this.
const USAGE_MEMORY: i64 = 32;
/// The work of sorting one link.
const LINK_WORK: usize = 4;

/// The components that a hypertree may have.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    pub components: &'a [Component],
    /// The places of those that it may take or leave.
    pub free: &'a [u32],
    /// Links that it may take too.
    pub links: &'a [Link],
}

/// The best that the steps found.
pub struct Relaxed {
    /// No candidate costs less than its terminals' height, so their total is a lower bound.
    pub heights: Heights,
    /// How much of each free component the recent spanning trees took.
    pub usage: Vec<i64>,
}

/// The lengths of the steps, which shrink from phase to phase.
#[derive(Clone, Copy)]
pub struct Steps {
    first: Height,
    last: Height,
    /// A phase takes one part in this many off the length.
    patience: Height,
}

impl Steps {
    /// For a start that may be far off: some fifty phases.
    pub fn thorough(start: &Heights) -> Self {
        Self { first: start.mean() / 40, last: start.mean() / 1000, patience: 16 }
    }

    /// For a start that was right before a small change: about a dozen phases.
    pub fn brief(start: &Heights) -> Self {
        Self { first: start.mean() / 100, last: start.mean() / 1000, patience: 6 }
    }
}

/// Raises the bound from `start`, and stops early once it is above `enough`. `None` if the
/// candidates cannot join all terminals.
pub fn relax(
    candidates: Candidates,
    start: &Heights,
    steps: Steps,
    enough: Height,
    effort: &mut Effort,
) -> Result<Option<Relaxed>, Halt> {
    let mut shares = Shares::new(candidates, start.links().len() + 1)?;
    shares.choose_links(start, effort)?;
    let mut best = shares.spanning_tree(effort)?;
    if best.len() < start.links().len() {
        return Ok(None);
    }
    let mut step = steps.first;
    while step > steps.last.max(0) && total(&best) <= enough {
        shares.set_aside(2 * STEPS_PER_PHASE as Height * step);
        let mut tree = Vec::new();
        for _ in 0..STEPS_PER_PHASE {
            shares.step(step);
            tree = shares.spanning_tree(effort)?;
        }
        // Only a tree over all candidates is a bound.
        shares.choose_links(&Heights::new(tree)?, effort)?;
        let tree = shares.spanning_tree(effort)?;
        if total(&tree) > total(&best) {
            best = tree;
        }
        step -= 1 + step / steps.patience;
    }
    Ok(Some(Relaxed { heights: Heights::new(best)?, usage: shares.usage }))
}

/// The links among which one component's cost is shared.
struct Share {
    /// An index into the free components.
    owner: usize,
    links: Range<usize>,
    /// What each link costs beyond the height between its ends, when the links were chosen.
    slack: Height,
}

struct Shares<'a> {
    candidates: Candidates<'a>,
    terminals: usize,
    shares: Vec<Share>,
    links: Vec<Link>,
    /// Whether the last spanning tree took each link.
    taken: Vec<bool>,
    /// The heights and indices of the links that are not set aside.
    order: Vec<(Height, u32)>,
    usage: Vec<i64>,
    /// The state of a linear congruential generator, which varies the choice of links.
    random: u64,
}

impl<'a> Shares<'a> {
    fn new(candidates: Candidates<'a>, terminals: usize) -> Result<Self, OutOfMemory> {
        let size = |&place: &u32| candidates.components[place as usize].terminals.len() - 1;
        let links = candidates.links.len() + candidates.free.iter().map(size).sum::<usize>();
        Ok(Self {
            candidates,
            terminals,
            shares: with_capacity(candidates.free.len())?,
            links: with_capacity(links)?,
            taken: zeroed(links)?,
            order: with_capacity(links)?,
            usage: zeroed(candidates.free.len())?,
            random: 0,
        })
    }

    /// Gives each component a random minimum spanning tree under the heights, and spreads the rest
    /// of its cost evenly over that.
    fn choose_links(&mut self, heights: &Heights, effort: &mut Effort) -> Result<(), Halt> {
        self.shares.clear();
        self.links.clear();
        self.links.extend(self.candidates.links);
        let mut shuffled: Vec<Terminal> = Vec::new();
        for (owner, &place) in self.candidates.free.iter().enumerate() {
            let Component { terminals, tree } = &self.candidates.components[place as usize];
            effort.spend(4 + terminals.len().pow(2) / 2)?;
            shuffled.clear();
            for (nth, &terminal) in (1..).zip(terminals) {
                self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                shuffled.try_push(terminal)?;
                shuffled.swap(nth - 1, (self.random >> 33) as usize % nth);
            }
            let first = self.links.len();
            for (nth, &end) in shuffled.iter().enumerate() {
                let link =
                    |&other| Link { height: heights.between(end, other), ends: [end, other] };
                self.links.extend(shuffled[..nth].iter().map(link).min_by_key(|link| link.height));
            }
            let links = &mut self.links[first..];
            let (rest, count) = (height_of(tree.cost) - total(links), links.len() as Height);
            links.iter_mut().for_each(|link| link.height += rest / count);
            links[0].height += rest % count;
            self.shares.push(Share { owner, links: first..self.links.len(), slack: rest / count });
        }
        self.order.clear();
        self.order.extend((0..self.links.len() as u32).map(|link| (0, link)));
        Ok(())
    }

    /// Leaves out the components that are outside the tree and have more slack than this.
    fn set_aside(&mut self, slack: Height) {
        self.shares.retain(|share| {
            let stays = share.slack <= slack || self.taken[share.links.clone()].contains(&true);
            if !stays {
                self.usage[share.owner] = 0;
            }
            stays
        });
        let shared = self.shares.iter().flat_map(|share| share.links.clone());
        self.order.clear();
        self.order
            .extend((0..self.candidates.links.len()).chain(shared).map(|link| (0, link as u32)));
    }

    /// Kruskal's algorithm. The result is a forest if the links do not join all terminals.
    fn spanning_tree(&mut self, effort: &mut Effort) -> Result<Vec<Link>, Halt> {
        effort.spend(LINK_WORK * self.order.len())?;
        for (height, link) in &mut self.order {
            *height = self.links[*link as usize].height;
        }
        crate::collections::sort(&mut self.order);
        let (mut parts, mut tree) =
            (Partition::new(self.terminals)?, with_capacity(self.terminals)?);
        for &(_, index) in &self.order {
            let link = self.links[index as usize];
            let is_taken =
                tree.len() + 1 < self.terminals && parts.unite(link.ends[0], link.ends[1]);
            self.taken[index as usize] = is_taken;
            tree.extend(is_taken.then_some(link));
        }
        Ok(tree)
    }

    /// Shifts cost within each component, from the links that the tree left to those that it took.
    fn step(&mut self, length: Height) {
        for Share { owner, links, .. } in &self.shares {
            let taken = &self.taken[links.clone()];
            let (count, used) = (taken.len() as i64, taken.iter().filter(|&&is| is).count() as i64);
            let usage = &mut self.usage[*owner];
            *usage += (FULL_USAGE * used / count - *usage) / USAGE_MEMORY;
            if 0 < used && used < count {
                for (link, &is_taken) in self.links[links.clone()].iter_mut().zip(taken) {
                    link.height += length / count * (count * i64::from(is_taken) - used);
                }
            }
        }
    }
}
