//! One visit to a tile: read its costs, and lower its values as far as they go.

use fearless_simd::Simd;

use super::costs::{Costs, Measure, lower_cells, next_hardness};
use super::forbidden::read_barred;
use super::sheets::{Sheet, Sheets};
use super::store::Store;
use super::sweep::{Stencil, Transposed};
use crate::route::mover::Mover;
use crate::route::problem::Origin;
use crate::route::search::lanes::{Lane, Page, Row, SIDE, differences, exceeds};

/// What a visit did.
pub struct Report<T> {
    pub sweeps: usize,
    /// For each row, a bit for each cell that improved.
    pub improved: [u16; SIDE],
    /// The least of the improved values along the top, bottom, left and right.
    pub least: [T; 4],
}

/// The pages that a visit works in.
#[repr(C, align(64))]
pub struct Workspace<T> {
    pub values: Page<T>,
    /// The values that improved and can be passed on. The others are infinite.
    pub lowered: Page<T>,
    pub sheet: Sheet<T>,
    /// The costs of the cells of one hardness.
    some_costs: Costs<T>,
    transposed: Transposed<T>,
}

impl<T: Lane> Workspace<T> {
    pub const BLANK: Self = Self {
        values: [[T::INFINITE; SIDE]; SIDE],
        lowered: [[T::INFINITE; SIDE]; SIDE],
        sheet: Sheet::BLANK,
        some_costs: Costs::BLANK,
        transposed: Transposed::BLANK,
    };

    /// Leaves the tile's new values in `values`. With `seeds`, it first takes in the moves that break
    /// a wall from an earlier layer. `None` if a sum may have outgrown the lanes.
    #[cfg_attr(optimised, inline(always))]
    pub fn visit<S: Simd>(
        &mut self,
        simd: S,
        (mover, measure): (&Mover, Measure),
        (store, sheets): (&Store, &mut Sheets),
        id: u32,
        seeds: bool,
    ) -> Option<Report<T>> {
        let (tile, stencil) = (store.tiles[id as usize], Stencil::new(mover, measure.origin));
        let room = sheets.read(
            simd,
            (mover, measure.weights),
            (id as usize, tile.corner()),
            &mut self.sheet,
        )?;
        let barred = read_barred(mover, measure.origin, tile.corner());
        let old = store.page::<T>(tile.page);
        self.values = *old;
        let mut overflows = false;
        if seeds {
            self.for_each_layer_before(
                simd,
                (mover, measure),
                (store, id),
                1,
                #[cfg_attr(optimised, inline(always))]
                |costs, from, values| {
                    overflows |= exceeds(simd, from, room);
                    stencil.step(simd, (costs, barred.as_ref()), from, values);
                },
            );
        }
        let costs = if measure.breaks_walls {
            &self.sheet.costs
        } else {
            self.some_costs.select(simd, &self.sheet.costs, &self.sheet.hardness, 0, mover);
            &self.some_costs
        };
        let sweeps = stencil.converge(
            simd,
            (costs, barred.as_ref()),
            &mut self.values,
            &mut self.transposed,
        );
        if overflows || exceeds(simd, &self.values, room) {
            return None;
        }

        let infinite = T::Row::splat(simd, T::INFINITE);
        let mut by_column = infinite;
        for (row, old) in old.iter().enumerate() {
            let value = T::Row::load(simd, &self.values[row]);
            let mut improved = value.where_equal(T::Row::load(simd, old), infinite, value);
            // Going backwards, a value spreads only from a cell that can be entered.
            if measure.origin == Origin::Goals {
                improved = T::Row::load(simd, &costs.straight[row])
                    .where_equal(infinite, infinite, improved);
            }
            by_column = by_column.least(improved);
            self.lowered[row] = improved.to_array();
        }
        let (top, bottom) =
            (T::Row::load(simd, &self.lowered[0]), T::Row::load(simd, &self.lowered[SIDE - 1]));
        let by_column = by_column.to_array();
        let least = [top.least_lane(), bottom.least_lane(), by_column[0], by_column[SIDE - 1]];
        Some(Report { sweeps, least, improved: differences(simd, &self.values, old) })
    }

    /// A move into a cell of hardness `h` comes from `h` layers before the current one. For the
    /// hardnesses from `softest` on, this gives `visit` the costs of such moves, the values that they come
    /// from, and [`Workspace::values`]. The sheet must have been read.
    #[cfg_attr(optimised, inline(always))]
    pub fn for_each_layer_before<S: Simd>(
        &mut self,
        simd: S,
        (mover, measure): (&Mover, Measure),
        (store, id): (&Store, u32),
        softest: u8,
        mut visit: impl FnMut(&Costs<T>, &Page<T>, &mut Page<T>),
    ) {
        let (hardness, walls) = (&self.sheet.hardness, softest..=self.sheet.hardest);
        let versions = store
            .history(id)
            .map_while(|(_, version)| {
                let wall = u8::try_from(store.layer - version.layer).ok()?;
                (wall <= *walls.end()).then(|| (wall, store.page(version.page)))
            })
            .filter(|(wall, _)| walls.contains(wall));
        // Going backwards a value comes from the cell entered, so one page serves every hardness.
        if measure.origin == Origin::Goals || measure.breaks_walls {
            let mut merged = [[T::INFINITE; SIDE]; SIDE];
            for (wall, page) in versions {
                match measure.breaks_walls {
                    true => merged = *page,
                    false => lower_cells(simd, &mut merged, page, (hardness, wall)),
                }
            }
            return visit(&self.sheet.costs, &merged, &mut self.values);
        }
        for (wall, page) in versions {
            if wall == 0 || next_hardness(simd, hardness, wall - 1) == Some(wall) {
                self.some_costs.select(simd, &self.sheet.costs, hardness, wall, mover);
                visit(&self.some_costs, page, &mut self.values);
            }
        }
    }
}
