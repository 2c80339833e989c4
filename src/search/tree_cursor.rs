//! A cursor on the state space tree at one step. Pictures walk the tree with it, so a node costs
//! them one choose and one unchoose however deep it lies.

use super::{Choice, Deadline, Levels};
use serde::Serialize;

/// What has become of a choice so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum NodeState {
    /// Not reached yet.
    #[default]
    Untried,
    /// Rejected.
    Conflict,
    /// Chosen, and in the frontier.
    Waiting,
    /// Chosen, and its own choices are being tried or have been.
    Explored,
    /// Reported as a solution.
    Solution,
    /// Reported as a dead end.
    DeadEnd,
    /// Dropped for its bound.
    Cut,
}

impl NodeState {
    /// Whether the choice became a node.
    pub fn is_chosen(self) -> bool {
        !matches!(self, Self::Untried | Self::Conflict)
    }
}

/// A node, conflict or untried choice, with what has happened at it so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeSummary {
    pub choice: Choice,
    pub state: NodeState,
    /// The step that chose or rejected it.
    pub step: u64,
    /// How many nodes were chosen up to that step.
    pub order: u64,
    /// The nodes at or below it.
    pub nodes: u64,
    /// The solutions at or below it.
    pub solutions: u64,
    /// The nodes that a picture leaves room for: more than `nodes` where later ones have a place.
    pub breadth: u64,
    pub bound: Option<u32>,
    /// From `step` to the latest step at or below it.
    pub steps: u64,
    /// In a live search, the solutions found before it.
    pub earlier_solutions: u64,
}

/// It starts at the root, and every walk leaves it where it found it.
pub trait TreeCursor {
    fn root(&mut self) -> NodeSummary;
    /// The choices at the node that it stands on, `parent`, in order.
    fn children(&mut self, parent: &NodeSummary) -> Vec<NodeSummary>;
    fn descend(&mut self, choice: Choice);
    fn ascend(&mut self, choice: Choice);
    /// The levels of `parent` so far, or `None` if the deadline came first. Ask again to go on.
    fn levels(&mut self, parent: &NodeSummary, deadline: Deadline) -> Option<Levels>;
}

impl dyn TreeCursor + '_ {
    /// Does some work at a child, and comes back.
    pub fn at<T>(&mut self, child: &NodeSummary, work: impl FnOnce(&mut Self) -> T) -> T {
        self.descend(child.choice);
        let result = work(self);
        self.ascend(child.choice);
        result
    }

    /// The root, and then each node that `pick` takes from those of the one before.
    pub fn follow(
        &mut self,
        mut pick: impl FnMut(&[NodeSummary]) -> Option<NodeSummary>,
    ) -> Vec<NodeSummary> {
        let mut here = self.root();
        let mut lineage = vec![here];
        while let Some(next) = pick(&self.children(&here)) {
            lineage.push(next);
            if !next.state.is_chosen() {
                break;
            }
            self.descend(next.choice);
            here = next;
        }
        let entered = lineage[1..].iter().rev().filter(|node| node.state.is_chosen());
        entered.for_each(|node| self.ascend(node.choice));
        lineage
    }

    /// The nodes from the root to the end of `path` and the choices at the last of them, if the
    /// tree has grown that far.
    pub fn find(&mut self, path: &[Choice]) -> Option<(Vec<NodeSummary>, Vec<NodeSummary>)> {
        let (mut choices, mut below) = (path.iter(), Vec::new());
        let lineage = self.follow(|children| {
            let Some(&choice) = choices.next() else {
                below = children.to_vec();
                return None;
            };
            children.iter().find(|node| node.choice == choice).copied()
        });
        (lineage.len() > path.len()).then_some((lineage, below))
    }
}
