//! A question, which JavaScript puts together one option at a time.

use gridbreach::{Position, Role};
use gridbreach_frontend::cells;
use gridbreach_frontend::context::Context;
use gridbreach_frontend::options::{self, Options, Request, StartingValues, Value};
use wasm_bindgen::prelude::*;

use crate::convert::{json, numbers, pairs, positions};
use crate::failure::{Failure, Result, camel_case};
use crate::grid::Grid;

fn named(name: &str) -> options::Question {
    options::Question::named(name).expect("js/src names its own methods")
}

/// The JSON of each option's name in JavaScript, its name here and its kind.
#[wasm_bindgen(js_name = optionKinds)]
pub fn option_kinds(question: &str, has_mover: bool) -> String {
    let options = named(question).options(has_mover).filter(|(name, _)| *name != "threads");
    json(&options.map(|(name, kind)| (camel_case(name), name, kind.name())).collect::<Vec<_>>())
}

#[wasm_bindgen(getter_with_clone)]
pub struct DefaultEnd {
    pub at: Vec<i32>,
    pub warning: Option<String>,
}

/// The start, or else the goal, on a map without marks.
#[wasm_bindgen(js_name = defaultEnd)]
pub fn default_end(grid: &Grid, is_start: bool) -> Result<DefaultEnd> {
    let role = if is_start { Role::Start } else { Role::Goal };
    let (ends, warning) = options::default_ends(&grid.0, role, &[])?;
    Ok(DefaultEnd { at: numbers(&ends), warning })
}

#[wasm_bindgen]
pub struct Question {
    starts: Vec<Position>,
    goals: Vec<Position>,
    pub(crate) options: Options,
}

#[wasm_bindgen]
impl Question {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &Grid, name: &str) -> Self {
        Self::of(Options::new(named(name), &grid.0))
    }

    /// A mover with these options.
    pub fn keep(&self, grid: &Grid) -> Result<Self> {
        Ok(Self::of(self.options.clone().keep(&grid.0)?))
    }

    /// Builds the index of the mover that this is a question to.
    pub fn prepare(&self, grid: &Grid) -> Result<()> {
        self.ask(grid, |context, request| context.prepare(request))
    }

    /// A question to this mover.
    pub fn derive(&self, name: &str) -> Self {
        Self::of(self.options.ask(named(name)))
    }

    pub fn between(&mut self, starts: &[f64], goals: &[f64]) -> Result<()> {
        let [start, goal] = self.options.question().roles().map(Role::name);
        self.starts = positions(starts, self.options.shape(), start)?;
        self.goals = positions(goals, self.options.shape(), goal)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = setGoalValues)]
    pub fn set_goal_values(&mut self, values: Vec<f64>, are_for_every_cell: bool) {
        let kind =
            if are_for_every_cell { StartingValues::EveryCell } else { StartingValues::Listed };
        self.options.starting_values = kind(values.into());
    }

    #[wasm_bindgen(js_name = setFlag)]
    pub fn set_flag(&mut self, name: &str, is_set: bool) -> Result<()> {
        self.set(name, Value::Flag(is_set))
    }

    #[wasm_bindgen(js_name = setNumber)]
    pub fn set_number(&mut self, name: &str, number: f64) -> Result<()> {
        self.set(name, Value::Number(number))
    }

    #[wasm_bindgen(js_name = setWord)]
    pub fn set_word(&mut self, name: &str, word: String) -> Result<()> {
        self.set(name, Value::Word(word))
    }

    /// `entries` holds a hardness and its cell in turn.
    #[wasm_bindgen(js_name = setReadings)]
    pub fn set_readings(&mut self, name: &str, entries: &[f64]) -> Result<()> {
        let read = |&[hardness, cell]: &[f64; 2]| Ok((hardness, cells::numbered(cell)?));
        let readings = entries.as_chunks().0.iter().map(read).collect::<Result<_>>()?;
        self.set(name, Value::Readings(readings))
    }

    #[wasm_bindgen(js_name = setPlaces)]
    pub fn set_places(&mut self, name: &str, places: &[f64]) -> Result<()> {
        self.set(name, Value::Places(pairs(places).collect()))
    }

    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(&mut self, name: &str, rows: f64, cols: f64) -> Result<()> {
        self.set(name, Value::Size([rows as i64, cols as i64]))
    }

    /// Without `places`, there is a value for every cell.
    #[wasm_bindgen(js_name = setCellValues)]
    pub fn set_cell_values(
        &mut self,
        name: &str,
        places: Option<Vec<f64>>,
        values: Vec<f64>,
    ) -> Result<()> {
        let value = match places {
            Some(places) => Value::SomeCells(pairs(&places).zip(values).collect()),
            None => Value::EveryCell(values),
        };
        self.set(name, value)
    }
}

impl Question {
    fn of(options: Options) -> Self {
        Self { starts: Vec::new(), goals: Vec::new(), options }
    }

    fn set(&mut self, name: &str, value: Value) -> Result<()> {
        Ok(self.options.set(name, value)?)
    }

    pub(crate) fn ask<T, E>(
        &self,
        grid: &Grid,
        solve: impl FnOnce(&mut Context, Request) -> std::result::Result<T, E>,
    ) -> Result<T>
    where
        Failure: From<E>,
    {
        let Self { starts, goals, options } = self;
        Ok(solve(&mut Context::new(None), Request { grid: &grid.0, starts, goals, options })?)
    }
}
