//! The questions. Their searches run without the GIL.

pub mod fields;
pub mod flows;
pub mod groups;
mod interrupt;
pub mod movers;
pub mod question;
pub mod routes;
