//! A checked mover: the one value that turns a grid into a graph. It says which moves are legal, and
//! what each costs in length and in breaks.

use super::extras::ExtraMap;
use super::links::LinkSummary;
use super::rules::{Corners, Moves};
use super::scale::{Scale, round};
use crate::grid::{Direction, Directions, SOLID, Terrain, footprint};
use crate::{Grid, Position};

/// A legal move.
#[derive(Clone, Copy)]
pub struct Move {
    /// `None` for a link.
    pub direction: Option<Direction>,
    /// The other end, and its index in the grid.
    pub at: Position,
    pub cell: usize,
    pub length: u64,
    pub breaks: u64,
}

#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub grid: &'a Grid,
    pub terrain: Option<&'a Terrain>,
    /// The mover's reading of each cell byte, if it differs from the grid's.
    pub walls: Option<&'a [u8; 256]>,
    pub extras: Option<&'a ExtraMap>,
    pub links: Option<&'a LinkSummary>,
    pub moves: Moves,
    pub corners: Corners,
    pub size: usize,
    pub scale: Scale,
    /// No straight move and no diagonal one is shorter than these, though a link may be.
    pub shortest_moves: [u64; 2],
    /// No move is longer than this.
    pub longest_move: u64,
}

impl Mover<'_> {
    /// Works out the two bounds on a move's length.
    #[inline]
    pub fn with_bounds(self) -> Self {
        let [shortest_moves, longest_moves] = match self.terrain.map(Terrain::range) {
            Some((cheapest, dearest)) => [cheapest, dearest]
                .map(|cost| [self.ground_length(cost, false), self.ground_length(cost, true)]),
            None => [[self.scale.straight, self.scale.diagonal]; 2],
        };
        let extra = self.extras.map_or(0, |extras| self.scale.units(extras.greatest));
        let newly_covered = 2 * self.size as u64 - 1;
        let longest = longest_moves[usize::from(self.moves == Moves::Eight)];
        let longest = longest.max(self.links.map_or(0, |it| self.link_units(it.greatest_length)));
        Self {
            shortest_moves,
            longest_move: longest.saturating_add(extra.saturating_mul(newly_covered)),
            ..self
        }
    }

    /// Whether every move has the same length, and the mover covers one cell.
    pub fn has_unit_moves(&self) -> bool {
        self.moves == Moves::Four && self.size == 1 && self.is_on_plain_ground()
    }

    /// Whether it has no terrain, extra length, link or forbidden move. It may avoid cells.
    pub fn is_on_plain_ground(&self) -> bool {
        self.terrain.is_none()
            && self.extras.is_none_or(|extras| extras.greatest == 0.0)
            && self.grid.is_regular()
    }

    /// More than the length of any route that visits no position twice. It saturates.
    pub fn longest_route(&self) -> u64 {
        self.longest_move.saturating_mul((self.grid.rows() * self.grid.cols()) as u64)
    }

    pub fn has_avoided_cells(&self) -> bool {
        self.extras.is_some_and(|extras| extras.has_avoided)
    }

    #[inline(always)]
    pub fn directions(&self) -> Directions {
        if self.moves == Moves::Four { Directions::STRAIGHT } else { Directions::ALL }
    }

    /// A cell's byte as the mover reads it.
    #[inline(always)]
    pub fn hardness(&self, cell: usize) -> u8 {
        let byte = self.grid.bytes()[cell];
        self.walls.map_or(byte, |walls| walls[usize::from(byte)])
    }

    #[inline(always)]
    pub fn hardness_at(&self, at: Position) -> u8 {
        self.hardness(self.grid.index(at))
    }

    /// As [`Mover::hardness`], but an avoided cell is solid.
    #[inline(always)]
    pub fn hardness_to_enter(&self, cell: usize) -> u8 {
        if self.extra(cell).is_finite() { self.hardness(cell) } else { SOLID }
    }

    /// Fills `run` with [`Mover::hardness_to_enter`] of the cells from `first` on.
    #[inline(always)]
    pub fn read_run(&self, first: usize, run: &mut [u8]) {
        run.copy_from_slice(&self.grid.bytes()[first..][..run.len()]);
        if self.walls.is_some() || self.extras.is_some() {
            self.reread_run(first, run);
        }
    }

    #[inline(never)]
    fn reread_run(&self, first: usize, run: &mut [u8]) {
        if let Some(walls) = self.walls {
            run.iter_mut().for_each(|byte| *byte = walls[usize::from(*byte)]);
        }
        if let Some(extras) = self.extras {
            extras.lengths.for_each_part(first, run.len(), |offset, lengths| {
                for (byte, length) in run[offset..].iter_mut().zip(lengths) {
                    *byte = if length.is_finite() { *byte } else { SOLID };
                }
            });
        }
    }

    /// Whether the mover may stand at a position: on the map, and on no solid cell.
    #[inline(always)]
    pub fn fits(&self, at: Position) -> bool {
        let is_free = |cell| self.hardness_at(cell) != SOLID;
        self.is_on_map(at)
            && is_free(at)
            && (self.size == 1 || footprint(at, self.size).all(is_free))
    }

    /// The length of a move over ground of this cost.
    #[inline(always)]
    pub fn ground_length(&self, cost: f64, is_diagonal: bool) -> u64 {
        let units = if is_diagonal { self.scale.diagonal } else { self.scale.straight };
        round(cost * units as f64).max(1)
    }

    /// The move in one direction from a position at which the mover fits, if it is legal.
    #[inline(always)]
    pub fn step(&self, from: Position, direction: Direction) -> Option<Move> {
        if self.size > 1 {
            return self.large_step(from, direction);
        }
        let (origin, (rows, cols)) = (self.grid.index(from), direction.offset());
        let ahead = origin.wrapping_add_signed(rows * self.grid.stride() as isize);
        let cell = ahead.wrapping_add_signed(cols);
        let (hardness, is_diagonal) = (self.hardness(cell), direction.is_diagonal());
        if hardness == SOLID
            || is_diagonal && !self.may_pass([ahead, origin.wrapping_add_signed(cols)])
            || self.grid.forbidden.contains(origin, direction)
        {
            return None;
        }
        let length = self.length_to_enter(cell, is_diagonal)?;
        let (at, direction) = (direction.step(from), Some(direction));
        Some(Move { direction, at, cell, length, breaks: hardness.into() })
    }

    /// The length of a move that newly covers one cell, unless that is avoided.
    #[inline(always)]
    pub fn length_to_enter(&self, cell: usize, is_diagonal: bool) -> Option<u64> {
        let plain = if is_diagonal { self.scale.diagonal } else { self.scale.straight };
        let length = match self.terrain {
            None => plain,
            Some(Terrain::Whole { costs, .. }) => plain * u64::from(costs[cell]),
            Some(Terrain::Real { costs, .. }) => self.ground_length(costs[cell], is_diagonal),
        };
        if self.extras.is_some() { self.with_extra(length, cell) } else { Some(length) }
    }

    /// The move that arrives at `to` from its neighbour in one direction, seen from `to`. The mover
    /// must fit there, unless it covers one cell.
    pub fn step_back(&self, to: Position, direction: Direction) -> Option<Move> {
        let from = Some(direction.step(to)).filter(|&from| self.is_on_map(from))?;
        if direction.newly_covered(from, self.size).any(|at| self.hardness_at(at) == SOLID) {
            return None;
        }
        let step = self.step(from, direction.opposite())?;
        Some(Move { direction: Some(direction), at: from, cell: self.grid.index(from), ..step })
    }

    fn large_step(&self, from: Position, direction: Direction) -> Option<Move> {
        let at = Some(direction.step(from)).filter(|&at| self.is_on_map(at))?;
        let sides = || direction.side_cells(from, self.size).map(|side| self.grid.index(side));
        if direction.is_diagonal() && !self.may_pass(sides()) {
            return None;
        }
        let (mut ground, mut extras, mut breaks) = (0f64, 0, 0);
        for cell in direction.newly_covered(at, self.size).map(|cell| self.grid.index(cell)) {
            breaks += u64::from(Some(self.hardness(cell)).filter(|&hardness| hardness != SOLID)?);
            ground = ground.max(self.terrain.map_or(1.0, |terrain| terrain.get(cell)));
            extras = self.with_extra(extras, cell)?;
        }
        let length = self.ground_length(ground, direction.is_diagonal()).saturating_add(extras);
        Some(Move { direction: Some(direction), at, cell: self.grid.index(at), length, breaks })
    }

    /// The side cells that a diagonal needs open.
    pub fn open_sides(&self) -> u8 {
        self.corners.open_sides()
    }

    #[inline(always)]
    pub fn may_pass(&self, sides: [usize; 2]) -> bool {
        let [a, b] = sides.map(|side| self.hardness(side) == 0);
        match self.corners {
            Corners::Never => a & b,
            Corners::Cut => a | b,
            Corners::Squeeze => true,
        }
    }

    #[inline(always)]
    pub fn extra(&self, cell: usize) -> f64 {
        self.extras.map_or(0.0, |extras| extras.lengths.get(cell))
    }

    /// `None` if the cell is avoided.
    #[inline(always)]
    pub(super) fn with_extra(&self, length: u64, cell: usize) -> Option<u64> {
        let extra = self.extra(cell);
        extra.is_finite().then(|| length.saturating_add(self.scale.units(extra)))
    }

    fn is_on_map(&self, at: Position) -> bool {
        at.row <= self.grid.rows() - self.size && at.col <= self.grid.cols() - self.size
    }
}
