//! The picture as lines of text.
//!
//! Every cell has a letter that is enough without colour. With colour, the bare map drops its
//! letters, which lets the answer stand out.

use std::fmt::Write;

use gridbreach::Position;

use super::Picture;
use super::ground::{Ground, positions};
use super::legend::{self, Key};
use super::overlay::{Mark, Overlay};
use super::palette::{FAINT_INK, OPEN, Rgb};
use crate::wording::cut_to;

const RESET: &str = "\x1b[0m";
/// The letters of a scale, from low to high.
const SCALE: &[u8] = b"abcdefghij";
/// A legend may be wider than a small map, up to this.
const LEGEND_WIDTH: usize = 78;

#[derive(Clone, Copy)]
struct Glyph {
    letter: u8,
    colour: Rgb,
    /// The colour says it all, so the letter is shown only without colour.
    is_quiet: bool,
}

const OVERLAP: Glyph = Glyph { letter: b'=', colour: FAINT_INK, is_quiet: false };

pub(super) fn render(
    picture: &Picture,
    max_cols: usize,
    max_rows: usize,
    colour: bool,
) -> Option<String> {
    let (rows, cols) = (picture.grid.rows(), picture.grid.cols());
    if rows > max_rows || cols > max_cols {
        return None;
    }
    let pen = Pen { colour, is_wide: 2 * cols <= max_cols };
    let (ground, overlay) = (Ground::of(picture), Overlay::of(picture));
    let mut lines = Vec::new();
    lines.extend((!picture.title.is_empty()).then(|| cut_to(&picture.title, max_cols)));
    let glyphs = glyphs(picture, &ground, &overlay);
    lines.extend(glyphs.chunks(cols).map(|row| pen.row(row)));

    let mut entries = legend::entries(&ground, &overlay);
    if glyphs.iter().any(|glyph| glyph.letter == OVERLAP.letter) {
        let last_trail = entries.iter().rposition(|(key, _)| matches!(key, Key::Trail(_)));
        entries.insert(last_trail.map_or(0, |at| at + 1), (Key::Overlap, "overlap".into()));
    }
    let samples = entries.into_iter().map(|(key, label)| (sample(key, &ground, &overlay), label));
    lines.extend(legend_lines(samples, colour, max_cols.min(LEGEND_WIDTH.max(2 * cols)))?);
    (lines.len() <= max_rows).then(|| lines.join("\n") + "\n")
}

fn glyphs(picture: &Picture, ground: &Ground, overlay: &Overlay) -> Vec<Glyph> {
    let grid = picture.grid;
    let cells = positions(grid).zip(grid.iter_rows().flatten());
    let mut glyphs: Vec<Glyph> = cells.map(|(at, &byte)| ground_glyph(ground, at, byte)).collect();
    let index = |at: &Position| at.row * grid.cols() + at.col;
    let mut first_trail = vec![None; glyphs.len()];
    for (nth, trail) in overlay.trails.iter().enumerate() {
        for index in trail.paths.iter().copied().flatten().map(index) {
            let is_alone = *first_trail[index].get_or_insert(nth) == nth;
            glyphs[index] = if is_alone { trail_glyph(overlay, nth) } else { OVERLAP };
        }
    }
    overlay.marks.iter().for_each(|(at, mark)| glyphs[index(at)] = mark_glyph(*mark));
    glyphs
}

fn ground_glyph(ground: &Ground, at: Position, byte: u8) -> Glyph {
    let open = || match (ground.heat(at), ground.cost(at)) {
        (Some(heat), _) => scale_letter(heat),
        (None, Some(cost)) => cost_letter(cost),
        (None, None) => b'.',
    };
    let letter = match byte {
        0 => open(),
        u8::MAX => b'*',
        hardness => wall_letter(hardness),
    };
    Glyph { letter, colour: ground.colour(at, byte), is_quiet: !letter.is_ascii_digit() }
}

fn wall_letter(hardness: u8) -> u8 {
    match hardness {
        1 => b'#',
        2..=9 => b'0' + hardness,
        _ => b'H',
    }
}

fn cost_letter(share: f32) -> u8 {
    b".:~"[(share * 2.0).ceil() as usize]
}

fn scale_letter(share: f32) -> u8 {
    SCALE[(share * (SCALE.len() - 1) as f32).round() as usize]
}

fn trail_glyph(overlay: &Overlay, index: usize) -> Glyph {
    let letter = b"ovwyzu"[index % 6];
    Glyph { letter, colour: overlay.trails[index].colour, is_quiet: overlay.trails.len() == 1 }
}

fn mark_glyph(mark: Mark) -> Glyph {
    let letter = match mark {
        Mark::Saving(share) => scale_letter(share),
        Mark::Opening => b'+',
        Mark::Broken => b'X',
        Mark::Shared => b'@',
        Mark::Avoid => b'/',
        Mark::Member => b'$',
        Mark::CutOff => b'!',
        Mark::Start => b'S',
        Mark::Goal => b'G',
    };
    Glyph { letter, colour: mark.colour(), is_quiet: matches!(mark, Mark::Saving(_)) }
}

/// The glyphs that stand for an entry of the legend.
fn sample(key: Key, ground: &Ground, overlay: &Overlay) -> Vec<Glyph> {
    let quiet = |letter, colour| Glyph { letter, colour, is_quiet: true };
    let Some((ramp, span)) = key.scale(ground) else {
        return vec![match key {
            Key::Mark(mark) => mark_glyph(mark),
            Key::Trail(index) => trail_glyph(overlay, index),
            Key::Overlap => OVERLAP,
            Key::Unreached => quiet(b'.', OPEN),
            _ => quiet(b'*', ground.solid),
        }];
    };
    let count = if matches!(key, Key::Walls(_) | Key::Costs(_)) { 3 } else { SCALE.len() };
    let letter = |share: f32| match key {
        Key::Walls(_) => wall_letter((span.low + f64::from(share) * (span.high - span.low)) as u8),
        Key::Costs(_) => cost_letter(share),
        _ => scale_letter(share),
    };
    let shares = key.samples(span, count).into_iter();
    shares.map(|share| quiet(letter(share), ramp.at(share))).collect()
}

/// The legend, wrapped; `None` if an entry alone is wider than `width`.
fn legend_lines(
    entries: impl Iterator<Item = (Vec<Glyph>, String)>,
    colour: bool,
    width: usize,
) -> Option<Vec<String>> {
    const GAP: &str = "   ";
    let (mut lines, mut used) = (Vec::<String>::new(), 0);
    for (mut glyphs, label) in entries {
        if !colour {
            glyphs.dedup_by_key(|glyph| glyph.letter);
        }
        let pen = Pen { colour, is_wide: colour && glyphs.len() == 1 };
        let needed = glyphs.len() + usize::from(pen.is_wide) + 1 + label.len();
        let entry = format!("{} {label}", pen.row(&glyphs));
        match lines.last_mut() {
            _ if needed > width => return None,
            Some(line) if used + GAP.len() + needed <= width => {
                *line += &format!("{GAP}{entry}");
                used += GAP.len() + needed;
            }
            _ => {
                lines.push(entry);
                used = needed;
            }
        }
    }
    Some(lines)
}

struct Pen {
    colour: bool,
    /// Two characters for a cell make it about square.
    is_wide: bool,
}

impl Pen {
    fn row(&self, glyphs: &[Glyph]) -> String {
        let (mut line, mut current) = (String::new(), None);
        for glyph in glyphs {
            if self.colour && current.replace(glyph.colour) != Some(glyph.colour) {
                let (ink, paper) = (xterm_index(glyph.colour.ink()), xterm_index(glyph.colour));
                let _ = write!(line, "\x1b[38;5;{ink};48;5;{paper}m");
            }
            let letter = if self.colour && glyph.is_quiet { ' ' } else { char::from(glyph.letter) };
            line.push(letter);
            if self.is_wide {
                line.push(if matches!(letter, '#' | '*') { letter } else { ' ' });
            }
        }
        if self.colour { line + RESET } else { line.trim_end().to_owned() }
    }
}

/// The nearest of the colours that every 256-colour terminal shows alike: a cube of six levels
/// from index 16, and 24 greys from index 232.
fn xterm_index(Rgb(wanted): Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let nearest_level =
        |channel: u8| (0..6).min_by_key(|&i| LEVELS[i].abs_diff(channel)).unwrap_or(0);
    let [red, green, blue] = wanted.map(nearest_level);
    let in_cube = ((16 + 36 * red + 6 * green + blue) as u8, [red, green, blue].map(|i| LEVELS[i]));
    let greys = (0..24).map(|step| (232 + step, [8 + 10 * step; 3]));
    let distance = |shown: [u8; 3]| {
        (0..3).map(|i| u32::from(shown[i].abs_diff(wanted[i])).pow(2)).sum::<u32>()
    };
    // The cube is so coarse that it would turn the palette's slate greys violet.
    let is_slate = wanted.is_sorted() && wanted[2] - wanted[0] < 40;
    let candidates = greys.chain((!is_slate).then_some(in_cube));
    candidates.min_by_key(|&(_, shown)| distance(shown)).unwrap_or(in_cube).0
}
