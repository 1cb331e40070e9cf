//! The steps that the plans for fields and flows are made of.

use super::features::Features;
use super::steps::Allowance;
use crate::limits::{Abort, Meter};
use crate::route::problem::{Origin, Problem};
use crate::route::search::corridors::{self, Corridors};
use crate::route::search::tiles::{self, Layers};
use fearless_simd::Level;

#[derive(Clone, Copy)]
pub enum FieldStep {
    /// The tiles, once for each number of breaks.
    Layers(Allowance),
    /// The tiles once, without the budget. It gives up if a route then exceeds that.
    OneLayer,
    Corridors,
}

/// The search that has the routes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Holder {
    Layers,
    Corridors,
    #[default]
    Labels,
}

impl FieldStep {
    pub fn name(self) -> &'static str {
        match self {
            FieldStep::Layers(_) => "tiles in layers",
            FieldStep::OneLayer => "tiles in one layer",
            FieldStep::Corridors => corridors::NAME,
        }
    }

    pub fn suits(self, problem: &Problem, meter: &Meter) -> bool {
        match self {
            FieldStep::Corridors => corridors::suits(problem, meter),
            _ => tiles::suits(&problem.mover),
        }
    }

    /// Finds every route that costs at most `limit`, unless it gives up.
    pub fn take(
        self,
        (layers, corridors): (&mut Layers, &mut Corridors),
        (level, features): (Level, &Features),
        (problem, origin, limit): (&Problem, Origin, u64),
        meter: &mut Meter,
    ) -> Result<Option<Holder>, Abort> {
        Ok(match self {
            FieldStep::Layers(allowance) => {
                let search =
                    |meter: &mut Meter| layers.search(level, problem, origin, limit, meter);
                meter.attempt(allowance.of(features), search)?.map(|()| Holder::Layers)
            }
            FieldStep::OneLayer => layers
                .search_at_once(level, problem, origin, limit, meter)?
                .then_some(Holder::Layers),
            FieldStep::Corridors => {
                corridors.search(problem, origin, limit, meter).map(|()| Some(Holder::Corridors))?
            }
        })
    }
}
