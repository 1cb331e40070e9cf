//! Values on their way between the languages.

pub mod arguments;
pub mod errors;
pub mod values;
