//! The connected components of the positions that a mover can reach, kept exact under edits.
//!
//! Each position has a label, and a union-find structure says which labels are one component. An
//! opening joins labels. After a new wall, two searches spread in turn from its neighbours, until
//! they meet or one runs out of cells (Even and Shiloach, "An on-line edge-deletion problem", JACM
//! 28(1), 1981). So an edit costs about as much as the smaller side of it.

use super::options::Options;
use super::rules::Moves;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::collections::union_find::UnionFind;
use crate::grid::{BLOCK, Changes, Direction, SOLID, footprint};
use crate::{Grid, Position, Regions};

/// The cells that a route may enter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    Open,
    ThroughWalls,
}

/// The flags of a cell: it lets a diagonal pass, its reading allows entering, the mover avoids it,
/// and the mover may enter all that it covers from there.
const OPEN: u8 = 1;
const PASSABLE: u8 = 2;
const AVOIDED: u8 = 4;
const NODE: u8 = 8;

/// A move, as offsets from its cell to the next and to the two side cells.
#[derive(Clone, Copy)]
struct Offsets {
    direction: Direction,
    next: isize,
    sides: [isize; 2],
    open_sides_needed: u8,
}

pub struct Components {
    seen: Changes,
    moves_revision: u64,
    size: usize,
    moves: Vec<Offsets>,
    /// [`OPEN`] and [`PASSABLE`] for each byte of the grid.
    readings: [u8; 256],
    /// These two are laid out like the grid's cells.
    flags: Vec<u8>,
    labels: Vec<u32>,
    sets: UnionFind,
    queues: [Vec<u32>; 2],
    /// The cells that this update has looked at.
    work: usize,
}

impl Components {
    /// An upper bound, for the cap on memory.
    pub const BYTES_PER_CELL: u64 = 16;

    pub fn new(grid: &Grid, options: &Options, passage: Passage) -> Result<Self, OutOfMemory> {
        let hardest = if passage == Passage::Open { 0 } else { SOLID - 1 };
        let readings = std::array::from_fn(|byte| {
            let hardness = options.reading(byte as u8);
            (OPEN * u8::from(hardness == 0)) | (PASSABLE * u8::from(hardness <= hardest))
        });
        let mut flags =
            fallible::try_collect(grid.bytes().iter().map(|&byte| readings[usize::from(byte)]))?;
        for &(at, _) in options.extras.as_slice().iter().filter(|(_, extra)| extra.is_infinite()) {
            flags[grid.index(at)] |= AVOIDED;
        }
        mark_nodes(&mut flags, grid.stride(), options.size)?;
        let mut components = Self {
            seen: grid.changes().try_clone()?,
            moves_revision: grid.moves_revision(),
            size: options.size,
            moves: offsets(grid, options)?,
            readings,
            labels: fallible::zeroed(flags.len())?,
            flags,
            sets: UnionFind::default(),
            queues: Default::default(),
            work: 0,
        };
        components.label_all(grid)?;
        Ok(components)
    }

    pub fn is_up_to_date(&self, grid: &Grid) -> bool {
        self.seen.revision() == grid.revision()
    }

    /// Follows the grid's edits. `None` if starting afresh is cheaper, or the links or the forbidden
    /// moves have changed.
    pub fn updated(mut self, grid: &Grid) -> Result<Option<Self>, OutOfMemory> {
        if !self.seen.is_related_to(grid.changes()) || self.moves_revision != grid.moves_revision()
        {
            return Ok(None);
        }
        let (mut seen, most) = (std::mem::take(&mut self.seen), self.flags.len() + 1024);
        let is_cheap = |components: &Self| components.work.max(components.sets.len()) < most;
        self.work = 0;
        seen.catch_up(grid.changes(), |corner| {
            for row in corner.row..grid.rows().min(corner.row + BLOCK) {
                for col in corner.col..grid.cols().min(corner.col + BLOCK) {
                    let (at, cell) = (Position::new(row, col), grid.index((row, col).into()));
                    let reading = self.readings[usize::from(grid.bytes()[cell])];
                    if reading != self.flags[cell] & (OPEN | PASSABLE) && is_cheap(&self) {
                        self.edit(grid, at, reading)?;
                    }
                }
            }
            Ok::<_, OutOfMemory>(())
        })?;
        self.seen = seen;
        Ok(Some(self).filter(is_cheap))
    }

    /// Whether some start and some goal lie in one component. `None` if a start lies in none, as
    /// on a wall, since a route may still leave it.
    pub fn joins(
        &self,
        grid: &Grid,
        starts: &[Position],
        goals: &[Position],
    ) -> Result<Option<bool>, OutOfMemory> {
        let component = |&at: &Position| self.component(grid.index(at));
        let mut ends = goals.iter().filter_map(component);
        if let [start] = starts {
            return Ok(component(start).map(|start| ends.any(|goal| goal == start)));
        }
        let mut sorted = fallible::try_collect(starts.iter().map(component))?;
        sorted.sort_unstable();
        let is_known = sorted.first() != Some(&None);
        Ok(is_known.then(|| ends.any(|goal| sorted.binary_search(&Some(goal)).is_ok())))
    }

    pub fn regions(&self, grid: &Grid) -> Result<Regions, OutOfMemory> {
        let mut numbers = fallible::zeroed::<u32>(self.sets.len())?;
        let mut labels = fallible::zeroed(grid.rows() * grid.cols())?;
        let (mut sizes, mut cells) = (Vec::new(), Vec::new());
        for (row, labels) in labels.chunks_mut(grid.cols()).enumerate() {
            for (col, label) in labels.iter_mut().enumerate() {
                let at = Position::new(row, col);
                let Some(component) = self.component(grid.index(at)) else { continue };
                let number = &mut numbers[component as usize];
                if *number == 0 {
                    cells.try_push(at)?;
                    sizes.try_push(0)?;
                    *number = cells.len() as u32;
                }
                sizes[*number as usize - 1] += 1;
                *label = *number;
            }
        }
        Regions::new(grid, labels, sizes, cells)
    }

    fn component(&self, cell: usize) -> Option<u32> {
        self.is_node(cell).then(|| self.sets.find(self.labels[cell]))
    }

    #[inline(always)]
    fn is_node(&self, cell: usize) -> bool {
        self.flags[cell] & NODE != 0
    }

    /// Where a move from a node leads, if it or its reverse is allowed.
    #[inline(always)]
    fn follow(&self, grid: &Grid, cell: usize, offsets: Offsets) -> Option<usize> {
        let next = cell.wrapping_add_signed(offsets.next);
        let open = |side: isize| self.flags[cell.wrapping_add_signed(side)] & OPEN;
        let may_pass =
            || open(offsets.sides[0]) + open(offsets.sides[1]) >= offsets.open_sides_needed;
        (self.is_node(next) && may_pass() && !grid.is_parted(cell, offsets.direction))
            .then_some(next)
    }

    /// Lists the nodes that a move or a link joins to a node.
    fn list_joined(
        &self,
        grid: &Grid,
        cell: usize,
        list: &mut Vec<usize>,
    ) -> Result<(), OutOfMemory> {
        list.clear();
        list.try_extend(self.moves.iter().filter_map(|&offsets| self.follow(grid, cell, offsets)))?;
        if !grid.links.is_empty() {
            list.try_extend(grid.linked_cells(grid.position(cell)).filter(|&it| self.is_node(it)))?;
        }
        Ok(())
    }

    /// Gives each run of nodes in a row a label, and joins it to those of the row above.
    fn label_all(&mut self, grid: &Grid) -> Result<(), OutOfMemory> {
        let upward = fallible::try_collect(self.moves.iter().copied().filter(|it| it.next < -1))?;
        let mut label = 0;
        for cell in 1..self.flags.len() {
            if !self.is_node(cell) {
                continue;
            }
            if !self.is_node(cell - 1) || grid.is_parted(cell, Direction::LEFT) {
                label = self.sets.add()?;
            }
            self.labels[cell] = label;
            for &offsets in &upward {
                if let Some(above) = self.follow(grid, cell, offsets) {
                    self.sets.join(label, self.labels[above]);
                }
            }
        }
        for [from, to] in grid.links().map(|link| [link.from, link.to].map(|at| grid.index(at))) {
            if self.is_node(from) && self.is_node(to) {
                self.sets.join(self.labels[from], self.labels[to]);
            }
        }
        Ok(())
    }

    fn edit(&mut self, grid: &Grid, at: Position, reading: u8) -> Result<(), OutOfMemory> {
        let (cell, size) = (grid.index(at), self.size);
        let has_opened = reading & !self.flags[cell] != 0;
        self.flags[cell] = self.flags[cell] & !(OPEN | PASSABLE) | reading;
        // Every move that changes begins at a position that covers the cell, next to one, or at
        // the other end of a link.
        let span = |middle: usize, side: usize| {
            middle.saturating_sub(size)..(middle + 2).min(side + 1 - size)
        };
        let window = || {
            let row = move |row| span(at.col, grid.cols()).map(move |col| Position::new(row, col));
            span(at.row, grid.rows()).flat_map(row)
        };
        self.work += (size + 2).pow(2).saturating_mul(size * size);
        if self.work > self.flags.len() + 1024 {
            return Ok(());
        }
        for position in window() {
            let cell = grid.index(position);
            let is_node = footprint(position, size).all(|at| may_enter(self.flags[grid.index(at)]));
            if is_node && !self.is_node(cell) {
                self.labels[cell] = self.sets.add()?;
            }
            self.flags[cell] = self.flags[cell] & !NODE | (NODE * u8::from(is_node));
        }

        // One neighbour for each component that has been met so far.
        let (mut known, mut joined) = (Vec::new(), Vec::new());
        'window: for cell in window().map(|at| grid.index(at)).chain(grid.linked_cells(at)) {
            if !self.is_node(cell) {
                continue;
            }
            if has_opened {
                self.list_joined(grid, cell, &mut joined)?;
                joined
                    .iter()
                    .for_each(|&next| self.sets.join(self.labels[cell], self.labels[next]));
                continue;
            }
            for other in known.iter_mut().rev() {
                if self.component(*other) == self.component(cell)
                    && (*other == cell || self.meet(grid, [*other, cell], &mut joined)?)
                {
                    *other = cell;
                    continue 'window;
                }
            }
            known.try_push(cell)?;
        }
        Ok(())
    }

    /// Tells whether two nodes that count as one component are still joined. If not, one side
    /// becomes a component of its own.
    fn meet(
        &mut self,
        grid: &Grid,
        ends: [usize; 2],
        joined: &mut Vec<usize>,
    ) -> Result<bool, OutOfMemory> {
        let marks =
            [self.sets.add_to(self.labels[ends[0]])?, self.sets.add_to(self.labels[ends[0]])?];
        for side in 0..2 {
            self.labels[ends[side]] = marks[side];
            self.queues[side].clear();
            self.queues[side].try_push(ends[side] as u32)?;
        }
        for turn in 0.. {
            let side = turn % 2;
            let Some(&cell) = self.queues[side].get(turn / 2) else {
                self.sets.detach(marks[side]);
                break;
            };
            self.work += 1;
            self.list_joined(grid, cell as usize, joined)?;
            for &next in joined.iter() {
                if self.labels[next] == marks[1 - side] {
                    return Ok(true);
                } else if self.labels[next] != marks[side] {
                    self.labels[next] = marks[side];
                    self.queues[side].try_push(next as u32)?;
                }
            }
        }
        Ok(false)
    }
}

fn may_enter(flags: u8) -> bool {
    flags & (PASSABLE | AVOIDED) == PASSABLE
}

/// Marks the top-left cell of each square of this size that may be entered.
fn mark_nodes(flags: &mut [u8], stride: usize, size: usize) -> Result<(), OutOfMemory> {
    if size == 1 {
        flags.iter_mut().for_each(|flags| *flags |= NODE * u8::from(may_enter(*flags)));
        return Ok(());
    }
    // The cells from here to the right, and for each column the rows from here down that have enough.
    let (mut width, mut heights) = (0, fallible::zeroed::<usize>(stride)?);
    for (cell, flags) in flags.iter_mut().enumerate().rev() {
        width = if may_enter(*flags) { width + 1 } else { 0 };
        let height = &mut heights[cell % stride];
        *height = if width >= size { *height + 1 } else { 0 };
        *flags |= NODE * u8::from(*height >= size);
    }
    Ok(())
}

fn offsets(grid: &Grid, options: &Options) -> Result<Vec<Offsets>, OutOfMemory> {
    let from = Position::new(1, 1);
    let offset = |to: Position| grid.index(to) as isize - grid.index(from) as isize;
    let needed = options.corners.open_sides();
    let directions = (0..if options.moves == Moves::Four { 4 } else { 8 }).map(Direction);
    fallible::try_collect(directions.map(|direction| {
        let next = offset(direction.step(from));
        match direction.is_diagonal() {
            true => {
                let sides = direction.side_cells(from, options.size).map(offset);
                Offsets { direction, next, sides, open_sides_needed: needed }
            }
            false => Offsets { direction, next, sides: [0; 2], open_sides_needed: 0 },
        }
    }))
}
