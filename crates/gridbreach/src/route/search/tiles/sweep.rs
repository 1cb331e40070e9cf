//! The vector work inside one tile.
//!
//! A *sweep* relaxes the rows from the top down and from the bottom up. A value can travel the whole
//! height of the tile in one sweep, but only one lane sideways for each row, so the tile is
//! transposed between sweeps.

use fearless_simd::Simd;

use super::costs::{Costs, has_closed_sides};
use super::forbidden::{self, Barred};
use crate::route::mover::{Corners, Direction, Mover, Moves};
use crate::route::problem::Origin;
use crate::route::search::lanes::{Lane, Page, Row, SIDE, transpose};

/// In place of a direction: the cell is a source, or its parent lies in another tile.
pub const NO_PARENT: u8 = 8;

/// The moves of one search. They are the same in a transposed tile.
#[derive(Clone, Copy)]
pub struct Stencil {
    /// A backward search adds the cost of the cell that a value comes from.
    is_backward: bool,
    moves: Moves,
    cuts_corners: bool,
    has_closed_sides: bool,
}

/// A tile's values and costs, turned over.
#[repr(C, align(64))]
pub struct Transposed<T> {
    costs: Costs<T>,
    values: Page<T>,
}

impl<T: Lane> Transposed<T> {
    pub const BLANK: Self = Self { costs: Costs::BLANK, values: [[T::INFINITE; SIDE]; SIDE] };
}

impl Stencil {
    pub fn new(mover: &Mover, origin: Origin) -> Self {
        Self {
            is_backward: origin == Origin::Goals,
            moves: mover.moves,
            cuts_corners: mover.corners == Corners::Cut,
            has_closed_sides: has_closed_sides(mover),
        }
    }

    pub fn direction_count(self) -> u8 {
        if self.moves == Moves::Four { 4 } else { 8 }
    }

    /// Sweeps until no value changes, and returns the number of sweeps.
    #[cfg_attr(optimised, inline(always))]
    pub fn converge<S: Simd, T: Lane>(
        self,
        simd: S,
        (costs, barred): (&Costs<T>, Option<&Barred>),
        values: &mut Page<T>,
        turned: &mut Transposed<T>,
    ) -> usize {
        let (mut sweeps, turned_barred) = (1, barred.map(forbidden::transposed));
        while self.sweep(simd, (costs, barred), values) {
            if sweeps == 1 {
                costs.transpose(simd, self.moves, self.has_closed_sides, &mut turned.costs);
            }
            transpose(simd, values, &mut turned.values);
            if !self.sweep(simd, (&turned.costs, turned_barred.as_ref()), &mut turned.values) {
                return sweeps + 1;
            }
            transpose(simd, &turned.values, values);
            sweeps += 2;
        }
        sweeps
    }

    /// Tells whether any value changed.
    #[inline(never)]
    fn sweep<S: Simd, T: Lane>(
        self,
        simd: S,
        (costs, barred): (&Costs<T>, Option<&Barred>),
        values: &mut Page<T>,
    ) -> bool {
        if let Some(barred) = barred {
            return self.relax_allowed(simd, (costs, barred), None, values, None);
        }
        // Constants let the compiler drop the tests from the inner loop.
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || match (self.is_backward, self.moves) {
                (false, Moves::Four) => Self { is_backward: false, moves: Moves::Four, ..self }
                    .down_and_up(simd, costs, values),
                (true, Moves::Four) => Self { is_backward: true, moves: Moves::Four, ..self }
                    .down_and_up(simd, costs, values),
                (false, _) => Self { is_backward: false, moves: Moves::Eight, ..self }
                    .down_and_up(simd, costs, values),
                (true, _) if !self.has_closed_sides => {
                    Self { is_backward: true, moves: Moves::Eight, has_closed_sides: false, ..self }
                        .down_and_up(simd, costs, values)
                }
                (true, _) => {
                    Self { is_backward: true, moves: Moves::Eight, has_closed_sides: true, ..self }
                        .down_and_up(simd, costs, values)
                }
            },
        )
    }

    /// Each row waits for the one before, so the two passes run together to keep the processor busy.
    #[cfg_attr(optimised, inline(always))]
    fn down_and_up<S: Simd, T: Lane>(
        self,
        simd: S,
        costs: &Costs<T>,
        values: &mut Page<T>,
    ) -> bool {
        let zero = T::Row::splat(simd, 0.into());
        let (mut changes, mut last) =
            (zero, [T::Row::load(simd, &values[0]), T::Row::load(simd, &values[SIDE - 1])]);
        for nth in 1..SIDE {
            for (last, (from, to)) in
                last.iter_mut().zip([(nth - 1, nth), (SIDE - nth, SIDE - 1 - nth)])
            {
                let old = T::Row::load(simd, &values[to]);
                *last = if self.is_backward && self.moves == Moves::Eight && !self.has_closed_sides
                {
                    // The diagonals and the row's own moves can then share one shift.
                    let diagonal = last.plus(T::Row::load(simd, &costs.diagonal[from]));
                    let along = old.plus(T::Row::load(simd, &costs.straight[to]));
                    let straight = last.plus(T::Row::load(simd, &costs.straight[from]));
                    old.least(straight).least(either_side(diagonal.least(along)))
                } else {
                    let new = old.least(self.between_rows(simd, costs, *last, from, to));
                    new.least(self.along_row(simd, costs, new, to))
                };
                changes = changes.or(last.xor(old));
                values[to] = last.to_array();
            }
        }
        changes.differences(zero) != 0
    }

    /// Lowers `values` by every single move from the values in `from`.
    #[inline(never)]
    pub fn step<S: Simd, T: Lane>(
        self,
        simd: S,
        (costs, barred): (&Costs<T>, Option<&Barred>),
        from: &Page<T>,
        values: &mut Page<T>,
    ) {
        if let Some(barred) = barred {
            self.relax_allowed(simd, (costs, barred), Some(from), values, None);
            return;
        }
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || {
                for to in 0..SIDE {
                    let along = self.along_row(simd, costs, T::Row::load(simd, &from[to]), to);
                    let mut new = T::Row::load(simd, &values[to]).least(along);
                    for row in [to.wrapping_sub(1), to + 1] {
                        if row < SIDE {
                            new = new.least(self.between_rows(
                                simd,
                                costs,
                                T::Row::load(simd, &from[row]),
                                row,
                                to,
                            ));
                        }
                    }
                    values[to] = new.to_array();
                }
            },
        );
    }

    /// The best that the values of row `from` offer to the next row, `to`.
    #[cfg_attr(optimised, inline(always))]
    fn between_rows<S: Simd, T: Lane>(
        self,
        simd: S,
        costs: &Costs<T>,
        values: T::Row<S>,
        from: usize,
        to: usize,
    ) -> T::Row<S> {
        let entered = if self.is_backward { from } else { to };
        let straight = values.plus(T::Row::load(simd, &costs.straight[entered]));
        if self.moves == Moves::Four {
            return straight;
        }
        let cost = T::Row::load(simd, &costs.diagonal[entered]);
        let values = if self.is_backward { values.plus(cost) } else { values };
        let diagonal = if self.has_closed_sides {
            // One side cell shares its lane with the move's origin, and the other with its end.
            let past_first = either_side(values.or(T::Row::load(simd, &costs.closed_sides[to])));
            let second = T::Row::load(simd, &costs.closed_sides[from]);
            if self.cuts_corners {
                past_first.least(either_side(values).or(second))
            } else {
                past_first.or(second)
            }
        } else {
            either_side(values)
        };
        straight.least(if self.is_backward { diagonal } else { diagonal.plus(cost) })
    }

    #[cfg_attr(optimised, inline(always))]
    fn along_row<S: Simd, T: Lane>(
        self,
        simd: S,
        costs: &Costs<T>,
        values: T::Row<S>,
        row: usize,
    ) -> T::Row<S> {
        let cost = T::Row::load(simd, &costs.straight[row]);
        if self.is_backward {
            either_side(values.plus(cost))
        } else {
            either_side(values).plus(cost)
        }
    }

    /// Where one move from a value in `from` gives a cell's own value, writes the direction of that
    /// neighbour into `parents`. It skips the rows without `orphans`, and takes those that it helps off that list.
    #[inline(never)]
    pub fn find_parents<S: Simd, T: Lane>(
        self,
        simd: S,
        (costs, barred): (&Costs<T>, Option<&Barred>),
        [from, values]: [&Page<T>; 2],
        orphans: &mut [u16; SIDE],
        parents: &mut Page<T>,
    ) {
        if let Some(barred) = barred {
            self.relax_allowed(simd, (costs, barred), Some(from), &mut { *values }, Some(parents));
            return;
        }
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || {
                for (to, orphans) in orphans.iter_mut().enumerate().filter(|(_, row)| **row != 0) {
                    let (own, mut found) =
                        (T::Row::load(simd, &values[to]), T::Row::load(simd, &parents[to]));
                    macro_rules! try_directions {
                ($($nth:literal)*) => {$(
                    if let Some(offer) = self.offer(simd, costs, from, to, Direction($nth)) {
                        found = offer.where_equal(own, T::Row::splat(simd, $nth.into()), found);
                    }
                )*};
            }
                    if self.moves == Moves::Eight {
                        try_directions!(7u8 6u8 5u8 4u8);
                    }
                    try_directions!(3u8 2u8 1u8 0u8);
                    *orphans &= !found.differences(T::Row::splat(simd, NO_PARENT.into()));
                    parents[to] = found.to_array();
                }
            },
        );
    }

    /// What the neighbours in one direction offer to row `to`, if they are in the tile.
    #[cfg_attr(optimised, inline(always))]
    pub fn offer<S: Simd, T: Lane>(
        self,
        simd: S,
        costs: &Costs<T>,
        from: &Page<T>,
        to: usize,
        direction: Direction,
    ) -> Option<T::Row<S>> {
        let (rows, cols) = direction.offset();
        let row = to.wrapping_add_signed(rows);
        let values = T::Row::load(simd, from.get(row)?);
        let page = if direction.is_diagonal() { &costs.diagonal } else { &costs.straight };
        let cost = T::Row::load(simd, &page[if self.is_backward { row } else { to }]);
        let mut offer = neighbours(if self.is_backward { values.plus(cost) } else { values }, cols);
        if direction.is_diagonal() && self.has_closed_sides {
            let first = neighbours(T::Row::load(simd, &costs.closed_sides[to]), cols);
            let second = T::Row::load(simd, &costs.closed_sides[row]);
            offer =
                offer.or(if self.cuts_corners { first.least(second) } else { first.or(second) });
        }
        Some(if self.is_backward { offer } else { offer.plus(cost) })
    }
}

#[cfg_attr(optimised, inline(always))]
fn either_side<S: Simd, T, R: Row<S, T>>(row: R) -> R {
    row.left_neighbours().least(row.right_neighbours())
}

#[cfg_attr(optimised, inline(always))]
fn neighbours<S: Simd, T, R: Row<S, T>>(row: R, offset: isize) -> R {
    match offset {
        -1 => row.left_neighbours(),
        0 => row,
        _ => row.right_neighbours(),
    }
}

/// The sweep for a tile with forbidden moves, which tries each direction on its own.
impl Stencil {
    /// Lowers `values` by every allowed move from the values in `from`. Without those it sweeps
    /// down and up. Where a move gives just a cell's value, it writes that direction into `parents`.
    /// Tells whether any value changed.
    #[inline(never)]
    fn relax_allowed<S: Simd, T: Lane>(
        self,
        simd: S,
        (costs, barred): (&Costs<T>, &Barred),
        from: Option<&Page<T>>,
        values: &mut Page<T>,
        mut parents: Option<&mut Page<T>>,
    ) -> bool {
        simd.vectorize(
            #[cfg_attr(optimised, inline(always))]
            || {
                let (infinite, mut changes) = (T::Row::splat(simd, T::INFINITE), 0);
                for nth in 0..if from.is_some() { SIDE } else { 2 * SIDE - 1 } {
                    let to = nth.min(2 * SIDE - 2 - nth);
                    let old = T::Row::load(simd, &values[to]);
                    let (bits, mut new) = (T::Row::widened(simd, &barred[to]), old);
                    for direction in (0..self.direction_count()).rev().map(Direction) {
                        let from = from.unwrap_or(values);
                        let Some(offer) = self.offer(simd, costs, from, to, direction) else {
                            continue;
                        };
                        let bit = T::Row::splat(simd, (1 << direction.0).into());
                        let offer = bits.or(bit).where_equal(bits, infinite, offer);
                        new = new.least(offer);
                        if let Some(parents) = &mut parents {
                            let way = T::Row::splat(simd, direction.0.into());
                            let known = T::Row::load(simd, &parents[to]);
                            parents[to] = offer.where_equal(old, way, known).to_array();
                        }
                    }
                    changes |= new.differences(old);
                    values[to] = new.to_array();
                }
                changes != 0
            },
        )
    }
}
