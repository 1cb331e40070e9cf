//! The fewest breaks between starts and goals, 64 cells at a time.
//!
//! A square of 8 x 8 cells is one word, and a few shifts flood it. Level `k` floods everything that
//! `k` breaks reach; each wall that it touches starts a later level. Lengths play no part, so this
//! is far cheaper than a search for a route.

use super::general::Paged;
use super::meter::{Meter, Stop};
use super::task::Task;
use super::{Corners, Moves};
use crate::Position;
use crate::grid::SOLID;

const SIDE: usize = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
/// More than the hardest wall, so that the levels in use never share a list.
const LEVELS: usize = 256;

/// Bit `8 * row + col` of each mask is one cell.
#[derive(Clone, Copy, Default)]
struct Square {
    is_gathered: bool,
    open: u64,
    /// Walls of hardness 1, which are handled a whole word at a time.
    soft: u64,
    /// Cells that are reached, waiting for their level, or barred.
    done: u64,
    goals: u64,
}

/// Some cells of the square in that row and column of squares.
#[derive(Clone, Copy)]
struct Seed {
    row: u32,
    col: u32,
    cells: u64,
}

impl Seed {
    fn at(at: Position) -> Self {
        let cells = 1 << (at.row % SIDE * SIDE + at.col % SIDE);
        Self { row: (at.row / SIDE) as u32, col: (at.col / SIDE) as u32, cells }
    }

    fn corner(self) -> Position {
        Position::new(self.row as usize * SIDE, self.col as usize * SIDE)
    }
}

#[derive(Default)]
pub(super) struct Fill {
    squares: Paged<Square>,
    /// The rows and columns of squares.
    size: (u32, u32),
    /// For each level, the cells that it starts from.
    seeds: Vec<Vec<Seed>>,
    waiting: usize,
}

impl Fill {
    /// A diagonal that passes an open cell could go through it instead, and so saves no break.
    pub fn suits(task: &Task) -> bool {
        task.moves == Moves::Four || task.corners != Corners::Squeeze && task.avoid.is_empty()
    }

    pub fn fewest_breaks(&mut self, task: &Task, meter: &mut Meter) -> Result<Option<u32>, Stop> {
        let (rows, cols) = (task.grid.rows().div_ceil(SIDE), task.grid.cols().div_ceil(SIDE));
        self.size = (rows as u32, cols as u32);
        self.squares.reset(rows * cols, Square::default());
        self.seeds.resize_with(LEVELS, Vec::new);
        self.seeds.iter_mut().for_each(Vec::clear);
        self.waiting = 0;
        for seed in task.avoid.iter().copied().map(Seed::at) {
            self.square(task, seed).done |= seed.cells;
        }
        for seed in task.goals.iter().copied().map(Seed::at) {
            self.square(task, seed).goals |= seed.cells;
        }
        for seed in task.starts.iter().copied().map(Seed::at) {
            self.square(task, seed).done |= seed.cells;
            self.sow(0, seed);
        }

        for level in 0..u32::MAX {
            // First in, first out: a broad front fills each square in few visits.
            let mut taken = 0;
            while let Some(&seed) = self.seeds[level as usize % LEVELS].get(taken) {
                taken += 1;
                meter.spend(1)?;
                meter.hold(self.squares.bytes() + self.waiting * size_of::<Seed>())?;
                if self.flood(task, level as usize, seed) {
                    return Ok(Some(level));
                }
            }
            self.seeds[level as usize % LEVELS].clear();
            self.waiting -= taken;
            if self.waiting == 0 {
                return Ok(None);
            }
        }
        Err(Stop::Overflow)
    }

    /// Floods one square from a seed, and tells whether that met a goal.
    #[inline(always)]
    fn flood(&mut self, task: &Task, level: usize, seed: Seed) -> bool {
        let square = self.square(task, seed);
        let (free, mut wet) = (square.open & !square.done, seed.cells);
        while beside(wet) & free & !wet != 0 {
            wet |= beside(wet) & free;
            wet |= beside(wet) & free;
        }
        square.done |= wet;
        if wet & square.goals != 0 {
            return true;
        }
        let Seed { row, col, .. } = seed;
        for touched in [
            Seed { row, col, cells: beside(wet) },
            Seed { row: row.wrapping_sub(1), col, cells: wet << 56 },
            Seed { row: row + 1, col, cells: wet >> 56 },
            Seed { row, col: col.wrapping_sub(1), cells: (wet & FIRST_COLUMN) << 7 },
            Seed { row, col: col + 1, cells: (wet & LAST_COLUMN) >> 7 },
        ] {
            if touched.cells != 0 && touched.row < self.size.0 && touched.col < self.size.1 {
                self.touch(task, level, touched);
            }
        }
        false
    }

    /// Gives each new cell to the level that can pay for it.
    #[inline(always)]
    fn touch(&mut self, task: &Task, level: usize, seed: Seed) {
        let square = self.square(task, seed);
        let (new, Square { open, soft, .. }) = (seed.cells & !square.done, *square);
        square.done |= new;
        self.sow(level, Seed { cells: new & open, ..seed });
        self.sow(level + 1, Seed { cells: new & soft, ..seed });
        let (mut hard, corner) = (new & !open & !soft, seed.corner());
        while hard != 0 {
            let bit = hard.trailing_zeros() as usize;
            hard &= hard - 1;
            let hardness = task.hardness(
                task.index(Position::new(corner.row + bit / SIDE, corner.col + bit % SIDE)),
            );
            self.sow(level + usize::from(hardness), Seed { cells: 1 << bit, ..seed });
        }
    }

    #[inline(always)]
    fn sow(&mut self, level: usize, seed: Seed) {
        if seed.cells != 0 {
            self.seeds[level % LEVELS].push(seed);
            self.waiting += 1;
        }
    }

    #[inline(always)]
    fn square(&mut self, task: &Task, seed: Seed) -> &mut Square {
        let square = self.squares.get_mut(seed.row * self.size.1 + seed.col);
        if !square.is_gathered {
            *square = gather(task, seed.corner());
        }
        square
    }
}

/// The cells of a square that lie next to any of `cells`.
#[inline(always)]
fn beside(cells: u64) -> u64 {
    cells << SIDE | cells >> SIDE | (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1
}

#[inline(never)]
fn gather(task: &Task, corner: Position) -> Square {
    let mut square = Square { is_gathered: true, done: u64::MAX, ..Square::default() };
    for (nth, row) in (corner.row..task.grid.rows()).take(SIDE).enumerate() {
        let rest = &task.grid.row(row)[corner.col..];
        let cells = u64::from_le_bytes(match rest.first_chunk() {
            Some(whole) => *whole,
            None => std::array::from_fn(|col| rest.get(col).copied().unwrap_or(SOLID)),
        });
        square.open |= bytes_equal(cells, 0) << (SIDE * nth);
        square.soft |= bytes_equal(cells, 1) << (SIDE * nth);
        square.done ^= (bytes_equal(cells, SOLID) ^ 0xff) << (SIDE * nth);
    }
    square
}

/// A bit for each of eight bytes that equals `value`.
#[inline(always)]
fn bytes_equal(bytes: u64, value: u8) -> u64 {
    let differences = bytes ^ (FIRST_COLUMN * u64::from(value));
    // The sum carries into a byte's top bit if any lower bit is set.
    let is_zero = !(((differences & !LAST_COLUMN) + !LAST_COLUMN) | differences) & LAST_COLUMN;
    // The product lines those eight bits up in the top byte.
    (is_zero >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
