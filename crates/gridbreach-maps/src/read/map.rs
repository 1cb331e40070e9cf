use gridbreach::internal::fallible::try_collect;
use gridbreach::{Grid, Moves, Position};

use crate::Fault;
use crate::message::hint::{Hint, Message, texts};
use crate::parse::cells::Cells;
use crate::parse::legend::Mark;

/// A grid with the marks that its file held. Marks come in reading order, unless the file lists
/// them. They stand on open cells, unless the file puts a mark and a wall on one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    grid: Grid,
    starts: Vec<Position>,
    goals: Vec<Position>,
    members: Vec<Position>,
    budget: Option<u32>,
    moves: Option<Moves>,
    warnings: Vec<Message>,
    warning_texts: Vec<String>,
}

impl Map {
    pub(super) fn new(cells: Cells, warnings: Vec<Message>) -> Result<Self, Fault> {
        let Cells {
            values, marks, real_costs, rows, cols, budget, moves, links, forbidden, ..
        } = cells;
        let mut grid = Grid::from_vec(rows, cols, values).map_err(Fault::of_engine)?;
        if !real_costs.is_empty() {
            grid = grid.with_terrain(real_costs).map_err(Fault::of_engine)?;
        }
        for (from, to, length) in links {
            grid.link(from, to, length).map_err(Fault::of_engine)?;
        }
        for (from, to) in forbidden {
            grid.forbid(from, to).map_err(Fault::of_engine)?;
        }
        let marked = |wanted: Mark| {
            let indices = marks.iter().filter(|&&(_, mark)| mark == wanted);
            try_collect(indices.map(|(index, _)| Position::new(index / cols, index % cols)))
        };
        let (starts, goals, members) =
            (marked(Mark::Start)?, marked(Mark::Goal)?, marked(Mark::Member)?);
        Ok(Self {
            grid,
            starts,
            goals,
            members,
            budget,
            moves,
            warning_texts: texts(&warnings),
            warnings,
        })
    }

    /// The cells, and in [`Format::Costs`](crate::Format::Costs) their terrain.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells, without a copy.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The cells marked as starts.
    pub fn starts(&self) -> &[Position] {
        &self.starts
    }

    /// The cells marked as goals.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// The cells marked as members of a group.
    pub fn members(&self) -> &[Position] {
        &self.members
    }

    /// The breaks that the file allows: the `K` of a contest's `rows cols K` line, or a `k` pasted
    /// with an array.
    ///
    /// ```
    /// let map = gridbreach_maps::Reader::new().read(b"grid = [[0,1],[1,0]], k = 1")?;
    /// assert_eq!(map.budget(), Some(1));
    /// # Ok::<(), gridbreach_maps::Error>(())
    /// ```
    pub fn budget(&self) -> Option<u32> {
        self.budget
    }

    /// The moves that go with that budget, which only [`Format::Gridbreach`](crate::Format::Gridbreach) can give.
    pub fn moves(&self) -> Option<Moves> {
        self.moves
    }

    /// What was left out of the reading and cannot change an answer, such as a title. Each is
    /// one line that is safe to print.
    pub fn warnings(&self) -> &[String] {
        &self.warning_texts
    }

    /// As [`Map::warnings`], with each setting that they name written by `spell`.
    pub fn warnings_with(&self, spell: impl Fn(&Hint) -> String) -> Vec<String> {
        self.warnings.iter().map(|warning| warning.spelled(&spell)).collect()
    }
}
