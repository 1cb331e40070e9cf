//! The files that a map refers to: tilesets, templates and levels.

use std::io;

use crate::Fault;
use crate::message::wording::printable;
use crate::parse::decode::decode;
use crate::parse::lines::Lines;

/// The most that one map may read from other files.
pub(crate) const MAX_LINKED_BYTES: usize = 1 << 30;

/// A kind of file that a map may link to.
#[derive(Clone, Copy)]
pub(super) struct Link {
    role: &'static str,
    endings: &'static [&'static str],
}

impl Link {
    pub const TILESET: Self = Self { role: "tileset", endings: &[".tsx", ".tsj", ".json", ".xml"] };
    pub const TEMPLATE: Self = Self { role: "template", endings: &[".tx", ".tj", ".json"] };
    pub const LEVEL: Self = Self { role: "level", endings: &[".ldtkl"] };

    /// A map may come from anyone, so it must not open whatever it likes.
    fn check(self, path: &str) -> io::Result<()> {
        if is_absolute(path) {
            return Err(io::Error::other("its path is not relative"));
        }
        let path = path.to_ascii_lowercase();
        if !self.endings.iter().any(|ending| path.ends_with(ending)) {
            let endings = self.endings.join(" or ");
            return Err(io::Error::other(format!("its name does not end in {endings}")));
        }
        Ok(())
    }
}

/// The fault of a linked file that is not what the map takes it for. It must not be quoted.
pub(super) fn other_kind_of_file() -> Fault {
    Fault::new("this is some other kind of file")
}

/// Fetches files by their paths relative to the map.
pub(crate) struct Links<'a> {
    fetch: &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    bytes_read: usize,
}

impl<'a> Links<'a> {
    pub fn new(fetch: &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>) -> Self {
        Self { fetch, bytes_read: 0 }
    }

    /// Fetches and parses a file. An error names it, and has no excerpt of it.
    pub(super) fn read<T>(
        &mut self,
        link: Link,
        path: &str,
        parse: impl FnOnce(&Lines) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        const LONGEST_PATH: usize = 300;
        let name = printable(&path.chars().take(LONGEST_PATH).collect::<String>());
        let (role, fetched) = (link.role, link.check(path).and_then(|()| (self.fetch)(path)));
        let bytes = fetched.map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => Fault::out_of_memory(),
            _ => {
                let reason = printable(&error.to_string());
                Fault::new(format!("cannot read the {role} \"{name}\": {reason}")).with_help(
                    format!(
                        "keep the {role} at a path relative to the map, or embed it in the map"
                    ),
                )
            }
        })?;
        self.bytes_read = self.bytes_read.saturating_add(bytes.len());
        if self.bytes_read > MAX_LINKED_BYTES {
            let limit = format!("the limit of {MAX_LINKED_BYTES} bytes");
            return Err(Fault::new(format!("the files that the map refers to are past {limit}")));
        }
        let parsed = decode(bytes.into()).and_then(|text| parse(&Lines::new(&text)));
        parsed.map_err(|fault| fault.within(&format!("in the {role} \"{name}\"")))
    }
}

/// On any system: from the root, on a drive or a server, or a URL.
fn is_absolute(path: &str) -> bool {
    path.split(['/', '\\']).next().is_none_or(|first| first.is_empty() || first.contains(':'))
}

/// The path from the map to a file that the file at `from` calls `path`. As in Tiled, `..` undoes
/// the folder before it, so that a map and its templates agree on a tileset's path.
pub(super) fn join(from: &str, path: &str) -> String {
    if is_absolute(path) {
        return path.into();
    }
    let mut parts = Vec::new();
    let folder = from.rsplit_once('/').map_or("", |(folder, _)| folder);
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
