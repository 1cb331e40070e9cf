//! Turns a query's goals into the positions at which the mover arrives.

use super::question::Question;
use crate::collections::fallible::TryVec;
use crate::grid::SOLID;
use crate::route::api::{GoalValues, Query};
use crate::{Error, Grid, Position};

#[derive(Default)]
pub struct Goals {
    positions: Vec<Position>,
    values: Vec<f64>,
    indices: Vec<u32>,
}

pub struct Listed<'a> {
    pub goals: &'a [Position],
    /// Their starting values, if they have any.
    pub values: &'a [f64],
    /// Each one's place among the query's goals, unless that is plain to see.
    pub indices: &'a [u32],
}

impl Goals {
    /// The positions on the map at which the mover covers a goal. A solid goal is left out unless
    /// the route may be partial. Goals with a range stay as they are, for [`Ranges`](super::Ranges).
    pub fn list<'a>(
        &'a mut self,
        grid: &Grid,
        query: &'a Query,
        readings: Option<&[u8; 256]>,
        question: Question,
    ) -> Result<Listed<'a>, Error> {
        let keeps_solid = query.partial || query.within.is_some();
        let is_left_out = |byte: u8| {
            readings.map_or(byte, |readings| readings[usize::from(byte)]) == SOLID && !keeps_solid
        };
        let size = if query.within.is_some() { 1 } else { query.mover.size };
        let ([_, role], goals, mut leaves_some_out) = (question.roles(), query.goals(), false);
        for &at in goals {
            leaves_some_out |= is_left_out(grid.bytes()[grid.locate(at, role)?]);
        }
        if let (true, &[at]) = (leaves_some_out && question != Question::Matrix, goals) {
            return Err(Error::OnSolid { role, at });
        } else if size == 1 && !leaves_some_out && query.goal_values.is_none() {
            return Ok(Listed { goals, values: &[], indices: &[] });
        }

        self.positions.clear();
        self.values.clear();
        self.indices.clear();
        let mut add_listed = |nth: usize, value| match is_left_out(grid[goals[nth]].into()) {
            true => Ok(()),
            false => self.add(grid, size, (goals[nth], nth), value),
        };
        match &query.goal_values {
            None => (0..goals.len()).try_for_each(|nth| add_listed(nth, None))?,
            Some(GoalValues::Listed(values)) => {
                (0..goals.len()).try_for_each(|nth| add_listed(nth, Some(values[nth])))?
            }
            Some(kind @ (GoalValues::Map(values) | GoalValues::ByPosition(values))) => {
                let size = if matches!(kind, GoalValues::Map(_)) { size } else { 1 };
                let (found, rows, cols) = (values.len(), grid.rows(), grid.cols());
                if found != rows * cols {
                    return Err(Error::WrongSize { found, rows, cols });
                }
                for (row, (values, bytes)) in values.chunks(cols).zip(grid.iter_rows()).enumerate()
                {
                    let is_goal =
                        |col: usize| (values[col] != f64::INFINITY) & !is_left_out(bytes[col]);
                    if size == 1
                        && values.iter().fold(true, |all, &it| all & (it > f64::NEG_INFINITY))
                    {
                        self.add_row(row, values, is_goal)?;
                        continue;
                    }
                    for col in (0..cols).filter(|&col| is_goal(col)) {
                        let goal = (Position::new(row, col), row * cols + col);
                        self.add(grid, size, goal, Some(values[col]))?;
                    }
                }
                if size == 1 {
                    self.indices.clear();
                }
            }
        }
        Ok(Listed { goals: &self.positions, values: &self.values, indices: &self.indices })
    }

    /// As [`Goals::add`] for a mover of one cell and sound values, without a branch for each cell.
    #[inline(always)]
    fn add_row(
        &mut self,
        row: usize,
        values: &[f64],
        is_goal: impl Fn(usize) -> bool,
    ) -> Result<(), Error> {
        let mut count = self.values.len();
        self.positions.try_resize(count + values.len(), Position::default())?;
        self.values.try_resize(count + values.len(), 0.0)?;
        for (col, &value) in values.iter().enumerate() {
            (self.positions[count], self.values[count]) = (Position::new(row, col), value);
            count += usize::from(is_goal(col));
        }
        self.positions.truncate(count);
        self.values.truncate(count);
        Ok(())
    }

    fn add(
        &mut self,
        grid: &Grid,
        size: usize,
        (goal, index): (Position, usize),
        value: Option<f64>,
    ) -> Result<(), Error> {
        match value {
            Some(f64::INFINITY) => return Ok(()),
            Some(value) if !value.is_finite() => {
                let allowed = "a finite number, or inf for no goal";
                return Err(Error::BadValue {
                    what: "the starting value",
                    at: Some(goal),
                    allowed,
                });
            }
            _ => {}
        }
        for at in covering(grid, goal, size) {
            self.positions.try_push(at)?;
            self.indices.try_push(index as u32)?;
            self.values.try_extend(value)?;
        }
        Ok(())
    }
}

/// The positions on the map from which a mover of this size covers a cell.
#[inline]
pub fn covering(grid: &Grid, cell: Position, size: usize) -> impl Iterator<Item = Position> {
    let along = move |at: usize, side: usize| at.saturating_sub(size - 1)..at.min(side - size) + 1;
    let cols = along(cell.col, grid.cols());
    along(cell.row, grid.rows())
        .flat_map(move |row| cols.clone().map(move |col| Position::new(row, col)))
}
