//! Input files, standard output, and the check on output files.

pub mod input;
pub mod output;
pub mod overwrite;
pub mod path;
