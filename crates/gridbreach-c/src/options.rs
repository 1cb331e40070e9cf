//! Options as a list of keys and values, so that a new one changes no layout.

use gridbreach::internal::fallible::{try_collect, try_copy};
use gridbreach_frontend::cells;
use gridbreach_frontend::options::{Kind, Options, Value};

use crate::error::{Failure, Result};
use crate::point::gb_point;
use crate::raw;

/// Which option a `gb_option` sets. Each takes `value` unless it says otherwise, and a flag is set by
/// any value but 0. A question refuses those that it does not take.
#[repr(C)]
#[allow(dead_code, reason = "C may pass any number, so Rust reads keys as numbers")]
pub enum gb_key {
    /// Of a mover: 4 or 8.
    GB_MOVES,
    /// Of a mover: a `gb_corners`.
    GB_CORNERS,
    /// Of a mover: a diagonal's length, from 1 to 2.
    GB_DIAGONAL,
    /// Of a mover: `values` has `count` pairs of a hardness and the cell that it reads that as.
    GB_WALLS,
    /// Of a mover: every harder wall is solid.
    GB_MAX_HARDNESS,
    /// Of a mover: it covers so many cells on each side.
    GB_SIZE,
    /// Of a mover: the `points` that it never enters.
    GB_AVOID,
    /// Of a mover: `values` of length added for entering the `points`, or without those each cell.
    GB_EXTRA,
    /// The most breaks.
    GB_BUDGET,
    /// The length that each break counts as.
    GB_PRICE,
    /// Any cell so near a goal will do.
    GB_WITHIN,
    /// Flag: only those with a clear line to the goal.
    GB_SIGHT,
    /// Flag: the straightest of the best routes.
    GB_FEWEST_TURNS,
    /// Flag: if no goal is in reach, the route to the cell nearest one.
    GB_PARTIAL,
    /// Flag: at the cap on work, the route to the cell nearest a goal so far.
    GB_BEST_EFFORT,
    /// A field or a flow leaves out the cells that cost more.
    GB_MAX_LENGTH,
    /// A cap on the units of work. Given to a mover, this and the next hold for all its questions.
    GB_MAX_WORK,
    /// A cap on the bytes of memory; by default 4 GiB.
    GB_MAX_MEMORY,
    /// The threads of a matrix; by default one for each core.
    GB_THREADS,
    /// For chokepoints: `points` has one, the width and the height of the new block.
    GB_FOOTPRINT,
    /// For a seal: the `points` that must stay open.
    GB_KEEP,
    /// Flag: a group takes its first good plan.
    GB_QUICK,
    /// The seconds that a group may search for.
    GB_TIME_LIMIT,
    /// Flag: `gb_connect` takes one member from each open area.
    GB_REGIONS,
}

/// The front ends' name of each key.
pub const NAMES: [&str; 24] = [
    "moves",
    "corners",
    "diagonal",
    "walls",
    "max_hardness",
    "size",
    "avoid",
    "extra",
    "budget",
    "price",
    "within",
    "sight",
    "fewest_turns",
    "partial",
    "best_effort",
    "max_length",
    "max_work",
    "max_memory",
    "threads",
    "footprint",
    "keep",
    "quick",
    "time_limit",
    "regions",
];

/// How many of a diagonal's two side cells must be open.
#[repr(C)]
#[allow(dead_code, reason = "it is read as a number")]
pub enum gb_corners {
    /// Both.
    GB_CORNERS_NEVER,
    /// One.
    GB_CORNERS_CUT,
    /// None.
    GB_CORNERS_SQUEEZE,
}

/// One option, such as `{.key = GB_BUDGET, .value = 3}`. A flag needs `.value = 1`, and a list its
/// `count`. Leave the other fields at 0.
#[repr(C)]
pub struct gb_option {
    /// A `gb_key`.
    pub key: u32,
    pub value: f64,
    pub points: *const gb_point,
    pub values: *const f64,
    /// Of `points` and of `values`.
    pub count: usize,
}

impl gb_option {
    fn value(&self, name: &str, kind: Kind) -> Result<Value> {
        let pairs =
            || raw::items(self.points, self.count, name).map(|it| it.iter().map(|at| at.pair()));
        let values = |each: usize| raw::items(self.values, self.count.saturating_mul(each), name);
        let bad = |rule: &str| Failure::bad_value(format!("{name} must be {rule}"));
        let is_list = !matches!(kind, Kind::Flag | Kind::Whole | Kind::Number | Kind::Word);
        let has_list = self.count > 0 || !self.points.is_null() || !self.values.is_null();
        if (is_list && self.value != 0.0) || (!is_list && has_list) {
            return Err(bad(if is_list {
                "a list, with no value"
            } else {
                "a value, with no list"
            }));
        }
        Ok(match kind {
            Kind::Flag => Value::Flag(self.value != 0.0),
            Kind::Whole | Kind::Number => Value::Number(self.value),
            Kind::Word => match self.value {
                0.0 => Value::Word("never".into()),
                1.0 => Value::Word("cut".into()),
                2.0 => Value::Word("squeeze".into()),
                other => return Err(bad(&format!("one of the three rules, not {other}"))),
            },
            Kind::Readings => {
                let read = |&[hardness, cell]: &[f64; 2]| Ok((hardness, cells::numbered(cell)?));
                Value::Readings(values(2)?.as_chunks().0.iter().map(read).collect::<Result<_>>()?)
            }
            Kind::Places => Value::Places(try_collect(pairs()?)?),
            Kind::CellValues if self.points.is_null() && self.count > 0 => {
                Value::EveryCell(try_copy(values(1)?)?)
            }
            Kind::CellValues => {
                Value::SomeCells(try_collect(pairs()?.zip(values(1)?.iter().copied()))?)
            }
            Kind::Size => Value::Size(
                pairs()?.next().filter(|_| self.count == 1).ok_or_else(|| bad("one point"))?,
            ),
        })
    }
}

/// `options` with a caller's list added.
pub fn with(mut options: Options, (first, count): (*const gb_option, usize)) -> Result<Options> {
    for option in raw::items(first, count, "options")? {
        let unknown = || Failure::bad_value(format!("no option has the key {}", option.key));
        let name = NAMES.get(option.key as usize).ok_or_else(unknown)?;
        options.set(name, option.value(name, options.kind(name)?)?)?;
    }
    Ok(options)
}
