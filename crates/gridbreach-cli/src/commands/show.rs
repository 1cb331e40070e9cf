use clap::Args;
use gridbreach::internal::fallible::try_copy;
use gridbreach_frontend::answers::MapAnswer;

use crate::flags::{GridFlags, MapFlags, Show};
use crate::status::{Exit, Result};

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    map: MapFlags,
    #[command(flatten)]
    grid: GridFlags,
}

pub fn run(Flags { grid, show, map }: Flags) -> Result<Exit> {
    let map = map.load()?;
    let [starts, goals, members] = [map.starts(), map.goals(), map.members()]
        .map(|marks| try_copy(marks).map_err(gridbreach::Error::from));
    let (budget, moves) = (map.budget(), map.moves());
    let grid = grid.add_to(map.into_grid())?;
    let answer = MapAnswer { grid: &grid, marks: [&starts?, &goals?, &members?], budget, moves };
    show.parts(&answer, &answer.summary(), || Ok(answer.picture()))?;
    Ok(Exit::Answer)
}
