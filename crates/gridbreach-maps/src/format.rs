//! The names of the map formats. `formats` reads them.

use std::fmt;

/// A way to write a map down. It parses from, and displays as, `text`, `table`, `json`,
/// `movingai`, `png`, `tiled`, `ldtk`, `npy`, `costs` or `gridbreach`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A character for each cell: `.`, `0` and space are open, `#` and `1` to `9` walls, `*` solid,
    /// `S` a start, `G` and `E` goals, `$` a member.
    Text,
    /// Numbers between spaces, tabs, commas or semicolons: 0 is open, 1 to 254 a hardness, 255 and
    /// -1 solid.
    Table,
    /// An array of rows, as JSON or pasted from code. A row holds the numbers of [`Format::Table`],
    /// or is a string of the symbols of [`Format::Text`].
    Json,
    /// A `.map` file of the Moving AI benchmarks: `.`, `G` and `S` are open, `T` a wall, `@`, `O`
    /// and `W` solid.
    MovingAi,
    /// An image in which light pixels are open and dark ones walls.
    Png,
    /// A map of the editor Tiled, as TMX or JSON. Its CSV export is read only on request, since it
    /// is also a table.
    Tiled,
    /// A project or a level of the editor LDtk.
    Ldtk,
    /// A two-dimensional NumPy array of the numbers of [`Format::Table`].
    Npy,
    /// The cost of entering each cell, as a table, an array or a NumPy file. It becomes the grid's
    /// terrain, and a cell that is infinite, negative or has no data is solid. A cost of 0 needs a legend entry.
    /// It is read only on request.
    Costs,
    /// JSON with cells, terrain, marks, links and forbidden moves, as the playground saves it and
    /// `gridbreach show --json` prints it.
    Gridbreach,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Text,
        Format::Table,
        Format::Json,
        Format::MovingAi,
        Format::Png,
        Format::Tiled,
        Format::Ldtk,
        Format::Npy,
        Format::Costs,
        Format::Gridbreach,
    ];

    /// The name that parses to this format.
    pub fn name(self) -> &'static str {
        match self {
            Format::Text => "text",
            Format::Table => "table",
            Format::Json => "json",
            Format::MovingAi => "movingai",
            Format::Png => "png",
            Format::Tiled => "tiled",
            Format::Ldtk => "ldtk",
            Format::Npy => "npy",
            Format::Costs => "costs",
            Format::Gridbreach => "gridbreach",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
