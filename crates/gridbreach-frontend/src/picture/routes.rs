//! Pictures of routes, and of the cells that matter to them.

use gridbreach::internal::fallible;
use gridbreach::{Position, Route};
use gridbreach_maps::Picture;

use super::groups::map;
use crate::error::Result;
use crate::options::Request;
use crate::words::counted;

/// What is drawn of a route.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each field is the method of `Route` that has its name")]
pub struct RouteView<'a> {
    pub path: &'a [Position],
    pub broken: &'a [Position],
    pub length: f64,
    pub breaks: u32,
}

impl<'a> From<&'a Route> for RouteView<'a> {
    fn from(route: &'a Route) -> Self {
        let (path, broken) = (route.path(), route.broken());
        Self { path, broken, length: route.length().as_f64(), breaks: route.breaks() }
    }
}

/// The question alone.
pub fn question<'a>(request: Request<'a, '_>) -> Picture<'a> {
    let Request { grid, starts, goals, options } = request;
    map(grid, [starts, goals, &[]]).avoid(options.avoided()).size(options.size()).crop(true)
}

/// One route.
pub fn route<'a>(request: Request<'a, '_>, route: RouteView) -> Picture<'a> {
    let length = (route.length * 1000.0).round() / 1000.0;
    let title = format!("Length {length}, {}", counted(route.breaks, "break"));
    question(request).route(route.path, route.broken).title(&title)
}

/// The routes of a trade-off, by rising breaks.
pub fn tradeoff<'a, 'r>(
    request: Request<'a, '_>,
    routes: impl IntoIterator<Item = RouteView<'r>>,
) -> Picture<'a> {
    let routes = routes.into_iter().map(|it| (it.path, it.broken, it.length, it.breaks.into()));
    question(request).tradeoff(routes).title("Length against breaks")
}

/// Walls with the length that each saves, beside the route that they shorten. A list of shortcuts
/// does not hold that route, so this searches for it.
pub fn shortcuts<'a>(
    request: Request<'a, '_>,
    walls: impl IntoIterator<Item = (Position, Option<f64>)>,
) -> Result<Picture<'a>> {
    let picture = question(request).shortcuts(walls).title("Walls worth removing");
    let query = request.uncapped().budget(0);
    Ok(match request.grid.route(&query)?.found() {
        Some(route) => picture.route(route.path(), route.broken()),
        None => picture,
    })
}

/// The cells on which one new wall would cut a start off.
pub fn chokepoints<'a>(request: Request<'a, '_>, cells: &[Position]) -> Picture<'a> {
    question(request).chokepoints(cells).title(&counted(cells.len() as u64, "chokepoint"))
}

/// A seal, and the ways that prove it the smallest.
pub fn seal<'a>(
    request: Request<'a, '_>,
    cells: &[Position],
    ways: &[Vec<Position>],
) -> Picture<'a> {
    question(request).seal(cells, ways).title(&counted(cells.len() as u64, "new wall"))
}

/// Searches for a route with the fewest breaks, and shows where `budget` runs out on it.
pub(super) fn over_budget<'a>(request: Request<'a, '_>, budget: u32) -> Result<Picture<'a>> {
    let route = request.grid.route(&request.uncapped())?.found();
    let Some(route) = route.filter(|route| route.breaks() > budget) else {
        return Ok(question(request));
    };
    let (mut left, mut paid_walls, mut paid_steps) = (u64::from(budget), 0, 0);
    for step in route.path().windows(2) {
        let walls = fallible::try_collect(walls_entered(request, step[0], step[1]))?;
        let Some(rest) = left.checked_sub(walls.iter().copied().map(u64::from).sum()) else {
            break;
        };
        (left, paid_walls, paid_steps) = (rest, paid_walls + walls.len(), paid_steps + 1);
    }
    let (paid, unpaid) = route.broken().split_at(paid_walls);
    let picture = question(request).route(&route.path()[..=paid_steps], paid);
    Ok(picture.over_budget(&route.path()[paid_steps..], unpaid))
}

/// The hardness of each wall that a move newly covers.
fn walls_entered(request: Request, from: Position, to: Position) -> impl Iterator<Item = u8> {
    let size = request.options.size();
    let is_new = move |at: &Position| {
        at.row.wrapping_sub(from.row) >= size || at.col.wrapping_sub(from.col) >= size
    };
    let cells = request.footprint(to).filter(is_new).map(move |at| request.reading(at));
    cells.filter(|cell| cell.is_wall()).map(u8::from)
}
