//! The fewest new walls that leave no route from the outside to the inside: a minimum vertex cut.

use super::graph::OpenGraph;
use super::max_flow::{Kind, MaxFlow, UNREACHED};
use crate::Position;
use crate::collections::fallible::{self, TryVec, try_collect};
use crate::limits::{Abort, Memory, Meter};
use crate::route::api::Query;
use crate::route::problem::Problem;

const NAME: &str = "maximum flow";
const BYTES_PER_CELL: u64 = 48;

/// The fewest cells whose walling shuts the inside off. See [`Grid::seal`](crate::Grid::seal).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    cells: Vec<Position>,
    ways: Vec<Vec<Position>>,
}

impl Seal {
    /// The cells, in reading order. Of the smallest seals, this one lies nearest the inside.
    pub fn cells(&self) -> &[Position] {
        &self.cells
    }

    /// For each of those cells, a route through it from the outside to the inside. No two share a
    /// cell that may be walled, which proves that no seal is smaller.
    pub fn ways(&self) -> &[Vec<Position>] {
        &self.ways
    }
}

/// How a search for a seal ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub enum SealOutcome {
    /// The exact answer.
    Found(Seal),
    /// No seal exists: this route from the outside to the inside has no cell that may be walled.
    Uncuttable(Vec<Position>),
    /// As [`Outcome::LimitReached`](crate::Outcome::LimitReached).
    LimitReached,
}

impl SealOutcome {
    /// The seal, if there is one.
    pub fn found(self) -> Option<Seal> {
        if let SealOutcome::Found(seal) = self { Some(seal) } else { None }
    }
}

/// The problem's starts are the outside, and its goals the inside.
pub fn find(problem: &Problem, query: &Query, meter: &mut Meter) -> Result<SealOutcome, Abort> {
    meter.record(NAME);
    meter.hold(Memory::Search, BYTES_PER_CELL * problem.map_area())?;
    let (mover, grid) = (&problem.mover, problem.mover.grid);
    let cells = |places: &[Position]| try_collect(places.iter().map(|&at| grid.index(at) as u32));
    let (inside, mut outside) = (cells(problem.goals)?, cells(problem.starts)?);
    if !query.starts.is_given() {
        let (rows, cols) = (grid.rows(), grid.cols());
        let across = (0..cols).flat_map(|col| [(0, col), (rows - 1, col)]);
        let border = across.chain((0..rows).flat_map(|row| [(row, 0), (row, cols - 1)]));
        let border = border.map(|at| grid.index(at.into()));
        outside.try_extend(
            border.filter(|&it| mover.hardness_to_enter(it) == 0).map(|it| it as u32),
        )?;
    }
    let mut kinds = fallible::filled(Kind::Wallable, grid.bytes().len())?;
    let kept = cells(query.keep.as_slice())?;
    for (cells, kind) in [(&kept, Kind::Kept), (&outside, Kind::Outside), (&inside, Kind::Inside)] {
        cells.iter().for_each(|&cell| kinds[cell as usize] = kind);
    }

    let graph = &OpenGraph::new(mover, meter)?;
    let position = |cell: u32| grid.position(cell as usize);
    let lengths = distances(graph, &outside, &|cell| kinds[cell] != Kind::Wallable, meter)?;
    let nearest = inside.iter().copied().min_by_key(|&cell| lengths[cell as usize]);
    if let Some(end) = nearest.filter(|&cell| lengths[cell as usize] != UNREACHED) {
        let way = std::iter::successors(Some(end), |&cell| {
            let (wanted, mut before) = (lengths[cell as usize].checked_sub(1)?, None);
            graph.for_each_predecessor(cell as usize, |other| {
                before = before.or((lengths[other] == wanted).then_some(other as u32))
            });
            before
        });
        let mut way = try_collect(way.map(position))?;
        way.reverse();
        return Ok(SealOutcome::Uncuttable(way));
    }

    let mut marks = lengths;
    marks.fill(0);
    let lengths = distances(graph, &outside, &|_| true, meter)?;
    let mut flow = MaxFlow::find((graph, &kinds, &lengths), &inside, meter)?;
    let (mut cuts, mut ways) = (Vec::new(), Vec::new());
    for &start in &outside {
        while let Some(second) = flow.take_unit(start) {
            let rest = std::iter::successors(Some(second), |&cell| flow.take_unit(cell));
            let way = try_collect([start].into_iter().chain(rest))?;
            let cut = way.iter().rfind(|&&cell| !flow.is_enclosed(cell)).unwrap_or(&start);
            cuts.try_push((position(*cut), ways.len()))?;
            ways.try_push(try_collect(without_detours(graph, &way, &mut marks).map(position))?)?;
            way.iter().for_each(|&cell| marks[cell as usize] = 0);
        }
    }
    crate::collections::sort(&mut cuts);
    Ok(SealOutcome::Found(Seal {
        cells: try_collect(cuts.iter().map(|&(cell, _)| cell))?,
        ways: try_collect(cuts.iter().map(|&(_, nth)| std::mem::take(&mut ways[nth])))?,
    }))
}

/// The fewest moves from some cells to each cell, through those that are allowed.
fn distances(
    graph: &OpenGraph,
    sources: &[u32],
    is_allowed: &dyn Fn(usize) -> bool,
    meter: &mut Meter,
) -> Result<Vec<u32>, Abort> {
    let mut distances = fallible::filled(UNREACHED, graph.mover.grid.bytes().len())?;
    let mut queue = fallible::with_capacity(distances.len() + sources.len())?;
    queue.extend(sources);
    sources.iter().for_each(|&cell| distances[cell as usize] = 0);
    for nth in 0.. {
        let Some(&cell): Option<&u32> = queue.get(nth) else { break };
        meter.spend(1)?;
        graph.for_each_successor(cell as usize, |next, _| {
            if distances[next] == UNREACHED && is_allowed(next) {
                distances[next] = distances[cell as usize] + 1;
                queue.push(next as u32);
            }
        });
    }
    Ok(distances)
}

/// Goes from each cell of a way to the last of its cells that one move reaches. The marks must be 0.
fn without_detours(graph: &OpenGraph, way: &[u32], marks: &mut [u32]) -> impl Iterator<Item = u32> {
    (0..).zip(way).for_each(|(nth, &cell)| marks[cell as usize] = nth);
    let places = std::iter::successors(Some(0), |&nth| {
        let mut last = nth;
        graph
            .for_each_successor(way[nth] as usize, |next, _| last = last.max(marks[next] as usize));
        (last > nth).then_some(last)
    });
    places.map(|nth| way[nth])
}
