//! The colours of every picture. The accents come from the palettes of Okabe and Ito and of Paul
//! Tol, and each ramp darkens steadily, so all can be told apart with any kind of colour blindness.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rgb(pub [u8; 3]);

pub(crate) const WHITE: Rgb = rgb(0xffffff);
pub(crate) const INK: Rgb = rgb(0x1f2733);
pub(crate) const FAINT_INK: Rgb = rgb(0x697586);
pub(crate) const RULE: Rgb = rgb(0xd5dae2);

pub(crate) const OPEN: Rgb = rgb(0xf8f6f0);
pub(crate) const SOLID: Rgb = rgb(0x2b3342);
pub(crate) const WALLS: Ramp = Ramp(&[rgb(0xb3bdcc), rgb(0x5f6c82)]);
pub(crate) const TERRAIN: Ramp = Ramp(&[OPEN, rgb(0xd6bf8c)]);
/// Under a heat map, walls are dark so that they are no shade of it.
pub(crate) const DARK_SOLID: Rgb = rgb(0x0b0e14);
pub(crate) const DARK_WALLS: Ramp = Ramp(&[rgb(0x343b48), rgb(0x1d222b)]);
pub(crate) const HEAT: Ramp = Ramp(&[
    rgb(0xfdea6e),
    rgb(0x9bd968),
    rgb(0x3dbc8d),
    rgb(0x2a93ab),
    rgb(0x4a6fc4),
    rgb(0x7b4bb7),
]);
pub(crate) const HEAT_WITH_BREAKS: Ramp = Ramp(&[rgb(0xffdcd2), rgb(0xf4978e), rgb(0xd1495b)]);
pub(crate) const WALL_IN_REACH: Rgb = rgb(0x8c5a1e);
pub(crate) const FOOTPRINT: Rgb = rgb(0xc5e1f5);
/// Pale, so that tunnels stand out. They only tell neighbouring areas apart.
pub(crate) const REGIONS: [Rgb; 7] = [
    rgb(0xeeeebb),
    rgb(0xcceeff),
    rgb(0xffcccc),
    rgb(0xccddaa),
    rgb(0xeedd88),
    rgb(0x99ddff),
    rgb(0xffaabb),
];
pub(crate) const SAVINGS: Ramp =
    Ramp(&[rgb(0xffdf80), rgb(0xf59a23), rgb(0xd9481c), rgb(0x86103c)]);

pub(crate) const BLUE: Rgb = rgb(0x0072b2);
pub(crate) const GREEN: Rgb = rgb(0x009e73);
pub(crate) const ORANGE: Rgb = rgb(0xf0a000);
pub(crate) const VERMILION: Rgb = rgb(0xd54e00);
pub(crate) const WINE: Rgb = rgb(0x882255);
pub(crate) const INDIGO: Rgb = rgb(0x332288);
pub(crate) const VIOLET: Rgb = rgb(0xaa4499);
pub(crate) const SERIES: [Rgb; 6] = [BLUE, rgb(0xcc6699), GREEN, INDIGO, rgb(0x56b4e9), WINE];

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    /// This colour with a fraction, from 0 to 1, of another.
    pub fn mix(self, other: Rgb, fraction: f32) -> Rgb {
        Rgb(std::array::from_fn(|i| {
            let (own, other) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (own + (other - own) * fraction + 0.5) as u8
        }))
    }

    /// The colour in which to write on this one.
    pub fn ink(self) -> Rgb {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1400 { INK } else { WHITE }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Two or more colours, evenly spaced from low to high.
#[derive(Clone, Copy)]
pub(crate) struct Ramp(&'static [Rgb]);

impl Ramp {
    /// The colour at a fraction from 0 to 1.
    pub fn at(self, fraction: f32) -> Rgb {
        let place = fraction.clamp(0.0, 1.0) * (self.0.len() - 1) as f32;
        let stop = (place as usize).min(self.0.len() - 2);
        self.0[stop].mix(self.0[stop + 1], place - stop as f32)
    }
}

/// The lowest and highest of some numbers.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub low: f64,
    pub high: f64,
}

impl Extent {
    /// `None` if no number is finite.
    pub fn of(numbers: impl IntoIterator<Item = f64>) -> Option<Self> {
        let finite = numbers.into_iter().filter(|number| number.is_finite());
        let extents = finite.map(|number| Self { low: number, high: number });
        extents.reduce(|a, b| Self { low: a.low.min(b.low), high: a.high.max(b.high) })
    }

    /// Where a number lies, from 0 at the lowest to 1 at the highest; 0 if those are equal.
    pub fn fraction(self, number: f64) -> f32 {
        let fraction = ((number - self.low) / (self.high - self.low)) as f32;
        if fraction.is_finite() { fraction } else { 0.0 }
    }
}
