//! A set of terminals, by their places in the graph's list.

pub type Set = u128;

pub fn only(terminal: usize) -> Set {
    1 << terminal
}

/// The terminals of a set, in rising order.
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
