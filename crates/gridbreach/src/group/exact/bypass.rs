//! A ceiling on the cost of any useful branch of a set.

use super::set::Set;
use crate::group::graph::{Cost, FAR};

/// A way to tie every terminal of a set to one of the `anchors`, which are terminals outside it.
/// No best tree has a branch for that set which costs more, since the bypass could replace it.
#[derive(Clone, Copy)]
pub struct Bypass {
    pub cost: Cost,
    pub anchors: Set,
}

impl Bypass {
    pub const UNKNOWN: Self = Self { cost: FAR, anchors: 0 };

    /// A bypass for the union of two sets from one for each, unless they lean on each other.
    pub fn of_union((one, one_set): (Self, Set), (other, other_set): (Self, Set)) -> Self {
        if one.anchors & other_set != 0 && other.anchors & one_set != 0 {
            return Self::UNKNOWN;
        }
        let anchors = (one.anchors | other.anchors) & !(one_set | other_set);
        Self { cost: one.cost + other.cost, anchors }
    }

    pub fn lower_to(&mut self, other: Self) {
        if other.cost < self.cost {
            *self = other;
        }
    }
}
