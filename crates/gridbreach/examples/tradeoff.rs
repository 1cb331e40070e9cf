//! What each further break buys on one map. Run with `cargo run --example tradeoff`.

use gridbreach::{Error, Grid, Query};

fn main() -> Result<(), Error> {
    let grid = Grid::from_rows([
        [0, 1, 0, 0, 0, 3, 0, 0, 0],
        [0, 1, 0, 1, 0, 3, 0, 2, 0],
        [0, 1, 0, 1, 0, 3, 0, 2, 0],
        [0, 1, 0, 1, 0, 1, 0, 2, 0],
        [0, 0, 0, 1, 0, 0, 0, 2, 0],
    ])?;
    let routes = grid.tradeoff(&Query::new((0, 0), (0, 8)))?.found().unwrap_or_default();
    println!("breaks  length  walls");
    for route in routes {
        let walls: Vec<_> = route.broken().iter().map(ToString::to_string).collect();
        println!("{:6}  {:6}  {}", route.breaks(), route.length(), walls.join(" "));
    }
    Ok(())
}
