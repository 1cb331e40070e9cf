use std::time::Duration;

use gridbreach::{Grid, Group, PlanOutcome, Position};

use super::given::Options;
use crate::error::{Error, Result};

/// What a group wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupQuestion {
    /// [`Grid::escape`].
    Escape,
    /// [`Grid::connect`].
    Connect,
}

impl GroupQuestion {
    pub(crate) fn ask(self, grid: &Grid, group: &Group) -> Result<PlanOutcome> {
        Ok(match self {
            GroupQuestion::Escape => grid.escape(group),
            GroupQuestion::Connect => grid.connect(group),
        }?)
    }
}

/// Who is in a group, and how hard to try.
#[derive(Clone, Debug, Default)]
pub struct GroupOptions {
    /// By default, the members that the map marks.
    pub members: Option<Vec<Position>>,
    /// Takes one member from each open area that can be joined.
    pub regions: bool,
    /// [`Group::quick`].
    pub quick: bool,
    /// [`Group::time_limit`].
    pub time_limit: Option<Duration>,
    /// [`Group::max_memory`].
    pub max_memory: Option<u64>,
}

impl GroupOptions {
    /// From the options of [`Question::Escape`](super::Question::Escape) or its twin.
    pub fn new(members: Option<Vec<Position>>, options: &Options) -> Self {
        let duration = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        Self {
            members,
            regions: options.is_set("regions"),
            quick: options.is_set("quick"),
            time_limit: options.number("time_limit").map(duration),
            max_memory: options.number("max_memory").map(|bytes| bytes as u64),
        }
    }

    /// Refuses options that exclude each other. It needs no map, so it can come before reading one.
    pub fn check(&self) -> Result<()> {
        if self.members.is_some() && self.regions {
            return Err(Error::Conflict("members", "regions"));
        }
        if self.quick && self.time_limit.is_some() {
            return Err(Error::Conflict("quick", "time_limit"));
        }
        Ok(())
    }

    /// The engine's group of these members, with this effort.
    pub fn group<'a>(&self, members: &[Position]) -> Group<'a> {
        let mut group = Group::new(members);
        group = self.time_limit.into_iter().fold(group, Group::time_limit);
        group = self.max_memory.into_iter().fold(group, Group::max_memory);
        if self.quick { group.quick() } else { group }
    }
}
