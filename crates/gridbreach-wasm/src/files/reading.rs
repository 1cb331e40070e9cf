//! Maps and terrain from the bytes of files.

use std::collections::HashMap;
use std::io;

use gridbreach::Moves;
use gridbreach_frontend::options::ReadOptions;
use gridbreach_maps::{Error, Hint, Terrain};
use wasm_bindgen::prelude::*;

use crate::convert::{json, numbers};
use crate::failure::{Failure, Result};
use crate::grid::Grid;

#[wasm_bindgen]
extern "C" {
    /// JavaScript's side of one reading. Its methods must not throw.
    #[wasm_bindgen(
        typescript_type = "{ file(link: string): Uint8Array | undefined, label(option: string): string | undefined, lacks(link: string): void, offers(layers: string[], levels: string[]): void }"
    )]
    pub type Caller;

    #[wasm_bindgen(method)]
    fn file(this: &Caller, link: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    fn label(this: &Caller, option: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn lacks(this: &Caller, link: &str);

    #[wasm_bindgen(method)]
    fn offers(this: &Caller, layers: Vec<String>, levels: Vec<String>);
}

#[wasm_bindgen(getter_with_clone)]
pub struct ReadMap {
    grid: Grid,
    pub starts: Vec<i32>,
    pub goals: Vec<i32>,
    pub members: Vec<i32>,
    pub budget: Option<u32>,
    pub moves: Option<u8>,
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
    caller: &Caller,
) -> Result<ReadMap> {
    let options: ReadOptions = serde_wasm_bindgen::from_value(options)?;
    let read = || options.reader()?.read_with(data, fetch_from(caller));
    let spell = |hint: &Hint| labelled(hint, caller).unwrap_or_else(|| option(hint));
    let map = read().map_err(|error| {
        if let Error::Input(fault) = &error {
            caller.offers(fault.layers().to_vec(), fault.levels().to_vec());
        }
        spelled_failure(error, "the map", spell)
    })?;
    let (budget, moves) = (map.budget(), map.moves().map(Moves::count));
    let [starts, goals, members] = [map.starts(), map.goals(), map.members()].map(numbers);
    let mut warnings = map.warnings_with(spell);
    let mut grid = map.into_grid();
    if let Some(data) = terrain {
        let notes;
        (grid, notes) =
            Terrain::read_into(data, grid).map_err(|error| file_failure(error, "the terrain"))?;
        warnings.extend(notes.iter().map(|note| format!("the terrain: {note}")));
    }
    Ok(ReadMap { grid: Grid(grid), starts, goals, members, budget, moves, warnings })
}

/// Finds a file by its link or else by its bare name, which may stand for only one link.
fn fetch_from(caller: &Caller) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    let mut links_by_key = HashMap::new();
    move |link| {
        let name = link.rsplit(['/', '\\']).next().unwrap_or(link);
        let found = [link, name].into_iter().find_map(|key| Some((key, caller.file(key)?)));
        let (key, bytes) = found.ok_or_else(|| {
            caller.lacks(link);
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
    spelled_failure(error, name, option)
}

fn spelled_failure(error: Error, name: &str, spell: impl Fn(&Hint) -> String) -> Failure {
    match error {
        Error::OutOfMemory => Failure::OutOfMemory,
        _ => Failure::Misuse(error.report_with(name, spell)),
    }
}

/// A setting's name in JavaScript, and its value as one would type it in a form.
fn parts(hint: &Hint) -> Option<(&'static str, Option<String>)> {
    Some(match hint {
        Hint::Format(format) => ("format", format.map(|format| format.name().into())),
        Hint::Legend(entry) => {
            ("legend", entry.as_ref().map(|(key, meaning)| format!("{key}={meaning}")))
        }
        Hint::SkipLines(count) => ("skipLines", count.map(|count| count.to_string())),
        Hint::CellSize(pixels) => ("cellSize", pixels.map(|pixels| pixels.to_string())),
        Hint::Layer(name) => ("layer", name.clone()),
        Hint::Level(name) => ("level", name.clone()),
        _ => return None,
    })
}

/// A reader's setting as a field of the caller's form, if it has one.
fn labelled(hint: &Hint, caller: &Caller) -> Option<String> {
    let (name, value) = parts(hint)?;
    let label = caller.label(name)?;
    Some(value.map_or_else(|| label.clone(), |value| format!("{value} under {label}")))
}

/// The same as an option of `readMap`.
fn option(hint: &Hint) -> String {
    match (hint, parts(hint)) {
        (Hint::Legend(Some((key, meaning))), _) => {
            format!("legend: {{ {}: {} }}", json(key), json(meaning))
        }
        (Hint::SkipLines(_) | Hint::CellSize(_), Some((name, Some(number)))) => {
            format!("{name}: {number}")
        }
        (_, Some((name, Some(text)))) => format!("{name}: {}", json(&text)),
        (_, Some((name, None))) => name.into(),
        (_, None) => hint.to_string(),
    }
}
