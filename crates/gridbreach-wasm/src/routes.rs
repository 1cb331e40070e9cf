//! The questions about routes whose answers are JSON.

use gridbreach_frontend::context::{self, Batch, Ends, Why};
use wasm_bindgen::prelude::*;

use crate::convert::{json, numbers, pairs, reply_json};
use crate::failure::Result;
use crate::grid::Grid;
use crate::question::Question;

/// A route or its refusal. Writing and parsing a long path as JSON can outlast its search, so the
/// path and the waypoints cross beside the JSON. A refusal's are empty.
#[wasm_bindgen(getter_with_clone)]
pub struct Routed {
    pub json: String,
    pub path: Vec<i32>,
    pub waypoints: Vec<i32>,
}

#[wasm_bindgen]
pub fn route(grid: &Grid, question: &Question) -> Result<Routed> {
    Ok(match question.ask(grid, |context, request| context.route(request, why(question)))? {
        Ok(answer) => Routed {
            json: json(&answer.json(false)),
            path: numbers(answer.route.path()),
            waypoints: numbers(&answer.route.waypoints().collect::<Vec<_>>()),
        },
        Err(refusal) => Routed { json: json(&refusal), path: Vec::new(), waypoints: Vec::new() },
    })
}

/// The refusal of a question for a route, with its count of breaks.
#[wasm_bindgen]
pub fn explain(grid: &Grid, question: &Question) -> Result<String> {
    Ok(json(&question.ask(grid, |context, request| context.explain(request))?))
}

#[wasm_bindgen]
pub fn smooth(grid: &Grid, question: &Question, path: &[f64]) -> Result<Vec<i32>> {
    let path = grid.places(path)?;
    Ok(numbers(&question.ask(grid, |context, request| context.smooth(request, &path))?))
}

/// `ends` holds each query's start and then its goals, of which `counts` has the number. `budgets`
/// holds one for each query or none.
#[wasm_bindgen]
pub fn routes(
    grid: &Grid,
    question: &Question,
    ends: &[f64],
    counts: &[usize],
    budgets: &[u32],
) -> Result<Vec<String>> {
    let ends = &Ends::new(pairs(ends), counts.iter().copied(), grid.shape())?;
    let (options, why) = (&question.options, why(question));
    let batch = Batch { grid: &grid.0, options, ends, budgets, why, watcher: None };
    Ok(batch.run(|_, reply, _| reply_json(&reply))?)
}

/// A mover's refusals count their breaks only when those are read.
fn why(question: &Question) -> Why {
    if question.options.kept().is_some() { Why::Cause } else { Why::Count }
}

#[wasm_bindgen]
pub fn tradeoff(grid: &Grid, question: &Question) -> Result<String> {
    Ok(reply_json(&question.ask(grid, |context, request| context.tradeoff(request))?))
}

#[wasm_bindgen]
pub fn shortcuts(grid: &Grid, question: &Question) -> Result<String> {
    Ok(reply_json(&question.ask(grid, |context, request| context.shortcuts(request))?))
}

#[wasm_bindgen]
pub fn chokepoints(grid: &Grid, question: &Question) -> Result<String> {
    Ok(reply_json(&question.ask(grid, |context, request| context.chokepoints(request))?))
}

#[wasm_bindgen]
pub fn matrix(grid: &Grid, question: &Question) -> Result<String> {
    Ok(reply_json(&question.ask(grid, |_, request| context::matrix(request, None, &|_| {}))?))
}

#[wasm_bindgen]
pub fn seal(grid: &Grid, question: &Question, from_border: bool) -> Result<String> {
    Ok(reply_json(&question.ask(grid, |context, request| context.seal(request, from_border))?))
}
