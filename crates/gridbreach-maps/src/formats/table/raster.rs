//! The header of an Esri or GRASS ASCII raster, which gives the size and the no-data value.

use crate::Fault;
use crate::message::wording::counted;
use crate::parse::cells::Cells;
use crate::parse::fields::number;
use crate::parse::lines::Line;

const KEYS: &str = "ncols nrows xllcorner yllcorner xllcenter yllcenter cellsize dx dy nodata_value \
                    north south east west rows cols null type multiplier";

/// Lines such as `ncols 40` or `null: -9999`. A table that is no raster has none.
pub(super) struct Header<'a>(pub Vec<Line<'a>>);

/// The key and the value of a line of the header.
pub(super) fn entry(line: &str) -> Option<(&'static str, &str)> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | ';');
    let (name, value) = line.trim_matches(is_gap).split_once(is_gap)?;
    let key = KEYS.split(' ').find(|key| key.eq_ignore_ascii_case(name))?;
    let value = value.trim_start_matches(is_gap);
    let is_value = matches!(key, "null" | "type" | "nodata_value")
        || value.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    (is_value && !value.contains(char::is_whitespace)).then_some((key, value))
}

impl<'a> Header<'a> {
    fn get(&self, keys: &[&str]) -> Option<(Line<'a>, &'a str)> {
        let entries = self.0.iter().filter_map(|&line| Some((line, entry(line.text)?)));
        entries.filter(|(_, (key, _))| keys.contains(key)).map(|(line, it)| (line, it.1)).next()
    }

    /// A size alone may stand above any kind of map.
    pub fn has_origin(&self) -> bool {
        self.get(&["xllcorner", "xllcenter", "north"]).is_some()
    }

    pub fn has_size(&self) -> bool {
        self.get(&["nrows", "rows"]).and(self.get(&["ncols", "cols"])).is_some()
    }

    pub fn no_data(&self) -> Option<NoData<'a>> {
        self.get(&["nodata_value", "null"]).map(|(_, text)| NoData { text, number: number(text) })
    }

    /// Fails unless the cells are what the header describes.
    pub fn check(&self, cells: &Cells) -> Result<(), Fault> {
        let sides =
            [(["nrows", "rows"], cells.rows, "row"), (["ncols", "cols"], cells.cols, "column")];
        for (keys, found, noun) in sides {
            if let Some((line, value)) = self.get(&keys)
                && number(value) != Some(found as f64)
            {
                let cause =
                    format!("the header does not fit the {} below it", counted(found, noun));
                return Err(line.at(value, Fault::new(cause)));
            }
        }
        match self.get(&["multiplier"]) {
            Some((line, value)) if number(value) != Some(1.0) => {
                let fault = Fault::new("a raster's multiplier is not supported");
                Err(line.at(value, fault.with_help("export the raster with its true values")))
            }
            _ => Ok(()),
        }
    }
}

/// What a raster writes in a cell that has no value.
#[derive(Clone, Copy)]
pub(super) struct NoData<'a> {
    text: &'a str,
    pub number: Option<f64>,
}

impl NoData<'_> {
    pub fn matches(self, field: &str) -> bool {
        // A raster of 32-bit floats may write the value with more digits in one place than another.
        let is_same = |value: f64| number(field).is_some_and(|it| it as f32 == value as f32);
        field == self.text || self.number.is_some_and(is_same)
    }
}
