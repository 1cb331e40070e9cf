//! Numbers of 16, 32 or 64 bits, one at a time and as the rows of a tile in vector registers.
//!
//! Loops over a page use these rows, since a build for size does not vectorise plain loops.

use bytemuck::Pod;
use fearless_simd::{prelude::*, u8x16, u16x8, u16x16, u32x4, u32x16, u64x2, u64x8};

use crate::route::problem::MAX_COST;

/// The cells along a tile.
pub const SIDE: usize = 16;

/// A value for each cell of a tile, row by row.
pub type Page<T> = [[T; SIDE]; SIDE];

pub trait Lane: Pod + Ord + From<u8> + Into<u64> {
    /// All ones in every bit that a value may use, so that `value | INFINITE` is infinite.
    const INFINITE: Self;
    /// Every finite value of a search stays below this.
    const LIMIT: u64;
    type Row<S: Simd>: Row<S, Self>;

    /// It saturates.
    fn narrow(value: u64) -> Self;
    /// As [`transpose`], by squares whose rows are vectors of 128 bits.
    fn transpose_by_squares<S: Simd>(simd: S, from: &Page<Self>, to: &mut Page<Self>);
}

/// One row of a tile, in vector registers.
pub trait Row<S: Simd, T>: Copy {
    fn load(simd: S, row: &[T; SIDE]) -> Self;
    fn splat(simd: S, value: T) -> Self;
    fn to_array(self) -> [T; SIDE];
    fn widened(simd: S, bytes: &[u8; SIDE]) -> Self;
    /// Each lane's lowest byte.
    fn low_bytes(self) -> [u8; SIDE];
    /// It wraps, so the caller checks the range first.
    fn times(self, other: Self) -> Self;
    /// Adds two values that are at most infinite. The sum is at least infinite if either is.
    fn plus(self, other: Self) -> Self;
    /// It wraps.
    fn minus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    fn most(self, other: Self) -> Self;
    fn least_lane(self) -> T;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// A bit for each lane in which the two differ.
    fn differences(self, other: Self) -> u16;
    fn where_equal(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// Each lane takes its left neighbour's value. Infinity comes in at the end.
    fn left_neighbours(self) -> Self;
    fn right_neighbours(self) -> Self;
    fn zip(self, other: Self) -> (Self, Self);
}

macro_rules! lane {
    ($lane:ty, $infinite:expr, $row:ident, $narrow:ident) => {
        impl Lane for $lane {
            const INFINITE: Self = $infinite;
            const LIMIT: u64 =
                if ($infinite as u64) < MAX_COST { $infinite as u64 } else { MAX_COST };
            type Row<S: Simd> = $row<S>;

            #[cfg_attr(optimised, inline(always))]
            fn narrow(value: u64) -> Self {
                value.min(Self::INFINITE.into()) as Self
            }
            #[cfg_attr(optimised, inline(always))]
            fn transpose_by_squares<S: Simd>(simd: S, from: &Page<Self>, to: &mut Page<Self>) {
                const N: usize = 16 / size_of::<$lane>();
                for square in 0..(SIDE / N).pow(2) {
                    let (top, left) = (square / (SIDE / N) * N, square % (SIDE / N) * N);
                    let mut rows = [$narrow::splat(simd, 0); N];
                    for (nth, row) in rows.iter_mut().enumerate() {
                        *row = $narrow::from_slice(simd, &from[top + nth][left..left + N]);
                    }
                    for _ in 0..N.ilog2() {
                        let old = rows;
                        for nth in 0..N / 2 {
                            (rows[2 * nth], rows[2 * nth + 1]) =
                                old[nth].interleave(old[nth + N / 2]);
                        }
                    }
                    for (nth, row) in rows.iter().enumerate() {
                        to[left + nth][top..top + N].copy_from_slice(&**row);
                    }
                }
            }
        }
    };
}

// Processors can saturate only narrow sums, so the wider lanes keep their top bit for the carry.
lane!(u16, u16::MAX, u16x16, u16x8);
lane!(u32, u32::MAX / 2, u32x16, u32x4);
lane!(u64, u64::MAX / 2, Halves, u64x2);

macro_rules! row_in_one_vector {
    ($lane:ty, $row:ident, $plus:path, $widened:expr, $low_bytes:path) => {
        impl<S: Simd> Row<S, $lane> for $row<S> {
            #[cfg_attr(optimised, inline(always))]
            fn load(simd: S, row: &[$lane; SIDE]) -> Self {
                Self::load_array_ref(simd, row)
            }
            #[cfg_attr(optimised, inline(always))]
            fn splat(simd: S, value: $lane) -> Self {
                SimdBase::splat(simd, value)
            }
            #[cfg_attr(optimised, inline(always))]
            fn to_array(self) -> [$lane; SIDE] {
                *self
            }
            #[cfg_attr(optimised, inline(always))]
            fn widened(simd: S, bytes: &[u8; SIDE]) -> Self {
                let (left, right) = $widened(simd, bytes).widen();
                left.combine(right)
            }
            #[cfg_attr(optimised, inline(always))]
            fn low_bytes(self) -> [u8; SIDE] {
                let (left, right) = self.split();
                $low_bytes(left.narrow(right))
            }
            #[cfg_attr(optimised, inline(always))]
            fn times(self, other: Self) -> Self {
                self * other
            }
            #[cfg_attr(optimised, inline(always))]
            fn plus(self, other: Self) -> Self {
                $plus(self, other)
            }
            #[cfg_attr(optimised, inline(always))]
            fn least(self, other: Self) -> Self {
                self.min(other)
            }
            #[cfg_attr(optimised, inline(always))]
            fn most(self, other: Self) -> Self {
                self.max(other)
            }
            #[cfg_attr(optimised, inline(always))]
            fn minus(self, other: Self) -> Self {
                self - other
            }
            #[cfg_attr(optimised, inline(always))]
            fn least_lane(self) -> $lane {
                self.reduce_min()
            }
            #[cfg_attr(optimised, inline(always))]
            fn or(self, other: Self) -> Self {
                self | other
            }
            #[cfg_attr(optimised, inline(always))]
            fn xor(self, other: Self) -> Self {
                self ^ other
            }
            #[cfg_attr(optimised, inline(always))]
            fn differences(self, other: Self) -> u16 {
                !(self.simd_eq(other).to_bitmask() as u16)
            }
            #[cfg_attr(optimised, inline(always))]
            fn where_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
                self.simd_eq(other).select(then, otherwise)
            }
            #[cfg_attr(optimised, inline(always))]
            fn left_neighbours(self) -> Self {
                self.shift_elements_right::<1>(<$lane>::INFINITE)
            }
            #[cfg_attr(optimised, inline(always))]
            fn right_neighbours(self) -> Self {
                self.shift_elements_left::<1>(<$lane>::INFINITE)
            }
            #[cfg_attr(optimised, inline(always))]
            fn zip(self, other: Self) -> (Self, Self) {
                self.interleave(other)
            }
        }
    };
}

row_in_one_vector!(u16, u16x16, SimdInt::saturating_add, u8x16::load_array_ref, Into::into);
row_in_one_vector!(
    u32,
    u32x16,
    std::ops::Add::add,
    <u16x16<S> as Row<S, u16>>::widened,
    Row::low_bytes
);

/// Sixteen lanes of 64 bits take two of the widest vectors.
#[derive(Clone, Copy)]
pub struct Halves<S: Simd>(u64x8<S>, u64x8<S>);

impl<S: Simd> Row<S, u64> for Halves<S> {
    #[cfg_attr(optimised, inline(always))]
    fn load(simd: S, row: &[u64; SIDE]) -> Self {
        Halves(u64x8::from_slice(simd, &row[..8]), u64x8::from_slice(simd, &row[8..]))
    }
    #[cfg_attr(optimised, inline(always))]
    fn splat(simd: S, value: u64) -> Self {
        Halves(u64x8::splat(simd, value), u64x8::splat(simd, value))
    }
    #[cfg_attr(optimised, inline(always))]
    fn to_array(self) -> [u64; SIDE] {
        bytemuck::cast([*self.0, *self.1])
    }
    #[cfg_attr(optimised, inline(always))]
    fn widened(simd: S, bytes: &[u8; SIDE]) -> Self {
        let (left, right) = <u32x16<S> as Row<S, u32>>::widened(simd, bytes).widen();
        Halves(left, right)
    }
    #[cfg_attr(optimised, inline(always))]
    fn low_bytes(self) -> [u8; SIDE] {
        Row::low_bytes(self.0.narrow(self.1))
    }
    #[cfg_attr(optimised, inline(always))]
    fn times(self, other: Self) -> Self {
        Halves(self.0 * other.0, self.1 * other.1)
    }
    #[cfg_attr(optimised, inline(always))]
    fn plus(self, other: Self) -> Self {
        Halves(self.0 + other.0, self.1 + other.1)
    }
    #[cfg_attr(optimised, inline(always))]
    fn least(self, other: Self) -> Self {
        Halves(self.0.min(other.0), self.1.min(other.1))
    }
    #[cfg_attr(optimised, inline(always))]
    fn most(self, other: Self) -> Self {
        Halves(self.0.max(other.0), self.1.max(other.1))
    }
    #[cfg_attr(optimised, inline(always))]
    fn minus(self, other: Self) -> Self {
        Halves(self.0 - other.0, self.1 - other.1)
    }
    #[cfg_attr(optimised, inline(always))]
    fn least_lane(self) -> u64 {
        self.0.min(self.1).reduce_min()
    }
    #[cfg_attr(optimised, inline(always))]
    fn or(self, other: Self) -> Self {
        Halves(self.0 | other.0, self.1 | other.1)
    }
    #[cfg_attr(optimised, inline(always))]
    fn xor(self, other: Self) -> Self {
        Halves(self.0 ^ other.0, self.1 ^ other.1)
    }
    #[cfg_attr(optimised, inline(always))]
    fn differences(self, other: Self) -> u16 {
        !((self.0.simd_eq(other.0).to_bitmask() | self.1.simd_eq(other.1).to_bitmask() << 8) as u16)
    }
    #[cfg_attr(optimised, inline(always))]
    fn where_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let (left, right) = (self.0.simd_eq(other.0), self.1.simd_eq(other.1));
        Halves(left.select(then.0, otherwise.0), right.select(then.1, otherwise.1))
    }
    #[cfg_attr(optimised, inline(always))]
    fn left_neighbours(self) -> Self {
        Halves(self.0.shift_elements_right::<1>(u64::INFINITE), self.0.slide::<7>(self.1))
    }
    #[cfg_attr(optimised, inline(always))]
    fn right_neighbours(self) -> Self {
        Halves(self.0.slide::<1>(self.1), self.1.shift_elements_left::<1>(u64::INFINITE))
    }
    #[cfg_attr(optimised, inline(always))]
    fn zip(self, other: Self) -> (Self, Self) {
        let (left, right) = (self.0.interleave(other.0), self.1.interleave(other.1));
        (Halves(left.0, left.1), Halves(right.0, right.1))
    }
}

/// The least value of a page.
#[cfg_attr(optimised, inline(always))]
pub fn least<S: Simd, T: Lane>(simd: S, page: &Page<T>) -> T {
    let mut least = T::Row::splat(simd, T::INFINITE);
    for row in page {
        least = least.least(T::Row::load(simd, row));
    }
    least.least_lane()
}

/// Whether a page has a finite value above `limit`.
#[cfg_attr(optimised, inline(always))]
pub fn exceeds<S: Simd, T: Lane>(simd: S, page: &Page<T>, limit: T) -> bool {
    let (zero, infinite) = (T::Row::splat(simd, 0.into()), T::Row::splat(simd, T::INFINITE));
    let mut excess = zero;
    for row in page {
        let row = T::Row::load(simd, row);
        let finite = row.where_equal(infinite, zero, row);
        excess = excess.or(finite.xor(finite.least(T::Row::splat(simd, limit))));
    }
    excess.differences(zero) != 0
}

/// For each row, a bit for each cell in which two pages differ.
#[cfg_attr(optimised, inline(always))]
pub fn differences<S: Simd, T: Lane>(simd: S, a: &Page<T>, b: &Page<T>) -> [u16; SIDE] {
    let mut rows = [0; SIDE];
    for row in 0..SIDE {
        rows[row] = T::Row::load(simd, &a[row]).differences(T::Row::load(simd, &b[row]));
    }
    rows
}

/// Four perfect shuffles of the rows transpose a page.
#[inline(never)]
pub fn transpose<S: Simd, T: Lane>(simd: S, from: &Page<T>, to: &mut Page<T>) {
    simd.vectorize(
        #[cfg_attr(optimised, inline(always))]
        || {
            // A whole page would not fit the registers.
            if S::u8s::LEN == 16 {
                return T::transpose_by_squares(simd, from, to);
            }
            let mut rows = [T::Row::splat(simd, T::INFINITE); SIDE];
            for (row, values) in rows.iter_mut().zip(from) {
                *row = T::Row::load(simd, values);
            }
            for _ in 0..4 {
                rows = shuffle(rows);
            }
            for (values, row) in to.iter_mut().zip(rows) {
                *values = row.to_array();
            }
        },
    );
}

#[cfg_attr(optimised, inline(always))]
fn shuffle<S: Simd, T, R: Row<S, T>>(rows: [R; SIDE]) -> [R; SIDE] {
    let mut shuffled = rows;
    for nth in 0..SIDE / 2 {
        (shuffled[2 * nth], shuffled[2 * nth + 1]) = rows[nth].zip(rows[nth + SIDE / 2]);
    }
    shuffled
}
