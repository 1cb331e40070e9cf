#![no_main]

use gridbreach_maps::{Format, Reader};

// The png crate ignores checksums when it is built for fuzzing.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let reader = Reader::new().format(Format::Png).legend("rgb:ff0000=goal").unwrap();
    gridbreach_fuzz::read(&reader, bytes);
    gridbreach_fuzz::read(&reader.cell_size(2 + bytes.len() % 3), bytes);
});
