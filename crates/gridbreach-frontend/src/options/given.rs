//! The options that a user gave, checked one at a time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use gridbreach::internal::fallible::{self, TryVec};
use gridbreach::{Cell, Grid, Length, Position, Query, Regions};

use super::table::{self, BUDGETS, Kind, MOVER, Question, Row, Setter};
use crate::cells::{self, Pair, Shape};
use crate::error::{Error, Result};

/// An option's value, in the form that its [`Kind`] asks for.
#[derive(Clone, Debug)]
pub enum Value {
    /// For [`Kind::Flag`].
    Flag(bool),
    /// For [`Kind::Whole`] and [`Kind::Number`].
    Number(f64),
    /// For [`Kind::Word`].
    Word(String),
    /// For [`Kind::Readings`].
    Readings(Vec<(f64, Cell)>),
    /// For [`Kind::Places`].
    Places(Vec<Pair>),
    /// For [`Kind::CellValues`], with some cells.
    SomeCells(Vec<(Pair, f64)>),
    /// For [`Kind::CellValues`], with every cell in reading order.
    EveryCell(Vec<f64>),
    /// For [`Kind::Size`].
    Size(Pair),
}

/// The starting values of a flow's goals.
#[derive(Clone, Debug, Default)]
pub enum StartingValues {
    /// All are 0.
    #[default]
    Zero,
    /// One for each goal.
    Listed(Arc<Vec<f64>>),
    /// One for each cell in reading order, infinite where there is no goal.
    EveryCell(Arc<Vec<f64>>),
}

/// Everything in a question but its map and its ends.
#[derive(Clone, Debug)]
pub struct Options {
    question: Question,
    shape: Shape,
    /// A query that has only the mover's options.
    mover: Query,
    kept: Option<gridbreach::Mover>,
    /// The flags that are set, and the numbers. A later one replaces an earlier.
    numbers: Vec<(&'static Row, f64)>,
    /// The same for the question's own lists of positions. A size is a list of one.
    lists: Vec<(&'static Row, Arc<Vec<Position>>)>,
    /// The cells that the mover never enters, in reading order.
    avoided: Option<Arc<Vec<Position>>>,
    /// Only a flow has any.
    pub starting_values: StartingValues,
}

/// Making them.
impl Options {
    /// The defaults for a question about this map.
    pub fn new(question: Question, grid: &Grid) -> Self {
        Self {
            question,
            shape: cells::shape(grid),
            mover: Query::default(),
            kept: None,
            numbers: Vec::new(),
            lists: Vec::new(),
            avoided: None,
            starting_values: StartingValues::Zero,
        }
    }

    /// Turns these into a mover, which keeps what it learns about the grid.
    pub fn keep(mut self, grid: &Grid) -> Result<Self> {
        let mover = grid.mover(self.mover)?;
        self.mover = mover.between(None::<Position>, None::<Position>);
        Ok(Self { kept: Some(mover), ..self })
    }

    /// The question that they are for.
    pub fn question(&self) -> Question {
        self.question
    }

    /// The options so far, for another question.
    pub fn ask(&self, question: Question) -> Self {
        Self { question, ..self.clone() }
    }

    /// The type of the question's option that has this name.
    pub fn kind(&self, name: &str) -> Result<Kind> {
        let found = self.question.options(self.kept.is_some()).find(|(known, _)| *known == name);
        found.map(|(_, kind)| kind).ok_or_else(|| self.unknown(name))
    }

    /// Checks a value, and sets the option.
    pub fn set(&mut self, name: &str, value: Value) -> Result<()> {
        let row = self.question.rows(self.kept.is_some()).find(|row| row.name == name);
        let row = row.ok_or_else(|| self.unknown(name))?;
        let bad = |cause: String| Error::BadOption { option: row.name, cause };
        let (shape, mover) = (self.shape, || self.mover.clone());
        match (&row.setter, value) {
            (Setter::Flag(_), Value::Flag(is_set)) => {
                self.numbers.extend(is_set.then_some((row, 1.0)))
            }
            (Setter::Whole(range, _), Value::Number(number)) => {
                whole(row.name, number, range)?;
                self.numbers.push((row, number));
            }
            (Setter::Amount(_), Value::Number(number @ 0.0..)) => self.numbers.push((row, number)),
            (Setter::Amount(_), Value::Number(number)) => {
                return Err(bad(format!("must be 0 or more, not {number}")));
            }
            (Setter::Choice(_, set), Value::Number(number)) => {
                self.mover = set(mover(), &number.to_string())?;
                self.numbers.push((row, number));
            }
            (Setter::Choice(_, set), Value::Word(word)) => self.mover = set(mover(), &word)?,
            (Setter::Readings(set), Value::Readings(readings)) => {
                // The engine refuses a hardness of 0.
                let byte = |number| Cell::try_from(number).map_or(0, u8::from);
                let read = |query, (hardness, cell)| set(query, byte(hardness), cell);
                self.mover = readings.into_iter().fold(mover(), read);
            }
            (Setter::Places(role, set), Value::Places(pairs)) => {
                let places = cells::positions(pairs.into_iter(), shape, role)?;
                if is_of_mover(row) {
                    self.mover = set(mover(), &places);
                    self.note_avoided(places.into_iter())?;
                } else {
                    self.lists.push((row, places.into()));
                }
            }
            (Setter::Size(_), Value::Size(size)) => {
                let [rows, cols] = size.map(|it| whole(row.name, it as f64, &(1..=1 << 30)));
                self.lists.push((row, vec![Position::new(rows? as usize, cols? as usize)].into()));
            }
            (Setter::CellValues(role, set), Value::SomeCells(values)) => {
                let locate = |_, (at, value)| Ok((cells::position(at, shape, role)?, value));
                self.set_cell_values(
                    *set,
                    cells::each(values.into_iter(), locate)?.iter().copied(),
                )?;
            }
            (Setter::CellValues(_, set), Value::EveryCell(values)) => {
                if values.len() != shape.0 * shape.1 {
                    let (found, (rows, cols)) = (values.len(), shape);
                    return Err(bad(format!("has {found} values for a map of {rows} x {cols}")));
                }
                let given = values.iter().enumerate().filter(|(_, value)| **value != 0.0);
                let locate = |(nth, &value)| (cells::nth_cell(nth, shape.1), value);
                self.set_cell_values(*set, given.map(locate))?;
            }
            _ => return Err(bad("has a value of the wrong type".into())),
        }
        if is_of_mover(row)
            && let Some(number) = self.number(name)
        {
            self.mover = apply(self.mover.clone(), row, number);
        }
        Ok(())
    }

    /// Sets a number, if the question takes it and it has none yet.
    pub fn default_to(&mut self, name: &str, number: f64) -> Result<()> {
        let is_open = self.kind(name).is_ok() && self.number(name).is_none();
        if is_open { self.set(name, Value::Number(number)) } else { Ok(()) }
    }

    /// Refuses now whatever a search between any ends would.
    pub fn check(&self, grid: &Grid) -> Result<()> {
        let query = self.query().with_ends(None::<Position>, None::<Position>);
        Ok(grid.length(&query).map(drop)?)
    }

    fn set_cell_values(
        &mut self,
        set: fn(Query, &mut dyn Iterator<Item = (Position, f64)>) -> Query,
        values: impl Iterator<Item = (Position, f64)> + Clone,
    ) -> Result<()> {
        self.mover = set(self.mover.clone(), &mut values.clone());
        self.note_avoided(values.filter(|(_, value)| *value == f64::INFINITY).map(|(at, _)| at))
    }

    fn note_avoided(&mut self, cells: impl Iterator<Item = Position>) -> Result<()> {
        let mut avoided = fallible::try_copy(self.avoided())?;
        avoided.try_extend(cells)?;
        avoided.sort_unstable();
        self.avoided = Some(avoided.into());
        Ok(())
    }

    fn unknown(&self, name: &str) -> Error {
        let known = self.question.rows(self.kept.is_some()).map(|row| row.name).collect();
        Error::UnknownOption { name: name.into(), known }
    }
}

/// Reading them.
impl Options {
    /// The map's shape.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The regions of the mover that [`Options::keep`] made, or else the map's open areas.
    pub fn regions(&self, grid: &Grid) -> Result<Regions> {
        Ok(self.kept.as_ref().map_or_else(|| grid.try_regions(), |mover| mover.regions(grid))?)
    }

    /// The mover that [`Options::keep`] made.
    pub fn kept(&self) -> Option<&gridbreach::Mover> {
        self.kept.as_ref()
    }

    /// The number that an option was given.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.numbers.iter().rfind(|(row, _)| row.name == name).map(|&(_, number)| number)
    }

    /// The positions that one of the question's own options was given, or its size as one.
    pub fn places(&self, name: &str) -> &[Position] {
        self.lists.iter().rfind(|(row, _)| row.name == name).map_or(&[], |(_, list)| list)
    }

    /// Whether a flag is set.
    pub fn is_set(&self, name: &str) -> bool {
        self.number(name).is_some()
    }

    /// The budget, if one was given.
    pub fn budget(&self) -> Option<u32> {
        self.number("budget").map(|budget| budget as u32)
    }

    /// The budget of a field or a flow: 0 unless given, and none with a price alone.
    pub fn field_budget(&self) -> Option<u32> {
        self.budget().or((!self.is_set("price")).then_some(0))
    }

    pub(crate) fn max_length(&self) -> Option<Length> {
        self.number("max_length").map(table::length)
    }

    pub(crate) fn size(&self) -> usize {
        self.number("size").map_or(1, |size| size as usize)
    }

    pub(crate) fn avoided(&self) -> &[Position] {
        self.avoided.as_deref().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn mover(&self) -> &Query {
        &self.mover
    }

    /// The engine's query, without its ends.
    pub(crate) fn query(&self) -> Query {
        let own = self.numbers.iter().filter(|(row, _)| !is_of_mover(row));
        let query = own.fold(self.mover.clone(), |query, &(row, number)| apply(query, row, number));
        self.lists.iter().fold(query, |query, (row, list)| match row.setter {
            Setter::Places(_, set) => set(query, list),
            Setter::Size(set) => set(query, list[0].row, list[0].col),
            _ => query,
        })
    }

    pub(crate) fn without(mut self, name: &str) -> Self {
        self.numbers.retain(|(row, _)| row.name != name);
        self
    }
}

fn is_of_mover(row: &Row) -> bool {
    MOVER.iter().any(|own| own.name == row.name)
}

fn apply(query: Query, row: &Row, number: f64) -> Query {
    match row.setter {
        Setter::Flag(set) => set(query),
        Setter::Whole(_, set) => set(query, number as u64),
        Setter::Amount(set) => set(query, number),
        _ => query,
    }
}

fn whole(option: &'static str, number: f64, range: &RangeInclusive<u64>) -> Result<u64> {
    let (least, most) = (*range.start(), *range.end());
    if number.fract() == 0.0 && (least as f64..=most as f64).contains(&number) {
        return Ok(number as u64);
    }
    let cause = format!("must be a whole number from {least} to {most}, not {number}");
    Err(Error::BadOption { option, cause })
}

/// Checks a list that has a budget for each of `count` things, such as a "mover".
pub fn budgets(
    numbers: impl ExactSizeIterator<Item = f64>,
    count: usize,
    noun: &str,
) -> Result<Vec<u32>> {
    if numbers.len() != count {
        let cause =
            format!("needs one number or {count}, one for each {noun}, not {}", numbers.len());
        return Err(Error::BadOption { option: "budget", cause });
    }
    cells::each(numbers, |_, number| Ok(whole("budget", number, &BUDGETS)? as u32))
}
