//! What a tile holds, so that an index can tell whether an edit has changed it.

use super::costs::{read_hardness, read_page};
use super::forbidden::{Barred, read_barred};
use crate::Position;
use crate::grid::{SOLID, Terrain};
use crate::route::mover::Mover;
use crate::route::problem::Origin;
use crate::route::search::lanes::{Page, SIDE};

/// All of the grid that a tile's routes depend on.
#[derive(PartialEq)]
pub struct Content {
    hardness: Page<u8>,
    barred: Option<Barred>,
    terrain: Page<f64>,
}

impl Content {
    pub fn read(mover: &Mover, corner: Position) -> Self {
        let (mut whole, mut terrain) = ([[1; SIDE]; SIDE], [[1.0; SIDE]; SIDE]);
        match mover.terrain {
            Some(Terrain::Real { costs, .. }) => read_page(mover, corner, costs, &mut terrain),
            Some(Terrain::Whole { costs, .. }) => {
                read_page(mover, corner, costs, &mut whole);
                terrain = whole.map(|row| row.map(f64::from));
            }
            None => {}
        }
        let barred = read_barred(mover, Origin::Starts, corner);
        Self { hardness: read_hardness(mover, corner), barred, terrain }
    }

    /// Its hardest wall, or 0.
    pub fn hardest(&self) -> u8 {
        self.hardness.as_flattened().iter().map(|&it| it % SOLID).fold(0, u8::max)
    }

    /// The obstacles' convex corners less their concave ones. Over a whole map that is about four for
    /// each obstacle that stands free (Gray, "Local properties of binary images", 1971).
    pub fn corners(&self) -> i64 {
        let walls = |row: usize, col: usize| {
            self.hardness[row][col..col + 2].iter().filter(|&&it| it > 0).count()
        };
        let in_row = |row| {
            (0..SIDE - 1).map(move |col| [0, 1, 0, -1, 0][walls(row, col) + walls(row + 1, col)])
        };
        (0..SIDE - 1).flat_map(in_row).sum()
    }
}
