//! Checks a query against a grid and a question, and turns it into a [`Problem`].

use super::checked::{MAX_COST, NO_BUDGET, Problem, Rounded};
use super::goals::Goals;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::route::api::Query;
use crate::route::mover::Moves;
use crate::route::mover::{ExtraMap, Mover, Sample, Scale, finest_scale};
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
            ("8 moves", query.mover.moves == Moves::Eight, &[Route, Tradeoff, Field, Flow]),
            ("a larger mover", query.mover.size > 1, &[Route, Tradeoff, Field, Flow]),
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

/// What a [`Problem`] borrows, apart from the grid and the query.
#[derive(Default)]
pub struct Buffers {
    /// These three serve the queries that no kept mover made.
    readings: Option<[u8; 256]>,
    extras: ExtraMap,
    sample: Sample,
    /// The ends, where they differ from the query's lists.
    starts: Vec<Position>,
    goals: Goals,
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
        if query.price.is_some_and(|price| !(0.0..f64::INFINITY).contains(&price)) {
            return Err(Error::bad_value("price", "a finite number, 0 or more"));
        }
        let (options, kept) = (&query.mover, query.kept.as_deref().filter(|kept| kept.suits(grid)));
        let (walls, extras) = match kept {
            Some(kept) => (kept.readings.as_ref(), kept.extras.as_ref()),
            None => {
                options.check(grid)?;
                let has_extras = !options.extras.as_slice().is_empty();
                if has_extras {
                    self.extras.lay_out(grid, &options.extras)?;
                }
                let readings = options.readings();
                if readings != self.readings {
                    (self.readings, self.sample) = (readings, Sample::default());
                }
                (self.readings.as_ref(), has_extras.then_some(&self.extras))
            }
        };
        for &at in query.starts() {
            grid.locate(at, Role::Start)?;
        }
        let (goals, real_values) = self.goals.list(grid, query, walls)?;

        let values_scale = finest_scale(real_values.iter().copied());
        let finest = values_scale.max(finest_scale(query.price));
        let finest = finest.max(extras.map_or(1, |extras| extras.finest_scale));
        let terrain = grid.terrain_layer();
        let scale = Scale::new(options, terrain, finest, coarseness);
        let least_value = fill_values(&mut self.values, real_values, scale)?;
        let mover = Mover {
            grid,
            terrain,
            walls,
            extras,
            moves: options.moves,
            corners: options.corners,
            size: options.size,
            scale,
            shortest_moves: [0; 2],
            longest_move: 0,
        };
        let starts = usable_starts(&mover, query.starts(), question, &mut self.starts)?;
        Ok(Problem {
            mover: mover.with_bounds(),
            kept,
            sample: kept.map_or(&self.sample, |kept| &kept.sample),
            starts,
            goals,
            goal_values: &self.values,
            least_value,
            rounded: Rounded {
                price: query.price.is_some_and(|price| !scale.holds(price)),
                values: !real_values.is_empty() && !scale.holds_multiples_of(values_scale),
            },
            budget: query.budget.unwrap_or(NO_BUDGET),
            price: scale.units(query.price.unwrap_or(0.0)),
            least_breaks: 0,
            wants_path: true,
        })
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
    values.try_reserve(real_values.len()).map_err(OutOfMemory::from)?;
    values.extend(real_values.iter().map(|&value| (units(value) - least) as u64));
    Ok(least)
}
