//! Which searches run.
//!
//! A query's [`features`] choose one row of the table of [`plans`], and [`run`] takes that row's steps
//! until one answers. All are exact, so a choice here changes the time, and at most which of several
//! equally good routes is returned.

pub mod features;
pub mod fields;
mod others;
pub mod plans;
mod run;
mod runner;
pub mod steps;

use fearless_simd::Level;

use self::plans::{FIELD_PLANS, FieldPlan, PLANS, Plan};
use super::count::Count;
use super::index::IndexSearch;
use super::lagrangian::{self, Lagrangian};
use super::search::breadth_first::BreadthFirst;
use super::search::compression::Compression;
use super::search::hadlock::{self, Hadlock};
use super::search::jump::JumpPoints;
use super::search::labels::LabelSearch;
use super::search::stepping::Stepping;
use super::search::tiles::TileSearch;
use crate::limits::Abort;

#[derive(Clone, Copy)]
pub struct Settings {
    /// The processor's vector instructions.
    pub level: Level,
    pub plans: &'static [Plan],
    pub field_plans: &'static [FieldPlan],
    pub hadlock: hadlock::Settings,
    pub lagrangian: lagrangian::Settings,
}

impl Default for Settings {
    fn default() -> Self {
        let (hadlock, lagrangian) = Default::default();
        Self { level: Level::new(), plans: PLANS, field_plans: FIELD_PLANS, hadlock, lagrangian }
    }
}

/// Every search, each with its own buffers.
#[derive(Default)]
pub struct Searches {
    pub settings: Settings,
    /// The cells of the last best route.
    pub path: Vec<u32>,
    count: Count,
    kernels: Kernels,
    pub labels: LabelSearch,
    reverse_labels: LabelSearch,
    /// One from the starts, and one from the goals.
    pub tiles: [TileSearch; 2],
}

/// The searches that only steps use.
#[derive(Default)]
struct Kernels {
    index: IndexSearch,
    jump_points: JumpPoints,
    hadlock: Hadlock,
    compression: Compression,
    breadth_first: BreadthFirst,
    stepping: Stepping,
    lagrangian: Lagrangian,
}

/// A fast search multiplies costs, so it may overflow where the last resort does not.
pub fn unless_overflow<T>(result: Result<T, Abort>) -> Result<Option<T>, Abort> {
    match result {
        Err(Abort::Overflow) => Ok(None),
        other => other.map(Some),
    }
}
