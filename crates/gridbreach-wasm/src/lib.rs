//! The WebAssembly inside the JavaScript package. Only `js/src` calls it, with checked types.
//!
//! Positions cross as flat arrays of rows and columns, and small answers as the command's JSON.
//! JavaScript keeps all that it needs to rebuild every object here, so after a failed allocation
//! or a panic it drops the whole instance.

#![allow(missing_docs, reason = "js/src documents what each export is for")]

mod convert;
mod edits;
mod failure;
mod fields;
#[cfg(feature = "files")]
mod files;
mod flows;
mod grid;
mod groups;
mod question;
mod routes;

use std::alloc::System;

use cap::Cap;
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// The bytes in use, apart from those that wait for the next flows.
#[wasm_bindgen]
pub fn allocated() -> usize {
    ALLOCATOR.allocated().saturating_sub(gridbreach_frontend::spare_bytes() as usize)
}

/// Makes a panic throw an `Error`, so that a bare trap can only be a failed allocation.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&format!("a bug in gridbreach: {panic}"))
    }));
}
