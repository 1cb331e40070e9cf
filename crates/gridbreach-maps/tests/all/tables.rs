//! Number tables and JSON.

use gridbreach_maps::Reader;

use crate::*;

#[test]
fn what_numpy_pandas_r_and_spreadsheets_write_is_read() {
    for text in [
        "0.000000000000000000e+00 1.000000000000000000e+00 2.550000000000000000e+02\n\
         1.200000000000000000e+01 0.000000000000000000e+00 -1.000000000000000000e+00\n",
        "# a cave\n  0   1 255\n 12   0  -1\n",
        "0. 1. 255.\n12. 0. -1.\n",
        ",0,1,2\n0,0,1,255\n1,12,0,-1\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,255\n\"2\",12,0,-1\n",
        "sep=;\n0,0;1,00;255,0\n1,2E+01;0;\u{2212}1\n;;\n",
        "\"0\",\"1\",\"255\",\"\"\n\"12\",\"0\",\"-1\",\"\"\n\"\",\"\",\"\",\"\"\n",
        "2,3,\n0,1,255\n12,0,-1\n",
        "[[  0.   1. 255.]\n [ 12.   0.  -1.]]",
        "[\n  [0, \"1\", 255.0,],\n  [\n 12,\n 0,\n -1\n ],\n]",
    ] {
        assert_eq!(rows(&read(text)), [[0, 1, 255], [12, 0, 255]], "{text}");
    }
}

#[test]
fn a_spreadsheet_may_hold_symbols() {
    let map = read("S,.,#\n12,*,G\n");
    assert_eq!(rows(&map), [[0, 0, 1], [12, 255, 0]]);
    assert_eq!(map.goals(), positions(&[(1, 2)]));
}

#[test]
fn a_first_row_or_column_that_counts_needs_skip_lines() {
    let skipping = |count, text| rows(&read_with(&Reader::new().skip_lines(count), text));
    let text = "0,1,2\n0,0,1\n";
    assert_refused(text, &["line 1", "header", "--skip-lines 1", "--skip-lines 0"]);
    assert_eq!(skipping(0, text), [[0, 1, 2], [0, 0, 1]]);
    assert_eq!(skipping(1, text), [[0, 0, 1]]);

    let text = "0,0\n1,0\n2,1";
    assert_refused(text, &["first column", "delete it", "--skip-lines 0"]);
    assert_eq!(skipping(0, text), [[0, 0], [1, 0], [2, 1]]);
    let with_header = format!(",0\n{text}");
    assert_fails(Reader::new().skip_lines(1).read(with_header.as_bytes()), &["first column"]);
    assert_eq!(rows(&read(",a,b\n4,0,1\n9,1,0")), [[0, 1], [1, 0]]);
}

#[test]
fn everyday_maps_are_not_taken_for_numbering() {
    for text in ["0,1,0\n0,0,0", "0,1\n1,0", "0,1,2", "0,0\n1,0\n1,1", "2 3\n0,1,2\n0,0,0"] {
        assert!(read(text).warnings().is_empty(), "{text}");
    }
}

#[test]
fn a_table_mostly_of_minus_one_could_be_tileds_export() {
    let text = "0,0,0\n-1,-1,-1\n-1,-1,0";
    assert_refused(text, &["--format tiled", "--format table"]);
    let solid = [[0, 0, 0], [255; 3], [255, 255, 0]];
    assert_eq!(rows(&read_with(&as_format(Format::Table), text)), solid);
    assert_eq!(rows(&read_with(&with_legend(&["-1=solid"]), text)), solid);
    assert_eq!(rows(&read(&text.replace(',', " "))), solid);
}

#[test]
fn numbers_with_no_open_cell_could_be_costs() {
    for (file, format) in [
        (b"2,1\n3,1".to_vec(), Format::Table),
        (b"21\n31".to_vec(), Format::Text),
        (b"[[2,1],[3,1]]".to_vec(), Format::Json),
        (npy::npy("'|u1'", false, "(2, 2)", &[2, 1, 3, 1]), Format::Npy),
    ] {
        assert_fails(Reader::new().read(&file), &["--format costs", &format!("--format {format}")]);
        assert_eq!(rows(&as_format(format).read(&file).unwrap()), [[2, 1], [3, 1]]);
        assert_eq!(as_format(Format::Costs).read(&file).unwrap().grid().terrain((1, 0)), Some(3.0));
    }
    assert_refused("21\n3*", &["--format costs"]);
    assert_eq!(rows(&read("* *")), [[255; 2]]);
    assert_eq!(rows(&read("#2\n##")), [[1, 2], [1, 1]]);
}

#[test]
fn a_title_does_not_cost_the_table_a_column() {
    assert_eq!(rows(&read("My map\n0 1 0\n1 0 0")), [[0, 1, 0], [1, 0, 0]]);
    assert_eq!(rows(&read(",My map,\n0,1,0\n1,0,0")), [[0, 1, 0], [1, 0, 0]]);
}

#[test]
fn a_title_may_hold_numbers() {
    assert_eq!(rows(&read("Maze 2 x 3\n0 1 0\n1 0 0")), [[0, 1, 0], [1, 0, 0]]);
}

#[test]
fn a_bad_first_row_is_no_header() {
    for first in ["x,1,0", "NaN,NaN,NaN", "X,X,X", ",1,0", "about 0,1,0"] {
        assert_refused(&format!("{first}\n0,0,0\n1,1,1"), &["line 1, column 1"]);
    }
}

#[test]
fn a_bad_cell_is_named() {
    for (cell, cause) in [
        ("", "is empty"),
        ("0.5", "not a whole number"),
        ("256", "--legend 256=wall"),
        ("-2", "--legend=-2=wall"),
        ("1,000", "thousands separator"),
        ("1e99", "too large"),
        ("inf", "not a number"),
        ("TRUE", "a wall as 1"),
    ] {
        assert_refused(&format!("0;0;0\n0;{cell};0\n0;0;0"), &["line 2, column 3", cause]);
    }
}

#[test]
fn a_ragged_table_is_refused() {
    assert_refused("0 1 0\n0 1 12\n12", &["line 3, column 3", "1 cell, but the first row has 3"]);
    assert_refused("0,1,0\n0,1,0,1", &["line 2, column 7"]);
    assert_refused("1 1 1\n1   1\n1 1 1", &["line 2", "--format text"]);
    assert_refused("3 3\n0 1 0\n0 1 0", &["promises 3 rows"]);
}

#[test]
fn a_blank_line_between_rows_is_refused_unless_the_file_shows_one_map() {
    assert_refused("0,1,0\n0,0,0\n,,\n1,0,0", &["line 3", "blank", "two maps"]);
    for text in ["3 3\n0,1,0\n0,0,0\n\n1,0,0", "0,1,0\n\n0,0,0\n\n1,0,0"] {
        assert_eq!(rows(&read(text)), [[0, 1, 0], [0; 3], [1, 0, 0]]);
    }
}

#[test]
fn a_maze_of_ones_and_spaces_is_pointed_to_the_text_format() {
    let maze = "111 111\n1 1 1 1\n1     1\n1 11111";
    let report = Reader::new().read(maze.as_bytes()).unwrap_err().report("f");
    assert!(report.ends_with("pass --format text") && !report.contains("--skip-lines"), "{report}");
}
