use std::borrow::Cow;
use std::io;

use super::map::Map;
use crate::formats::Links;
use crate::parse::settings::Settings;
use crate::{Error, Fault, Format, formats};

/// Reads maps. It tells the [`Format`] by the content, and takes UTF-8 or UTF-16, any line ends,
/// and a title, a header or a `rows cols` line above the map.
///
/// ```
/// use gridbreach::{Cell, Position};
/// use gridbreach_maps::Reader;
///
/// let reader = Reader::new().legend("#=solid")?.legend("+=3")?.legend("@=start")?;
/// let map = reader.read(b"The cellar\n#####\n#@+G#\n#####\n")?;
/// assert_eq!(map.grid().get((1, 2)), Some(Cell::from(3)));
/// assert_eq!(map.starts(), [Position::new(1, 1)]);
/// assert_eq!(map.warnings(), ["line 1 was skipped as a title or header: \"The cellar\""]);
/// # Ok::<(), gridbreach_maps::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    settings: Settings,
}

impl Reader {
    /// A reader that detects the format and gives every symbol its usual meaning.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format, whatever the content looks like, and even if it could be another.
    pub fn format(mut self, format: Format) -> Self {
        self.settings.format = Some(format);
        self
    }

    /// Gives a symbol, a number or a colour a meaning, written `KEY=MEANING`.
    ///
    /// The key is one character, a whole number, a colour such as `rgb:ff0000`, or for an editor's
    /// map `class:NAME` or `property:NAME`. The meaning is
    /// `open`, `wall`, `solid`, `start`, `goal`, `member`, or a hardness. Other keys keep their
    /// usual meanings, and a later entry for the same key wins.
    ///
    /// # Errors
    /// [`Error::Setting`] if the key or the meaning is none of these.
    pub fn legend(mut self, entry: &str) -> Result<Self, Error> {
        self.settings.legend.add(entry).map_err(Error::Setting)?;
        Ok(self)
    }

    /// Skips the first `count` lines of a text.
    ///
    /// Any count, even 0, also resolves an ambiguity: a line after those that could be a size, a header
    /// or a row is a row. With 0, a first column that counts up is cells too. So
    /// leave it unset unless the user asked.
    pub fn skip_lines(mut self, count: usize) -> Self {
        self.settings.skip_lines = Some(count);
        self
    }

    /// Reads each square of `pixels` by `pixels` in a PNG as one cell. Without it a pixel is a
    /// cell, and an image that is made of larger squares is refused.
    pub fn cell_size(mut self, pixels: usize) -> Self {
        self.settings.cell_size = Some(pixels);
        self
    }

    /// Names a layer of a Tiled or LDtk map whose tiles are walls, unless they have another meaning.
    /// Call it once for each layer, with `group/name` or the bare name.
    pub fn layer(mut self, name: &str) -> Self {
        self.settings.layers.push(name.into());
        self
    }

    /// Names the level of an LDtk project, as `world/name` or by the bare name.
    pub fn level(mut self, name: &str) -> Self {
        self.settings.level = Some(name.into());
        self
    }

    /// Reads a map from a slice or a vector of bytes, in time linear in its size. Given a vector,
    /// a text map of the usual symbols becomes the grid in place, with no second buffer.
    ///
    /// # Errors
    /// [`Error::Input`] if the input is malformed, could be read in two ways, or holds more than
    /// 2³⁰ cells, or 2²⁸ pixels or tiles, or refers to another file.
    /// [`Error::Setting`] if the cell size is 0.
    /// [`Error::OutOfMemory`] if the system has no room for the map.
    pub fn read<'a>(&self, bytes: impl Into<Cow<'a, [u8]>>) -> Result<Map, Error> {
        self.read_with(bytes, |_| Err(io::Error::other("only the map itself was given")))
    }

    /// As [`Reader::read`], for a map that may refer to tilesets, templates or levels in other
    /// files. `fetch` gets the path of each from the map's folder, with `/` between its parts.
    ///
    /// ```
    /// let map = br#"<map width="2" height="1"><tileset firstgid="1" source="rock.tsx"/>
    ///     <layer width="2" height="1"><data encoding="csv">0,1</data></layer></map>"#;
    /// let tileset = br#"<tileset><tile id="0" type="Granite"/></tileset>"#;
    /// let reader = gridbreach_maps::Reader::new().legend("class:Granite=9")?;
    /// let map = reader.read_with(map, |path| match path {
    ///     "rock.tsx" => Ok(tileset.to_vec()),
    ///     _ => Err(std::io::ErrorKind::NotFound.into()),
    /// })?;
    /// assert_eq!(map.grid().get((0, 1)), Some(9.into()));
    /// # Ok::<(), gridbreach_maps::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Reader::read`]. If `fetch` fails, an [`Error::Input`] names the file.
    pub fn read_with<'a>(
        &self,
        bytes: impl Into<Cow<'a, [u8]>>,
        mut fetch: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Map, Error> {
        if self.settings.cell_size == Some(0) {
            return Err(Error::Setting(Fault::new("the cell size must be at least 1")));
        }
        let mut warnings = Vec::new();
        let cells =
            formats::read(bytes.into(), &self.settings, &mut Links::new(&mut fetch), &mut warnings);
        cells.and_then(|cells| Map::new(cells, warnings)).map_err(Fault::into_error)
    }

    /// Reads a map from a file, and the regular files that it refers to.
    ///
    /// # Errors
    /// As [`Reader::read`], and [`Error::Io`] if the file cannot be read.
    #[cfg(feature = "files")]
    pub fn read_file(&self, path: impl AsRef<std::path::Path>) -> Result<Map, Error> {
        let path = path.as_ref();
        self.read_with(crate::file::read(path)?, |link| crate::file::read_linked(path, link))
    }
}
