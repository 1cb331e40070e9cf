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

        let mut visits = 1;
        for steps in 1..=trip.distance().saturating_add(window.detours.saturating_mul(2)) {
            meter.spend(visits)?;
            meter.hold(2 * tile_count + self.moves_made.len() + 5 * visits * size_of::<Visit>())?;
            visits = if trip.wants_path {
                self.advance::<true>(visits, stride)
            } else {
                self.advance::<false>(visits, stride)
            };
            let is_reached = |tile: Tile| tile.bar > tile.hardness;
            if is_reached(self.tiles[goal]) {
                // Each visit beats the one before, so the last has broken least.
                let best =
                    self.now[..visits].iter().rposition(|&visit| visit >> 8 == goal as Visit);
                self.arrival = self.moves_made.len() + best.expect("the goal was just visited");
                return Ok(Verdict::Arrived { steps });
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
    #[inline(never)]
    fn advance<const LOG: bool>(&mut self, visits: usize, stride: usize) -> usize {
        if self.next.len() < 4 * visits {
            self.next.resize(4 * visits, 0);
        }
        let logged = self.moves_made.len();
        if LOG {
            self.moves_made.resize(logged + visits, 0);
        }
        let (tiles, next) = (self.tiles.as_mut_slice(), self.next.as_mut_slice());
        let moves_made = &mut self.moves_made[logged..];
        let mut count = 0;
        for (nth, &visit) in self.now[..visits].iter().enumerate() {
            let corner = (visit >> 8) as usize - stride;
            let near = &mut tiles[corner..][..=2 * stride];
            let left = visit as u8 - near[stride].hardness;
            let room = &mut next[count..][..4];
            let (mut added, mut moves) = (0, 0);
            for (way, to) in [0, stride - 1, stride + 1, 2 * stride].into_iter().enumerate() {
                let bar = near[to].bar;
                near[to].bar = bar.max(left);
                room[added & 3] = ((corner + to) as Visit) << 8 | Visit::from(left);
                added += usize::from(left > bar);
                moves |= u8::from(left > bar) << way;
            }
            count += added;
            if LOG {
                moves_made[nth] = moves;
            }
        }
        std::mem::swap(&mut self.now, &mut self.next);
        count
    }

    /// Visit `n` was made by the `n`th set bit of the log, so one backward pass finds every parent.
    pub fn path(&self, trip: &Trip, steps: usize) -> Vec<Position> {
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
