//! Links and matrices take lengths as far apart as terrain and routes do.

use gridbreach::{Grid, Length, Query};

#[test]
fn a_very_long_link_beside_cheap_terrain() {
    let cells = Grid::from_rows([[0, 0, 255, 0]]).unwrap();
    let mut grid = cells.with_terrain(vec![1e-3, 1.0, 1.0, 1.0]).unwrap();
    grid.link((0, 1), (0, 3), 1e12).unwrap();
    let length = grid.length(&Query::new((0, 0), (0, 3)).budget(0)).unwrap().found().unwrap();
    assert_eq!(length.as_f64(), 1e12 + 1.0);
}

#[test]
fn a_row_of_a_matrix_whose_lengths_share_no_unit() {
    let cells = Grid::from_rows([[0, 0, 0, 255]]).unwrap();
    let grid = cells.with_terrain(vec![1e-6, 1.0, 1e9, 1.0]).unwrap();
    let query = Query::between([(0, 1)], [(0, 0), (0, 2), (0, 3)]).budget(0);
    let rows = grid.matrix(&query).unwrap().found().unwrap();
    let lengths: Vec<_> = rows[0].iter().map(|it| it.map(Length::as_f64)).collect();
    assert_eq!(lengths, [Some(1e-6), Some(1e9), None]);
}
