//! One map, written in every format and then saved in every way, gives one answer.

use gridbreach_maps::Reader;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::*;

fn spellings(cells: &[Vec<u8>]) -> Vec<String> {
    let written = |gap: &str, cell: &dyn Fn(u8) -> String| {
        let row = |row: &Vec<u8>| row.iter().map(|&byte| cell(byte)).collect::<Vec<_>>().join(gap);
        cells.iter().map(row).collect::<Vec<_>>().join("\n")
    };
    let from =
        |symbols: &'static str| move |byte: u8| symbols[byte.min(2).into()..][..1].to_owned();
    let (height, width) = (cells.len(), cells[0].len());
    let mut spellings = vec![
        written("", &from(".#*")),
        written("", &from("01*")),
        written(" ", &from(".#*")),
        written(",", &from(".#*")),
        format!("{cells:?}"),
        format!("{cells:#?}"),
        format!("type octile\nheight {height}\nwidth {width}\nmap\n{}", written("", &from(".T@"))),
    ];
    for gap in [" ", "\t", ",", ";", ", "] {
        spellings.push(written(gap, &|byte| byte.to_string()));
        spellings.push(written(gap, &|byte| format!("\"{byte}\"")));
        spellings.push(written(gap, &|byte| format!("{:.3e}", f64::from(byte))));
    }
    spellings
}

fn edits(text: &str, height: usize, width: usize) -> Vec<String> {
    let mut edits = vec![
        text.to_owned(),
        format!("\n \n{text}\n\n\t\n"),
        format!("{text}\n,,,\n,,,\n"),
        format!("{text}\n\x1a"),
        format!("```\n{text}\n```\n"),
        format!("The caves under the old mill, level 2\n\n{text}"),
        format!("{height} {width}\n{text}"),
        format!("옛 물레방아 아래에 있는 동굴의 두 번째 층을 그린 지도\n{height} {width}\n{text}"),
        text.replace('\n', " \n") + " ",
        format!("    {}", text.replace('\n', "\n    ")),
    ];
    if !text.starts_with('[') {
        edits.push(text.replace('\n', ",\n") + ",");
    }
    edits
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\r\r\n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

#[test]
fn one_map_gives_one_answer() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..25 {
        let (height, width) = (random.random_range(1..8), random.random_range(4..10));
        let mut cell = || [0, 0, 1, 255][random.random_range(0..4)];
        let mut cells: Vec<Vec<u8>> =
            (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
        cells[0][0] = 0;
        for text in spellings(&cells).iter().flat_map(|text| edits(text, height, width)) {
            for bytes in encodings(&text) {
                let map = Reader::new().read(bytes).unwrap_or_else(|e| panic!("{e} in\n{text}"));
                assert_eq!(rows(&map), cells, "{text}");
            }
        }
    }
}

#[test]
fn each_skipped_title_or_header_is_reported() {
    let map = read("Exported,2024\n\nwest,middle,east\n0,1,0\n");
    let expected = [
        "line 1 was skipped as a title or header: \"Exported,2024\"",
        "line 3 was skipped as a title or header: \"west,middle,east\"",
    ];
    assert_eq!(map.warnings(), expected);
}

#[test]
fn a_legacy_encoding_harms_only_the_map_itself() {
    assert_eq!(rows(&Reader::new().read(b"Caf\xe9 map\n.#\n#.").unwrap()), [[0, 1], [1, 0]]);
    assert_fails(Reader::new().read(b"..\n.\xdb"), &["line 2, column 2", "UTF-8"]);
}

#[test]
fn utf16_needs_its_mark_and_whole_characters() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    assert_fails(Reader::new().read(utf16(".#")), &["no byte-order mark", "UTF-8"]);
    assert_fails(
        Reader::new().read([utf16("\u{feff}.#"), vec![b'\n']].concat()),
        &["line 1, column 3"],
    );
}
