#![no_main]

use gridbreach::{Cell, Grid};
use gridbreach_maps::Queries;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut grid = Grid::new(49, 49).unwrap();
    grid.set((1, 1), Cell::SOLID).unwrap();
    match Queries::read(bytes, &grid) {
        Ok(queries) => {
            for end in queries.as_slice().iter().flat_map(|query| [query.start(), query.goal()]) {
                assert_eq!(grid.get(end), Some(Cell::OPEN));
            }
        }
        Err(error) => gridbreach_fuzz::check_error(&error),
    }
});
