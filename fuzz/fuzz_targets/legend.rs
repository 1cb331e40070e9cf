#![no_main]

use gridbreach_maps::Reader;

// Legend entries, each ended by `|`, and then a map.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let (entries, map) = text.rsplit_once('|').unwrap_or((text, ""));
    match entries.split('|').try_fold(Reader::new(), Reader::legend) {
        Ok(reader) => drop(gridbreach_fuzz::read(&reader, map.as_bytes())),
        Err(error) => gridbreach_fuzz::check_error(&error),
    }
});
