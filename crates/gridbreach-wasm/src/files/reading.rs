//! Maps and terrain from the bytes of files.

use std::collections::HashMap;
use std::io;

use gridbreach_frontend::options::ReadOptions;
use gridbreach_maps::{Error, Hint, Terrain};
use wasm_bindgen::prelude::*;

use crate::convert::{json, numbers};
use crate::failure::{Failure, Result};
use crate::grid::Grid;

#[wasm_bindgen]
extern "C" {
    /// The files that a map may link to.
    #[wasm_bindgen(typescript_type = "{ get(link: string): Uint8Array | undefined }")]
    pub type Files;

    #[wasm_bindgen(method)]
    fn get(this: &Files, link: &str) -> Option<Vec<u8>>;
}

#[wasm_bindgen(getter_with_clone)]
pub struct ReadMap {
    grid: Grid,
    pub starts: Vec<i32>,
    pub goals: Vec<i32>,
    pub members: Vec<i32>,
    pub warnings: Vec<String>,
}

#[wasm_bindgen]
impl ReadMap {
    #[wasm_bindgen(js_name = intoGrid)]
    pub fn into_grid(self) -> Grid {
        self.grid
    }
}

#[wasm_bindgen(js_name = readMap)]
pub fn read_map(
    data: Vec<u8>,
    options: JsValue,
    terrain: Option<Vec<u8>>,
    files: &Files,
) -> Result<ReadMap> {
    let options: ReadOptions = serde_wasm_bindgen::from_value(options)?;
    let read = || options.reader()?.read_with(data, fetch_from(files));
    let map = read().map_err(|error| file_failure(error, "the map"))?;
    let [starts, goals, members] = [map.starts(), map.goals(), map.members()].map(numbers);
    let mut warnings = map.warnings_with(option);
    let mut grid = map.into_grid();
    if let Some(data) = terrain {
        let notes;
        (grid, notes) =
            Terrain::read_into(data, grid).map_err(|error| file_failure(error, "the terrain"))?;
        warnings.extend(notes.iter().map(|note| format!("the terrain: {note}")));
    }
    Ok(ReadMap { grid: Grid(grid), starts, goals, members, warnings })
}

/// Finds a file by its link or else by its bare name, which may stand for only one link.
fn fetch_from(files: &Files) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    let mut links_by_key = HashMap::new();
    move |link| {
        let name = link.rsplit(['/', '\\']).next().unwrap_or(link);
        let found = [link, name].into_iter().find_map(|key| Some((key, files.get(key)?)));
        let (key, bytes) = found.ok_or_else(|| {
            io::Error::new(io::ErrorKind::NotFound, "the option files does not hold it")
        })?;
        let first = links_by_key.entry(key.to_owned()).or_insert_with(|| link.to_owned());
        if first != link {
            let (key, first) = (json(&key), json(first));
            return Err(io::Error::other(format!(
                "{key} in the option files could also be {first}, so give each under its path"
            )));
        }
        Ok(bytes)
    }
}

pub fn file_failure(error: Error, name: &str) -> Failure {
    match error {
        Error::OutOfMemory => Failure::OutOfMemory,
        _ => Failure::Misuse(error.report_with(name, option)),
    }
}

/// A reader's setting as an option of `readMap`.
fn option(hint: &Hint) -> String {
    let entry = |(key, meaning): &(_, _)| format!("{{ {}: {} }}", json(key), json(meaning));
    let (name, value) = match hint {
        Hint::Format(format) => ("format", format.map(|format| json(&format.name()))),
        Hint::Legend(legend) => ("legend", legend.as_ref().map(entry)),
        Hint::SkipLines(count) => ("skipLines", count.as_ref().map(json)),
        Hint::CellSize(pixels) => ("cellSize", pixels.as_ref().map(json)),
        Hint::Layer(name) => ("layer", name.as_ref().map(json)),
        Hint::Level(name) => ("level", name.as_ref().map(json)),
        other => return other.to_string(),
    };
    value.map_or(name.into(), |value| format!("{name}: {value}"))
}
