//! A map and an answer to a picture.
//!
//! `content` decides what is shown. `page` arranges that as a `scene` of a few kinds of shape.
//! `render` writes a scene as SVG or PNG, or the content as text for a terminal or as data for a
//! plotting library.

mod content;
mod page;
mod palette;
mod render;
mod scale;
mod scene;

use std::borrow::Cow;
use std::fmt;

use gridbreach::internal::fallible::{OutOfMemory, check_room, try_collect};
use gridbreach::{Grid, Position};

use self::content::arrows::Arrows;
pub use self::content::layers::Annotations;
use self::content::layers::{Layers, TradeoffRoute};
use self::content::ways;
pub use self::render::figure::{Figure, FigureItem};
use self::render::{svg, terminal};
use crate::Error;
use crate::message::wording::printable;

/// A drawing of a map, with any answers laid over it.
///
/// It is built from plain positions and numbers; positions off the map are left out. Colours come
/// from palettes made for colour-blind readers, and every kind of mark also has its own shape.
///
/// ```
/// use gridbreach::Grid;
/// use gridbreach_maps::Picture;
///
/// let grid = Grid::from_rows([[0, 1, 0], [0, 1, 0]])?;
/// let picture = Picture::new(&grid).route([(0, 0), (0, 1), (0, 2), (1, 2)], [(0, 1)]);
/// let drawn = picture.terminal(80, 24, false).expect("it fits");
/// assert!(drawn.starts_with("  0\n0 S X o\n1 . ##G\n"));
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Picture<'a> {
    layers: Layers<'a>,
}

impl<'a> Picture<'a> {
    /// The bare map: walls shaded by hardness, open cells by terrain cost, and any links and
    /// forbidden moves.
    pub fn new(grid: &'a Grid) -> Self {
        Self { layers: Layers::new(grid) }
    }

    /// A line above the map, cut to fit. It is never taken for markup or terminal codes. A PNG
    /// can draw only Latin-1 letters, and shows others as `?`.
    pub fn title(mut self, text: &str) -> Self {
        self.layers.title = printable(&text.replace(['\n', '\r'], " "));
        self
    }

    /// A route and the walls that it breaks. Its ends are marked as the start and the goal unless
    /// [`Picture::starts`] or [`Picture::goals`] name those.
    pub fn route(
        mut self,
        path: impl IntoIterator<Item = impl Into<Position>>,
        broken: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Self {
        (self.layers.route, self.layers.broken) = (self.on_map(path), self.on_map(broken));
        self
    }

    /// The cells of [`Grid::smooth`], joined by straight lines.
    pub fn smoothed(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.smoothed = self.on_map(cells);
        self
    }

    /// The cells of a seal, and the ways that prove it the smallest.
    pub fn seal(
        mut self,
        cells: impl IntoIterator<Item = impl Into<Position>>,
        ways: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Position>>>,
    ) -> Self {
        self.layers.seal = self.on_map(cells);
        self.layers.seal_ways = ways.into_iter().map(|way| self.on_map(way)).collect();
        self
    }

    /// The rest of a route from where its budget ran out, and the walls that it could not pay for.
    pub fn over_budget(
        mut self,
        path: impl IntoIterator<Item = impl Into<Position>>,
        walls: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Self {
        self.layers.over_budget = [self.on_map(path), self.on_map(walls)];
        self
    }

    /// Tints the cells that a mover of `size` × `size` cells covers, at its starts and along its
    /// routes.
    pub fn size(mut self, size: usize) -> Self {
        self.layers.size = size.clamp(1, Grid::MAX_CELLS);
        self
    }

    /// The routes of a trade-off, each as `(path, broken, length, breaks)`, by rising breaks.
    /// A chart shows them all, and the map up to six, evenly spread.
    pub fn tradeoff<P, B>(mut self, routes: impl IntoIterator<Item = (P, B, f64, u64)>) -> Self
    where
        P: IntoIterator<Item: Into<Position>>,
        B: IntoIterator<Item: Into<Position>>,
    {
        let route = |(path, broken, length, breaks)| TradeoffRoute {
            path: self.on_map(path),
            broken: self.on_map(broken),
            length,
            breaks,
        };
        self.layers.tradeoff =
            routes.into_iter().map(route).filter(|c| c.length.is_finite()).collect();
        self
    }

    /// A heat map of lengths, as a slice or a vector in reading order. A cell whose length is
    /// infinite, NaN or missing is unreached.
    pub fn field(mut self, lengths: impl Into<Cow<'a, [f64]>>) -> Self {
        self.layers.field = lengths.into();
        self
    }

    /// Says for each cell of the heat map, in reading order, whether its route breaks a wall. Those
    /// that do get colours of their own.
    pub fn with_breaks(mut self, cells: impl IntoIterator<Item = bool>) -> Self {
        let cells = cells.into_iter().take(self.layers.grid.rows() * self.layers.grid.cols());
        self.layers.with_breaks = self.kept(try_collect(cells));
        self
    }

    /// The moves of a flow, each from a cell towards a neighbour. Where cells are small, only some
    /// get their arrow.
    pub fn arrows(
        mut self,
        moves: impl IntoIterator<Item = (impl Into<Position>, impl Into<Position>)>,
    ) -> Self {
        let moves = moves.into_iter().map(|(from, to)| (from.into(), to.into()));
        self.layers.arrows = self.kept(Arrows::new(self.layers.grid, moves));
        self
    }

    /// Tints the open areas, from each cell's label in reading order, which is 0 outside them. The
    /// walls of a plan are then shown as tunnels.
    pub fn regions(mut self, labels: impl Into<Cow<'a, [u32]>>) -> Self {
        self.layers.regions = labels.into();
        self
    }

    /// Marks the cells on which one wall would cut every route.
    pub fn chokepoints(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.chokepoints = self.on_map(cells);
        self
    }

    /// Walls coloured by the length that removing each would save; `None` is a wall whose removal
    /// makes a route possible. Add the route that breaks nothing with [`Picture::route`].
    pub fn shortcuts(
        mut self,
        walls: impl IntoIterator<Item = (impl Into<Position>, Option<f64>)>,
    ) -> Self {
        let walls =
            walls.into_iter().map(|(at, saving)| (at.into(), saving.filter(|s| s.is_finite())));
        let walls = try_collect(walls.filter(|&(at, _)| self.layers.grid.get(at).is_some()));
        self.layers.shortcuts = self.kept(walls);
        self
    }

    /// A group, the way that each member takes from its cell, and the walls to open. Walls on
    /// several ways are marked as shared. Up to six ways get a colour each; more share one. A way
    /// that ends on the border, and not at a member, is drawn as leaving the map.
    ///
    /// Among more than six, a way that takes a step which two others have taken is assumed to go on
    /// with them and is read no further, so thousands of members cost no more than the map.
    pub fn plan(
        mut self,
        members: impl IntoIterator<Item = impl Into<Position>>,
        ways: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<Position>>>,
        broken: impl IntoIterator<Item = impl Into<Position>>,
    ) -> Self {
        self.layers.ways = self.kept(ways::gather(self.layers.grid, ways));
        (self.layers.members, self.layers.broken) = (self.on_map(members), self.on_map(broken));
        self
    }

    /// Marks the starts.
    pub fn starts(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.starts = Some(self.on_map(cells));
        self
    }

    /// Marks the goals.
    pub fn goals(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.goals = Some(self.on_map(cells));
        self
    }

    /// Marks the members of a group for which there is no plan.
    pub fn members(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.members = self.on_map(cells);
        self
    }

    /// Marks the cells that a route had to avoid.
    pub fn avoid(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.avoid = self.on_map(cells);
        self
    }

    /// Marks the members or areas that solid cells cut off.
    pub fn cut_off(mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        self.layers.cut_off = self.on_map(cells);
        self
    }

    /// Whether a large map is cut down to the answer and a margin round it. By default it is not.
    pub fn crop(mut self, crops: bool) -> Self {
        self.layers.crops = crops;
        self
    }

    /// A self-contained SVG document. The cells of a large map are an embedded image, which keeps
    /// the file small; past 2000 cells a side, that image averages squares of cells.
    pub fn svg(&self) -> String {
        svg::render(&page::scene(self.whole_layers()), &self.layers.title)
    }

    /// The bytes of a PNG file that looks like [`Picture::svg`].
    #[cfg(feature = "fonts")]
    pub fn png(&self) -> Vec<u8> {
        render::raster::render(&page::scene(self.whole_layers())).to_png()
    }

    /// Writes SVG or PNG, by the extension. A failure leaves an existing file whole.
    ///
    /// # Errors
    /// [`Error::Setting`] for another extension, [`Error::Io`] if the file cannot be written,
    /// [`Error::OutOfMemory`] if there is no room to draw it.
    #[cfg(feature = "files")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), Error> {
        use crate::message::wording::quoted;
        use crate::{Fault, file};

        check_memory(self)?;
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => file::write(path, self.svg().as_bytes()),
            #[cfg(feature = "fonts")]
            Some("png") => file::write(path, &self.png()),
            #[cfg(not(feature = "fonts"))]
            Some("png") => Err(Error::Setting(Fault::new(
                "a picture as PNG needs the `fonts` feature of gridbreach-maps",
            ))),
            _ => {
                let name = quoted(&path.file_name().unwrap_or_default().to_string_lossy());
                let cause =
                    format!("the name of a picture must end in .svg or .png, unlike {name}");
                Err(Error::Setting(Fault::new(cause)))
            }
        }
    }

    /// Whole lines for a terminal, with the title, rulers and a legend, or `None` if there is too
    /// little room even for a map that is scaled down.
    ///
    /// A cell is two characters wide where there is room. The map is plain ASCII, to which `colour`
    /// adds the escape codes of a 256-colour terminal.
    pub fn terminal(&self, max_cols: usize, max_rows: usize, colour: bool) -> Option<String> {
        terminal::render(self.whole_layers(), max_cols, max_rows, colour)
    }

    fn on_map(&mut self, cells: impl IntoIterator<Item = impl Into<Position>>) -> Vec<Position> {
        let cells = cells.into_iter().map(Into::into);
        self.kept(try_collect(cells.filter(|at| self.layers.grid.get(at).is_some())))
    }

    /// The builder's methods cannot fail, so a lack of memory is reported when drawing.
    fn kept<T: Default>(&mut self, layer: Result<T, OutOfMemory>) -> T {
        self.layers.is_incomplete |= layer.is_err();
        layer.unwrap_or_default()
    }

    fn whole_layers(&self) -> &Layers<'a> {
        assert!(!self.layers.is_incomplete, "out of memory: no room for the picture's layers");
        &self.layers
    }
}

/// The rows and columns of the picture's map.
pub fn shape(picture: &Picture) -> (usize, usize) {
    (picture.layers.grid.rows(), picture.layers.grid.cols())
}

/// The picture as data in the coordinates of its map.
pub fn figure(picture: &Picture) -> Figure {
    render::figure::render(picture.whole_layers())
}

/// The picture with a contest's words and marks.
pub fn annotated(mut picture: Picture, annotations: Annotations) -> Picture {
    picture.layers.annotations = annotations;
    picture
}

/// Checks that there is memory to draw a picture. Drawing makes many small allocations that cannot
/// fail, so this reserves a generous estimate of their sum and frees it again.
///
/// # Errors
/// [`Error::OutOfMemory`].
pub fn check_memory(picture: &Picture) -> Result<(), Error> {
    /// The page of a small map, with its chart and legend.
    const PAGE: usize = 24 << 20;
    const PER_PIXEL: usize = 20;
    const PER_STEP: usize = 150;
    const PER_MARK: usize = 1000;
    let layers @ Layers { grid, shortcuts, avoid, size, is_incomplete, .. } = &picture.layers;
    let pixels = grid.rows().min(page::MAX_SIDE) * grid.cols().min(page::MAX_SIDE);
    let footprint = if *size > 1 { grid.rows() * grid.cols() } else { 0 };
    let steps =
        layers.paths().map(Vec::len).sum::<usize>() + shortcuts.len() + grid.forbidden().count();
    let marks =
        layers.marked().map(Vec::len).sum::<usize>() + avoid.len() + 2 * grid.links().count();
    let bytes = (PAGE + pixels * PER_PIXEL + footprint)
        .saturating_add(steps.saturating_mul(PER_STEP))
        .saturating_add(marks.saturating_mul(PER_MARK));
    let has_room = check_room(bytes).is_ok();
    if has_room && !is_incomplete { Ok(()) } else { Err(Error::OutOfMemory) }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut debug = f.debug_struct("Picture");
        debug
            .field("title", &self.layers.title)
            .field("grid", self.layers.grid)
            .finish_non_exhaustive()
    }
}
