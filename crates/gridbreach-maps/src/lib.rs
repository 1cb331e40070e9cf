//! Reads [`gridbreach`] maps as people save them, and draws the answers.
//!
//! A [`Reader`] turns text, a table, an array, an image or a level editor's file into a [`Map`].
//! [`Terrain`] and [`Queries`] read the files that go with a map. A [`Picture`] draws a map and an
//! answer as SVG, as PNG or for a terminal.
//!
//! ```
//! use gridbreach_maps::{Picture, Reader};
//!
//! let map = Reader::new().legend("+=wall")?.read(b"S.+.\n.**G\n")?;
//! let picture = Picture::new(map.grid())
//!     .route([(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)], [(0, 2)])
//!     .title("Through the door");
//! assert!(picture.svg().contains("Through the door"));
//! # Ok::<(), gridbreach_maps::Error>(())
//! ```
//!
//! # Features
//!
//! All are on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `files` | The `read_file` functions and `Picture::save` |
//! | `png` | PNG maps, and the embedded image that keeps the SVG of a large map small |
//! | `fonts` | Pictures as PNG, with a bitmap font for their text. It implies `png` |

#[cfg(feature = "files")]
mod file;
mod format;
mod formats;
mod message;
mod parse;
mod picture;
mod read;

pub use format::Format;
pub use message::error::{Error, Fault};
pub use message::hint::Hint;
pub use picture::Picture;
pub use read::map::Map;
pub use read::queries::{Queries, QueryLine};
pub use read::reader::Reader;
pub use read::terrain::Terrain;

/// Shared with the other gridbreach crates. Any release may change it.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "files")]
    pub use crate::file::{linked_path, read, read_linked, would_replace, write};
    pub use crate::parse::decode::decode_text as decode;
    pub use crate::parse::lines::error_at;
    pub use crate::picture::{
        Annotations, Figure, FigureItem, annotated, check_memory, figure, shape,
    };
}
