//! Maps for 9376.
//!
//! Where doors are scattered, the prisoners rarely need the same one. The aimed kinds start from
//! nearly solid rock and dig the ways out in the shape that they are named for.

use gridbreach::{Cell, Position};
use rand::RngExt;

use super::Kind;
use super::sketch::{Sketch, distance};
use crate::Problem;

/// The rooms that a sealed map tries to wall in.
const SEALED_ROOMS: usize = 4;

pub fn paint(sketch: &mut Sketch, kind: Kind) {
    // A prisoner on the border is free already, which only the unaimed kinds try.
    let has_inside = (sketch.rows - 2) * (sketch.cols - 2) >= 2;
    let margin = usize::from(has_inside && kind != Kind::Random);
    sketch.scatter_ends(margin);
    match kind {
        Kind::Full => sketch.scatter(Cell::WALL, 100),
        Kind::Open => sketch.scatter(Cell::WALL, 5),
        Kind::Maze | Kind::Serpentine => {
            if kind == Kind::Maze {
                sketch.maze()
            } else {
                sketch.serpentine()
            }
            fence_in(sketch);
        }
        Kind::Shared | Kind::Junction => {
            rock(sketch);
            let meeting = sketch.cell_within(margin);
            for prisoner in sketch.case.ends {
                dig(sketch, prisoner, meeting);
            }
            dig_out(sketch, meeting);
            sketch.case.set(meeting, if kind == Kind::Junction { Cell::WALL } else { Cell::OPEN });
        }
        Kind::Apart => rock(sketch),
        _ => {
            for (cell, percents) in [(Cell::WALL, 20..=80), (Cell::SOLID, 0..=40)] {
                let percent = sketch.random.random_range(percents);
                sketch.scatter(cell, percent);
            }
        }
    }
    sketch.case.open_ends();
    for prisoner in sketch.case.ends {
        if sketch.case.doors_to_free(&[prisoner]) == Ok(None) {
            dig_out(sketch, prisoner);
        }
    }
    if kind == Kind::Sealed {
        (0..SEALED_ROOMS).for_each(|_| seal_room(sketch, margin));
    }
}

/// Solid cells with a few doors and hollows, which now and then offer another way.
fn rock(sketch: &mut Sketch) {
    sketch.scatter(Cell::WALL, 60);
    sketch.scatter(Cell::SOLID, 85);
}

/// Makes every border cell a door.
fn fence_in(sketch: &mut Sketch) {
    for at in sketch.case.positions() {
        if sketch.around(at, 1).count() < 4 {
            sketch.case.set(at, Cell::WALL);
        }
    }
}

/// Digs straight to a random side of the map.
fn dig_out(sketch: &mut Sketch, from: Position) {
    let Position { row, col } = from;
    let exits = [(0, col), (sketch.rows - 1, col), (row, 0), (row, sketch.cols - 1)];
    let exit = exits[sketch.random.random_range(0..exits.len())];
    dig(sketch, from, exit.into());
}

/// Turns the solid cells on a random shortest way into doors and open cells.
fn dig(sketch: &mut Sketch, from: Position, to: Position) {
    let mut here = from;
    while here != to {
        let is_nearer = |&next: &Position| distance(next, to) < distance(here, to);
        let nearer: Vec<_> = sketch.around(here, 1).filter(is_nearer).collect();
        here = nearer[sketch.random.random_range(0..nearer.len())];
        if sketch.case.grid.get(here) == Some(Cell::SOLID) {
            let cell = if sketch.chance(65) { Cell::WALL } else { Cell::OPEN };
            sketch.case.set(here, cell);
        }
    }
}

/// Surrounds an open cell with solid ones, unless that would harm a prisoner.
fn seal_room(sketch: &mut Sketch, margin: usize) {
    let room = sketch.cell_within(margin);
    let mut sealed = sketch.case.clone();
    sealed.set(room, Cell::OPEN);
    sketch.around(room, 1).for_each(|at| sealed.set(at, Cell::SOLID));
    if sealed.keeps_guarantees(Problem::Jailbreak) {
        sketch.case = sealed;
    }
}
