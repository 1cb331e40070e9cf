//! A checked query, as the searches see it: where they may step, and at what cost.

use super::general::{Paged, Space, Step};
use super::length::{DIAGONAL, STRAIGHT};
use super::query::Objective;
use super::{Corners, Length, Moves, Query, Route};
use crate::grid::{SOLID, Terrain};
use crate::{Error, Grid, Position, Role};

/// A search's answer. The path is empty if none was asked for.
pub(super) struct Found {
    pub length: Length,
    pub path: Vec<Position>,
}

impl Found {
    pub fn into_route(self, grid: &Grid) -> Route {
        Route::new(self.path, self.length, |at| grid.bytes()[grid.index(at)])
    }
}

/// One move, and its length on plain ground.
#[derive(Clone, Copy)]
pub(super) struct Way {
    rows: isize,
    cols: isize,
    pub length: u64,
}

/// The straight moves, then the diagonals. Ties go to the later one, and going along a row stays
/// in cached memory.
pub(super) const WAYS: [Way; 8] = {
    const fn way(rows: isize, cols: isize) -> Way {
        Way { rows, cols, length: if rows * cols == 0 { STRAIGHT } else { DIAGONAL } }
    }
    [way(-1, 0), way(1, 0), way(0, -1), way(0, 1), way(-1, -1), way(-1, 1), way(1, -1), way(1, 1)]
};

impl Way {
    #[inline(always)]
    pub fn from(self, at: Position) -> Position {
        Position::new(at.row.wrapping_add_signed(self.rows), at.col.wrapping_add_signed(self.cols))
    }

    #[inline(always)]
    pub fn times(self, moves: isize) -> Way {
        Way { rows: self.rows * moves, cols: self.cols * moves, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub grid: &'a Grid,
    pub terrain: Option<&'a Terrain>,
    pub starts: &'a [Position],
    pub goals: &'a [Position],
    pub avoid: &'a [Position],
    pub objective: Objective,
    pub moves: Moves,
    pub corners: Corners,
    avoided: &'a Paged<bool>,
}

impl<'a> Task<'a> {
    /// Checks every position of the query. `avoided` is a buffer.
    pub fn new(
        grid: &'a Grid,
        query: &'a Query,
        avoided: &'a mut Paged<bool>,
    ) -> Result<Self, Error> {
        let (starts, goals) = (query.starts.as_slice(), query.goals.as_slice());
        if starts.is_empty() {
            return Err(Error::Missing { role: Role::Start });
        }
        for (places, role) in [(starts, Role::Start), (goals, Role::Goal)] {
            for &at in places {
                grid.locate_standing(at, role)?;
            }
        }
        if !query.avoid.is_empty() {
            avoided.reset(grid.bytes().len(), false);
            for &at in &query.avoid {
                *avoided.get_mut(grid.locate(at, Role::Avoid)? as u32) = true;
            }
            // No best route enters a start, and searches from the goal must be able to end on one.
            for &at in starts {
                *avoided.get_mut(grid.index(at) as u32) = false;
            }
        }
        let &Query { objective, moves, corners, ref avoid, .. } = query;
        let terrain = grid.terrain_layer();
        Ok(Self { grid, terrain, starts, goals, avoid, objective, moves, corners, avoided })
    }

    pub fn with(&self, objective: Objective) -> Self {
        Self { objective, ..*self }
    }

    pub fn towards<'b>(&'b self, goals: &'b [Position]) -> Task<'b> {
        Task { goals, ..*self }
    }

    /// The most breaks that a route may have.
    pub fn budget(&self) -> Option<u32> {
        match self.objective {
            Objective::Budget(budget) => Some(budget),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn index(&self, at: Position) -> u32 {
        self.grid.index(at) as u32
    }

    #[inline(always)]
    pub fn hardness(&self, cell: u32) -> u8 {
        self.grid.bytes()[cell as usize]
    }

    #[inline(always)]
    pub fn terrain_cost(&self, cell: u32) -> u64 {
        self.terrain.map_or(1, |terrain| terrain.costs()[cell as usize].into())
    }

    #[inline(always)]
    pub fn may_enter(&self, cell: u32) -> bool {
        (self.hardness(cell) != SOLID) & !self.is_avoided(cell)
    }

    #[inline(always)]
    pub fn may_walk(&self, cell: u32) -> bool {
        (self.hardness(cell) == 0) & !self.is_avoided(cell)
    }

    #[inline(always)]
    fn is_avoided(&self, cell: u32) -> bool {
        !self.avoid.is_empty() && self.avoided.get(cell)
    }

    /// The most that one move can add to a length.
    pub fn longest_move(&self) -> u64 {
        DIAGONAL * self.terrain.map_or(1, |terrain| terrain.dearest().into())
    }

    /// The length of the shortest way across so many rows and columns of plain, open ground.
    #[inline(always)]
    pub fn span(&self, rows: usize, cols: usize) -> u64 {
        let straight = (rows + cols) as u64 * STRAIGHT;
        match self.moves {
            Moves::Four => straight,
            Moves::Eight => straight - rows.min(cols) as u64 * (2 * STRAIGHT - DIAGONAL),
        }
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: u32, way: usize) -> u32 {
        (cell as isize + WAYS[way].rows * self.grid.stride() as isize + WAYS[way].cols) as u32
    }

    /// A bit for each of the task's [`WAYS`] that passes a test.
    #[inline(always)]
    pub fn each_way(&self, test: impl Fn(usize) -> bool) -> u8 {
        let mut bits = 0;
        for way in 0..4 {
            bits |= u8::from(test(way)) << way;
        }
        if self.moves == Moves::Eight {
            for way in 4..8 {
                bits |= u8::from(test(way)) << way;
            }
        }
        bits
    }

    /// A bit for each legal move to a cell that `admits` accepts. Every move works both ways.
    #[inline(always)]
    pub fn ways(&self, cell: u32, admits: impl Fn(&Self, u32) -> bool) -> u8 {
        let admitted = self.each_way(
            #[inline(always)]
            |way| admits(self, self.neighbour(cell, way)),
        );
        if self.moves == Moves::Four {
            return admitted;
        }
        // For each straight neighbour that is open, the diagonals that pass it.
        let passing = |way: usize, diagonals: u8| {
            u8::from(self.hardness(self.neighbour(cell, way)) == 0) * diagonals
        };
        let above_or_below = passing(0, 0b0011_0000) | passing(1, 0b1100_0000);
        let to_the_side = passing(2, 0b0101_0000) | passing(3, 0b1010_0000);
        let diagonals = match self.corners {
            Corners::Never => above_or_below & to_the_side,
            Corners::Cut => above_or_below | to_the_side,
            Corners::Squeeze => u8::MAX,
        };
        admitted & (0b1111 | diagonals)
    }
}

impl Space for Task<'_> {
    fn node_count(&self) -> usize {
        self.grid.bytes().len()
    }

    fn node(&self, at: Position) -> u32 {
        self.index(at)
    }

    #[inline(always)]
    fn position(&self, node: u32) -> Position {
        self.grid.position(node as usize)
    }

    #[inline(always)]
    fn steps(&self, node: u32, mut visit: impl FnMut(Step)) {
        let from = self.position(node);
        let mut ways = self.ways(node, Self::may_enter);
        while ways != 0 {
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            let node = self.neighbour(node, way);
            let length = WAYS[way].length * self.terrain_cost(node);
            visit(Step {
                node,
                at: WAYS[way].from(from),
                length,
                breaks: self.hardness(node).into(),
            });
        }
    }
}
