//! One handle for every answer that is some lists of cells.

use gridbreach::{Position, Route};
use gridbreach_frontend::answers::{NoPlan, PlanAnswer, Refusal, Reply, RouteAnswer, SealAnswer};

use self::gb_list::*;
use self::gb_status::*;
use crate::error::{Failure, Result, gb_error, guard};
use crate::point::gb_point;
use crate::raw;

/// What became of a question.
#[derive(Clone, Copy)]
#[repr(C)]
pub enum gb_status {
    /// It has its best answer.
    GB_STATUS_FOUND,
    /// The route ends short of a goal, as `GB_PARTIAL` or `GB_BEST_EFFORT` allows.
    GB_STATUS_PARTIAL,
    /// There is no route, plan or seal.
    GB_STATUS_NOT_FOUND,
    /// A cap on work or memory ended the search.
    GB_STATUS_LIMIT_REACHED,
}

/// The lists of an answer. Those that it lacks are empty.
#[repr(C)]
#[allow(dead_code, reason = "C may pass any number, so Rust reads lists as numbers")]
pub enum gb_list {
    /// A route's path, or the cells that another question gives.
    GB_CELLS,
    /// The walls that a route or a plan breaks.
    GB_BROKEN,
    /// A route's ends, and the cells at which it turns.
    GB_WAYPOINTS,
    /// The members that solid cells cut off, or with `GB_REGIONS` a cell of each area left out.
    GB_CUT_OFF,
    /// The first of a seal's ways. `GB_WAYS + n` is the one through its cell n.
    GB_WAYS = 256,
}

/// An answer's numbers. Those that it lacks are 0.
#[repr(C)]
pub struct gb_summary {
    pub status: gb_status,
    /// Of a route, without any price.
    pub length: f64,
    /// Of a route or a plan.
    pub breaks: u64,
    /// No plan has fewer breaks. One that has so many is proven optimal.
    pub lower_bound: u64,
    /// How often a route changes direction.
    pub turns: u64,
}

/// A route, a plan, a seal or some cells; or that there is none. Later edits do not change it.
pub enum gb_answer {
    Route(RouteAnswer),
    Cells(Vec<Position>),
    Seal(SealAnswer),
    Plan(PlanAnswer),
    NoPlan(NoPlan),
    Refusal(Refusal),
}

impl gb_answer {
    pub fn of<T>(reply: Reply<T>, found: impl FnOnce(T) -> Self) -> Self {
        reply.map_or_else(Self::Refusal, found)
    }

    pub fn of_route(route: Option<RouteAnswer>) -> Self {
        Self::of(route.ok_or(Refusal::Unexplained), Self::Route)
    }

    fn summary(&self) -> gb_summary {
        let bare = |status| gb_summary { status, length: 0.0, breaks: 0, lower_bound: 0, turns: 0 };
        match self {
            Self::Route(RouteAnswer { route, is_partial, .. }) => gb_summary {
                length: route.length().as_f64(),
                breaks: route.breaks().into(),
                turns: route.turns() as u64,
                ..bare(if *is_partial { GB_STATUS_PARTIAL } else { GB_STATUS_FOUND })
            },
            Self::Plan(PlanAnswer { plan, .. }) => gb_summary {
                breaks: plan.breaks(),
                lower_bound: plan.lower_bound(),
                ..bare(GB_STATUS_FOUND)
            },
            Self::Cells(_) | Self::Seal(SealAnswer::Found(_)) => bare(GB_STATUS_FOUND),
            Self::Refusal(Refusal::LimitReached) => bare(GB_STATUS_LIMIT_REACHED),
            _ => bare(GB_STATUS_NOT_FOUND),
        }
    }

    fn list(&self, list: u32) -> Result<&[Position]> {
        let ways = if let Self::Seal(SealAnswer::Found(seal)) = self { seal.ways() } else { &[] };
        let (cells, broken): (&[_], &[_]) = match self {
            Self::Route(RouteAnswer { route, .. }) => (route.path(), route.broken()),
            Self::Cells(cells) | Self::Seal(SealAnswer::Uncuttable(cells)) => (cells, &[]),
            Self::Seal(SealAnswer::Found(seal)) => (seal.cells(), &[]),
            Self::Plan(PlanAnswer { plan, .. }) => (plan.members(), plan.broken()),
            Self::NoPlan(_) | Self::Refusal(_) => (&[], &[]),
        };
        let cut_off = match self {
            Self::Plan(PlanAnswer { left_out: Some(cut_off), .. })
            | Self::NoPlan(NoPlan { cut_off, .. }) => &cut_off[..],
            _ => &[],
        };
        let way = list.checked_sub(GB_WAYS as u32).and_then(|nth| ways.get(nth as usize));
        // In the order of `gb_list`. Only a route has waypoints, which it works out when asked.
        let found =
            [cells, broken, &[], cut_off].get(list as usize).copied().or(way.map(Vec::as_slice));
        found.ok_or_else(|| Failure::bad_value(format!("the answer has no list {list}")))
    }

    fn route(&self) -> Option<&Route> {
        if let Self::Route(answer) = self { Some(&answer.route) } else { None }
    }
}

/// Writes its status and its numbers.
#[unsafe(no_mangle)]
pub extern "C" fn gb_answer_summary(
    answer: *const gb_answer,
    summary: *mut gb_summary,
) -> gb_error {
    guard(|| raw::write(summary, "summary", raw::handle(answer, "answer")?.summary()))
}

/// Writes as many of a `gb_list`'s points as fit in `capacity`, and to `count` how many it has in all.
#[unsafe(no_mangle)]
pub extern "C" fn gb_answer_list(
    answer: *const gb_answer,
    list: u32,
    points: *mut gb_point,
    capacity: usize,
    count: *mut usize,
) -> gb_error {
    guard(|| {
        let (answer, points) =
            (raw::handle(answer, "answer")?, raw::buffer(points, capacity, "points")?);
        let total = match answer.route() {
            Some(route) if list == GB_WAYPOINTS as u32 => fill(points, route.waypoints()),
            _ => fill(points, answer.list(list)?.iter().copied()),
        };
        raw::write(count, "count", total)
    })
}

/// Counts the cells, and copies those that fit.
fn fill(points: &mut [gb_point], mut cells: impl Iterator<Item = Position>) -> usize {
    let mut copied = 0;
    for (point, cell) in points.iter_mut().zip(&mut cells) {
        *point = cell.into();
        copied += 1;
    }
    copied + cells.count()
}

#[unsafe(no_mangle)]
pub extern "C" fn gb_answer_free(answer: *mut gb_answer) {
    raw::free(answer);
}
