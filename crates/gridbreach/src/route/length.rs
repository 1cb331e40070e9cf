use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

/// The length of a route: the terrain of each cell entered, times √2 on a diagonal move, plus any
/// extras.
///
/// Lengths are fractions of whole numbers inside, so they compare and add exactly, and alike on
/// every processor; √2 is right to nine decimals.
///
/// ```
/// use gridbreach::Length;
///
/// assert_eq!(Length::from(3).as_whole(), Some(3));
/// assert_eq!((Length::from(3) + Length::from(1)).as_f64(), 4.0);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Length {
    /// The fraction is in lowest terms, so that equal lengths have equal fields.
    numerator: u64,
    denominator: u64,
}

/// √2 as a numerator and a denominator: a convergent small enough to leave the longest route on
/// whole terrain 9 bits short of overflow.
pub(in crate::route) const ROOT_TWO: (u64, u64) = (114_243, 2 * 13 * 13 * 239);
/// The prime factors of that denominator.
const ROOT_TWO_FACTORS: [u64; 4] = [2, 13, 13, 239];

impl Length {
    /// The length of a route that stays where it is.
    pub const ZERO: Length = Length { numerator: 0, denominator: 1 };

    /// The length that a float stands for, or `None` if that is negative or NaN. It undoes
    /// [`Length::as_f64`].
    pub fn from_f64(value: f64) -> Option<Self> {
        if value.is_nan() || value < 0.0 {
            return None;
        }
        // Searches count in decimal fractions of 1, or of √2's denominator.
        let denominators = (0..=18).flat_map(|digits| {
            [1, ROOT_TWO.1].map(|base| base.checked_mul(10u64.pow(digits))).into_iter().flatten()
        });
        let rounded = |denominator: u64| {
            let numerator = (value * denominator as f64).round();
            (numerator < (1u64 << 53) as f64).then(|| Length::new(numerator as u64, denominator))
        };
        let mut nearest = Length::new(value as u64, 1);
        for length in denominators.filter_map(rounded) {
            // A fast JSON parser may miss the last bit.
            let is_close = (length.as_f64() - value).abs() <= f64::EPSILON * value;
            if is_close && length.numerator < 1 << 46 {
                return Some(length);
            }
            nearest = length;
        }
        // A sum with the true √2 in it falls a hair short of the length that it stands for.
        let is_a_hair_above = |length: &Length| (0.0..1e-7).contains(&(length.as_f64() - value));
        Some(rounded(ROOT_TWO.1).filter(is_a_hair_above).unwrap_or(nearest))
    }

    /// The nearest float.
    #[inline]
    pub fn as_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The length as a whole number, if it is one. It always is with 4 moves and whole costs.
    pub fn as_whole(self) -> Option<u64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    #[inline]
    pub(in crate::route) fn new(numerator: u64, denominator: u64) -> Self {
        let length = Self { numerator, denominator };
        let divided = |length: Self, by: u64| Self {
            numerator: length.numerator / by,
            denominator: length.denominator / by,
        };
        // A field makes a length for each cell, so the usual denominators skip the slow divisions.
        match denominator {
            1 => length,
            _ if denominator == ROOT_TWO.1 => {
                ROOT_TWO_FACTORS.into_iter().fold(length, |length, factor| {
                    let is_common = length.numerator.is_multiple_of(factor);
                    std::hint::select_unpredictable(is_common, divided(length, factor), length)
                })
            }
            _ => divided(length, gcd(numerator, denominator)),
        }
    }

    /// How many whole units of `1 / per_one` fit in this length.
    pub(in crate::route) fn units(self, per_one: u64) -> u64 {
        // The margin lets a length that was printed with seven decimals still count as itself.
        let hundredths = (u128::from(self.numerator) * u128::from(per_one)).saturating_mul(100);
        let margin = u128::from(per_one >= ROOT_TWO.1);
        ((hundredths / u128::from(self.denominator) + margin) / 100).try_into().unwrap_or(u64::MAX)
    }

    /// The two numerators over the product of the denominators.
    fn cross(self, other: Self) -> [u128; 2] {
        [(self, other), (other, self)]
            .map(|(a, b)| u128::from(a.numerator) * u128::from(b.denominator))
    }
}

/// The greatest common divisor, by Stein's algorithm after one of Euclid's steps. `b` is not 0.
fn gcd(a: u64, mut b: u64) -> u64 {
    let mut a = a % b;
    if a == 0 {
        return b;
    }
    let twos = (a | b).trailing_zeros();
    b >>= b.trailing_zeros();
    while a != 0 {
        a >>= a.trailing_zeros();
        (a, b) = (a.abs_diff(b), a.min(b));
    }
    b << twos
}

impl Default for Length {
    fn default() -> Self {
        Length::ZERO
    }
}

impl Ord for Length {
    fn cmp(&self, other: &Self) -> Ordering {
        let [own, others] = self.cross(*other);
        own.cmp(&others)
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A sum whose fraction outgrows 64 bits is rounded like a float.
impl Add for Length {
    type Output = Length;

    fn add(self, other: Self) -> Self {
        let exact = || {
            let common = gcd(self.denominator, other.denominator);
            let denominator = (self.denominator / common).checked_mul(other.denominator)?;
            let [own, others] = self.cross(other).map(|part| part / u128::from(common));
            Some(Length::new(own.checked_add(others)?.try_into().ok()?, denominator))
        };
        exact().or_else(|| Length::from_f64(self.as_f64() + other.as_f64())).unwrap_or_default()
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Length::ZERO, Add::add)
    }
}

impl From<u32> for Length {
    fn from(whole: u32) -> Self {
        Self { numerator: whole.into(), denominator: 1 }
    }
}

/// Whole lengths print without decimals, whatever precision is asked for.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_whole() {
            Some(whole) => fmt::Display::fmt(&whole, f),
            None => fmt::Display::fmt(&self.as_f64(), f),
        }
    }
}

impl fmt::Debug for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A length is serialised as a float.
#[cfg(feature = "serde")]
impl serde::Serialize for Length {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.as_f64())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Length {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Length::from_f64(f64::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("a length must be 0 or more"))
    }
}
