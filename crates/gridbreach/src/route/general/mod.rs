//! The general search: any objective, moves, terrain and number of starts and goals.
//!
//! [`labels`] is the search, and the methods here are the questions that it answers.

mod beeline;
mod flood;
mod guide;
mod jump;
mod labels;
mod paged;
mod queue;
mod toll;
mod trail;
mod tree;

pub(super) use self::{paged::Paged, trail::Trail, tree::Tree};

use self::flood::{Flood, Measure, Reached, UNREACHED};
use self::labels::{Buffers, Search};
use super::field::{Arrival, Field, Routes};
use super::meter::{Meter, Stop};
use super::query::Objective;
use super::task::{Found, Task};
use super::{Length, Route, Shortcut, Shortcuts};
use crate::Position;

/// A graph laid over the grid, whose edges are straight runs of moves.
pub(super) trait Space {
    fn node_count(&self) -> usize;
    /// The node of a start or a goal.
    fn node(&self, at: Position) -> u32;
    fn position(&self, node: u32) -> Position;
    fn steps(&self, node: u32, visit: impl FnMut(Step));
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub node: u32,
    pub at: Position,
    pub length: u64,
    pub breaks: u64,
}

pub(super) struct General {
    buffers: Buffers,
    walk: Flood,
    /// Tests lower it, so that small maps meet the bounds and the pruning too.
    pub first_review: usize,
}

impl Default for General {
    fn default() -> Self {
        Self { buffers: Buffers::default(), walk: Flood::default(), first_review: 512 }
    }
}

impl General {
    /// The best route, and its breaks.
    pub fn best(
        &mut self,
        space: &impl Space,
        task: &Task,
        wants_path: bool,
        meter: &mut Meter,
    ) -> Result<Option<(Found, u32)>, Stop> {
        let mut search = Search::begin(&mut self.buffers, space, task, self.first_review);
        search.seek_only_the_best(self.first_review);
        while let Some(label) = search.settle(meter)? {
            if search.is_goal(label) {
                let path = if wants_path { search.path(label) } else { Vec::new() };
                return Ok(Some((
                    Found { length: Length(search.length(label)), path },
                    label.breaks,
                )));
            }
            search.expand(label)?;
        }
        Ok(None)
    }

    /// The best route without a break. That is the commonest question, and a flood is leaner than
    /// labels.
    pub fn best_walk(
        &mut self,
        task: &Task,
        wants_path: bool,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Stop> {
        let Buffers { guide, goals, .. } = &mut self.buffers;
        guide.begin(task);
        sort_nodes(task, task.goals, goals);
        let (flood, mut next_review) = (&mut self.walk, self.first_review);
        let jumps = jump::suits(task);
        flood.begin_guided(task, Measure::LengthFromStart, |at| guide.length_left(task, at));
        while let Some(reached) = flood.settle(meter)? {
            if goals.binary_search(&reached.cell).is_ok() {
                let path = match (wants_path, jumps) {
                    (false, _) => Vec::new(),
                    (true, false) => flood.tree.path(task.position(reached.cell)),
                    (true, true) => jump::path(task, &flood.tree, reached),
                };
                return Ok(Some(Found { length: Length(reached.distance), path }));
            }
            if jumps {
                jump::spread(flood, task, reached, |at| guide.length_left(task, at));
            } else {
                flood.walk(task, reached, |at| guide.length_left(task, at));
            }
            if flood.settled() >= next_review {
                next_review *= 2;
                guide.improve(task, flood.settled(), 0, meter)?;
                if task.starts.iter().all(|&start| guide.breaks_left(task, start) > 0) {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// Each arrival lowers the budget below its own breaks, and the search simply goes on.
    pub fn tradeoff(&mut self, task: &Task, meter: &mut Meter) -> Result<Vec<Route>, Stop> {
        let mut search = Search::begin(&mut self.buffers, task, task, self.first_review);
        let (mut routes, mut held) = (Vec::new(), 0);
        while let Some(label) = search.settle(meter)? {
            if !search.is_goal(label) {
                search.expand(label)?;
                continue;
            }
            let route = Found { length: Length(label.cost), path: search.path(label) }
                .into_route(task.grid);
            held += size_of_val(route.path()) + size_of_val(route.broken());
            search.check_room(held, meter)?;
            routes.push(route);
            let Some(fewer) = label.breaks.checked_sub(1) else { break };
            search.budget = fewer.into();
        }
        routes.reverse();
        Ok(routes)
    }

    pub fn field(
        &mut self,
        task: &Task,
        max_length: Length,
        meter: &mut Meter,
    ) -> Result<Field, Stop> {
        if task.budget() == Some(0) {
            self.walk.begin(task, Measure::LengthFromStart);
            while let Some(reached) =
                self.walk.settle(meter)?.filter(|at| at.distance <= max_length.0)
            {
                self.walk.walk(task, reached, |_| 0);
            }
            return Ok(Field::new(
                task.grid,
                Routes::Walked { tree: std::mem::take(&mut self.walk.tree), max_length },
            ));
        }
        // One label a cell is enough if no cell's shortest route overspends.
        let budget = task.budget().unwrap_or(0);
        let mut arrivals =
            self.arrivals(&task.with(Objective::Price(0)), budget, max_length, meter)?;
        if arrivals.is_none() {
            arrivals = self.arrivals(task, budget, max_length, meter)?;
        }
        let (arrivals, trail) =
            (arrivals.unwrap_or_default(), std::mem::take(&mut self.buffers.trail));
        Ok(Field::new(task.grid, Routes::Broken { arrivals, trail }))
    }

    /// The first label at each cell, which is its shortest. `None` if one is over the budget.
    fn arrivals(
        &mut self,
        task: &Task,
        budget: u32,
        max_length: Length,
        meter: &mut Meter,
    ) -> Result<Option<Paged<Arrival>>, Stop> {
        let mut search = Search::begin(&mut self.buffers, task, task, self.first_review);
        let mut arrivals = Paged::default();
        arrivals.reset(task.node_count(), Arrival::NEVER);
        while let Some(label) = search.settle(meter)?.filter(|label| label.cost <= max_length.0) {
            if label.breaks > budget {
                return Ok(None);
            }
            let arrival = arrivals.get_mut(label.node);
            if arrival.length == Arrival::NEVER.length {
                *arrival = Arrival {
                    length: label.cost,
                    mark: label.mark,
                    hardness: task.hardness(label.node),
                };
                search.check_room(arrivals.bytes(), meter)?;
            }
            search.expand(label)?;
        }
        Ok(Some(arrivals))
    }

    /// Floods over open cells from both ends. Both reach the walls beside them, and a wall's two
    /// distances add up to the route through it.
    pub fn shortcuts(&mut self, task: &Task, meter: &mut Meter) -> Result<Shortcuts, Stop> {
        let (outward, back) = (&mut self.walk, &mut self.buffers.toll.flood);
        let mut starts = Vec::new();
        sort_nodes(task, task.starts, &mut starts);

        back.begin(task, Measure::LengthToGoal);
        while let Some(reached) = back.settle(meter)?
            && starts.binary_search(&reached.cell).is_err()
        {
            if task.hardness(reached.cell) == 0 {
                back.spread(task, reached);
            }
        }
        let direct = back.radius();

        let mut walls = Vec::new();
        outward.begin(task, Measure::LengthFromStart);
        while let Some(reached @ Reached { distance, cell }) = outward.settle(meter)?
            && distance < direct
        {
            if distance == 0 || task.hardness(cell) == 0 {
                outward.spread(task, reached);
                continue;
            }
            let length = distance.saturating_add(back.at_least(cell));
            if length < direct {
                let saves = (direct != UNREACHED).then_some(Length(direct - length));
                walls.push(Shortcut { at: task.position(cell), length: Length(length), saves });
            }
            meter.hold(outward.bytes() + back.bytes() + size_of_val(walls.as_slice()))?;
        }
        walls.sort_unstable_by_key(|wall| (wall.length, wall.at));
        Ok(Shortcuts { length: (direct != UNREACHED).then_some(Length(direct)), walls })
    }

    /// Fills `nearest` with the cells within the budget that lie nearest a goal.
    pub fn nearest_reachable(
        &mut self,
        task: &Task,
        nearest: &mut Vec<Position>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let flood = &mut self.buffers.guide.breaks;
        let budget = task.budget().map_or(u64::MAX, u64::from);
        let mut least = u64::MAX;
        flood.begin(task, Measure::BreaksFromStart);
        while let Some(reached) = flood.settle(meter)?.filter(|reached| reached.distance <= budget)
        {
            let at = task.position(reached.cell);
            let spans = task
                .goals
                .iter()
                .map(|goal| task.span(at.row.abs_diff(goal.row), at.col.abs_diff(goal.col)));
            let span = spans.min().unwrap_or(0);
            meter.spend(task.goals.len() / 16)?;
            if span < least {
                least = span;
                nearest.clear();
            }
            if span == least {
                nearest.push(at);
            }
            flood.spread(task, reached);
        }
        Ok(())
    }

    /// Whether a look at `cells` cells around the goals shows them to be past the budget.
    pub fn is_goal_shut_in(
        &mut self,
        task: &Task,
        cells: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let Some(budget) = task.budget().map(u64::from).filter(|_| cells >= 16) else {
            return Ok(false);
        };
        let flood = &mut self.buffers.guide.breaks;
        flood.begin(task, Measure::BreaksToGoal);
        flood.advance(task, cells, budget, meter)?;
        Ok(task.starts.iter().all(|&start| flood.at_least(task.index(start)) > budget))
    }
}

/// Fills `nodes` with those of some positions, ready for a binary search.
fn sort_nodes(space: &impl Space, positions: &[Position], nodes: &mut Vec<u32>) {
    nodes.clear();
    nodes.extend(positions.iter().map(|&at| space.node(at)));
    nodes.sort_unstable();
}

/// A path from its cells in reverse order, in one allocation.
fn reversed(backwards: impl Iterator<Item = Position> + Clone) -> Vec<Position> {
    let mut path = Vec::with_capacity(backwards.clone().count());
    path.extend(backwards);
    path.reverse();
    path
}
