//! Stores the cost of entering each cell, laid out like the grid's cells with 0 on the border.

use crate::collections::fallible::{self, OutOfMemory};

/// The real costs that a grid takes. Their ratio leaves room for sums in 64 bits.
pub(super) const REAL_COSTS: std::ops::RangeInclusive<f64> = 1e-12..=1e12;

/// Real costs are counted in classes that share their exponent and first four binary digits.
const CLASS_SHIFT: u32 = 48;
const FIRST_CLASS: u64 = (REAL_COSTS.start().to_bits() >> CLASS_SHIFT) - 1;
const CLASSES: usize = ((REAL_COSTS.end().to_bits() >> CLASS_SHIFT) - FIRST_CLASS) as usize + 1;

#[derive(Clone, PartialEq)]
pub(crate) enum Terrain {
    /// Every cost is a whole number from 1 to 255.
    Whole { costs: Vec<u8>, histogram: Histogram },
    /// `not_whole` of the costs are not, and that is at least one.
    Real { costs: Vec<f64>, histogram: Histogram, not_whole: usize },
}

impl Terrain {
    pub fn whole(costs: Vec<u8>) -> Result<Self, OutOfMemory> {
        let histogram = Histogram::new(256, costs.iter().map(|&cost| cost.into()))?;
        Ok(Terrain::Whole { costs, histogram })
    }

    /// Takes the compact form if every cost allows it.
    pub fn real(costs: Vec<f64>) -> Result<Self, OutOfMemory> {
        let not_whole = costs.iter().filter(|&&cost| !is_whole(cost)).count();
        if not_whole == 0 {
            return Self::whole(fallible::try_collect(costs.iter().map(|&cost| cost as u8))?);
        }
        let histogram = Histogram::new(CLASSES, costs.iter().map(|&cost| class(cost)))?;
        Ok(Terrain::Real { costs, histogram, not_whole })
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(match self {
            Terrain::Whole { costs, histogram } => Terrain::Whole {
                costs: fallible::try_copy(costs)?,
                histogram: histogram.try_clone()?,
            },
            Terrain::Real { costs, histogram, not_whole } => Terrain::Real {
                costs: fallible::try_copy(costs)?,
                histogram: histogram.try_clone()?,
                not_whole: *not_whole,
            },
        })
    }

    pub fn get(&self, index: usize) -> f64 {
        match self {
            Terrain::Whole { costs, .. } => costs[index].into(),
            Terrain::Real { costs, .. } => costs[index],
        }
    }

    pub fn set(&mut self, index: usize, cost: f64) -> Result<(), OutOfMemory> {
        let others_are_whole =
            |not_whole: usize, old: f64| not_whole == usize::from(!is_whole(old));
        match self {
            Terrain::Whole { costs, histogram } if is_whole(cost) => {
                histogram.replace(costs[index].into(), cost as usize);
                costs[index] = cost as u8;
            }
            Terrain::Real { costs, histogram, not_whole }
                if !(is_whole(cost) && others_are_whole(*not_whole, costs[index])) =>
            {
                histogram.replace(class(costs[index]), class(cost));
                *not_whole += usize::from(!is_whole(cost));
                *not_whole -= usize::from(!is_whole(costs[index]));
                costs[index] = cost;
            }
            // The form changes, so that equal grids always give equal answers.
            _ => {
                let mut costs = fallible::try_collect((0..self.len()).map(|nth| self.get(nth)))?;
                costs[index] = cost;
                *self = Self::real(costs)?;
            }
        }
        Ok(())
    }

    /// No cost lies outside these two. For whole costs they are the cheapest and the dearest.
    pub fn range(&self) -> (f64, f64) {
        match self {
            Terrain::Whole { histogram, .. } => (histogram.first as f64, histogram.last as f64),
            Terrain::Real { histogram, .. } => {
                let floor =
                    |class: usize| f64::from_bits((FIRST_CLASS + class as u64) << CLASS_SHIFT);
                (floor(histogram.first), floor(histogram.last + 1))
            }
        }
    }

    pub fn is_all_ones(&self) -> bool {
        self.range() == (1.0, 1.0)
    }

    fn len(&self) -> usize {
        match self {
            Terrain::Whole { costs, .. } => costs.len(),
            Terrain::Real { costs, .. } => costs.len(),
        }
    }
}

pub(super) fn is_whole(cost: f64) -> bool {
    f64::from(cost as u8) == cost
}

/// The border's 0 falls in class 0, and every cost in a later one.
fn class(cost: f64) -> usize {
    (cost.to_bits() >> CLASS_SHIFT).saturating_sub(FIRST_CLASS) as usize
}

/// How many cells have each class of cost, so that the range is known after any edit.
#[derive(Clone, PartialEq)]
pub(crate) struct Histogram {
    counts: Vec<u32>,
    /// The first and last classes in use, apart from the border's.
    first: usize,
    last: usize,
}

impl Histogram {
    fn new(classes: usize, cells: impl Iterator<Item = usize>) -> Result<Self, OutOfMemory> {
        let mut histogram =
            Self { counts: fallible::filled(0, classes)?, first: 1, last: classes - 1 };
        cells.for_each(|class| histogram.counts[class] += 1);
        histogram.trim();
        Ok(histogram)
    }

    fn try_clone(&self) -> Result<Self, OutOfMemory> {
        Ok(Self { counts: fallible::try_copy(&self.counts)?, ..*self })
    }

    fn replace(&mut self, old: usize, new: usize) {
        self.counts[old] -= 1;
        self.counts[new] += 1;
        (self.first, self.last) = (self.first.min(new), self.last.max(new));
        self.trim();
    }

    fn trim(&mut self) {
        while self.counts[self.first] == 0 {
            self.first += 1;
        }
        while self.counts[self.last] == 0 {
            self.last -= 1;
        }
    }
}
