//! Every choice of a search: the tables of plans. `docs/route-algorithms.md` shows them too.

use super::features::Costs::{Large, Octile, Unit, Weighted};
use super::features::Features;
use super::fields::{FieldStep, FieldStep::*};
use super::steps::{Allowance, Step, Step::*};
use crate::route::lagrangian::Wanted;
use crate::route::mover::Ground::{Cramped, Lanes, Maze, Open};
use crate::route::problem::Origin;

#[derive(Clone, Copy)]
pub struct Plan {
    pub name: &'static str,
    pub suits: fn(&Features) -> bool,
    pub steps: &'static [Step],
    pub count: Pace,
}

/// How a count of the breaks takes turns with a plan's steps, to refuse a hopeless budget early.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The steps' work before the count's first turn, and the length of that turn.
    pub head_start: Allowance,
    pub first_turn: Allowance,
    /// The steps' work for each unit of the count's after that.
    pub ratio: u64,
}

/// Before searches that cost far more than a count.
const AT_ONCE: Pace = Pace { head_start: work(0), first_turn: work(16).per_cell(0.06), ratio: 2 };
/// Beside searches that are about as fast as a count.
pub const SOON: Pace =
    Pace { head_start: work(200).per_cell(0.01), first_turn: work(24).per_cell(0.002), ratio: 6 };
/// Beside the minimum-detour search, which is many times faster than a count.
const SELDOM: Pace = Pace {
    head_start: work(600).per_cell(0.001),
    first_turn: work(32).per_cell(0.0002),
    ratio: 256,
};
/// The same where the ways wind, and so an end is more often walled in.
const WINDING: Pace = Pace { ratio: 32, ..SELDOM };
/// Beside searches that are a few times faster than a count, as in corridors.
const LATE: Pace = Pace { head_start: work(2000).per_cell(0.01), ratio: 32, ..SOON };

const fn work(base: u32) -> Allowance {
    Allowance::fixed(base as f64)
}

const ANY: Allowance = Allowance::UNLIMITED;
/// Without a budget, or with none to spend, this is one search of the tiles.
const RELAXATION: Step = Relaxation { raises: 16, allowance: ANY };

/// The minimum-detour search, for as long as it is likely to beat a breadth-first search.
const DETOURS: Step = Detours { free: work(100).per_cell_and_break(0.05), worth: 4.0 };

/// The first step needs a budget that allows a nearly straight route. Other queries in lanes skip it.
const ACROSS_LANES: &[Step] = &[
    Detours { free: work(50), worth: 0.5 },
    BreadthFirst(work(3000).per_map_cell(0.002)),
    Compression(ANY),
    BreadthFirst(ANY),
    Branchless,
];

/// These follow the steps of every plan. The last declines nothing.
pub const LAST_RESORTS: [Step; 4] = [
    Stepping(work(50_000).per_cell(2.0).per_cell_and_break(2.0)),
    FifoRelaxation(ANY),
    RELAXATION,
    Labels(ANY),
];

/// A query takes the first plan that suits it.
pub const PLANS: &[Plan] = &[
    Plan {
        name: "a prepared mover",
        suits: Features::gains_by_index,
        steps: &[Index],
        count: Pace { head_start: ANY, ..SOON },
    },
    Plan {
        name: "links without breaks",
        suits: |it| !it.is_regular && it.budget == 0 && (it.ground == Open || it.has_corridors()),
        steps: &[JumpPoints, RELAXATION],
        count: LATE,
    },
    Plan {
        name: "links or forbidden moves",
        suits: |it| !it.is_regular,
        steps: &[RELAXATION],
        count: SOON,
    },
    Plan {
        name: "a large mover with no break to spare",
        suits: |it| it.costs == Large && it.is_tight && !it.is_local(),
        steps: &[Labels(work(1024).per_cell(1.0)), PricedLabels],
        count: SOON,
    },
    Plan {
        name: "a large mover",
        suits: |it| it.costs == Large,
        steps: &[Labels(ANY)],
        count: SOON,
    },
    Plan {
        name: "many goals",
        suits: |it| it.has_many_goals() && !it.has_corridors(),
        steps: &[Stepping(work(512)), RELAXATION],
        count: SOON,
    },
    // Plain ground, and no breaks.
    Plan {
        name: "plain corridors without breaks",
        suits: |it| {
            it.budget == 0
                && matches!((it.costs, it.ground), (Unit | Octile, Lanes) | (Octile, Maze))
        },
        steps: &[JumpPoints],
        count: LATE,
    },
    Plan {
        name: "plain ground without breaks",
        suits: |it| {
            it.budget == 0
                && (it.costs != Weighted && it.ground == Open || it.costs == Octile && it.is_near())
        },
        steps: &[JumpPoints, Detours { free: work(200).per_cell(0.004), worth: 0.125 }, RELAXATION],
        count: SOON,
    },
    // 4 moves of equal length.
    Plan {
        name: "unit moves on a strip",
        suits: |it| it.costs == Unit && it.is_strip,
        steps: &[Branchless, RELAXATION],
        count: LATE,
    },
    Plan {
        name: "unit moves across lanes",
        suits: |it| it.costs == Unit && it.ground == Lanes && it.may_cut_across(),
        steps: ACROSS_LANES,
        count: LATE,
    },
    Plan {
        name: "unit moves in lanes",
        suits: |it| it.costs == Unit && it.ground == Lanes,
        steps: ACROSS_LANES.split_at(1).1,
        count: LATE,
    },
    Plan {
        name: "unit moves on winding ways with one break at most",
        suits: |it| it.costs == Unit && it.is_winding() && it.budget <= 1,
        steps: &[Branchless],
        count: WINDING,
    },
    Plan {
        name: "unit moves on long winding ways",
        suits: |it| it.costs == Unit && it.is_winding() && it.is_far() && !it.has_small_budget(),
        steps: &[
            Detours { free: work(1000).per_cell(0.03), worth: 4.0 },
            FifoRelaxation(work(0).per_cell_and_break(0.125)),
            Branchless,
        ],
        count: SELDOM,
    },
    Plan {
        name: "unit moves on winding ways",
        suits: |it| it.costs == Unit && it.is_winding(),
        steps: &[DETOURS, Branchless],
        count: WINDING,
    },
    Plan {
        name: "unit moves without breaks",
        suits: |it| it.costs == Unit && it.budget == 0,
        steps: &[
            Detours { free: work(200).per_cell(0.05), worth: 1.0 },
            BreadthFirst(work(500)),
            RELAXATION,
        ],
        count: SELDOM,
    },
    Plan {
        name: "unit moves with a small budget",
        suits: |it| it.costs == Unit && it.has_small_budget(),
        steps: &[DETOURS, Compression(work(0).per_cell(0.2)), Branchless, RELAXATION],
        count: SELDOM,
    },
    Plan {
        name: "unit moves",
        suits: |it| it.costs == Unit,
        steps: &[
            Detours { free: work(2000).per_cell(0.25), worth: 4.0 },
            Compression(work(0).per_cell_and_break(0.06)),
            Relaxation { raises: 3, allowance: work(0).per_cell(1.0).per_cell_and_break(0.06) },
            Branchless,
            RELAXATION,
        ],
        count: SELDOM,
    },
    // Diagonals, terrain, extras or a price.
    Plan {
        name: "corridors",
        suits: |it| {
            it.has_corridors() && it.has_small_budget() || it.costs == Octile && it.ground == Lanes
        },
        steps: &[Stepping(ANY)],
        count: LATE,
    },
    Plan {
        name: "no break to spare",
        suits: |it| it.is_tight,
        steps: &[
            Stepping(work(200)),
            Relaxation { raises: 0, allowance: work(4000).per_cell(4.0) },
            RELAXATION,
        ],
        count: AT_ONCE,
    },
    Plan {
        name: "diagonals nearby with a large budget",
        suits: |it| it.costs == Octile && it.is_near() && !it.has_small_budget(),
        steps: &[Labels(work(1000)), RELAXATION],
        count: SOON,
    },
    Plan {
        name: "a few steps",
        suits: |it| it.is_next_door() || it.is_near() && it.ground == Cramped && it.budget == 0,
        steps: &[Stepping(work(80)), RELAXATION],
        count: Pace { head_start: work(40), ..AT_ONCE },
    },
    Plan {
        name: "a small budget",
        suits: |it| {
            let is_small = it.budget == 1 || it.budget > 1 && it.has_small_budget() && !it.is_far();
            is_small && (it.costs == Octile || it.ground == Cramped)
        },
        steps: &[Stepping(ANY)],
        count: AT_ONCE,
    },
    Plan {
        name: "a price on long winding ways",
        suits: |it| it.has_price && it.is_winding() && it.is_far(),
        steps: &[FifoRelaxation(ANY), RELAXATION],
        count: LATE,
    },
    Plan {
        name: "a budget",
        suits: |it| it.budget > 0 && it.has_budget(),
        steps: &[Relaxation {
            raises: 16,
            allowance: work(400).per_cell(1.0).per_cell_and_break(0.75),
        }],
        count: AT_ONCE,
    },
    Plan { name: "any other", suits: |_| true, steps: &[RELAXATION], count: AT_ONCE },
];

/// The same for fields and flows. The label-setting search follows the steps of each.
#[derive(Clone, Copy)]
pub struct FieldPlan {
    pub name: &'static str,
    pub suits: fn(&Features, Origin) -> bool,
    pub steps: &'static [FieldStep],
}

pub const FIELD_PLANS: &[FieldPlan] = &[
    FieldPlan {
        name: "every cell for a large mover",
        suits: |it, _| it.costs == Large,
        steps: &[],
    },
    FieldPlan {
        name: "every cell in corridors",
        suits: |it, _| it.budget == 0 && it.has_corridors(),
        // The tiles go first, so that a small range does not pay for reading the whole map.
        steps: &[Layers(work(0).per_map_cell(0.004)), Corridors, Layers(ANY)],
    },
    FieldPlan {
        name: "every cell at a price",
        suits: |it, _| !it.has_budget(),
        steps: &[OneLayer],
    },
    // A flow answers for every smaller budget too, so it needs all its layers.
    FieldPlan {
        name: "a field with a generous budget",
        suits: |it, origin| origin == Origin::Starts && it.has_generous_budget(),
        steps: &[OneLayer, Layers(ANY)],
    },
    FieldPlan { name: "every cell within a budget", suits: |_, _| true, steps: &[Layers(ANY)] },
];

/// How the Lagrangian relaxation runs for a trade-off, or for the bound behind the fewest turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relaxing {
    /// The label-setting search runs instead.
    Not,
    /// Over the FIFO search, from a prohibitive multiplier.
    OverFifo,
    /// Over the tiles, from a prohibitive multiplier. That may flood the map.
    OverTiles,
    /// Over the tiles, with a multiplier that rises by steps.
    Gradually,
}

impl Relaxing {
    pub fn choose(it: &Features, wanted: Wanted) -> Self {
        let is_front = matches!(wanted, Wanted::WholeFront);
        if is_front && it.has_diagonals && it.has_corridors() && it.has_small_budget() {
            // In corridors the tiles are slow with diagonals, and a small budget makes few labels.
            Self::Not
        } else if it.costs == Unit && it.is_winding() && it.is_far() {
            Self::OverFifo
        } else if it.is_local() {
            Self::Gradually
        } else {
            Self::OverTiles
        }
    }
}
