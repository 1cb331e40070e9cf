//! Straight lines between the centres of cells.

use std::cmp::Ordering;

use super::{Direction, Mover};
use crate::Position;

/// The steps from each cell to the next whose inside the line crosses. A step is diagonal where the
/// line passes exactly through a corner.
pub fn line(from: Position, to: Position) -> impl Iterator<Item = (Position, Direction)> {
    let (rows, cols) = (from.row.abs_diff(to.row) as i64, from.col.abs_diff(to.col) as i64);
    let vertical = if from.row < to.row { Direction::DOWN } else { Direction::UP };
    let horizontal = if from.col < to.col { Direction::RIGHT } else { Direction::LEFT };
    // Below 0, the line meets the next row's edge before the next column's.
    let (mut at, mut error) = (from, cols - rows);
    std::iter::from_fn(move || {
        let (direction, change) = match error.cmp(&0) {
            _ if at == to => return None,
            Ordering::Less => (vertical, cols),
            Ordering::Equal => (Direction::between(vertical, horizontal), cols - rows),
            Ordering::Greater => (horizontal, -rows),
        };
        error += 2 * change;
        let from = at;
        at = direction.step(at);
        Some((from, direction))
    })
}

impl Mover<'_> {
    /// Whether the line between two positions is *clear*: `is_open` holds for every other that it
    /// crosses, and beside each corner that it meets for as many as a diagonal move needs.
    pub fn is_clear(&self, ends: [Position; 2], is_open: impl Fn(Position) -> bool) -> bool {
        line(ends[0], ends[1]).all(|(at, direction)| {
            let sides = || direction.parts().into_iter().filter(|part| is_open(part.step(at)));
            (at == ends[0] || is_open(at))
                && (!direction.is_diagonal() || sides().count() >= self.open_sides().into())
        })
    }
}
