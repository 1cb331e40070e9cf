//! One move for each mover of a crowd, so that no two end on one cell.
//!
//! A mover claims its best free cell, and whoever stands there must then choose before anyone else.
//! If that one cannot leave, the first tries its next best. This is priority inheritance with
//! backtracking (Okumura et al., IJCAI 2019), in which a cycle of claims is allowed to turn.

use super::flow::Flow;
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::collections::paged::Paged;
use crate::route::mover::Sense;
use crate::route::problem::Problem;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Free,
    /// This mover stands here, and may yet leave.
    Held(u32),
    /// Some mover ends here, or several begin here.
    Taken,
}

#[derive(Default)]
pub struct Crowd {
    places: Paged<Place>,
    /// Each mover's last claim, from its turn on.
    claims: Vec<Option<Position>>,
    /// The movers that wait to learn whether the next one here leaves.
    chain: Vec<u32>,
}

impl Crowd {
    /// The movers must be on the map.
    pub fn advance(
        &mut self,
        (flow, problem): (&Flow, &Problem),
        movers: &mut [Position],
        budget: &dyn Fn(usize) -> u32,
    ) -> Result<(), OutOfMemory> {
        let (Self { places, claims, chain }, grid) = (self, problem.mover.grid);
        places.reset(grid.bytes().len())?;
        claims.clear();
        claims.try_resize(movers.len(), None)?;
        for (nth, &at) in (0..).zip(movers.iter()) {
            let place = places.get_mut(grid.index(at))?;
            *place = if *place == Place::Free { Place::Held(nth) } else { Place::Taken };
        }
        for first in 0..movers.len() {
            chain.clear();
            chain.try_extend(claims[first].is_none().then_some(first as u32))?;
            while let Some(nth) = chain.last().map(|&nth| nth as usize) {
                let is_free = |at| places.get(grid.index(at)) != Place::Taken;
                let best = best_move((flow, problem), (movers[nth], budget(nth)), is_free);
                let claim = *claims[nth].insert(best.unwrap_or(movers[nth]));
                match std::mem::replace(places.get_mut(grid.index(claim))?, Place::Taken) {
                    _ if best.is_none() => drop(chain.pop()),
                    Place::Held(other) if claims[other as usize].is_none() => {
                        chain.try_push(other)?
                    }
                    _ => break,
                }
            }
        }
        movers.iter_mut().zip(claims.iter().flatten()).for_each(|(at, claim)| *at = *claim);
        Ok(())
    }
}

/// The move to a free cell that leaves the best route, of those that lower the mover's cost.
fn best_move(
    (flow, problem): (&Flow, &Problem),
    (from, budget): (Position, u32),
    is_free: impl Fn(Position) -> bool,
) -> Option<Position> {
    let first = Some(flow.next_within(from, budget)).filter(|&next| next != from)?;
    if is_free(first) {
        return Some(first);
    }
    let (own, unit) = (flow.routes.real_cost(from, budget)?, problem.mover.scale.straight as f64);
    let moves = problem.mover.all_moves(from, Sense::Leaving).filter(|step| is_free(step.at));
    let totals = moves.filter_map(|step| {
        let rest = flow.routes.real_cost(step.at, budget.checked_sub(step.breaks as u32)?)?;
        (rest < own).then(|| (problem.cost(&step) as f64 / unit + rest, step.at))
    });
    totals.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}
