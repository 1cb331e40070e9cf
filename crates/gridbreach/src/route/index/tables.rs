//! Builds the tiles and the landmarks of an index, and keeps them in step with the grid.

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;

use super::landmarks::Landmarks;
use super::lattice::Lattice;
use super::tile::Tile;
use crate::Position;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::grid::{BLOCK, Changes, SOLID, Terrain};
use crate::limits::{Abort, Memory, Meter};
use crate::route::mover::{Passage, Scale};
use crate::route::problem::{Origin, Problem, Weights};
use crate::route::search::lanes::{Lane, SIDE};
use crate::route::search::tiles::{Content, LoneTile, Measure};

const WORK_PER_TILE: usize = 2048;

/// The vector instructions, the mover, and whether it breaks walls at the problem's price.
pub type Task<'a> = (Level, &'a Problem<'a>, bool);

pub struct Tables<T> {
    pub lattice: Lattice,
    pub tiles: Vec<Tile<T>>,
    pub landmarks: Landmarks<T>,
    /// From the starts. With a price, a value is its cost times [`Weights::length`], plus its breaks.
    pub measure: Measure,
    /// The most that these can fill, whatever the edits.
    pub bytes: u64,
    /// The sum of [`Content::corners`].
    pub corners: i64,
    /// What each tile was built from.
    contents: Vec<Option<Content>>,
    seen: Changes,
    scale: Scale,
    /// The work that choosing the landmarks took, and whether any tile has changed since.
    upkeep: u64,
    pub is_edited: bool,
    /// The work of the searches that have had poor bounds since then.
    pub waste: AtomicU64,
}

impl<T: Lane> Tables<T> {
    /// `None` if the lanes are too narrow for the routes that are likely.
    pub fn new(
        task @ (_, problem, _): Task,
        meter: &mut Meter,
    ) -> Result<Option<Box<Self>>, Abort> {
        let measure = measure::<T>(task);
        if !fits::<T>(problem, measure) {
            return Ok(None);
        }
        let (grid, lattice) = (problem.mover.grid, Lattice::of(problem.mover.grid));
        let per_tile = size_of::<Option<Content>>() + 2 * Landmarks::<T>::BYTES_PER_SIDE + 128;
        let everywhere =
            || lattice.holders(Position::default(), Position::new(grid.rows(), grid.cols()));
        let ports =
            (grid.rows().max(16) * grid.cols().max(16) / 225) as u64 * Tile::<T>::MOST_BYTES as u64;
        let bytes = lattice.tiles() as u64 * per_tile as u64 + ports;
        meter.hold(Memory::Values, bytes)?;
        fallible::check_room(2 * size_of::<Self>())?;
        let mut tables = Box::new(Self {
            lattice,
            tiles: fallible::try_collect((0..lattice.tiles()).map(|_| Tile::EMPTY))?,
            landmarks: Landmarks::new(lattice)?,
            measure,
            bytes,
            corners: 0,
            contents: fallible::try_collect((0..lattice.tiles()).map(|_| None))?,
            seen: grid.changes().try_clone()?,
            scale: problem.mover.scale,
            upkeep: 0,
            is_edited: false,
            waste: 0.into(),
        });
        for tile in everywhere() {
            tables.rebuild(task, tile, meter)?;
        }
        let farthest = tables.choose_landmarks(task, meter)?;
        Ok(Some(tables)
            .filter(|_| farthest < T::LIMIT / 4 * 3 || size_of::<T>() == size_of::<u64>()))
    }

    pub fn is_up_to_date(&self, problem: &Problem) -> bool {
        self.seen.revision() == problem.mover.grid.revision()
    }

    /// Follows the grid's edits. `None` if they have changed the unit, or outgrown the lanes.
    pub fn repaired(
        mut self: Box<Self>,
        task @ (level, problem, _): Task,
        meter: &mut Meter,
    ) -> Result<Option<Box<Self>>, Abort> {
        let (grid, lattice, scale) = (problem.mover.grid, self.lattice, problem.mover.scale);
        if (scale.straight, scale.diagonal) != (self.scale.straight, self.scale.diagonal)
            || measure::<T>(task).weights != self.measure.weights
            || !fits::<T>(problem, self.measure)
        {
            return Ok(None);
        }
        let mut suspects = Vec::new();
        if self.seen.is_related_to(grid.changes()) {
            self.seen.catch_up(grid.changes(), |low| {
                let high = Position::new(low.row + BLOCK - 1, low.col + BLOCK - 1);
                suspects.try_extend(lattice.holders(low, high))
            })?;
        } else {
            self.seen = grid.changes().try_clone()?;
            suspects.try_extend(
                lattice.holders(Position::default(), Position::new(grid.rows(), grid.cols())),
            )?;
        }
        let mut changed = Vec::new();
        for tile in suspects {
            if self.rebuild(task, tile, meter)? {
                changed.try_push(tile as u32)?;
            }
        }
        self.is_edited |= !changed.is_empty();
        // New landmarks are due once poor bounds have cost as much as they would.
        if *self.waste.get_mut() > self.upkeep || changed.len() > lattice.tiles() / 4 {
            self.choose_landmarks(task, meter)?;
        } else {
            self.landmarks.repair((level, lattice, &self.tiles), &changed, meter)?;
        }
        Ok(Some(self))
    }

    /// Tells whether the tile has changed.
    fn rebuild(
        &mut self,
        task @ (_, problem, _): Task,
        tile: usize,
        meter: &mut Meter,
    ) -> Result<bool, Abort> {
        let corner = self.lattice.position(tile, Position::default());
        let (content, known) = (Content::read(&problem.mover, corner), &mut self.contents[tile]);
        if known.as_ref() == Some(&content) {
            return Ok(false);
        }
        meter.spend(WORK_PER_TILE)?;
        self.corners += content.corners() - known.as_ref().map_or(0, Content::corners);
        let hardest = known.insert(content).hardest();
        self.tiles[tile] = self.build(task, corner, hardest)?;
        Ok(true)
    }

    /// The routes of one tile are short, so they mostly fit narrow lanes, which are far faster.
    fn build(
        &self,
        task @ (level, problem, _): Task,
        corner: Position,
        hardest: u8,
    ) -> Result<Tile<T>, OutOfMemory> {
        let (mover, weight) = (&problem.mover, self.measure.weights.length);
        let narrow = measure::<u32>(task);
        let dearest = narrow.weights.of(mover.longest_move, hardest.into());
        if let Some(most) = (u32::LIMIT - 1).checked_sub(dearest) {
            let own_weight = narrow.weights.length as u32;
            let convert = |value: u32| {
                T::narrow(
                    u64::from(value / own_weight)
                        .saturating_mul(weight)
                        .saturating_add((value % own_weight).into()),
                )
            };
            if let Some(tile) = Tile::new(
                &mut LoneTile::read(level, (mover, narrow), corner),
                most as u32,
                convert,
            )? {
                return Ok(tile);
            }
        }
        let tile = Tile::new(
            &mut LoneTile::read(level, (mover, self.measure), corner),
            T::INFINITE,
            |it| it,
        );
        Ok(tile?.expect("no value is above infinity"))
    }

    /// Returns the greatest value that it found.
    fn choose_landmarks(
        &mut self,
        (level, problem, breaks_walls): Task,
        meter: &mut Meter,
    ) -> Result<u64, Abort> {
        let (grid, before) = (problem.mover.grid, meter.work());
        let passage = if breaks_walls { Passage::ThroughWalls } else { Passage::Open };
        let kept = problem.kept.expect("only a mover is prepared");
        let regions = kept.with_components(grid, passage, |it| it.regions(grid))?;
        let farthest = self.landmarks.choose(
            (level, self.lattice, &self.tiles),
            (&regions, grid.cols()),
            meter,
        )?;
        (self.upkeep, self.is_edited) = (meter.work() - before, false);
        self.waste.store(0, Ordering::Relaxed);
        Ok(farthest)
    }
}

fn measure<T: Lane>((_, problem, breaks_walls): Task) -> Measure {
    let (mover, mut weights) = (&problem.mover, Weights { length: 1, breaks: 0 });
    if breaks_walls {
        // Each break adds this much to a cost at least. So no route whose value fits a lane has as
        // many breaks as this weight, and they only settle ties.
        let shortest = if matches!(mover.terrain, Some(Terrain::Real { .. })) {
            1
        } else {
            mover.scale.straight
        };
        let per_break = problem.price as f64 + shortest as f64 / f64::from(SOLID);
        weights.length = (Into::<u64>::into(T::INFINITE) as f64 / per_break).sqrt() as u64 + 2;
        weights.breaks = problem.price.saturating_mul(weights.length).saturating_add(1);
    }
    Measure { origin: Origin::Starts, weights, breaks_walls }
}

/// Whether the lanes hold the dearest move, and a route across the map over its dearest ground.
fn fits<T: Lane>(Problem { mover, .. }: &Problem, measure: Measure) -> bool {
    let moves = (mover.grid.rows() + mover.grid.cols() + 2 * SIDE) as u64;
    measure.weights.of(mover.longest_move.saturating_mul(moves), SOLID.into()) < T::LIMIT
}
