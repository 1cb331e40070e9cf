//! A bit-parallel 0-1 search (Lee, "An algorithm for path connections and its applications", 1961,
//! with one level for each break): the fewest breaks between the starts and the goals.
//!
//! A square of 8 × 8 cells is one word, and a few shifts flood it. Level `k` floods everything that
//! `k` breaks reach, and each wall that it touches seeds a later level. Lengths play no part, so
//! this is far cheaper than a search for a route.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::Position;
use crate::collections::fallible::{self, OutOfMemory, TryVec};
use crate::grid::SOLID;
use crate::limits::{self, Abort, Memory, Meter};
use crate::route::mover::{Corners, Mover, Moves};
use crate::route::problem::{Origin, Problem};

pub const NAME: &str = "bit-parallel 0-1 search";

const SIDE: usize = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/// More than the hardest wall, so that the levels in use never share a list.
const LEVELS: usize = 256;

/// Bit `8 * row + col` of each mask is one cell.
#[derive(Clone, Copy, Default)]
struct Square {
    open: u64,
    /// Walls harder than 1, and if there are any, the place of the square's bytes in `hardness`.
    hard: u64,
    bytes: u32,
    /// Cells that are reached, waiting for their level, or barred.
    done: u64,
    targets: u64,
    /// The cells that wait for an even level and for an odd one. The square is in that level's
    /// queue exactly if there are any.
    seeds: [u64; 2],
    /// The squares above, below, left and right, once this one has been flooded.
    neighbours: [u32; 4],
}

/// Whether the count is exact for a mover. A diagonal that passes an open cell could go through it
/// instead, and so saves no break.
pub fn suits(mover: &Mover) -> bool {
    let needs_no_diagonal = mover.corners != Corners::Squeeze && !mover.has_avoided_cells();
    mover.size == 1 && mover.grid.is_regular() && (mover.moves == Moves::Four || needs_no_diagonal)
}

#[derive(Default)]
pub struct ZeroOne {
    /// For each square of the map, its place in `squares`, or 0 until it is gathered.
    directory: Vec<u32>,
    /// Square 0 is a placeholder, and square 1 stands for everything off the map.
    squares: Vec<Square>,
    /// Each square's row and column of squares.
    places: Vec<(u32, u32)>,
    size: (u32, u32),
    /// The squares with seeds for an even level and for an odd one. Each list is longer than its
    /// count, so that adding to it needs no branch.
    queues: [Vec<u32>; 2],
    counts: [usize; 2],
    hardness: Vec<[u8; SIDE * SIDE]>,
    /// For each level, as a ring, the squares and their hard walls that it can pay for.
    hard_walls: Vec<Vec<(u32, u64)>>,
    hard_count: usize,
    /// A bit for each of those lists that is not empty.
    is_waiting: [u64; LEVELS / 64],
    /// The level that the search has come to, and the squares that it has taken from its queue.
    pub level: u32,
    taken: usize,
    /// The breaks of a lone goal, which are counted in advance.
    paid: u32,
}

const OFF_MAP: u32 = 1;

impl ZeroOne {
    /// The count is the same from either end, but a walled-in end runs out of cells sooner.
    pub fn begin(
        &mut self,
        level: Level,
        problem: &Problem,
        origin: Origin,
        meter: &mut Meter,
    ) -> Result<(), OutOfMemory> {
        debug_assert!(suits(&problem.mover));
        meter.record(NAME);
        self.reset(&problem.mover)?;
        dispatch!(level, simd => self.add_ends(simd, problem, origin))
    }

    /// The fewest breaks of any route, or `None` if that is over the problem's budget. After a cap on
    /// work it can be called again.
    pub fn finish(
        &mut self,
        level: Level,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Abort> {
        dispatch!(level, simd => self.run(simd, problem, meter))
    }

    fn reset(&mut self, mover: &Mover) -> Result<(), OutOfMemory> {
        for (row, col) in self.places.drain(..).skip(2) {
            self.directory[(row * self.size.1 + col) as usize] = 0;
        }
        let (rows, cols) = (mover.grid.rows().div_ceil(SIDE), mover.grid.cols().div_ceil(SIDE));
        if self.directory.len() < rows * cols {
            self.directory = fallible::zeroed(rows * cols)?;
        }
        self.hard_walls
            .iter_mut()
            .take(if self.hard_count > 0 { LEVELS } else { 0 })
            .for_each(Vec::clear);
        (self.size, self.counts, self.hard_count) = ((rows as u32, cols as u32), [0; 2], 0);
        self.is_waiting.fill(0);
        self.hardness.clear();
        self.squares.clear();
        self.squares.try_resize(2, Square { done: u64::MAX, ..Square::default() })?;
        self.places.try_resize(2, (0, 0))
    }

    #[inline(always)]
    fn add_ends<S: Simd>(
        &mut self,
        simd: S,
        problem: &Problem,
        origin: Origin,
    ) -> Result<(), OutOfMemory> {
        let mover = &problem.mover;
        // No route pays for its start, so a start counts as open. So does a lone goal, which is paid
        // for in advance: as a wall, it would be met only after the whole level before it.
        let toll = |goal| mover.hardness_to_enter(mover.grid.index(goal));
        let paid_goal = match problem.goals {
            &[goal] if toll(goal) != SOLID && !problem.starts.contains(&goal) => Some(goal),
            _ => None,
        };
        (self.level, self.taken, self.paid) = (0, 0, paid_goal.map_or(0, |goal| toll(goal).into()));
        for &at in problem.starts.iter().chain(&paid_goal) {
            let (id, bit) = self.locate(simd, mover, at)?;
            let square = &mut self.squares[id as usize];
            (square.open, square.hard, square.done) =
                (square.open | bit, square.hard & !bit, square.done & !bit);
        }
        for &at in problem.targets(origin) {
            let (id, bit) = self.locate(simd, mover, at)?;
            self.squares[id as usize].targets |= bit;
        }
        for (at, _) in problem.sources(origin) {
            let (id, bit) = self.locate(simd, mover, at)?;
            self.make_room()?;
            self.touch(0, id, bit)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Abort> {
        let (mover, paid) = (&problem.mover, self.paid);
        let Some(budget) = problem.budget.checked_sub(paid) else { return Ok(None) };
        let mut next = Some(self.level);
        while let Some(level) = next.filter(|&level| level <= budget) {
            self.level = level;
            self.seed_hard_walls(level)?;
            // First in, first out: a broad front fills each square in few visits.
            let parity = level as usize % 2;
            while self.taken < self.counts[parity] {
                meter.spend(1)?;
                let id = self.queues[parity][self.taken];
                self.taken += 1;
                if self.squares[id as usize].neighbours[0] == 0 {
                    self.gather_neighbours(simd, mover, id)?;
                    let queued = (self.counts[parity] + self.hard_count) as u64;
                    meter.hold(
                        Memory::Search,
                        limits::bytes(&self.squares) + limits::bytes(&self.hardness) + 16 * queued,
                    )?;
                }
                if self.flood(level, id)? {
                    return Ok(Some(level + paid));
                }
            }
            (self.counts[parity], self.taken) = (0, 0);
            if self.counts[1 - parity] + self.hard_count == 0 {
                return Ok(None);
            }
            let has_soft_walls = self.counts[1 - parity] > 0;
            next = level.checked_add(if has_soft_walls {
                1
            } else {
                self.levels_to_hard_walls(level)
            });
        }
        if problem.budget == u32::MAX { Err(Abort::Overflow) } else { Ok(None) }
    }

    /// Floods one square from its seeds, and tells whether that met a target.
    #[inline(always)]
    fn flood(&mut self, level: u32, id: u32) -> Result<bool, OutOfMemory> {
        self.make_room()?;
        let square = &mut self.squares[id as usize];
        let free = square.open & !square.done;
        let mut reached = std::mem::take(&mut square.seeds[level as usize % 2]);
        loop {
            // Several steps between tests, since the loop's end is hard to predict.
            for _ in 0..3 {
                reached |= beside(reached) & free;
            }
            if beside(reached) & free & !reached == 0 {
                break;
            }
        }
        square.done |= reached;
        let (is_met, [up, down, left, right]) = (reached & square.targets != 0, square.neighbours);
        self.touch(level, id, beside(reached))?;
        self.touch(level, up, reached << 56)?;
        self.touch(level, down, reached >> 56)?;
        self.touch(level, left, (reached & FIRST_COLUMN) << 7)?;
        self.touch(level, right, (reached & LAST_COLUMN) >> 7)?;
        Ok(is_met)
    }

    /// Gives each new cell to the level that can pay for it.
    #[inline(always)]
    fn touch(&mut self, level: u32, id: u32, cells: u64) -> Result<(), OutOfMemory> {
        let square = &mut self.squares[id as usize];
        let (new, Square { open, hard, .. }) = (cells & !square.done, *square);
        square.done |= new;
        self.seed(level, id, new & open);
        self.seed(level.wrapping_add(1), id, new & !open & !hard);
        if new & hard == 0 { Ok(()) } else { self.delay_hard_walls(level, id, new & hard) }
    }

    #[inline(always)]
    fn seed(&mut self, level: u32, id: u32, cells: u64) {
        let parity = level as usize % 2;
        let seeds = &mut self.squares[id as usize].seeds[parity];
        self.queues[parity][self.counts[parity]] = id;
        self.counts[parity] += usize::from((cells != 0) & (*seeds == 0));
        *seeds |= cells;
    }

    /// Room in both queues for all that one flood can add.
    #[inline(always)]
    fn make_room(&mut self) -> Result<(), OutOfMemory> {
        for (queue, count) in self.queues.iter_mut().zip(self.counts) {
            if queue.len() < count + 6 {
                queue.try_resize(2 * count + 64, 0)?;
            }
        }
        Ok(())
    }

    /// Walls of one hardness wait together.
    #[inline(never)]
    fn delay_hard_walls(&mut self, level: u32, id: u32, mut walls: u64) -> Result<(), OutOfMemory> {
        self.hard_walls.try_resize(LEVELS, Vec::new())?;
        let bytes = &self.hardness[self.squares[id as usize].bytes as usize];
        while walls != 0 {
            let hardness = bytes[walls.trailing_zeros() as usize];
            let (mut same, mut others) = (0, walls);
            while others != 0 {
                let bit = others.trailing_zeros();
                same |= u64::from(bytes[bit as usize % 64] == hardness) << bit;
                others &= others - 1;
            }
            let list = (level as usize % LEVELS + usize::from(hardness)) % LEVELS;
            self.hard_walls[list].try_push((id, same))?;
            self.is_waiting[list / 64] |= 1 << (list % 64);
            self.hard_count += 1;
            walls &= !same;
        }
        Ok(())
    }

    fn seed_hard_walls(&mut self, level: u32) -> Result<(), OutOfMemory> {
        let list = level as usize % LEVELS;
        self.is_waiting[list / 64] &= !(1 << (list % 64));
        while let Some((id, walls)) = self.hard_walls.get_mut(list).and_then(Vec::pop) {
            self.hard_count -= 1;
            self.make_room()?;
            self.seed(level, id, walls);
        }
        Ok(())
    }

    /// How many levels on the next hard walls wait. There must be some.
    fn levels_to_hard_walls(&self, level: u32) -> u32 {
        let mut ahead = 1;
        loop {
            let list = level.wrapping_add(ahead) as usize % LEVELS;
            match self.is_waiting[list / 64] >> (list % 64) {
                0 => ahead += 64 - list as u32 % 64,
                bits => return ahead + bits.trailing_zeros(),
            }
        }
    }

    /// A position's square and its bit there.
    #[inline(always)]
    fn locate<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        at: Position,
    ) -> Result<(u32, u64), OutOfMemory> {
        let id = self.gather(simd, mover, (at.row / SIDE) as u32, (at.col / SIDE) as u32)?;
        Ok((id, 1 << (at.row % SIDE * SIDE + at.col % SIDE)))
    }

    #[inline(always)]
    fn gather_neighbours<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        id: u32,
    ) -> Result<(), OutOfMemory> {
        let (row, col) = self.places[id as usize];
        let places = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        for (nth, (row, col)) in places.into_iter().enumerate() {
            self.squares[id as usize].neighbours[nth] = self.gather(simd, mover, row, col)?;
        }
        Ok(())
    }

    /// The id of a square, which is read from the grid if it is new.
    #[inline(always)]
    fn gather<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        row: u32,
        col: u32,
    ) -> Result<u32, OutOfMemory> {
        if row >= self.size.0 || col >= self.size.1 {
            return Ok(OFF_MAP);
        }
        let entry = (row * self.size.1 + col) as usize;
        if self.directory[entry] == 0 {
            self.directory[entry] = self.read_square(simd, mover, row, col)?;
        }
        Ok(self.directory[entry])
    }

    #[inline(never)]
    fn read_square<S: Simd>(
        &mut self,
        simd: S,
        mover: &Mover,
        row: u32,
        col: u32,
    ) -> Result<u32, OutOfMemory> {
        simd.vectorize(
            #[inline(always)]
            || {
                let (grid, corner) =
                    (mover.grid, Position::new(row as usize * SIDE, col as usize * SIDE));
                let mut bytes = [SOLID; SIDE * SIDE];
                for (nth, run) in bytes
                    .as_chunks_mut::<SIDE>()
                    .0
                    .iter_mut()
                    .enumerate()
                    .take(grid.rows() - corner.row)
                {
                    let first = grid.index(corner) + nth * grid.stride();
                    match grid.cols() - corner.col {
                        SIDE.. => mover.read_run(first, run),
                        width => mover.read_run(first, &mut run[..width]),
                    }
                }
                let cells = u8x64::load_array(simd, bytes);
                let (open, done) =
                    (cells.simd_eq(0).to_bitmask(), cells.simd_eq(SOLID).to_bitmask());
                let hard = !(open | done | cells.simd_eq(1).to_bitmask());
                let place = self.hardness.len() as u32;
                if hard != 0 {
                    self.hardness.try_push(bytes)?;
                }
                self.squares.try_push(Square {
                    open,
                    hard,
                    bytes: place,
                    done,
                    ..Square::default()
                })?;
                self.places.try_push((row, col))?;
                Ok(self.squares.len() as u32 - 1)
            },
        )
    }
}

/// The cells of a square that lie next to any of `cells`.
#[inline(always)]
fn beside(cells: u64) -> u64 {
    cells << SIDE | cells >> SIDE | (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1
}
