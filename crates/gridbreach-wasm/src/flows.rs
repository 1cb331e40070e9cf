//! Flows. A budget of `None` is the flow's own, and a flow of `None` means that a cap was reached.

use gridbreach_frontend::answers::FlowAnswer;
use gridbreach_frontend::cells::Shape;
use gridbreach_frontend::context::Context;
use gridbreach_frontend::options;
use wasm_bindgen::prelude::*;

use crate::convert::{breaks_or_none, json, numbers, position, positions, table};
use crate::failure::Result;
use crate::grid::Grid;
use crate::question::Question;

/// Checks a list that has a budget for each of `count` things.
#[wasm_bindgen]
pub fn budgets(numbers: &[f64], count: usize, noun: &str) -> Result<Vec<u32>> {
    Ok(options::budgets(numbers.iter().copied(), count, noun)?)
}

#[wasm_bindgen]
pub struct Flow(pub(crate) FlowAnswer);

#[wasm_bindgen]
pub fn flow(grid: &Grid, question: &Question) -> Result<Option<Flow>> {
    Ok(question.ask(grid, |context, request| context.flow(request))?.ok().map(Flow))
}

#[wasm_bindgen]
impl Flow {
    #[wasm_bindgen(js_name = withBudget)]
    pub fn with_budget(
        &self,
        grid: &Grid,
        question: &Question,
        budget: u32,
    ) -> Result<Option<Self>> {
        let reply = question.ask(grid, |context, it| context.add_budget(it, &self.0, budget))?;
        Ok(reply.ok().map(Self))
    }

    #[wasm_bindgen(js_name = needsSearch)]
    pub fn needs_search(&self, budget: u32) -> bool {
        self.0.needs_search(budget)
    }

    pub fn flee(&self, grid: &Grid, factor: f64) -> Result<Option<Self>> {
        Ok(Context::new(None).flee(&grid.0, &self.0, factor)?.ok().map(Self))
    }

    pub fn costs(&self, budget: Option<u32>) -> Result<Vec<f64>> {
        let flow = self.0.at(budget)?;
        let mut costs = vec![0.0; flow.rows() * flow.cols()];
        flow.write_costs(&mut costs);
        Ok(costs)
    }

    pub fn cost(&self, row: f64, col: f64, budget: Option<u32>) -> Result<f64> {
        let at = position(&[row, col], self.shape(), "cell")?;
        Ok(self.0.at(budget)?.cost(at).unwrap_or(f64::INFINITY))
    }

    pub fn breaks(&self) -> Vec<i32> {
        let flow = self.0.flow();
        table(flow.rows(), flow.cols(), |at| breaks_or_none(flow.breaks(at)))
    }

    pub fn nearest(&self) -> Result<Vec<i32>> {
        Ok(self.0.nearest()?)
    }

    /// As [`Flow::next`], but no two go to one cell. `grid` is the flow's.
    #[wasm_bindgen(js_name = nextApart)]
    pub fn next_apart(&self, grid: &Grid, movers: &[f64], budgets: &[u32]) -> Result<Vec<i32>> {
        let mut movers = positions(movers, self.shape(), "mover")?;
        Context::new(None).advance_apart((&grid.0, &self.0), &mut movers, budgets)?;
        Ok(numbers(&movers))
    }

    /// `budgets` holds none, one for all movers or one for each.
    pub fn next(&self, movers: &[f64], budgets: &[u32]) -> Result<Vec<i32>> {
        let mut movers = positions(movers, self.shape(), "mover")?;
        self.0.advance(&mut movers, budgets)?;
        Ok(numbers(&movers))
    }

    pub fn route(&self, start: &[f64], budget: Option<u32>) -> Result<Option<String>> {
        Ok(self.0.route(position(start, self.shape(), "start")?, budget)?.as_ref().map(json))
    }

    /// The refusal for a cell from which there is no route.
    pub fn explain(
        &self,
        grid: &Grid,
        question: &Question,
        start: &[f64],
        budget: Option<u32>,
    ) -> Result<String> {
        let start = position(start, self.shape(), "start")?;
        let refusal =
            question.ask(grid, |context, it| context.explain_flow(it, &self.0, start, budget));
        Ok(json(&refusal?))
    }
}

impl Flow {
    fn shape(&self) -> Shape {
        (self.0.flow().rows(), self.0.flow().cols())
    }
}
