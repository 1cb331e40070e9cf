//! Fixed-point units. Searches add whole numbers only, so they repeat on every processor.
//!
//! Each query takes the coarsest unit that holds its numbers exactly, since smaller numbers fit
//! narrower vector lanes.

use super::options::Options;
use super::rules::Moves;
use crate::grid::Terrain;
use crate::route::length::{Length, ROOT_TWO};

/// Units to a length of 1 that hold common decimals exactly. Each divides the next, and the last
/// gives five significant digits to anything else.
const DECIMAL_SCALES: [u64; 6] = [1, 2, 10, 100, 1000, 100_000];
/// The units that the cheapest real cost gets, for five significant digits.
const LEAST_REAL_UNITS: f64 = 2e5;
/// It gets this many, for four digits, even if sums of the dearest cost may then overflow.
const FEWEST_REAL_UNITS: f64 = 1e4;
/// Otherwise the dearest gets at most this many, so that a million such moves fit 63 bits.
const MOST_REAL_UNITS: f64 = (1u64 << 42) as f64;

/// The factor between the units of one coarseness and the next. A length that overflowed still has
/// 13 digits after it.
const COARSENING: f64 = 1e5;

/// No finer unit leaves room for a diagonal.
const MOST_UNITS: u64 = u64::MAX / 100;

/// The units in one move on plain ground.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    pub straight: u64,
    pub diagonal: u64,
    /// Whether the query's own length of a diagonal is no whole number of units.
    pub rounds_diagonal: bool,
    /// Whether the coarseness is above 0, and whether a greater one would give a larger unit.
    pub is_coarse: bool,
    pub may_coarsen: bool,
}

impl Scale {
    /// `finest` is [`finest_scale`] of the query's other numbers. A `coarseness` above 0 takes
    /// digits from the cheapest real costs, for lengths that overflowed with one less.
    pub fn new(
        options: &Options,
        (terrain, longest_link): (Option<&Terrain>, f64),
        finest: u64,
        coarseness: u32,
    ) -> Self {
        let diagonal = if options.moves == Moves::Eight { options.diagonal } else { Some(2.0) };
        let mut straight = diagonal.map_or(ROOT_TWO.1, |length| finest.max(finest_scale([length])));
        let mut may_coarsen = false;
        if let Some(terrain @ Terrain::Real { .. }) = terrain {
            let (cheapest, dearest) = terrain.range();
            while straight as f64 * cheapest < LEAST_REAL_UNITS
                && 10.0 * straight as f64 * dearest.max(longest_link) <= MOST_REAL_UNITS
                && straight < MOST_UNITS
            {
                straight *= 10;
            }
            let fewest = (0..coarseness).fold(FEWEST_REAL_UNITS, |units, _| units / COARSENING);
            while straight as f64 * cheapest < fewest {
                (straight, may_coarsen) = (10 * straight, true);
            }
        }
        let rounds_diagonal = diagonal.is_some_and(|length| !is_whole(length * straight as f64));
        let diagonal = match diagonal {
            Some(length) => round(length * straight as f64),
            None => straight / ROOT_TWO.1 * ROOT_TWO.0,
        };
        Self { straight, diagonal, rounds_diagonal, is_coarse: coarseness > 0, may_coarsen }
    }

    /// Whether a number is a whole number of units.
    pub fn holds(self, number: f64) -> bool {
        is_whole(number * self.straight as f64)
    }

    /// The same for all the numbers that have this [`finest_scale`].
    pub fn holds_multiples_of(self, finest: u64) -> bool {
        finest < DECIMAL_SCALES[DECIMAL_SCALES.len() - 1] && self.straight.is_multiple_of(finest)
    }

    /// The nearest number of units. It saturates.
    #[inline(always)]
    pub fn units(self, length: f64) -> u64 {
        round(length * self.straight as f64)
    }

    pub fn length(self, units: u64) -> Length {
        Length::new(units, self.straight)
    }
}

#[inline(always)]
pub fn round(units: f64) -> u64 {
    (units + 0.5) as u64
}

#[inline(always)]
fn is_whole(units: f64) -> bool {
    // Adding 2⁵² rounds away the fraction, and needs no slow conversion.
    let nearest = units + 1.0 / f64::EPSILON - 1.0 / f64::EPSILON;
    (units - nearest).abs() <= 1e-12 * units
}

/// The fewest units to a length of 1 that make all the numbers whole, of [`DECIMAL_SCALES`].
pub fn finest_scale(numbers: impl IntoIterator<Item = f64>) -> u64 {
    let mut nth = 0;
    for number in numbers.into_iter().filter(|number| number.is_finite()) {
        while nth + 1 < DECIMAL_SCALES.len() && !is_whole(number.abs() * DECIMAL_SCALES[nth] as f64)
        {
            nth += 1;
        }
    }
    DECIMAL_SCALES[nth]
}
