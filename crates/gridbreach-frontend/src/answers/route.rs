use gridbreach::{Position, Route};
use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::json::{Array, Number, pair, pairs};
use super::refusal::Refusal;
use crate::options::Request;
use crate::words::{counted, line_of};

/// A whole or partial route.
#[derive(Clone, Debug)]
pub struct RouteAnswer {
    /// The route.
    pub route: Route,
    /// Whether it stops short of every goal, or is a best effort that is not proven best.
    pub is_partial: bool,
    /// Why it does, once [`Context::explain_partial`](crate::context::Context::explain_partial) has found out.
    pub why_partial: Option<Refusal>,
    /// The cells of [`Context::smooth`](crate::context::Context::smooth), if they were asked for.
    pub smoothed: Option<Vec<Position>>,
}

impl RouteAnswer {
    /// A route that reaches a goal.
    pub fn whole(route: Route) -> Self {
        Self { route, is_partial: false, why_partial: None, smoothed: None }
    }

    /// The `status` of its JSON.
    pub fn status(&self) -> &'static str {
        if self.is_partial { "partial" } else { "found" }
    }

    /// Its JSON, which a batch may want without the path and the waypoints.
    pub fn json(&self, with_path: bool) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<Cells, Waypoints> {
            status: &'static str,
            steps: usize,
            length: Number,
            breaks: u32,
            turns: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            path: Option<Cells>,
            #[serde(skip_serializing_if = "Option::is_none")]
            waypoints: Option<Waypoints>,
            #[serde(skip_serializing_if = "Option::is_none")]
            smoothed: Option<Cells>,
            broken: Cells,
        }
        Json {
            status: self.status(),
            steps: self.route.steps(),
            length: Number(self.route.length()),
            breaks: self.route.breaks(),
            turns: self.route.turns(),
            path: with_path.then(|| pairs(self.route.path())),
            waypoints: with_path.then_some(Array(|| self.route.waypoints().map(pair))),
            smoothed: self.smoothed.as_deref().map(pairs),
            broken: pairs(self.route.broken()),
        }
    }
}

impl Serialize for RouteAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json(true).serialize(serializer)
    }
}

impl Answer for RouteAnswer {
    fn is_complete(&self) -> bool {
        !self.is_partial
    }

    fn summary(&self, request: Request) -> String {
        let route = &self.route;
        let mut summary = self.why_partial.map_or(String::new(), |why| why.summary(request));
        if self.is_partial {
            summary += &format!("Partial route to {}: ", route.path()[route.steps()]);
        }
        summary += &figures(route);
        if request.options.is_set("fewest_turns") {
            summary += &format!(", {}", counted(route.turns() as u64, "turn"));
        }
        let smoothed = line_of("Smoothed", self.smoothed.as_deref().unwrap_or_default());
        format!("{summary}\n{}{smoothed}", line_of("Break", route.broken()))
    }
}

/// The length is left out where it only repeats the steps.
fn figures(route: &Route) -> String {
    let (steps, breaks) = (counted(route.steps() as u64, "step"), counted(route.breaks(), "break"));
    if route.length().as_whole() == Some(route.steps() as u64) {
        format!("{steps}, {breaks}")
    } else {
        format!("{steps}, length {:.3}, {breaks}", route.length())
    }
}
