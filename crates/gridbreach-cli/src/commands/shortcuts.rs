use clap::Args;
use gridbreach::{Length, Shortcut, Shortcuts};
use serde::Serialize;

use crate::Exit;
use crate::failure::Result;
use crate::json::{Number, pair};
use crate::options::{Ends, MapOptions, Rules, Show};
use crate::refusal::Refusal;
use crate::words::counted;

/// The summary lists this many walls unless `--top` says otherwise.
const LISTED_BY_DEFAULT: usize = 10;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    ends: Ends,
    /// Only the best N walls [default: all, of which the summary lists ten]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    map: MapOptions,
}

#[derive(Serialize)]
struct Answer {
    length: Option<Number>,
    walls: Vec<Wall>,
}

#[derive(Serialize)]
struct Wall {
    at: [usize; 2],
    length: Number,
    saves: Option<Number>,
}

pub fn run(Options { ends, top, show, rules, map }: Options) -> Result<Exit> {
    let map = rules.load(&map, &ends.from, &ends.to)?;
    let query = rules.query(&map.starts, &map.goals);
    let Some(shortcuts) = map.grid.shortcuts(&query)?.found() else {
        return show.refusal(Refusal::LimitReached, || map.picture());
    };
    let walls = || shortcuts.walls().iter().take(top.unwrap_or(usize::MAX));
    let object = |wall: &Shortcut| Wall {
        at: pair(wall.at()),
        length: Number(wall.length()),
        saves: wall.saves().map(Number),
    };
    let answer =
        Answer { length: shortcuts.length().map(Number), walls: walls().map(object).collect() };

    show.answer(&answer, &summary(&shortcuts, top.unwrap_or(LISTED_BY_DEFAULT)), || {
        let picture = map
            .picture()
            .shortcuts(walls().map(|wall| (wall.at(), wall.saves().map(Length::as_f64))));
        match map.grid.route(&query.clone().budget(0)).ok().and_then(|outcome| outcome.found()) {
            Some(route) => picture.route(route.path(), route.broken()),
            None => picture,
        }
    })?;
    Ok(Exit::Answer)
}

fn summary(shortcuts: &Shortcuts, listed: usize) -> String {
    let walls = shortcuts.walls();
    let helpful = if walls.is_empty() {
        "no single wall".into()
    } else {
        counted(walls.len() as u64, "wall")
    };
    let mut summary = match shortcuts.length() {
        Some(length) => format!("Length {length} without a break; {helpful} would shorten it\n"),
        None => format!("No route without a break; {helpful} would open one\n"),
    };
    for wall in walls.iter().take(listed) {
        let saves = wall.saves().map_or(String::new(), |saves| format!(", saves {saves}"));
        summary += &format!("Remove {}: length {}{saves}\n", wall.at(), wall.length());
    }
    summary
}
