//! The tree a node at a time by its path, read through a [`TreeCursor`].

pub use crate::search::tree_cursor::NodeState as Fate;

use crate::search::{
    Choice, Labelled, LiveCursor, Measure, NodeSummary, Playhead, Position, RecordedCursor, Sizes,
    Status, Stepper, TreeCursor, Untried, no_deadline,
};

/// A choice as the tree shows it.
#[derive(Clone, Debug, Default)]
pub struct Branch {
    /// The choices from the root to here.
    pub path: Vec<Choice>,
    /// The [`Labelled::variable`] that the last of them fills.
    pub variable: usize,
    /// What has become of it.
    pub fate: Fate,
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

impl Branch {
    fn new(node: NodeSummary, path: Vec<Choice>, variable: usize, has_children: bool) -> Self {
        let NodeSummary { state: fate, step, order, earlier_solutions, solutions, bound, .. } =
            node;
        Self {
            path,
            variable,
            fate,
            step,
            order,
            earlier_solutions,
            recency: if fate.is_chosen() { step + node.steps } else { 0 },
            has_children,
            nodes: node.nodes.saturating_sub(1),
            solutions,
            bound,
        }
    }

    /// As much of it as a layout or a [`RecordedCursor`] reads.
    pub(super) fn summary(&self) -> NodeSummary {
        let Self { fate: state, order, bound, .. } = *self;
        let choice = self.path.last().copied().unwrap_or(0);
        NodeSummary { choice, state, order, bound, ..NodeSummary::default() }
    }
}

impl<P: Measure + Labelled> Outline for LiveOutline<'_, P> {
    fn root(&mut self) -> Branch {
        let root = LiveCursor::new(&self.now, self.sizes, &no_deadline).root();
        Branch::new(root, Vec::new(), 0, is_partial(&self.now.at_node(&[])))
    }

    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        let tree: &mut dyn TreeCursor = &mut LiveCursor::new(&self.now, self.sizes, &no_deadline);
        let (_, children) = tree.find(&parent.path).unwrap_or_default();
        let variable = self.now.at_node(&parent.path).problem().variable();
        let branch = |child: NodeSummary| {
            let path = [&parent.path[..], &[child.choice]].concat();
            let has_children = child.state.is_chosen() && is_partial(&self.now.at_node(&path));
            Branch::new(child, path, variable, has_children)
        };
        children.into_iter().map(branch).collect()
    }
}

fn is_partial<P: Measure>(node: &Stepper<P>) -> bool {
    node.problem().status() == Status::Partial
}

/// The outline of a recorded search, as far as its playhead has come.
pub struct RecordedOutline {
    tree: RecordedCursor,
    /// The variable that each level fills.
    variables: Vec<usize>,
}

impl RecordedOutline {
    /// For a search that fills `variables` in order, each from the same number of `choices`.
    pub fn new(now: Playhead, variables: Vec<usize>, choices: usize) -> Self {
        let tree = RecordedCursor::new(now, Untried::uniform(choices, variables.len()));
        Self { tree, variables }
    }

    fn branch(&self, node: NodeSummary, path: Vec<Choice>) -> Branch {
        let variable = path.len().checked_sub(1).map_or(0, |level| self.variables[level]);
        let has_children = node.state == Fate::Explored && path.len() < self.variables.len();
        Branch::new(node, path, variable, has_children)
    }
}

impl Outline for RecordedOutline {
    fn root(&mut self) -> Branch {
        let root = self.tree.root();
        self.branch(root, Vec::new())
    }

    fn children(&mut self, parent: &Branch) -> Vec<Branch> {
        if parent.path.len() >= self.variables.len() {
            return Vec::new();
        }
        let explored = NodeSummary { state: Fate::Explored, ..parent.summary() };
        let children = self.tree.children(&explored).into_iter();
        children.map(|it| self.branch(it, [&parent.path[..], &[it.choice]].concat())).collect()
    }
}

impl Position {
    /// The tree as far as it has grown.
    pub fn outline<'a>(&self, sizes: &'a mut Sizes) -> Box<dyn Outline + 'a> {
        if let Some(now) = self.live().cloned() {
            return Box::new(LiveOutline { now, sizes });
        }
        let tree = self.recorded_cursor().expect("a search that is not live is recorded");
        Box::new(RecordedOutline { tree, variables: self.plan().variables.clone() })
    }
}
