//! Each node's undominated labels.

use crate::collections::fallible::{OutOfMemory, TryVec};
use crate::collections::paged::Paged;
use crate::limits;
use crate::route::mover::Direction;
use crate::route::problem::NO_BUDGET;

/// The id of no label. Label 0 is a placeholder.
pub const NONE: u32 = 0;
/// Marks a node's entry as the place of a list. Without it, the entry is the id of its only label.
pub const LIST: u32 = 1 << 31;

#[derive(Clone, Copy, Default)]
pub struct Label {
    pub cost: u64,
    pub breaks: u32,
    pub node: u32,
    pub(super) parent: u32,
    /// The direction of the edge from the parent.
    pub(super) arrival: Option<Direction>,
    pub(super) is_dominated: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dominance {
    /// Keeps each node's Pareto front.
    #[default]
    Pareto,
    /// Keeps one label a node: the cheapest, then with the fewest breaks. That is enough if breaks
    /// are not limited.
    Lexicographic,
}

impl Dominance {
    pub fn under(budget: u32) -> Self {
        if budget == NO_BUDGET { Dominance::Lexicographic } else { Dominance::Pareto }
    }

    #[inline(always)]
    fn holds(self, a: &Label, b: &Label) -> bool {
        match self {
            Dominance::Pareto => (a.cost <= b.cost) & (a.breaks <= b.breaks),
            Dominance::Lexicographic => (a.cost, a.breaks) <= (b.cost, b.breaks),
        }
    }
}

#[derive(Default)]
pub struct Fronts {
    /// Every label that was ever added, by its id.
    pub labels: Vec<Label>,
    entries: Paged<u32>,
    /// A list is its length and capacity, and then each label's breaks and id, by rising cost
    /// and so by falling breaks. A* mostly adds at the end.
    lists: Vec<(u32, u32)>,
    dominance: Dominance,
}

impl Fronts {
    pub fn reset(&mut self, nodes: usize, dominance: Dominance) -> Result<(), OutOfMemory> {
        self.dominance = dominance;
        self.lists.clear();
        self.labels.clear();
        self.labels.try_push(Label::default())?;
        self.entries.reset(nodes)
    }

    /// Adds a label and returns its id, unless another dominates it. Marks those that it dominates.
    #[inline(always)]
    pub fn add(&mut self, label: Label) -> Result<Option<u32>, OutOfMemory> {
        let (id, entry) = (self.labels.len() as u32, self.entries.get_mut(label.node as usize)?);
        if *entry == NONE {
            *entry = id;
        } else if *entry >= LIST {
            let Some(place) = insert(&mut self.lists, *entry - LIST, &mut self.labels, label)?
            else {
                return Ok(None);
            };
            *entry = LIST + place;
        } else {
            let only = &mut self.labels[*entry as usize];
            if self.dominance.holds(only, &label) {
                return Ok(None);
            } else if self.dominance.holds(&label, only) {
                (only.is_dominated, *entry) = (true, id);
            } else {
                let (old, new) = ((only.breaks, *entry), (label.breaks, id));
                *entry = LIST + self.lists.len() as u32;
                self.lists.try_extend([(2, 3), old.max(new), old.min(new), (0, NONE)])?;
            }
        }
        self.labels.try_push(label)?;
        Ok(Some(id))
    }

    /// The cheapest label on a node within a budget.
    pub fn best_at(&self, node: usize, budget: u32) -> Option<Label> {
        let id = match self.entries.get(node) {
            entry @ LIST.. => {
                let list = items(&self.lists, entry - LIST);
                list.get(list.partition_point(|&(breaks, _)| breaks > budget))?.1
            }
            id => id,
        };
        Some(self.labels[id as usize]).filter(|label| id != NONE && label.breaks <= budget)
    }

    /// Every node that has a label, in no particular order.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().filter(|&(_, entry)| entry != NONE).map(|(node, _)| node)
    }

    /// Whether ids and places still have room in an entry.
    pub fn has_room(&self) -> bool {
        self.labels.len().max(self.lists.len()) < LIST as usize / 2
    }

    pub fn bytes(&self) -> u64 {
        limits::bytes(&self.labels) + limits::bytes(&self.lists) + self.entries.bytes()
    }
}

#[inline(always)]
fn items(lists: &[(u32, u32)], place: u32) -> &[(u32, u32)] {
    &lists[place as usize + 1..][..lists[place as usize].0 as usize]
}

/// Puts the next label into a list unless it is dominated, and returns the list's new place.
#[inline]
fn insert(
    lists: &mut Vec<(u32, u32)>,
    place: u32,
    labels: &mut [Label],
    label: Label,
) -> Result<Option<u32>, OutOfMemory> {
    let list = items(lists, place);
    let mut first = match list.last() {
        Some(&(fewest, _)) if fewest > label.breaks => list.len(),
        _ => list.partition_point(|&(breaks, _)| breaks > label.breaks),
    };
    // Only the cheapest label with no more breaks could dominate this one.
    let mut end = first;
    if let Some(&(breaks, id)) = list.get(first) {
        if labels[id as usize].cost <= label.cost {
            return Ok(None);
        }
        end += usize::from(breaks == label.breaks);
    }
    first -= list[..first]
        .iter()
        .rev()
        .take_while(|item| labels[item.1 as usize].cost >= label.cost)
        .count();
    list[first..end].iter().for_each(|item| labels[item.1 as usize].is_dominated = true);

    let (old_len, mut place) = (list.len(), place as usize);
    let (len, mut capacity) = (old_len + 1 - (end - first), lists[place].1);
    if len > capacity as usize {
        let old = place..=place + old_len;
        (place, capacity) = (lists.len(), 2 * capacity + 1);
        lists.try_resize(place + 1 + capacity as usize, (0, NONE))?;
        lists.copy_within(old, place);
    }
    lists[place] = (len as u32, capacity);
    let list = &mut lists[place + 1..];
    if end < old_len && len != old_len {
        list.copy_within(end..old_len, first + 1);
    }
    list[first] = (label.breaks, labels.len() as u32);
    Ok(Some(place as u32))
}
