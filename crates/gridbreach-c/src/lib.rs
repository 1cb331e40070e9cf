//! gridbreach as a C library. The comments on its exported items become `include/gridbreach.h`.

#![allow(non_camel_case_types, reason = "the header has these names as they stand")]
#![allow(unsafe_code, reason = "to export a function; every unsafe block is in `raw`")]

mod answer;
mod error;
mod field;
mod flow;
mod grid;
mod group;
mod mover;
mod options;
mod point;
mod raw;

#[cfg(test)]
mod tests;
