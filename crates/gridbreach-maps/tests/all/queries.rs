use gridbreach::Grid;
use gridbreach_maps::{Error, Queries};

use crate::*;

fn queries(text: &str) -> Result<Queries, Error> {
    Queries::read(text.as_bytes(), &Grid::from_rows([[0, 0, 0, 0], [0, 255, 0, 1]]).unwrap())
}

/// Asserts that a text holds the one query from (0, 2) to (1, 3), on its last line.
#[track_caller]
fn assert_one_query(text: &str, is_scenario: bool) {
    let queries = queries(text).unwrap_or_else(|error| panic!("{}", error.report(text)));
    let [query] = queries.as_slice() else { panic!("{queries:?}") };
    assert_eq!(positions(&[(0, 2), (1, 3)]), [query.start(), query.goal()], "{text}");
    assert_eq!((query.line(), queries.is_scenario()), (text.lines().count(), is_scenario));
}

#[test]
fn a_table_is_read_by_place_or_by_name() {
    for text in [
        "0 2 1 3",
        "from_row,from_col,to_row,to_col\n\n0,2,1,3\n",
        "Monday\nTo Col;To Row;From Col;From Row;note\n3;1;2;0;\"a; b\"",
        "id,r1,c1,r2,c2,note\nr1,0,2,1,3,",
        ",start_row,start_col,goal_row,goal_col\n7,0,2,1,3",
        "# from_col from_row to_col to_row\n2.0e+00 0.0e+00 3.0e+00 1.0e+00",
        "Version 2\n0,2,1,3",
    ] {
        assert_one_query(text, false);
    }
    assert!(queries("from_row,from_col,to_row,to_col").unwrap().as_slice().is_empty());
}

/// The line and the goal's column of each query in a table whose last column is a note.
#[track_caller]
fn with_notes(rows: &str) -> Vec<(usize, usize)> {
    let text = format!("from_row,from_col,to_row,to_col,note\n{rows}");
    let read = |text: &str| queries(text).unwrap_or_else(|error| panic!("{}", error.report(text)));
    assert_eq!(read(&text), read(&text.replace('\n', "\r\n")));
    read(&text).as_slice().iter().map(|query| (query.line(), query.goal().col)).collect()
}

#[test]
fn a_quoted_note_may_hold_quotes_separators_and_line_breaks() {
    for (note, lines) in [
        (r#""say ""hi"", then go""#, 1),
        (r#" "a, b; c" "#, 1),
        ("a; b", 1),
        ("\"first\n\nthird, 1, 2\n\"", 4),
        (&format!("\"{}\nend\",", "long ".repeat(50)), 2),
    ] {
        assert_eq!(
            with_notes(&format!("0,0,0,1,{note}\n0,0,0,2,{note}")),
            [(2, 1), (2 + lines, 2)]
        );
    }
    let note_first = "note,r1,c1,r2,c2\n,0,0,0,0\n\"a\nb\",0,0,0,9";
    assert_fails(queries(note_first), &["line 4, column 10", "goal (0, 9) is off the map"]);
}

#[test]
fn a_stray_quote_swallows_no_query() {
    assert_eq!(with_notes("0,0,0,1,\"far\n0,0,0,2,near\"\n0,0,0,3,\"x"), [(2, 1), (3, 2), (4, 3)]);
    let bad_next = "r1,c1,r2,c2,note\n0,0,0,1,\"far\n0,x,0,2,\"near\n";
    assert_fails(queries(bad_next), &["line 3, column 3", "not a number"]);
}

#[test]
fn in_a_scenario_x_is_the_column() {
    assert_one_query("version 1\n0\tmaps/my cave.map\t4\t2\t2\t0\t3\t1\t1.41421", true);
    assert_one_query("version 1.0\n0 my cave.map 4 2 2 0 3 1 1.41", true);
    assert_one_query("0 cave.map 4 2 2 0 3 1 1.41", true);
}

#[test]
fn an_end_may_be_solid() {
    assert_eq!(queries("1,1,0,0\n0,0,1,1").unwrap().as_slice().len(), 2);
}

#[test]
fn a_bad_query_is_named_by_its_line() {
    assert_fails(queries("0,0,0,0\n0,0,0,4"), &["line 2, column 7", "goal (0, 4) is off the map"]);
    assert_fails(queries("0,0,0,0\n-1,0,0,0"), &["line 2, column 1", "start (-1, 0) is off"]);
    assert_fails(queries("0,0,0,0\n0,0,0"), &["line 2", "3 fields, not 4"]);
    assert_fails(queries("0,0,0,0,0"), &["line 1, column 9", "5 fields, not 4"]);
    assert_fails(queries("0,x,0,0\n0,0,0,0"), &["line 1, column 3", "not a number"]);
    assert_fails(queries("version 1\n0 a.map 2 4 0 0 0 0 0"), &["line 2", "2 wide and 4 high"]);
    assert_fails(queries("version 1\n0 a.map 4 2 0 0 0"), &["line 2", "7 fields, not 9"]);
}

#[test]
fn a_header_that_leaves_the_order_in_doubt_is_refused() {
    assert_fails(queries("x1,y1,x2,y2\n0,0,1,0"), &["x could be the row or the column"]);
    assert_fails(queries("col_a,row_a,col_b,row_b\n0,0,1,0"), &["col_a,row_a", "any order"]);
    assert_fails(queries("# si gi sj gj\n0,0,1,0"), &["si gi sj gj", "name the columns"]);
    assert_fails(queries("from_row,from_col,to_row\n0,0,1"), &["no column for to_col"]);
}

#[test]
fn the_header_that_pandas_makes_up_is_refused() {
    let on_map = |text: &str| Queries::read(text.as_bytes(), &Grid::new(4, 4).unwrap());
    assert_fails(on_map("0,1,2,3\n0,0,1,0"), &["line 1", "pandas", "from_row,from_col"]);
    assert_eq!(on_map("r1,c1,r2,c2\n0,1,2,3\n0,0,1,0").unwrap().as_slice().len(), 2);
    assert_eq!(on_map("0,1,2,3").unwrap().as_slice().len(), 1);
}

#[test]
fn a_comment_is_skipped_unless_it_is_a_query() {
    assert_one_query("note,r1,c1,r2,c2\n# the far ones\n# first trip,0,2,1,3", false);
}
