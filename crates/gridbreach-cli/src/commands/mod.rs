//! One file for each command.

mod batch;
mod completions;
mod field;
mod generate;
mod group;
mod judge;
mod route;
mod shortcuts;
mod stress;
mod tradeoff;

use clap::{Parser, Subcommand};

use crate::Exit;
use crate::failure::Result;

macro_rules! example {
    ($line:literal) => {
        concat!("Example:\n  gridbreach ", $line)
    };
}

/// Exact pathfinding on grids whose walls can be broken.
///
/// A position is ROW,COL, counted from 0 at the top left. In a text map . is open, # is a wall,
/// 2 to 9 are harder walls, * is solid, S is a start, G a goal and $ a member of a group.
///
/// The exit status is 0 for an answer, 1 for no whole route or plan, and 2 for bad input.
#[derive(Parser)]
#[command(name = "gridbreach", bin_name = "gridbreach", version, max_term_width = 100)]
#[command(after_help = example!("route examples/dungeon.txt --budget 2"))]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building the flags of every command would take a tenth of the fastest runs.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Finds the best route
    #[command(after_help = example!("route examples/dungeon.txt --budget 2 --moves 8"))]
    Route(route::Options),
    /// Lists every route that no other beats on both length and breaks
    #[command(after_help = example!("tradeoff examples/dungeon.txt --budget 5"))]
    Tradeoff(tradeoff::Options),
    /// Prints the length from the start to every cell; -1 where the budget does not reach
    #[command(after_help = example!("field examples/dungeon.txt --budget 1 --max-length 20"))]
    Field(field::Options),
    /// Ranks the single walls whose removal shortens the route without breaks
    #[command(after_help = example!("shortcuts examples/dungeon.txt --top 3"))]
    Shortcuts(shortcuts::Options),
    /// Answers a file of queries on all cores, in order
    #[command(after_help = example!("batch examples/dungeon.txt examples/queries.csv --budget 1 --why"))]
    Batch(batch::Options),
    /// Finds the walls of least total hardness that let every member leave the map
    #[command(after_help = example!("escape examples/prison.txt"))]
    Escape(group::Options),
    /// Finds the walls of least total hardness that join all members
    #[command(after_help = example!("connect examples/caves.txt --regions"))]
    Connect(group::ConnectOptions),
    /// Answers a contest problem, with its exact input and output
    #[command(after_help = example!("judge 14442 examples/14442.in --explain"))]
    Judge(judge::Options),
    /// Prints an input for a contest problem, or writes a set of inputs and answers
    #[command(after_help = example!("generate 14442 --kind lure --size 6x9"))]
    Generate(generate::Options),
    /// Seeks a small input on which your program for a contest problem fails
    #[command(after_help = example!("stress 14442 --cases 10 -- python3 examples/right_14442.py"))]
    Stress(stress::Options),
    /// Prints a completion script for a shell
    #[command(after_help = example!("completions bash"))]
    Completions(completions::Options),
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        match self.command {
            Command::Route(options) => route::run(options),
            Command::Tradeoff(options) => tradeoff::run(options),
            Command::Field(options) => field::run(options),
            Command::Shortcuts(options) => shortcuts::run(options),
            Command::Batch(options) => batch::run(options),
            Command::Escape(options) => group::escape(options),
            Command::Connect(options) => group::connect(options),
            Command::Judge(options) => judge::run(options),
            Command::Generate(options) => generate::run(options),
            Command::Stress(options) => stress::run(options),
            Command::Completions(options) => completions::run(options),
        }
    }
}
