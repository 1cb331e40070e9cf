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
        self.hardness(cell) != SOLID && (self.avoid.is_empty() || !self.avoided.get(cell))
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

    /// Calls `visit` with each cell one move away, that move's rows and columns, and its length on
    /// plain ground. Every move can be made in both directions.
    #[inline(always)]
    pub fn neighbours(&self, cell: u32, mut visit: impl FnMut(u32, (isize, isize), u64)) {
        let stride = self.grid.stride() as isize;
        let moved = |rows: isize, cols: isize| (cell as isize + rows * stride + cols) as u32;
        // Ties go to the last visited, and going along a row stays in cached memory.
        for (rows, cols) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            if self.may_enter(moved(rows, cols)) {
                visit(moved(rows, cols), (rows, cols), STRAIGHT);
            }
        }
        if self.moves == Moves::Four {
            return;
        }
        let open_sides_needed = match self.corners {
            Corners::Never => 2,
            Corners::Cut => 1,
            Corners::Squeeze => 0,
        };
        let open = |side: u32| u8::from(self.hardness(side) == 0);
        for (rows, cols) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let open_sides = open(moved(rows, 0)) + open(moved(0, cols));
            if open_sides >= open_sides_needed && self.may_enter(moved(rows, cols)) {
                visit(moved(rows, cols), (rows, cols), DIAGONAL);
            }
        }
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
        self.neighbours(
            node,
            #[inline(always)]
            |node, (rows, cols), length| {
                let (row, col) =
                    (from.row.wrapping_add_signed(rows), from.col.wrapping_add_signed(cols));
                let length = length * self.terrain_cost(node);
                visit(Step {
                    node,
                    at: Position::new(row, col),
                    length,
                    breaks: self.hardness(node).into(),
                });
            },
        );
    }
}
