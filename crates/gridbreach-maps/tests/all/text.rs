//! Text maps and Moving AI maps, and the files that could be read in two ways.

use gridbreach_maps::{Format, Reader};

use crate::*;

#[test]
fn every_usual_symbol_has_its_meaning() {
    let map = read("S.0#1\n29*$G\nE. .$\n");
    assert_eq!(rows(&map), [[0, 0, 0, 1, 1], [2, 9, 255, 0, 0], [0; 5]]);
    assert_eq!(map.starts(), positions(&[(0, 0)]));
    assert_eq!(map.goals(), positions(&[(1, 4), (2, 0)]));
    assert_eq!(map.members(), positions(&[(1, 3), (2, 4)]));
    assert!(map.warnings().is_empty());
}

#[test]
fn separated_numbers_are_a_table_and_unseparated_digits_are_text() {
    assert_eq!(rows(&read("10 12\n0 255\n1 1")), [[10, 12], [0, 255], [1, 1]]);
    assert_eq!(rows(&read("10\n12")), [[1, 0], [1, 2]]);
    assert_eq!(rows(&read_with(&Reader::new().format(Format::Table), "10\n12")), [[10], [12]]);
    assert_refused("0\n1\n255", &["line 3", "--format table"]);
}

#[test]
fn a_space_at_every_second_place_separates() {
    assert_eq!(rows(&read("S . #\n# # G")), [[0, 0, 1], [1, 1, 0]]);
    assert_eq!(rows(&read(" # # #\n #   #\n #")), [[1, 1, 1], [1, 0, 1], [1, 0, 0]]);
    assert_refused(". . #\n. #\n. . .", &["line 2, column 4", "2 cells"]);
}

#[test]
fn other_spaces_are_open_cells_and_trimmed_rows_are_padded() {
    assert_eq!(rows(&read("####\n#  #\n    \n##")), [[1; 4], [1, 0, 0, 1], [0; 4], [1, 1, 0, 0]]);
    let digits = read("11111\n1   1\n1 1 1\n1   1\n11111");
    assert_eq!(rows(&digits)[2], [1, 0, 1, 0, 1]);
    assert_eq!(rows(&read("0 0\n010\n000")), [[0, 0, 0], [0, 1, 0], [0, 0, 0]]);
}

#[test]
fn without_such_spaces_a_short_row_is_an_error() {
    assert_eq!(rows(&read(".#  \n#. \n")), [[0, 1], [1, 0]]);
    assert_refused("...\n.. \n...", &["line 2, column 3", "2 cells, but the first row has 3"]);
    assert_refused("...\n...\n....", &["line 3, column 4"]);
    assert_refused("...\n\n...", &["line 2", "blank"]);
}

#[test]
fn a_common_indent_is_no_cells() {
    for text in ["  .#.\n  #.G", "\t.#.\n\t#.G", "   #.\n  # G", "  2 3\n  010\n  10G"] {
        let map = read(text);
        assert_eq!(rows(&map), [[0, 1, 0], [1, 0, 0]], "{text}");
        assert_eq!((map.goals(), map.warnings()), (&*positions(&[(1, 2)]), &[][..]));
    }
    assert_eq!(rows(&read(".##\n ##")), [[0, 1, 1]; 2]);
    assert_refused("\t.#\n    #.", &["line 1, column 1", "a tab"]);
}

#[test]
fn a_margin_is_refused_where_spaces_are_cells() {
    assert_refused("### \n# # ", &["line 1, column 4", "cells or padding", "dot"]);
    assert_eq!(rows(&read("###.\n# # ")), [[1, 1, 1, 0], [1, 0, 1, 0]]);
}

#[test]
fn a_ruler_beside_the_map_is_refused() {
    for text in ["012345678901\n....##......", "1 2 3\n. # ."] {
        assert_refused(text, &["line 1", "--skip-lines 1", "--skip-lines 0"]);
        let rows_with = |count| read_with(&Reader::new().skip_lines(count), text).grid().rows();
        assert_eq!([0, 1].map(rows_with), [2, 1]);
    }
    assert_refused("0 .#.\n1 ...\n2 #..", &["first column counts up"]);
    assert_eq!(rows(&read("000\n001\n002")).len(), 3);
}

#[test]
fn two_maps_are_refused() {
    assert_refused("####\n#  #\n\n####\n#  #", &["line 3", "two maps", "write a dot"]);
    assert_eq!(rows(&read("####\n#  #\n.\n####"))[2], [0; 4]);
    assert_eq!(rows(&read("3 4\n#  #\n\n####"))[1], [0; 4]);
    assert_refused("2\n2 3\n*#*\n$.$\n2 3\n***\n$#$", &["line 2", "judge"]);
    assert_refused("2 4 1\n0110\n0110\n2 4 1\n0110\n0110", &["another map"]);
}

#[test]
fn comments_may_stand_between_rows() {
    for text in ["0010\n# lower part\n0000\n// the end", "0,0,1,0\n#lower part\n0,0,0,0"] {
        assert_eq!(rows(&read(text)), [[0, 0, 1, 0], [0; 4]], "{text}");
    }
    // Each of these could be a row with unknown symbols.
    assert_refused("....\n#ab.\n....", &["line 2, column 2", "comment"]);
    assert_refused("##  ##\n# ab\n######", &["line 2, column 3", "comment"]);
    assert_refused("0,0,0\n#REF!,0,0\n0,0,0", &["line 2, column 1"]);
}

#[test]
fn a_size_line_must_match_what_follows() {
    assert_eq!(rows(&read("2 4\n0100\n0010")), [[0, 1, 0, 0], [0, 0, 1, 0]]);
    assert_refused("3 4\n0100\n0010", &["line 1", "promises 3 rows of 4", "2 rows of 4"]);
    assert_refused("4 2\n0100\n0010", &["promises 4 rows of 2", "--skip-lines 1"]);
    assert_refused("9 9\n010\n001", &["promises 9 rows", "--skip-lines 0"]);
    assert_refused("2000000000 2000000000\n01", &["promises 2000000000 rows"]);
    assert_refused("2 4\n0100\n001", &["line 3, column 4"]);
}

#[test]
fn a_contest_header_is_a_size_and_a_budget() {
    for rows_below in ["01000\n00100", "0 1 0 0 0\n0 0 1 0 0", "[[0,1,0,0,0],[0,0,1,0,0]]"] {
        let map = read(&format!("2 5 7\n{rows_below}"));
        assert_eq!(rows(&map), [[0, 1, 0, 0, 0], [0, 0, 1, 0, 0]]);
        assert_eq!((map.budget(), map.warnings()), (Some(7), &[][..]));
        assert_refused(&format!("3 5 7\n{rows_below}"), &["--skip-lines 1"]);
    }
    assert_eq!(read("2 3\n010\n001").budget(), None);
}

#[test]
fn a_size_that_also_fits_as_a_row_needs_skip_lines() {
    for text in [
        "2 3 1\n0 1 0\n0 0 0",
        "2 3 1\n. # .\n. . .",
        "2 2\n0 1\n1 0",
        "2,2\n0,1\n1,0",
        "2 2\n. #\n# .",
    ] {
        assert_refused(text, &["size or its first row", "--skip-lines 1", "--skip-lines 0"]);
        assert_eq!(read_with(&Reader::new().skip_lines(1), text).grid().rows(), 2);
        assert_eq!(rows(&read_with(&Reader::new().skip_lines(0), text))[0][0], 2);
    }
    assert_eq!(rows(&read("2 2\n0,1\n1,0")), [[0, 1], [1, 0]]);
}

#[test]
fn a_line_as_wide_as_the_map_is_no_title() {
    assert_refused("Level\n.....\n.....", &["line 1, column 1", "--legend L=", "--skip-lines 1"]);
    assert_refused("..x..\n.....", &["line 1, column 3"]);
    assert_refused("..x.\n.....", &["line 1, column 3"]);
    assert_refused("XXOO\nOOXX", &["line 1, column 1", "--legend X="]);
}

#[test]
fn padding_cannot_blow_up_a_small_file() {
    let text = format!("##{}#{}#", " ".repeat(30_000), "\n#".repeat(30_000));
    assert_refused(&text, &["almost all padding"]);
}

const MOVING_AI: &str = "type octile\nheight 2\nwidth 4\nmap\n.GST\n@OW.\n";

#[test]
fn moving_ai_maps_have_their_own_symbols() {
    let map = read(MOVING_AI);
    assert_eq!(rows(&map), [[0, 0, 0, 1], [255, 255, 255, 0]]);
    assert!(map.starts().is_empty() && map.goals().is_empty());
    assert_eq!(rows(&read_with(&with_legend(&["W=3"]), MOVING_AI))[1], [255, 255, 3, 0]);
}

#[test]
fn a_moving_ai_header_must_be_whole_and_true() {
    let with = |old, new| MOVING_AI.replace(old, new);
    assert_refused(&with("height 2", "height 3"), &["line 2", "3 rows", "ends after 2"]);
    assert_refused(&with("height 2", "height 1"), &["line 6", "there are more"]);
    assert_refused(&with("height 2", "height 999999999"), &["past the limit"]);
    assert_refused(&with("height 2", "height two"), &["line 2, column 8"]);
    assert_refused(&with("width 4", "width 3"), &["line 5, column 4"]);
    assert_refused(&with("width 4\n", ""), &["line 3", "incomplete"]);
    assert_refused(&with("@", "#"), &["line 6, column 1", "--legend '#=wall'"]);
}
