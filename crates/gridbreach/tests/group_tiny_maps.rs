//! Plans on tiny maps, against trying every set of walls.

use gridbreach::{Cell, Grid, Group, Plan, PlanOutcome, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const MAX_WALLS: usize = 11;

struct Case {
    grid: Grid,
    members: Vec<Position>,
    escape: bool,
}

impl Case {
    fn random(seed: u64, max_members: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        loop {
            let (rows, cols) = (rng.random_range(1..=6), rng.random_range(1..=6));
            let bytes = [0, 0, 0, 1, 1, 1, 1, 2, 3, 254, 255, 255];
            let cells = (0..rows * cols).map(|_| *bytes.choose(&mut rng).unwrap()).collect();
            let grid = Grid::from_vec(rows, cols, cells).unwrap();
            let places = cells_where(&grid, |cell| cell != Cell::SOLID);
            if !places.is_empty() && cells_where(&grid, Cell::is_wall).len() <= MAX_WALLS {
                let count = rng.random_range(1..=max_members);
                let members = (0..count).map(|_| *places.choose(&mut rng).unwrap()).collect();
                return Self { grid, members, escape: rng.random() };
            }
        }
    }

    fn on_border(&self, at: Position) -> bool {
        at.row == 0
            || at.col == 0
            || at.row == self.grid.rows() - 1
            || at.col == self.grid.cols() - 1
    }

    /// The cells that `from` reaches once `broken` is open.
    fn flood(&self, from: Position, broken: &[Position]) -> Vec<Position> {
        let passable = |at| self.grid.get(at) == Some(Cell::OPEN) || broken.contains(&at);
        let (mut reached, mut stack) = (Vec::new(), vec![from]);
        while let Some(at @ Position { row, col }) = stack.pop() {
            if passable(at) && !reached.contains(&at) {
                reached.push(at);
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let around = [(up, col), (row, left), (row, col + 1), (row + 1, col)];
                stack.extend(around.map(Position::from));
            }
        }
        reached
    }

    fn is_end(&self, at: Position) -> bool {
        if self.escape { self.on_border(at) } else { at == self.members[0] }
    }

    fn is_served(&self, member: Position, broken: &[Position]) -> bool {
        self.flood(member, broken).into_iter().any(|at| self.is_end(at))
    }

    fn is_solved_by(&self, broken: &[Position]) -> bool {
        self.members.iter().all(|&member| self.is_served(member, broken))
    }

    fn breaks(&self, broken: &[Position]) -> u64 {
        broken.iter().map(|&at| u64::from(self.grid.get(at).unwrap().hardness().unwrap())).sum()
    }

    fn fewest_breaks(&self) -> Option<u64> {
        let walls = cells_where(&self.grid, Cell::is_wall);
        let subset = |bits: u32| -> Vec<Position> {
            (0..walls.len()).filter(|nth| bits >> nth & 1 == 1).map(|nth| walls[nth]).collect()
        };
        let mut subsets: Vec<_> = (0..1 << walls.len()).map(subset).collect();
        subsets.sort_by_cached_key(|broken| self.breaks(broken));
        subsets.iter().find(|broken| self.is_solved_by(broken)).map(|broken| self.breaks(broken))
    }

    fn cut_off(&self) -> Vec<Position> {
        let walls = cells_where(&self.grid, Cell::is_wall);
        let mut members = self.members.clone();
        if self.escape {
            members.retain(|&member| !self.is_served(member, &walls));
        } else {
            let parts = self.members.iter().rev().map(|&member| self.flood(member, &walls));
            let held = |part: &Vec<_>| self.members.iter().filter(|at| part.contains(*at)).count();
            let main = parts.max_by_key(held).unwrap();
            members.retain(|member| !main.contains(member));
        }
        members
    }

    fn check_walls(&self, plan: &Plan) {
        assert!(plan.broken().is_sorted_by(|a, b| a < b));
        assert_eq!(plan.breaks(), self.breaks(plan.broken()));
        assert!(self.is_solved_by(plan.broken()));
        for nth in 0..plan.broken().len() {
            let mut fewer = plan.broken().to_vec();
            let wall = fewer.remove(nth);
            assert!(!self.is_solved_by(&fewer), "{wall} is needless");
        }
    }

    fn check_ways(&self, plan: &Plan) {
        let mut opened = self.grid.clone();
        opened.open(plan).unwrap();
        let ways: Vec<Vec<_>> = plan.ways(&self.grid).map(Iterator::collect).collect();
        assert_eq!(ways, plan.ways(&opened).map(Vec::from_iter).collect::<Vec<_>>());
        assert_eq!(ways.iter().map(|way| way[0]).collect::<Vec<_>>(), plan.members());
        for way in ways {
            assert!(self.is_end(*way.last().unwrap()));
            assert!(way.iter().all(|&at| opened.get(at) == Some(Cell::OPEN)));
            assert!(way.is_sorted_by(|a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1));
        }
    }
}

fn cells_where(grid: &Grid, wanted: impl Fn(Cell) -> bool) -> Vec<Position> {
    let all =
        (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Position::new(row, col)));
    all.filter(|&at| wanted(grid.get(at).unwrap())).collect()
}

#[test]
fn plans_match_the_best_set_of_walls() {
    for seed in 0..3000 {
        let case = Case::random(seed, 1 + seed as usize % 12);
        let group = Group::new(&case.members);
        let outcome =
            if case.escape { case.grid.escape(&group) } else { case.grid.connect(&group) };
        match outcome.unwrap() {
            PlanOutcome::Found(plan) => {
                assert_eq!(Some(plan.breaks()), case.fewest_breaks(), "seed {seed}");
                assert!(plan.optimal(), "seed {seed}");
                case.check_walls(&plan);
                case.check_ways(&plan);
            }
            sealed => {
                let cut_off = case.cut_off();
                assert!(!cut_off.is_empty(), "seed {seed}");
                let is_right = matches!(sealed, PlanOutcome::Sealed { cut_off: found, .. } if found == cut_off);
                assert!(is_right, "seed {seed}");
            }
        }
    }
}
