//! The flags that make a query.
//!
//! A group of flags has no doc comment, since clap would show it in place of a command's summary.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use gridbreach::{Cell, Corners, Grid, Length, Moves, Position, Searcher};
use gridbreach_frontend::options::{
    CORNERS, MOVES, Request, RouteOptions, corner_warning, default_goals, default_starts,
};
use gridbreach_frontend::{Solver, memory};

use super::map::{MapFlags, with_terrain};
use super::values;
use crate::io::input;
use crate::status::Result;

const MOVING: &str = "Moving";
const LIMITS: &str = "Limits";

#[derive(Args, Default)]
pub struct Ends {
    /// A start; may be repeated [default: the map's S marks, or its top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub from: Vec<Position>,
    /// A goal; may be repeated [default: the map's G and E marks, or its bottom-right cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub to: Vec<Position>,
    /// Whether the question does without starts, and without goals.
    #[arg(skip)]
    pub unused: [bool; 2],
}

// What makes a route the best, and what to answer where there is none.
#[derive(Args)]
pub struct Objective {
    /// The shortest route with at most K breaks [default: the map file's K, or else the fewest breaks]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    /// Counts each break as P of length, within the budget if there is one
    #[arg(long, value_name = "P", value_parser = values::price, allow_negative_numbers = true)]
    price: Option<f64>,
    /// Of the best routes, takes one that changes direction least
    #[arg(long)]
    fewest_turns: bool,
    /// If no goal can be reached, goes to the reachable cell nearest one
    #[arg(long)]
    partial: bool,
    /// At --max-work, goes to the cell nearest a goal so far
    #[arg(long)]
    best_effort: bool,
}

impl Objective {
    pub fn options(&self) -> RouteOptions {
        let &Self { budget, price, fewest_turns, partial, best_effort } = self;
        RouteOptions { budget, price, fewest_turns, partial, best_effort, ..Default::default() }
    }
}

// How far a field or a flow reaches.
#[derive(Args)]
pub struct Reach {
    /// The breaks that a route may use [default: the map file's K, or else 0, or any number with --price]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    /// Counts each break as P of length
    #[arg(long, value_name = "P", value_parser = values::price, allow_negative_numbers = true)]
    price: Option<f64>,
    /// Leaves out the cells farther than this
    #[arg(long, value_name = "L", value_parser = values::length, allow_negative_numbers = true)]
    max_length: Option<Length>,
}

impl Reach {
    pub fn options(&self) -> RouteOptions {
        let &Self { budget, price, max_length } = self;
        RouteOptions { budget, price, max_length, ..Default::default() }
    }
}

// The flags that every question about routes takes.
#[derive(Args)]
pub struct RouteFlags {
    /// The neighbours that a move can reach [default: 4]
    #[arg(long, help_heading = MOVING, value_parser = values::one_of(MOVES))]
    moves: Option<Moves>,
    /// The side cells that a diagonal needs open: both, one or none
    #[arg(long, help_heading = MOVING, default_value = "never", value_parser = values::one_of(CORNERS))]
    corners: Corners,
    /// A diagonal's length on plain ground, from 1 to 2 [default: the square root of 2]
    #[arg(long, help_heading = MOVING, value_name = "L", allow_negative_numbers = true)]
    diagonal: Option<f64>,
    /// Reads the walls of hardness H as open, solid or another hardness; may be repeated
    #[arg(long, help_heading = MOVING, value_name = "H=MEANING", value_parser = values::wall)]
    wall: Vec<(u8, Cell)>,
    /// Reads every harder wall as solid
    #[arg(long, help_heading = MOVING, value_name = "H", allow_negative_numbers = true)]
    max_hardness: Option<u8>,
    /// The mover covers N x N cells, and its position is their top-left one [default: 1]
    #[arg(long, help_heading = MOVING, value_name = "N", allow_negative_numbers = true)]
    size: Option<usize>,
    /// The cost of entering each cell, as a table, an array or a .npy file of the map's shape
    #[arg(long, help_heading = MOVING, value_name = "FILE", value_hint = ValueHint::FilePath)]
    terrain: Option<PathBuf>,
    /// A cell never to enter; may be repeated
    #[arg(long, help_heading = MOVING, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    avoid: Vec<Position>,
    /// Adds L to the length of entering a cell; may be repeated
    #[arg(long, help_heading = MOVING, value_name = "R,C=L", value_parser = values::extra, allow_hyphen_values = true)]
    extra: Vec<(Position, f64)>,
    /// Gives up after N units of work, each a cell or a block of cells
    #[arg(long, help_heading = LIMITS, value_name = "N")]
    max_work: Option<u64>,
    /// Gives up once a search fills this much memory [default: 4G]
    #[arg(long, help_heading = LIMITS, value_name = "BYTES", value_parser = values::bytes)]
    max_memory: Option<u64>,
    /// Tells on standard error which searches ran, and how much work they did
    #[arg(long, help_heading = LIMITS)]
    pub stats: bool,
}

/// A map with its terrain, and a question's ends and options.
pub struct Loaded {
    pub grid: Grid,
    pub starts: Vec<Position>,
    pub goals: Vec<Position>,
    pub options: RouteOptions,
}

impl Loaded {
    pub fn request(&self) -> Request<'_, '_> {
        let Self { grid, starts, goals, options } = self;
        Request { grid, starts, goals, options }
    }
}

impl RouteFlags {
    /// Adds these flags to a command's own options, and reads the map and its terrain. The map's
    /// marks and its budget are the defaults.
    pub fn load(&self, map: &MapFlags, ends: Ends, own: RouteOptions) -> Result<Loaded> {
        let (path, map) = (&map.path, map.load()?);
        let options = RouteOptions {
            budget: own.budget.or(map.budget()),
            moves: self.moves,
            corners: self.corners,
            diagonal: self.diagonal,
            walls: self.wall.clone(),
            max_hardness: self.max_hardness,
            size: self.size,
            avoid: self.avoid.clone(),
            extra: self.extra.clone(),
            max_work: self.max_work,
            max_memory: self.max_memory,
            ..own
        };

        let Ends { from: mut starts, to: mut goals, unused } = ends;
        let warn = |role, marked: &[Position], corner, is_unused: bool| {
            let warning = corner_warning(map.grid(), role, corner);
            input::warn(path, warning.filter(|_| marked.is_empty() && !is_unused).as_slice());
        };
        if starts.is_empty() {
            starts = memory::copy(&default_starts(map.starts()))?;
            warn("start", map.starts(), starts[0], unused[0]);
        }
        if goals.is_empty() {
            let shape = (map.grid().rows(), map.grid().cols());
            goals = memory::copy(&default_goals(map.goals(), shape))?;
            warn("goal", map.goals(), goals[0], unused[1]);
        }
        let grid = with_terrain(map.into_grid(), self.terrain.as_deref())?;
        Ok(Loaded { grid, starts, goals, options })
    }

    /// Runs one question.
    pub fn solve<T>(
        &self,
        ask: impl FnOnce(&mut Solver) -> gridbreach_frontend::Result<T>,
    ) -> Result<T> {
        let mut searcher = Searcher::new();
        let mut solver = Solver::new(&mut searcher);
        let answer = ask(&mut solver)?;
        if self.stats {
            let _ = writeln!(io::stderr(), "stats: {}", solver.stats());
        }
        Ok(answer)
    }
}
