//! Pictures as SVG.
//!
//! Routes and plans are drawn from their values. Other answers are found again, and come out the
//! same, since no clock affects them.

use gridbreach_frontend::answers::Refusal::{OverBudget, Sealed};
use gridbreach_frontend::answers::Reply;
use gridbreach_frontend::context::restore_plan;
use gridbreach_frontend::options::Request;
use gridbreach_frontend::picture::{self, Draw, PlanView, RouteView};
use gridbreach_maps::Picture;
use wasm_bindgen::prelude::*;

use crate::failure::Result;
use crate::fields::Field;
use crate::flows::Flow;
use crate::grid::Grid;
use crate::groups::group_question;
use crate::question::Question;

/// Draws with the caller's title, if there is one.
#[wasm_bindgen]
pub struct Page {
    title: Option<String>,
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(title: Option<String>) -> Self {
        Self { title }
    }

    pub(crate) fn svg(&self, picture: Picture) -> String {
        self.title.iter().fold(picture, |picture, title| picture.title(title)).svg()
    }

    fn answer(&self, answer: &impl Draw, request: Request) -> Result<String> {
        Ok(self.svg(answer.picture(request)?))
    }

    fn reply(&self, reply: Reply<impl Draw>, request: Request) -> Result<String> {
        reply.map_or_else(|it| self.answer(&it, request), |it| self.answer(&it, request))
    }

    pub fn map(
        &self,
        grid: &Grid,
        starts: &[f64],
        goals: &[f64],
        members: &[f64],
    ) -> Result<String> {
        let marks = [grid.places(starts)?, grid.places(goals)?, grid.places(members)?];
        Ok(self.svg(picture::map(&grid.0, marks.each_ref().map(Vec::as_slice))))
    }

    pub fn route(
        &self,
        grid: &Grid,
        question: &Question,
        path: &[f64],
        broken: &[f64],
        length: f64,
        breaks: u32,
    ) -> Result<String> {
        let (path, broken) = (&grid.places(path)?, &grid.places(broken)?);
        let view = RouteView { path, broken, length, breaks };
        question.ask(grid, |_, request| Result::Ok(self.svg(picture::route(request, view))))
    }

    pub fn refusal(
        &self,
        grid: &Grid,
        question: &Question,
        is_over_budget: bool,
    ) -> Result<String> {
        let budget = is_over_budget.then(|| question.options.budget().unwrap_or(0));
        let refusal = budget.map_or(Sealed, |budget| OverBudget { budget, breaks_needed: None });
        question.ask(grid, |_, request| self.answer(&refusal, request))
    }

    pub fn tradeoff(&self, grid: &Grid, question: &Question) -> Result<String> {
        question.ask(grid, |context, request| self.reply(context.tradeoff(request)?, request))
    }

    pub fn shortcuts(&self, grid: &Grid, question: &Question) -> Result<String> {
        question.ask(grid, |context, request| self.reply(context.shortcuts(request)?, request))
    }

    pub fn chokepoints(&self, grid: &Grid, question: &Question) -> Result<String> {
        question.ask(grid, |context, request| self.reply(context.chokepoints(request)?, request))
    }

    pub fn seal(&self, grid: &Grid, question: &Question, from_border: bool) -> Result<String> {
        question
            .ask(grid, |context, request| self.reply(context.seal(request, from_border)?, request))
    }

    pub fn field(&self, grid: &Grid, question: &Question, field: &Field) -> Result<String> {
        question.ask(grid, |_, request| self.answer(&field.0, request))
    }

    pub fn flow(&self, grid: &Grid, question: &Question, flow: &Flow) -> Result<String> {
        question.ask(grid, |_, request| self.answer(&flow.0, request))
    }

    pub fn regions(&self, grid: &Grid, question: &Question) -> Result<String> {
        Ok(self.svg(picture::regions(&grid.0, question.options.regions(&grid.0)?.labels())))
    }

    /// `left_out` is `None` unless the members are the open areas.
    #[allow(clippy::too_many_arguments, reason = "they are the fields of a plan")]
    pub fn plan(
        &self,
        grid: &Grid,
        escapes: bool,
        members: &[f64],
        broken: &[f64],
        breaks: f64,
        lower_bound: f64,
        left_out: Option<Vec<f64>>,
    ) -> Result<String> {
        let (members, broken) = (&grid.places(members)?, &grid.places(broken)?);
        let (ways_grid, ways) = &restore_plan(&grid.0, group_question(escapes), members, broken)?;
        let (breaks, lower_bound) = (breaks as u64, lower_bound as u64);
        let view = PlanView { ways, ways_grid, broken, breaks, lower_bound };
        Ok(self.svg(match left_out {
            Some(left_out) => picture::tunnels(&grid.0, view, &grid.places(&left_out)?)?,
            None => picture::plan(&grid.0, view, &[]),
        }))
    }

    #[wasm_bindgen(js_name = noPlan)]
    pub fn no_plan(&self, grid: &Grid, members: &[f64], cut_off: &[f64]) -> Result<String> {
        Ok(self.svg(picture::no_plan(&grid.0, &grid.places(members)?, &grid.places(cut_off)?)))
    }
}
