//! What must hold for any input at all.

use gridbreach::{Grid, Position};
use gridbreach_maps::{Error, Format, Map, Reader};

/// An error's report is short and safe to print.
pub fn check_error(error: &Error) {
    let report = error.report("file");
    assert!(report.len() < 2000, "{report}");
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
    assert!(!error.to_string().contains('\n'), "{error:?}");
}

/// Reads a map, and checks that a slice and a vector of the same bytes give the same one.
pub fn read(reader: &Reader, bytes: &[u8]) -> Option<Map> {
    let map = reader.read(bytes).inspect_err(check_error).ok();
    assert_eq!(map, reader.read(bytes.to_vec()).ok());
    let map = map?;
    assert!(!map.warnings().concat().contains(char::is_control));
    for at in [map.starts(), map.goals(), map.members()].concat() {
        assert_eq!(map.grid().get(at), Some(gridbreach::Cell::OPEN));
    }
    Some(map)
}

/// Reads a text as `format` and as whatever it looks like. Neither the line ends, nor a byte-order
/// mark, nor the fast path for the usual symbols may change the map.
pub fn check_text_format(format: Format, bytes: &[u8]) {
    for reader in [Reader::new(), Reader::new().format(format), Reader::new().skip_lines(1)] {
        let Some(map) = read(&reader, bytes) else { continue };
        let without_fast_path = reader.clone().legend(".=open").unwrap();
        assert_eq!(content(&map), content(&without_fast_path.read(bytes).unwrap()));

        let is_ordinary = |text: &&str| !text.contains(['\r', '\0', '\u{feff}']);
        if let Some(text) = str::from_utf8(bytes).ok().filter(is_ordinary) {
            let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            assert_eq!(map, reader.read(from_windows.as_bytes()).unwrap());
        }
    }
}

fn content(map: &Map) -> (&Grid, [&[Position]; 3]) {
    (map.grid(), [map.starts(), map.goals(), map.members()])
}
