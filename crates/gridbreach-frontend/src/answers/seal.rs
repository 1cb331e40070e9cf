use std::fmt;

use gridbreach::{Position, Seal};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::json::{Array, pairs};
use crate::options::Request;
use crate::words::{counted, line_of, listed};

/// The fewest cells whose walling shuts the inside off, or why none would.
#[derive(Clone, Debug)]
pub enum SealAnswer {
    /// Those cells, with their proof.
    Found(Seal),
    /// A route from the outside to the inside with no cell that may be walled.
    Uncuttable(Vec<Position>),
}

/// Its first line, which is also the message of an exception.
impl fmt::Display for SealAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SealAnswer::Found(seal) => f.write_str(&counted(seal.cells().len() as u64, "new wall")),
            SealAnswer::Uncuttable(way) => write!(
                f,
                "no seal: every cell of the route {} is inside, outside or to be kept",
                listed(way)
            ),
        }
    }
}

impl Serialize for SealAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("status", if self.is_complete() { "found" } else { "uncuttable" })?;
        match self {
            SealAnswer::Found(seal) => {
                json.serialize_entry("cells", &pairs(seal.cells()))?;
                json.serialize_entry("ways", &Array(|| seal.ways().iter().map(|way| pairs(way))))?;
            }
            SealAnswer::Uncuttable(way) => json.serialize_entry("way", &pairs(way))?,
        }
        json.end()
    }
}

impl Answer for SealAnswer {
    fn is_complete(&self) -> bool {
        matches!(self, SealAnswer::Found(_))
    }

    fn summary(&self, _: Request) -> String {
        match self {
            SealAnswer::Found(seal) => format!("{self}\n{}", line_of("Build on", seal.cells())),
            SealAnswer::Uncuttable(_) => format!("{self}\n").replacen("no", "No", 1),
        }
    }
}
