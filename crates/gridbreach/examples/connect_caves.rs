//! Grows a cave level and joins all its caves with the least digging.
//!
//! Run it with `cargo run --release --example connect_caves [SEED]`.

use gridbreach::{Cell, Grid, Group, Position};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROWS: usize = 36;
const COLS: usize = 78;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut level = grow_caves(seed)?;

    let caves = level.regions();
    let plan = level.connect(&Group::new(caves.members()))?.found().ok_or("a cave is sealed")?;
    level.open(&plan)?;

    for (row, cells) in level.iter_rows().enumerate() {
        let symbol = |(col, &byte)| match Cell::from(byte) {
            _ if plan.broken().contains(&Position::new(row, col)) => '+',
            Cell::OPEN => ' ',
            _ => '#',
        };
        println!("{}", cells.iter().enumerate().map(symbol).collect::<String>());
    }
    println!(
        "Digging {} walls (+) joins {} caves. No plan digs fewer than {}.",
        plan.breaks(),
        caves.members().len(),
        plan.lower_bound(),
    );
    Ok(())
}

/// Scatters rock, then lets each cell follow the majority around it a few times.
fn grow_caves(seed: u64) -> Result<Grid, gridbreach::Error> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut rock: Vec<u8> = (0..ROWS * COLS).map(|_| rng.random_ratio(55, 100).into()).collect();
    for _ in 0..3 {
        rock = (0..ROWS * COLS)
            .map(|cell| mostly_rock(&rock, cell / COLS, cell % COLS).into())
            .collect();
    }
    Grid::from_vec(ROWS, COLS, rock)
}

fn mostly_rock(rock: &[u8], row: usize, col: usize) -> bool {
    let on_edge = row == 0 || col == 0 || row == ROWS - 1 || col == COLS - 1;
    let in_row = |row: usize| rock[row * COLS + col - 1..][..3].iter().sum::<u8>();
    on_edge || in_row(row - 1) + in_row(row) + in_row(row + 1) >= 5
}
