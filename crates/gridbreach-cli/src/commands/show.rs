use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach::internal::fallible::try_copy;
use gridbreach_frontend::answers::MapAnswer;

use crate::flags::{MapFlags, Show, with_terrain};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    /// The cost of entering each cell, as a table, an array or a .npy file of the map's shape
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    terrain: Option<PathBuf>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(Flags { terrain, show, map }: Flags) -> Result<Exit> {
    let map = map.load()?;
    let [starts, goals, members] = [map.starts(), map.goals(), map.members()]
        .map(|marks| try_copy(marks).map_err(gridbreach::Error::from));
    let grid = with_terrain(map.into_grid(), terrain.as_deref())?;
    let answer = MapAnswer { grid: &grid, marks: [&starts?, &goals?, &members?] };
    show.parts(&answer, &answer.summary(), || Ok(answer.picture()))?;
    Ok(Exit::Answer)
}
