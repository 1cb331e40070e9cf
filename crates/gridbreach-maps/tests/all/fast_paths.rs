//! Each fast path against the general reader, at every width around the vector sizes.

use gridbreach_maps::Reader;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::*;

fn random_rows<'a>(random: &mut ChaCha8Rng, cells: &[&'a str], width: usize) -> Vec<Vec<&'a str>> {
    (0..3).map(|_| (0..width).map(|_| *cells.choose(random).unwrap()).collect()).collect()
}

#[test]
fn text_in_place_agrees_with_text_by_character() {
    // Any symbol in the legend turns the fast path off.
    let (fast, general) = (as_format(Format::Text).skip_lines(0), with_legend(&[".=open"]));
    let general = general.format(Format::Text).skip_lines(0);
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for width in 1..=140 {
        for symbols in ["01", "0123456789", ".#*5", "....##SGE$"] {
            let symbols: Vec<&str> = symbols.split_inclusive(|_| true).collect();
            let ends = ["\n", "\r\n", " \n", ",\r"];
            let lines = random_rows(&mut random, &symbols, width).into_iter();
            let text: String =
                lines.map(|row| row.concat() + ends[random.random_range(0..4)]).collect();
            let expected = read_with(&general, &text);
            assert_eq!(read_with(&fast, &text), expected);
            assert_eq!(fast.read(text.into_bytes()).unwrap(), expected);
        }
    }
}

#[test]
fn no_foreign_byte_slips_through_a_fast_path() {
    for foreign in (1..=127).map(char::from).filter(|c| !"0123456789.#* SGE$\n\r".contains(*c)) {
        for (row, gap) in [("0", ""), ("#", ""), ("0", ",")] {
            let line =
                |middle: &str| [[row; 37].join(gap), middle.into(), [row; 37].join(gap)].join(gap);
            let text = [line(row), line(row), line(&foreign.to_string()), line(row)].join("\n");
            assert_refused(&text, &["line 3"]);
        }
    }
}

#[test]
fn bare_numbers_agree_with_quoted_ones() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let readers = [Reader::new(), with_legend(&["1=open", "0=7", "255=goal", "-1=4"])];
    for (width, reader) in (3..=70).flat_map(|width| readers.iter().map(move |r| (width, r))) {
        for numbers in [&["0", "1"][..], &["2", "9"], &["0", "7", "10", "007", "254", "255", "-1"]]
        {
            let cells = random_rows(&mut random, numbers, width);
            // Rust's debug form is JSON with every number in quotes, which no fast path takes.
            let quoted = format!("{cells:?}");
            let expected = read_with(&reader.clone().format(Format::Json), &quoted);
            let table = |gap| cells.iter().map(|row| row.join(gap) + "\n").collect::<String>();
            let json = quoted.replace('"', "");
            for text in
                [table(","), table(" "), table("\t"), table("; "), json.replace(' ', ""), json]
            {
                let format = if text.starts_with('[') { Format::Json } else { Format::Table };
                let map = read_with(&reader.clone().format(format).skip_lines(0), &text);
                assert_eq!(
                    (map.grid(), map.goals()),
                    (expected.grid(), expected.goals()),
                    "{text}"
                );
            }
        }
    }
}
