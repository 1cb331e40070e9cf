//! Reads the rows of a table, once what stands above them has been taken.

use gridbreach::internal::fallible::try_collect;

use super::raster::NoData;
use crate::message::hint::{Hint, Message};
use crate::parse::cells::{Cells, Content};
use crate::parse::fields::Separator;
use crate::parse::lines::{Line, Lines, offset_in};
use crate::parse::numbering;
use crate::parse::small_numbers::SmallNumbers;
use crate::parse::source::{Source, blank_between_rows, is_blank, is_comment};
use crate::{Fault, Format};

pub(super) struct Layout<'a> {
    pub separator: Separator,
    /// Each row begins with its label.
    pub has_labels: bool,
    /// A size line, a raster's header or the terrain's map says how many rows and columns there are.
    pub has_size: bool,
    pub no_data: Option<NoData<'a>>,
}

pub(super) fn read(source: &Source, layout: &Layout) -> Result<Cells, Fault> {
    let &Layout { separator, has_labels, .. } = layout;
    let (content, legend) = (source.content, source.legend());
    let small_numbers = SmallNumbers::new(content);
    let no_data = layout.no_data.filter(|no_data| {
        no_data.number.is_none_or(|number| legend.given_number(number as i64).is_none())
    });
    let is_plain = !has_labels && no_data.is_none();
    let width = width_of_costs(source, layout);
    // In costs, a line of empty fields is a row with no data.
    let is_row = |line: &Line| match is_blank(line.text, legend) {
        true => width > 0 && separator.empty_end(line.text) >= width,
        false => !is_comment(line.text, legend),
    };
    let (above, below) = empty_edges(source, &is_row)?;

    let (mut cells, mut gap, mut is_double_spaced) = (Cells::default(), None, true);
    let mut previous: Option<Line> = None;
    for line in above.into_iter().chain(source.lines.clone()).chain(below) {
        if !is_row(&line) {
            gap = gap.or(is_blank(line.text, legend).then_some(line));
            continue;
        }
        is_double_spaced &= previous.replace(line).is_none_or(|it| it.number + 1 < line.number);
        let fields = || separator.split(line.text).skip(usize::from(has_labels));
        if !is_plain || !small_numbers.push_row(line.text, separator, &mut cells.values) {
            for field in fields() {
                let is_first = cells.rows == 0;
                let pushed = match no_data.is_some_and(|no_data| no_data.matches(field)) {
                    true => cells.push_no_data(content),
                    false => cells.push_field(content, field),
                };
                pushed.map_err(|fault| {
                    let is_cost = matches!(content, Content::Costs(_))
                        && content.is_value(field)
                        && !numbering::counts_up(fields());
                    source.suggest_header(line.at(field, fault), is_first && !is_cost)
                })?;
            }
        }
        let missing = width.saturating_sub(cells.row_len());
        if missing > 0 && separator.empty_end(line.text) >= missing {
            let pushed = (0..missing).try_for_each(|_| cells.push_no_data(content));
            pushed.map_err(|fault| line.at_or_end(None, fault))?;
        }
        cells.end_row(content).map_err(|fault| {
            let fault = line.at_or_end(fields().nth(cells.cols), fault);
            let fault = source.suggest_header(fault, cells.rows <= 1);
            let could_be_text =
                matches!(content, Content::Map(_)) && line.text.trim().contains("  ");
            if could_be_text { fault.add_help(as_text()) } else { fault }
        })?;
    }
    match gap.filter(|_| !layout.has_size && !is_double_spaced) {
        Some(line) => Err(blank_between_rows(line)),
        None => Ok(cells),
    }
}

pub(super) fn as_text() -> Message {
    Message::from("if the spaces are open cells, pass ") + Hint::Format(Some(Format::Text))
}

/// The cells in a row of costs, which may end in empty fields; 0 where none can. A last column that
/// is wholly empty is a spreadsheet's padding.
fn width_of_costs(source: &Source, layout: &Layout) -> usize {
    let &Layout { separator, has_labels, .. } = layout;
    let is_open_ended = |line: Line| separator.empty_end(line.text) > 0;
    match source.content {
        Content::Terrain { grid, .. } => grid.cols(),
        Content::Costs(_) if source.above.clone().any(is_open_ended) => {
            let widths = source.rows().map(|line| separator.split(line.text).count());
            widths.max().unwrap_or(0).saturating_sub(usize::from(has_labels))
        }
        _ => 0,
    }
}

/// The rows of empty fields above and below the other rows, which [`Source`] has trimmed off.
fn empty_edges<'a>(
    source: &Source<'a>,
    is_row: &impl Fn(&Line) -> bool,
) -> Result<(Vec<Line<'a>>, Vec<Line<'a>>), Fault> {
    let Some(first) = source.lines.peek() else { return Ok(Default::default()) };
    let above = source.above.clone().take_while(|line| line.number < first.number).filter(is_row);
    let Content::Terrain { grid, .. } = source.content else {
        // Below the map such rows move no cell, so they are taken for padding.
        return match above.clone().next() {
            Some(empty) if source.skip_lines.is_none() => Err(source
                .header_or_row(empty, "is empty, so it could be padding or a row with no data")),
            _ => Ok((try_collect(above)?, Vec::new())),
        };
    };
    let missing = grid.rows().saturating_sub(source.lines.clone().filter(is_row).count());
    let above = try_collect(above.take(missing))?;
    let rest = &source.text[offset_in(source.text, first.text)..];
    let below = Lines::from_line(first.number, rest).skip(source.lines.clone().count());
    let below = try_collect(below.filter(is_row).take(missing - above.len()))?;
    Ok((above, below))
}
