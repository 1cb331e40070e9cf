//! The way each member takes: one breadth-first search, backwards from where the ways end.

use std::collections::VecDeque;
use std::sync::Arc;

use super::areas::{border_cells, neighbours};
use super::{Job, Plan};
use crate::{Grid, Position, Role};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Closed,
    Unseen,
    End,
    Up,
    Left,
    Right,
    Down,
}

/// The step back from each of a cell's [`neighbours`].
const BACK: [Mark; 4] = [Mark::Down, Mark::Right, Mark::Left, Mark::Up];

pub fn trace<'a>(
    plan: &'a Plan,
    grid: &'a Grid,
) -> impl ExactSizeIterator<Item = impl Iterator<Item = Position>> {
    let stride = grid.stride();
    let locate = |at: &Position| grid.locate_standing(*at, Role::Cell).ok();
    let mut marks: Vec<Mark> = grid
        .bytes()
        .iter()
        .map(|&byte| if byte == 0 { Mark::Unseen } else { Mark::Closed })
        .collect();
    for cell in plan.broken.iter().filter_map(locate) {
        marks[cell] = Mark::Unseen;
    }

    let mut queue: VecDeque<usize> = match plan.job {
        Job::Escape => border_cells(grid).collect(),
        Job::Connect => plan.members.first().and_then(locate).into_iter().collect(),
    };
    queue.retain(|&cell| marks[cell] == Mark::Unseen);
    for &cell in &queue {
        marks[cell] = Mark::End;
    }
    while let Some(cell) = queue.pop_front() {
        for (next, back) in neighbours(cell, stride).into_iter().zip(BACK) {
            if marks[next] == Mark::Unseen {
                marks[next] = back;
                queue.push_back(next);
            }
        }
    }

    let marks = Arc::new(marks);
    plan.members.iter().map(move |member| {
        let first =
            locate(member).filter(|&cell| !matches!(marks[cell], Mark::Closed | Mark::Unseen));
        let marks = Arc::clone(&marks);
        let step = move |&cell: &usize| match marks[cell] {
            Mark::Up => Some(cell - stride),
            Mark::Left => Some(cell - 1),
            Mark::Right => Some(cell + 1),
            Mark::Down => Some(cell + stride),
            Mark::Closed | Mark::Unseen | Mark::End => None,
        };
        std::iter::successors(first, step).map(|cell| grid.position(cell))
    })
}
