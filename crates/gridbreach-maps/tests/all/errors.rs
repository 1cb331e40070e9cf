use gridbreach_maps::{Error, Reader, internal};

use crate::*;

fn report(reader: &Reader, text: &str) -> String {
    reader.read(text.as_bytes()).unwrap_err().report("f")
}

#[test]
fn an_error_is_one_line_with_its_place() {
    let error = Reader::new().read(b"\r\n...\r\n..x").unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 3: unknown symbol \"x\"");
    let Error::Input(fault) = error else { panic!("{error:?}") };
    assert_eq!((fault.line(), fault.column()), (Some(3), Some(3)));
}

#[test]
fn a_long_line_is_cut_around_the_caret() {
    let dots = ".".repeat(5000);
    let report = report(&Reader::new(), &format!("{dots}x{dots}"));
    let lines: Vec<&str> = report.lines().collect();
    let column = |line: &str, wanted| line.chars().position(|c| c == wanted);
    assert!(lines[0].contains("column 5001") && lines[1].chars().count() < 90);
    assert_eq!(column(lines[1], 'x'), column(lines[2], '^'));
}

#[test]
fn the_caret_allows_for_wide_characters() {
    let report = report(&with_legend(&["벽=wall"]), "...\n벽벽?");
    assert!(report.contains("column 3") && report.contains("2 | 벽벽?\n    |     ^"), "{report}");
}

#[test]
fn input_cannot_steer_the_terminal() {
    let report = Reader::new().read(b"....\n.\x1b[H").unwrap_err().report("a\x1b\nb");
    assert!(report.contains("U+001B") && !report.contains('\x1b') && !report.contains("--legend"));
    assert!(!read("A \x1b[2J title\n..").warnings()[0].contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn a_suggested_flag_survives_the_shell_and_works() {
    for symbol in "!\"%&'()+-/:<=>?@[\\]^_`{|}~xé".chars() {
        let text = format!("...\n.{symbol}.");
        let report = report(&Reader::new(), &text);
        let flag = &report[report.find("--legend").unwrap()..report.find(" (or open").unwrap()];
        let script = format!("printf '%s ' {flag}");
        let words = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
        let words = String::from_utf8(words).unwrap();
        let entry = words["--legend=".len()..].trim_end();
        assert_eq!(rows(&read_with(&with_legend(&[entry]), &text))[1], [0, 1, 0], "{flag}");
    }
}

#[test]
fn a_file_that_is_no_map_is_called_what_it_is() {
    assert_refused(" \n\n", &["the file is empty"]);
    assert_refused("PK\x03\x04", &["workbook", "CSV"]);
    assert_refused("ab\0\0\0cd", &["binary"]);
    assert_fails(Reader::new().skip_lines(usize::MAX).read(b"..\n.."), &["skipping 2 lines"]);
    assert_fails(Reader::new().read_file("no such file"), &["cannot read no such file"]);
}

#[test]
fn other_crates_can_decode_and_place_errors() {
    let text = internal::decode(b"\xef\xbb\xbf1 2\n34\n").unwrap();
    assert!(matches!(text, std::borrow::Cow::Borrowed("1 2\n34\n")));
    let at = |offset| internal::error_at(&text, offset, "why", None).to_string();
    assert_eq!(at(2), "line 1, column 3: why");
    assert_eq!(at(4), "line 2, column 1: why");
    assert_eq!(at(usize::MAX), "line 2, column 3: why");
}

#[test]
fn other_images_and_yaml_are_not_told_to_add_a_legend() {
    for (file, kind) in [
        ("P2\n3 1\n255\n0 255 0\n", "PGM"),
        ("P5\n3 1\n255\nxyz", "PGM"),
        ("P5\n3 1\n255\n\0\0\0", "PGM"),
        ("BM6\x04\0\0\0\0", "BMP"),
        ("image: map.pgm\nresolution: 0.05\norigin: [-10.0, -10.0, 0.0]\n", "YAML"),
    ] {
        let report = report(&Reader::new(), file);
        assert!(report.contains(kind) && !report.contains("--legend"), "{report}");
    }
}

#[test]
fn all_unknown_symbols_are_named_at_once() {
    for file in ["...\n.x~\nx@.", ".,.,.\n.,x,~\nx,@,.", "[\".x~\", \"x@.\"]"] {
        assert_refused(file, &["unknown symbol \"x\"; also unknown: \"~\", \"@\"\n"]);
    }
    assert_refused("0,300\n301,300", &["\"300\" is not a cell", "also unknown: \"301\""]);
}

#[test]
fn an_array_copied_from_a_browser_console_is_told_how_to_copy_it() {
    for file in [
        "(2) [Array(3), Array(3)]\n0: (3) [0, 1, 0]\n1: (3) [0, 1, 0]\nlength: 2\n",
        "0\n: \n(3) [0, 1, 0]\n1\n: \n(3) [0, 1, 0]\n",
        "app.js:3 (3) [0, 1, 0]\napp.js:3 (3) [0, 1, 0]\n",
        "(3) [0, 1, 0]\n(3) [0, 1, 0]\n",
        "Array(2) [ (3) […], (3) […] ]\n0: Array(3) [ 0, 1, 0 ]\n",
    ] {
        assert_refused(file, &["browser console", "JSON.stringify"]);
    }
}
