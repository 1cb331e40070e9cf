//! A picture in the coordinates of its map, for a plotting library to draw.

use gridbreach::Position;

use crate::picture::content::background::Background;
use crate::picture::content::layers::Layers;
use crate::picture::content::legend::{self, Entry};
use crate::picture::content::overlay::{Marker, Overlay};
use crate::picture::content::window::Window;
use crate::picture::page::{self, MAX_SIDE};
use crate::picture::palette::{INK, Rgb, VERMILION};

/// The most arrows along the longer side.
const MOST_ARROWS: usize = 40;

/// What [`figure`](crate::internal::figure) returns.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The picture's title.
    pub title: String,
    /// The first row and column shown, and how many rows and columns.
    pub window: [usize; 4],
    /// The cells along one side of a pixel.
    pub block: usize,
    /// The cells' red, green and blue, in reading order.
    pub pixels: Vec<u8>,
    /// The entries of the legend, each with what to draw for it.
    pub items: Vec<FigureItem>,
}

/// One entry of a [`Figure`]'s legend.
#[derive(Clone, Debug)]
pub struct FigureItem {
    /// Its text.
    pub label: String,
    /// `line`, `stroke`, `arrows`, `bars` or `swatches`, or the shape of a mark: `disc`, `diamond`
    /// or `square`.
    pub kind: &'static str,
    /// As `#rrggbb`: one, or for swatches any number.
    pub colours: Vec<String>,
    /// The paths of a line, the two cells of each arrow or bar, or one list of the marked cells.
    pub cells: Vec<Vec<Position>>,
}

pub(crate) fn render(layers: &Layers) -> Figure {
    let window @ Window { top, left, rows, cols } = page::window(layers);
    let (background, overlay) = (Background::of(layers, window), Overlay::of(layers, window));
    let item = |(entry, label): (Entry, String)| {
        let (kind, colours, cells) = match entry {
            Entry::Marker(mark) => {
                let marked = overlay.marks.iter().filter(|&&(_, other)| other == mark);
                (shape(mark), vec![mark.colour()], vec![marked.map(|&(at, _)| at).collect()])
            }
            Entry::Series(index) => {
                let series = &overlay.series[index];
                ("line", vec![series.colour], series.paths.iter().map(|it| it.to_vec()).collect())
            }
            Entry::Strokes(index) => {
                let strokes = &overlay.strokes[index];
                ("stroke", vec![strokes.colour], strokes.lines.clone())
            }
            Entry::Forbidden => {
                ("bars", vec![VERMILION], overlay.forbidden.iter().map(|it| it.to_vec()).collect())
            }
            Entry::Arrows => {
                let arrows = layers.arrows.spaced(window, rows.max(cols).div_ceil(MOST_ARROWS));
                let ends = arrows.map(|(at, [down, right])| {
                    let row = at.row.saturating_add_signed(down.into());
                    vec![at, Position::new(row, at.col.saturating_add_signed(right.into()))]
                });
                ("arrows", vec![INK], ends.collect())
            }
            other => ("swatches", other.swatches(&background), Vec::new()),
        };
        FigureItem { label, kind, colours: colours.iter().map(Rgb::to_string).collect(), cells }
    };
    let block = rows.max(cols).div_ceil(MAX_SIDE);
    Figure {
        title: layers.title.clone(),
        window: [top, left, rows, cols],
        block,
        pixels: background.image(block, &overlay).pixels.iter().flat_map(|it| it.0).collect(),
        items: legend::entries(&background, &overlay).into_iter().map(item).collect(),
    }
}

fn shape(mark: Marker) -> &'static str {
    match mark {
        Marker::Goal | Marker::Chokepoint => "diamond",
        _ if mark.is_wall() => "square",
        _ => "disc",
    }
}
