//! Whole files, with errors that name them.

use std::io::{self, Write};
use std::{fs, path::Path};

use atomic_write_file::AtomicWriteFile;

use crate::Error;

/// Reads a whole file.
///
/// # Errors
/// [`Error::Io`] if the system refuses.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    fs::read(path).map_err(|source| Error::Io { action: "read", path: path.into(), source })
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
///
/// # Errors
/// [`Error::Io`] if the system refuses.
pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    replace(path, bytes).map_err(|source| Error::Io { action: "write", path: path.into(), source })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe is written to, never replaced.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    // A link stays a link: the file that it points to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
