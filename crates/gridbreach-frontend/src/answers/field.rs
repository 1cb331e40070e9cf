use gridbreach::internal::fallible;
use gridbreach::{Field, Position};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::json::{Number, Table, indices};
use super::route::RouteAnswer;
use crate::error;
use crate::options::Request;
use crate::words::allowance;

/// The length to every cell.
#[derive(Clone, Debug)]
pub struct FieldAnswer {
    /// The engine's field.
    pub field: Field,
}

impl FieldAnswer {
    /// The place among the starts of the one that each cell's route begins at, or -1.
    pub fn nearest(&self) -> error::Result<Vec<i32>> {
        let mut table = fallible::zeroed(self.field.rows() * self.field.cols())?;
        Ok(self.field.write_nearest(&mut table).map(|()| table)?)
    }

    /// The route to one cell. If there is none, see
    /// [`Context::explain_field`](crate::context::Context::explain_field).
    pub fn route(&self, goal: Position) -> error::Result<Option<RouteAnswer>> {
        Ok(self.field.try_route(goal)?.map(RouteAnswer::whole))
    }
}

impl Serialize for FieldAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Lengths, Breaks, Nearest> {
            status: &'static str,
            lengths: Lengths,
            breaks: Breaks,
            nearest: Nearest,
        }
        let (field, shape) = (&self.field, (self.field.rows(), self.field.cols()));
        let lengths = Table(shape, |at| field.length(at).map(Number));
        let nearest = self.nearest().map_err(serde::ser::Error::custom)?;
        let breaks = Table(shape, |at| field.breaks(at));
        Json { status: "found", lengths, breaks, nearest: indices(shape, &nearest) }
            .serialize(serializer)
    }
}

impl Answer for FieldAnswer {
    fn summary(&self, request: Request) -> String {
        format!("Length {}\n", allowance(request.options))
    }
}
