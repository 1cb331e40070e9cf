//! Lower bounds from landmarks and the triangle inequality (Goldberg and Harrelson, "Computing the
//! shortest path: A* search meets graph theory", SODA 2005).
//!
//! Each landmark gives two *potentials* to every cell of a rim: the cost from the landmark, and the
//! complement of the cost to it. They need not be true costs. It is enough that no route raises one by
//! more than it costs, so a new wall leaves them alone, and an opening only has to lower some costs.

use fearless_simd::{Level, Simd, dispatch};

use super::lattice::{Lattice, Port};
use super::queue::TileQueue;
use super::tile::Tile;
use crate::Regions;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::limits::{Abort, Meter};
use crate::route::search::lanes::{Lane, Row, SIDE};

pub const POTENTIALS: usize = 32;
pub const WORK_PER_VISIT: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Potentials<T>([[T; SIDE]; POTENTIALS]);

pub struct Landmarks<T> {
    /// For each side. The even ones are costs from a landmark.
    sides: Vec<Potentials<T>>,
    queue: TileQueue,
}

/// A cell of a side, with its region.
#[derive(Clone, Copy)]
struct Candidate {
    tile: u32,
    side: u8,
    lane: u8,
    region: u32,
    /// Its cost from the nearest landmark so far.
    apart: u64,
}

pub type Map<'a, T> = (Level, Lattice, &'a [Tile<T>]);

/// What turns a cost into a potential and back, by an exclusive or.
#[inline(always)]
fn complement<T: Lane>(nth: usize) -> T {
    if nth.is_multiple_of(2) { 0.into() } else { T::INFINITE }
}

impl<T: Lane> Landmarks<T> {
    pub const BYTES_PER_SIDE: usize = size_of::<Potentials<T>>();

    pub fn new(lattice: Lattice) -> Result<Self, OutOfMemory> {
        let blank = Potentials([[T::INFINITE; SIDE]; POTENTIALS]);
        Ok(Self { sides: fallible::filled(blank, lattice.sides())?, queue: TileQueue::default() })
    }

    #[inline(always)]
    pub fn potentials(&self, side: usize) -> &[[T; SIDE]; POTENTIALS] {
        &self.sides[side].0
    }

    /// Gives each region its own landmarks, each as far as can be from those before it. The regions
    /// share the potentials, since no route joins them. Returns the greatest cost that is finite.
    pub fn choose(
        &mut self,
        map @ (_, lattice, tiles): Map<T>,
        (regions, cols): (&Regions, usize),
        meter: &mut Meter,
    ) -> Result<u64, Abort> {
        let mut candidates = Vec::new();
        for (tile, Tile { open, .. }) in tiles.iter().enumerate() {
            candidates.try_extend(Port::among([open[0], 0, open[2], 0]).map(|port| {
                let at = lattice.position(tile, port.place());
                let region = regions.labels()[at.row * cols + at.col];
                Candidate {
                    tile: tile as u32,
                    side: port.side as u8,
                    lane: port.lane as u8,
                    region,
                    apart: 0,
                }
            }))?;
        }
        let mut farthest = fallible::filled(None::<Candidate>, regions.sizes().len() + 1)?;
        let mut greatest = 0;
        // The first round begins anywhere, and serves only to find a cell on the fringe.
        for round in 0..=POTENTIALS / 2 {
            farthest.fill(None);
            for &candidate in &candidates {
                let best = &mut farthest[candidate.region as usize];
                *best = best.filter(|best| best.apart >= candidate.apart).or(Some(candidate));
            }
            let first = 2 * round.saturating_sub(1);
            for nth in first..first + 1 + usize::from(round > 0) {
                let unreached = T::narrow(T::INFINITE.into() ^ complement::<T>(nth).into());
                self.sides.iter_mut().for_each(|it| it.0[nth] = [unreached; SIDE]);
                self.queue.reset(tiles.len())?;
                for &Candidate { tile, side, lane, .. } in farthest.iter().flatten() {
                    let (tile, side) = (tile as usize, usize::from(side));
                    self.sides[lattice.side(tile, side)].0[nth][usize::from(lane)] =
                        complement(nth);
                    self.queue.push(tile, (side, 1 << lane), (0, 0))?;
                    self.queue.push(
                        lattice.neighbour(tile, side),
                        (side ^ 1, 1 << lane),
                        (0, 0),
                    )?;
                }
                self.settle(map, nth, meter)?;
            }
            for it in &mut candidates {
                let cost = self.sides[lattice.side(it.tile as usize, it.side.into())].0[first]
                    [usize::from(it.lane)];
                greatest = greatest.max(if cost == T::INFINITE { 0 } else { cost.into() });
                it.apart = if round < 2 { cost.into() } else { it.apart.min(cost.into()) };
            }
        }
        Ok(greatest)
    }

    /// Makes the potentials valid again after some tiles have changed.
    pub fn repair(
        &mut self,
        map @ (_, lattice, tiles): Map<T>,
        changed: &[u32],
        meter: &mut Meter,
    ) -> Result<(), Abort> {
        for nth in 0..POTENTIALS {
            self.queue.reset(tiles.len())?;
            let complement = complement::<T>(nth).into();
            for tile in changed.iter().map(|&tile| tile as usize) {
                for (side, open) in tiles[tile].open.into_iter().enumerate() {
                    // A closed cell forgets its cost, which would only drag others down if it opened.
                    let row = &mut self.sides[lattice.side(tile, side)].0[nth];
                    let unreached = T::narrow(T::INFINITE.into() ^ complement);
                    Port::among([!open, 0, 0, 0]).for_each(|port| row[port.lane] = unreached);
                    let least =
                        row.iter().map(|&it| it.into() ^ complement).fold(u64::MAX, u64::min);
                    if open != 0 {
                        self.queue.push(tile, (side, open), (least, 0))?;
                    }
                }
            }
            self.settle(map, nth, meter)?;
        }
        Ok(())
    }

    /// Lowers the costs behind one potential, from the queued tiles on, until no route beats them.
    #[inline(never)]
    fn settle(&mut self, map: Map<T>, nth: usize, meter: &mut Meter) -> Result<(), Abort> {
        while let Some((_, tile, improved)) = self.queue.pop(u64::MAX) {
            meter.spend(WORK_PER_VISIT)?;
            dispatch!(map.0, simd => self.visit(simd, map, nth, (tile, improved)))?;
        }
        Ok(())
    }

    #[cfg_attr(optimised, inline(always))]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        (_, lattice, tiles): Map<T>,
        nth: usize,
        (tile, improved): (usize, [u16; 4]),
    ) -> Result<(), OutOfMemory> {
        let (complement, infinite) =
            (T::Row::splat(simd, complement(nth)), T::Row::splat(simd, T::INFINITE));
        if tiles[tile].open == [0; 4] {
            return Ok(());
        }
        let mut costs = [[T::INFINITE; SIDE]; 4];
        for (side, costs) in costs.iter_mut().enumerate() {
            *costs = T::Row::load(simd, &self.sides[lattice.side(tile, side)].0[nth])
                .xor(complement)
                .to_array();
        }
        let offers = match nth.is_multiple_of(2) {
            true => tiles[tile].offers_from(simd, costs.each_ref(), improved),
            false => tiles[tile].offers_to(simd, costs.each_ref(), improved),
        };
        for side in 0..4 {
            let old = T::Row::load(simd, &costs[side]);
            let new = old.least(T::Row::load(simd, &offers[side]));
            let lanes = new.differences(old);
            if lanes != 0 {
                self.sides[lattice.side(tile, side)].0[nth] = new.xor(complement).to_array();
                let key = new.where_equal(old, infinite, new).least_lane().into();
                self.queue.push(lattice.neighbour(tile, side), (side ^ 1, lanes), (key, 0))?;
            }
        }
        Ok(())
    }
}
