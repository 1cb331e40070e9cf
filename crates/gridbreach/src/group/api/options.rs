//! A group, and how hard to try for it.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::Position;
use crate::collections::fallible::{OutOfMemory, try_collect};
use crate::group::effort::{Progress, Watcher};
use crate::limits::DEFAULT_MAX_MEMORY;

/// The members to free with [`Grid::escape`](crate::Grid::escape) or to join with
/// [`Grid::connect`](crate::Grid::connect), and how hard to try.
///
/// The problem is NP-hard, so a search makes a first plan, then improves it and raises a lower
/// bound until the two meet or the effort runs out. The default effort is a few seconds' worth,
/// counted in work, so the same input gives the same plan on every run and processor. Members in
/// one open area count as one.
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::Duration;
/// use gridbreach::{Grid, Group};
///
/// let grid = Grid::from_rows([[0, 1, 0], [1, 1, 1], [0, 1, 0]])?;
/// let group = Group::new([(0, 0), (0, 2), (2, 0), (2, 2)])
///     .time_limit(Duration::from_secs(2))
///     .watch(|progress| {
///         println!("between {} and {}", progress.lower_bound(), progress.breaks());
///         ControlFlow::Continue(())
///     });
/// assert_eq!(grid.connect(&group)?.found().unwrap().breaks(), 3);
/// # Ok::<(), gridbreach::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Group<'a> {
    /// [`Group::new`] cannot fail, so a lack of memory is reported when the group is planned.
    pub(super) members: Result<Vec<Position>, OutOfMemory>,
    pub(super) quick: bool,
    pub(super) time_limit: Option<Duration>,
    pub(super) max_memory: u64,
    pub(super) watcher: Option<Arc<Watcher<'a>>>,
}

impl<'a> Group<'a> {
    /// A group of these members, with the default effort. A member may stand on a wall.
    pub fn new(members: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        Self {
            members: try_collect(members.into_iter().map(Into::into)),
            quick: false,
            time_limit: None,
            max_memory: DEFAULT_MAX_MEMORY,
            watcher: None,
        }
    }

    /// Returns the first good plan without seeking a proof, for game loops and level generators.
    /// It takes a few passes over the map and repeats exactly. The plan is usually within a few
    /// percent of the best, but on a large map its lower bound is loose.
    pub fn quick(mut self) -> Self {
        self.quick = true;
        self
    }

    /// Replaces the default effort by a time, counted from the start of the call. The first plan
    /// is always finished, however long it takes. A search that the limit ends may give another
    /// plan on the next run.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Caps the search's memory, in bytes; the default is 4 GiB. A stage that would outgrow the
    /// cap gives up, which can leave the plan unproven. A lower cap does not stop the first plan;
    /// it takes up to about 35 bytes a cell, and about 100 more for each member and broken wall.
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Calls `callback` with the first plan, whenever the plan or the bound improves, and after
    /// about every 10 ms of work in between. [`ControlFlow::Break`] ends the search with the best
    /// plan so far; otherwise watching does not change the result.
    ///
    /// If the first plan takes longer than that, as it can on a map of more than 100,000 cells,
    /// the calls begin before it. [`Progress::has_plan`] is then false, and `Break` gives
    /// [`PlanOutcome::Interrupted`](crate::PlanOutcome::Interrupted). All these delays are counted
    /// in work, so they are the same on every run.
    pub fn watch(mut self, callback: impl FnMut(Progress) -> ControlFlow<()> + Send + 'a) -> Self {
        self.watcher = Some(Arc::new(Mutex::new(callback)));
        self
    }
}

impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group")
            .field("members", &self.members.as_deref().unwrap_or_default())
            .field("quick", &self.quick)
            .field("time_limit", &self.time_limit)
            .field("max_memory", &self.max_memory)
            .field("watched", &self.watcher.is_some())
            .finish()
    }
}
