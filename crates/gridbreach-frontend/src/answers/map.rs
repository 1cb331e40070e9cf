use gridbreach::{Cell, Grid, Position};
use serde::{Serialize, Serializer};

use super::json::{Array, Real, Table, pairs};
use crate::words::counted;

/// A map as it was read.
#[derive(Clone, Copy, Debug)]
pub struct MapAnswer<'a> {
    /// The cells and their terrain.
    pub grid: &'a Grid,
    /// The starts, the goals and the members.
    pub marks: [&'a [Position]; 3],
}

impl MapAnswer<'_> {
    /// One line that counts the cells of each kind, and the marks.
    pub fn summary(&self) -> String {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let count = |wanted: Cell| {
            self.grid.iter_rows().flatten().filter(|&&cell| Cell::from(cell) == wanted).count()
        };
        let (open, solid) = (count(Cell::OPEN), count(Cell::SOLID));
        let walls = counted((rows * cols - open - solid) as u64, "wall");
        let mut line = format!("{rows} x {cols}: {open} open, {walls}, {solid} solid");
        for (cells, noun) in self.marks.into_iter().zip(["start", "goal", "member"]) {
            if !cells.is_empty() {
                line += &format!(", {}", counted(cells.len() as u64, noun));
            }
        }
        line + "\n"
    }
}

impl Serialize for MapAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Cells, Terrain, Marks> {
            rows: usize,
            cols: usize,
            cells: Cells,
            terrain: Option<Terrain>,
            starts: Marks,
            goals: Marks,
            members: Marks,
        }
        let grid = self.grid;
        let (rows, cols) = (grid.rows(), grid.cols());
        let cost = |at| grid.terrain(at).map(Real);
        let terrain = grid.has_terrain().then_some(Table((rows, cols), cost));
        let [starts, goals, members] = self.marks.map(pairs);
        Json { rows, cols, cells: Array(|| grid.iter_rows()), terrain, starts, goals, members }
            .serialize(serializer)
    }
}
