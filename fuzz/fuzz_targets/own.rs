#![no_main]

use gridbreach_maps::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridbreach_fuzz::check_editor_format(Format::Gridbreach, bytes);
});
