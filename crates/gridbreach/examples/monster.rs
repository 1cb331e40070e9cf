//! A monster with three digs hunts across a map that changes. Run with
//! `cargo run --example monster`.

use gridbreach::{Cell, Error, Grid, Outcome, Position, Query, Searcher};

const MAP: [&str; 5] = [
    "....#......#....", //
    ".##.#.####.#.##.",
    ".#..#....#.#..#.",
    ".#.####.##.##.#.",
    ".#.......#....#.",
];

fn main() -> Result<(), Error> {
    let rows =
        MAP.map(|row| row.bytes().map(|symbol| u8::from(symbol == b'#')).collect::<Vec<_>>());
    let mut grid = Grid::from_rows(rows)?;
    let (mut monster, player) = (Position::new(0, 0), Position::new(0, 15));
    let mut digs = 3;
    // One searcher serves every turn, so a turn allocates only its route.
    let mut searcher = Searcher::new();

    for turn in 1.. {
        if turn == 6 {
            println!("turn {turn}: the player turns the wall at (0, 11) to steel");
            grid.set((0, 11), Cell::SOLID)?;
        }
        let query = Query::new(monster, player).budget(digs);
        let Outcome::Found(route) = searcher.route(&grid, &query)? else {
            println!("turn {turn}: the monster gives up");
            break;
        };
        let Some(&next) = route.path().get(1) else {
            println!("turn {turn}: caught, with {digs} digs left");
            break;
        };
        if route.broken().first() == Some(&next) {
            digs -= 1;
            grid.set(next, Cell::OPEN)?;
            println!(
                "turn {turn}: the monster digs {next}, {} steps from the player",
                route.steps()
            );
        }
        monster = next;
    }
    Ok(())
}
