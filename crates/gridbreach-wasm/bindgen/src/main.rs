//! `gridbreach-bindgen MODULE.wasm FOLDER` writes the module's JavaScript bindings to the folder,
//! with the module as `module_bg.wasm` and packed as `module_bg.lzma`.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: gridbreach-bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("module")
        .no_modules(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    let bound = Path::new(folder).join("module_bg.wasm");
    let bytes = fs::read(&bound)?;
    // The unpacker allocates the whole dictionary.
    let options = LzmaOptions { dict_size: 4 << 20, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    Ok(fs::write(bound.with_extension("lzma"), writer.finish()?)?)
}
