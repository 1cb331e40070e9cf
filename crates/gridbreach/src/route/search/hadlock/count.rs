//! The breaks left on a block of cells, in one byte each or, for large budgets, in two.

use fearless_simd::{prelude::*, u8x32, u16x32};

use crate::grid::SOLID;

/// The cells in a block. It is the same at every vector width, so that work counts are too.
pub(super) const LANES: usize = 32;

pub(super) type Block<T> = [T; LANES];

/// What one update did, with a bit for each lane.
pub(super) struct Update {
    pub improved: u32,
    /// Where the best neighbour lies.
    pub from_after: u32,
    pub from_same_lane: u32,
}

/// One more than the most breaks left on arrival, or 0 if a cell is not reached.
pub(super) trait Count: Copy + Default + Into<u32> {
    const MAX_BUDGET: u32;

    fn of_budget(budget: u32) -> Self;

    /// Lets each cell take the best of its neighbours above, to the left, to the right and below.
    fn update<S: Simd>(
        simd: S,
        own: &mut Block<Self>,
        hardness: &Block<u8>,
        neighbours: [&Block<Self>; 4],
    ) -> Update;
}

macro_rules! count {
    ($count:ty, $vector:ident, $load_hardness:path) => {
        impl Count for $count {
            const MAX_BUDGET: u32 = <$count>::MAX as u32 - 1;

            fn of_budget(budget: u32) -> Self {
                budget as Self + 1
            }

            #[cfg_attr(optimised, inline(always))]
            fn update<S: Simd>(
                simd: S,
                own: &mut Block<Self>,
                hardness: &Block<u8>,
                [up, west, east, down]: [&Block<Self>; 4],
            ) -> Update {
                let (west, east) =
                    ($vector::load_array_ref(simd, west), $vector::load_array_ref(simd, east));
                let before = west.max($vector::load_array_ref(simd, up));
                let after = east.max($vector::load_array_ref(simd, down));
                let (best, old) = (before.max(after), $vector::load_array_ref(simd, own));
                let new = old.max(best.saturating_sub($load_hardness(simd, hardness)));
                *own = *new;
                let is_after = after.simd_eq(best);
                Update {
                    improved: !(new.simd_eq(old).to_bitmask() as u32),
                    from_after: is_after.to_bitmask() as u32,
                    from_same_lane: is_after.select(east, west).simd_eq(best).to_bitmask() as u32,
                }
            }
        }
    };
}

count!(u8, u8x32, u8x32::load_array_ref);
count!(u16, u16x32, widened);

/// A solid cell must stay harder than any budget.
#[cfg_attr(optimised, inline(always))]
fn widened<S: Simd>(simd: S, hardness: &Block<u8>) -> u16x32<S> {
    let (low, high) = simd.widen_u8x32(u8x32::load_array_ref(simd, hardness));
    let wide = simd.combine_u16x16(low, high);
    wide.simd_eq(u16::from(SOLID)).select(u16x32::splat(simd, u16::MAX), wide)
}
