//! The engine's answers as JSON. These names and shapes are a promise to users.

use gridbreach::{Length, Position, Route};
use serde::{Serialize, Serializer};

/// A position as `[row, col]`.
pub fn pair(at: Position) -> [usize; 2] {
    [at.row, at.col]
}

#[derive(Clone, Copy)]
pub struct Positions<'a>(pub &'a [Position]);

impl Serialize for Positions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(pair))
    }
}

/// A length, with no decimals if it is whole.
pub struct Number(pub Length);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_whole() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64(self.0.as_f64()),
        }
    }
}

#[derive(Serialize)]
pub struct RouteObject<'a> {
    status: &'static str,
    steps: usize,
    length: Number,
    breaks: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Positions<'a>>,
    broken: Positions<'a>,
}

impl<'a> RouteObject<'a> {
    pub fn new(status: &'static str, route: &'a Route, with_path: bool) -> Self {
        Self {
            status,
            steps: route.steps(),
            length: Number(route.length()),
            breaks: route.breaks(),
            path: with_path.then_some(Positions(route.path())),
            broken: Positions(route.broken()),
        }
    }
}
