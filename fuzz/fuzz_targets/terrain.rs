#![no_main]

use gridbreach::Grid;
use gridbreach_maps::Terrain;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (rows, cols) in [(1, 1), (2, 2), (4, 4)] {
        let grid = Grid::new(rows, cols).unwrap();
        match Terrain::read(bytes, &grid) {
            Ok(terrain) => drop(grid.with_terrain(terrain.into_costs()).expect("the costs fit")),
            Err(error) => gridbreach_fuzz::check_error(&error),
        }
    }
});
