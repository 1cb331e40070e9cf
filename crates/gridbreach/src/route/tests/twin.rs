//! The plain twin of every search: Dijkstra over (position, breaks), written from the model alone.
//! It uses only the public API, since the fuzz target `engine` shares this file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use crate::{Cell, Corners, Grid, Length, Moves, Position, Route};

/// The twin's units to a length of 1. They hold quarters, and halves of the library's √2.
pub const UNIT: u64 = 80_782 * 4;
const ROOT_TWO: u64 = 114_243 * 4;

/// Pairs of length and breaks that no other beats, by rising length.
pub type Front = Vec<(u64, u32)>;

pub fn length(units: u64) -> Length {
    Length::from_f64(units as f64 / UNIT as f64).unwrap()
}

pub fn units(length: f64) -> u64 {
    (length * UNIT as f64).round() as u64
}

pub fn positions(grid: &Grid) -> impl Iterator<Item = Position> + use<> {
    let cols = grid.cols();
    (0..grid.rows() * cols).map(move |nth| Position::new(nth / cols, nth % cols))
}

/// A grid, and a query spelt out.
#[derive(Clone)]
pub struct Twin<'a> {
    pub grid: &'a Grid,
    pub starts: Vec<Position>,
    pub goals: Vec<Position>,
    pub budget: Option<u32>,
    pub price: Option<f64>,
    pub moves: Moves,
    pub corners: Corners,
    pub diagonal: Option<f64>,
    pub size: usize,
    /// The readings that the mover was given for some bytes.
    pub walls: BTreeMap<u8, u8>,
    pub max_hardness: u8,
    pub extras: BTreeMap<Position, f64>,
}

impl Twin<'_> {
    /// `None` for a solid cell, and off the map.
    pub fn hardness(&self, at: Position) -> Option<u8> {
        let byte = u8::from(self.grid.get(at)?);
        match self.walls.get(&byte) {
            Some(&reading) => Cell::from(reading).hardness(),
            None => Cell::from(byte).hardness().filter(|_| byte <= self.max_hardness),
        }
    }

    pub fn covered(&self, at: Position) -> impl Iterator<Item = Position> + use<> {
        let size = self.size;
        (0..size * size).map(move |nth| Position::new(at.row + nth / size, at.col + nth % size))
    }

    pub fn covers(&self, at: Position, cell: Position) -> bool {
        cell.row.wrapping_sub(at.row) < self.size && cell.col.wrapping_sub(at.col) < self.size
    }

    pub fn fits(&self, at: Position) -> bool {
        self.covered(at).all(|cell| self.hardness(cell).is_some())
    }

    /// The positions on the map from which the mover would cover a goal.
    pub fn ends(&self) -> Vec<Position> {
        let is_on_map = |&at: &Position| self.covered(at).all(|cell| self.grid.get(cell).is_some());
        let is_end = |&at: &Position| self.goals.iter().any(|&goal| self.covers(at, goal));
        positions(self.grid).filter(is_end).filter(is_on_map).collect()
    }

    /// A move's length on plain ground.
    pub fn plain_length(&self, is_diagonal: bool) -> u64 {
        if is_diagonal { self.diagonal.map_or(ROOT_TWO, units) } else { UNIT }
    }

    fn entered(&self, from: Position, to: Position) -> impl Iterator<Item = Position> {
        self.covered(to).filter(move |&cell| !self.covers(from, cell))
    }

    /// The length and breaks of the best move between two positions, if any is allowed.
    pub fn step(&self, from: Position, to: Position) -> Option<(u64, u32)> {
        self.plain_step(from, to).into_iter().chain(self.link_step(from, to)).min()
    }

    pub fn link_step(&self, from: Position, to: Position) -> Option<(u64, u32)> {
        let length = self.grid.link_length(from, to).filter(|_| from != to && self.fits(from))?;
        let (extra, breaks) = (*self.extras.get(&to).unwrap_or(&0.0), self.hardness(to)?.into());
        extra.is_finite().then(|| (units(length) + units(extra), breaks))
    }

    /// Whether the move to a neighbour is forbidden, or a part of either way round a diagonal.
    pub fn is_forbidden(&self, from: Position, to: Position) -> bool {
        let ways_round = [Position::new(from.row, to.col), Position::new(to.row, from.col)];
        ways_round
            .iter()
            .any(|via| self.grid.is_forbidden(from, via) || self.grid.is_forbidden(via, to))
    }

    pub fn open_sides_needed(&self) -> usize {
        match self.corners {
            Corners::Never => 2,
            Corners::Cut => 1,
            _ => 0,
        }
    }

    pub fn plain_step(&self, from: Position, to: Position) -> Option<(u64, u32)> {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        if rows.max(cols) != 1 || !self.fits(from) || !self.fits(to) || self.is_forbidden(from, to)
        {
            return None;
        }
        if rows == cols {
            // The side cells are those that only the two ways round would cover.
            let ways_round = [Position::new(from.row, to.col), Position::new(to.row, from.col)];
            let sides = ways_round
                .into_iter()
                .flat_map(|at| self.entered(from, at))
                .filter(|&cell| !self.covers(to, cell));
            let open = sides.filter(|&cell| self.hardness(cell) == Some(0)).count();
            if self.moves == Moves::Four || open < self.open_sides_needed() {
                return None;
            }
        }
        let (mut ground, mut extra, mut breaks) = (0f64, 0.0, 0);
        for cell in self.entered(from, to) {
            ground = ground.max(self.grid.terrain(cell)?);
            extra += self.extras.get(&cell).unwrap_or(&0.0);
            breaks += u32::from(self.hardness(cell)?);
        }
        let length = (ground * self.plain_length(rows == cols) as f64).round() as u64;
        extra.is_finite().then(|| (length + units(extra), breaks))
    }

    /// Every position that one move could lead to or from.
    pub fn around(&self, at: Position) -> impl Iterator<Item = Position> {
        let rows = at.row.saturating_sub(1)..=at.row + 1;
        let near = rows.flat_map(move |row| {
            (at.col.saturating_sub(1)..=at.col + 1).map(move |col| Position::new(row, col))
        });
        let links = self.grid.links().filter(move |link| link.from == at || link.to == at);
        near.chain(links.flat_map(|link| [link.from, link.to]))
    }

    /// The front of every position within the query's budget, from the starts.
    pub fn fronts(&self) -> BTreeMap<Position, Front> {
        let starts = self.starts.iter().filter(|&&at| self.fits(at));
        self.fronts_from(starts.map(|&at| (at, 0)), |at, to| self.step(at, to))
    }

    /// The same towards some ends, whose starting values count as length.
    pub fn fronts_towards(
        &self,
        ends: impl Iterator<Item = (Position, u64)>,
    ) -> BTreeMap<Position, Front> {
        self.fronts_from(ends.filter(|&(at, _)| self.fits(at)), |at, from| self.step(from, at))
    }

    fn fronts_from(
        &self,
        sources: impl Iterator<Item = (Position, u64)>,
        step: impl Fn(Position, Position) -> Option<(u64, u32)>,
    ) -> BTreeMap<Position, Front> {
        let (mut fronts, mut steps) = (BTreeMap::<_, Front>::new(), BTreeMap::<_, Vec<_>>::new());
        let mut queue: BinaryHeap<_> = sources.map(|(at, value)| Reverse((value, 0, at))).collect();
        while let Some(Reverse((length, breaks, at))) = queue.pop() {
            let front = fronts.entry(at).or_default();
            if front.last().is_some_and(|&(_, known)| known <= breaks) {
                continue;
            }
            front.push((length, breaks));
            let legal = || self.around(at).filter_map(|to| Some((to, step(at, to)?))).collect();
            for &mut (to, (more, hardness)) in steps.entry(at).or_insert_with(legal) {
                if breaks + hardness <= self.budget.unwrap_or(u32::MAX) {
                    queue.push(Reverse((length + more, breaks + hardness, to)));
                }
            }
        }
        fronts
    }

    pub fn cost(&self, (length, breaks): (u64, u32)) -> u128 {
        u128::from(length) + u128::from(units(self.price.unwrap_or(0.0))) * u128::from(breaks)
    }

    /// The pair that the objective prefers.
    pub fn preferred(&self, pairs: impl IntoIterator<Item = (u64, u32)>) -> Option<(u64, u32)> {
        let wants_fewest = self.budget.is_none() && self.price.is_none();
        pairs
            .into_iter()
            .min_by_key(|&pair| (if wants_fewest { pair.1 } else { 0 }, self.cost(pair), pair.1))
    }

    pub fn best(&self) -> Option<(u64, u32)> {
        self.preferred(arrivals(&self.fronts(), &self.ends()))
    }

    /// The fewest turns of any route to one of `ends` with exactly this length and these breaks.
    pub fn fewest_turns(&self, ends: &[Position], best: (u64, u32)) -> usize {
        let fronts = self.fronts();
        let mut queue: BinaryHeap<_> =
            self.starts.iter().map(|&at| Reverse((0, (0, 0), at, None))).collect();
        let mut seen = BTreeSet::new();
        while let Some(Reverse((turns, pair, at, heading))) = queue.pop() {
            if pair == best && ends.contains(&at) {
                return turns;
            }
            if fronts.get(&at).is_some_and(|front| front.contains(&pair))
                && seen.insert((pair, at, heading))
            {
                for (to, (length, breaks)) in
                    self.around(at).filter_map(|to| Some((to, self.step(at, to)?)))
                {
                    let next = Some([to.row as i64 - at.row as i64, to.col as i64 - at.col as i64]);
                    let is_jump = next.iter().flatten().any(|change| change.abs() > 1);
                    let turns =
                        turns + usize::from(heading.is_some() && (heading != next || is_jump));
                    queue.push(Reverse((turns, (pair.0 + length, pair.1 + breaks), to, next)));
                }
            }
        }
        panic!("no route has {best:?}");
    }

    /// Walks a route, checks all that it claims, and returns its length and breaks.
    pub fn certify(&self, route: &Route, starts: &[Position], ends: &[Position]) -> (u64, u32) {
        let path = route.path();
        assert!(starts.contains(&path[0]), "starts at {}", path[0]);
        assert!(ends.contains(&path[route.steps()]), "ends at {}", path[route.steps()]);
        let (mut units, mut breaks, mut broken) = (0, 0, Vec::new());
        for pair in path.windows(2) {
            let (more, hardness) = self.step(pair[0], pair[1]).expect("a legal move");
            (units, breaks) = (units + more, breaks + hardness);
            broken.extend(
                self.entered(pair[0], pair[1]).filter(|&cell| self.hardness(cell) != Some(0)),
            );
        }
        assert_eq!(
            (route.length(), route.breaks(), route.broken()),
            (length(units), breaks, &*broken)
        );
        (units, breaks)
    }

    /// As [`Twin::certify`], between the query's ends.
    pub fn certify_answer(&self, route: &Route) -> (u64, u32) {
        self.certify(route, &self.starts, &self.ends())
    }
}

/// Every pair of length and breaks that the fronts hold for any of `ends`.
pub fn arrivals(fronts: &BTreeMap<Position, Front>, ends: &[Position]) -> Front {
    ends.iter().filter_map(|end| fronts.get(end)).flatten().copied().collect()
}
