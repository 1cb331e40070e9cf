//! Turns a query's goals into the positions at which the mover arrives.

use crate::collections::fallible::TryVec;
use crate::grid::SOLID;
use crate::route::api::{GoalValues, Query};
use crate::{Error, Grid, Position, Role};

#[derive(Default)]
pub struct Goals {
    positions: Vec<Position>,
    values: Vec<f64>,
}

impl Goals {
    /// The positions on the map at which the mover covers a goal, and their starting values if they
    /// have any. A solid goal is left out unless the route may be partial.
    pub fn list<'a>(
        &'a mut self,
        grid: &Grid,
        query: &'a Query,
        readings: Option<&[u8; 256]>,
    ) -> Result<(&'a [Position], &'a [f64]), Error> {
        let is_left_out = |byte: u8| {
            readings.map_or(byte, |readings| readings[usize::from(byte)]) == SOLID && !query.partial
        };
        let (goals, size, mut leaves_some_out) = (query.goals(), query.mover.size, false);
        for &at in goals {
            leaves_some_out |= is_left_out(grid.bytes()[grid.locate(at, Role::Goal)?]);
        }
        if let (true, &[at]) = (leaves_some_out, goals) {
            return Err(Error::OnSolid { role: Role::Goal, at });
        } else if size == 1 && !leaves_some_out && query.goal_values.is_none() {
            return Ok((goals, &[]));
        }

        self.positions.clear();
        self.values.clear();
        let mut add_listed = |at: Position, value| match is_left_out(grid[at].into()) {
            true => Ok(()),
            false => self.add(grid, size, at, value),
        };
        match &query.goal_values {
            None => goals.iter().try_for_each(|&at| add_listed(at, None))?,
            Some(GoalValues::Listed(values)) => (goals.iter().zip(values.iter()))
                .try_for_each(|(&at, &value)| add_listed(at, Some(value)))?,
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
                        self.add(grid, size, Position::new(row, col), Some(values[col]))?;
                    }
                }
            }
        }
        Ok((&self.positions, &self.values))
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

    #[inline(always)]
    fn add(
        &mut self,
        grid: &Grid,
        size: usize,
        at: Position,
        value: Option<f64>,
    ) -> Result<(), Error> {
        match value {
            Some(f64::INFINITY) => return Ok(()),
            Some(value) if !value.is_finite() => {
                let allowed = "a finite number, or inf for no goal";
                return Err(Error::BadValue { what: "the starting value", at: Some(at), allowed });
            }
            _ => {}
        }
        if size == 1 {
            self.positions.try_push(at)?;
            return Ok(value.map_or(Ok(()), |value| self.values.try_push(value))?);
        }
        let covering =
            |at: usize, side: usize| at.saturating_sub(size - 1)..at.min(side - size) + 1;
        for row in covering(at.row, grid.rows()) {
            for col in covering(at.col, grid.cols()) {
                self.positions.try_push(Position::new(row, col))?;
                if let Some(value) = value {
                    self.values.try_push(value)?;
                }
            }
        }
        Ok(())
    }
}
