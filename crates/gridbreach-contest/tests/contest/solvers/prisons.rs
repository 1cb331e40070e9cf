//! Three searches, from the outside and from each prisoner, summed at the best meeting cell.

use super::{Bug, Cell, Map, fewest_walls};

pub fn solve(maps: &[Map], bug: Bug) -> Vec<i64> {
    let mut best = None;
    let mut board: Vec<Vec<u8>> = Vec::new();
    let answer = |map: &Map| {
        if bug != Bug::KeepsBestBetweenCases {
            best = None;
        }
        if bug != Bug::KeepsMapBetweenCases {
            board.clear();
        }
        let cells = framed(map, &mut board);
        best = best.into_iter().chain(doors(map, cells, bug)).min();
        best.unwrap_or(-1)
    };
    maps.iter().map(answer).collect()
}

/// The map with a ring of outside around it, copied onto whatever `board` holds.
fn framed(map: &Map, board: &mut Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    board.resize(102, vec![b'.'; 102]);
    for (line, cells) in board[1..].iter_mut().zip(&map.cells) {
        line[1..=cells.len()].copy_from_slice(cells);
    }
    board[..map.rows() + 2].iter().map(|line| line[..map.cols() + 2].to_vec()).collect()
}

fn doors(map: &Map, mut cells: Vec<Vec<u8>>, bug: Bug) -> Option<i64> {
    let all = || (0..map.rows() + 2).flat_map(|row| (0..map.cols() + 2).map(move |col| (row, col)));
    let is_outside =
        |&(row, col): &Cell| row % (map.rows() + 1) == 0 || col % (map.cols() + 1) == 0;
    let outside = fewest_walls(&cells, &[(0, 0)], bug);
    if bug == Bug::NoWayRoundTheOutside {
        all().filter(is_outside).for_each(|(row, col)| cells[row][col] = b'*');
    }
    let [first, second] =
        map.ends.map(|(row, col)| fewest_walls(&cells, &[(row + 1, col + 1)], bug));
    match bug {
        Bug::AddsTwoEscapes => return Some(first[0][0] + second[0][0]),
        Bug::TakesTheLargerEscape => return Some(first[0][0].max(second[0][0])),
        _ => {}
    }
    let meeting_at = |(row, col): Cell| {
        let parts = [outside[row][col], first[row][col], second[row][col]];
        let sum = parts.iter().sum::<i64>();
        match cells[row][col] {
            b'*' => None,
            _ if parts.contains(&-1) && bug != Bug::SumsUnreachedCells => None,
            b'#' if bug == Bug::MeetsOnlyOnOpenCells => None,
            b'#' if bug != Bug::PaysMeetingDoorThrice => Some(sum - 2),
            _ => Some(sum),
        }
    };
    all().filter_map(meeting_at).min()
}
