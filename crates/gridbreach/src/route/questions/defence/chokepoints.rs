//! The positions at which a new block of walls would cut some start off.
//!
//! It halves the positions again and again. For each part it joins all the cells that none of its
//! blocks covers, in a union-find structure that can undo its joins. If every start then has its
//! route, the part holds no chokepoint. This takes O(*A* log *A*) joins at most.

use super::articulation;
use super::graph::{OpenGraph, needs_diagonals};
use crate::Position;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::collections::undoable_sets::UndoableSets;
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::{Direction, Directions};
use crate::route::problem::{BoundingBox, Problem};

const NAME: &str = "divide and conquer";
const BYTES_PER_CELL: u64 = 40;
/// The cell of the grid's border whose set holds the goals.
const GOALS: usize = 0;

/// The flags of a cell.
const IS_START: u8 = 1;
const IS_GOAL: u8 = 2;
const MAY_ENTER: u8 = 4;
/// No block of the current part covers it.
const IS_PRESENT: u8 = 8;

/// The positions at which one new wall, or a block of them, would cut a start off. See
/// [`Grid::chokepoints`](crate::Grid::chokepoints).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chokepoints {
    cells: Vec<Position>,
}

impl Chokepoints {
    /// The cells, or the blocks' top-left cells, in reading order.
    pub fn cells(&self) -> &[Position] {
        &self.cells
    }
}

/// `None` if some start has no route without a break. Every move must have its reverse.
pub fn find(
    problem: &Problem,
    footprint: (usize, usize),
    meter: &mut Meter,
) -> Result<Option<Chokepoints>, Abort> {
    let (mover, grid) = (&problem.mover, problem.mover.grid);
    if footprint == (1, 1) && grid.is_regular() && !needs_diagonals(mover) {
        return Ok(articulation::find(problem, meter)?.map(|cells| Chokepoints { cells }));
    }
    meter.record(NAME);
    meter.hold(Memory::Search, BYTES_PER_CELL * problem.map_area())?;
    let may_enter = |cell| MAY_ENTER * u8::from(mover.hardness_to_enter(cell) == 0);
    let mut flags = fallible::try_collect((0..grid.bytes().len()).map(may_enter))?;
    problem.starts.iter().for_each(|&at| flags[grid.index(at)] |= IS_START);
    problem.goals.iter().for_each(|&at| flags[grid.index(at)] |= IS_GOAL);
    let mut search = Search {
        graph: OpenGraph::new(mover, meter)?,
        starts: problem.starts,
        footprint,
        sets: UndoableSets::new(flags.len())?,
        flags,
        cells: Vec::new(),
    };
    let whole = BoundingBox::around([(0, 0), (grid.rows() - 1, grid.cols() - 1)]);
    if search.with_cells((whole, None), meter, |it, _| Ok(it.first_cut_off(0)))?.is_some() {
        return Ok(None);
    }
    let mut sites = search.sites()?;
    search.visit((&mut sites, whole), 0, meter)?;
    crate::collections::sort(&mut search.cells);
    Ok(Some(Chokepoints { cells: search.cells }))
}

struct Search<'a> {
    graph: OpenGraph<'a>,
    starts: &'a [Position],
    footprint: (usize, usize),
    flags: Vec<u8>,
    sets: UndoableSets,
    cells: Vec<Position>,
}

impl Search<'_> {
    /// The positions at which a block covers only open cells, and no end.
    fn sites(&self) -> Result<Vec<Position>, OutOfMemory> {
        let (mover, grid) = (self.graph.mover, self.graph.mover.grid);
        // The free cells from here to the right, and for each column the rows from here down with enough.
        let (mut sites, mut heights) = (Vec::new(), fallible::zeroed::<usize>(grid.cols())?);
        for row in (0..grid.rows()).rev() {
            let mut width = 0;
            for (col, height) in heights.iter_mut().enumerate().rev() {
                let cell = grid.index(Position::new(row, col));
                let is_free =
                    mover.hardness(cell) == 0 && self.flags[cell] & (IS_START | IS_GOAL) == 0;
                width = if is_free { width + 1 } else { 0 };
                *height = if width >= self.footprint.1 { *height + 1 } else { 0 };
                if *height >= self.footprint.0 {
                    sites.try_push(Position::new(row, col))?;
                }
            }
        }
        Ok(sites)
    }

    /// Just the cells in `absent` are not present, and the starts before `first` have their routes.
    fn visit(
        &mut self,
        (sites, absent): (&mut [Position], BoundingBox),
        first: usize,
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        if sites.is_empty() {
            return Ok(());
        }
        let around @ BoundingBox { low, high } = BoundingBox::around(sites.iter());
        let high = Position::new(high.row + self.footprint.0 - 1, high.col + self.footprint.1 - 1);
        let covered = BoundingBox { low, high };
        self.with_cells((absent, Some(covered)), meter, |search, meter| {
            let Some(first) = search.first_cut_off(first) else { return Ok(()) };
            if let [only] = *sites {
                return Ok(search.cells.try_push(only)?);
            }
            let ((rows, cols), mut count) = (around.size(), 0);
            let is_in_first_half = |at: Position| match rows > cols {
                true => at.row < low.row + rows / 2,
                false => at.col < low.col + cols / 2,
            };
            for nth in 0..sites.len() {
                if is_in_first_half(sites[nth]) {
                    sites.swap(nth, count);
                    count += 1;
                }
            }
            let (one, other) = sites.split_at_mut(count);
            search.visit((one, covered), first, meter)?;
            search.visit((other, covered), first, meter)
        })
    }

    /// Runs `work` while the cells of one box are present, apart from those of another inside it.
    fn with_cells<T>(
        &mut self,
        (outer, inner): (BoundingBox, Option<BoundingBox>),
        meter: &mut Meter,
        work: impl FnOnce(&mut Self, &mut Meter) -> Result<T, Abort>,
    ) -> Result<T, Abort> {
        let (grid, joins) = (self.graph.mover.grid, self.sets.joins());
        let runs = (outer.low.row..=outer.high.row).flat_map(|row| {
            let cell = |col| grid.index(Position::new(row, col));
            let (first, end) = (cell(outer.low.col), cell(outer.high.col) + 1);
            match inner.filter(|inner| (inner.low.row..=inner.high.row).contains(&row)) {
                Some(inner) => [first..cell(inner.low.col), cell(inner.high.col) + 1..end],
                None => [first..end, end..end],
            }
        });
        for run in runs.clone() {
            meter.spend(run.len())?;
            self.add(run);
        }
        let result = work(self, meter)?;
        runs.for_each(|run| self.flags[run].iter_mut().for_each(|flags| *flags &= !IS_PRESENT));
        self.sets.rewind(joins, drop);
        Ok(result)
    }

    fn add(&mut self, run: std::ops::Range<usize>) {
        let (mover, mut pairs) = (self.graph.mover, Vec::new());
        // A diagonal that matters may also have waited for this cell as one of its sides.
        let sides = if needs_diagonals(mover) && mover.open_sides() > 0 { 0x0F } else { 0 };
        for cell in run {
            self.flags[cell] |= IS_PRESENT;
            let beside =
                Directions::from_bits(sides).map(|it| it.next_cell(cell, mover.grid.stride()));
            for cell in beside.chain([cell]).filter(|&cell| self.has(cell, MAY_ENTER | IS_PRESENT))
            {
                self.for_each_move(cell, |other| pairs.push([cell, other]));
                pairs.extend(self.has(cell, IS_GOAL).then_some([cell, GOALS]));
            }
            for [a, b] in pairs.drain(..) {
                self.sets.join(a, b);
            }
        }
    }

    #[inline(always)]
    fn has(&self, cell: usize, flags: u8) -> bool {
        self.flags[cell] & flags == flags
    }

    /// Visits the other end of each move from a cell that needs only present cells.
    #[inline(always)]
    fn for_each_move(&self, cell: usize, mut visit: impl FnMut(usize)) {
        let mover = self.graph.mover;
        let may_pass = |diagonal: Direction| {
            let sides = diagonal.parts().map(|part| part.next_cell(cell, mover.grid.stride()));
            let is_open = |&side: &usize| self.has(side, IS_PRESENT) && mover.hardness(side) == 0;
            sides.into_iter().filter(is_open).count() >= mover.open_sides().into()
        };
        self.graph.for_each_successor(cell, |other, direction| {
            if self.has(other, IS_PRESENT)
                && direction.filter(|it| it.is_diagonal()).is_none_or(may_pass)
            {
                visit(other);
            }
        });
    }

    /// The first start from this one on that no present cells join to a goal.
    fn first_cut_off(&self, first: usize) -> Option<usize> {
        let goals = self.sets.root(GOALS);
        (first..self.starts.len()).find(|&nth| {
            // A start on a wall or on an avoided cell is in no set, but it may leave.
            let cell = self.graph.mover.grid.index(self.starts[nth]);
            let mut has_route = self.has(cell, IS_GOAL);
            self.for_each_move(cell, |other| has_route |= self.sets.root(other) == goals);
            !has_route
        })
    }
}
