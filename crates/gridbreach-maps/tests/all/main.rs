//! The crate as its users see it. One binary, so that it is linked only once.

mod arrays;
mod costs;
mod errors;
mod fast_paths;
mod hints;
mod images;
mod ldtk;
mod legends;
mod npy;
mod own;
mod pictures;
mod queries;
#[cfg(unix)]
mod saving;
mod tables;
mod terrain;
mod text;
mod tiled;
mod untidy;

use gridbreach::Position;
use gridbreach_maps::{Error, Format, Map, Reader};

fn rows(map: &Map) -> Vec<Vec<u8>> {
    map.grid().iter_rows().map(<[u8]>::to_vec).collect()
}

#[track_caller]
fn read_with(reader: &Reader, text: &str) -> Map {
    reader.read(text.as_bytes()).unwrap_or_else(|error| panic!("{}", error.report(text)))
}

#[track_caller]
fn read(text: &str) -> Map {
    read_with(&Reader::new(), text)
}

fn with_legend(entries: &[&str]) -> Reader {
    entries.iter().copied().try_fold(Reader::new(), Reader::legend).unwrap()
}

fn as_format(format: Format) -> Reader {
    Reader::new().format(format)
}

fn positions(cells: &[(usize, usize)]) -> Vec<Position> {
    cells.iter().copied().map(Position::from).collect()
}

/// Asserts that the report of an error holds each of `parts`.
#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, Error>, parts: &[&str]) {
    let report = result.unwrap_err().report("f");
    for part in parts {
        assert!(report.contains(part), "{part:?} is not in:\n{report}");
    }
}

#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    assert_fails(Reader::new().read(text.as_bytes()), parts);
}
