//! The picture of each kind of answer.

use gridbreach::internal::fallible;
use gridbreach::{Grid, Length, Position};
use gridbreach_maps::Picture;

use super::groups::{self, PlanView};
use super::routes::{self, question};
use crate::answers::{
    Answer, ChokepointsAnswer, FieldAnswer, FlowAnswer, MapAnswer, NoPlan, PlanAnswer, Refusal,
    RouteAnswer, SealAnswer, ShortcutsAnswer, TradeoffAnswer, as_float,
};
use crate::error::Result;
use crate::options::Request;

/// An answer about routes that can be drawn.
pub trait Draw: Answer {
    /// The answer on its map. `request` is its question.
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>>;
}

impl Draw for RouteAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        Ok(routes::route(request, (&self.route).into()).smoothed(self.smoothed.iter().flatten()))
    }
}

impl Draw for TradeoffAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        Ok(routes::tradeoff(request, self.routes.iter().map(|answer| (&answer.route).into())))
    }
}

impl Draw for ShortcutsAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        let walls = self.walls().iter().map(|wall| (wall.at(), wall.saves().map(Length::as_f64)));
        routes::shortcuts(request, walls)
    }
}

impl Draw for ChokepointsAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        Ok(routes::chokepoints(request, &self.cells))
    }
}

impl Draw for SealAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        Ok(match self {
            SealAnswer::Found(seal) => routes::seal(request, seal.cells(), seal.ways()),
            SealAnswer::Uncuttable(way) => {
                question(request).route(way, None::<Position>).title("A route that cannot be cut")
            }
        })
    }
}

impl Draw for FieldAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        let field = &self.field;
        let picture = heat_map(request, |at| as_float(field.length(at)), |at| field.breaks(at))?;
        Ok(picture.title(self.summary(request).trim_end()))
    }
}

impl Draw for FlowAnswer {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        let flow = self.flow();
        let cost = |at| flow.cost(at).unwrap_or(f64::INFINITY);
        let moves = cells(request.grid).filter_map(|at| Some((at, self.next_move(at)?)));
        // A link has a mark of its own.
        let moves = moves.filter(|(a, b)| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1);
        let picture = heat_map(request, cost, |at| flow.breaks(at))?.arrows(moves);
        Ok(picture.title(self.summary(request).trim_end()))
    }
}

impl Draw for Refusal {
    fn picture<'a>(&self, request: Request<'a, '_>) -> Result<Picture<'a>> {
        match *self {
            Refusal::OverBudget { budget, .. } => routes::over_budget(request, budget),
            _ => Ok(question(request)),
        }
    }
}

impl PlanAnswer {
    /// The plan drawn on its map.
    pub fn picture<'a>(&self, grid: &'a Grid) -> Result<Picture<'a>> {
        let view = PlanView::new(&self.plan, grid);
        match &self.left_out {
            Some(left_out) => groups::tunnels(grid, view, left_out),
            None => Ok(groups::plan(grid, view, &[])),
        }
    }
}

impl NoPlan {
    /// The group drawn on its map.
    pub fn picture<'a>(&self, grid: &'a Grid) -> Picture<'a> {
        groups::no_plan(grid, &self.members, &self.cut_off)
    }
}

impl<'a> MapAnswer<'a> {
    /// The map with its marks.
    pub fn picture(&self) -> Picture<'a> {
        groups::map(self.grid, self.marks)
    }
}

fn heat_map<'a>(
    request: Request<'a, '_>,
    value: impl Fn(Position) -> f64,
    breaks: impl Fn(Position) -> Option<u32>,
) -> Result<Picture<'a>> {
    let grid = request.grid;
    let mut values = fallible::with_capacity(grid.rows() * grid.cols())?;
    values.extend(cells(grid).map(value));
    Ok(question(request).field(values).with_breaks(cells(grid).map(|at| breaks(at) > Some(0))))
}

/// Every position in reading order.
fn cells(grid: &Grid) -> impl Iterator<Item = Position> {
    (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Position::new(row, col)))
}
