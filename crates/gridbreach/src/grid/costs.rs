//! Sets and reads a grid's terrain costs.

use super::terrain::{REAL_COSTS, is_whole};
use super::{Changes, Grid, SOLID, Terrain, padded};
use crate::collections::fallible;
use crate::{Error, Position, Role};

impl Grid {
    /// A grid from one cost for each cell, in reading order. A cell whose cost is infinite, NaN or
    /// negative is solid, and the others are open.
    ///
    /// ```
    /// use gridbreach::{Grid, Query};
    ///
    /// let grid = Grid::from_costs(2, 2, vec![1.0, f64::INFINITY, 0.25, 1.5])?;
    /// let length = grid.length(&Query::new((0, 0), (1, 1)))?.found().unwrap();
    /// assert_eq!(length.as_f64(), 1.75);
    /// # Ok::<(), gridbreach::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Grid::with_terrain`]. A cost of 0 is refused, since it means free to some
    /// libraries and blocked to others.
    pub fn from_costs(rows: usize, cols: usize, costs: Vec<f64>) -> Result<Self, Error> {
        let cell = |cost: &f64| if (0.0..f64::INFINITY).contains(cost) { 0 } else { SOLID };
        Self::from_vec(rows, cols, fallible::try_collect(costs.iter().map(cell))?)?
            .with_terrain(costs)
    }

    /// Gives every cell a terrain cost, from 10⁻¹² to 10¹², in reading order. Under a wall or a
    /// solid cell, a value that is no cost (0, negative, infinite or NaN) counts as 1.
    ///
    /// Lengths are right to five significant digits where the costs span six orders of magnitude.
    /// A wider span costs digits, so make a blocked cell solid rather than very dear.
    /// If every cost is a whole number up to 255, lengths are exact, and a cost takes one byte.
    ///
    /// # Errors
    /// If any other cost is out of range, or `costs` does not hold one for each cell.
    pub fn with_terrain(mut self, costs: Vec<impl Copy + Into<f64>>) -> Result<Self, Error> {
        let costs = costs.iter().map(|&cost| cost.into());
        self.terrain = Some(if costs.clone().all(is_whole) {
            let bytes = self.with_room(costs.map(|cost| cost as u8))?;
            Terrain::whole(self.checked_costs(bytes, |cost| cost != 0)?)?
        } else {
            let costs = self.with_room(costs)?;
            Terrain::real(self.checked_costs(costs, |cost| REAL_COSTS.contains(&cost))?)?
        });
        self.changes = Changes::new(self.rows, self.cols)?;
        Ok(self)
    }

    /// The cost of entering a position, or `None` off the map.
    pub fn terrain(&self, at: impl Into<Position>) -> Option<f64> {
        let index = self.locate(at.into(), Role::Cell).ok()?;
        Some(self.terrain.as_ref().map_or(1.0, |terrain| terrain.get(index)))
    }

    /// Changes one terrain cost, to a number from 10⁻¹² to 10¹², in constant time. But the first
    /// cost other than 1 allocates the terrain, and adding a grid's first cost that is no whole
    /// number up to 255, or removing its last, copies it.
    ///
    /// # Errors
    /// If the position is off the map or the cost is out of range.
    pub fn set_terrain(
        &mut self,
        at: impl Into<Position>,
        cost: impl Into<f64>,
    ) -> Result<(), Error> {
        let (at, cost) = (at.into(), cost.into());
        let index = self.locate(at, Role::Cell)?;
        check_cost(at, cost)?;
        if self.terrain.is_none() && cost != 1.0 {
            let ones = fallible::filled(1, self.rows * self.cols)?;
            self.terrain = Some(Terrain::whole(padded(self.rows, self.cols, ones, 0)?)?);
        }
        if let Some(terrain) = self.terrain.as_mut().filter(|terrain| terrain.get(index) != cost) {
            terrain.set(index, cost)?;
            self.changes.note_edit(at);
        }
        Ok(())
    }

    /// Whether any cell has a terrain cost other than 1.
    pub fn has_terrain(&self) -> bool {
        self.terrain_layer().is_some()
    }

    /// Whether any terrain cost is not a whole number from 1 to 255.
    pub fn has_real_terrain(&self) -> bool {
        matches!(self.terrain, Some(Terrain::Real { .. }))
    }

    /// A list of the costs that need not move when it gets its border.
    fn with_room<T>(&self, costs: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
        let mut list = fallible::with_capacity(self.cells.len().max(costs.len()))?;
        list.extend(costs);
        Ok(list)
    }

    /// The costs laid out like the cells, with 1 for each missing cost under a wall.
    fn checked_costs<T: Copy + From<u8> + Into<f64>>(
        &self,
        costs: Vec<T>,
        is_in_range: impl Fn(T) -> bool,
    ) -> Result<Vec<T>, Error> {
        let mut costs = padded(self.rows, self.cols, costs, 0.into())?;
        for (row, cells) in self.iter_rows().enumerate() {
            let costs = &mut costs[self.index(Position::new(row, 0))..][..self.cols];
            if costs.iter().fold(true, |all, &cost| all & is_in_range(cost)) {
                continue;
            }
            for (col, cost) in costs.iter_mut().enumerate().filter(|(_, cost)| !is_in_range(**cost))
            {
                let value: f64 = (*cost).into();
                if cells[col] == 0 || value > 0.0 && value.is_finite() {
                    return Err(bad_cost(Position::new(row, col), value));
                }
                *cost = 1.into();
            }
        }
        Ok(costs)
    }
}

/// Refuses a cost that [`Grid::set_terrain`] would.
pub fn check_cost(at: Position, cost: f64) -> Result<(), Error> {
    if REAL_COSTS.contains(&cost) { Ok(()) } else { Err(bad_cost(at, cost)) }
}

fn bad_cost(at: Position, cost: f64) -> Error {
    if cost == 0.0 {
        return Error::FreeTerrain { at };
    }
    Error::BadValue { what: "the terrain", at: Some(at), allowed: "a number from 1e-12 to 1e12" }
}
