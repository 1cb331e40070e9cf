//! A grid as `serde` sees it: its size, its cells and any terrain, in reading order.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::Grid;
use crate::Error;
use crate::collections::fallible::try_collect;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct Plain {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    terrain: Option<Vec<f64>>,
}

impl Plain {
    fn new(grid: &Grid) -> Result<Self, Error> {
        let (rows, cols) = (grid.rows, grid.cols);
        let costs = (0..rows * cols).filter_map(|nth| grid.terrain((nth / cols, nth % cols)));
        let terrain = grid.has_terrain().then(|| try_collect(costs)).transpose()?;
        Ok(Self { rows, cols, cells: try_collect(grid.iter_rows().flatten().copied())?, terrain })
    }

    fn into_grid(self) -> Result<Grid, Error> {
        let grid = Grid::from_vec(self.rows, self.cols, self.cells)?;
        self.terrain.into_iter().try_fold(grid, Grid::with_terrain)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Plain::new(self).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Plain::deserialize(deserializer)?.into_grid().map_err(de::Error::custom)
    }
}
