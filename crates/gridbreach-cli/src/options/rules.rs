//! The flags that make a query.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach::{Corners, Grid, Moves, Position, Query};
use gridbreach_maps::{Picture, Terrain};

use super::{MapOptions, values};
use crate::failure::Result;
use crate::input;

const MOVING: &str = "Moving";
const LIMITS: &str = "Limits";

#[derive(Args)]
pub struct Ends {
    /// A start; may be repeated [default: the map's S marks, or its top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub from: Vec<Position>,
    /// A goal; may be repeated [default: the map's G and E marks, or its bottom-right cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub to: Vec<Position>,
}

#[derive(Args)]
pub struct Objective {
    /// The shortest route with at most K breaks [default: the fewest breaks, then the shortest]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub budget: Option<u32>,
    /// Counts each break as P of length
    #[arg(long, value_name = "P", allow_negative_numbers = true, conflicts_with = "budget")]
    pub price: Option<u32>,
}

impl Objective {
    pub fn apply(&self, query: Query) -> Query {
        let query = self.budget.into_iter().fold(query, Query::budget);
        self.price.into_iter().fold(query, Query::price)
    }
}

#[derive(Args)]
pub struct Rules {
    /// The neighbours that a move can reach [default: 4]
    #[arg(long, help_heading = MOVING, value_parser = values::one_of([("4", Moves::Four), ("8", Moves::Eight)]))]
    pub moves: Option<Moves>,
    /// The side cells that a diagonal needs open: both, one or none
    #[arg(long, help_heading = MOVING, default_value = "never", value_parser = values::one_of([
        ("never", Corners::Never),
        ("cut", Corners::Cut),
        ("squeeze", Corners::Squeeze),
    ]))]
    corners: Corners,
    /// A number table of the map's shape: the cost of entering each cell, from 1 to 255
    #[arg(long, help_heading = MOVING, value_name = "FILE", value_hint = ValueHint::FilePath)]
    terrain: Option<PathBuf>,
    /// A cell never to enter; may be repeated
    #[arg(long, help_heading = MOVING, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    avoid: Vec<Position>,
    /// Gives up after about N cells expanded, or blocks of 32 cells swept
    #[arg(long, help_heading = LIMITS, value_name = "N")]
    max_work: Option<u64>,
    /// Gives up once a search fills this much memory [default: 4G]
    #[arg(long, help_heading = LIMITS, value_name = "BYTES", value_parser = values::bytes)]
    max_memory: Option<u64>,
}

/// A map with its terrain, and the ends that the flags, its marks or its corners give.
pub struct Loaded {
    pub grid: Grid,
    pub starts: Vec<Position>,
    pub goals: Vec<Position>,
    avoid: Vec<Position>,
}

impl Loaded {
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(&self.grid).starts(&self.starts).goals(&self.goals).avoid(&self.avoid)
    }
}

impl Rules {
    pub fn load(&self, map: &MapOptions, from: &[Position], to: &[Position]) -> Result<Loaded> {
        let map = map.load()?;
        let choose = |given: &[Position], marked: &[Position], corner: Position| {
            let chosen = [given, marked].into_iter().find(|places| !places.is_empty());
            chosen.map_or(vec![corner], <[Position]>::to_vec)
        };
        let last = Position::new(map.grid().rows() - 1, map.grid().cols() - 1);
        let (starts, goals) =
            (choose(from, map.starts(), Position::new(0, 0)), choose(to, map.goals(), last));
        let mut grid = map.into_grid();
        if let Some(path) = &self.terrain {
            let terrain = input::read(path, |bytes| Terrain::read(bytes, &grid))?;
            input::warn(path, terrain.warnings());
            grid = grid.with_terrain(terrain.into_costs())?;
        }
        Ok(Loaded { grid, starts, goals, avoid: self.avoid.clone() })
    }

    pub fn query(&self, starts: &[Position], goals: &[Position]) -> Query {
        let query = Query::between(starts, goals).moves(self.moves.unwrap_or_default());
        let query = query.corners(self.corners).avoid(&self.avoid);
        let query = self.max_work.into_iter().fold(query, Query::max_work);
        self.max_memory.into_iter().fold(query, Query::max_memory)
    }
}
