//! Every setting that a message names reaches the front end as data.

use gridbreach_maps::{Format, Hint, Reader};

fn spell(hint: &Hint) -> String {
    format!("<{hint:?}>")
}

#[test]
fn errors_name_settings_only_through_hints() {
    let reader = Reader::new;
    let cases: [(Reader, &[u8], &str); 9] = [
        (reader(), b"S..\n.x.\n", r#"as in <Legend(Some(("x", "wall")))> (or"#),
        (reader(), b"0,0\n0,-2\n", r#"<Legend(Some(("-2", "wall")))>"#),
        (reader(), b"x..\n...\n", "hardness); if line 1 is a header, pass <SkipLines(Some(1))>"),
        (
            reader(),
            b"2 2\n0 0\n0 0\n",
            "<SkipLines(Some(1))> to skip it, or <SkipLines(Some(0))> if",
        ),
        (reader(), b"1\n10\n", "pass <Format(Some(Table))>"),
        (reader(), b"0 0 0\n0 1 0\n1   1\n", "pass <Format(Some(Text))>"),
        (reader().skip_lines(5), b"..\n", "lower <SkipLines(None)>"),
        (reader().format(Format::Png), b"..\n", "leave out <Format(None)>"),
        (reader().format(Format::Text), b"\x89PNG", "with <Format(Some(Png))> or none"),
    ];
    for (reader, file, wanted) in cases {
        let report = reader.read(file).unwrap_err().report_with("map", spell);
        assert!(report.contains(wanted) && !report.contains("--"), "{report}");
    }
}

#[test]
fn warnings_name_settings_only_through_hints() {
    let reader = Reader::new().legend("17=goal").unwrap();
    let warnings = [
        "a number in <Legend(None)> has no effect on a map in text format",
        "line 1 was skipped as a title or header: \"Try --format text\"",
    ];
    assert_eq!(reader.read(b"Try --format text\nS.G\n").unwrap().warnings_with(spell), warnings);
}
