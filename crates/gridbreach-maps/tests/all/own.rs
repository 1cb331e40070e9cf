//! gridbreach's own format. Never regenerate `version-1.json`: it stands for users' files.

use gridbreach::{Grid, Moves};

use super::*;

const STORED: &str = include_str!("version-1.json");

#[test]
fn a_file_of_version_1_opens_whole() {
    let cells = Grid::from_rows([[0, 2, 0], [0, 255, 0]]).unwrap();
    let mut grid = cells.with_terrain(vec![1.0, 3.0, 1.0, 1.0, 1.0, 0.5]).unwrap();
    grid.link((0, 0), (1, 2), 2.5).unwrap();
    grid.forbid((1, 0), (0, 0)).unwrap();
    let map = read(STORED);
    assert_eq!((map.grid(), map.budget(), map.moves()), (&grid, Some(2), Some(Moves::Eight)));
    assert_eq!(map.starts(), positions(&[(1, 2), (0, 0)]));
    assert_eq!((map.goals(), map.members()), (&*positions(&[(0, 1)]), &[][..]));
    assert_eq!(read(&format!("\u{feff}{}", STORED.replace('\n', "\r\n"))), map);
}

#[test]
fn a_file_written_by_hand_keeps_its_links() {
    let map = read(r#"{"rows":1,"cols":3,"cells":[[0,-1,2.0]],"links":[[[0,0],[0,2],1]]}"#);
    let mut grid = Grid::from_rows([[0, 255, 2]]).unwrap();
    grid.link((0, 0), (0, 2), 1).unwrap();
    assert_eq!((map.grid(), map.warnings()), (&grid, &[][..]));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (old, new, cause) in [
        (r#""version": 1"#, r#""version": 2, "floors": 3"#, "newer gridbreach"),
        (r#""links""#, r#""lnks""#, "line 10"),
        (r#""rows": 2"#, r#""rows": 99999999999"#, "has 2 rows"),
        ("[1,3,1]", "[1,3]", r#"row 0 of "terrain""#),
        ("[0,2,0]", "[0,256,0]", "at (0, 1)"),
        ("[[0,1]]", "[[0,3]]", "(0, 3) is off the map"),
        ("2.5", "0", "length"),
        ("[[1,0],[0,0]]", "[[1,1],[0,0]]", "neighbours"),
        (r#""moves": 8"#, r#""moves": 6"#, "moves"),
    ] {
        assert_refused(&STORED.replace(old, new), &[cause]);
    }
    assert_fails(with_legend(&["2=open"]).read(STORED.as_bytes()), &["takes no legend"]);
}
