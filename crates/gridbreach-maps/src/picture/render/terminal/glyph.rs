//! The letters and colours of cells in a terminal.

use std::fmt::Write;

use anstyle::RgbColor;
use gridbreach::Position;

use crate::picture::content::arrows::Direction;
use crate::picture::content::background::{Background, Fill};
use crate::picture::content::overlay::{Marker, Overlay};
use crate::picture::palette::{FAINT_INK, OPEN, Rgb, VERMILION};

const RESET: &str = "\x1b[0m";
/// The letters of a scale, from low to high.
const SCALE: &[u8] = b"abcdefghij";
const SCALE_WITH_BREAKS: &[u8] = b"KLMNOPQR";
/// How much of the ink's colour the letters of the bare map get, so that the answer stands out.
const FAINT: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Glyph {
    /// The second is shown only where there is room.
    pub letters: [u8; 2],
    colour: Rgb,
    is_faint: bool,
}

impl Glyph {
    pub const OVERLAP: Glyph = Glyph::bold(b'=', FAINT_INK);
    pub const FORBIDDEN: Glyph = Glyph::bold(b'|', VERMILION);

    const fn bold(letter: u8, colour: Rgb) -> Self {
        Self { letters: [letter, b' '], colour, is_faint: false }
    }

    /// A cell of the map, with its arrow if it has one.
    pub fn cell(background: &Background, at: Position) -> Self {
        let byte = background.layers.grid.get(at).expect("a cell of the map").into();
        let fill = background.fill(at, byte);
        let (glyph, direction) = (Self::fill(background, fill), background.layers.arrows.get(at));
        let letters = match direction.map(arrow) {
            None => return glyph,
            Some([first, _]) if fill == Fill::WallInReach => [glyph.letters[0], first],
            Some(letters) => letters,
        };
        Self { letters, is_faint: false, ..glyph }
    }

    pub fn fill(background: &Background, fill: Fill) -> Self {
        let letter = match fill {
            Fill::Open => b'.',
            Fill::Terrain(cost) => b".:~"[(cost * 2.0).ceil() as usize],
            Fill::Region(tint) => SCALE[tint],
            Fill::Footprint => b',',
            Fill::Length(length) => pick(SCALE, length),
            Fill::LengthWithBreaks(length) => pick(SCALE_WITH_BREAKS, length),
            Fill::WallInReach => b'x',
            Fill::Wall(1) => b'#',
            Fill::Wall(hardness @ 2..=9) => b'0' + hardness,
            Fill::Wall(_) => b'H',
            Fill::Solid => b'*',
        };
        let letters = [letter, if matches!(letter, b'#' | b'*') { letter } else { b' ' }];
        Self { letters, colour: background.colour(fill), is_faint: !letter.is_ascii_digit() }
    }

    /// A bar, and the way that is barred.
    pub fn forbidden(from: Position, to: Position) -> Self {
        let direction = [to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8];
        Self { letters: [Self::FORBIDDEN.letters[0], arrow(direction)[0]], ..Self::FORBIDDEN }
    }

    pub fn arrows() -> [Self; 4] {
        [[0, -1], [-1, 0], [0, 1], [1, 0]].map(|direction| Self::bold(arrow(direction)[0], OPEN))
    }

    pub fn series(overlay: &Overlay, index: usize) -> Self {
        Self::bold(b"ovwyzu"[index % 6], overlay.series[index].colour)
    }

    pub fn saving(fraction: f32) -> Self {
        Self::mark(Marker::Saving(fraction))
    }

    pub fn mark(mark: Marker) -> Self {
        let letter = match mark {
            Marker::Saving(fraction) => pick(SCALE, fraction),
            Marker::Opening | Marker::Waypoint => b'+',
            Marker::Link => b'&',
            Marker::Broken => b'X',
            Marker::OverBudget => b'?',
            Marker::Shared => b'@',
            Marker::Chokepoint | Marker::Seal => b'%',
            Marker::Avoid => b'/',
            Marker::Member => b'$',
            Marker::CutOff | Marker::Mistake => b'!',
            Marker::Meeting => b'M',
            Marker::Start => b'S',
            Marker::Goal => b'G',
        };
        Self::bold(letter, mark.colour())
    }
}

fn pick(letters: &[u8], fraction: f32) -> u8 {
    letters[(fraction * (letters.len() - 1) as f32).round() as usize]
}

/// ASCII, since a terminal for East Asian text draws Unicode's arrows twice as wide.
fn arrow([down, right]: Direction) -> [u8; 2] {
    let vertical = b"^ v"[(down + 1) as usize];
    match (down, right) {
        (_, -1) => [b'<', vertical],
        (0, _) => *b"> ",
        (_, 0) => [vertical, b' '],
        _ => [vertical, b'>'],
    }
}

pub(super) struct Style {
    pub colour: bool,
    pub is_wide: bool,
}

impl Style {
    pub fn row(&self, glyphs: &[Glyph]) -> String {
        let (mut line, mut current) = (String::new(), None);
        for &Glyph { letters, colour, is_faint } in glyphs {
            if self.colour && current.replace((colour, is_faint)) != Some((colour, is_faint)) {
                let ink = colour.mix(colour.ink(), if is_faint { FAINT } else { 1.0 });
                let _ =
                    write!(line, "\x1b[38;5;{};48;5;{}m", xterm_index(ink), xterm_index(colour));
            }
            line.extend(letters[..1 + usize::from(self.is_wide)].iter().map(|&it| char::from(it)));
        }
        if self.colour { line + RESET } else { line.trim_end().to_owned() }
    }
}

/// The nearest of the colours that every 256-colour terminal shows alike.
fn xterm_index(Rgb([red, green, blue]): Rgb) -> u8 {
    // Those colours are so few that the palette's slate greys would turn violet.
    let is_slate = red <= green && green <= blue && blue - red < 40;
    let wanted = if is_slate { RgbColor(green, green, green) } else { RgbColor(red, green, blue) };
    anstyle_lossy::rgb_to_xterm(wanted).index()
}
