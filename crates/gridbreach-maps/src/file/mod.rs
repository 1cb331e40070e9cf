//! Whole files, with errors that name them.

mod save;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use self::save::would_replace;
use gridbreach::internal::fallible;

use crate::Error;
use crate::formats::MAX_LINKED_BYTES;

/// Reads a whole file.
///
/// # Errors
/// [`Error::Io`] if the system refuses, or [`Error::OutOfMemory`].
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    fs::read(path).map_err(|source| match source.kind() {
        io::ErrorKind::OutOfMemory => Error::OutOfMemory,
        _ => Error::Io { action: "read", path: path.into(), source },
    })
}

/// Where the file lies that the map at `map` calls `link`.
///
/// # Errors
/// If the map is not there.
pub fn linked_path(map: &Path, link: &str) -> io::Result<PathBuf> {
    // A link to the map is followed first, since the map's paths start from where it really is.
    Ok(fs::canonicalize(map)?.with_file_name(link))
}

/// Reads the file that the map at `map` calls `link`. It must be a regular file, since a map could
/// name a pipe or a device that never ends.
///
/// # Errors
/// If the system refuses, or the file is not regular or past the limit.
pub fn read_linked(map: &Path, link: &str) -> io::Result<Vec<u8>> {
    let path = linked_path(map, link)?;
    let metadata = fs::metadata(&path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > MAX_LINKED_BYTES as u64 {
        return Err(io::Error::other(format!("it is past the limit of {MAX_LINKED_BYTES} bytes")));
    }
    let mut bytes =
        fallible::with_capacity(metadata.len() as usize).or(Err(io::ErrorKind::OutOfMemory))?;
    fs::File::open(path)?.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Does what a plain write does, except that a failure leaves the old file whole, and that a
/// stream such as `/dev/stdout` is added to. Every front end saves through this function.
///
/// # Errors
/// [`Error::Io`] if the system refuses.
pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    let named = |source| Error::Io { action: "write", path: path.into(), source };
    save::save(path, bytes).map_err(named)
}
