#![no_main]

use gridbreach::Grid;
use gridbreach_maps::Queries;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let grid = Grid::new(49, 49).unwrap();
    match Queries::read(bytes, &grid) {
        Ok(queries) => {
            for end in queries.as_slice().iter().flat_map(|query| [query.start(), query.goal()]) {
                assert!(grid.get(end).is_some());
            }
        }
        Err(error) => gridbreach_fuzz::check_error(&error),
    }
});
