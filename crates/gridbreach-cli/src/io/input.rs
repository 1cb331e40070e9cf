//! Input files, where `-` is standard input.

use std::io::{self, Read, Write};
use std::path::Path;

use gridbreach_maps::Error;

use super::overwrite;
use super::path::{file_name, is_standard_input};
use crate::status::{Failure, Result};

/// Reads and parses a file. An error names it.
pub fn read<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> std::result::Result<T, Error>,
) -> Result<T> {
    overwrite::protect(path);
    let bytes = if is_standard_input(path) {
        standard_input()
            .map_err(|error| Failure::Message(format!("cannot read standard input: {error}")))?
    } else {
        gridbreach_maps::internal::read(path)?
    };
    parse(bytes).map_err(|error| Failure::Message(error.report(&file_name(path))))
}

/// Reads the file that the map at `map` calls `link`.
pub fn read_linked(map: &Path, link: &str) -> io::Result<Vec<u8>> {
    overwrite::protect(&gridbreach_maps::internal::linked_path(map, link)?);
    gridbreach_maps::internal::read_linked(map, link)
}

pub fn warn(path: &Path, warnings: &[String]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "warning: {}: {warning}", file_name(path));
    }
}

fn standard_input() -> io::Result<Vec<u8>> {
    // As a file, a redirected input tells its size, and is read in one piece.
    #[cfg(unix)]
    let mut source =
        std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?);
    #[cfg(not(unix))]
    let mut source = io::stdin();
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes)?;
    Ok(bytes)
}
