//! The families of everyday queries, and their random ends.

use std::fmt;

use gridbreach::{Cell, Grid, Moves, Position, Query};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy)]
enum Apart {
    Near,
    Middling,
    Far,
}

/// Like queries on one map.
#[derive(Clone, Copy)]
pub struct Family {
    pub moves: Moves,
    pub budget: Option<u8>,
    apart: Apart,
}

impl Family {
    pub fn all() -> impl Iterator<Item = Self> {
        [Moves::Four, Moves::Eight].into_iter().flat_map(|moves| {
            [Some(0), Some(1), Some(3), Some(10), None].into_iter().flat_map(move |budget| {
                [Apart::Near, Apart::Middling, Apart::Far].map(|apart| Self {
                    moves,
                    budget,
                    apart,
                })
            })
        })
    }

    pub fn query(self, (start, goal): (Position, Position)) -> Query {
        let query = Query::new(start, goal).moves(self.moves);
        match self.budget {
            Some(budget) => query.budget(budget.into()),
            None => query,
        }
    }

    /// Up to `count` pairs of open cells on a square map.
    pub fn ends(
        self,
        grid: &Grid,
        count: usize,
        rng: &mut ChaCha8Rng,
    ) -> Vec<(Position, Position)> {
        let side = grid.rows();
        let gaps = match self.apart {
            Apart::Near => 0..=10,
            Apart::Middling => side / 8..=side / 3,
            Apart::Far => side * 2 / 3..=side - 1,
        };
        let mut on_one_axis = || {
            let gap = rng.random_range(gaps.clone());
            let low = rng.random_range(0..side - gap);
            if rng.random() { (low, low + gap) } else { (low + gap, low) }
        };
        let is_open = |at| grid.get(at) == Some(Cell::OPEN);
        (0..50 * count)
            .map(|_| (on_one_axis(), on_one_axis()))
            .map(|(rows, cols)| (Position::new(rows.0, cols.0), Position::new(rows.1, cols.1)))
            .filter(|&(start, goal)| start != goal && is_open(start) && is_open(goal))
            .take(count)
            .collect()
    }
}

impl fmt::Display for Family {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let moves = if self.moves == Moves::Four { 4 } else { 8 };
        let budget = self.budget.map_or("no budget".into(), |budget| format!("budget {budget}"));
        let apart = match self.apart {
            Apart::Near => "near",
            Apart::Middling => "middling",
            Apart::Far => "far",
        };
        write!(out, "{moves} moves, {budget}, {apart}")
    }
}
