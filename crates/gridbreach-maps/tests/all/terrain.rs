use gridbreach::Grid;
use gridbreach_maps::{Error, Terrain};

use crate::*;

fn costs(text: &str) -> Result<Vec<u8>, Error> {
    Terrain::read(text.as_bytes(), &Grid::new(2, 2).unwrap()).map(Terrain::into_costs)
}

#[test]
fn costs_come_from_a_table_or_json() {
    for text in ["2 2\n1 255", "[[2,2],[1,255]]", "a;b\r\n2;2.0\r\n1;255\r\n", "2 2\n2 2\n1 255"] {
        assert_eq!(costs(text).unwrap(), [2, 2, 1, 255], "{text}");
    }
    assert_eq!(costs("1 2\n3 4").unwrap(), [1, 2, 3, 4]);
}

#[test]
fn a_bad_cost_or_shape_is_named_at_its_place() {
    assert_fails(costs("1,1\n1,0"), &["line 2, column 3", "0 is no terrain cost", "1 to 255"]);
    assert_fails(costs("1,1\n-1,1"), &["line 2, column 1", "-1 is no terrain cost"]);
    assert_fails(costs("1,1\n1,1.5"), &["line 2, column 3", "from 1 to 255"]);
    assert_fails(costs("1,1\n1,#"), &["line 2, column 3", "not a number"]);
    assert_fails(costs("1,1,1\n1,1,1"), &["line 1, column 5", "a row of the map has 2"]);
    assert_fails(costs("1,1\n1,1\n1,1"), &["line 3", "the terrain has more"]);
    assert_fails(costs("[[1,1]]"), &["line 1", "ends after 1"]);
}

#[test]
fn digits_need_no_separator() {
    for text in ["12\n91", "Costs\n2 2\n12\n91\n", "[\"12\", \"91\"]"] {
        assert_eq!(costs(text).unwrap(), [1, 2, 9, 1], "{text}");
    }
    let column = Terrain::read(b"12\n91", &Grid::new(2, 1).unwrap());
    assert_eq!(column.unwrap().into_costs(), [12, 91]);
}

#[test]
fn under_a_wall_what_is_no_cost_counts_as_1() {
    let grid = Grid::from_rows([[1, 255, 1], [255, 0, 3]]).unwrap();
    for text in ["0,inf,NaN\n-1,4,7", "NaN,inf,0\n0,4,7", "[[nan, 0, inf], [-1, 4, 7]]"] {
        assert_eq!(Terrain::read(text.as_bytes(), &grid).unwrap().into_costs(), [1, 1, 1, 1, 4, 7]);
    }
}

fn real_costs(file: &[u8]) -> Result<Vec<f64>, Error> {
    let (grid, _) = Terrain::read_into(file, Grid::from_rows([[0, 0, 0], [0, 255, 0]]).unwrap())?;
    Ok((0..6).map(|index| grid.terrain((index / 3, index % 3)).unwrap()).collect())
}

#[test]
fn real_costs_keep_their_places_among_whole_ones() {
    let by_column = [2.0, 1500.0, 0.25, f64::NAN, 3.0, 7.0].map(f64::to_le_bytes).concat();
    for file in [
        b"2,0.25,3\n1500,inf,7".to_vec(),
        b"2;0,25;3\r\n1500;0;7".to_vec(),
        b"2.0e+00 2.5e-01 3.0e+00\n1.5e+03 nan 7.0e+00".to_vec(),
        b"cost = {{2.f, .25f, 3.f}, {1500.f, -1, 7}};".to_vec(),
        npy::npy("'<f8'", true, "(2, 3)", &by_column),
    ] {
        assert_eq!(real_costs(&file).unwrap(), [2.0, 0.25, 3.0, 1500.0, 1.0, 7.0]);
    }
    assert_eq!(real_costs(b"1,2,3\n4,5,0.5").unwrap(), [1.0, 2.0, 3.0, 4.0, 5.0, 0.5]);
    assert_eq!(real_costs(b"0.5,2,3\n4,5,6").unwrap(), [0.5, 2.0, 3.0, 4.0, 5.0, 6.0]);
    assert_eq!(real_costs(b"123\n456").unwrap(), [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
}

#[test]
fn a_real_cost_that_is_ambiguous_or_out_of_range_is_named() {
    assert_fails(real_costs(b"1;1,500;1\n1;1;1"), &["line 1, column 3", "thousands"]);
    assert_fails(real_costs(b"1,5;1;1\n1;1.200;1"), &["line 2, column 3", "thousands"]);
    assert_fails(real_costs(b"1;1.200;1\n1,5;1;1"), &["line 2, column 1", "\"1.200\" could"]);
    assert_fails(real_costs(b"1,1,1\n1,1,1e30"), &["(1, 2)", "1e12"]);
}

#[test]
fn a_typed_list_is_a_row() {
    assert_eq!(costs("var cost = [\n<int>[2, 3],\n<int>[4, 5]];").unwrap(), [2, 3, 4, 5]);
}

#[test]
fn a_header_is_suggested_only_where_a_line_is_to_spare() {
    for (text, has_spare) in
        [("0,1\n1,1", false), ("1,1,1\n\n1,1", false), ("1,1\n1", false), ("0,1\n4,4\n4,4", true)]
    {
        let report = costs(text).unwrap_err().report("f");
        assert_eq!(report.contains("header"), has_spare, "{report}");
    }
}

#[test]
fn the_map_tells_which_empty_fields_and_rows_are_cells() {
    let grid = Grid::from_rows([[1, 1, 1], [1, 0, 1], [0, 0, 1], [1, 1, 1]]).unwrap();
    for text in [",,\n,4,\n5,6,\n,,", "a,b,c\n,,\nNA,4,*\n\n5,6,,\n,,\n,,"] {
        let costs = Terrain::read(text.as_bytes(), &grid).unwrap().into_costs();
        assert_eq!(costs, [1, 1, 1, 1, 4, 1, 5, 6, 1, 1, 1, 1], "{text}");
    }
    assert_fails(costs("1,1\n1,"), &["line 2", "its cell is open"]);
}
