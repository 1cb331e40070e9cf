use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueHint};
use gridbreach::{Grid, Position};
use gridbreach_frontend::options::ReadOptions;
use gridbreach_maps::{Format, Map, Terrain};

use super::values;
use crate::io::input;
use crate::io::path::is_standard_input;
use crate::status::Result;

const HEADING: &str = "Reading the map";

#[derive(Args)]
pub struct MapFlags {
    /// Text, a table, an array, or a gridbreach, Moving AI, PNG, Tiled, LDtk or .npy file; - is standard input
    #[arg(value_name = "MAP", value_hint = ValueHint::FilePath)]
    pub path: PathBuf,
    /// The map's format; costs reads each number as the cost of entering its cell [default: told from its content]
    #[arg(long, help_heading = HEADING, value_parser = values::one_of(Format::ALL.iter().map(|&format| (format.name(), format))))]
    format: Option<Format>,
    /// Makes a symbol, a number, a colour (rgb:ff0000), class:NAME or property:NAME mean open,
    /// wall, solid, start, goal, member or a hardness; may be repeated
    #[arg(long, help_heading = HEADING, value_name = "KEY=MEANING", allow_hyphen_values = true)]
    legend: Vec<String>,
    /// Skips this many lines at the top; 0 says that the first line and column are cells
    #[arg(long, help_heading = HEADING, value_name = "N")]
    skip_lines: Option<usize>,
    /// The pixels along one side of a cell in a PNG [default: 1, unless it is made of larger squares]
    #[arg(long, help_heading = HEADING, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    cell_size: Option<usize>,
    /// A layer of a Tiled or LDtk map whose tiles are walls; may be repeated
    #[arg(long, help_heading = HEADING, value_name = "NAME")]
    layer: Vec<String>,
    /// The level of an LDtk project
    #[arg(long, help_heading = HEADING, value_name = "NAME")]
    level: Option<String>,
}

impl MapFlags {
    pub fn load(&self) -> Result<Map> {
        let &Self { format, skip_lines, cell_size, .. } = self;
        let (legend, layers, level) = (self.legend.clone(), self.layer.clone(), self.level.clone());
        let reader =
            ReadOptions { format, legend, skip_lines, cell_size, layers, level }.reader()?;
        let fetch = |link: &str| match is_standard_input(&self.path) {
            true => Err(std::io::Error::other("a map on standard input has no folder")),
            false => input::read_linked(&self.path, link),
        };
        let map = input::read(&self.path, |bytes| reader.read_with(bytes, fetch))?;
        input::warn(&self.path, map.warnings());
        Ok(map)
    }
}

// What can be added to the map that was read.
#[derive(Args)]
pub struct GridFlags {
    /// The cost of entering each cell, as a table, an array or a .npy file of the map's shape
    #[arg(long, help_heading = HEADING, value_name = "FILE", value_hint = ValueHint::FilePath)]
    terrain: Option<PathBuf>,
    /// One more move, from the first cell to the second, of length L or 1; may be repeated
    #[arg(long, help_heading = HEADING, value_name = "R,C:R,C[=L]", value_parser = values::link, allow_hyphen_values = true)]
    link: Vec<([Position; 2], f64)>,
    /// Forbids the move from a cell to its neighbour; may be repeated
    #[arg(long, help_heading = HEADING, value_name = "R,C:R,C", value_parser = values::one_move, allow_hyphen_values = true)]
    forbid: Vec<[Position; 2]>,
}

impl GridFlags {
    pub fn add_to(&self, mut grid: Grid) -> Result<Grid> {
        self.link.iter().try_for_each(|&([from, to], length)| grid.link(from, to, length))?;
        self.forbid.iter().try_for_each(|&[from, to]| grid.forbid(from, to))?;
        let Some(path) = &self.terrain else { return Ok(grid) };
        let (grid, warnings) = input::read(path, |bytes| Terrain::read_into(bytes, grid))?;
        input::warn(path, &warnings);
        Ok(grid)
    }
}
