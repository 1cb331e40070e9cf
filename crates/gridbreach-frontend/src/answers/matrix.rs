use gridbreach::Length;
use serde::{Serialize, Serializer};

use super::json::{Array, Number};

/// The length of the best route from each source to each target.
#[derive(Clone, Debug)]
pub struct MatrixAnswer {
    /// One for each source, with `None` where there is no route.
    pub rows: Vec<Vec<Option<Length>>>,
}

impl Serialize for MatrixAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<Rows> {
            status: &'static str,
            lengths: Rows,
        }
        let rows = || self.rows.iter().map(|row| Array(|| row.iter().map(|it| it.map(Number))));
        Json { status: "found", lengths: Array(rows) }.serialize(serializer)
    }
}
