//! Times gridbreach beside its Rust peers, and makes the maps of the Python benchmarks.
//! `scripts/bench` runs both.

mod extremes;
mod families;
mod frontier;
mod jump;
mod jump_search;
mod maps;
mod peers;
mod plain;
mod report;
mod routes;
mod sweep;
mod terrain;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand, value_parser};
use gridbreach::Grid;
use gridbreach_maps::Reader;

use self::maps::Kind;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    part: Part,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    /// How many seeds `sweep` and `jump` take, counting up from --seed
    #[arg(long, global = true, default_value_t = 3, value_parser = value_parser!(u64).range(1..))]
    seeds: u64,
}

#[derive(Subcommand)]
enum Part {
    /// Routes with a budget
    Budget,
    /// Routes without breaks, on generated maps and on any map files
    Walk { files: Vec<PathBuf> },
    /// Families of everyday queries beside a plain search
    Sweep {
        #[arg(long, num_args = 1.., value_enum, default_values_t = sweep::KINDS)]
        kinds: Vec<Kind>,
        #[arg(long, num_args = 1.., default_values_t = [64, 256, 1000])]
        #[arg(value_parser = value_parser!(u16).range(16..=2000))]
        sides: Vec<u16>,
    },
    /// Routes with 8 moves beside jump point search, on generated maps and on any map files
    Jump {
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 512, value_parser = value_parser!(u16).range(32..))]
        side: u16,
    },
    /// Short queries on a small and a large map
    Short,
    /// Every question on maps with terrain
    Terrain,
    /// Extreme queries beside ordinary ones
    Extremes,
    /// Prints a map as rows of digits, with # for a solid cell
    Map { kind: Kind, side: usize },
}

/// Each map with a name that is safe in a table.
fn read_maps(files: &[PathBuf]) -> Result<Vec<(String, Grid)>> {
    let read = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_unsafe = |symbol: char| !symbol.is_alphanumeric() && !".-".contains(symbol);
        Ok((name.replace(is_unsafe, " "), Reader::new().read_file(file)?.into_grid()))
    };
    files.iter().map(read).collect()
}

fn main() -> Result<()> {
    let Options { part, seed, seeds } = Options::parse();
    let seeds: Vec<_> = (0..seeds).map(|nth| seed.wrapping_add(nth)).collect();
    match part {
        Part::Budget => routes::with_budget(1000, seed),
        Part::Walk { files } => {
            let mut maps =
                routes::WALKABLE.map(|kind| (kind.name(), kind.grid(512, seed))).to_vec();
            maps.extend(read_maps(&files)?);
            routes::without_breaks(&maps, seed)
        }
        Part::Sweep { kinds, sides } => sweep::beside_plain(&kinds, &sides, &seeds),
        Part::Jump { files, side } => {
            jump::beside_jump_points(side.into(), &read_maps(&files)?, &seeds)
        }
        Part::Short => routes::short_queries(seed),
        Part::Terrain => terrain::every_question(1000, seed),
        Part::Extremes => extremes::beside_ordinary(seed),
        Part::Map { kind, side } => {
            let mut out = std::io::stdout().lock();
            for row in kind.grid(side, seed).iter_rows() {
                out.write_all(
                    &row.iter()
                        .map(|cell| if *cell == peers::SOLID { b'#' } else { b'0' + cell })
                        .chain([b'\n'])
                        .collect::<Vec<_>>(),
                )?;
            }
            Ok(())
        }
    }
}
