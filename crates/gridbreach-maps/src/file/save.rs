//! Saves a file so that a failure leaves the old one whole.
//!
//! The safe way is to write a temporary file and rename it. But a plain write keeps the file's
//! links, owner and permissions, and needs no right to its folder. Where a rename would differ in
//! any of these, the file is overwritten instead, and restored if that fails.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// Linux follows no more links than this either.
const MAX_LINKS: usize = 40;

pub(super) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_links(path);
    if is_descriptor(&target) {
        return add_to_stream(&target, bytes);
    }
    // Opening the old file lets the system refuse whatever it would refuse a plain write.
    let mut old = match OpenOptions::new().write(true).open(path) {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => return create(&target, bytes),
        Err(error) => return Err(error),
    };
    let metadata = old.metadata()?;
    if !metadata.is_file() {
        return old.write_all(bytes);
    }
    if let Some(mut new) = temporary_beside(&target).filter(|new| can_stand_in(new, &metadata)) {
        new.as_file_mut().write_all(bytes)?;
        new.as_file().sync_all()?;
        if new.persist(&target).is_ok() {
            return Ok(());
        }
    }
    let backup = fs::read(path);
    overwrite(&mut old, bytes).inspect_err(|_| {
        // The first error is the one to report.
        let _ = backup.and_then(|backup| overwrite(&mut old, &backup));
    })
}

/// Whether saving to `path` would replace a file's content, rather than make one or add to a stream.
pub fn would_replace(path: &Path) -> bool {
    path.is_file() && !is_descriptor(&follow_links(path))
}

/// Where a chain of symbolic links ends. Unlike [`fs::canonicalize`], it needs no file there.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = folder_of(&path).join(next),
            _ => break,
        }
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Whether a path names a file that this process already has open, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    let folders = [folder_of(path), Path::new("/dev/fd")].map(fs::canonicalize);
    matches!(folders, [Ok(own), Ok(descriptors)] if own == descriptors)
}

/// Opening such a path anew would empty a log that the stream is redirected to.
fn add_to_stream(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut stream: Box<dyn Write> = match path.file_name().and_then(|name| name.to_str()) {
        Some("1") => Box::new(io::stdout()),
        Some("2") => Box::new(io::stderr()),
        _ => Box::new(OpenOptions::new().append(true).open(path)?),
    };
    stream.write_all(bytes)?;
    stream.flush()
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Where no temporary file can be made, a plain write gives the system's reason.
    let Some(mut new) = temporary_beside(path) else { return fs::write(path, bytes) };
    new.as_file_mut().write_all(bytes)?;
    new.persist(path)?;
    Ok(())
}

/// An empty file with the permissions that a plain write would give a new one.
fn temporary_beside(path: &Path) -> Option<NamedTempFile> {
    Builder::new().make_in(folder_of(path), |name| File::create_new(name)).ok()
}

/// Gives `new` the old file's owner and permissions. False if renaming it would lose something.
fn can_stand_in(new: &NamedTempFile, old: &Metadata) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if old.nlink() > 1 || fchown(new.as_file(), Some(old.uid()), Some(old.gid())).is_err() {
            return false;
        }
    }
    new.as_file().set_permissions(old.permissions()).is_ok()
}

/// Cuts the file only at the end, so that the old content keeps its room on a full disk.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}
