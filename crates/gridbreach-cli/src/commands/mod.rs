//! One file for each command.

mod completions;
mod contests;
mod group;
mod routes;
mod show;

use clap::{CommandFactory, Parser, Subcommand};

use self::contests::{generate, judge, stress};
use self::routes::{batch, chokepoints, field, flow, matrix, route, seal, shortcuts, tradeoff};
use crate::status::{Exit, Result};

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
    Route(route::Flags),
    /// Lists every route that no other beats on both length and breaks
    #[command(after_help = example!("tradeoff examples/dungeon.txt --budget 5"))]
    Tradeoff(tradeoff::Flags),
    /// Prints the length from the start to every cell; -1 where the budget does not reach
    #[command(after_help = example!("field examples/dungeon.txt --budget 1 --max-length 20"))]
    Field(field::Flags),
    /// Finds the next move towards the goals from every cell
    #[command(after_help = example!("flow examples/dungeon.txt --budget 1"))]
    Flow(flow::Flags),
    /// Prints the length of the best route from each source to each target; -1 for none
    #[command(after_help = example!("matrix examples/dungeon.txt --from 1,1 --from 5,7 --price 3"))]
    Matrix(matrix::Flags),
    /// Ranks the single walls whose removal shortens the route without breaks
    #[command(after_help = example!("shortcuts examples/dungeon.txt --top 3"))]
    Shortcuts(shortcuts::Flags),
    /// Finds the open cells on which one new wall would cut a start off from the goals
    #[command(after_help = example!("chokepoints examples/dungeon.txt --to 5,7"))]
    Chokepoints(chokepoints::Flags),
    /// Finds the fewest new walls that shut some cells off from the border
    #[command(after_help = example!("seal examples/base.txt"))]
    Seal(seal::Flags),
    /// Answers a file of queries on all cores, in order
    #[command(after_help = example!("batch examples/dungeon.txt examples/queries.csv --budget 1 --why"))]
    Batch(batch::Flags),
    /// Finds the walls of least total hardness that let every member leave the map
    #[command(after_help = example!("escape examples/prison.txt"))]
    Escape(group::Flags),
    /// Finds the walls of least total hardness that join all members
    #[command(after_help = example!("connect examples/caves.txt --regions"))]
    Connect(group::ConnectFlags),
    /// Draws a map as it was read
    #[command(after_help = example!("show examples/dungeon.txt"))]
    Show(show::Flags),
    /// Answers a contest problem, with its exact input and output
    #[command(after_help = example!("judge 14442 examples/14442.in --explain"))]
    Judge(judge::Flags),
    /// Prints an input for a contest problem, or writes a set of inputs and answers
    #[command(after_help = example!("generate 14442 --kind lure --size 6x9"))]
    Generate(generate::Flags),
    /// Seeks a small input on which your program for a contest problem fails
    #[command(after_help = example!("stress 14442 --cases 10 -- python3 examples/right_14442.py"))]
    #[command(override_usage = "gridbreach stress [OPTIONS] <PROBLEM> -- <COMMAND>...")]
    Stress(stress::Flags),
    /// Prints a completion script for a shell
    #[command(after_help = example!("completions bash"))]
    Completions(completions::Flags),
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        match self.command {
            Command::Route(flags) => route::run(flags),
            Command::Tradeoff(flags) => tradeoff::run(flags),
            Command::Field(flags) => field::run(flags),
            Command::Flow(flags) => flow::run(flags),
            Command::Shortcuts(flags) => shortcuts::run(flags),
            Command::Chokepoints(flags) => chokepoints::run(flags),
            Command::Matrix(flags) => matrix::run(flags),
            Command::Seal(flags) => seal::run(flags),
            Command::Batch(flags) => batch::run(flags),
            Command::Escape(flags) => group::escape(flags),
            Command::Connect(flags) => group::connect(flags),
            Command::Show(flags) => show::run(flags),
            Command::Judge(flags) => judge::run(flags),
            Command::Generate(flags) => generate::run(flags),
            Command::Stress(flags) => stress::run(flags),
            Command::Completions(flags) => completions::run(flags, Cli::command()),
        }
    }
}
