//! The record of how a question was answered.

use std::fmt;

/// Which plan and which searches answered a question, and how much work they did.
///
/// This is for curiosity and for bug reports. The names and counts may change in any release.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// The plans that were followed, each before its steps. A long trace is cut short.
    trace: Short<(&'static str, Event), 20>,
    /// Each search's name and number of runs, in the order of their first runs.
    runs: Short<(&'static str, u32), 16>,
    pub(crate) work: u64,
}

/// A plan's beginning, or the end of one of its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Event {
    #[default]
    Plan,
    Declined,
    GaveUp,
    Answered,
}

/// A list that never allocates, and drops what does not fit.
#[derive(Clone, Debug)]
struct Short<T, const N: usize> {
    items: [T; N],
    len: usize,
}

impl<T: Copy + Default, const N: usize> Default for Short<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], len: 0 }
    }
}

impl<T, const N: usize> Short<T, N> {
    fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }

    fn push(&mut self, item: T) {
        if let Some(place) = self.items.get_mut(self.len) {
            (*place, self.len) = (item, self.len + 1);
        }
    }
}

impl Stats {
    /// The searches that ran, in the order in which each first did.
    pub fn searches(&self) -> impl Iterator<Item = &'static str> {
        self.runs.as_slice().iter().map(|&(name, _)| name)
    }

    /// The work done, in the units of [`Query::max_work`](crate::Query::max_work).
    pub fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn clear(&mut self) {
        (self.trace.len, self.runs.len, self.work) = (0, 0, 0);
    }

    pub(crate) fn add_run(&mut self, search: &'static str) {
        match self.runs.items[..self.runs.len].iter_mut().find(|(name, _)| *name == search) {
            Some((_, runs)) => *runs = runs.saturating_add(1),
            None => self.runs.push((search, 1)),
        }
    }

    pub(crate) fn add_event(&mut self, subject: &'static str, event: Event) {
        self.trace.push((subject, event));
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &(subject, event) in self.trace.as_slice() {
            match event {
                Event::Plan => write!(f, "plan \"{subject}\": "),
                Event::Declined => write!(f, "{subject} declined; "),
                Event::GaveUp => write!(f, "{subject} gave up; "),
                Event::Answered => write!(f, "{subject} answered; "),
            }?;
        }
        f.write_str("ran ")?;
        for &(name, runs) in self.runs.as_slice() {
            match runs {
                1 => write!(f, "{name}, "),
                _ => write!(f, "{name} ({runs} runs), "),
            }?;
        }
        write!(f, "{} units of work", self.work)
    }
}
