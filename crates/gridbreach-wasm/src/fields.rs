//! Fields. Their arrays are made only when JavaScript asks for them.

use gridbreach_frontend::answers::FieldAnswer;
use wasm_bindgen::prelude::*;

use crate::convert::{breaks_or_none, json, numbers, position, table};
use crate::failure::Result;
use crate::grid::Grid;
use crate::question::Question;

#[wasm_bindgen]
pub struct Field(pub(crate) FieldAnswer);

/// `None` if a cap ended the search.
#[wasm_bindgen]
pub fn field(grid: &Grid, question: &Question) -> Result<Option<Field>> {
    Ok(question.ask(grid, |context, request| context.field(request))?.ok().map(Field))
}

/// The refusal for a cell that the field of `question` does not reach.
#[wasm_bindgen(js_name = explainField)]
pub fn explain_field(grid: &Grid, question: &Question, goal: &[f64]) -> Result<String> {
    let goal = position(goal, grid.shape(), "goal")?;
    Ok(json(&question.ask(grid, |context, request| context.explain_field(request, goal))?))
}

#[wasm_bindgen]
impl Field {
    pub fn lengths(&self) -> Vec<f64> {
        let field = &self.0.field;
        let mut lengths = vec![0.0; field.rows() * field.cols()];
        field.write_lengths(&mut lengths);
        lengths
    }

    pub fn length(&self, row: f64, col: f64) -> Result<f64> {
        let field = &self.0.field;
        let at = position(&[row, col], (field.rows(), field.cols()), "cell")?;
        Ok(field.length(at).map_or(f64::INFINITY, gridbreach::Length::as_f64))
    }

    pub fn breaks(&self) -> Vec<i32> {
        let field = &self.0.field;
        table(field.rows(), field.cols(), |at| breaks_or_none(field.breaks(at)))
    }

    pub fn nearest(&self) -> Result<Vec<i32>> {
        Ok(self.0.nearest()?)
    }

    pub fn reached(&self) -> Result<Vec<i32>> {
        Ok(numbers(&self.0.field.reached()?))
    }

    pub fn route(&self, goal: &[f64]) -> Result<Option<String>> {
        let shape = (self.0.field.rows(), self.0.field.cols());
        Ok(self.0.route(position(goal, shape, "goal")?)?.as_ref().map(json))
    }
}
