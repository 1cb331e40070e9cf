//! Jump point search with 8 moves, no corner cutting and no breaks. It scans 64 cells at a time.

use gridbreach::{Grid, Position};

use crate::frontier::{Frontier, Path, distance};
use crate::peers::Flat;

/// A row and a column of the bordered map, or a step between two.
type Pair = (isize, isize);

const STRAIGHTS: [Pair; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONALS: [Pair; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

fn ahead(at: Pair, way: Pair, steps: isize) -> Pair {
    (at.0 + way.0 * steps, at.1 + way.1 * steps)
}

fn sides(way: Pair) -> [Pair; 2] {
    [(way.1, way.0), (-way.1, -way.0)]
}

fn way_between(from: Pair, to: Pair) -> Pair {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}

/// The map, and for each straight way a bit on every cell where a jump must stop.
struct Scanner {
    map: Flat,
    rows: isize,
    cols: isize,
    stops: [Vec<u64>; 4],
}

impl Scanner {
    fn new(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows() as isize + 2, grid.cols() as isize + 2);
        let mut scanner = Self { map: Flat::new(grid), rows, cols, stops: Default::default() };
        for way in STRAIGHTS {
            let mut stops = vec![0; scanner.map.hardness.len().div_ceil(64)];
            for at in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
                let is_stop = !scanner.is_open(at)
                    || sides(way).iter().any(|&side| scanner.is_forced(at, way, side));
                let (_, bit) = scanner.place(at, way);
                stops[bit / 64] |= u64::from(is_stop) << (bit % 64);
            }
            scanner.stops[scanner.place((0, 0), way).0] = stops;
        }
        scanner
    }

    fn index(&self, at: Pair) -> usize {
        (at.0 * self.cols + at.1) as usize
    }

    fn pair(&self, index: u32) -> Pair {
        ((index / self.cols as u32) as isize, (index % self.cols as u32) as isize)
    }

    fn is_open(&self, at: Pair) -> bool {
        self.map.hardness[self.index(at)] == 0
    }

    /// Whether a wall on this side has just ended.
    fn is_forced(&self, at: Pair, way: Pair, side: Pair) -> bool {
        let beside = ahead(at, side, 1);
        self.is_open(beside) && !self.is_open(ahead(beside, way, -1))
    }

    /// A cell's bitmap and bit. Each bitmap is laid out so that its way leads to the next bit.
    fn place(&self, at: Pair, way: Pair) -> (usize, usize) {
        let (is_upright, is_backward) = (way.0 != 0, way.0 + way.1 < 0);
        let bit = if is_upright { at.1 * self.rows + at.0 } else { at.0 * self.cols + at.1 };
        let bit = if is_backward { self.rows * self.cols - 1 - bit } else { bit };
        (2 * usize::from(is_upright) + usize::from(is_backward), bit as usize)
    }

    /// The border ends every scan, so a goal among the scanned bits is on this line.
    #[inline(always)]
    fn straight(&self, from: Pair, way: Pair, goal: Pair) -> Option<Pair> {
        let (bitmap, first) = self.place(ahead(from, way, 1), way);
        let stops = &self.stops[bitmap];
        let mut nth = first / 64;
        let mut word = stops[nth] & (u64::MAX << (first % 64));
        while word == 0 {
            nth += 1;
            word = stops[nth];
        }
        let last = nth * 64 + word.trailing_zeros() as usize;
        if (first..=last).contains(&self.place(goal, way).1) {
            return Some(goal);
        }
        Some(ahead(from, way, (last + 1 - first) as isize)).filter(|&to| self.is_open(to))
    }

    fn diagonal(&self, mut at: Pair, way: Pair, goal: Pair) -> Option<Pair> {
        let (upright, level) = ((way.0, 0), (0, way.1));
        while [upright, level, way].iter().all(|&step| self.is_open(ahead(at, step, 1))) {
            at = ahead(at, way, 1);
            if at == goal
                || self.straight(at, level, goal).is_some()
                || self.straight(at, upright, goal).is_some()
            {
                return Some(at);
            }
        }
        None
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    cost: u64,
    previous: u32,
    /// The number of the query that wrote this node, which saves clearing.
    query: u32,
}

pub struct JumpSearch {
    scanner: Scanner,
    nodes: Vec<Node>,
    frontier: Frontier,
    query: u32,
}

impl JumpSearch {
    pub fn new(grid: &Grid) -> Self {
        let scanner = Scanner::new(grid);
        let nodes = vec![Node::default(); scanner.map.hardness.len()];
        Self { scanner, nodes, frontier: Frontier::default(), query: 0 }
    }

    /// Both ends must be open.
    pub fn route(&mut self, start: Position, goal: Position) -> Option<Path> {
        self.query += 1;
        let (scanner, query) = (&self.scanner, self.query);
        let [start, goal] = [start, goal].map(|at| (at.row as isize + 1, at.col as isize + 1));
        let between = |from: Pair, to: Pair| distance::<8>(to.0 - from.0, to.1 - from.1);
        let first = scanner.index(start);
        self.nodes[first] = Node { cost: 0, previous: first as u32, query };
        self.frontier.restart(between(start, goal), first);
        loop {
            let (estimate, index) = self.frontier.pop()?;
            let (at, node) = (scanner.pair(index as u32), self.nodes[index]);
            if at == goal {
                return Some(Path::new(node.cost, self.cells(start, goal)));
            }
            if estimate > node.cost + between(at, goal) {
                continue;
            }
            let mut reach = |found: Option<Pair>| {
                let Some(to) = found else { return };
                let (cost, there) = (node.cost + between(at, to), scanner.index(to));
                if self.nodes[there].query != query || cost < self.nodes[there].cost {
                    self.nodes[there] = Node { cost, previous: index as u32, query };
                    self.frontier.push(cost, between(to, goal), there);
                }
            };
            match way_between(scanner.pair(node.previous), at) {
                (0, 0) => {
                    for (straight, diagonal) in STRAIGHTS.into_iter().zip(DIAGONALS) {
                        reach(scanner.straight(at, straight, goal));
                        reach(scanner.diagonal(at, diagonal, goal));
                    }
                }
                way @ ((0, _) | (_, 0)) => {
                    reach(scanner.straight(at, way, goal));
                    for side in sides(way) {
                        if scanner.is_forced(at, way, side) {
                            reach(scanner.straight(at, side, goal));
                            reach(scanner.diagonal(at, ahead(way, side, 1), goal));
                        }
                    }
                }
                way => {
                    reach(scanner.straight(at, (way.0, 0), goal));
                    reach(scanner.straight(at, (0, way.1), goal));
                    reach(scanner.diagonal(at, way, goal));
                }
            }
        }
    }

    /// The route with the cells between its jump points filled in.
    fn cells(&self, start: Pair, mut at: Pair) -> Vec<u32> {
        let mut cells = Vec::with_capacity(64);
        cells.push(self.scanner.index(at) as u32);
        while at != start {
            let previous = self.scanner.pair(self.nodes[self.scanner.index(at)].previous);
            let way = way_between(at, previous);
            while at != previous {
                at = ahead(at, way, 1);
                cells.push(self.scanner.index(at) as u32);
            }
        }
        cells.reverse();
        cells
    }
}
