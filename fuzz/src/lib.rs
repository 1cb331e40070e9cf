//! What must hold for any input at all.

use gridbreach::{Cell, Grid, Position};
use gridbreach_maps::{Error, Format, Map, Reader, Terrain};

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
    map.inspect(|map| check_map(map, false))
}

/// Warnings are safe to print, and a mark is on an open cell unless one of them says otherwise.
/// gridbreach's own format may put one anywhere.
fn check_map(map: &Map, is_own: bool) {
    let warnings = map.warnings().concat();
    assert!(!warnings.contains(char::is_control), "{warnings:?}");
    for at in [map.starts(), map.goals(), map.members()].concat() {
        let cell = map.grid().get(at).expect("a mark lies on the map");
        assert!(is_own || cell == Cell::OPEN || warnings.contains("stands in a wall"));
    }
}

/// Reads an editor's map, with and without settings. A form feed ends the map, and each of the
/// files that it may refer to. The length of a path picks the file.
pub fn check_editor_format(format: Format, bytes: &[u8]) {
    let files: Vec<&[u8]> = bytes.split(|&byte| byte == b'\x0c').collect();
    let plain = Reader::new().format(format);
    let entries = ["0=2", "2=goal", "class:a=start", "class:b=3", "property:a=solid"];
    let with_legend = entries.into_iter().try_fold(plain.clone(), Reader::legend).unwrap();
    for reader in [plain, with_legend.clone(), with_legend.layer("a").level("a")] {
        match reader.read_with(files[0], |path| Ok(files[path.len() % files.len()].to_vec())) {
            Ok(map) => check_map(&map, format == Format::Gridbreach),
            Err(error) => check_error(&error),
        }
    }
}

/// Terrain that was read fits its grid, and whole costs are the same when read as real ones.
/// Costs as a map of their own are checked like any map.
pub fn check_terrain(bytes: &[u8]) {
    read(&Reader::new().format(Format::Costs).legend("0=start").unwrap(), bytes);
    let with_walls = Grid::from_rows([[0, 1], [255, 0]]);
    for grid in [Grid::new(1, 1), with_walls, Grid::new(4, 4)].map(Result::unwrap) {
        let real = Terrain::read_into(bytes, grid.clone()).inspect_err(check_error).ok();
        match Terrain::read(bytes, &grid) {
            Ok(terrain) => {
                let whole = grid.with_terrain(terrain.into_costs()).expect("the costs fit");
                assert_eq!(Some(whole), real.map(|(grid, _)| grid));
            }
            Err(error) => check_error(&error),
        }
    }
}

/// Reads a text as `format` and as whatever it looks like. Neither the line ends, nor a byte-order
/// mark, nor the fast path for the usual symbols may change the map.
pub fn check_text_format(format: Format, bytes: &[u8]) {
    for reader in [Reader::new(), Reader::new().format(format), Reader::new().skip_lines(1)] {
        let Some(map) = read(&reader, bytes) else { continue };
        match reader.clone().legend(".=open").unwrap().read(bytes) {
            Ok(without_fast_path) => assert_eq!(content(&map), content(&without_fast_path)),
            // Images and editors' maps have no symbols.
            Err(error) => assert!(error.report("file").contains("leave out a symbol"), "{error}"),
        }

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
