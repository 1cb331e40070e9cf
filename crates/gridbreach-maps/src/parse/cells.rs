//! The rows that a reader has gathered so far, and what their values must be.

use gridbreach::internal::fallible::{self, TryVec};
use gridbreach::{Cell, Grid};

use super::fields::{Decimals, could_group_thousands, is_number, number, whole_number};
use super::legend::{Legend, Mark, Meaning, legend_help, lone_symbol, unknown_symbol};
use crate::message::hint::{Hint, Message};
use crate::message::wording::{counted, quoted};
use crate::{Fault, Format};

/// What a file is expected to hold.
#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Map(&'a Legend),
    /// Costs that are a map of their own.
    Costs(&'a Legend),
    /// The costs for this map. Unless they may be real, each must fit a byte.
    Terrain {
        grid: &'a Grid,
        may_be_real: bool,
    },
    Queries,
}

impl<'a> Content<'a> {
    pub fn legend(self) -> &'a Legend {
        match self {
            Content::Map(legend) | Content::Costs(legend) => legend,
            _ => Legend::EMPTY,
        }
    }

    pub fn has_costs(self) -> bool {
        matches!(self, Content::Costs(_) | Content::Terrain { .. })
    }

    pub fn number(self, number: i64) -> Option<Meaning> {
        match self {
            Content::Map(legend) => legend.number(number),
            Content::Costs(_) => None,
            _ => u8::try_from(number).ok().filter(|&cost| cost > 0).map(Meaning::Value),
        }
    }

    /// Whether a field is data rather than a word, be it valid or not.
    pub fn is_value(self, field: &str) -> bool {
        let is_no_cost = || self.has_costs() && (field.parse::<f64>().is_ok() || is_no_data(field));
        is_number(field) || self.symbol(field).is_some() || is_no_cost()
    }

    /// A map kept in a spreadsheet may have the symbols of a text map in its cells.
    fn symbol(self, field: &str) -> Option<Meaning> {
        if let Content::Map(legend) = self { legend.symbol(lone_symbol(field)?) } else { None }
    }

    /// The meaning of a field that is no terrain cost.
    fn meaning(self, field: &str) -> Result<Meaning, Fault> {
        let is_map = matches!(self, Content::Map(_));
        let is_cost = || match number(field) {
            Some(number) => number.fract() != 0.0,
            None => field.parse::<f64>().is_ok(),
        };
        match whole_number(field) {
            Ok(number) => self.number(number).ok_or_else(|| {
                let cause =
                    format!("{} is not a cell: those run from 0 to 255, or are -1", quoted(field));
                Fault::new(cause).with_help(legend_help(&number.to_string()))
            }),
            Err(fault) => self.symbol(field).ok_or_else(|| match lone_symbol(field) {
                Some(symbol) if is_map => unknown_symbol(symbol),
                _ if is_map && is_cost() => fault.with_help(
                    Message::from("give costs beside a map as its terrain, or alone with ")
                        + Hint::Format(Some(Format::Costs)),
                ),
                _ => fault,
            }),
        }
    }
}

/// Values in reading order, in rows of equal width.
#[derive(Default)]
pub(crate) struct Cells {
    pub values: Vec<u8>,
    /// Each with its index into `values`.
    pub marks: Vec<(usize, Mark)>,
    /// For [`Content::Costs`], each cell's cost. For terrain, the costs up to the last one that
    /// does not fit a byte; later ones are in `values`.
    pub real_costs: Vec<f64>,
    /// The rows that are complete.
    pub rows: usize,
    /// 0 until it is known.
    pub cols: usize,
    pub decimals: Decimals,
    /// The budget that came with the map.
    pub budget: Option<u32>,
    pub moves: Option<gridbreach::Moves>,
    pub links: Vec<(gridbreach::Position, gridbreach::Position, f64)>,
    pub forbidden: Vec<(gridbreach::Position, gridbreach::Position)>,
}

impl Cells {
    /// Room for a known shape, and for the border that the grid adds in place.
    pub fn with_shape(rows: usize, cols: usize) -> Result<Self, Fault> {
        check_limit(rows, cols)?;
        let values = fallible::with_capacity(capacity_for(rows, cols))?;
        Ok(Self { values, cols, ..Self::default() })
    }

    #[inline]
    pub fn push(&mut self, meaning: Meaning) -> Result<(), Fault> {
        let value = match meaning {
            Meaning::Value(value) => value,
            Meaning::Mark(mark) => {
                self.marks.try_push((self.values.len(), mark))?;
                0
            }
        };
        self.push_value(value)
    }

    #[inline]
    pub fn push_value(&mut self, value: u8) -> Result<(), Fault> {
        Ok(self.values.try_push(value)?)
    }

    /// Appends one field of a table or one value of an array.
    pub fn push_field(&mut self, content: Content, field: &str) -> Result<(), Fault> {
        let cost = || {
            field.parse().ok().or_else(|| number(field).filter(|_| !could_group_thousands(field)))
        };
        match content.has_costs().then(cost).flatten() {
            Some(cost) => {
                self.decimals.check(field)?;
                self.push_number(content, cost)
            }
            None if content.has_costs() && is_no_data(field) => self.push_no_data(content),
            None => self.push(content.meaning(field)?),
        }
    }

    pub fn push_no_data(&mut self, content: Content) -> Result<(), Fault> {
        match content {
            Content::Map(_) => self.push(Meaning::SOLID),
            _ => self.push_number(content, f64::NAN),
        }
    }

    pub fn push_number(&mut self, content: Content, number: f64) -> Result<(), Fault> {
        if let Content::Costs(legend) = content {
            return self.push_cost_and_cell(legend, number);
        }
        let Content::Terrain { grid, may_be_real } = content else {
            let known = content.number(number as i64).filter(|_| number as i64 as f64 == number);
            return self.push(known.map_or_else(|| content.meaning(&written(number)), Ok)?);
        };
        if !(number > 0.0 && number.is_finite()) {
            // Where nobody can stand without breaking a wall, people write "no cost".
            if grid.get((self.rows, self.row_len())) != Some(Cell::OPEN) {
                return self.push_value(1);
            }
            let cause = format!("{} is no terrain cost, but its cell is open", written(number));
            let cost = if may_be_real { "a positive cost" } else { "a cost from 1 to 255" };
            return Err(Fault::new(cause).with_help(format!("give it {cost}, or make it a wall")));
        }
        if f64::from(number as u8) == number {
            return self.push_value(number as u8);
        }
        if !may_be_real {
            let cause = format!("{} is not a whole number from 1 to 255", written(number));
            return Err(Fault::new(cause).with_help("Terrain::read_into takes real costs"));
        }
        self.widen_costs()?;
        self.real_costs.try_push(number)?;
        self.push_value(1)
    }

    /// A number that the legend names is that cell, on plain ground.
    fn push_cost_and_cell(&mut self, legend: &Legend, cost: f64) -> Result<(), Fault> {
        let (meaning, cost) = match legend.given_number(cost as i64) {
            Some(meaning) if cost.fract() == 0.0 => (meaning, 1.0),
            _ if cost == 0.0 => {
                let as_solid = Hint::Legend(Some(("0".into(), "solid".into())));
                let help = Message::from("give such cells a small cost, or pass ") + as_solid;
                let cause = "a cost of 0 is free to some libraries and blocked to others";
                return Err(Fault::new(cause).with_help(help));
            }
            _ if cost > 0.0 && cost.is_finite() => (Meaning::OPEN, cost),
            _ => (Meaning::SOLID, 1.0),
        };
        self.real_costs.try_push(cost)?;
        self.push(meaning)
    }

    /// Copies the costs that only `values` holds to `real_costs`.
    pub fn widen_costs(&mut self) -> Result<(), Fault> {
        let bytes = &self.values[self.real_costs.len()..];
        self.real_costs.try_reserve(bytes.len())?;
        self.real_costs.extend(bytes.iter().map(|&cost| f64::from(cost)));
        Ok(())
    }

    /// The values in the current row.
    pub fn row_len(&self) -> usize {
        self.values.len() - self.rows * self.cols
    }

    /// Completes a row, which must be as wide as the others and, for terrain, fit the map.
    pub fn end_row(&mut self, content: Content) -> Result<(), Fault> {
        let found = self.row_len();
        let (wanted, reference) = match content {
            Content::Terrain { grid, .. } if self.rows == grid.rows() => {
                let rows = counted(grid.rows(), "row");
                return Err(Fault::new(format!("the map has {rows}, but the terrain has more")));
            }
            Content::Terrain { grid, .. } => (grid.cols(), "a row of the map"),
            _ if found == 0 && self.rows == 0 => return Err(Fault::new("this row has no cells")),
            _ if self.cols == 0 => (found, ""),
            _ => (self.cols, "the first row"),
        };
        self.cols = wanted;
        if found != wanted {
            let found = counted(found, "cell");
            return Err(Fault::new(format!("this row has {found}, but {reference} has {wanted}")));
        }
        self.rows += 1;
        check_limit(self.rows, self.cols)
    }
}

/// How pandas, R, GRASS, spreadsheets, JSON and Python write a missing value, besides `NaN`.
fn is_no_data(field: &str) -> bool {
    ["", "NA", "*", "N/A", "#N/A", "null", "None"].iter().any(|it| it.eq_ignore_ascii_case(field))
}

/// A number for a message: short even if it is huge, and whole numbers without a point.
fn written(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").into()
}

/// The bytes that a grid of this shape takes with its border.
pub(crate) fn capacity_for(rows: usize, cols: usize) -> usize {
    (rows + 2) * (cols + 1) + 1
}

pub(crate) fn check_limit(rows: usize, cols: usize) -> Result<(), Fault> {
    let limit = Grid::MAX_CELLS;
    if rows.saturating_mul(cols) > limit {
        let cause = format!("a map of {rows} x {cols} is past the limit of {limit} cells");
        return Err(Fault::new(cause));
    }
    Ok(())
}
