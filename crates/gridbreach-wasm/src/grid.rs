//! The engine's copy of a map.

use gridbreach_frontend::grid_from_costs;
use wasm_bindgen::prelude::*;

use crate::convert::table;
use crate::failure::Result;

#[wasm_bindgen]
pub struct Grid(pub(crate) gridbreach::Grid);

#[wasm_bindgen]
impl Grid {
    /// At most one of the two terrains is given.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: usize,
        cols: usize,
        cells: Vec<u8>,
        whole_terrain: Option<Vec<u8>>,
        real_terrain: Option<Vec<f64>>,
    ) -> Result<Self> {
        let grid = gridbreach::Grid::from_vec(rows, cols, cells)?;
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
        Ok(Self(grid_from_costs((rows, cols), costs, blocked)?))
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
        is_whole.then(|| table(self.rows(), self.cols(), |at| self.0.terrain(at).unwrap_or(1)))
    }

    #[wasm_bindgen(js_name = realTerrain)]
    pub fn real_terrain(&self) -> Option<Vec<f64>> {
        let cost = |at| self.0.terrain(at).unwrap_or(1.0);
        self.0.has_real_terrain().then(|| table(self.rows(), self.cols(), cost))
    }

    /// A bad cost changes nothing.
    pub fn set(&mut self, index: usize, cell: u8, cost: f64) -> Result<()> {
        let at = (index / self.cols(), index % self.cols());
        self.0.set_terrain(at, cost)?;
        Ok(self.0.set(at, cell.into())?)
    }
}
