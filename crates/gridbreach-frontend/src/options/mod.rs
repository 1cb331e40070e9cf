//! What users can set. A new option is a row of the table in `table.rs`, and its spelling in each
//! front end.

mod ends;
mod given;
mod group;
#[cfg(feature = "reading")]
mod reading;
mod request;
mod table;

pub use ends::default_ends;
pub use given::{Options, StartingValues, Value, budgets};
pub use group::{GroupOptions, GroupQuestion};
#[cfg(feature = "reading")]
pub use reading::ReadOptions;
pub use request::Request;
pub use table::{Kind, Question};
