//! The tree of routes that a search has tried: each mark knows the one before.

/// Stands before a start.
pub(super) const ROOT: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Mark {
    node: u32,
    before: u32,
}

#[derive(Clone, Default)]
pub(in crate::route) struct Trail {
    marks: Vec<Mark>,
    /// While pruning, each mark's new number.
    renumbered: Vec<u32>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.marks.clear();
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.marks.as_slice())
    }

    #[inline(always)]
    pub fn add(&mut self, node: u32, before: u32) -> u32 {
        self.marks.push(Mark { node, before });
        self.marks.len() as u32 - 1
    }

    /// The nodes from a mark back to its start.
    pub fn back_from(&self, mut mark: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::from_fn(move || {
            let Mark { node, before } = *self.marks.get(mark as usize)?;
            mark = before;
            Some(node)
        })
    }

    /// Drops the dead ends, which are nearly everything: the marks that lead to none of `tips`.
    pub fn prune<T>(&mut self, tips: &mut [T], mark_of: impl Fn(&mut T) -> &mut u32) {
        const DEAD: u32 = ROOT;
        self.renumbered.clear();
        self.renumbered.resize(self.marks.len(), DEAD);
        for tip in tips.iter_mut() {
            let mut mark = *mark_of(tip);
            while let Some(state @ &mut DEAD) = self.renumbered.get_mut(mark as usize) {
                *state = 0;
                mark = self.marks[mark as usize].before;
            }
        }
        let renumber = |numbers: &[u32], mark: u32| *numbers.get(mark as usize).unwrap_or(&ROOT);
        let mut kept = 0;
        for old in 0..self.marks.len() {
            if self.renumbered[old] != DEAD {
                let Mark { node, before } = self.marks[old];
                self.marks[kept] = Mark { node, before: renumber(&self.renumbered, before) };
                self.renumbered[old] = kept as u32;
                kept += 1;
            }
        }
        self.marks.truncate(kept);
        for mark in tips.iter_mut().map(mark_of) {
            *mark = renumber(&self.renumbered, *mark);
        }
    }
}
