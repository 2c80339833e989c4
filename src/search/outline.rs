//! The state space tree at one step, produced a node at a time and never stored.

use super::{Choice, Measure, Sizes, Status, Stepper, Verdict, no_deadline, subtree_size};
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

/// A choice as the tree shows it.
#[derive(Clone, Debug, Default)]
pub struct Branch {
    /// The choices from the root to here.
    pub path: Vec<Choice>,
    /// The [`Labelled::variable`] that the last of them fills.
    pub variable: usize,
    /// What has become of it.
    pub fate: NodeState,
    /// The step that chose or rejected it.
    pub step: u64,
    /// How many nodes were chosen up to that step.
    pub order: u64,
    /// How many solutions were found before that step.
    pub earlier_solutions: u64,
    /// Orders subtrees by how lately they were worked on.
    pub recency: u64,
    /// Whether it has branches of its own.
    pub has_children: bool,
    /// The nodes below it so far.
    pub nodes: u64,
    /// The solutions at or below it so far.
    pub solutions: u64,
    /// Its bound, in a best-first search.
    pub bound: Option<u32>,
}

/// A problem whose choices each fill a variable: a row, a region, a cell.
pub trait Labelled {
    /// The variable that the next choice fills.
    fn variable(&self) -> usize;
}

/// A tree that can be asked for its nodes.
pub trait Outline {
    /// The root.
    fn root(&mut self) -> Branch;
    /// The choices at a node that [has children](Branch::has_children), in order.
    fn children(&mut self, parent: &Branch) -> Vec<Branch>;

    /// The choices at any branch; none if it has no children.
    fn branches(&mut self, parent: &Branch) -> Vec<Branch> {
        if parent.has_children { self.children(parent) } else { Vec::new() }
    }

    /// The branch at the end of `path`, if the tree has grown that far.
    fn find(&mut self, path: &[Choice]) -> Option<Branch> {
        let root = self.root();
        path.iter().try_fold(root, |node, choice| {
            self.branches(&node).into_iter().find(|child| child.path.last() == Some(choice))
        })
    }
}

/// The outline of a [`Stepper`], from its path and the sizes of the subtrees that it has left.
pub struct LiveOutline<'a, P> {
    /// The step to show.
    pub now: Stepper<P>,
    /// Sizes known so far; those that are missing are measured.
    pub sizes: &'a mut Sizes,
}

impl<P: Measure + Labelled> LiveOutline<'_, P> {
    /// Fills in what has happened below a chosen node, and returns the steps that took.
    fn explore(&mut self, branch: &mut Branch) -> u64 {
        let node = self.now.at_node(&branch.path);
        let (status, is_also_solution) =
            (node.problem().status(), node.problem().is_also_solution());
        let (steps, nodes, solutions) = if self.now.path().starts_with(&branch.path) {
            let now = self.now.counts();
            let solutions = now.solution - branch.earlier_solutions;
            (now.steps() - branch.step, now.choose - branch.order, solutions)
        } else {
            let size = subtree_size(node, self.sizes, &no_deadline).unwrap_or_default();
            (size.steps(), size.choose, size.solution)
        };
        branch.fate = match status {
            Status::Solution if steps > 0 => NodeState::Solution,
            Status::Partial if steps > 0 && is_also_solution => NodeState::Solution,
            Status::DeadEnd if steps > 0 => NodeState::DeadEnd,
            _ => NodeState::Explored,
        };
        branch.has_children = status == Status::Partial;
        (branch.recency, branch.nodes, branch.solutions) = (branch.step + steps, nodes, solutions);
        steps
    }

    /// The choices below this one have been reached at the node `path`.
    fn reached(&self, path: &[Choice]) -> Choice {
        match self.now.path().strip_prefix(path) {
            Some([]) => self.now.cursor(),
            Some([next, ..]) => next + 1,
            None => Choice::MAX,
        }
    }
}

impl<P: Measure + Labelled> Outline for LiveOutline<'_, P> {
    fn root(&mut self) -> Branch {
        let mut root = Branch::default();
        self.explore(&mut root);
        root
    }

    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let node = self.now.at_node(&parent.path);
        let problem = node.problem();
        let reached = self.reached(&parent.path);
        let own = u64::from(problem.is_also_solution());
        let (mut step, mut order) = (parent.step + own, parent.order);
        let mut earlier_solutions = parent.earlier_solutions + own;
        let mut children = Vec::new();
        for choice in 0..problem.choices() {
            let mut child = Branch {
                path: [parent.path.as_slice(), &[choice]].concat(),
                variable: problem.variable(),
                earlier_solutions,
                ..Branch::default()
            };
            match problem.check(choice) {
                Verdict::Skip => continue,
                _ if choice >= reached => {}
                Verdict::Reject => {
                    step += 1;
                    (child.fate, child.step) = (NodeState::Conflict, step);
                }
                Verdict::Accept => {
                    (child.step, child.order) = (step + 1, order + 1);
                    let backtrack = 1;
                    step = child.step + self.explore(&mut child) + backtrack;
                    order = child.order + child.nodes;
                    earlier_solutions += child.solutions;
                }
            }
            children.push(child);
        }
        children
    }
}
