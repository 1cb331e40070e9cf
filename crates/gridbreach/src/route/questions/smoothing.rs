//! A path as a few straight lines.

use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Meter};
use crate::route::mover::{Direction, Move, Mover, Sense, footprint, line};

/// The shortest legal move from a position at which the mover fits to another, if there is one.
pub fn move_between(mover: &Mover, [from, to]: [Position; 2]) -> Option<Move> {
    let step =
        Direction::to_neighbour(from, to).filter(|way| mover.directions().any(|it| it == *way));
    let step = step.and_then(|direction| mover.step(from, direction));
    let link = mover.link_moves(from, Sense::Leaving).find(|link| link.at == to);
    step.into_iter().chain(link).min_by_key(|it| it.length)
}

/// The cells of a path that the mover can take, without those that a line makes needless.
pub fn smooth(mover: &Mover, path: &[Position], meter: &mut Meter) -> Result<Vec<Position>, Abort> {
    let (mut kept, mut first) = (Vec::new(), 0);
    kept.try_push(path[0])?;
    let step =
        |nth: usize| path.get(nth..nth + 2).and_then(|it| move_between(mover, [it[0], it[1]]));
    let is_link = |nth| step(nth).is_some_and(|it| it.direction.is_none());
    for nth in 1..path.len() {
        let has_broken = step(nth - 1).is_some_and(|it| it.breaks > 0);
        if has_broken || is_link(nth - 1) || is_link(nth) || nth + 1 == path.len() {
            kept.try_extend(
                pull_taut(mover, &path[first..=nth], meter)?.iter().skip(1).map(|it| it.0),
            )?;
            first = nth;
        }
    }
    Ok(kept)
}

/// The cells that a stretch without links or breaks needs, each with the dearest cost on the way
/// from the one before.
fn pull_taut(
    mover: &Mover,
    stretch: &[Position],
    meter: &mut Meter,
) -> Result<Vec<(Position, f64)>, Abort> {
    let grid = mover.grid;
    let cost = |at| {
        let cells = footprint(at, mover.size).map(|cell| grid.index(cell));
        let cost = |cell| mover.terrain.map_or(1.0, |it| it.get(cell)) + mover.extra(cell);
        cells.map(cost).fold(0.0, f64::max)
    };
    let is_open = |at| footprint(at, mover.size).all(|cell| mover.hardness_at(cell) == 0);
    let mut may_join = |from: Position, (to, dearest): (Position, f64)| {
        let is_allowed = |(at, direction): (Position, Direction)| {
            !grid.forbidden.contains(grid.index(at), direction)
                && (at == from || cost(at) <= dearest && cost(at).is_finite())
        };
        let cells = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        meter.spend(1 + cells * mover.size.pow(2) / 8)?;
        Ok::<_, Abort>(mover.is_clear([from, to], is_open) && line(from, to).all(is_allowed))
    };

    let (start, mut kept) = (stretch[0], Vec::new());
    let dearest = stretch[1..].iter().map(|&at| cost(at)).fold(0.0, f64::max);
    let end = (stretch[stretch.len() - 1], dearest);
    kept.try_push((start, 0.0))?;
    if may_join(start, end)? {
        return Ok(kept.try_push(end).map(|()| kept)?);
    }
    for &at in &stretch[1..] {
        let mut dearest = cost(at);
        while let [.., (before, _), (_, dropped)] = kept[..]
            && may_join(before, (at, dearest.max(dropped)))?
        {
            dearest = dearest.max(dropped);
            kept.pop();
        }
        kept.try_push((at, dearest))?;
    }
    Ok(kept)
}
