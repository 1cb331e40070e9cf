use gridbreach::{Cell, Grid, Moves, Position};
use serde::{Serialize, Serializer};

use super::json::{Array, Real, Table, pair, pairs};
use crate::words::counted;

/// A map as it was read.
#[derive(Clone, Copy, Debug)]
pub struct MapAnswer<'a> {
    /// The cells and their terrain.
    pub grid: &'a Grid,
    /// The starts, the goals and the members.
    pub marks: [&'a [Position]; 3],
    /// The budget that the file gave.
    pub budget: Option<u32>,
    /// The moves that it gave.
    pub moves: Option<Moves>,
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
        let marks = self.marks.map(<[_]>::len).into_iter().zip(["start", "goal", "member"]);
        let moves = [
            (self.grid.links().count(), "link"),
            (self.grid.forbidden().count(), "forbidden move"),
        ];
        for (count, noun) in marks.chain(moves).filter(|&(count, _)| count > 0) {
            line += &format!(", {}", counted(count as u64, noun));
        }
        line.extend(self.budget.map(|budget| format!(", budget {budget}")));
        line.extend(self.moves.map(|moves| format!(", {} moves", moves.count())));
        line + "\n"
    }
}

impl Serialize for MapAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Cells, Terrain, Marks, Links, Forbidden> {
            rows: usize,
            cols: usize,
            cells: Cells,
            terrain: Option<Terrain>,
            starts: Marks,
            goals: Marks,
            members: Marks,
            #[serde(skip_serializing_if = "Option::is_none")]
            links: Option<Links>,
            #[serde(skip_serializing_if = "Option::is_none")]
            forbidden: Option<Forbidden>,
            #[serde(skip_serializing_if = "Option::is_none")]
            budget: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            moves: Option<u8>,
        }
        let grid = self.grid;
        let (rows, cols) = (grid.rows(), grid.cols());
        let cost = |at| grid.terrain(at).map(Real);
        let terrain = grid.has_terrain().then_some(Table((rows, cols), cost));
        let [starts, goals, members] = self.marks.map(pairs);
        let links = || grid.links().map(|link| (pair(link.from), pair(link.to), Real(link.length)));
        let links = links().next().map(|_| Array(links));
        let forbidden = || grid.forbidden().map(|(from, to)| [from, to].map(pair));
        let forbidden = forbidden().next().map(|_| Array(forbidden));
        let cells = Array(|| grid.iter_rows());
        let (budget, moves) = (self.budget, self.moves.map(Moves::count));
        Json { rows, cols, cells, terrain, starts, goals, members, links, forbidden, budget, moves }
            .serialize(serializer)
    }
}
