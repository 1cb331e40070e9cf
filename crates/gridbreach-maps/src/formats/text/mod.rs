//! Text maps: a character for each cell.

pub mod in_place;
mod shape;

use self::shape::Shape;
use crate::message::hint::{Hint, Message};
use crate::parse::cells::Cells;
use crate::parse::fields::Separator;
use crate::parse::legend::{Meaning, unknown_symbol};
use crate::parse::lines::Line;
use crate::parse::numbering;
use crate::parse::source::{
    SIZE_OR_ROW, Source, blank_between_rows, is_comment, is_prose, size_in,
};
use crate::parse::symbols::{Symbols, row_of, symbols_of, width_of};
use crate::{Fault, Format};

/// Takes the titles and the size from the top, and measures the map that is left.
pub(crate) fn measure(source: &mut Source) -> Result<Shape, Fault> {
    let legend = source.legend();
    let titles = source.take_titles(|line| is_prose(line, legend));
    let (shape, has_size) = measure_below_titles(source)?;
    if let Some(&title) =
        titles.iter().find(|&&title| width_of(row_of(title, legend)) == shape.width)
    {
        return Err(words_as_row(title, source).add_help(source.skip_help(title)));
    }
    source.report_skipped(&titles);
    shape.check_size(source.lines.rest().len())?;
    if !has_size {
        check_one_map(source, &shape)?;
        numbering::check_first_row(source, |row| {
            numbering::is_column_numbers(row.trim_end_matches(|c| legend.is_padding(c)))
        })?;
        numbering::check_first_column(source, Separator::SPACES)?;
    }
    if let Some(first) = source.lines.peek()
        && shape.has_space_cells
        && shape.has_margin
        && !shape.is_spaced
        && !has_size
    {
        let fault = Fault::new("every row ends in spaces, which could be cells or padding");
        let help = "delete them, or write the last open cell of a row as a dot";
        return Err(first.at_or_end(None, fault.with_help(help)));
    }
    Ok(shape)
}

/// The error for a line of words that could be a row of the map.
fn words_as_row(line: Line, source: &Source) -> Fault {
    let is_unknown = |&(_, symbol): &(usize, char)| source.legend().symbol(symbol).is_none();
    let (at, symbol) = symbols_of(line.text).find(is_unknown).unwrap_or_default();
    line.at(&line.text[at..], unknown_symbol(symbol))
}

/// Takes a `rows cols` line from the top, unless it turns out to be a row, and tells if it did.
fn measure_below_titles(source: &mut Source) -> Result<(Shape, bool), Fault> {
    let (legend, with_size) = (source.legend(), source.lines.clone());
    let Some(size) = source.peek_size() else { return Ok((Shape::of(with_size, legend), false)) };
    source.take_line();
    let mut shape = Shape::of(source.lines.clone(), legend);
    let row = row_of(size.line, legend);
    let is_symbols = row.chars().all(|symbol| legend.symbol(symbol).is_some());
    let fits = is_symbols && width_of(row) == shape.width;
    let others_have_spaces = shape.is_spaced || shape.has_space_cells;
    let is_row = match (size.matches(shape.rows, shape.cols()), source.skip_lines) {
        (true, None) if fits && others_have_spaces => {
            return Err(source.header_or_row(size.line, SIZE_OR_ROW));
        }
        (true, None) => false,
        (true, Some(_)) => fits,
        (false, Some(_)) => fits || shape.has_space_cells,
        (false, None) => fits && (others_have_spaces || !size.is_plausible(shape.cols())),
    };
    if is_row {
        source.lines = with_size;
        return Ok((Shape::of(source.lines.clone(), legend), false));
    }
    // Among ragged rows there is no size to compare, and the odd row gets the better message.
    if !shape.is_ragged || shape.has_space_cells {
        let as_row =
            Message::from("if it is a row, pass ") + Hint::SkipLines(Some(size.line.number - 1));
        let checked = size.check(shape.rows, shape.cols());
        shape.budget = checked.map_err(|fault| {
            let second_map = check_one_map(source, &shape).err();
            second_map.unwrap_or(if fits { fault.add_help(as_row) } else { fault })
        })?;
    }
    Ok((shape, true))
}

/// Refuses an empty line or a size between rows. Either would pass for a row with spaces in it.
fn check_one_map(source: &Source, shape: &Shape) -> Result<(), Fault> {
    if !shape.has_empty_rows && !shape.has_space_cells {
        return Ok(());
    }
    let legend = source.legend();
    for (line, next) in source.lines.clone().zip(source.lines.clone().skip(1)) {
        let (row, next) = (row_of(line, legend).trim_start(), row_of(next, legend).trim_start());
        if row.is_empty() && (line.text.len() < shape.width || !shape.has_space_cells) {
            let fault = blank_between_rows(line);
            let as_row = "if it is a row of open cells, write a dot on it";
            return Err(if shape.has_space_cells { fault.add_help(as_row.into()) } else { fault });
        }
        let width = width_of(next);
        let could_be_size = row.starts_with(|c: char| c.is_ascii_digit()) && !row.contains("  ");
        if could_be_size
            && width > 1
            && !next.contains(' ')
            && size_in(row).is_some_and(|size| size[..2].contains(&width))
        {
            let help = "keep one map, or answer a contest's input with `gridbreach judge`; \
                        if it is a row, write its spaces as dots";
            let fault = Fault::new("this line looks like the size of another map");
            return Err(line.at_start(fault.with_help(help)));
        }
    }
    Ok(())
}

/// Reads any text map, a character at a time.
pub(crate) fn read(source: Source, shape: &Shape) -> Result<Cells, Fault> {
    let legend = source.legend();
    let symbols = Symbols::new(legend, Meaning::of_symbol);
    let (skip, step) = (shape.indent, shape.step());
    let mut cells = Cells { budget: shape.budget, ..Cells::default() };
    cells.values.try_reserve(source.lines.rest().len() / step)?;
    for line in source.lines.clone() {
        if shape.has_comments && is_comment(line.text, legend) {
            let is_as_wide = width_of(row_of(line, legend)) == shape.width;
            if is_as_wide || (shape.has_space_cells && line.text.contains('#')) {
                let help = "if the line is a comment, delete it";
                return Err(words_as_row(line, &source).add_help(help.into()));
            }
            continue;
        }
        let row = symbols_of(row_of(line, legend)).skip(skip);
        let pushed = match step {
            1 => symbols.push_row(line, row, &mut cells),
            _ => symbols.push_row(line, row.step_by(step), &mut cells),
        };
        pushed.map_err(|fault| source.suggest_header(fault, cells.rows == 0))?;
        if shape.has_space_cells {
            let space = legend.given(' ').unwrap_or(Meaning::OPEN);
            (cells.row_len()..shape.cols()).try_for_each(|_| cells.push(space))?;
        }
        cells.end_row(source.content).map_err(|fault| {
            let surplus = symbols_of(row_of(line, legend)).nth(skip + cells.cols * step);
            let fault = line.at_or_end(surplus.map(|(at, _)| &line.text[at..]), fault);
            let fault = source.suggest_header(fault, cells.rows == 1);
            let is_number = shape.width <= 3 && line.text.trim().parse::<u8>().is_ok();
            if is_number {
                fault.add_help(
                    Message::from("if each line is one number, pass ")
                        + Hint::Format(Some(Format::Table)),
                )
            } else {
                fault
            }
        })?;
    }
    Ok(cells)
}
