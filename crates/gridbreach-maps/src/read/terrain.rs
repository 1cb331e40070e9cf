use std::borrow::Cow;

use gridbreach::Grid;

use crate::formats::costs;
use crate::message::hint::texts;
use crate::parse::cells::{Cells, Content};
use crate::{Error, Fault};

/// The cost of entering each cell of a map, read from a table, an array or a NumPy file.
///
/// ```
/// use gridbreach::Grid;
/// use gridbreach_maps::Terrain;
///
/// let grid = Grid::new(2, 3)?;
/// let terrain = Terrain::read(b"1,1,9\n1,255,1\n", &grid)?;
/// let grid = grid.with_terrain(terrain.into_costs())?;
/// assert_eq!(grid.terrain((1, 1)), Some(255.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    costs: Vec<u8>,
    warnings: Vec<String>,
}

impl Terrain {
    /// Reads the costs for `grid`, with the same tolerance as a map. Under a wall or a solid cell,
    /// a number that is no cost, such as 0 or NaN, counts as 1.
    ///
    /// # Errors
    /// [`Error::Input`] if a cost is not a whole number from 1 to 255, or the shape is not
    /// the grid's.
    pub fn read<'a>(bytes: impl Into<Cow<'a, [u8]>>, grid: &Grid) -> Result<Self, Error> {
        let (cells, warnings) = parse(bytes.into(), grid, false).map_err(Fault::into_error)?;
        Ok(Self { costs: cells.values, warnings })
    }

    /// As [`Terrain::read`], but a cost may be any positive number. Returns the grid with its
    /// terrain, and the warnings.
    ///
    /// ```
    /// # use {gridbreach::Grid, gridbreach_maps::Terrain};
    /// let (grid, _warnings) = Terrain::read_into(b"0.25,1\n1,1000\n", Grid::new(2, 2)?)?;
    /// assert_eq!(grid.terrain((0, 0)), Some(0.25));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Input`] if [`Grid::with_terrain`] refuses a cost, or the shape is not
    /// the grid's.
    pub fn read_into<'a>(
        bytes: impl Into<Cow<'a, [u8]>>,
        grid: Grid,
    ) -> Result<(Grid, Vec<String>), Error> {
        let (mut cells, warnings) = parse(bytes.into(), &grid, true).map_err(Fault::into_error)?;
        let grid = if cells.real_costs.is_empty() {
            grid.with_terrain(cells.values)
        } else {
            cells.widen_costs().map_err(Fault::into_error)?;
            grid.with_terrain(cells.real_costs)
        };
        Ok((grid.map_err(|error| Fault::of_engine(error).into_error())?, warnings))
    }

    /// Reads the costs for `grid` from a file.
    ///
    /// # Errors
    /// As [`Terrain::read`], and [`Error::Io`] if the file cannot be read.
    #[cfg(feature = "files")]
    pub fn read_file(path: impl AsRef<std::path::Path>, grid: &Grid) -> Result<Self, Error> {
        Self::read(crate::file::read(path)?, grid)
    }

    /// The costs in reading order, as [`Grid::with_terrain`] takes them.
    pub fn into_costs(self) -> Vec<u8> {
        self.costs
    }

    /// As [`Map::warnings`](crate::Map::warnings).
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// The costs and the warnings.
fn parse(bytes: Cow<[u8]>, grid: &Grid, may_be_real: bool) -> Result<(Cells, Vec<String>), Fault> {
    let mut warnings = Vec::new();
    let cells = costs::read(bytes, Content::Terrain { grid, may_be_real }, None, &mut warnings)?;
    Ok((cells, texts(&warnings)))
}
