//! Checks a query against a grid and a question, and turns it into a [`Problem`].

use super::checked::{MAX_COST, NO_BUDGET, Problem, Rounded};
use super::goals::{Goals, Listed};
use super::question::Question;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::route::api::{GoalValues, Query};
use crate::route::mover::{ExtraMap, LinkSummary, Mover, Sample, Scale, finest_scale};
use crate::{Error, Grid, Position, Role};

/// What a [`Problem`] borrows, apart from the grid and the query.
#[derive(Default)]
pub struct Buffers {
    /// These three serve the queries that no kept mover made.
    readings: Option<[u8; 256]>,
    extras: ExtraMap,
    sample: Sample,
    links: LinkSummary,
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
        if query.within.is_some_and(|distance| distance.is_nan() || distance < 0.0) {
            return Err(Error::bad_value("within", "0 or more"));
        }
        if query.footprint.is_some_and(|(rows, cols)| rows.min(cols) == 0) {
            return Err(Error::bad_value("footprint", "at least 1 cell each way"));
        }
        let (options, kept) = (&query.mover, query.kept.as_deref().filter(|kept| kept.suits(grid)));
        options.check(grid)?;
        let (walls, extras) = match kept {
            Some(kept) => (kept.readings.as_ref(), kept.extras.as_ref()),
            None => {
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
            grid.locate(at, question.roles()[0])?;
        }
        for &at in query.keep.as_slice() {
            grid.locate(at, Role::Keep)?;
        }
        let Listed { goals, values: real_values, indices: goal_indices } =
            self.goals.list(grid, query, walls, question)?;
        let links = self.links.of(grid)?;

        let values_scale = finest_scale(real_values.iter().copied());
        let finest = values_scale.max(finest_scale(query.price));
        let finest = finest.max(extras.map_or(1, |extras| extras.finest_scale));
        let finest = finest.max(links.map_or(1, |links| links.finest_scale));
        let terrain = grid.terrain_layer();
        let longest_link = links.map_or(0.0, |links| links.greatest_length);
        let scale = Scale::new(options, (terrain, longest_link), finest, coarseness);
        let least_value = fill_values(&mut self.values, real_values, scale)?;
        let mover = Mover {
            grid,
            terrain,
            walls,
            extras,
            links,
            moves: options.moves,
            corners: options.corners,
            size: options.size,
            scale,
            shortest_moves: [0; 2],
            longest_move: 0,
        };
        question.check_moves(&mover)?;
        let starts = usable_starts(&mover, query.starts(), question, &mut self.starts)?;
        Ok(Problem {
            mover: mover.with_bounds(),
            kept,
            sample: kept.map_or(&self.sample, |kept| &kept.sample),
            starts,
            goals,
            goal_values: &self.values,
            least_value,
            goal_indices,
            has_goal_map: matches!(
                query.goal_values,
                Some(GoalValues::Map(_) | GoalValues::ByPosition(_))
            ),
            rounded: Rounded {
                price: query.price.is_some_and(|price| !scale.holds(price)),
                values: !real_values.is_empty() && !scale.holds_multiples_of(values_scale),
            },
            budget: query.budget.unwrap_or(NO_BUDGET),
            price: scale.units(query.price.unwrap_or(0.0)),
            given_price: query.price,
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
    if starts.len() == 1 && question != Question::Matrix || question == Question::Chokepoints {
        return Err(match mover.hardness_at(at) {
            SOLID => Error::OnSolid { role: question.roles()[0], at },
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
