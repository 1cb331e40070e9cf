//! A histogram of an image's brightness, which shows where light and dark may not be what the
//! image means.

use super::pixels::Pixels;
use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::parse::legend::{Legend, Meaning};

/// From this brightness up a pixel is open.
pub(super) const LIGHT: u8 = 128;
/// Noise and lossy compression move a shade by up to this much.
const NOISE: u8 = 24;
/// An image of so few shades was drawn cell by cell, so even a rare one has a meaning.
const FEW_SHADES: usize = 8;

/// Luminance by the weights of ITU-R BT.601.
pub(super) fn brightness(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// A colour as the legend writes it.
pub(super) fn key([red, green, blue]: [u8; 3]) -> String {
    format!("rgb:{red:02x}{green:02x}{blue:02x}")
}

#[derive(Clone, Copy, Default)]
struct Shade {
    count: usize,
    /// The colour of one such pixel.
    colour: [u8; 3],
}

/// The pixels that the legend does not name, by their brightness.
pub(super) struct Shades {
    shades: [Shade; 256],
    transparent: usize,
}

impl Shades {
    pub fn new() -> Self {
        Self { shades: [Shade::default(); 256], transparent: 0 }
    }

    #[inline]
    pub fn add(&mut self, colour: [u8; 3], brightness: u8, is_transparent: bool) {
        let shade = &mut self.shades[usize::from(brightness)];
        *shade = Shade { count: shade.count + 1, colour };
        self.transparent += usize::from(is_transparent);
    }

    /// The shades that occur, from dark to light.
    fn present(&self) -> impl Iterator<Item = Shade> + Clone {
        self.shades.iter().copied().filter(|shade| shade.count > 0)
    }

    /// A colour of the image that may be `colour`, slightly changed.
    pub fn near(&self, colour: [u8; 3]) -> Option<[u8; 3]> {
        let is_near = |other: &[u8; 3]| (0..3).all(|nth| other[nth].abs_diff(colour[nth]) <= NOISE);
        self.present().map(|shade| shade.colour).find(is_near)
    }

    /// Fails if the image is all dark or all light, and yet seems to show something.
    pub fn check_contrast(&self, legend: &Legend) -> Result<(), Fault> {
        let Some(darkest) = self.present().next() else { return Ok(()) };
        let names = |wanted: fn(&Meaning) -> bool| legend.colours().values().any(wanted);
        let all: usize = self.present().map(|shade| shade.count).sum();
        let is_all_dark = self.present().all(|shade| brightness(shade.colour) < LIGHT);
        if is_all_dark && !names(|meaning| *meaning == Meaning::OPEN) {
            return Err(in_doubt("every pixel is dark", darkest.colour));
        }
        if brightness(darkest.colour) < LIGHT || names(|it| matches!(it, Meaning::Value(1..))) {
            return Ok(());
        }
        if darkest.count < all {
            return Err(in_doubt("every pixel is light", darkest.colour));
        }
        if (1..all).contains(&self.transparent) {
            let help = Message::from("save it on a dark background, or if all is open pass ")
                + Hint::Legend(Some((key(darkest.colour), "open".into())));
            return Err(Fault::new("every pixel is white or transparent").with_help(help));
        }
        Ok(())
    }

    /// Fails if there are two kinds of light pixel or two of dark. `smoothing` counts the pixels of
    /// each brightness that only soften an edge.
    pub fn check_third_shade(&self, smoothing: &[usize; 256]) -> Result<(), Fault> {
        let all: usize = self.present().map(|shade| shade.count).sum();
        let least = if self.present().count() <= FEW_SHADES { 1 } else { all.div_ceil(100) };
        let count = |&shade: &u8| {
            self.shades[usize::from(shade)].count.saturating_sub(smoothing[usize::from(shade)])
        };
        for side in [0..=LIGHT - 1, LIGHT..=u8::MAX] {
            let Some(main) = side.clone().max_by_key(count) else { continue };
            let other = side.filter(|shade| shade.abs_diff(main) > NOISE).max_by_key(count);
            if let Some(other) = other.filter(|other| count(other) >= least) {
                let third = if main < LIGHT { main.max(other) } else { main.min(other) };
                let colour = self.shades[usize::from(third)].colour;
                return Err(in_doubt("the image has a third shade", colour));
            }
        }
        Ok(())
    }
}

/// Counts, by their brightness, the pixels that lie between a lighter and a darker neighbour.
pub(super) fn smoothing(brightness: &Pixels) -> [usize; 256] {
    let &Pixels { width, height, ref classes } = brightness;
    let mut counts = [0; 256];
    for (index, &shade) in classes.iter().enumerate() {
        let is_between = |step: usize| {
            let (before, after) = (classes[index - step], classes[index + step]);
            before.min(after) < shade && shade < before.max(after)
        };
        let is_smoothing = ((1..width - 1).contains(&(index % width)) && is_between(1))
            || ((1..height - 1).contains(&(index / width)) && is_between(width));
        counts[usize::from(shade)] += usize::from(is_smoothing);
    }
    counts
}

fn in_doubt(why: &str, colour: [u8; 3]) -> Fault {
    let [open, wall] = ["open", "wall"].map(|it| Hint::Legend(Some((key(colour), it.into()))));
    Fault::new(format!("{why}, so {} could be open or a wall", key(colour)))
        .with_help(Message::from("pass ") + open + " or " + wall + " (or another meaning)")
}
