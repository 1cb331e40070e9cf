//! Runs the stages.

use super::effort::Effort;
use super::graph::{Cost, FAR, Graph, Tree};
use super::{grow, meet};

pub struct Answer {
    pub tree: Tree,
    pub lower_bound: Cost,
}

/// `None` if no tree costs less than [`FAR`].
pub fn solve(graph: &Graph, _quick: bool, effort: &mut Effort) -> Option<Answer> {
    let answer = if graph.terminals.len() <= meet::MAX_TERMINALS {
        meet::meet(graph).map(|tree| Answer { lower_bound: tree.cost, tree })
    } else {
        let tree = grow::grow(graph, graph.terminals[0], effort).ok()?;
        tree.map(|tree| Answer { lower_bound: 1, tree })
    };
    let answer = answer.filter(|answer| answer.tree.cost < FAR)?;
    effort.report(answer.tree.cost, answer.lower_bound);
    Some(answer)
}
