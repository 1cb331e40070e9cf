//! One type for each question's answer. Serializing it gives the JSON that users are promised.

mod answer;
mod chokepoints;
mod field;
mod flow;
mod json;
mod map;
mod matrix;
mod plan;
mod refusal;
mod route;
mod seal;
mod shortcuts;
mod tradeoff;

pub use answer::Answer;
pub use chokepoints::ChokepointsAnswer;
pub use field::FieldAnswer;
pub use flow::FlowAnswer;
pub use json::as_float;
pub use map::MapAnswer;
pub use matrix::MatrixAnswer;
pub use plan::{NoPlan, PlanAnswer};
pub use refusal::{Refusal, Reply};
pub use route::RouteAnswer;
pub use seal::SealAnswer;
pub use shortcuts::ShortcutsAnswer;
pub use tradeoff::TradeoffAnswer;
