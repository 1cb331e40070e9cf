//! A text being read, and what may precede its data: a code fence, titles, headers and a size.

use super::cells::Content;
use super::fields::{Separator, whole_number};
use super::legend::Legend;
use super::lines::{Line, Lines};
use crate::Fault;
use crate::message::hint::{Hint, Message};
use crate::message::wording::{counted, quoted};

/// How many lines are looked at to tell the format, and how many may be titles.
pub(crate) const SAMPLE_LINES: usize = 24;
/// How many characters of a line are looked at to tell what kind it is.
pub(crate) const SAMPLE_WIDTH: usize = 120;

/// A text being read: the lines that are left, and what to make of them.
pub(crate) struct Source<'a> {
    /// The whole file.
    pub text: &'a str,
    pub lines: Lines<'a>,
    pub content: Content<'a>,
    pub warnings: &'a mut Vec<Message>,
    /// As `lines`, with the blank ones above them.
    pub above: Lines<'a>,
    /// If the user said where the data begins, a line that could be a row is one.
    pub skip_lines: Option<usize>,
    /// The user named the format, and so ruled out the others.
    pub format_is_given: bool,
}

impl<'a> Source<'a> {
    pub fn new(
        text: &'a str,
        content: Content<'a>,
        skip_lines: Option<usize>,
        warnings: &'a mut Vec<Message>,
    ) -> Result<Self, Fault> {
        // DOS tools end a file with Ctrl-Z.
        let mut lines = Lines::new(text.strip_suffix('\x1a').unwrap_or(text));
        let skipped = lines.by_ref().take(skip_lines.unwrap_or(0)).count();
        let above = lines.clone();
        let mut source =
            Self { text, lines, content, warnings, above, skip_lines, format_is_given: false };
        source.trim();
        match (source.lines.peek(), skipped) {
            (Some(_), _) => Ok(source),
            (None, 0) => Err(Fault::new("the file is empty")),
            (None, _) => {
                let cause = format!("nothing is left after skipping {}", counted(skipped, "line"));
                Err(Fault::new(cause).with_help(Message::from("lower ") + Hint::SkipLines(None)))
            }
        }
    }

    pub fn legend(&self) -> &'a Legend {
        self.content.legend()
    }

    fn trim(&mut self) {
        let legend = self.legend();
        self.above = self.lines.clone();
        self.lines.trim(|line| is_blank(line, legend));
    }

    /// The first lines that are not blank.
    pub fn sample(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let legend = self.legend();
        self.lines.clone().filter(move |line| !is_blank(line.text, legend)).take(SAMPLE_LINES)
    }

    /// The lines that are neither blank nor comments.
    pub fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let legend = self.legend();
        self.lines
            .clone()
            .filter(|line| !is_blank(line.text, legend) && !is_comment(line.text, legend))
    }

    /// The sample without its prose, unless it is all prose.
    pub fn sample_data(&self) -> Vec<&'a str> {
        let (prose, data): (Vec<&str>, Vec<&str>) =
            self.sample().map(|line| line.text).partition(|line| is_prose(line, self.legend()));
        if data.is_empty() { prose } else { data }
    }

    /// Takes the next line and the blank ones after it.
    pub fn take_line(&mut self) -> Option<Line<'a>> {
        let line = self.lines.next();
        self.trim();
        line
    }

    /// Takes the titles from the top. If no other line follows them, they were no titles.
    pub fn take_titles(&mut self, is_title: impl Fn(&str) -> bool) -> Vec<Line<'a>> {
        let count = self.sample().position(|line| !is_title(line.text)).unwrap_or(0);
        (0..count).filter_map(|_| self.take_line()).collect()
    }

    pub fn report_skipped(&mut self, titles: &[Line]) {
        self.warnings.extend(titles.iter().map(|Line { number, text }| {
            format!("line {number} was skipped as a title or header: {}", quoted(text.trim()))
                .into()
        }));
    }

    /// How to get rid of `line`. Only maps have a setting for that.
    pub fn skip_help(&self, line: Line) -> Message {
        let number = line.number;
        match self.content {
            Content::Map(_) | Content::Costs(_) => {
                Message::from(format!("if line {number} is a header, pass "))
                    + Hint::SkipLines(Some(number))
            }
            _ => format!("if line {number} is a header, delete it").into(),
        }
    }

    /// The refusal of a line that could be skipped or read as a row. `doubt` says why.
    pub fn header_or_row(&self, line: Line, doubt: &str) -> Fault {
        let [skip, keep] = [line.number, line.number - 1].map(|count| Hint::SkipLines(Some(count)));
        let help = Message::from("pass ") + skip + " to skip it, or " + keep + " if it is a row";
        line.at_start(Fault::new(format!("this line {doubt}")).with_help(help))
    }

    /// Adds to a fault that the first line that is left may be a header, if it could be.
    pub fn suggest_header(&self, fault: Fault, could_be_header: bool) -> Fault {
        // Terrain with no more lines than its map has rows needs them all.
        let has_line_to_spare = || match self.content {
            Content::Terrain { grid, .. } => {
                let mut rows = self.lines.clone().filter(|it| !is_blank(it.text, self.legend()));
                rows.nth(grid.rows()).is_some()
            }
            _ => true,
        };
        match self.lines.peek() {
            Some(first) if could_be_header && has_line_to_spare() => {
                fault.add_help(self.skip_help(first))
            }
            _ => fault,
        }
    }

    /// The next line, if it holds only a few whole numbers and other lines follow.
    pub fn peek_size(&self) -> Option<SizeLine<'a>> {
        let mut sample = self.sample();
        let line = sample.next()?;
        let numbers = size_in(line.text)?;
        sample.next().map(|_| SizeLine { line, numbers, help: self.skip_help(line) })
    }
}

/// The numbers of a line that holds only two or three whole ones.
pub(crate) fn size_in(line: &str) -> Option<Vec<usize>> {
    let line = Some(line).filter(|line| line.len() <= SAMPLE_WIDTH)?;
    let count = |field| usize::try_from(whole_number(field).ok()?).ok();
    let numbers: Vec<usize> = Separator::of(line).split(line).map(count).collect::<Option<_>>()?;
    (2..=3).contains(&numbers.len()).then_some(numbers)
}

/// A line that looks like `rows cols`, or like a contest's header of three numbers.
pub(crate) struct SizeLine<'a> {
    pub line: Line<'a>,
    numbers: Vec<usize>,
    help: Message,
}

impl SizeLine<'_> {
    pub fn is_pair(&self) -> bool {
        self.numbers.len() == 2
    }

    pub fn matches(&self, rows: usize, cols: usize) -> bool {
        self.numbers.starts_with(&[rows, cols])
    }

    /// Whether this could be a size that is merely wrong: one side is right, or none is 0 or 1.
    pub fn is_plausible(&self, cols: usize) -> bool {
        self.numbers.contains(&cols) || self.numbers.iter().all(|&number| number > 1)
    }

    /// Fails unless this is the size of what follows. Returns the budget, if the line has one.
    pub fn check(&self, rows: usize, cols: usize) -> Result<Option<u32>, Fault> {
        if self.matches(rows, cols) {
            return Ok(self.numbers.get(2).map(|&budget| budget.try_into().unwrap_or(u32::MAX)));
        }
        let shape = |rows, cols| format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
        let found = shape(rows, cols);
        let cause = match self.numbers[..] {
            [rows, cols] => {
                format!("this line promises {}, but there are {found}", shape(rows, cols))
            }
            _ => format!("this line is neither a row nor the size of the {found} below it"),
        };
        Err(self.line.at_start(Fault::new(cause).with_help(self.help.clone())))
    }
}

/// The doubt about a line that is the right size and also fits as a row.
pub(crate) const SIZE_OR_ROW: &str = "could be the map's size or its first row";

pub(crate) fn blank_between_rows(line: Line) -> Fault {
    let fault = Fault::new("this line is blank, so the file could hold two maps");
    line.at_start(fault.with_help("keep one map, or delete the line if it is all one"))
}

/// Whether a line is words after `#` or `//`. A spreadsheet's `#REF!` is a cell.
pub(crate) fn is_comment(line: &str, legend: &Legend) -> bool {
    let line = line.trim_start();
    let after_hash = || {
        let rest = line.strip_prefix('#')?.trim_start_matches('#');
        Some(rest).filter(|rest| rest.starts_with(|c: char| c == ' ' || c.is_lowercase()))
    };
    let words = line.strip_prefix("//").or_else(after_hash);
    words.is_some_and(|words| !words.contains('#') && is_prose(words, legend))
}

/// Whether a line holds nothing but padding, empty spreadsheet cells, a Markdown fence or the quotes
/// that close a string of several lines.
pub(crate) fn is_blank(line: &str, legend: &Legend) -> bool {
    let is_fence = line.trim_start().starts_with("```") && legend.given('`').is_none();
    let is_quote = |c| matches!(c, '"' | '\'' | '`') && legend.given(c).is_none();
    is_fence || line.chars().all(|c| legend.is_padding(c) || is_quote(c))
}

/// Whether a line is prose rather than a row of symbols with a typo.
pub(crate) fn is_prose(line: &str, legend: &Legend) -> bool {
    let start = || line.chars().take(SAMPLE_WIDTH);
    let is_symbol = |c: char| legend.symbol(c).is_some();
    let has_word = start().zip(start().skip(1)).any(|(a, b)| {
        is_letter(a) && is_letter(b) && (a != b || !a.is_ascii()) && !(is_symbol(a) && is_symbol(b))
    });
    let symbols = || start().filter(|&c| is_symbol(c) && !c.is_alphanumeric() && c != ' ').count();
    has_word && 2 * start().filter(|&c| is_letter(c)).count() >= symbols()
}

/// A title in a legacy encoding arrives as replacement characters, so those count too.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}
