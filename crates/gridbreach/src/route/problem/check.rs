//! Checks a query against a grid and a question, and turns it into a [`Problem`].

use super::checked::{MAX_COST, NO_BUDGET, Problem, Rounded};
use super::extras::ExtraMap;
use super::mover::Mover;
use super::scale::{Scale, finest_scale};
use crate::collections::fallible::TryVec;
use crate::grid::SOLID;
use crate::route::api::{GoalValues, Moves, Query};
use crate::{Error, Grid, Position, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Route,
    Tradeoff,
    Field,
    Flow,
    Shortcuts,
    Chokepoints,
}

impl Question {
    fn name(self) -> &'static str {
        match self {
            Question::Route => "a route",
            Question::Tradeoff => "a trade-off",
            Question::Field => "a field",
            Question::Flow => "a flow",
            Question::Shortcuts => "a search for shortcuts",
            Question::Chokepoints => "a search for chokepoints",
        }
    }

    /// Refuses a missing end, or an option that the question would have to ignore.
    fn check(self, query: &Query) -> Result<(), Error> {
        use Question::*;
        if self != Field && !query.goals.is_given() {
            return Err(Error::Missing { role: Role::Goal });
        }
        let options: [(&str, bool, &[Question]); 9] = [
            ("a price", query.price.is_some(), &[Route, Field, Flow]),
            ("a partial route", query.partial, &[Route]),
            ("a maximum length", query.max_length.is_some(), &[Field, Flow]),
            ("a budget", query.budget.is_some(), &[Route, Tradeoff, Field, Flow]),
            ("8 moves", query.moves == Moves::Eight, &[Route, Tradeoff, Field, Flow]),
            ("a larger mover", query.size > 1, &[Route, Tradeoff, Field, Flow]),
            ("the fewest turns", query.fewest_turns, &[Route]),
            ("a best effort", query.best_effort, &[Route]),
            ("starting values", query.goal_values.is_some(), &[Flow]),
        ];
        if let Some((option, ..)) =
            options.iter().find(|(_, is_set, takers)| *is_set && !takers.contains(&self))
        {
            return Err(Error::Unsupported { question: self.name(), option });
        }
        if self != Flow && !query.starts.is_given() {
            return Err(Error::Missing { role: Role::Start });
        }
        Ok(())
    }
}

fn check_numbers(grid: &Grid, query: &Query) -> Result<(), Error> {
    if query.price.is_some_and(|price| !(0.0..f64::INFINITY).contains(&price)) {
        return Err(Error::bad_value("the price", "a finite number, 0 or more"));
    }
    if query.diagonal.is_some_and(|length| !(1.0..=2.0).contains(&length)) {
        return Err(Error::bad_value("the length of a diagonal", "from 1 to 2"));
    }
    if !(1..=grid.rows().min(grid.cols())).contains(&query.size) {
        return Err(Error::bad_value("the mover's size", "from 1 to the map's shorter side"));
    }
    Ok(())
}

/// What a [`Problem`] borrows, apart from the grid and the query.
#[derive(Default)]
pub struct Buffers {
    walls: Option<[u8; 256]>,
    extras: ExtraMap,
    /// The ends and the goals' starting values, where they differ from the query's lists.
    starts: Vec<Position>,
    goals: Vec<Position>,
    real_values: Vec<f64>,
    values: Vec<u64>,
}

impl Buffers {
    /// `coarseness` is as for [`Scale::new`].
    pub fn check<'a>(
        &'a mut self,
        grid: &'a Grid,
        query: &'a Query,
        question: Question,
        coarseness: u32,
    ) -> Result<Problem<'a>, Error> {
        if let Some(error) = &query.error {
            return Err(error.clone());
        }
        question.check(query)?;
        check_numbers(grid, query)?;
        let rereads_walls = query.walls.is_some() || query.max_hardness < SOLID - 1;
        self.walls = rereads_walls
            .then(|| std::array::from_fn(|byte| query.reading((byte as u8).into()).into()));
        for &at in query.starts() {
            grid.locate(at, Role::Start)?;
        }
        let mut skips_goals = false;
        for &at in query.goals() {
            skips_goals |=
                self.is_solid(grid.bytes()[grid.locate(at, Role::Goal)?]) && !query.partial;
        }
        if let (true, &[at]) = (skips_goals, query.goals()) {
            return Err(Error::OnSolid { role: Role::Goal, at });
        }
        let has_extras = !query.extras.as_slice().is_empty();
        if has_extras {
            self.extras.lay_out(grid, &query.extras)?;
        }
        let lists_goals = query.size > 1 || query.goal_values.is_some() || skips_goals;
        self.real_values.clear();
        if lists_goals {
            self.list_goals(grid, query)?;
        }

        let extras = has_extras.then_some(&self.extras);
        let values_scale = finest_scale(self.real_values.iter().copied());
        let finest = values_scale.max(finest_scale(query.price));
        let finest = finest.max(extras.map_or(1, |extras| extras.finest_scale));
        let terrain = grid.terrain_layer();
        let scale = Scale::new(query, terrain, finest, coarseness);
        let least_value = fill_values(&mut self.values, &self.real_values, scale)?;
        let mover = Mover {
            grid,
            terrain,
            walls: self.walls.as_ref(),
            extras,
            moves: query.moves,
            corners: query.corners,
            size: query.size,
            scale,
            shortest_moves: [0; 2],
            longest_move: 0,
        };
        let starts = usable_starts(&mover, query.starts(), question, &mut self.starts)?;
        Ok(Problem {
            mover: mover.with_bounds(),
            starts,
            goals: if lists_goals { &self.goals } else { query.goals() },
            goal_values: &self.values,
            least_value,
            rounded: Rounded {
                price: query.price.is_some_and(|price| !scale.holds(price)),
                values: !self.real_values.is_empty() && !scale.holds_multiples_of(values_scale),
            },
            budget: query.budget.unwrap_or(NO_BUDGET),
            price: scale.units(query.price.unwrap_or(0.0)),
            least_breaks: 0,
            likely_excess: None,
            wants_path: true,
        })
    }

    fn is_solid(&self, byte: u8) -> bool {
        self.walls.as_ref().map_or(byte, |walls| walls[usize::from(byte)]) == SOLID
    }

    /// Lists the positions on the map at which the mover covers a goal, with any starting values.
    fn list_goals(&mut self, grid: &Grid, query: &Query) -> Result<(), Error> {
        self.goals.clear();
        let mut add_listed = |at, value| match self.is_solid(grid[at].into()) && !query.partial {
            true => Ok(()),
            false => self.add_goal(grid, query.size, at, value),
        };
        match &query.goal_values {
            None => query.goals().iter().try_for_each(|&at| add_listed(at, None)),
            Some(GoalValues::Listed(values)) => (query.goals().iter().zip(values.iter()))
                .try_for_each(|(&at, &value)| add_listed(at, Some(value))),
            Some(kind @ (GoalValues::Map(values) | GoalValues::ByPosition(values))) => {
                let size = if matches!(kind, GoalValues::Map(_)) { query.size } else { 1 };
                let (found, rows, cols) = (values.len(), grid.rows(), grid.cols());
                if found != rows * cols {
                    return Err(Error::WrongSize { found, rows, cols });
                }
                for (row, (values, bytes)) in values.chunks(cols).zip(grid.iter_rows()).enumerate()
                {
                    for (col, (&value, &byte)) in values.iter().zip(bytes).enumerate() {
                        if value != f64::INFINITY && !self.is_solid(byte) {
                            self.add_goal(grid, size, Position::new(row, col), Some(value))?;
                        }
                    }
                }
                Ok(())
            }
        }
    }

    #[inline(always)]
    fn add_goal(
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
            self.goals.try_push(at)?;
            return Ok(value.map_or(Ok(()), |value| self.real_values.try_push(value))?);
        }
        let covering =
            |at: usize, side: usize| at.saturating_sub(size - 1)..at.min(side - size) + 1;
        for row in covering(at.row, grid.rows()) {
            for col in covering(at.col, grid.cols()) {
                self.goals.try_push(Position::new(row, col))?;
                if let Some(value) = value {
                    self.real_values.try_push(value)?;
                }
            }
        }
        Ok(())
    }
}

/// The starts at which the mover fits. Any other is an error if it is the only one, or if the
/// question is about each start.
fn usable_starts<'a>(
    mover: &Mover,
    starts: &'a [Position],
    question: Question,
    usable: &'a mut Vec<Position>,
) -> Result<&'a [Position], Error> {
    let Some(&at) = starts.iter().find(|&&at| !mover.fits(at)) else { return Ok(starts) };
    if starts.len() == 1 || question == Question::Chokepoints {
        return Err(match mover.hardness_at(at) {
            SOLID => Error::OnSolid { role: Role::Start, at },
            _ => Error::DoesNotFit { at, size: mover.size },
        });
    }
    usable.clear();
    usable.try_extend(starts.iter().copied().filter(|&at| mover.fits(at)))?;
    Ok(usable)
}

/// Fills `values` with the units by which each real value exceeds the least, and returns the least.
fn fill_values(values: &mut Vec<u64>, real_values: &[f64], scale: Scale) -> Result<i64, Error> {
    let units = |value: f64| (value * scale.straight as f64 + 0.5f64.copysign(value)) as i64;
    let (least, most) =
        real_values.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(least, most), &value| {
            (if value < least { value } else { least }, if value > most { value } else { most })
        });
    values.clear();
    if real_values.is_empty() {
        return Ok(0);
    }
    if [least, most].iter().any(|&value| units(value).unsigned_abs() >= MAX_COST / 4) {
        return Err(Error::Overflow);
    }
    let least = units(least);
    values.try_extend(real_values.iter().map(|&value| (units(value) - least) as u64))?;
    Ok(least)
}
