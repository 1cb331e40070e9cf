use gridbreach::Grid;
use gridbreach_maps::{Format, Reader, Terrain};

use crate::*;

pub fn npy(descr: &str, is_by_column: bool, shape: &str, items: &[u8]) -> Vec<u8> {
    let order = if is_by_column { "True" } else { "False" };
    let header = format!("{{'descr': {descr}, 'fortran_order': {order}, 'shape': {shape}, }}  \n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), items]
        .concat()
}

fn cells(file: Vec<u8>) -> Vec<Vec<u8>> {
    rows(&Reader::new().read(file).unwrap())
}

#[test]
fn every_type_and_byte_order_is_read() {
    let numbers = [0, 1, 100, -1];
    let files = [
        ("'|i1'", numbers.map(|n| n as u8).to_vec()),
        ("'|u1'", numbers.map(|n| n as u8).to_vec()),
        ("'>i2'", numbers.map(|n| (n as i16).to_be_bytes()).concat()),
        ("'<i4'", numbers.map(i32::to_le_bytes).concat()),
        ("'<i8'", numbers.map(|n| i64::from(n).to_le_bytes()).concat()),
        ("'>u8'", numbers.map(|n| u64::from(n as u8).to_be_bytes()).concat()),
        ("'<f2'", [0, 0x3c00, 0x5640, 0xbc00].map(u16::to_le_bytes).concat()),
        ("'>f4'", numbers.map(|n| (n as f32).to_be_bytes()).concat()),
        ("'<f8'", numbers.map(|n| f64::from(n).to_le_bytes()).concat()),
    ];
    for (descr, items) in files {
        assert_eq!(cells(npy(descr, false, "(2, 2)", &items)), [[0, 1], [100, 255]], "{descr}");
    }
    assert_eq!(cells(npy("'|b1'", false, "(1L, 2L)", &[0, 1])), [[0, 1]]);
    assert_eq!(cells(npy("'|S1'", false, "(1, 3)", b"S#*")), [[0, 1, 255]]);
    assert_eq!(cells(npy("'<U1'", false, "(1, 2)", b".\0\0\0#\0\0\0")), [[0, 1]]);
}

#[test]
fn column_order_and_later_versions_are_read() {
    let file = npy("'|u1'", true, "(2, 3)", &[0, 4, 2, 5, 3, 6]);
    let version_2 = [b"\x93NUMPY\x02\x00", &file[8..10], &[0, 0], &file[10..]].concat();
    assert_eq!([cells(file), cells(version_2)], [[[0, 2, 3], [4, 5, 6]]; 2]);
}

#[test]
fn the_legend_and_terrain_apply() {
    let file = npy("'<i2'", false, "(1, 2)", &[2, 0, 44, 1]);
    let map = with_legend(&["2=start", "300=7"]).read(&file).unwrap();
    assert_eq!((rows(&map), map.starts().len()), (vec![vec![0, 7]], 1));
    assert_fails(Reader::new().read(&file), &["at (0, 1)", "--legend 300=wall"]);

    let costs = npy("'<f4'", false, "(1, 2)", &[9.0, f32::NAN].map(f32::to_le_bytes).concat());
    assert_eq!(Terrain::read(&costs, map.grid()).unwrap().into_costs(), [9, 1]);
    assert_fails(Terrain::read(&costs, &Grid::new(1, 2).unwrap()), &["at (0, 1): NaN is no"]);
    assert_fails(Terrain::read(&costs, &Grid::new(2, 1).unwrap()), &["the map is 2 x 1"]);
}

#[test]
fn other_arrays_are_refused_by_name() {
    let read = |descr, shape, items| Reader::new().read(npy(descr, false, shape, items));
    assert_fails(read("'|O'", "(1, 1)", b"."), &["pickled"]);
    assert_fails(read("[('a', '<i4')]", "(1, 1)", b"...."), &["records"]);
    assert_fails(read("'<c8'", "(1, 1)", &[0; 8]), &["\"<c8\""]);
    assert_fails(read("'|u1'", "(2,)", &[0; 2]), &["1 dimension,"]);
    assert_fails(read("'|u1'", "(1, 1, 2)", &[0; 2]), &["3 dimensions"]);
    assert_fails(read("'|u1'", "(0, 2)", &[]), &["empty"]);
    assert_fails(read("'|u1'", "(30000, 30000)", &[0]), &["cut short"]);
    assert_fails(read("'|u1'", "(99999999, 99999999)", &[0]), &["past the limit"]);
    assert_fails(
        read("'<f2'", "(1, 1)", &[0, 0x38]),
        &["\"0.5\" is not a whole number", "terrain"],
    );
    assert_fails(Reader::new().format(Format::Npy).read(b"0,1"), &["not a NumPy array"]);
    let whole = npy("'|u1'", false, "(1, 2)", &[0, 1]);
    (6..whole.len())
        .for_each(|length| assert_fails(Reader::new().read(&whole[..length]), &["cut short"]));
}
