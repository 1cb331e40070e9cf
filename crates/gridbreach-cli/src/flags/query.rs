//! The flags that make a query.
//!
//! A group of flags has no doc comment, since clap would show it in place of a command's summary.

use std::io::{self, Write};

use clap::Args;
use gridbreach::{Cell, Grid, Moves, Position, Role};
use gridbreach_frontend::cells::pair;
use gridbreach_frontend::context::Context;
use gridbreach_frontend::options::{Options, Question, Request, Value, default_ends};

use super::map::{GridFlags, MapFlags};
use super::values;
use crate::io::input;
use crate::status::{Failure, Result};

const MOVING: &str = "Moving";
const LIMITS: &str = "Limits";

/// An option's name, and its value if its flag was given.
pub type Given = (&'static str, Option<Value>);

pub fn number(name: &'static str, value: Option<impl Into<f64>>) -> Given {
    (name, value.map(|value| Value::Number(value.into())))
}

pub fn places(name: &'static str, cells: &[Position]) -> Given {
    (name, Some(Value::Places(cells.iter().copied().map(pair).collect())))
}

#[derive(Args, Default)]
pub struct Ends {
    /// A start; may be repeated [default: the map's S marks, or its top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub from: Vec<Position>,
    /// A goal; may be repeated [default: the map's G and E marks, or its bottom-right cell]
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub to: Vec<Position>,
}

// What makes a route the best, and what to answer where there is none.
#[derive(Args)]
pub struct Objective {
    /// The shortest route with at most K breaks [default: the map file's K, or else the fewest breaks]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    /// Counts each break as P of length, within the budget if there is one
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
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
    #[command(flatten)]
    range: Range,
}

impl Objective {
    pub fn options(&self) -> [Given; 7] {
        let [within, sight] = self.range.options();
        [
            within,
            sight,
            number("budget", self.budget),
            number("price", self.price),
            ("fewest_turns", Some(Value::Flag(self.fewest_turns))),
            ("partial", Some(Value::Flag(self.partial))),
            ("best_effort", Some(Value::Flag(self.best_effort))),
        ]
    }
}

// How near a goal is near enough.
#[derive(Args)]
pub struct Range {
    /// Any cell this near a goal will do: 1 is beside it, and 1.5 adds the corners
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    within: Option<f64>,
    /// Of those cells, only the ones with a clear line to their goal
    #[arg(long)]
    sight: bool,
}

impl Range {
    pub fn options(&self) -> [Given; 2] {
        [number("within", self.within), ("sight", Some(Value::Flag(self.sight)))]
    }
}

// How far a field or a flow reaches.
#[derive(Args)]
pub struct Reach {
    /// The breaks that a route may use [default: the map file's K, or else 0, or any number with --price]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    budget: Option<u32>,
    /// Counts each break as P of length
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    price: Option<f64>,
    /// Leaves out the cells farther than this
    #[arg(long, value_name = "L", allow_negative_numbers = true)]
    max_length: Option<f64>,
}

impl Reach {
    pub fn options(&self) -> [Given; 3] {
        let Self { budget, price, max_length } = *self;
        [number("budget", budget), number("price", price), number("max_length", max_length)]
    }
}

// The flags that every question about routes takes.
#[derive(Args)]
pub struct RouteFlags {
    /// The neighbours that a move can reach [default: the map file's, or else 4]
    #[arg(long, help_heading = MOVING, value_parser = values::one_of([("4", 4u8), ("8", 8)]))]
    moves: Option<u8>,
    /// The side cells that a diagonal needs open: both, one or none
    #[arg(long, help_heading = MOVING, default_value = "never", value_parser = ["never", "cut", "squeeze"])]
    corners: String,
    /// A diagonal's length on plain ground, from 1 to 2 [default: the square root of 2]
    #[arg(long, help_heading = MOVING, value_name = "L", allow_negative_numbers = true)]
    diagonal: Option<f64>,
    /// Reads the walls of hardness H as open, solid or another hardness; may be repeated
    #[arg(long, help_heading = MOVING, value_name = "H=MEANING", value_parser = values::wall)]
    wall: Vec<(f64, Cell)>,
    /// Reads every harder wall as solid
    #[arg(long, help_heading = MOVING, value_name = "H", allow_negative_numbers = true)]
    max_hardness: Option<u8>,
    /// The mover covers N x N cells, and its position is their top-left one [default: 1]
    #[arg(long, help_heading = MOVING, value_name = "N", allow_negative_numbers = true)]
    size: Option<u32>,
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
    #[command(flatten)]
    grid: GridFlags,
}

/// A map with its terrain, and a question's ends and options.
pub struct Loaded {
    pub grid: Grid,
    pub starts: Vec<Position>,
    pub goals: Vec<Position>,
    pub options: Options,
}

impl Loaded {
    pub fn request(&self) -> Request<'_, '_> {
        let Self { grid, starts, goals, options } = self;
        Request { grid, starts, goals, options }
    }
}

impl RouteFlags {
    /// Adds these flags to a command's own options, and reads the map and its terrain. The map's
    /// marks, budget and moves are the defaults.
    pub fn load(
        &self,
        question: Question,
        map: &MapFlags,
        Ends { from, to }: Ends,
        own: impl IntoIterator<Item = Given>,
    ) -> Result<Loaded> {
        let (path, map) = (&map.path, map.load()?);
        let mut options = Options::new(question, map.grid());
        for (name, value) in self.options().into_iter().chain(own) {
            value.into_iter().try_for_each(|value| options.set(name, value))?;
        }
        map.budget()
            .into_iter()
            .try_for_each(|budget| options.default_to("budget", budget.into()))?;
        if map.moves() == Some(Moves::Eight) {
            options.default_to("moves", 8.0)?;
        }

        let ends = |given: Vec<Position>, role, marked, is_unused: bool| -> Result<_> {
            if !given.is_empty() || is_unused || question == Question::Routes {
                return Ok(given);
            }
            let (ends, warning) = default_ends(map.grid(), role, marked)?;
            input::warn(path, warning.as_slice());
            Ok(ends)
        };
        let starts = ends(
            from,
            Role::Start,
            map.starts(),
            matches!(question, Question::Flow | Question::Seal),
        )?;
        if question == Question::Seal && to.is_empty() && map.goals().is_empty() {
            return Err(Failure::Message(
                "mark the inside with G on the map, or give --inside ROW,COL".into(),
            ));
        }
        let goals = ends(
            to,
            Role::Goal,
            map.goals(),
            matches!(question, Question::Field | Question::Matrix),
        )?;
        let grid = self.grid.add_to(map.into_grid())?;
        Ok(Loaded { grid, starts, goals, options })
    }

    fn options(&self) -> [Given; 10] {
        let extras = self.extra.iter().map(|(at, length)| (pair(*at), *length));
        [
            number("moves", self.moves),
            ("corners", Some(Value::Word(self.corners.clone()))),
            number("diagonal", self.diagonal),
            ("walls", Some(Value::Readings(self.wall.clone()))),
            number("max_hardness", self.max_hardness),
            number("size", self.size),
            places("avoid", &self.avoid),
            ("extra", Some(Value::SomeCells(extras.collect()))),
            number("max_work", self.max_work.map(|units| units as f64)),
            number("max_memory", self.max_memory.map(|bytes| bytes as f64)),
        ]
    }

    /// Runs one question.
    pub fn solve<T>(
        &self,
        ask: impl FnOnce(&mut Context) -> gridbreach_frontend::Result<T>,
    ) -> Result<T> {
        let mut context = Context::new(None);
        let answer = ask(&mut context)?;
        if self.stats {
            let _ = writeln!(io::stderr(), "stats: {}", context.stats());
        }
        Ok(answer)
    }
}
