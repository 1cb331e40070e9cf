//! A* on labels: one search for every objective.
//!
//! A label is one way to reach a cell, with its cost and its breaks. Labels leave the queue in the
//! objective's order, so a later one at the same cell is of use only under a budget, and only if
//! it has broken less. That test needs one number a cell, however large the budget.

use std::cmp::{Ordering, Reverse};

use super::guide::Guide;
use super::queue::{Queue, Ranked};
use super::toll::Toll;
use super::trail::{ROOT, Trail};
use super::{Paged, Space, Step};
use crate::Position;
use crate::route::length::STRAIGHT;
use crate::route::meter::{Meter, Stop};
use crate::route::query::Objective;
use crate::route::task::Task;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::route) struct Label {
    /// When breaks come first, the fewest that the whole route can have; else 0.
    level: u32,
    /// The least that the whole route can cost.
    estimate: u64,
    pub breaks: u32,
    pub node: u32,
    /// In the queue, the mark of the label before; once settled, its own.
    pub mark: u32,
    /// The length so far, and the price of the breaks if they have one.
    pub cost: u64,
}

/// Among equal ranks, the label that has come farthest is first.
impl Ord for Label {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = |label: &Self| (label.rank(), Reverse(label.cost), label.node, label.mark);
        order(self).cmp(&order(other))
    }
}

impl PartialOrd for Label {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ranked for Label {
    type Rank = (u32, u64, u32);

    #[inline(always)]
    fn rank(&self) -> Self::Rank {
        (self.level, self.estimate, self.breaks)
    }

    #[inline(always)]
    fn key(&self) -> u128 {
        u128::from(self.level) << 64 | u128::from(self.estimate)
    }
}

/// What is known of the labels at one node.
#[derive(Clone, Copy)]
struct Known {
    /// A good label that was queued here. Any that it beats need not be.
    cost: u64,
    breaks: u32,
    /// Only a label with fewer breaks is still of use.
    breaks_to_beat: u32,
}

#[derive(Default)]
pub(super) struct Buffers {
    known: Paged<Known>,
    queue: Queue<Label>,
    open: Vec<Label>,
    pub goals: Vec<u32>,
    pub trail: Trail,
    pub guide: Guide,
    pub toll: Toll,
}

pub(super) struct Search<'a, S> {
    buffers: &'a mut Buffers,
    space: &'a S,
    task: &'a Task<'a>,
    /// May be lowered while the search runs.
    pub budget: u64,
    price: u64,
    breaks_first: bool,
    revisits: bool,
    labels: usize,
    cells: usize,
    next_review: usize,
    next_pruning: usize,
    /// From this many labels on, a toll may be tried.
    first_toll: usize,
}

impl<'a, S: Space> Search<'a, S> {
    /// A search with goals first takes stock after `first_review` labels. Without goals it keeps
    /// every route and goes everywhere.
    pub fn begin(
        buffers: &'a mut Buffers,
        space: &'a S,
        task: &'a Task<'a>,
        first_review: usize,
    ) -> Self {
        // A price above any route's length means the fewest breaks, which cannot overflow so soon.
        let longest_route = task.longest_move().saturating_mul(space.node_count() as u64);
        let (budget, price, breaks_first) = match task.objective {
            Objective::Budget(budget) => (budget.into(), 0, false),
            Objective::Price(price) if u64::from(price) * STRAIGHT <= longest_route => {
                (NO_BUDGET, u64::from(price) * STRAIGHT, false)
            }
            Objective::Price(_) | Objective::FewestBreaks => (NO_BUDGET, 0, true),
        };
        let blank = Known { cost: u64::MAX, breaks: u32::MAX, breaks_to_beat: u32::MAX };
        buffers.known.reset(space.node_count(), blank);
        buffers.queue.reset(2 * task.longest_move() + price.min(32 * task.longest_move()));
        buffers.trail.clear();
        buffers.guide.begin(task);
        buffers.toll.rest();
        super::sort_nodes(space, task.goals, &mut buffers.goals);

        buffers.open.clear();
        for &at in task.starts {
            let (node, estimate) = (space.node(at), buffers.guide.length_left(task, at));
            buffers.open.push(Label { level: 0, estimate, breaks: 0, node, mark: ROOT, cost: 0 });
        }
        buffers.queue.refill(&mut buffers.open);
        let next_review = if task.goals.is_empty() { usize::MAX } else { first_review };
        Self {
            buffers,
            space,
            task,
            budget,
            price,
            breaks_first,
            revisits: budget != NO_BUDGET,
            labels: 0,
            cells: 0,
            next_review,
            first_toll: usize::MAX,
            next_pruning: next_review.saturating_mul(256),
        }
    }

    /// Allows bounds that keep only the best route, and so would spoil a trade-off.
    pub fn seek_only_the_best(&mut self, first_review: usize) {
        // A folded map's labels are cheaper than a flood over its cells.
        if self.space.node_count() == self.task.node_count() {
            self.first_toll = first_review.saturating_mul(32);
        }
    }

    /// The best label that no settled one beats.
    #[inline(always)]
    pub fn settle(&mut self, meter: &mut Meter) -> Result<Option<Label>, Stop> {
        if self.labels >= self.next_review || self.buffers.trail.len() >= self.next_pruning {
            self.review(meter)?;
        }
        while let Some(label) = self.buffers.queue.pop() {
            let known = self.buffers.known.get_mut(label.node);
            if label.breaks >= known.breaks_to_beat || u64::from(label.breaks) > self.budget {
                continue;
            }
            self.cells += usize::from(known.breaks_to_beat == u32::MAX);
            known.breaks_to_beat = if self.revisits { label.breaks } else { 0 };
            if self.labels.is_multiple_of(32) {
                self.check_room(0, meter)?;
            }
            self.labels += 1;
            meter.spend(1)?;
            return Ok(Some(Label {
                mark: self.buffers.trail.add(label.node, label.mark),
                ..label
            }));
        }
        Ok(None)
    }

    /// Queues the labels one step on from a settled one.
    #[inline(always)]
    pub fn expand(&mut self, from: Label) -> Result<(), Stop> {
        let mut overflow = false;
        self.space.steps(
            from.node,
            #[inline(always)]
            |step| overflow |= self.offer(from, step).is_none(),
        );
        if overflow { Err(Stop::Overflow) } else { Ok(()) }
    }

    /// `None` on overflow.
    #[inline(always)]
    fn offer(&mut self, from: Label, step: Step) -> Option<()> {
        let breaks = u64::from(from.breaks) + step.breaks;
        if breaks > self.budget {
            return Some(());
        }
        let breaks = u32::try_from(breaks).ok().filter(|&breaks| breaks < u32::MAX)?;
        let known = self.buffers.known.get_mut(step.node);
        if breaks >= known.breaks_to_beat {
            return Some(());
        }
        let cost = from.cost.checked_add(step.length + step.breaks * self.price)?;
        if cost >= known.cost && breaks >= known.breaks {
            return Some(());
        }
        if cost <= known.cost || known.breaks >= known.breaks_to_beat {
            (known.cost, known.breaks) = (cost, breaks);
        }
        let label = Label { level: 0, estimate: 0, breaks, node: step.node, mark: from.mark, cost };
        if let Some(label) = self.ranked(label, step.at)? {
            self.buffers.queue.push(label);
        }
        Some(())
    }

    /// The label with its place in the queue, unless it is hopeless. `None` on overflow.
    #[inline(always)]
    fn ranked(&self, label: Label, at: Position) -> Option<Option<Label>> {
        let breaks_left = self.buffers.guide.breaks_left(self.task, at);
        let breaks = breaks_left.saturating_add(label.breaks.into());
        let length_left = self.buffers.guide.length_left(self.task, at);
        if breaks > self.budget
            || !self.buffers.toll.admits(self.task.index(at), label.cost, label.breaks)
        {
            return Some(None);
        }
        let level = if self.breaks_first { breaks.try_into().ok()? } else { 0 };
        let left = breaks_left.checked_mul(self.price)?.checked_add(length_left)?;
        Some(Some(Label { level, estimate: label.cost.checked_add(left)?, ..label }))
    }

    /// Sharpens the bounds, ranks the open labels by them, and forgets the dead ends.
    #[cold]
    fn review(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let Buffers { queue, open, trail, guide, toll, .. } = &mut *self.buffers;
        if self.labels >= self.next_review {
            self.next_review = 2 * self.labels;
            guide.improve(self.task, self.labels, self.budget, meter)?;
            if self.labels >= self.first_toll.max(LABELS_PER_CELL_FOR_TOLL * self.cells) {
                self.first_toll = usize::MAX;
                toll.settle(self.task, self.budget, meter)?;
            }
        }
        queue.drain_into(open);
        if trail.len() >= self.next_pruning {
            trail.prune(open, |label| &mut label.mark);
            self.next_pruning = self.next_pruning.max(2 * trail.len() + 4 * open.len());
        }
        let mut kept = 0;
        for nth in 0..self.buffers.open.len() {
            let label = self.buffers.open[nth];
            if let Some(label) =
                self.ranked(label, self.space.position(label.node)).ok_or(Stop::Overflow)?
            {
                self.buffers.open[kept] = label;
                kept += 1;
            }
        }
        self.buffers.open.truncate(kept);
        self.buffers.queue.refill(&mut self.buffers.open);
        Ok(())
    }

    /// Checks the memory cap, with `extra` bytes that the caller holds.
    pub fn check_room(&self, extra: usize, meter: &Meter) -> Result<(), Stop> {
        let Buffers { known, queue, trail, guide, toll, .. } = &*self.buffers;
        if trail.len() >= ROOT as usize / 2 {
            return Err(Stop::Limit);
        }
        meter.hold(
            extra
                + known.bytes()
                + queue.bytes()
                + trail.bytes()
                + guide.breaks.bytes()
                + toll.flood.bytes(),
        )
    }

    #[inline(always)]
    pub fn is_goal(&self, label: Label) -> bool {
        self.buffers.goals.binary_search(&label.node).is_ok()
    }

    pub fn length(&self, label: Label) -> u64 {
        label.cost - u64::from(label.breaks) * self.price
    }

    /// Every cell of a settled label's route. Between two nodes it runs straight.
    pub fn path(&self, label: Label) -> Vec<Position> {
        let corners =
            self.buffers.trail.back_from(label.mark).map(|node| self.space.position(node));
        let (mut corners, mut last) = (corners.peekable(), None);
        super::reversed(std::iter::from_fn(move || {
            let corner = *corners.peek()?;
            let from = last.unwrap_or(corner);
            let towards = |from: usize, to: usize| from.wrapping_add_signed(to.cmp(&from) as isize);
            last =
                Some(Position::new(towards(from.row, corner.row), towards(from.col, corner.col)));
            corners.next_if(|&corner| Some(corner) == last);
            last
        }))
    }
}

/// A toll takes several floods, which only this many labels to a cell repay.
const LABELS_PER_CELL_FOR_TOLL: usize = 3;

/// Above any sum of breaks, and below the breaks left from a cell that leads nowhere.
const NO_BUDGET: u64 = u64::MAX - 1;
