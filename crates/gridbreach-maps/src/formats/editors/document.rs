//! Finds the XML or JSON of an editor's file below any title or comment.

use crate::parse::lines::offset_in;
use crate::parse::source::Source;

/// The text from the line that opens the document, or nothing if none does.
pub fn text<'a>(source: &Source<'a>) -> &'a str {
    let (rest, first) = (source.lines.rest(), source.sample().find(|line| opens(line.text)));
    first.map_or("", |line| rest[offset_in(rest, line.text)..].trim_start())
}

/// Skips and reports the lines above [`text`].
pub fn skip_titles(source: &mut Source) {
    let titles = source.take_titles(|line| !opens(line));
    source.report_skipped(&titles);
}

fn opens(line: &str) -> bool {
    line.trim_start().starts_with(['<', '{'])
}
