//! Parsers for the values of flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridbreach::{Cell, Position};

/// `3,4`, or `(3, 4)` and `[3,4]` as the output writes it.
pub fn position(text: &str) -> Result<Position, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let halves = text.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    halves
        .and_then(|(row, col)| Some(Position::new(number(row)?, number(col)?)))
        .ok_or("expected ROW,COL: two whole numbers counted from 0, such as 3,4")
}

/// `3,4`, or `3,4=-2.5` with a starting value.
pub fn goal(text: &str) -> Result<(Position, f64), &'static str> {
    let (at, value) = text.split_once('=').unwrap_or((text, "0"));
    Ok((position(at)?, value.trim().parse().map_err(|_| "expected a number after the =")?))
}

/// `3,4=5`.
pub fn extra(text: &str) -> Result<(Position, f64), &'static str> {
    if text.contains('=') { goal(text) } else { Err("expected ROW,COL=LENGTH, such as 3,4=5") }
}

/// `3,4:5,6`.
pub fn one_move(text: &str) -> Result<[Position; 2], &'static str> {
    let (from, to) = text.split_once(':').ok_or("expected ROW,COL:ROW,COL, such as 3,4:3,5")?;
    Ok([position(from)?, position(to)?])
}

/// `3,4:5,6`, or `3,4:5,6=2` with a length.
pub fn link(text: &str) -> Result<([Position; 2], f64), &'static str> {
    let (ends, length) = text.split_once('=').unwrap_or((text, "1"));
    Ok((one_move(ends)?, length.trim().parse().map_err(|_| "expected a number after the =")?))
}

/// `2x3` or `2,3`.
pub fn footprint(text: &str) -> Result<Position, &'static str> {
    position(&text.replace(['x', 'X'], ",")).or(Err("expected ROWSxCOLS, such as 2x2"))
}

/// `1=open`.
pub fn wall(text: &str) -> Result<(f64, Cell), &'static str> {
    let read = |(hardness, meaning): (&str, &str)| {
        Some((hardness.trim().parse().ok()?, meaning.parse().ok()?))
    };
    (text.split_once('=').and_then(read))
        .ok_or("expected a hardness and its meaning, such as 1=open, 2=1 or 3=solid")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
}

pub fn bytes(text: &str) -> Result<u64, &'static str> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
    bytes.ok_or("expected a number of bytes, which may end in K, M or G, such as 512M")
}

pub fn new_file(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if text.is_empty() || path.is_dir() {
        return Err("expected the name of a file");
    }
    in_a_folder(path)
}

pub fn picture_file(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_known = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("svg") || end.eq_ignore_ascii_case("png"));
    if !is_known {
        return Err("expected a file name that ends in .svg or .png");
    }
    in_a_folder(path)
}

/// Checked now, so that a long run does not end in a refusal.
fn in_a_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        return Err("its folder does not exist");
    }
    Ok(path)
}

/// A choice among named values of a type that knows nothing of the command line.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (impl Into<PossibleValue>, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<PossibleValue>, Vec<T>) =
        choices.into_iter().map(|(name, value)| (name.into(), value)).unzip();
    PossibleValuesParser::new(names.clone()).map(move |chosen| {
        let nth = names.iter().position(|name| name.matches(&chosen, true));
        values[nth.expect("the parser accepts only these names")]
    })
}
