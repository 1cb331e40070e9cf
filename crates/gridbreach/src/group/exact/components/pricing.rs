//! Pricing: finds the full components that cost less than the heights say, or not much more.
//!
//! It is the recurrence of Dreyfus and Wagner, never through a terminal: sets are taken by rising
//! size, with one Dijkstra search each. A subtree is dropped if links could replace it at no loss.
//! The rules are numbered as in `docs/group-algorithms.md`, which proves them.

use super::heights::{Height, Heights, Terminal, height_of, round_up};
use super::node_lists::NodeLists;
use super::pool::{Component, Pool};
use super::sets::{NO_MERGE, SET_WORK, SetId, Sets, union};
use super::traceback::{Listed, trace};
use super::voronoi::{Near, Voronoi};
use crate::collections::fallible::{OutOfMemory, TryVec, filled, try_copy};
use crate::group::effort::{Effort, Halt, bytes_of};
use crate::group::graph::{Cost, Dijkstra, INFINITE, Network, Node};

const NO_SET: SetId = SetId::MAX;
/// The data of this many nodes fits the fastest cache.
const PREFETCHED_NODES: usize = 32;

/// Which components a search seeks.
pub struct Scope {
    /// All must be positive.
    pub heights: Heights,
    /// A subtree is dropped only if replacing it would save this much.
    pub tolerance: Height,
    /// Components that cost this much more than needed are pooled too, for later heights.
    pub margin: Height,
}

/// The set that is being searched.
struct Current {
    id: SetId,
    terminals: Vec<Terminal>,
    /// Its joining cost plus the tolerance. What a subtree costs beyond this is its *excess*.
    allowance: Height,
}

/// What the subtrees of a finished set mean to those of the current one.
#[derive(Clone, Copy)]
struct Relation {
    /// The set that was current when this was worked out.
    current: SetId,
    /// For a subset: a subtree is dominated if it costs this much more than the subset's.
    dominance: Cost,
    /// For a disjoint set: two subtrees merge only if the current and the other cost less than these.
    limits: [Cost; 2],
    /// The union of the two sets, once they have merged somewhere.
    union: SetId,
}

impl Relation {
    const NONE: Self = Self { current: NO_SET, dominance: INFINITE, limits: [0; 2], union: NO_SET };
}

pub struct Pricing<'a> {
    network: &'a Network,
    voronoi: &'a Voronoi<'a>,
    scope: Scope,
    sets: Sets,
    subtrees: NodeLists<Listed>,
    search: Dijkstra,
    touched: Vec<Node>,
    current: Current,
    /// Caches H(t, S) for each terminal t, with the set S that it holds for.
    heights_to: Vec<(SetId, Height)>,
    relations: Vec<Relation>,
    /// The subtrees that the newest one may merge with.
    partners: Vec<Listed>,
}

impl<'a> Pricing<'a> {
    pub fn new(
        network: &'a Network,
        voronoi: &'a Voronoi<'a>,
        scope: Scope,
        effort: &mut Effort,
    ) -> Result<Self, Halt> {
        debug_assert!(scope.heights.links().iter().all(|link| link.height > 0));
        effort.claim(bytes_of::<[u32; 2]>(network.len()))?;
        let mut sets = Sets::default();
        for (terminal, &node) in (0..).zip(&network.terminals) {
            let id = sets.id(filled(terminal, 1)?, &scope.heights, effort)?;
            let seeds = &mut sets.all[id as usize].seeds;
            effort.make_room(seeds, 1)?;
            seeds.push((node, 0));
        }
        Ok(Self {
            network,
            voronoi,
            scope,
            sets,
            subtrees: NodeLists::new(network.len(), effort)?,
            search: Dijkstra::new(network)?,
            touched: Vec::new(),
            current: Current { id: NO_SET, terminals: Vec::new(), allowance: 0 },
            heights_to: filled((NO_SET, 0), network.terminals.len())?,
            relations: Vec::new(),
            partners: Vec::new(),
        })
    }

    pub fn heights(&self) -> &Heights {
        &self.scope.heights
    }

    pub fn into_heights(self) -> Heights {
        self.scope.heights
    }

    /// Goes on with positive heights that are nowhere higher. What was dropped so far stays
    /// replaceable, since links only get cheaper.
    pub fn lower(&mut self, heights: Heights, effort: &mut Effort) -> Result<(), Halt> {
        debug_assert!(self.heights().links().iter().all(|link| {
            (1..=link.height).contains(&heights.between(link.ends[0], link.ends[1]))
        }));
        for set in &mut self.sets.all {
            effort.spend(2 + set.terminals.len().pow(2) / 4)?;
            set.height = heights.of_set(&set.terminals);
            set.joining_cost = set.joining_cost.min(set.height);
        }
        self.scope.heights = heights;
        Ok(())
    }

    pub fn is_complete(&self) -> bool {
        self.sets.is_finished()
    }

    /// Searches all sets of up to `size` terminals, and pools the components that they merge into.
    pub fn search_up_to(
        &mut self,
        size: u32,
        pool: &mut Pool,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        while let Some(id) = self.sets.pop_up_to(size) {
            self.search_set(id, pool, effort)?;
        }
        self.pool_merges(pool, effort)
    }

    fn search_set(&mut self, id: SetId, pool: &Pool, effort: &mut Effort) -> Result<(), Halt> {
        let network = self.network;
        self.relations.try_resize(self.sets.all.len(), Relation::NONE)?;
        let set = &mut self.sets.all[id as usize];
        let seeds = std::mem::take(&mut set.seeds);
        let costs = seeds.iter().map(|&(node, below)| below + network.weight(node));
        let Some(least) = costs.min() else { return Ok(()) };
        effort.spend(2 * SET_WORK + 2 * seeds.len())?;
        set.joining_cost =
            set.joining_cost.min(height_of(least.min(pool.cost(&set.terminals))) + 1);
        let allowance = set.joining_cost + self.scope.tolerance;
        self.current = Current { id, terminals: try_copy(&set.terminals)?, allowance };

        self.search.start_at(least);
        for &(node, below) in &seeds {
            self.offer(node, below)?;
        }
        effort.release(seeds);
        let mut ties = Vec::new();
        while let Some(cost) = self.search.pop_ties(&mut ties)? {
            for batch in ties.chunks(PREFETCHED_NODES) {
                self.prefetch(batch);
                batch.iter().try_for_each(|&node| self.visit(node, cost, effort))?;
            }
        }
        for node in self.touched.drain(..) {
            self.search.forget(node);
        }
        Ok(())
    }

    /// Reads what the visits to these nodes will need. Here the cache misses overlap; one by one
    /// they take most of the time.
    #[inline]
    fn prefetch(&self, nodes: &[Node]) {
        let mut bits = 0;
        for &node in nodes {
            let listed = self.subtrees.at(node);
            if let (Some(first), Some(last)) = (listed.first(), listed.last()) {
                bits ^= first.set ^ last.set;
            }
            if let [first, .., last] = self.network.neighbours(node) {
                bits ^= self.voronoi.nearest(*first)[0].distance;
                bits ^= self.voronoi.nearest(*last)[0].distance;
            }
        }
        std::hint::black_box(bits);
    }

    /// Lists the node's cheapest subtree, merges it and extends it, unless it is dominated.
    #[inline]
    fn visit(&mut self, node: Node, cost: Cost, effort: &mut Effort) -> Result<(), Halt> {
        let subtree = Listed { set: self.current.id, below: cost - self.network.weight(node) };
        let neighbours = self.network.neighbours(node);
        effort.spend(4 + self.subtrees.at(node).len() / 2)?;
        if self.compare_at(node, subtree.below, effort)? {
            effort.spend(2 * neighbours.len())?;
            self.merge_at(node, subtree.below, effort)?;
            self.subtrees.push(node, subtree, effort)?;
            for &next in neighbours {
                if !self.voronoi.is_terminal(next) {
                    self.offer(next, cost)?;
                }
            }
        }
        Ok(())
    }

    /// H(t, S) for the current set.
    #[inline]
    fn height_to(&mut self, terminal: Terminal) -> Height {
        let cached = &mut self.heights_to[terminal as usize];
        if cached.0 != self.current.id {
            *cached =
                (self.current.id, self.scope.heights.to_set(terminal, &self.current.terminals));
        }
        cached.1
    }

    /// Queues a subtree of the current set if it is the node's cheapest and passes rule 1.
    #[inline(always)]
    fn offer(&mut self, node: Node, below: Cost) -> Result<(), OutOfMemory> {
        let cost = below + self.network.weight(node);
        if self.search.improve(node, cost, ()) {
            self.touched.try_push(node)?;
            let excess = height_of(below) - self.current.allowance;
            let (nearest, size) = (self.voronoi.nearest(node), self.current.terminals.len());
            if !is_replaceable(nearest, excess, size, |terminal| self.height_to(terminal)) {
                self.search.enqueue(node, cost)?;
            }
        }
        Ok(())
    }

    /// Says whether a subtree passes rule 2, and lists the partners with which it passes rule 3.
    #[inline]
    fn compare_at(&mut self, node: Node, below: Cost, effort: &mut Effort) -> Result<bool, Halt> {
        self.partners.clear();
        for &other in self.subtrees.at(node) {
            if self.relations[other.set as usize].current != self.current.id {
                effort.spend(4 + 2 * self.sets.terminals(other.set).len())?;
                self.relations[other.set as usize] = self.relation_to(other.set);
            }
            let Relation { dominance, limits, .. } = self.relations[other.set as usize];
            if below >= other.below + dominance {
                return Ok(false);
            }
            if (below < limits[0]) & (other.below < limits[1]) {
                self.partners.try_push(other)?;
            }
        }
        Ok(true)
    }

    #[cold]
    fn relation_to(&self, other: SetId) -> Relation {
        let Scope { ref heights, tolerance, .. } = self.scope;
        let (own, other) =
            (&self.sets.all[self.current.id as usize], &self.sets.all[other as usize]);
        let is_shared = |terminal: &&Terminal| own.terminals.binary_search(terminal).is_ok();
        let shared = other.terminals.iter().filter(is_shared).count();
        let cost = |height: Height| round_up(height + tolerance).min(INFINITE);
        let mut relation = Relation { current: self.current.id, ..Relation::NONE };
        if shared == other.terminals.len() {
            relation.dominance = cost(own.height - other.height);
        } else if shared == 0 {
            let gap = heights.between_sets(&own.terminals, &other.terminals);
            relation.limits = [own, other].map(|set| cost(set.joining_cost + gap));
        }
        relation
    }

    /// Seeds the union with each partner's set.
    #[inline]
    fn merge_at(&mut self, node: Node, below: Cost, effort: &mut Effort) -> Result<(), Halt> {
        let Scope { ref heights, tolerance, .. } = self.scope;
        for partner in &self.partners {
            let id = &mut self.relations[partner.set as usize].union;
            if *id == NO_SET {
                let [own, other] =
                    [self.current.id, partner.set].map(|id| &self.sets.all[id as usize]);
                let gap = heights.between_sets(&own.terminals, &other.terminals);
                let linked = own.joining_cost + other.joining_cost + gap;
                *id = self.sets.id(union(&own.terminals, &other.terminals)?, heights, effort)?;
                let joining_cost = &mut self.sets.all[*id as usize].joining_cost;
                *joining_cost = linked.min(*joining_cost);
            }
            let (both, below) = (&mut self.sets.all[*id as usize], below + partner.below);
            effort.spend(2 + both.terminals.len() / 2)?;
            both.cheapest_merge =
                both.cheapest_merge.min((below + self.network.weight(node), node));
            let excess = height_of(below) - both.joining_cost - tolerance;
            let height_to = |terminal| heights.to_set(terminal, &both.terminals);
            if !is_replaceable(self.voronoi.nearest(node), excess, both.terminals.len(), height_to)
            {
                effort.make_room(&mut both.seeds, 1)?;
                both.seeds.push((node, below));
            }
        }
        Ok(())
    }

    /// Pools each set's cheapest merge, unless rule 4 drops it. Merges reach twice the size that
    /// has been searched, so a component that undercuts the heights shows early.
    fn pool_merges(&mut self, pool: &mut Pool, effort: &mut Effort) -> Result<(), Halt> {
        let Scope { tolerance, margin, .. } = self.scope;
        for id in 0..self.sets.all.len() as SetId {
            effort.spend(1)?;
            let set = &mut self.sets.all[id as usize];
            let (cost, node) = std::mem::replace(&mut set.cheapest_merge, NO_MERGE);
            if cost < INFINITE
                && height_of(cost) < set.joining_cost + tolerance + margin
                && cost < pool.cost(&set.terminals)
            {
                effort.spend(SET_WORK)?;
                let terminals = try_copy(&set.terminals)?;
                let whole = (node, Listed { set: id, below: cost - self.network.weight(node) });
                let tree = trace(self.network, &self.sets, &self.subtrees, whole, effort)?;
                pool.insert(Component { terminals, tree }, effort)?;
            }
        }
        Ok(())
    }
}

/// Rule 1: whether links and a path to a terminal near the node can replace a subtree.
#[inline(always)]
fn is_replaceable(
    nearest: &[Near],
    excess: Height,
    size: usize,
    mut height_to: impl FnMut(Terminal) -> Height,
) -> bool {
    // A path that merely ties with the subtree of a single terminal is no gain.
    let reach = excess - Height::from(size == 1);
    let mut within_reach = nearest.iter().take_while(|near| height_of(near.distance) <= reach);
    within_reach.any(|near| height_to(near.terminal) <= excess)
}
