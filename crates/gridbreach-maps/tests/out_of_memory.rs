//! With too little memory, every reader ends in an error and none aborts.
//!
//! The allocator's limit is shared by all threads, so this file holds a single test.

use std::alloc::System;
use std::fmt::Debug;

use cap::Cap;
use gridbreach::Grid;
use gridbreach_maps::{Error, Picture, Queries, Reader, Terrain};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// Enough for messages and for the fixed buffers of a decoder.
const LEAST_ROOM: usize = 400_000;
const SIDE: usize = 700;

/// Gives `job` more and more room until it succeeds. It must fail cleanly at first, and then give
/// the answer that it gives with no limit.
fn squeeze<T: PartialEq + Debug>(name: &str, job: impl Fn() -> Result<T, Error>) {
    let mut room = LEAST_ROOM;
    let answer = loop {
        ALLOCATOR.set_limit(ALLOCATOR.allocated() + room).unwrap();
        let answer = job();
        ALLOCATOR.set_limit(usize::MAX).unwrap();
        if !matches!(answer, Err(Error::OutOfMemory)) {
            break answer;
        }
        room += room / 4;
    };
    assert!(room > LEAST_ROOM, "{name} never ran out of memory");
    assert!(answer.unwrap() == job().unwrap(), "{name}");
}

fn square(open: &str, cell: &str, close: &str) -> String {
    format!("{open}{}{close}\n", cell.repeat(SIDE)).repeat(SIDE)
}

#[test]
fn no_allocation_aborts() {
    let grid = Grid::new(SIDE, SIDE).unwrap();
    let (text, table) = (square("", "#", ""), square("", "12,", ""));
    let walls = table.replacen("12", "0", 1);
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({SIDE}, {SIDE})}}");
    let size = format!("width='{SIDE}' height='{SIDE}'");
    let sides = format!(r#""width": {SIDE}, "height": {SIDE}"#);
    let maps: [(&str, Vec<u8>); 12] = [
        ("marks", square("", "$", "").into()),
        ("spaced text", square("", "# ", "").into()),
        ("UTF-16", [0xff, 0xfe].into_iter().chain(text.bytes().flat_map(|byte| [byte, 0])).collect()),
        ("Moving AI", format!("height {SIDE}\nwidth {SIDE}\nmap\n{}", square("", "T", "")).into()),
        ("JSON", format!("[{}]", square("[", "0,", "],")).into()),
        ("PNG", Picture::new(&grid).png()),
        ("NumPy", [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), &[0; SIDE * SIDE]].concat()),
        ("TMX", format!("<map {size}><layer {size}><data encoding='csv'>{}</data></layer></map>", "1,".repeat(SIDE * SIDE - 1) + "0").into()),
        ("Tiled's JSON", format!(r#"{{{sides}, "tilewidth": 1, "tileheight": 1, "layers": [{{{sides}, "type": "tilelayer", "data": "{}"}}]}}"#, "AQAAAAEAAAABAAAA".repeat(SIDE * SIDE / 3) + "AAAAAA==").into()),
        ("LDtk", format!(r#"{{"layerInstances": [{{"__identifier": "", "__type": "IntGrid", "__cWid": {SIDE}, "__cHei": {SIDE}, "__gridSize": 1, "intGridCsv": [{}0]}}]}}"#, "1,".repeat(SIDE * SIDE - 1)).into()),
        ("table", walls.clone().into()),
        ("text", text.into()),
    ];
    for (name, bytes) in maps {
        squeeze(name, || Reader::new().read(&bytes));
    }
    squeeze("terrain", || Terrain::read(table.as_bytes(), &grid));
    let real = table.replacen('1', "1.5", 1);
    squeeze("real terrain", || {
        Terrain::read_into(real.as_bytes(), Reader::new().read(walls.as_bytes())?.into_grid())
    });
    let queries = "0,0,1,1\n".repeat(20_000);
    squeeze("queries", || Queries::read(queries.as_bytes(), &grid));

    let folder = tempfile::tempdir().unwrap();
    let path = || (0..100 * SIDE).map(|nth| (nth / SIDE * 2, nth % SIDE));
    for file in ["a.svg", "a.png"].map(|name| folder.path().join(name)) {
        squeeze("a route", || Picture::new(&grid).route(path(), [(0, 0)]).save(&file));
        squeeze("marks", || Picture::new(&grid).route([(0, 0)], path()).save(&file));
    }
}
