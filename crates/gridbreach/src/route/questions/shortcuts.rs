//! The walls whose removal alone shortens the route without a break.

use crate::Position;
use crate::collections::fallible::TryVec;
use crate::limits::{Abort, Memory, Meter};
use crate::route::length::Length;
use crate::route::mover::Sense;
use crate::route::problem::{Origin, Problem, Weights};
use crate::route::search::tiles::Measure;
use crate::route::select::Searches;

/// The walls that are worth removing on their own. See [`Grid::shortcuts`](crate::Grid::shortcuts).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcuts {
    length: Option<Length>,
    walls: Vec<Shortcut>,
}

impl Shortcuts {
    /// The length of the best route without a break, if there is one.
    pub fn length(&self) -> Option<Length> {
        self.length
    }

    /// The walls, best first, and in reading order where they tie.
    pub fn walls(&self) -> &[Shortcut] {
        &self.walls
    }
}

/// One wall whose removal shortens the route without a break, or makes one possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    at: Position,
    length: Length,
    saves: Option<Length>,
}

impl Shortcut {
    /// Where the wall stands.
    pub fn at(&self) -> Position {
        self.at
    }

    /// The length of the route once the wall is gone.
    pub fn length(&self) -> Length {
        self.length
    }

    /// How much shorter that is, or `None` if there was no route before.
    pub fn saves(&self) -> Option<Length> {
        self.saves
    }
}

/// What a wall of the answer counts against the memory cap.
const SHORTCUT_BYTES: u64 = 56;

/// Searches over open cells from both ends. The route through a wall is the way to a neighbour, the
/// move into the wall, and the way on from there.
pub fn find(
    searches: &mut Searches,
    problem: &Problem,
    meter: &mut Meter,
) -> Result<Shortcuts, Abort> {
    let (mover, level, [outward, back]) =
        (&problem.mover, searches.settings.level, &mut searches.tiles);
    let measure =
        |origin| Measure { origin, weights: Weights { length: 1, breaks: 0 }, breaks_walls: false };
    back.begin(problem, measure(Origin::Goals), true, meter)?;
    let direct = back.reach_target(level, mover, u64::MAX, meter)?.map(|(length, _)| length);
    let to_beat = direct.unwrap_or(u64::MAX);
    meter.hold(Memory::Search, back.bytes())?;
    outward.begin(problem, measure(Origin::Starts), true, meter)?;
    outward.advance(level, mover, to_beat, meter)?;

    let mut walls = Vec::new();
    for (at, onward) in back.values(mover).filter(|&(at, _)| mover.hardness_at(at) > 0) {
        let steps = mover.all_moves(at, Sense::Entering);
        let arrival = steps.filter_map(|step| Some(outward.value(step.at)? + step.length)).min();
        if let Some(length) =
            arrival.map(|arrival| arrival + onward).filter(|&length| length < to_beat)
        {
            let saves = direct.map(|direct| mover.scale.length(direct - length));
            walls.try_push(Shortcut { at, length: problem.length(length)?, saves })?;
            meter.hold(Memory::Answer, SHORTCUT_BYTES * walls.len() as u64)?;
        }
    }
    walls.sort_unstable_by_key(|wall| (wall.length, wall.at));
    Ok(Shortcuts { length: direct.map(|direct| problem.length(direct)).transpose()?, walls })
}
