//! The queue kernel: a breadth-first wave for corridors, where vectors have nothing to fill them.
//!
//! In order of length, a second visit to a cell matters only if it brings more breaks, so a cell
//! needs one byte: the bar that a visitor must beat. The bar starts at the cell's hardness, which
//! makes walls, solid cells and revisits one comparison, and the loop has no branch to mispredict.

use super::{Trip, Verdict, window::Window};
use crate::Position;
use crate::grid::SOLID;
use crate::route::meter::{Meter, Stop};

#[derive(Clone, Copy)]
struct Tile {
    /// The most that a visitor has brought, counted as breaks left plus one.
    bar: u8,
    hardness: u8,
}

/// A tile's index, shifted over the byte that its visitor brings.
type Visit = u64;

/// For each set of moves, what to add to a visit to make them, and how many they are.
type Ways = [([Visit; 4], usize); 16];

fn ways(stride: usize) -> Ways {
    let offsets = [-(stride as i64), -1, 1, stride as i64].map(|tiles| (tiles << 8) as Visit);
    std::array::from_fn(|moves| {
        let mut made = (0..4).filter(|way| moves >> way & 1 == 1).map(|way| offsets[way]);
        ([(); 4].map(|()| made.next().unwrap_or(0)), moves.count_ones() as usize)
    })
}

#[derive(Default)]
pub(super) struct Wave {
    /// The window inside a solid border.
    tiles: Vec<Tile>,
    /// Both lists are longer than their visits, so that adding one needs no branch.
    now: Vec<Visit>,
    next: Vec<Visit>,
    /// For each visit, in the order made, a bit for each move that led to a new visit.
    moves_made: Vec<u8>,
    /// The place in that order of the best visit to the goal.
    arrival: usize,
}

impl Wave {
    pub fn run(
        &mut self,
        trip: &Trip,
        window: &Window,
        meter: &mut Meter,
    ) -> Result<Verdict, Stop> {
        let stride = window.cols.len() + 1;
        let index =
            |at: Position| (at.row - window.rows.start + 1) * stride + at.col - window.cols.start;
        let tile_count = (window.rows.len() + 2) * stride;
        meter.hold(tile_count * size_of::<Tile>())?;
        meter.spend(tile_count / 32)?;
        self.copy(trip, window, tile_count);
        for &at in trip.avoid.iter().filter(|&&at| window.contains(at)) {
            self.tiles[index(at)] = Tile { bar: SOLID, hardness: SOLID };
        }
        let (start, goal) = (index(trip.start), index(trip.goal));
        self.tiles[start] = Tile { bar: trip.budget + 1, hardness: 0 };
        self.now.clear();
        self.now.push((start as Visit) << 8 | Visit::from(trip.budget + 1));
        self.moves_made.clear();

        let (mut visits, ways) = (1, ways(stride));
        for steps in 1..=trip.distance().saturating_add(window.detours.saturating_mul(2)) {
            meter.spend(visits)?;
            meter.hold(2 * tile_count + self.moves_made.len() + 5 * visits * size_of::<Visit>())?;
            if !trip.wants_path {
                self.moves_made.clear();
            }
            visits = self.advance(visits, stride, &ways);
            let is_reached = |tile: Tile| tile.bar > tile.hardness;
            if is_reached(self.tiles[goal]) {
                // Each visit beats the one before, so the last has broken least.
                let best =
                    self.now[..visits].iter().rposition(|&visit| visit >> 8 == goal as Visit);
                self.arrival = self.moves_made.len() + best.expect("the goal was just visited");
                return Ok(Verdict::Arrived(trip.found(steps, || self.path(trip, steps))));
            }
            if visits == 0 {
                return Ok(Verdict::exhausted(window, |at| is_reached(self.tiles[index(at)])));
            }
        }
        Ok(Verdict::NeedsRoom)
    }

    fn copy(&mut self, trip: &Trip, window: &Window, tile_count: usize) {
        let tile = |hardness: u8| Tile { bar: hardness, hardness };
        self.tiles.clear();
        self.tiles.reserve(tile_count);
        self.tiles.resize(window.cols.len() + 1, tile(SOLID));
        for row in window.rows.clone() {
            self.tiles.extend(trip.grid.row(row)[window.cols.clone()].iter().copied().map(tile));
            self.tiles.push(tile(SOLID));
        }
        self.tiles.resize(tile_count, tile(SOLID));
    }

    /// Moves every visit on by one step, and returns the number of new visits.
    ///
    /// In one loop, the place of each new visit would wait on the tiles before it, and so would
    /// every later load. In two, the processor overlaps the cache misses of the first.
    #[inline(never)]
    fn advance(&mut self, visits: usize, stride: usize, ways: &Ways) -> usize {
        let logged = self.moves_made.len();
        self.moves_made.resize(logged + visits, 0);
        let (tiles, moves_made) = (self.tiles.as_mut_slice(), &mut self.moves_made[logged..]);
        for (visit, moves) in self.now.iter_mut().zip(&mut *moves_made) {
            let near = &mut tiles[(*visit >> 8) as usize - stride..][..=2 * stride];
            *visit -= Visit::from(near[stride].hardness);
            let left = *visit as u8;
            let neighbours = [0, stride - 1, stride + 1, 2 * stride];
            let bars = neighbours.map(|to| near[to].bar);
            for (to, bar) in neighbours.into_iter().zip(bars) {
                near[to].bar = bar.max(left);
            }
            *moves = bars.iter().rev().fold(0, |moves, &bar| 2 * moves + u8::from(left > bar));
        }

        if self.next.len() < 4 * visits {
            self.next.resize(4 * visits, 0);
        }
        let mut count = 0;
        for (&visit, &moves) in self.now.iter().zip(&*moves_made) {
            let (offsets, added) = &ways[usize::from(moves) % 16];
            self.next[count..][..4]
                .copy_from_slice(&offsets.map(|offset| visit.wrapping_add(offset)));
            count += added;
        }
        std::mem::swap(&mut self.now, &mut self.next);
        count
    }

    /// Visit `n` was made by the `n`th set bit of the log, so one backward pass finds every parent.
    fn path(&self, trip: &Trip, steps: usize) -> Vec<Position> {
        let mut path = vec![trip.start; steps + 1];
        let (mut at, mut visit) = (trip.goal, self.arrival);
        let mut log = self.moves_made.as_slice();
        let mut made = count_bits(log);
        for cell in path[1..].iter_mut().rev() {
            *cell = at;
            while let Some((rest, chunk)) = log.split_last_chunk::<32>()
                && made - count_bits(chunk) >= visit
            {
                (log, made) = (rest, made - count_bits(chunk));
            }
            let mut moves = 0;
            while made >= visit {
                (moves, log) = (log[log.len() - 1], &log[..log.len() - 1]);
                made -= moves.count_ones() as usize;
            }
            let mut ways = (0..4).filter(|way| moves >> way & 1 == 1);
            match ways.nth(visit - made - 1) {
                Some(0) => at.row += 1,
                Some(1) => at.col += 1,
                Some(2) => at.col -= 1,
                _ => at.row -= 1,
            }
            visit = log.len();
        }
        path
    }
}

fn count_bits(bytes: &[u8]) -> usize {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_ne_bytes(word).count_ones());
    words.chain(rest.iter().map(|byte| byte.count_ones())).map(|bits| bits as usize).sum()
}
