//! The engine's copy of a map, and cells from what users give.

use gridbreach::Position;
use gridbreach::internal::Symbol;
use gridbreach_frontend::cells::{self, Shape};
use gridbreach_frontend::context::{self, Edit};
use wasm_bindgen::prelude::*;

use crate::convert::{position, positions, table};
use crate::edits;
use crate::failure::Result;

#[wasm_bindgen(js_name = namedCell)]
pub fn named_cell(name: &str) -> Result<u8> {
    Ok(cells::named(name)?.into())
}

/// The byte of a symbol's cell, or the name of the marks that it belongs to, or `undefined`.
#[wasm_bindgen]
pub fn symbol(character: char) -> JsValue {
    Symbol::of(character).map_or(JsValue::UNDEFINED, |symbol| match symbol {
        Symbol::Cell(cell) => u8::from(cell).into(),
        Symbol::Start => "starts".into(),
        Symbol::Goal => "goals".into(),
        Symbol::Member => "members".into(),
    })
}

/// With `blocked`, the numbers say whether each cell is walkable.
#[wasm_bindgen(js_name = cellBytes)]
pub fn cell_bytes(numbers: &[f64], cols: usize, blocked: Option<f64>) -> Result<Vec<u8>> {
    let numbers = numbers.iter().copied();
    Ok(match blocked {
        Some(blocked) => cells::walkable(numbers, cols, cells::numbered(blocked)?),
        None => cells::bytes(numbers, cols),
    }?)
}

#[wasm_bindgen]
pub struct Grid(pub(crate) gridbreach::Grid);

#[wasm_bindgen]
impl Grid {
    /// At most one of the two terrains is given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: f64,
        cols: f64,
        cells: Option<Vec<u8>>,
        whole_terrain: Option<Vec<u8>>,
        real_terrain: Option<Vec<f64>>,
    ) -> Result<Self> {
        let (rows, cols) = (rows as usize, cols as usize);
        let grid = match cells {
            Some(cells) => gridbreach::Grid::from_vec(rows, cols, cells),
            None => gridbreach::Grid::new(rows, cols),
        }?;
        Ok(Self(match (whole_terrain, real_terrain) {
            (Some(costs), _) => grid.with_terrain(costs)?,
            (_, Some(costs)) => grid.with_terrain(costs)?,
            _ => grid,
        }))
    }

    #[wasm_bindgen(js_name = fromCosts)]
    pub fn from_costs(
        rows: usize,
        cols: usize,
        costs: Vec<f64>,
        blocked: Option<f64>,
    ) -> Result<Self> {
        Ok(Self(cells::grid_from_costs((rows, cols), costs, blocked)?))
    }

    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    pub fn cells(&self) -> Vec<u8> {
        self.0.iter_rows().collect::<Vec<_>>().concat()
    }

    #[wasm_bindgen(js_name = wholeTerrain)]
    pub fn whole_terrain(&self) -> Option<Vec<u8>> {
        let is_whole = self.0.has_terrain() && !self.0.has_real_terrain();
        is_whole.then(|| self.costs(|cost| cost as u8))
    }

    #[wasm_bindgen(js_name = realTerrain)]
    pub fn real_terrain(&self) -> Option<Vec<f64>> {
        self.0.has_real_terrain().then(|| self.costs(|cost| cost))
    }

    pub fn get(&self, row: f64, col: f64) -> Result<u8> {
        Ok(self.0[position(&[row, col], self.shape(), "cell")?].into())
    }

    /// If one edit is bad, none is made.
    pub fn edit(&mut self, edits: &[f64]) -> Result<()> {
        Ok(context::apply(&mut self.0, edits.as_chunks().0.iter().map(edits::decode))?)
    }

    /// The edits that make its links and forbidden moves.
    pub fn moves(&self) -> Vec<f64> {
        edits::encode(&mut Edit::copying_moves(&self.0))
    }

    #[wasm_bindgen(js_name = logCapacity)]
    pub fn log_capacity(&self) -> usize {
        context::log_capacity(self.shape())
    }
}

impl Grid {
    pub(crate) fn shape(&self) -> Shape {
        cells::shape(&self.0)
    }

    /// The cells of an answer or of marks, which a user may have changed.
    pub(crate) fn places(&self, numbers: &[f64]) -> Result<Vec<Position>> {
        positions(numbers, self.shape(), "cell")
    }

    fn costs<T>(&self, convert: impl Fn(f64) -> T) -> Vec<T> {
        table(self.rows(), self.cols(), |at| convert(self.0.terrain(at).unwrap_or(1.0)))
    }
}
