//! With too little memory, every call ends in an error and none aborts.
//!
//! The allocator's limit is shared by all threads, so this file holds a single test.

use std::alloc::System;
use std::fmt::Debug;

use cap::Cap;
use gridbreach::{Error, Grid, Moves, Query};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const LEAST_ROOM: usize = 2048;

/// Gives `job` more and more room until it succeeds. It must fail cleanly at first, and then give
/// the answer that it gives with no limit.
fn squeeze<T: PartialEq + Debug>(name: &str, mut job: impl FnMut() -> Result<T, Error>) {
    let mut room = LEAST_ROOM;
    let answer = loop {
        ALLOCATOR.set_limit(ALLOCATOR.allocated() + room).unwrap();
        let answer = job();
        ALLOCATOR.set_limit(usize::MAX).unwrap();
        if answer != Err(Error::OutOfMemory) {
            break answer;
        }
        room += room / 8;
    };
    assert!(room > LEAST_ROOM, "{name} never ran out of memory");
    assert_eq!(answer.unwrap(), job().unwrap(), "{name}");
}

#[test]
fn no_allocation_aborts() {
    let rows = vec![[1; 100]; 100];
    squeeze("new", || Grid::new(100, 100));
    squeeze("from_rows", || Grid::from_rows(&rows));
    squeeze("terrain and a copy", || {
        let mut grid = Grid::new(100, 100)?;
        grid.set_terrain((0, 0), 2)?;
        grid.try_clone()
    });

    let is_wall = |row: usize, col: usize| (row * row + 3 * col * col + row * col) % 11 < 3;
    let grid = Grid::from_fn(150, 150, |at| u8::from(is_wall(at.row, at.col)).into()).unwrap();
    let trip = Query::new((1, 1), (148, 147));
    let eight = trip.clone().moves(Moves::Eight);
    for query in [
        trip.clone(),
        trip.clone().budget(20),
        trip.clone().size(2).price(2),
        eight.clone().budget(4).fewest_turns(),
        eight.clone().budget(0).avoid([(148, 147)]).partial(),
    ] {
        squeeze("route", || grid.route(&query));
    }
    squeeze("breaks_needed", || grid.breaks_needed(&trip));
    squeeze("tradeoff", || grid.tradeoff(&eight));
    squeeze("shortcuts", || grid.shortcuts(&trip));
    squeeze("chokepoints", || grid.chokepoints(&trip));
    squeeze("a footprint", || grid.chokepoints(&eight.clone().footprint(2, 2)));
    squeeze("seal", || grid.seal(&eight));
    squeeze("matrix", || grid.matrix(&eight.clone().budget(1)));
    squeeze("prepare", || {
        let mover = grid.mover(Query::default().moves(Moves::Eight))?;
        assert!(mover.prepare(&grid, None)?.found().is_some());
        grid.length(&mover.query((1, 1), (148, 147)).budget(0))
    });
    squeeze("links and a range", || {
        let mut grid = grid.try_clone()?;
        grid.link((3, 3), (99, 99), 2)?;
        grid.forbid((5, 5), (5, 6))?;
        let query = eight.clone().budget(1).within(20).sight();
        let (flow, mut movers) = (grid.flow(&query)?.found().unwrap(), [(1, 1).into(); 2]);
        grid.next_exclusive(&flow, &mut movers, &[])?;
        Ok((grid.route(&query)?, movers))
    });
    for query in [eight.clone().budget(2), eight.size(2).budget(1)] {
        squeeze("field", || grid.field(&query)?.found().unwrap().reached());
        squeeze("flee", || {
            let flow = grid.flow(&query)?.found().unwrap();
            grid.flee(&flow, 1.2)?.found().unwrap().try_route((140, 140))
        });
    }
}
