use std::io::{self, Write};

use clap::Args;
use gridbreach::{Field, Length, Position, Query};
use serde::{Serialize, Serializer};

use crate::Exit;
use crate::failure::Result;
use crate::json::Number;
use crate::options::{MapOptions, Rules, Show, values};
use crate::output::{print, write_json};
use crate::refusal::Refusal;
use crate::words::counted;

#[derive(Args)]
pub struct Options {
    /// A start; may be repeated [default: the map's S marks, or its top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    from: Vec<Position>,
    /// The breaks that a route may use
    #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true)]
    budget: u32,
    /// Leaves out the cells farther than this
    #[arg(long, value_name = "L", value_parser = values::length, allow_negative_numbers = true)]
    max_length: Option<Length>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    map: MapOptions,
}

#[derive(Serialize)]
struct Answer<'a> {
    lengths: Vec<Row<'a>>,
}

struct Row<'a>(&'a Field, usize);

impl Row<'_> {
    fn lengths(&self) -> impl Iterator<Item = Option<Length>> {
        let &Row(field, row) = self;
        (0..field.cols()).map(move |col| field.length((row, col)))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lengths().map(|length| length.map(Number)))
    }
}

pub fn run(Options { from, budget, max_length, show, rules, map }: Options) -> Result<Exit> {
    let mut map = rules.load(&map, &from, &[])?;
    map.goals.clear();
    let query = max_length
        .into_iter()
        .fold(rules.query(&map.starts, &[]).budget(budget), Query::max_length);
    let Some(field) = map.grid.field(&query)?.found() else {
        return show.refusal(Refusal::LimitReached, || map.picture());
    };

    let rows: Vec<_> = (0..field.rows()).map(|row| Row(&field, row)).collect();
    let printed = print(|out| match show.json {
        true => write_json(out, &Answer { lengths: rows }),
        false => write_table(out, &field, &rows),
    });
    show.save(&format!("Length with at most {}", counted(budget, "break")), || {
        let lengths = field.lengths().map(|length| length.map_or(f64::INFINITY, Length::as_f64));
        map.picture().field(lengths.collect::<Vec<_>>())
    })?;
    printed?;
    Ok(Exit::Answer)
}

fn write_table(out: &mut impl Write, field: &Field, rows: &[Row]) -> io::Result<()> {
    let longest = field.lengths().flatten().max().unwrap_or_default();
    let decimals =
        if field.lengths().flatten().all(|length| length.as_whole().is_some()) { 0 } else { 6 };
    let width = format!("{:.decimals$}", longest.as_f64()).len().max(2);
    for row in rows {
        for (col, length) in row.lengths().enumerate() {
            let width = width + usize::from(col > 0);
            match length {
                Some(length) => write!(out, "{length:width$.decimals$}")?,
                None => write!(out, "{:width$}", -1)?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
