//! Grids and their edits.

use std::iter;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridbreach::internal::fallible::try_copy;
use gridbreach::{Grid, Role};
use gridbreach_frontend::cells;
use gridbreach_frontend::context::{Edit, apply};

use crate::error::{Failure, Result, gb_error, guard};
use crate::point::gb_point;
use crate::raw;

/// A cell that is free to enter. One from 1 to 254 is a wall that takes so many breaks.
#[allow(dead_code, reason = "it is for C")]
pub const GB_OPEN: u8 = 0;
/// A cell that nothing enters.
#[allow(dead_code, reason = "it is for C")]
pub const GB_SOLID: u8 = 255;

/// A map: its cells, their terrain, its links and its forbidden moves.
#[derive(Clone)]
pub struct gb_grid(Arc<Mutex<Arc<Grid>>>);

impl gb_grid {
    fn new(grid: Grid) -> Self {
        Self(Arc::new(Mutex::new(Arc::new(grid))))
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Grid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The map as it is now. While this is held, the next edit is made on a copy.
    pub fn snapshot(&self) -> Arc<Grid> {
        self.lock().clone()
    }
}

fn edit(grid: *const gb_grid, edits: impl Iterator<Item = Edit> + Clone) -> Result<()> {
    let mut grid = raw::handle(grid, "grid")?.lock();
    // `make_mut` would copy too, but could not report a lack of memory.
    if Arc::strong_count(&grid) > 1 {
        *grid = Arc::new(grid.try_clone()?);
    }
    Ok(apply(Arc::make_mut(&mut grid), edits)?)
}

fn edit_moves(
    grid: *const gb_grid,
    [from, to]: [gb_point; 2],
    both: bool,
    change: impl Fn([cells::Pair; 2]) -> Edit + Clone,
) -> gb_error {
    let ways = [[from, to], [to, from]].into_iter().take(1 + usize::from(both));
    guard(|| edit(grid, ways.map(|ends| ends.map(gb_point::pair)).map(change)))
}

/// Copies `width * height` cells and as many costs of terrain. Null gives open cells, or costs of 1.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_new(
    width: i32,
    height: i32,
    cells: *const u8,
    terrain: *const f64,
    grid: *mut *mut gb_grid,
) -> gb_error {
    let make = || {
        let [Ok(cols @ 1..), Ok(rows @ 1..)] = [width, height].map(usize::try_from) else {
            return Err(Failure::bad_value(format!(
                "a grid cannot be {width} wide and {height} high"
            )));
        };
        // This checks the size before any array is read.
        let mut grid = Grid::new(rows, cols)?;
        if !cells.is_null() {
            grid = Grid::from_vec(rows, cols, try_copy(raw::items(cells, rows * cols, "cells")?)?)?;
        }
        if !terrain.is_null() {
            grid = grid.with_terrain(try_copy(raw::items(terrain, rows * cols, "terrain")?)?)?;
        }
        Ok(gb_grid::new(grid))
    };
    guard(|| raw::give(grid, "grid", make))
}

/// A grid that can be edited on its own.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_copy(grid: *const gb_grid, copy: *mut *mut gb_grid) -> gb_error {
    let make = || Ok(gb_grid::new(raw::handle(grid, "grid")?.snapshot().try_clone()?));
    guard(|| raw::give(copy, "copy", make))
}

/// Its movers and flows go on working.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_free(grid: *mut gb_grid) {
    raw::free(grid);
}

/// Writes a cell, and the cost of entering it.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_get(
    grid: *const gb_grid,
    at: gb_point,
    cell: *mut u8,
    terrain: *mut f64,
) -> gb_error {
    guard(|| {
        let grid = raw::handle(grid, "grid")?.snapshot();
        let at = at.on(cells::shape(&grid), Role::Cell)?;
        raw::write(cell, "cell", grid[at].into())?;
        raw::write(terrain, "terrain", grid.terrain(at).unwrap_or(1.0))
    })
}

/// Gives one value to some cells. If a point is off the map, nothing changes.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_set(
    grid: *mut gb_grid,
    points: *const gb_point,
    count: usize,
    cell: u8,
) -> gb_error {
    guard(|| {
        edit(
            grid,
            raw::items(points, count, "points")?
                .iter()
                .map(|at| Edit::Cell(at.pair(), cell.into())),
        )
    })
}

/// Sets the cost of entering a cell, to a number from 1e-12 to 1e12.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_set_terrain(grid: *mut gb_grid, at: gb_point, cost: f64) -> gb_error {
    guard(|| edit(grid, iter::once(Edit::Terrain(at.pair(), cost))))
}

/// Adds a move of a positive length, such as stairs, and with `both` the way back.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_link(
    grid: *mut gb_grid,
    from: gb_point,
    to: gb_point,
    length: f64,
    both: bool,
) -> gb_error {
    edit_moves(grid, [from, to], both, |ends| Edit::Link(ends, Some(length)))
}

/// Takes a link away, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_unlink(
    grid: *mut gb_grid,
    from: gb_point,
    to: gb_point,
    both: bool,
) -> gb_error {
    edit_moves(grid, [from, to], both, |ends| Edit::Link(ends, None))
}

/// Forbids the straight move to a neighbour: a ledge, or with `both` a thin wall.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_forbid(
    grid: *mut gb_grid,
    from: gb_point,
    to: gb_point,
    both: bool,
) -> gb_error {
    edit_moves(grid, [from, to], both, |ends| Edit::Forbid(ends, true))
}

/// Undoes `gb_grid_forbid`.
#[unsafe(no_mangle)]
pub extern "C" fn gb_grid_allow(
    grid: *mut gb_grid,
    from: gb_point,
    to: gb_point,
    both: bool,
) -> gb_error {
    edit_moves(grid, [from, to], both, |ends| Edit::Forbid(ends, false))
}
