//! Unpacks the package's other modules. LZMA makes them over a quarter smaller than deflate does,
//! and in WebAssembly it is as quick as inflating in JavaScript.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::*;

/// The content of a `.lzma` file, which is `size` bytes.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; size];
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
