//! The picture as lines of text: rulers, the map, and the legend.
//!
//! Every cell has a letter that is enough without colour, so a picture survives being copied.

mod glyph;
mod layout;

use self::glyph::{Glyph, Style};
use self::layout::Layout;
use crate::message::wording::truncated;
use crate::picture::content::background::Background;
use crate::picture::content::layers::Layers;
use crate::picture::content::legend::{self, Entry};
use crate::picture::content::overlay::Overlay;
use crate::picture::content::window::Window;

/// A legend may be wider than a small map, up to this.
const LEGEND_WIDTH: usize = 78;
/// A character that stands for many cells looks at this many along each side.
const SAMPLES: usize = 5;

/// The whole map if it fits, or else its crop, scaled down if need be.
pub(crate) fn render(
    layers: &Layers,
    max_cols: usize,
    max_rows: usize,
    colour: bool,
) -> Option<String> {
    let title = (!layers.title.is_empty()).then(|| truncated(&layers.title, max_cols));
    let rows = max_rows.checked_sub(title.iter().len())?;
    let draw = |window, may_shrink| draw(layers, window, [rows, max_cols], may_shrink, colour);
    let lines = draw(Window::whole(layers.grid), false).or_else(|| draw(layers.cropped(), true))?;
    Some(title.into_iter().chain(lines).map(|line| line + "\n").collect())
}

fn draw(
    layers: &Layers,
    window: Window,
    [max_rows, max_cols]: [usize; 2],
    may_shrink: bool,
    colour: bool,
) -> Option<Vec<String>> {
    let first = layers.annotations.first_index;
    let fit =
        |rows| Layout::fit(window, first, rows, max_cols).filter(|it| may_shrink || it.is_exact());
    let mut layout = fit(max_rows)?;
    let (background, overlay) = (Background::of(layers, window), Overlay::of(layers, window));
    // The legend depends on the layout, which depends on the room that the legend leaves.
    loop {
        let glyphs = glyphs(&layout, &background, &overlay);
        let mut entries = legend::entries(&background, &overlay);
        entries.retain(|(entry, _)| !matches!(entry, Entry::Strokes(_)));
        if glyphs.iter().any(|glyph| glyph.letters[0] == Glyph::OVERLAP.letters[0]) {
            let last = entries.iter().rposition(|(entry, _)| matches!(entry, Entry::Series(_)));
            entries.insert(last.map_or(0, |at| at + 1), (Entry::Overlap, overlay.label("overlap")));
        }
        if !layout.is_exact() {
            let [rows, cols] = layout.block;
            entries.push((Entry::Note, format!("a character is {rows} x {cols} cells")));
        }
        let samples =
            entries.into_iter().map(|(it, label)| (sample(it, &background, &overlay), label));
        // Arrows hide the letters of a flow's costs, which then only colour can show.
        let is_drawn = |it: &Glyph| glyphs.iter().any(|drawn| drawn.letters[0] == it.letters[0]);
        let shows_all = colour || layers.arrows.is_empty();
        let samples =
            samples.filter(|(it, _)| shows_all || it.is_empty() || it.iter().any(is_drawn));
        let legend = legend_lines(samples, colour, max_cols.min(LEGEND_WIDTH.max(layout.width())))?;
        if layout.height() + legend.len() <= max_rows {
            let style = Style { colour, is_wide: layout.is_wide };
            let rows = glyphs.chunks(layout.shape()[1]).map(|row| style.row(row));
            return Some(layout.with_rulers(rows).chain(legend).collect());
        }
        layout = fit(max_rows.checked_sub(legend.len())?)?;
    }
}

fn glyphs(layout: &Layout, background: &Background, overlay: &Overlay) -> Vec<Glyph> {
    let mut glyphs: Vec<_> = layout.blocks().map(|block| ground(background, block)).collect();
    if background.layers.arrows.is_empty() {
        for &[from, to] in overlay.forbidden.iter() {
            glyphs[layout.index(from)] = Glyph::forbidden(from, to);
        }
    }
    let mut first_series = vec![None; glyphs.len()];
    for (nth, series) in overlay.series.iter().enumerate() {
        for (step, &at) in series.paths.iter().flat_map(|path| path.iter().enumerate()) {
            let index = layout.index(at);
            if *first_series[index].get_or_insert(nth) == nth {
                glyphs[index] = Glyph::series(overlay, nth);
            } else if step > 0 {
                // A path that only begins on another is no overlap.
                glyphs[index] = Glyph::OVERLAP;
            }
        }
    }
    for &(at, mark) in &overlay.marks {
        let glyph = &mut glyphs[layout.index(at)];
        let under = std::mem::replace(glyph, Glyph::mark(mark));
        if mark.is_pointer() && layout.is_wide {
            glyph.letters = [under.letters[0], glyph.letters[0]];
        }
    }
    glyphs
}

/// The commonest glyph among some cells of a block.
fn ground(background: &Background, block: Window) -> Glyph {
    let along =
        |first: usize, count: usize| (first..first + count).step_by(count.div_ceil(SAMPLES));
    let row = |row| along(block.left, block.cols).map(move |col| (row, col).into());
    let cells = along(block.top, block.rows).flat_map(row);
    let mut glyphs: Vec<_> = cells.map(|at| Glyph::cell(background, at)).collect();
    glyphs.sort_by_key(|glyph| glyph.letters);
    let alike = glyphs.chunk_by(|a, b| a.letters == b.letters);
    alike.max_by_key(|alike| alike.len()).expect("a block has a cell")[0]
}

/// The glyphs that stand for an entry of the legend.
fn sample(entry: Entry, background: &Background, overlay: &Overlay) -> Vec<Glyph> {
    match entry {
        Entry::Marker(mark) => vec![Glyph::mark(mark)],
        Entry::Series(index) => vec![Glyph::series(overlay, index)],
        Entry::Overlap => vec![Glyph::OVERLAP],
        Entry::Arrows => Glyph::arrows().to_vec(),
        Entry::Savings(all) => all.into_iter().map(Glyph::saving).collect(),
        Entry::Fills(all) => all.into_iter().map(|fill| Glyph::fill(background, fill)).collect(),
        Entry::Forbidden => vec![Glyph::FORBIDDEN],
        Entry::Note | Entry::Strokes(_) => Vec::new(),
    }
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
        glyphs.dedup_by_key(|glyph| glyph.letters[0]);
        let (needed, text) = match glyphs.len() {
            0 => (label.len(), label),
            count => {
                let sample = Style { colour, is_wide: false }.row(&glyphs);
                (count + 1 + label.len(), format!("{sample} {label}"))
            }
        };
        match lines.last_mut() {
            _ if needed > width => return None,
            Some(line) if used + GAP.len() + needed <= width => {
                *line += &format!("{GAP}{text}");
                used += GAP.len() + needed;
            }
            _ => {
                lines.push(text);
                used = needed;
            }
        }
    }
    Some(lines)
}
