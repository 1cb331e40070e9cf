//! What a plan is chosen by, and the thresholds for that.

use crate::route::mover::{Ground, Moves};
use crate::route::problem::{BoundingBox, NO_BUDGET, Problem};

/// Of more ends than this, only a sample is measured.
const SAMPLED_ENDS: usize = 128;

struct Thresholds {
    /// The spans up to which the ends are next door and near, and from which they can be far.
    next_door: u64,
    near: u64,
    far: u64,
    /// Far ends also have one part in this many of the map between them, which pays for reading it all.
    far_share: u64,
    /// Local ends have less than one part in this many, and cannot afford a flood of the map.
    local_share: u64,
    /// The largest budget that makes few labels.
    small_budget: u32,
    /// From this budget on, it may well not bind at all.
    generous_budget: u32,
    /// In lanes, a straight route is worth a try if the budget has a break for each such span.
    span_per_break: u64,
    /// From so many goals for each start, one of them is likely to be near.
    many_goals: usize,
    /// The span up to which any search beats an index.
    too_near_for_index: u64,
    /// On open, plain ground, jump points beat it unless a line as long as the span meets so many
    /// obstacles, counting each as one cell.
    obstacles_for_index: f64,
    /// A strip is narrower than this, and longer than its square.
    strip_width: usize,
}

const THRESHOLDS: Thresholds = Thresholds {
    next_door: 8,
    near: 50,
    far: 200,
    far_share: 64,
    local_share: 8,
    small_budget: 4,
    generous_budget: 16,
    span_per_break: 16,
    many_goals: 64,
    too_near_for_index: 24,
    obstacles_for_index: 0.5,
    strip_width: 8,
};

/// How a mover's moves differ in cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Costs {
    /// 4 moves of equal length, and no price.
    Unit,
    /// 8 moves on plain ground, and no price.
    Octile,
    /// Terrain, extras, a price, links or forbidden moves.
    Weighted,
    /// The mover covers several cells.
    Large,
}

#[derive(Clone, Copy)]
pub struct Features {
    pub budget: u32,
    /// Whether a count has shown that the budget is above 0 and leaves no break to spare.
    pub is_tight: bool,
    pub has_price: bool,
    pub has_diagonals: bool,
    pub costs: Costs,
    pub ground: Ground,
    /// Whether the map has neither links nor forbidden moves.
    pub is_regular: bool,
    /// Whether the map is long, and so narrow that most of a vector would lie off it.
    pub is_strip: bool,
    /// If the mover's index can answer, the obstacles for each cell of the map.
    pub index: Option<f64>,
    goals_per_start: usize,
    /// The rows plus the columns of the box around the ends.
    span: u64,
    /// About the cells that a search between the ends visits, and those of the map.
    pub area: u64,
    pub map_area: u64,
}

impl Features {
    pub fn of(problem: &Problem) -> Self {
        let (mover, grid) = (&problem.mover, problem.mover.grid);
        let (rows, cols) = match problem.only_pair() {
            Some((start, goal)) => BoundingBox::around([&start, &goal]).size(),
            None => {
                let ends = [problem.starts, problem.goals];
                let [starts, goals] =
                    ends.map(|ends| ends.iter().step_by(1 + ends.len() / SAMPLED_ENDS));
                BoundingBox::around(starts.chain(goals)).size()
            }
        };
        let side = |own: usize, most: usize| ((rows + cols) / 2).max(own).min(most) as u64;
        let costs = match mover.size {
            2.. => Costs::Large,
            _ if problem.price > 0 || !mover.is_on_plain_ground() => Costs::Weighted,
            _ if mover.has_unit_moves() => Costs::Unit,
            _ => Costs::Octile,
        };
        Self {
            budget: problem.budget,
            is_tight: problem.budget > 0 && problem.budget == problem.least_breaks,
            has_price: problem.price > 0,
            has_diagonals: mover.moves == Moves::Eight,
            costs,
            ground: problem.sample.ground(mover),
            is_regular: grid.is_regular(),
            is_strip: grid.rows().min(grid.cols()) < THRESHOLDS.strip_width
                && grid.rows().max(grid.cols()) > THRESHOLDS.strip_width.pow(2),
            index: None,
            goals_per_start: problem.goals.len() / problem.starts.len().max(1),
            span: (rows + cols) as u64,
            area: side(rows, grid.rows()) * side(cols, grid.cols()),
            map_area: problem.map_area(),
        }
    }

    pub fn has_budget(&self) -> bool {
        self.budget != NO_BUDGET
    }

    pub fn has_small_budget(&self) -> bool {
        self.budget <= THRESHOLDS.small_budget
    }

    pub fn has_generous_budget(&self) -> bool {
        self.budget >= THRESHOLDS.generous_budget
    }

    pub fn may_cut_across(&self) -> bool {
        !self.has_small_budget() && self.span <= u64::from(self.budget) * THRESHOLDS.span_per_break
    }

    pub fn has_many_goals(&self) -> bool {
        self.goals_per_start >= THRESHOLDS.many_goals
    }

    pub fn is_next_door(&self) -> bool {
        self.span <= THRESHOLDS.next_door
    }

    pub fn is_near(&self) -> bool {
        self.span <= THRESHOLDS.near
    }

    pub fn is_local(&self) -> bool {
        self.area * THRESHOLDS.local_share < self.map_area
    }

    pub fn is_far(&self) -> bool {
        self.span >= THRESHOLDS.far && self.area * THRESHOLDS.far_share >= self.map_area
    }

    /// Whether the mover has an index that is likely to beat every other search.
    pub fn gains_by_index(&self) -> bool {
        self.index.is_some_and(|obstacles| match (self.costs, self.ground) {
            (Costs::Weighted, _) => self.span > THRESHOLDS.too_near_for_index,
            _ if self.is_near() => false,
            (_, Ground::Open) => obstacles * self.span as f64 >= THRESHOLDS.obstacles_for_index,
            _ => true,
        })
    }

    pub fn has_corridors(&self) -> bool {
        matches!(self.ground, Ground::Maze | Ground::Lanes)
    }

    pub fn is_winding(&self) -> bool {
        self.has_corridors() || self.ground == Ground::Cramped
    }
}
