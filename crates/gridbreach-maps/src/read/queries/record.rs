//! The start and goal in one record of a query file.

use gridbreach::{Grid, Position, Role};

use super::columns::Columns;
use crate::Fault;
use crate::message::wording::counted;
use crate::parse::fields::{is_number, whole_number};
use crate::parse::lines::{Line, Lines, offset_in};

/// The text of one query: a line, or several if a quoted field holds line breaks.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    first_line: usize,
    pub text: &'a str,
}

/// The fields that hold the start's row and column and the goal's row and column.
type Ends<'a> = [&'a str; 4];

impl<'a> Record<'a> {
    pub fn of(line: Line<'a>) -> Self {
        Self { first_line: line.number, text: line.text }
    }

    pub fn ends(
        self,
        fields: &[&'a str],
        columns: Columns,
        grid: &Grid,
    ) -> Result<Ends<'a>, Fault> {
        match columns {
            Columns::Scenario => self.scenario_ends(fields, grid),
            Columns::Table { places, width } => self.table_ends(fields, places, width),
        }
    }

    /// Whether the fields have numbers where the ends belong, be those on the map or not.
    pub fn is_query(self, fields: &[&'a str], columns: Columns, grid: &Grid) -> bool {
        self.ends(fields, columns, grid).is_ok_and(|ends| ends.into_iter().all(is_number))
    }

    fn table_ends(
        self,
        fields: &[&'a str],
        places: [usize; 4],
        width: usize,
    ) -> Result<Ends<'a>, Fault> {
        // Columns after those that matter may be left empty.
        if fields.len() > width || places.iter().any(|&place| place >= fields.len()) {
            let cause = format!("this line has {}, not {width}", counted(fields.len(), "field"));
            let fault =
                Fault::new(cause).with_help("a query is from_row, from_col, to_row, to_col");
            return Err(self.at_or_end(fields.get(width).copied(), fault));
        }
        Ok(places.map(|place| fields[place]))
    }

    /// Counts from the right, since the map's name may hold spaces. In this format x is the column.
    fn scenario_ends(self, fields: &[&'a str], grid: &Grid) -> Result<Ends<'a>, Fault> {
        let &[_, _, .., width, height, from_x, from_y, to_x, to_y, _] = fields else {
            let cause = format!("this line has {}, not 9", counted(fields.len(), "field"));
            let help = "a scenario is bucket, map, width, height, start x, start y, goal x, goal y, length";
            return Err(self.at_or_end(None, Fault::new(cause).with_help(help)));
        };
        let (rows, cols) = (self.number(height)?, self.number(width)?);
        if (rows, cols) != (grid.rows() as i64, grid.cols() as i64) {
            let cause = format!(
                "the scenario is for a map {cols} wide and {rows} high, \
             but this map is {} wide and {} high",
                grid.cols(),
                grid.rows()
            );
            return Err(self.at(width, Fault::new(cause)));
        }
        Ok([from_y, from_x, to_y, to_x])
    }

    fn number(self, field: &str) -> Result<i64, Fault> {
        whole_number(field).map_err(|fault| self.at(field, fault))
    }

    pub fn position(
        self,
        role: Role,
        [row, col]: [&str; 2],
        grid: &Grid,
    ) -> Result<Position, Fault> {
        let numbers = (self.number(row)?, self.number(col)?);
        let index = |number| usize::try_from(number).unwrap_or(usize::MAX);
        let at = Position::new(index(numbers.0), index(numbers.1));
        if grid.get(at).is_some() {
            return Ok(at);
        }
        let (rows, cols) = (counted(grid.rows(), "row"), counted(grid.cols(), "column"));
        let cause = format!("the {role} {numbers:?} is off the map of {rows} and {cols}");
        let fault = Fault::new(cause).with_help("rows and columns count from 0");
        Err(self.at(if at.row >= grid.rows() { row } else { col }, fault))
    }

    fn at(self, field: &str, fault: Fault) -> Fault {
        Lines::from_line(self.first_line, self.text).locate(offset_in(self.text, field), fault)
    }

    /// Places `fault` at `field` or, if that is missing, just behind the last visible character.
    fn at_or_end(self, field: Option<&str>, fault: Fault) -> Fault {
        self.at(field.unwrap_or(&self.text[self.text.trim_end().len()..]), fault)
    }
}
