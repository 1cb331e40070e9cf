//! A grid's links as a mover's moves, and what every query must know about all of them.

use super::scale::finest_scale;
use super::{Move, Mover, Sense};
use crate::collections::fallible::{OutOfMemory, TryVec, try_collect};
use crate::grid::SOLID;
use crate::position::BoundingBox;
use crate::{Grid, Link, Position};

/// A heuristic takes time that grows with the square of this.
const MOST_GROUPS: usize = 128;

/// Some links, of which a heuristic assumes that any entrance leads to any exit.
#[derive(Clone, Copy)]
pub struct LinkGroup {
    /// Around the cells that they leave, and those that they enter.
    pub ends: [BoundingBox; 2],
    pub least_length: f64,
}

#[derive(Default)]
pub struct LinkSummary {
    revision: u64,
    pub least_length: f64,
    pub greatest_length: f64,
    pub finest_scale: u64,
    /// One for each link, unless they are many.
    pub groups: Vec<LinkGroup>,
}

impl LinkSummary {
    /// `None` for a grid without links.
    #[inline]
    pub fn of(&mut self, grid: &Grid) -> Result<Option<&Self>, OutOfMemory> {
        if !grid.links.is_empty() && self.revision != grid.moves_revision() {
            *self = Self::new(grid)?;
        }
        Ok((!grid.links.is_empty()).then_some(self))
    }

    fn new(grid: &Grid) -> Result<Self, OutOfMemory> {
        // Links that lead the same way, as between two floors or two edges, make the tightest groups.
        let key = |link: Link| {
            let [from, to] = [link.from, link.to].map(|at| grid.index(at) as u64);
            (to.wrapping_sub(from), from)
        };
        let mut keys = try_collect(grid.links().map(key))?;
        crate::collections::sort(&mut keys);
        let mut groups = Vec::new();
        for group in keys.chunks(keys.len().div_ceil(MOST_GROUPS)) {
            let links = group.iter().map(|&(offset, from)| {
                [from, from.wrapping_add(offset)].map(|cell| grid.position(cell as usize))
            });
            let lengths = links.clone().filter_map(|[from, to]| grid.link_length(from, to));
            groups.try_push(LinkGroup {
                ends: [0, 1].map(|end| BoundingBox::around(links.clone().map(|ends| ends[end]))),
                least_length: lengths.fold(f64::INFINITY, f64::min),
            })?;
        }
        let lengths = grid.links().map(|link| link.length);
        Ok(Self {
            revision: grid.moves_revision(),
            least_length: lengths.clone().fold(f64::INFINITY, f64::min),
            greatest_length: lengths.clone().fold(0.0, f64::max),
            finest_scale: finest_scale(lengths),
            groups,
        })
    }
}

impl Mover<'_> {
    /// The units in a link's length.
    #[inline]
    pub fn link_units(&self, length: f64) -> u64 {
        self.scale.units(length).max(1)
    }

    /// The move along a link, as seen from the end that has it in this sense, if it is legal.
    pub fn along(&self, link: &Link, sense: Sense) -> Option<Move> {
        let (entered, at) = (self.grid.index(link.to), link.ends(sense)[1]);
        let hardness = self.hardness(entered);
        if hardness == SOLID || self.hardness_at(link.from) == SOLID || link.from == link.to {
            return None;
        }
        let length = self.with_extra(self.link_units(link.length), entered)?;
        Some(Move {
            direction: None,
            at,
            cell: self.grid.index(at),
            length,
            breaks: hardness.into(),
        })
    }

    /// The legal moves along the links that leave or enter a position.
    #[inline]
    pub fn link_moves(&self, at: Position, sense: Sense) -> impl Iterator<Item = Move> {
        self.grid.links.at(at, sense).iter().filter_map(move |link| self.along(link, sense))
    }

    /// Every legal move that leaves or enters a position.
    #[inline]
    pub fn all_moves(&self, at: Position, sense: Sense) -> impl Iterator<Item = Move> {
        let steps = self.directions().filter_map(move |direction| match sense {
            Sense::Leaving => self.step(at, direction),
            Sense::Entering => self.step_back(at, direction),
        });
        steps.chain(self.link_moves(at, sense))
    }
}
