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
    /// The user said where the data begins, so a line that could be a row is one.
    pub start_is_given: bool,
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
        let mut source =
            Self { text, lines, content, warnings, start_is_given: skip_lines.is_some() };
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
        self.lines.trim(|line| is_blank(line, legend));
    }

    /// The first lines that are not blank.
    pub fn sample(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let legend = self.legend();
        self.lines.clone().filter(move |line| !is_blank(line.text, legend)).take(SAMPLE_LINES)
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

    /// Tells the user that the first line was read as a row, despite a `doubt` such as "counts up".
    pub fn warn_of_first_row(&mut self, doubt: &str) {
        if let Some(first) = self.lines.peek().filter(|_| !self.start_is_given) {
            let (number, help) = (first.number, self.skip_help(first));
            self.warnings.push(
                Message::from(format!("line {number} {doubt}, but was read as a row; ")) + help,
            );
        }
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

    /// Fails unless `size` is that of the map, and warns of a third number in it.
    pub fn check_size(&mut self, size: &SizeLine, rows: usize, cols: usize) -> Result<(), Fault> {
        size.check(rows, cols)?;
        if let Some(third) = size.numbers.get(2) {
            let found = format!("line {} was read as the size", size.line.number);
            self.warnings.push(format!("{found}; its {third} does not set the budget").into());
        }
        Ok(())
    }

    /// The next line, if it holds only a few whole numbers and other lines follow.
    pub fn peek_size(&self) -> Option<SizeLine<'a>> {
        let mut sample = self.sample();
        let line = sample.next().filter(|line| line.text.len() <= SAMPLE_WIDTH)?;
        let count = |field| usize::try_from(whole_number(field).ok()?).ok();
        let fields = Separator::of(line.text).split(line.text);
        let numbers: Vec<usize> = fields.map(count).collect::<Option<_>>()?;
        let is_size = (2..=3).contains(&numbers.len()) && sample.next().is_some();
        is_size.then(|| SizeLine { line, numbers, help: self.skip_help(line) })
    }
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
        self.numbers == [rows, cols]
    }

    /// As [`SizeLine::matches`], but a third number may follow.
    pub fn begins_with(&self, rows: usize, cols: usize) -> bool {
        self.numbers.starts_with(&[rows, cols])
    }

    /// Whether this could be a size that is merely wrong: one side is right, or none is 0 or 1.
    pub fn is_plausible(&self, cols: usize) -> bool {
        self.numbers.contains(&cols) || self.numbers.iter().all(|&number| number > 1)
    }

    /// Fails unless this is the size of what follows.
    fn check(&self, rows: usize, cols: usize) -> Result<(), Fault> {
        if self.begins_with(rows, cols) {
            return Ok(());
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

    /// The refusal of a line that is the right size and also fits as a row.
    pub fn ambiguous(&self) -> Fault {
        let number = self.line.number;
        let fault = Fault::new("this line could be the map's size or its first row");
        let [as_size, as_row] = [number, number - 1].map(|count| Hint::SkipLines(Some(count)));
        let help = Message::from("pass ")
            + as_size
            + " if it is the size, or "
            + as_row
            + " if it is a row";
        self.line.at_start(fault.with_help(help))
    }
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
