use std::io::{self, Write};

use clap::Args;
use gridbreach::{Length, Position};
use gridbreach_frontend::answers::Answer;
use gridbreach_frontend::options::Question;
use gridbreach_frontend::picture::Draw;

use crate::flags::{Ends, MapFlags, Reach, RouteFlags, Show, values};
use crate::io::output::{print, write_json};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    /// A start; may be repeated [default: the map's S marks, or its top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    from: Vec<Position>,
    #[command(flatten)]
    reach: Reach,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    shared: RouteFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { from, reach, show, shared, map }: Flags) -> Result<Exit> {
    let loaded =
        shared.load(Question::Field, &map, Ends { from, to: Vec::new() }, reach.options())?;
    let request = loaded.request();
    let answer = match shared.solve(|context| context.field(request))? {
        Ok(answer) => answer,
        Err(refusal) => return show.answer(request, &refusal),
    };
    let printed = print(|out| match show.json {
        true => write_json(out, &answer),
        false => write_table(out, request.options.shape(), |at| answer.field.length(at)),
    });
    show.save(&answer.summary(request), || Ok(answer.picture(request)?))?;
    printed?;
    Ok(Exit::Answer)
}

/// A row of lengths on each line, with -1 for none.
pub fn write_table(
    out: &mut impl Write,
    (rows, cols): (usize, usize),
    length: impl Fn((usize, usize)) -> Option<Length>,
) -> io::Result<()> {
    let lengths =
        || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).filter_map(&length);
    let longest = lengths().max().unwrap_or_default();
    let decimals = if lengths().all(|length| length.as_whole().is_some()) { 0 } else { 6 };
    let width = format!("{:.decimals$}", longest.as_f64()).len().max(2);
    for row in 0..rows {
        for col in 0..cols {
            let width = width + usize::from(col > 0);
            match length((row, col)) {
                Some(length) => write!(out, "{length:width$.decimals$}")?,
                None => write!(out, "{:width$}", -1)?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
