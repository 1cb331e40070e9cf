//! The label-setting search for two criteria, in A* order (as in Hernández Ulloa et al., "A simple
//! and fast bi-objective search algorithm", ICAPS 2020).
//!
//! A *label* is one way to reach a node, with its cost and its breaks. It *dominates* another that
//! is no better in either, and each node keeps a list of its undominated labels. The caller's
//! heuristic gives each label its key in the queue, or rules it out. This one search is complete
//! for every mover, so it is also the last resort of all the faster ones.

use std::cmp::Reverse;

use super::fronts::{Dominance, Fronts, Label, NONE};
use super::graph::{Edge, Graph};
use crate::collections::bucket_queue::{BucketQueue, Entry};
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::collections::marks::Marks;
use crate::limits::{Abort, Memory, Meter};
use crate::route::problem::{Distance, MAX_COST, NO_BUDGET, Origin, Problem};
use crate::route::search::{Found, Verdict};
use crate::{Grid, Position};

pub const NAME: &str = "label-setting search";

/// Gives the key of a label from its position, cost and breaks, or `None` to rule it out. A key
/// must never fall along a route, except in a part that only orders labels of equal cost.
pub trait Heuristic: Fn(Position, u64, u32) -> Option<u64> {}

impl<F: Fn(Position, u64, u32) -> Option<u64>> Heuristic for F {}

#[derive(Default)]
pub struct LabelSearch {
    fronts: Fronts,
    queue: BucketQueue,
    /// May be lowered while the search runs.
    pub budget: u32,
    /// Whether a label was dropped because its numbers were too large.
    overflowed: bool,
    goals: Marks,
    /// The map's, for the goals' indices.
    cols: usize,
    /// A move looks at about as many cells as the mover's size.
    work_per_label: usize,
    settled: u32,
}

impl LabelSearch {
    /// Puts a label on each source.
    pub fn begin(
        &mut self,
        graph: &impl Graph,
        (problem, origin): (&Problem, Origin),
        dominance: Dominance,
        heuristic: &impl Heuristic,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        meter.record(NAME);
        (self.budget, self.overflowed) = (problem.budget, false);
        (self.work_per_label, self.settled) = (problem.mover.size, 0);
        self.fronts.reset(graph.node_count(), dominance)?;
        self.queue.reset(graph.usual_cost().saturating_mul(2))?;
        let grid = problem.mover.grid;
        self.cols = grid.cols();
        self.goals
            .reset(grid.bytes().len(), problem.targets(origin).iter().map(|&at| grid.index(at)))?;
        for (at, cost) in problem.sources(origin) {
            meter.spend(problem.mover.size.pow(2) / 32)?;
            self.offer(
                (NONE, &Label::default()),
                Edge { node: graph.source(at), at, direction: None, cost, breaks: 0 },
                heuristic,
            )?;
        }
        Ok(())
    }

    /// The key and id of the next label, which leads on only if it is then expanded.
    #[inline(always)]
    pub fn settle(&mut self, meter: &mut Meter) -> Result<Option<(u64, u32)>, Abort> {
        // The work comes first, so that no label is lost if the search goes on after a cap.
        meter.spend(self.work_per_label)?;
        while let Some(Entry { key, id: Reverse(id), .. }) = self.queue.pop()? {
            let label = self.label(id);
            if !label.is_dominated && label.breaks <= self.budget {
                self.settled = self.settled.wrapping_add(1);
                if self.settled % 32 == 1 {
                    self.check_memory(meter)?;
                }
                return Ok(Some((key, id)));
            }
        }
        if self.overflowed { Err(Abort::Overflow) } else { Ok(None) }
    }

    #[inline(always)]
    pub fn expand(
        &mut self,
        id: u32,
        graph: &impl Graph,
        heuristic: &impl Heuristic,
    ) -> Result<(), Abort> {
        let (from, mut result) = (self.label(id), Ok(()));
        graph.for_each_edge(
            from.node,
            from.arrival,
            #[inline(always)]
            |edge| result = result.and(self.offer((id, &from), edge, heuristic)),
        );
        Ok(result?)
    }

    #[inline(always)]
    fn offer(
        &mut self,
        (parent, from): (u32, &Label),
        edge: Edge,
        heuristic: &impl Heuristic,
    ) -> Result<(), OutOfMemory> {
        let (cost, breaks) =
            (from.cost.saturating_add(edge.cost), u64::from(from.breaks) + edge.breaks);
        if breaks > u64::from(self.budget) {
            self.overflowed |= self.budget == NO_BUDGET;
            return Ok(());
        } else if cost >= MAX_COST {
            self.overflowed |= heuristic(edge.at, MAX_COST, breaks as u32).is_some();
            return Ok(());
        }
        let (breaks, arrival) = (breaks as u32, edge.direction);
        let label = Label { cost, breaks, node: edge.node, parent, arrival, is_dominated: false };
        let Some(key) = heuristic(edge.at, cost, label.breaks) else { return Ok(()) };
        let Some(id) = self.fronts.add(label)? else { return Ok(()) };
        self.queue.push(Entry { key, tie: label.breaks, id: Reverse(id) })
    }

    pub fn check_memory(&self, meter: &mut Meter) -> Result<(), Abort> {
        if !self.fronts.has_room() {
            return Err(Abort::MemoryCap);
        }
        meter.hold(Memory::Search, self.bytes())
    }

    pub fn bytes(&self) -> u64 {
        self.fronts.bytes() + self.queue.bytes()
    }

    /// Goes on to the next label on a goal, and gives its key and id.
    #[inline(always)]
    pub fn next_arrival(
        &mut self,
        graph: &impl Graph,
        heuristic: &impl Heuristic,
        meter: &mut Meter,
    ) -> Result<Option<(u64, u32)>, Abort> {
        while let Some((key, id)) = self.settle(meter)? {
            if self.is_goal(graph.position(self.label(id).node)) {
                return Ok(Some((key, id)));
            }
            self.expand(id, graph, heuristic)?;
        }
        Ok(None)
    }

    /// Goes on until every label is final.
    pub fn exhaust(
        &mut self,
        graph: &impl Graph,
        heuristic: &impl Heuristic,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        while let Some((_, id)) = self.settle(meter)? {
            self.expand(id, graph, heuristic)?;
        }
        self.check_memory(meter)
    }

    /// The best route, by A* with the distance heuristic.
    pub fn search(
        &mut self,
        graph: &impl Graph,
        problem: &Problem,
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        let distance = Distance::new(problem, Origin::Starts)?;
        let heuristic = |at, cost: u64, _| Some(cost + distance.from(at));
        self.begin(
            graph,
            (problem, Origin::Starts),
            Dominance::under(problem.budget),
            &heuristic,
            meter,
        )?;
        let Some((_, id)) = self.next_arrival(graph, &heuristic, meter)? else {
            return Ok(Verdict::NoRoute);
        };
        path.clear();
        Ok(Verdict::Found(self.append_route(id, graph, problem, path)?))
    }

    #[inline(always)]
    pub fn is_goal(&self, at: Position) -> bool {
        self.goals.contains(Grid::index_in(self.cols, at))
    }

    #[inline(always)]
    pub fn label(&self, id: u32) -> Label {
        self.fronts.labels[id as usize]
    }

    /// The ids of the labels that [`LabelSearch::begin`] made.
    pub fn sources(&self) -> impl Iterator<Item = u32> {
        (1..self.fronts.labels.len() as u32).take_while(|&id| self.label(id).parent == NONE)
    }

    /// A label and its ancestors, back to its source.
    pub fn lineage(&self, label: Label) -> impl Iterator<Item = Label> + Clone {
        std::iter::successors(Some(label), |label| {
            (label.parent != NONE).then(|| self.label(label.parent))
        })
    }

    /// Gives each label the node of its source.
    pub fn source_nodes(&self) -> Result<impl Fn(Label) -> u32, OutOfMemory> {
        let source = |nodes: &[u32], label: Label| match label.parent {
            NONE => label.node,
            parent => nodes[parent as usize],
        };
        let mut nodes = fallible::with_capacity(self.fronts.labels.len())?;
        self.fronts.labels.iter().for_each(|&label| nodes.push(source(&nodes, label)));
        Ok(move |label| source(&nodes, label))
    }

    /// The cheapest label on a node within a budget.
    pub fn best_at(&self, node: usize, budget: u32) -> Option<Label> {
        self.fronts.best_at(node, budget)
    }

    /// Every node that has a label, in no particular order.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.fronts.nodes()
    }

    /// Appends the cells of a label's route to `path`, if the problem wants them.
    pub fn append_route(
        &self,
        id: u32,
        graph: &impl Graph,
        problem: &Problem,
        path: &mut Vec<u32>,
    ) -> Result<Found, OutOfMemory> {
        let label @ Label { cost, breaks, .. } = self.label(id);
        if problem.wants_path {
            let (grid, first) = (problem.mover.grid, path.len());
            path.try_extend(
                self.lineage(label).map(|it| grid.index(graph.position(it.node)) as u32),
            )?;
            path[first..].reverse();
        }
        Ok(Found { length: cost - u64::from(breaks) * problem.price, breaks })
    }
}
