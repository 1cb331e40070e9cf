//! Jump point search (Harabor and Grastien, "Online graph pruning for pathfinding on grid maps", AAAI
//! 2011), for one pair of ends on plain ground, without a break.
//!
//! Of the many equally short routes it follows only those that take their diagonals first. Such a
//! route turns only where a wall ends, so A* can jump from one such cell to the next. With 4 moves,
//! vertical moves play the part of the diagonals. A jump also stops where a link leaves, and the route
//! may go on in any direction from the link's other end.

mod stops;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::Level;

use self::stops::Stops;
use super::{Found, Verdict};
use crate::Position;
use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::collections::paged::Paged;
use crate::limits::{Abort, MAX_CELLS, Memory, Meter};
use crate::route::mover::{Corners, Direction, Directions, Ground, Mover, Moves, Sense};
use crate::route::problem::{Distance, MAX_COST, Metric, Origin, Problem};

pub const NAME: &str = "jump point search";

/// The search's own length of a straight move, where the mover's lengths have too many ties.
const STRAIGHT: u64 = 1 << 31;
const SCANS_PER_WORK: usize = 4;
/// Of the bitmaps that a search needs, whether or not an earlier one has read them.
const BYTES_PER_WORK: u64 = 512;
/// A sweep may take this many steps away from the goal, and a straight jump this many in all. Both may
/// take more in a long search. The limits keep a short search on open ground from scanning the map.
const LEAST_PATIENCE: usize = 8;
const LEAST_JUMP: usize = 256;
/// No sweep is longer, so that the meter has its turn on a vast plain.
const LONGEST_SWEEP: usize = 128;

/// Whether the search is exact. Cells to avoid count as extras: a diagonal may pass them, unlike walls.
pub fn suits(Problem { mover, budget, .. }: &Problem) -> bool {
    let is_uniform =
        mover.terrain.is_none() && mover.extras.is_none() && mover.grid.forbidden.is_empty();
    *budget == 0
        && mover.size == 1
        && is_uniform
        && (mover.links.is_none() || lengths(mover) == mover.shortest_moves)
}

/// The lengths of a straight move and of a diagonal one. The pruning needs a diagonal to be longer
/// than one straight move and shorter than two.
fn lengths(mover: &Mover) -> [u64; 2] {
    match mover.shortest_moves {
        lengths if mover.moves == Moves::Four => lengths,
        [straight, diagonal] if diagonal == straight => [STRAIGHT, STRAIGHT + 1],
        [straight, diagonal] if diagonal == 2 * straight => [STRAIGHT, 2 * STRAIGHT - 1],
        lengths => lengths,
    }
}

#[derive(Clone, Copy)]
struct Node {
    length: u64,
    at: [u32; 2],
    parent: u32,
    /// The direction of the last move. The start has none, nor has the end of a link.
    arrival: Option<Direction>,
    is_expanded: bool,
}

impl Node {
    fn at(&self) -> Position {
        Position::new(self.at[0] as usize, self.at[1] as usize)
    }
}

#[derive(Default)]
pub struct JumpPoints {
    stops: Stops,
    /// For each cell, one more than the place of its node.
    ids: Paged<u32>,
    nodes: Vec<Node>,
    /// Key, distance and node, packed so that they compare without a branch.
    queue: BinaryHeap<Reverse<u128>>,
}

/// One search.
struct Jumper<'a> {
    buffers: &'a mut JumpPoints,
    mover: &'a Mover<'a>,
    goal: Position,
    /// The lengths of a straight move and of a diagonal one.
    lengths: [u64; 2],
    metric: Metric,
    /// The heuristic in place of that metric, on a map with links.
    by_links: Option<Distance>,
    cuts_corners: bool,
    /// The node that is being expanded, and its key as a number of straight moves.
    parent: u32,
    horizon: usize,
    scans: usize,
}

impl JumpPoints {
    pub fn search(
        &mut self,
        level: Level,
        problem: &Problem,
        (start, goal): (Position, Position),
        path: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Verdict, Abort> {
        let mover = &problem.mover;
        debug_assert!(suits(problem));
        meter.record(NAME);
        if start != goal && mover.hardness_at(goal) > 0 {
            return Ok(Verdict::NoRoute);
        }
        let cuts_corners = mover.moves == Moves::Eight && mover.corners != Corners::Never;
        self.stops.begin(level, mover, cuts_corners)?;
        self.ids.reset(mover.grid.bytes().len())?;
        self.nodes.clear();
        self.queue.clear();
        let lengths = lengths(mover);
        let metric = Metric::new(mover.moves, lengths);
        let by_links = match mover.links {
            // Every sum must leave room for one more link.
            Some(_) if mover.longest_route() >= MAX_COST => return Err(Abort::Overflow),
            // In a maze, no distance tells enough to pay for a look at each link.
            Some(_) if problem.sample.ground(mover) == Ground::Maze => Some(Distance::default()),
            Some(_) => Some(Distance::new(problem, Origin::Starts)?),
            None => None,
        };
        let (buffers, parent, horizon, scans) = (self, 0, 0, 0);
        let mut jumper = Jumper {
            buffers,
            mover,
            goal,
            lengths,
            metric,
            by_links,
            cuts_corners,
            parent,
            horizon,
            scans,
        };
        jumper.reach(start, 0, None)?;
        while let Some(Reverse(entry)) = jumper.buffers.queue.pop() {
            let node = &mut jumper.buffers.nodes[entry as u32 as usize];
            if std::mem::replace(&mut node.is_expanded, true) {
                continue;
            } else if node.at() == goal {
                let length = jumper.trace(entry as u32, path)?;
                return Ok(Verdict::Found(Found { length, breaks: 0 }));
            }
            let node = *node;
            jumper.parent = entry as u32;
            // No jump is longer than a map, and more might not fit a `usize`.
            jumper.horizon =
                ((entry >> 64) as u64 >> lengths[0].ilog2()).min(MAX_CELLS as u64) as usize;
            let before = jumper.buffers.stops.bytes();
            jumper.expand(node)?;
            if mover.links.is_some() {
                for link in mover.link_moves(node.at(), Sense::Leaving).filter(|it| it.breaks == 0)
                {
                    jumper.reach(link.at, node.length + link.length, None)?;
                }
            }
            let reading = ((jumper.buffers.stops.bytes() - before) / BYTES_PER_WORK) as usize;
            meter.spend(1 + reading + std::mem::take(&mut jumper.scans) / SCANS_PER_WORK)?;
            meter.hold(Memory::Search, jumper.buffers.bytes())?;
        }
        Ok(Verdict::NoRoute)
    }

    fn bytes(&self) -> u64 {
        self.stops.bytes()
            + self.ids.bytes()
            + (24 * self.nodes.len() + 16 * self.queue.len()) as u64
    }
}

impl Jumper<'_> {
    /// Jumps on in the natural directions, and in those that a wall forces.
    #[inline(always)]
    fn expand(&mut self, node: Node) -> Result<(), OutOfMemory> {
        let (mover, at, length) = (self.mover, node.at(), node.length);
        let (cell, stride) = (mover.grid.index(at), mover.grid.stride());
        let is_open = |cell, way: Direction| mover.hardness(way.next_cell(cell, stride)) == 0;
        let bit = |direction: Direction| 1u8 << direction.0;
        let ways = match node.arrival {
            None if mover.moves == Moves::Four => 0x0F,
            None => 0xFF,
            Some(ahead) if ahead.is_diagonal() => {
                let [vertical, horizontal] = ahead.parts();
                let mut ways = bit(ahead) | bit(vertical) | bit(horizontal);
                if self.cuts_corners {
                    for (back, on) in [(vertical, horizontal), (horizontal, vertical)] {
                        let turn = bit(back.opposite().and(on));
                        ways |= turn * u8::from(!is_open(cell, back.opposite()));
                    }
                }
                ways
            }
            Some(ahead) if self.sweeps(ahead) => 0x0F ^ bit(ahead.opposite()),
            Some(ahead) => {
                let behind = ahead.opposite().next_cell(cell, stride);
                let mut ways = bit(ahead);
                for side in ahead.perpendiculars() {
                    let diagonal = bit(ahead.and(side)) * u8::from(mover.moves == Moves::Eight);
                    ways |= match self.cuts_corners {
                        true => diagonal * u8::from(!is_open(cell, side)),
                        false => {
                            let is_forced = is_open(cell, side) & !is_open(behind, side);
                            (diagonal | bit(side)) * u8::from(is_forced)
                        }
                    };
                }
                ways
            }
        };
        for way in Directions::from_bits(ways) {
            match way.0 {
                0 | 1 if self.sweeps(way) => self.sweep::<false>(at, length, way)?,
                0 => drop(self.scan(at, length, (true, false))?),
                1 => drop(self.scan(at, length, (true, true))?),
                2 => drop(self.scan(at, length, (false, false))?),
                3 => drop(self.scan(at, length, (false, true))?),
                _ => self.sweep::<true>(at, length, way)?,
            }
        }
        Ok(())
    }

    /// Whether straight jumps branch off every cell in a straight direction.
    #[inline(always)]
    fn sweeps(&self, way: Direction) -> bool {
        self.mover.moves == Moves::Four && way.offset().1 == 0
    }

    /// Moves one cell at a time, with straight jumps from each. It pauses, as a node, once it has
    /// strayed far from the goal.
    #[inline(always)]
    fn sweep<const IS_DIAGONAL: bool>(
        &mut self,
        mut at: Position,
        mut length: u64,
        way: Direction,
    ) -> Result<(), OutOfMemory> {
        let (mover, (down, right)) = (self.mover, way.offset());
        let (mut cell, row) = (mover.grid.index(at), down * mover.grid.stride() as isize);
        let gap = |from: usize, to: usize, sign: isize| (to as isize - from as isize) * sign;
        let mut nearing = gap(at.row, self.goal.row, down);
        if IS_DIAGONAL {
            nearing = nearing.min(gap(at.col, self.goal.col, right));
        }
        let nearing = nearing.max(0) as usize;
        let is_open = |cell: usize, offset| mover.hardness(cell.wrapping_add_signed(offset)) == 0;
        for steps in 1.. {
            let sides = [row, right].map(|offset| cell.wrapping_add_signed(offset));
            if !is_open(cell, row + right) || IS_DIAGONAL && !mover.may_pass(sides) {
                break;
            }
            (at, cell) = (way.step(at), cell.wrapping_add_signed(row + right));
            length += self.lengths[usize::from(IS_DIAGONAL)];
            let is_forced = self.cuts_corners
                && (!is_open(cell, -row) & is_open(cell, right - row)
                    | !is_open(cell, -right) & is_open(cell, row - right));
            let has_link =
                || mover.links.is_some() && !mover.grid.links.at(at, Sense::Leaving).is_empty();
            if at == self.goal || is_forced || has_link() {
                return self.reach(at, length, Some(way));
            }
            let (first, second) = match IS_DIAGONAL {
                true => ((true, down > 0), (false, right > 0)),
                false => ((false, false), (false, true)),
            };
            let has_found = self.scan(at, length, first)? | self.scan(at, length, second)?;
            let patience = LEAST_PATIENCE + if has_found { 0 } else { self.horizon / 16 };
            if steps > (nearing + patience).min(LONGEST_SWEEP) {
                return self.reach(at, length, Some(way));
            }
        }
        Ok(())
    }

    /// Jumps straight, and tells whether that reached a jump point or the goal.
    #[inline(always)]
    fn scan(
        &mut self,
        from: Position,
        length: u64,
        heading @ (is_vertical, is_forward): (bool, bool),
    ) -> Result<bool, OutOfMemory> {
        self.scans += 1;
        let stop = self.buffers.stops.next(self.mover, from, heading, LEAST_JUMP + self.horizon)?;
        let split = |at: Position| if is_vertical { (at.col, at.row) } else { (at.row, at.col) };
        let ((line, along), (goal_line, goal)) = (split(from), split(self.goal));
        let to_goal = if is_forward { goal.wrapping_sub(along) } else { along.wrapping_sub(goal) };
        let steps = match line == goal_line && to_goal <= stop.steps {
            true => to_goal,
            false if stop.is_open => stop.steps,
            false => return Ok(false),
        };
        let along = if is_forward { along + steps } else { along - steps };
        let at = if is_vertical { Position::new(along, line) } else { Position::new(line, along) };
        let way = Direction(2 * u8::from(!is_vertical) + u8::from(is_forward));
        self.reach(at, length + steps as u64 * self.lengths[0], Some(way))?;
        Ok(true)
    }

    fn reach(
        &mut self,
        at: Position,
        length: u64,
        arrival: Option<Direction>,
    ) -> Result<(), OutOfMemory> {
        let JumpPoints { ids, nodes, queue, .. } = self.buffers;
        let (id, parent) = (ids.get_mut(self.mover.grid.index(at))?, self.parent);
        let node = Node {
            length,
            at: [at.row as u32, at.col as u32],
            parent,
            arrival,
            is_expanded: false,
        };
        match nodes.get_mut((*id as usize).wrapping_sub(1)) {
            Some(known) if known.length <= length => return Ok(()),
            Some(known) => *known = node,
            None => {
                nodes.try_push(node)?;
                *id = nodes.len() as u32;
            }
        }
        let ahead = match &self.by_links {
            Some(distance) => distance.from(at),
            None => self.metric.between(at, self.goal),
        };
        let tie = (ahead >> self.lengths[0].ilog2()) << 32 | u64::from(*id - 1);
        queue.try_reserve(1)?;
        queue.push(Reverse(u128::from(length + ahead) << 64 | u128::from(tie)));
        Ok(())
    }

    /// Fills `path` with the cells up to a node, and gives their length.
    fn trace(&self, mut id: u32, path: &mut Vec<u32>) -> Result<u64, OutOfMemory> {
        let (grid, nodes, mut length) = (self.mover.grid, &self.buffers.nodes, 0);
        let mut cell = grid.index(self.goal) as u32;
        path.clear();
        path.try_push(cell)?;
        while id != 0 {
            let node = nodes[id as usize];
            let (to, from) = (node.at(), nodes[node.parent as usize].at());
            id = node.parent;
            if node.arrival.is_none() {
                length += node.length - nodes[id as usize].length;
                cell = grid.index(from) as u32;
                path.try_push(cell)?;
                continue;
            }
            let (rows, cols) = (to.row.abs_diff(from.row), to.col.abs_diff(from.col));
            let up = from.row.cmp(&to.row) as i32 * grid.stride() as i32;
            let left = from.col.cmp(&to.col) as i32;
            // Backwards, the straight jump comes before the sweep.
            let legs = match self.mover.moves {
                Moves::Four => [(cols, left), (rows, up)],
                _ => [
                    (rows.abs_diff(cols), if rows > cols { up } else { left }),
                    (rows.min(cols), up + left),
                ],
            };
            path.try_reserve(rows + cols)?;
            for (count, offset) in legs {
                path.extend((0..count).map(|_| {
                    cell = cell.wrapping_add_signed(offset);
                    cell
                }));
            }
            length += Metric::new(self.mover.moves, self.mover.shortest_moves).across(rows, cols);
        }
        path.reverse();
        Ok(length)
    }
}
