use gridbreach::Grid;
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
    assert!(read_with(&reader(&["0=solid"]), numbered).warnings()[0].contains("counts up"));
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
