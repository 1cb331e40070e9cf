//! What earlier releases wrote with serde still opens. Never regenerate the files in `stored`:
//! release 0.1.0 wrote `format-1.json`, and 0.2.0 `format-2.json`.

#![cfg(feature = "serde")]

use gridbreach::{Cell, Corners, Grid, Length, Moves, Position, Route};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    grids: [Grid; 3],
    routes: [Route; 3],
    cells: [Cell; 4],
    position: Position,
    lengths: [Length; 3],
    moves: [Moves; 2],
    corners: [Corners; 3],
}

fn format_1() -> Stored {
    serde_json::from_str(include_str!("stored/format-1.json")).unwrap()
}

#[test]
fn grids_of_format_1_open_whole() {
    let plain = Grid::from_rows([[0, 2, 0], [0, 255, 254]]).unwrap();
    let whole = plain.clone().with_terrain(vec![1, 3, 255, 2, 1, 1]).unwrap();
    let real = plain.clone().with_terrain(vec![1.0, 0.25, 1000.5, 2.0, 1.0, 1.0]).unwrap();
    assert_eq!(format_1().grids, [plain, whole, real]);
}

#[test]
fn routes_of_format_1_open_whole() {
    let cells = |pairs: &[(usize, usize)]| pairs.iter().map(|&at| at.into()).collect::<Vec<_>>();
    let [whole, real, diagonal] = format_1().routes;
    for (route, length) in [(whole, 3.0), (real, 1001.75)] {
        assert_eq!(route.path(), cells(&[(1, 0), (0, 0), (0, 1), (0, 2)]));
        assert_eq!(route.broken(), cells(&[(0, 1)]));
        assert_eq!((route.length().as_f64(), route.breaks()), (length, 2));
    }
    assert_eq!(diagonal.path(), cells(&[(0, 0), (1, 1)]));
    assert_eq!((diagonal.broken(), diagonal.breaks()), (&[][..], 0));
    assert!((diagonal.length().as_f64() - 2f64.sqrt()).abs() < 1e-9);
}

#[test]
fn values_and_rules_of_format_1_open() {
    let stored = format_1();
    assert_eq!(stored.cells, [Cell::OPEN, Cell::WALL, Cell::from(254), Cell::SOLID]);
    assert_eq!(stored.position, Position::new(1, 2));
    assert_eq!(stored.lengths.map(Length::as_f64), [0.0, 3.0, 2.5]);
    assert_eq!(stored.moves, [Moves::Four, Moves::Eight]);
    assert_eq!(stored.corners, [Corners::Never, Corners::Cut, Corners::Squeeze]);
}

#[test]
fn a_grid_of_format_2_opens_whole() {
    let mut grid = Grid::from_rows([[0, 2, 0], [0, 255, 0]]).unwrap();
    grid.link((0, 0), (1, 2), 2.5).unwrap();
    grid.forbid((1, 0), (0, 0)).unwrap();
    let written = serde_json::to_string(&grid).unwrap();
    for json in [include_str!("stored/format-2.json"), &written] {
        assert_eq!(serde_json::from_str::<Grid>(json).unwrap(), grid);
    }
    let off_the_map = written.replace(r#""col":2"#, r#""col":3"#);
    assert!(serde_json::from_str::<Grid>(&off_the_map).is_err());
}
