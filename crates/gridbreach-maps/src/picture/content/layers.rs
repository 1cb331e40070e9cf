//! What the user asked to be drawn.

use std::borrow::Cow;

use gridbreach::{Grid, Position};

use super::arrows::Arrows;
use super::window::Window;

/// A crop keeps at least this many cells round the answer.
const LEAST_MARGIN: usize = 6;

/// Each is explained at the method of the same name on [`Picture`](crate::Picture). Every position
/// is on the map.
#[derive(Clone)]
pub(crate) struct Layers<'a> {
    pub grid: &'a Grid,
    pub title: String,
    pub route: Vec<Position>,
    pub smoothed: Vec<Position>,
    pub tradeoff: Vec<TradeoffRoute>,
    pub field: Cow<'a, [f64]>,
    pub with_breaks: Vec<bool>,
    pub arrows: Arrows,
    pub regions: Cow<'a, [u32]>,
    pub shortcuts: Vec<(Position, Option<f64>)>,
    pub ways: Vec<Vec<Position>>,
    pub broken: Vec<Position>,
    pub starts: Option<Vec<Position>>,
    pub goals: Option<Vec<Position>>,
    pub members: Vec<Position>,
    pub avoid: Vec<Position>,
    pub cut_off: Vec<Position>,
    pub chokepoints: Vec<Position>,
    pub seal: Vec<Position>,
    pub seal_ways: Vec<Vec<Position>>,
    /// The path and the walls of [`Picture::over_budget`](crate::Picture::over_budget).
    pub over_budget: [Vec<Position>; 2],
    pub size: usize,
    pub crops: bool,
    pub annotations: Annotations,
    /// Some layer is missing, because there was no memory for it.
    pub is_incomplete: bool,
}

/// What a picture needs to explain a contest problem.
#[derive(Clone, Copy, Debug, Default)]
pub struct Annotations {
    /// The number of the first row and column.
    pub first_index: usize,
    /// Labels of the legend, each with the one to show instead.
    pub labels: &'static [(&'static str, &'static str)],
    /// The cell where the members' ways join.
    pub meeting: Option<Position>,
    /// The cell where a program goes wrong.
    pub mistake: Option<Position>,
}

/// One route of a trade-off.
#[derive(Clone)]
pub(crate) struct TradeoffRoute {
    pub path: Vec<Position>,
    pub broken: Vec<Position>,
    pub length: f64,
    pub breaks: u64,
}

impl<'a> Layers<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            title: String::new(),
            route: Vec::new(),
            smoothed: Vec::new(),
            tradeoff: Vec::new(),
            field: Cow::default(),
            with_breaks: Vec::new(),
            arrows: Arrows::default(),
            regions: Cow::default(),
            shortcuts: Vec::new(),
            ways: Vec::new(),
            broken: Vec::new(),
            starts: None,
            goals: None,
            members: Vec::new(),
            avoid: Vec::new(),
            cut_off: Vec::new(),
            chokepoints: Vec::new(),
            seal: Vec::new(),
            seal_ways: Vec::new(),
            over_budget: Default::default(),
            size: 1,
            crops: false,
            annotations: Annotations::default(),
            is_incomplete: false,
        }
    }

    /// Every path that may be drawn as a line.
    pub fn paths(&self) -> impl Iterator<Item = &Vec<Position>> {
        let routes = self.tradeoff.iter().map(|route| &route.path);
        let ways = self.ways.iter().chain(&self.seal_ways);
        routes.chain(ways).chain([&self.route, &self.smoothed, &self.over_budget[0]])
    }

    /// Every list of marks that belongs to the answer, which cells to avoid do not.
    pub fn marked(&self) -> impl Iterator<Item = &Vec<Position>> {
        let Self { broken, members, cut_off, chokepoints, over_budget: [_, unpaid], .. } = self;
        let lists = [broken, members, cut_off, chokepoints, unpaid, &self.seal].into_iter();
        let of_routes = self.tradeoff.iter().map(|route| &route.broken);
        lists.chain(&self.starts).chain(&self.goals).chain(of_routes)
    }

    /// The length to a cell, if it was reached.
    pub fn length(&self, at: Position) -> Option<f64> {
        self.value(&self.field, at).filter(|length| length.is_finite())
    }

    pub fn has_breaks(&self, at: Position) -> bool {
        self.value(&self.with_breaks, at) == Some(true)
    }

    pub fn region(&self, at: Position) -> Option<u32> {
        self.value(&self.regions, at).filter(|&label| label > 0)
    }

    pub fn cost(&self, at: Position) -> f64 {
        self.grid.terrain(at).expect("a cell of the map")
    }

    fn value<T: Copy>(&self, values: &[T], at: Position) -> Option<T> {
        values.get(at.row * self.grid.cols() + at.col).copied()
    }

    /// The answer with a margin, if cropping is on and that is at most half of the map.
    pub fn cropped(&self) -> Window {
        let whole = Window::whole(self.grid);
        let crop = (self.crops && self.regions.is_empty()).then(|| self.around_answer());
        crop.flatten().filter(|crop| 2 * crop.area() <= whole.area()).unwrap_or(whole)
    }

    fn around_answer(&self) -> Option<Window> {
        let whole = Window::whole(self.grid);
        let reached = whole.positions().zip(self.field.iter()).filter(|(_, it)| it.is_finite());
        let shortcuts = self.shortcuts.iter().map(|&(at, _)| at);
        let listed = self.paths().chain(self.marked()).flatten().copied();
        let cells = listed.chain(shortcuts).chain(reached.map(|(at, _)| at));
        let bounds = cells.map(|at| [at.row, at.col, at.row, at.col]);
        let [top, left, bottom, right] = bounds
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        let margin = LEAST_MARGIN.max((bottom - top).max(right - left) / 8);
        let (top, left) = (top.saturating_sub(margin), left.saturating_sub(margin));
        let rows = whole.rows.min(bottom + self.size + margin) - top;
        Some(Window { top, left, rows, cols: whole.cols.min(right + self.size + margin) - left })
    }
}
