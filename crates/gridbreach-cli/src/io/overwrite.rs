//! Keeps a command from writing over what it reads. Every output file is checked here.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gridbreach_maps::internal::would_replace;
use same_file::Handle;

use super::path::{file_name, is_standard_input};
use crate::status::{Failure, Result};

/// The files that this process needs, where `-` is standard input.
static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, [`check`] refuses this file.
pub fn protect(path: &Path) {
    in_use().push(path.into());
}

/// Refuses an output that is a protected file, by whatever path or link. `flag` named it.
pub fn check(flag: &str, output: &Path) -> Result<()> {
    // Only regular files are opened, since opening a pipe could wait for ever.
    let Some(Ok(old)) = would_replace(output).then(|| Handle::from_path(output)) else {
        return Ok(());
    };
    let is_it = |path: &&PathBuf| match is_standard_input(path) {
        true => Handle::stdin().is_ok_and(|it| it == old),
        false => path.is_file() && Handle::from_path(path).is_ok_and(|it| it == old),
    };
    let Some(name) = in_use().iter().find(is_it).map(|path| file_name(path)) else {
        return Ok(());
    };
    Err(Failure::Message(format!(
        "{flag} {} would overwrite {name}, which this command uses\nhelp: name another file",
        file_name(output)
    )))
}

/// What a write to `output` would destroy: nothing if there is no file, or only a stream.
pub fn old_content(output: &Path) -> Result<Vec<u8>> {
    Ok(if would_replace(output) { gridbreach_maps::internal::read(output)? } else { Vec::new() })
}
