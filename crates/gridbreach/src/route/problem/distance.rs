//! The Manhattan or octile distance: the length of a route if the map had no obstacles, but still its
//! links. It is the consistent heuristic of A* (Hart, Nilsson and Raphael, 1968).

use super::checked::{Origin, Problem};
use crate::Position;
use crate::collections::fallible::{OutOfMemory, try_collect};
use crate::position::BoundingBox;
use crate::route::mover::{LinkGroup, Mover, Moves};

/// More targets than this are estimated by the one box around them all.
const MOST_TARGETS: usize = 4;

/// The lengths of a straight move and of a diagonal one, on open ground.
#[derive(Clone, Copy, Default)]
pub struct Metric {
    straight: u64,
    /// What a diagonal saves on two straight moves.
    saving: u64,
}

impl Metric {
    pub fn new(moves: Moves, [straight, diagonal]: [u64; 2]) -> Self {
        let saving =
            if moves == Moves::Eight { (2 * straight).saturating_sub(diagonal) } else { 0 };
        Self { straight, saving }
    }

    /// A mover's shortest moves, times a weight.
    #[inline]
    pub fn weighted(mover: &Mover, weight: u64) -> Self {
        // Smaller moves still give a lower bound, and keep it from overflowing.
        let most = u64::MAX >> 4 >> (mover.grid.rows() + mover.grid.cols()).ilog2();
        let [straight, diagonal] = mover.shortest_moves;
        let weighted = |length: u64| length.saturating_mul(weight).min(most);
        Self::new(mover.moves, [weighted(straight), weighted(diagonal)])
    }

    #[inline(always)]
    pub fn across(self, rows: usize, cols: usize) -> u64 {
        (rows + cols) as u64 * self.straight - rows.min(cols) as u64 * self.saving
    }

    #[inline(always)]
    pub fn between(self, a: Position, b: Position) -> u64 {
        self.across(a.row.abs_diff(b.row), a.col.abs_diff(b.col))
    }

    #[inline(always)]
    fn to_box(self, at: Position, BoundingBox { low, high }: BoundingBox) -> u64 {
        let gap = |at: usize, low: usize, high: usize| at.abs_diff(at.max(low).min(high));
        self.across(gap(at.row, low.row, high.row), gap(at.col, low.col, high.col))
    }

    #[inline(always)]
    fn gap(self, a: BoundingBox, b: BoundingBox) -> u64 {
        let (rows, cols) = a.gap(b);
        self.across(rows, cols)
    }
}

/// A box of positions, from each of which at least `value` of the way remains.
#[derive(Clone, Copy, Default)]
struct Target {
    area: BoundingBox,
    value: u64,
}

/// A lower bound on the length from any position to the nearest of some targets. The default has
/// no target, and is 0 everywhere.
#[derive(Clone, Default)]
pub struct Distance {
    metric: Metric,
    targets: [BoundingBox; MOST_TARGETS],
    count: usize,
    /// The entrances of the links that may shorten the way, by rising value.
    entrances: Vec<Target>,
}

impl Distance {
    /// Towards the other end, for a search that begins at `origin`.
    #[inline]
    pub fn new(problem: &Problem, origin: Origin) -> Result<Self, OutOfMemory> {
        Self::weighted(problem, origin, 1)
    }

    /// The distance times a weight.
    #[inline]
    pub fn weighted(problem: &Problem, origin: Origin, weight: u64) -> Result<Self, OutOfMemory> {
        let mut distance = Self::without_links(problem.targets(origin), &problem.mover, weight);
        if let Some(links) = problem.mover.links.filter(|_| weight > 0 && distance.has_target()) {
            distance.add_entrances(&links.groups, problem, origin, weight)?;
        }
        Ok(distance)
    }

    /// This is no bound on a map with links.
    pub fn without_links(targets: &[Position], mover: &Mover, weight: u64) -> Self {
        let mut distance = Self { metric: Metric::weighted(mover, weight), ..Self::default() };
        for group in targets.chunks(if targets.len() <= MOST_TARGETS { 1 } else { usize::MAX }) {
            distance.targets[distance.count] = BoundingBox::around(group);
            distance.count += 1;
        }
        distance
    }

    /// Dijkstra's algorithm over the links of an empty map, from the targets. It ends some way past
    /// the search's sources, and the entrances that are left take their value. So the bound stays
    /// consistent, and near ends pay for few links.
    fn add_entrances(
        &mut self,
        groups: &[LinkGroup],
        problem: &Problem,
        origin: Origin,
        weight: u64,
    ) -> Result<(), OutOfMemory> {
        let (metric, own) = (self.metric, usize::from(origin == Origin::Goals));
        let direct = |area| self.targets[..self.count].iter().map(move |it| metric.gap(area, *it));
        let direct = |area| direct(area).min().unwrap_or(0);
        let sources = BoundingBox::around([problem.starts, problem.goals][own]);
        // Obstacles make a route longer than its bound, so a search looks that far too.
        let past = |distance: u64| distance + distance / 2;
        let mut horizon = past(direct(sources));
        // Each group's entrance, its exit, and the length between them.
        let mut open = try_collect(groups.iter().map(|group| {
            let length = problem.mover.link_units(group.least_length).saturating_mul(weight);
            let (exit, length) = (group.ends[1 - own], length.min(horizon));
            (Target { area: group.ends[own], value: length + direct(exit) }, exit, length)
        }))?;
        self.entrances.try_reserve_exact(open.len())?;
        while let Some(nth) = (0..open.len()).min_by_key(|&nth| open[nth].0.value)
            && open[nth].0.value < horizon
        {
            let entrance @ Target { area, value } = open.swap_remove(nth).0;
            if area.low == area.high && self.from(area.low) <= value {
                continue;
            }
            self.entrances.push(entrance);
            horizon = horizon.min(past(value + metric.gap(area, sources)));
            for (other, exit, length) in &mut open {
                other.value = other.value.min(value + metric.gap(area, *exit) + *length);
            }
        }
        if !open.is_empty() {
            let corners = open.iter().flat_map(|(it, ..)| [it.area.low, it.area.high]);
            self.entrances.push(Target { area: BoundingBox::around(corners), value: horizon });
        }
        Ok(())
    }

    pub fn has_target(&self) -> bool {
        self.count > 0
    }

    #[inline(always)]
    pub fn from(&self, at: Position) -> u64 {
        self.least_sum([at], [0])
    }

    /// The least sum of a position's value and its distance. The positions lie in a line.
    #[inline(always)]
    pub fn least_sum<const N: usize>(&self, places: [Position; N], values: [u64; N]) -> u64 {
        let mut least = u64::MAX;
        if self.count == 0 {
            return values.into_iter().fold(least, u64::min);
        }
        for &area in &self.targets[..self.count] {
            for (at, value) in places.into_iter().zip(values) {
                least = least.min(value + self.metric.to_box(at, area));
            }
        }
        if self.entrances.is_empty() { least } else { self.by_links(&places, &values, least) }
    }

    #[inline(never)]
    fn by_links(&self, places: &[Position], values: &[u64], mut least: u64) -> u64 {
        let line = BoundingBox { low: places[0], high: places[places.len() - 1] };
        let lowest = values.iter().copied().fold(u64::MAX, u64::min);
        for &Target { area, value: rest } in &self.entrances {
            if lowest + rest >= least {
                break;
            } else if lowest + rest + self.metric.gap(line, area) < least {
                for (&at, value) in places.iter().zip(values) {
                    least = least.min(value + rest + self.metric.to_box(at, area));
                }
            }
        }
        least
    }
}
