//! gridbreach's own JSON: the one format that holds a whole grid with its marks.

use gridbreach::internal::fallible::{TryVec, check_room};
use gridbreach::{Cell, Position};
use serde::Deserialize;

use super::editors::{document, json};
use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::parse::cells::Cells;
use crate::parse::legend::Mark;
use crate::parse::source::Source;

const VERSION: u32 = 1;

type Pair = (usize, usize);

/// A misspelt field would silently change the answer, so it is refused.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    rows: usize,
    cols: usize,
    cells: Vec<Vec<f64>>,
    terrain: Option<Vec<Vec<f64>>>,
    #[serde(default)]
    starts: Vec<Pair>,
    #[serde(default)]
    goals: Vec<Pair>,
    #[serde(default)]
    members: Vec<Pair>,
    #[serde(default)]
    links: Vec<(Pair, Pair, f64)>,
    #[serde(default)]
    forbidden: Vec<(Pair, Pair)>,
    budget: Option<u32>,
    moves: Option<u8>,
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

pub(super) fn is_own(source: &Source) -> bool {
    let has = |keys: &[&str]| json::has_keys(document::text(source), keys);
    // With none of these, it is an array among other fields.
    let own_fields = ["starts", "goals", "members", "links", "forbidden", "budget", "moves"];
    has(&["rows", "cols", "cells"]) && own_fields.iter().any(|&key| has(&[key]))
}

pub(super) fn read(mut source: Source) -> Result<Cells, Fault> {
    if !source.legend().is_empty() {
        let help = Message::from("leave out ") + Hint::Legend(None);
        return Err(Fault::new("a map in gridbreach format takes no legend").with_help(help));
    }
    document::skip_titles(&mut source);
    if let Some(version) =
        json::parse::<Versioned>(&source.lines)?.version.filter(|&it| it > VERSION)
    {
        return Err(Fault::new(format!(
            "the file has version {version}, which needs a newer gridbreach"
        )));
    }
    // A number of two characters may become a float, in a growing vector and then in a copy.
    check_room(source.lines.rest().len().saturating_mul(24))?;
    let file: File = json::parse(&source.lines)?;
    let (rows, cols) = (file.rows, file.cols);
    check_shape("cells", &file.cells, (rows, cols))?;
    file.terrain.iter().try_for_each(|costs| check_shape("terrain", costs, (rows, cols)))?;

    let mut cells = Cells { rows, budget: file.budget, ..Cells::with_shape(rows, cols)? };
    for (nth, number) in file.cells.into_iter().flatten().enumerate() {
        let at = Position::new(nth / cols, nth % cols);
        let cell =
            Cell::try_from(number).map_err(|error| Fault::new(format!("at {at}: {error}")))?;
        cells.values.try_push(cell.into())?;
    }
    cells.real_costs.try_extend(file.terrain.into_iter().flatten().flatten())?;
    for (mark, places) in
        [(Mark::Start, file.starts), (Mark::Goal, file.goals), (Mark::Member, file.members)]
    {
        for (row, col) in places {
            if row >= rows || col >= cols {
                let at = Position::new(row, col);
                return Err(Fault::new(format!("the mark {at} is off the map of {rows} x {cols}")));
            }
            cells.marks.try_push((row * cols + col, mark))?;
        }
    }
    let link = |(from, to, length): (Pair, Pair, f64)| (from.into(), to.into(), length);
    cells.links.try_extend(file.links.into_iter().map(link))?;
    cells
        .forbidden
        .try_extend(file.forbidden.into_iter().map(|(from, to)| (from.into(), to.into())))?;
    cells.moves =
        file.moves.map(|it| it.to_string().parse()).transpose().map_err(Fault::of_engine)?;
    Ok(cells)
}

fn check_shape<T>(name: &str, table: &[Vec<T>], (rows, cols): Pair) -> Result<(), Fault> {
    let cause = match table.iter().position(|row| row.len() != cols) {
        _ if table.len() != rows => format!("\"{name}\" has {} rows, not {rows}", table.len()),
        Some(nth) => {
            format!("row {nth} of \"{name}\" has {} numbers, not {cols}", table[nth].len())
        }
        None => return Ok(()),
    };
    Err(Fault::new(cause))
}
