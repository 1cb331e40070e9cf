use std::fmt;

/// The length of a route: the terrain of each cell entered, times √2 on a diagonal move.
///
/// Lengths are whole numbers inside, so they compare exactly and alike on every processor; √2 is
/// right to nine decimals. No route on a grid is long enough to overflow one.
///
/// ```
/// use gridbreach::Length;
///
/// assert_eq!(Length::from(3).as_whole(), Some(3));
/// assert_eq!(Length::from(3).as_f64(), 3.0);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(pub(super) u64);

/// A straight move and a diagonal one: a convergent of √2 small enough to leave the longest
/// route 9 bits short of overflow.
pub(super) const STRAIGHT: u64 = 80_782;
pub(super) const DIAGONAL: u64 = 114_243;

impl Length {
    /// The length of a route that stays where it is.
    pub const ZERO: Length = Length(0);

    /// The longest length that is at most `value`, or `None` if that is negative or NaN.
    /// It undoes [`Length::as_f64`].
    pub fn from_f64(value: f64) -> Option<Self> {
        // The margin lets a length that was rounded down in a float still count as itself.
        (value >= 0.0).then_some(Length((value * STRAIGHT as f64 + 0.01) as u64))
    }

    /// The nearest float.
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / STRAIGHT as f64
    }

    /// The length as a whole number, if it is one. It always is with 4 moves.
    pub fn as_whole(self) -> Option<u64> {
        self.0.is_multiple_of(STRAIGHT).then_some(self.0 / STRAIGHT)
    }

    pub(super) fn of_steps(steps: usize) -> Self {
        Length(steps as u64 * STRAIGHT)
    }
}

impl From<u32> for Length {
    fn from(whole: u32) -> Self {
        Length::of_steps(whole as usize)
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
