use gridbreach::{Cell, Grid};
use gridbreach_maps::Format;

use crate::*;

fn reader(legend: &[&str]) -> Reader {
    with_legend(legend).format(Format::Costs)
}

#[test]
fn a_file_of_costs_is_the_grid_from_those_costs() {
    let by_row = [2.0, 0.25, f64::NAN, f64::INFINITY, -9999.0, 1500.0];
    let expected = Grid::from_costs(2, 3, by_row.into()).unwrap();
    for file in [
        b"2,0.25,NaN\ninf,-9999,1500".to_vec(),
        b"Slope\r\n2;0,25;-1\r\n-1;-1;1500".to_vec(),
        b"cost = [[2, 0.25, nan], [inf, -1, 1.5e3]]".to_vec(),
        npy::npy("'<f8'", false, "(2, 3)", &by_row.map(f64::to_le_bytes).concat()),
    ] {
        assert_eq!(reader(&[]).read(file).unwrap().grid(), &expected);
    }
    let whole = Grid::new(2, 2).unwrap().with_terrain(vec![1, 9, 3, 2]).unwrap();
    for text in ["1 9\n3 2", "19\n32", "[[1,9],[3,2]]"] {
        assert_eq!(read_with(&reader(&[]), text).grid(), &whole, "{text}");
    }
}

#[test]
fn a_cost_of_0_needs_the_legend_and_a_fraction_is_not_its_whole_part() {
    let text = "0,0.5,255\n7,7.5,1";
    let report = reader(&[]).read(text.as_bytes()).unwrap_err().report("f");
    assert!(report.contains("column 1") && report.ends_with("--legend 0=solid"), "{report}");
    let map = read_with(&reader(&["0=solid", "7=3", "1=goal"]), text);
    assert_eq!(rows(&map), [[255, 0, 0], [3, 0, 0]]);
    assert_eq!(map.goals(), positions(&[(1, 2)]));
    let costs = [(0, 1), (0, 2), (1, 0), (1, 1)].map(|at| map.grid().terrain(at).unwrap());
    assert_eq!(costs, [0.5, 255.0, 1.0, 7.5]);
}

#[test]
fn doubts_and_bad_costs_are_named() {
    let numbered = "0,1,2\n5,5,5";
    assert_fails(reader(&[]).read(numbered.as_bytes()), &["--skip-lines 1"]);
    assert_fails(reader(&["0=solid"]).read(numbered.as_bytes()), &["counts up"]);
    assert_eq!(read_with(&reader(&[]).skip_lines(1), numbered).grid().rows(), 1);
    assert_fails(reader(&[]).read(b"4,1\n1,#"), &["line 2, column 3", "not a number"]);
    assert_fails(reader(&[]).read(b"4,1\n1,1e30"), &["(1, 1)", "1e12"]);
}

#[test]
fn costs_that_are_read_as_a_map_point_to_the_format() {
    for text in ["1,1\n1,0.5", "1,1\n1,inf", "[[1, nan]]"] {
        assert_refused(text, &["--format costs"]);
    }
}

/// Each cell's cost, or 0 where it is solid.
#[track_caller]
fn costs(reader: &Reader, text: &str) -> Vec<Vec<f64>> {
    let grid = read_with(reader, text).into_grid();
    let cost = |at| if grid[at] == Cell::SOLID { 0.0 } else { grid.terrain(at).unwrap() };
    (0..grid.rows()).map(|row| (0..grid.cols()).map(|col| cost((row, col))).collect()).collect()
}

#[test]
fn a_missing_value_is_no_data() {
    for text in [
        ",2.5,\n,,\n4,,7\n5,,",
        "\t2.5\t\n\t\t\n4\t\t7\n5\t\t",
        ";2,5;;\r\n;;;\r\n4;;7;\r\n5;;;\r\n;;;",
        ",0,1,2\n0,,2.5,\n1,,,\n2,4,,7\n3,5,,",
        "\"V1\",\"V2\",\"V3\"\nNA,2.5,NA\nNA,NA,NA\n4,NA,7\n5,NA,NA",
        "* 2.5 *\n* * *\n4 * 7\n5 * *",
        "[[null,2.5,null],[null,null,null],[4,null,7],[5,null,null]]",
    ] {
        let expected = [[0.0, 2.5, 0.0], [0.0; 3], [4.0, 0.0, 7.0], [5.0, 0.0, 0.0]];
        assert_eq!(costs(&reader(&[]), text), expected, "{text}");
    }
    assert_fails(reader(&[]).read(b"4,4,4\n4,4"), &["line 2", "2 cells"]);
}

#[test]
fn an_empty_first_row_or_column_needs_skip_lines() {
    let (row, column) = (",\n4,5", ",4\n,5");
    assert_fails(reader(&[]).read(row.as_bytes()), &["empty", "--skip-lines 1", "--skip-lines 0"]);
    assert_eq!(costs(&reader(&[]).skip_lines(0), row), [[0.0, 0.0], [4.0, 5.0]]);
    assert_eq!(costs(&reader(&[]).skip_lines(1), row), [[4.0, 5.0]]);
    assert_fails(reader(&[]).read(column.as_bytes()), &["column is empty", "--skip-lines 0"]);
    assert_eq!(costs(&reader(&[]).skip_lines(0), column), [[0.0, 4.0], [0.0, 5.0]]);
}

#[test]
fn a_rasters_header_gives_its_size_and_its_no_data_value() {
    let esri = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner -5.5\ncellsize 30\nNODATA_value";
    let grass = "north: 2\nsouth: 0\neast: 3\nwest: 0\nrows: 2\ncols: 3\nnull:";
    for (header, no_data) in
        [(esri, "255"), (esri, "0"), (esri, "3.4e+38"), (grass, "99"), (grass, "x")]
    {
        let text = format!("{header} {no_data}\n1 2 3\n4 {no_data} 6\n");
        assert_eq!(costs(&reader(&[]), &text), [[1.0, 2.0, 3.0], [4.0, 0.0, 6.0]], "{text}");
        assert!(read_with(&reader(&[]), &text).warnings().is_empty());
        assert_refused(&text, &["--format costs"]);
    }
    assert_eq!(rows(&read("rows: 1\ncols: 2\n.#")), [[0, 1]]);
    let walls = format!("{esri} 9\n0 1 0\n0 9 0");
    assert_eq!(rows(&read(&walls)), [[0, 1, 0], [0, 255, 0]]);
    assert_eq!(rows(&read_with(&with_legend(&["9=open"]), &walls))[1], [0; 3]);
    assert_refused(&format!("{walls}\n0 0 0"), &["line 2", "3 rows"]);
    assert_refused(&format!("multiplier: 2\n{walls}"), &["line 1", "multiplier"]);
}
