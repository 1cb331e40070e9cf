//! What every front end of gridbreach shares. A front end only spells these things: as flags, as
//! keyword arguments, as exceptions. It checks types, and nothing else.
//!
//! | Step | Where |
//! |---|---|
//! | Cells and positions from numbers | [`cells`] |
//! | The options, their ranges and their defaults | [`options`] |
//! | Edits, searches, and all that outlives one question | [`context`] |
//! | An answer as JSON and in words | [`answers`] |
//! | An answer as a picture | `picture` |
//!
//! ```
//! use gridbreach::Grid;
//! use gridbreach_frontend::context::{Context, Why};
//! use gridbreach_frontend::options::{Options, Question, Request, Value};
//!
//! let grid = Grid::from_rows([[0, 5, 0]])?;
//! let mut options = Options::new(Question::Route, &grid);
//! options.set("budget", Value::Number(3.0))?;
//! let (starts, goals) = (&[(0, 0).into()], &[(0, 2).into()]);
//! let request = Request { grid: &grid, starts, goals, options: &options };
//! let refusal = Context::new(None).route(request, Why::Count)?.unwrap_err();
//! assert_eq!(serde_json::to_string(&refusal)?, r#"{"status":"over_budget","breaks_needed":5}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It runs in WebAssembly too, where it uses no files, threads or clock. Without the features
//! `pictures` and `reading` it only searches. This crate is internal: any release may change its
//! API.

pub mod answers;
pub mod cells;
pub mod context;
mod error;
pub mod options;
#[cfg(feature = "pictures")]
pub mod picture;
mod spares;
pub mod words;

pub use error::{Error, ErrorKind, Result};
pub use spares::spare_bytes;
