use gridbreach::Position;
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::json::pairs;
use crate::options::Request;
use crate::words::{counted, line_of};

/// The cells on which one new wall would cut a start off.
#[derive(Clone, Debug)]
pub struct ChokepointsAnswer {
    /// In reading order.
    pub cells: Vec<Position>,
}

impl Serialize for ChokepointsAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Cells> {
            status: &'static str,
            cells: Cells,
        }
        Json { status: "found", cells: pairs(&self.cells) }.serialize(serializer)
    }
}

impl Answer for ChokepointsAnswer {
    fn summary(&self, request: Request) -> String {
        let count = counted(self.cells.len() as u64, "chokepoint");
        let wall = match request.options.places("footprint") {
            [size] => format!("block of {} x {}, by its top-left cell,", size.row, size.col),
            _ => "wall".into(),
        };
        let verb = format!("A new {wall} would cut a start off at any of");
        format!("{count}\n{}", line_of(&verb, &self.cells))
    }
}
