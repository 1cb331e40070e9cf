//! Which start or goal each cell's route uses.

use super::AllRoutes;
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec, try_copy};
use crate::collections::paged::Paged;
use crate::route::problem::{Origin, Problem};
use crate::route::select::fields::Holder;

/// Each source's cell, its starting value, and its place among the query's starts or goals. Empty
/// for a map of goals, whose places are those of the cells.
#[derive(Default)]
pub struct Sources(Vec<(u32, u64, u32)>);

impl Sources {
    /// `starts` are the query's, of which the problem may have left some out.
    pub fn note(
        &mut self,
        (problem, origin): (&Problem, Origin),
        starts: &[Position],
    ) -> Result<(), OutOfMemory> {
        let cell = |at: Position| problem.mover.grid.index(at) as u32;
        let value = |nth| problem.goal_values.get(nth).copied().unwrap_or(0);
        self.0.clear();
        match origin {
            Origin::Starts => {
                self.0.try_extend((0..).zip(starts).map(|(nth, &at)| (cell(at), 0, nth)))
            }
            _ if problem.has_goal_map && problem.goal_indices.is_empty() => Ok(()),
            Origin::Goals => {
                let goals = problem.goals.iter().enumerate();
                self.0.try_extend(
                    goals.map(|(nth, &at)| (cell(at), value(nth), problem.goal_index(nth))),
                )
            }
        }
    }
}

impl AllRoutes {
    /// Fills a table of the map with that place, or with -1 where there is no route.
    pub fn write_sources(&self, budget: u32, table: &mut [i32]) -> Result<(), OutOfMemory> {
        assert_eq!(table.len(), self.rows * self.cols, "the table needs a number for each cell");
        let mut sorted = try_copy(&self.sources.0)?;
        crate::collections::sort(&mut sorted);
        let number = |at: Position| {
            let source = sorted.get(sorted.partition_point(|it| (it.0 as usize) < self.cell(at)));
            source.map_or(at.row * self.cols + at.col, |it| it.2 as usize) as i32
        };
        table.fill(-1);
        match (self.holder, self.level.zip(self.limit)) {
            (_, None) => {}
            (Holder::Layers, Some(bounds)) if self.layers.has_one_layer() => {
                self.layers.write_sources(bounds, &number, (table, self.cols))?
            }
            (Holder::Labels, _) => {
                let source = self.labels.source_nodes()?;
                for (slot, at) in table.iter_mut().zip(self.positions()) {
                    let label =
                        self.cost(at, budget).and(self.labels.best_at(self.cell(at), budget));
                    *slot = label.map_or(-1, |label| number(self.position(source(label))));
                }
            }
            _ => self.follow_parents(budget, &number, table)?,
        }
        if let Some(nearer) = &self.nearer {
            let mut finer = try_copy(table)?;
            nearer.write_sources(budget, &mut finer)?;
            table.iter_mut().zip(finer).filter(|it| it.1 >= 0).for_each(|(slot, it)| *slot = it);
        }
        Ok(())
    }

    /// Walks each route only as far as the first part that is known.
    fn follow_parents(
        &self,
        budget: u32,
        number: &dyn Fn(Position) -> i32,
        table: &mut [i32],
    ) -> Result<(), OutOfMemory> {
        let state = |(at, budget): (Position, u32)| match self.holder {
            Holder::Layers => self.layers.state(at, budget),
            _ => (at.row * self.cols + at.col, self.rows * self.cols),
        };
        let (mut known, mut trail) = (Paged::<Option<i32>>::default(), Vec::new());
        known.reset(state((Position::default(), budget)).1)?;
        for (slot, at) in table.iter_mut().zip(self.positions()) {
            let mut rest = self.cost(at, budget).map(|_| (at, budget));
            while let Some(step) = rest.take() {
                let state = state(step).0;
                if let Some(found) = known.get(state) {
                    *slot = found;
                    break;
                }
                trail.try_push(state)?;
                rest = self.parent(step);
                if rest.is_none() {
                    *slot = number(step.0);
                }
            }
            while let Some(state) = trail.pop() {
                *known.get_mut(state)? = Some(*slot);
            }
        }
        Ok(())
    }
}
